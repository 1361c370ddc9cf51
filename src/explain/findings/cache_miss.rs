//! A call normally reads the whole context of the call before it from the cache.

use super::words::{count, duration, plural};
use crate::explain::{Finding, FindingCause, FindingKind, steps::Step};

const MIN_MISSED_TOKENS: u64 = 5000;
/// A miss is at least one part in this many of what could have been read.
const MIN_MISSED_PART: u64 = 5;
/// The shortest time after which model providers let a cache expire.
const IDLE_SECONDS: f64 = 5.0 * 60.0;

pub fn find(steps: &[Step]) -> Vec<Finding> {
    let records_cache = steps.iter().any(|step| step.context() > step.tokens().input);
    let mut findings: Vec<Finding> = Vec::new();
    // The step that the last finding ends with, if it has no cause.
    let mut run_end = None;
    for (position, step) in steps.iter().enumerate() {
        let Some(miss) = step.continues().and_then(|previous| miss(steps.get(previous)?, step)) else { continue };
        let (has_cause, goes_on) = (miss.cause.is_some(), run_end == step.continues());
        match findings.last_mut() {
            Some(run) if !has_cause && goes_on => {
                (run.tokens, run.calls) = (run.tokens + miss.tokens, run.calls + 1);
                run.message = format!(
                    "{} in a row missed the cache, with no pause or model switch to explain it, and paid again for about {} tokens of context.",
                    plural(run.calls, "call"),
                    count(run.tokens)
                );
            }
            // Where no call has a cache count, the cache may simply not be recorded.
            _ if !has_cause && !records_cache => continue,
            _ => findings.push(miss),
        }
        run_end = (!has_cause).then_some(position);
    }
    findings
}

fn miss(previous: &Step, step: &Step) -> Option<Finding> {
    let known = previous.context().min(step.context());
    let missed = known.saturating_sub(step.tokens().cache_read);
    // Without messages, a call with a far smaller context is more likely a subagent's first than a miss.
    let may_be_another_chain = step.first_node.is_none() && step.context() < previous.context() / 2;
    if missed < MIN_MISSED_TOKENS.max(known / MIN_MISSED_PART) || may_be_another_chain {
        return None;
    }
    let times = step.call.record.time.zip(previous.call.record.time);
    let idle_seconds = times.map(|(time, before)| time.seconds_from(before));
    let pause = idle_seconds.filter(|&seconds| seconds >= IDLE_SECONDS).map(duration);
    let (from, to) = (previous.call.model(), step.call.model());
    let switch = format!("a switch from {from} to {to}");
    let (cause, opening) = match pause {
        Some(pause) if from != to => (Some(FindingCause::ModelSwitch), format!("After {pause} idle and {switch}")),
        None if from != to => (Some(FindingCause::ModelSwitch), format!("After {switch}")),
        Some(pause) => (Some(FindingCause::Idle), format!("After {pause} idle")),
        None => (None, "With no pause or model switch to explain it".into()),
    };
    let message =
        format!("{opening}, about {} tokens of context missed the cache and were paid for again.", count(missed));
    Some(Finding { cause, idle_seconds, ..Finding::new(FindingKind::CacheMiss, step.index?, missed, message) })
}
