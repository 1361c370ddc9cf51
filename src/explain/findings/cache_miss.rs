//! Finds cache misses. A call normally reads the previous call's whole context from the cache.

use std::ops::Range;

use super::{
    finder::{Event, EventGroup, Finder, count_calls, group_events, sum_usage},
    words::{count, duration, plural},
};
use crate::explain::{
    FindingCause, FindingKind,
    steps::{IDLE_SECONDS, Step, is_large_miss},
};

pub struct Miss {
    /// The part of the context that was paid for again.
    pub stretch: Range<u64>,
    cause: Option<FindingCause>,
    idle_seconds: Option<f64>,
}

/// For each step, how it missed the cache, if it did.
pub fn misses(steps: &[Step]) -> Vec<Option<Miss>> {
    // Where no call has a cache count, the cache may simply not be recorded.
    let records_cache = steps.iter().any(|step| step.context() > step.tokens().input);
    let miss_of = |step: &Step| miss(steps.get(step.continues()?)?, step);
    steps.iter().map(|step| miss_of(step).filter(|miss| records_cache || miss.cause.is_some())).collect()
}

fn miss(previous: &Step, step: &Step) -> Option<Miss> {
    let known = previous.context().min(step.context());
    let missed = known.saturating_sub(step.tokens().cache_read);
    if !is_large_miss(missed, known) || step.may_start_another_chain(previous) {
        return None;
    }
    let idle_seconds = step.seconds_since(previous);
    let cause = if previous.call.model() == step.call.model() {
        (idle_seconds >= Some(IDLE_SECONDS)).then_some(FindingCause::Idle)
    } else {
        Some(FindingCause::ModelSwitch)
    };
    Some(Miss { stretch: known - missed..known, cause, idle_seconds })
}

/// One group for each cause. Consecutive misses with no known cause are one event.
pub fn find(finder: &Finder, misses: &[Option<Miss>]) -> Vec<EventGroup> {
    let mut events: Vec<(Option<FindingCause>, Event)> = Vec::new();
    let mut last_position = None;
    for (position, (step, miss)) in finder.steps.iter().zip(misses).enumerate() {
        let Some((index, Miss { stretch, cause, idle_seconds })) = step.index.zip(miss.as_ref()) else { continue };
        let usage = finder.part(step, step.tokens().part_of_prompt(stretch.clone()));
        match events.last_mut() {
            Some((None, run)) if cause.is_none() && last_position == step.continues() => {
                run.calls.push(index);
                run.usage += &usage;
            }
            _ => {
                let (calls, idle_seconds) = (vec![index], *idle_seconds);
                events.push((*cause, Event { step: position, calls, usage, idle_seconds, ..Event::default() }));
            }
        }
        last_position = Some(position);
    }
    let group = |(cause, events): (_, Vec<Event>)| {
        let message = message(cause, &events, finder.steps)?;
        Some(EventGroup { kind: FindingKind::CacheMiss, cause, events, message })
    };
    group_events(events).into_iter().filter_map(group).collect()
}

fn message(cause: Option<FindingCause>, events: &[Event], steps: &[Step]) -> Option<String> {
    let calls = count_calls(events);
    let longest = events.iter().filter_map(|event| event.idle_seconds).reduce(f64::max);
    let pause = longest.filter(|&seconds| seconds >= IDLE_SECONDS).map(duration);
    let opening = match (cause, calls) {
        (None, _) => "With no pause or model switch to explain it".into(),
        (Some(FindingCause::Idle), 1) => format!("After {} idle", pause?),
        (Some(FindingCause::Idle), _) => format!("After {} of up to {}", plural(calls, "pause"), pause?),
        (_, 1) => {
            let step = steps.get(events.first()?.step)?;
            let (from, to) = (steps.get(step.continues()?)?.call.model(), step.call.model());
            let idle = pause.map(|pause| format!("{pause} idle and ")).unwrap_or_default();
            format!("After {idle}a switch from {from} to {to}")
        }
        _ => format!("After {} switches of model", count(calls)),
    };
    let tokens = count(sum_usage(events).total_tokens);
    let spread = if cause.is_none() && calls > 1 { format!(" in {}", plural(calls, "call")) } else { String::new() };
    Some(format!("{opening}, about {tokens} tokens of context missed the cache{spread} and were paid for again."))
}
