//! Finds tool calls repeated with the same arguments and result while the first result was still in the context.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::{
    carried::{CarriedResults, ToolResult},
    finder::{Event, EventGroup, count_calls, group_events},
    words::{count, plural},
};
use crate::explain::{
    CallChain, FindingKind,
    growth::estimated_tokens,
    steps::{Step, Tool},
};

/// Smaller repeats are ignored: they are usually the agent checking its work.
const MIN_REPEATED_TOKENS: u64 = 1000;

/// One group for each tool, with an event for each call of it that was repeated.
pub fn find(steps: &[Step], carried: &mut CarriedResults) -> Vec<EventGroup> {
    let (mut events, mut times) = (Vec::new(), Vec::new());
    for (tool, repeats) in repeats(steps) {
        if repeats.iter().map(|repeat| repeat.tokens).sum::<u64>() >= MIN_REPEATED_TOKENS
            && let Some(event) = carried.count(&repeats)
        {
            events.push((tool, event));
            times.push((tool, repeats.len() as u64));
        }
    }
    let times_of = |tool| times.iter().filter(|(name, _)| *name == tool).map(|(_, times)| times).sum();
    group_events(events).into_iter().map(|(tool, events)| group(tool, times_of(tool), events)).collect()
}

/// For each different call, its tool and its results after the first.
fn repeats<'a>(steps: &[Step<'a>]) -> Vec<(&'a str, Vec<ToolResult>)> {
    let mut repeats = IndexMap::<_, Vec<ToolResult>, _>::with_hasher(FxBuildHasher);
    // For each step, the first step of its context. Reading again after a compaction or a revert is not waste.
    let mut contexts: Vec<usize> = Vec::with_capacity(steps.len());
    let is_main = |step: &Step| step.chain.is_some_and(CallChain::is_main);
    for (position, step) in steps.iter().enumerate() {
        let previous = step.continues().filter(|&previous| steps.get(previous).map(is_main) == Some(is_main(step)));
        let context = previous.and_then(|previous| contexts.get(previous).copied()).unwrap_or(position);
        contexts.push(context);
        for (slot, tool) in step.tools.iter().enumerate() {
            let Some((written, result)) = tool.written.zip(tool.result) else { continue };
            let repeat = ToolResult { step: position, slot, tokens: tokens_of(tool) };
            let key = (context, tool.name, written.arguments_fingerprint, result.fingerprint);
            repeats.entry(key).and_modify(|known| known.push(repeat)).or_default();
        }
    }
    repeats.into_iter().map(|((_, tool, _, _), repeats)| (tool, repeats)).collect()
}

/// A result's tokens, capped at one per character, so that other growth cannot make a short result look costly.
fn tokens_of(tool: &Tool) -> u64 {
    let measured = tool.result_tokens.filter(|&tokens| tokens > 0);
    tool.result.map_or(0, |result| measured.map_or(estimated_tokens(result), |tokens| tokens.min(result.length)))
}

fn group(tool: &str, times: u64, events: Vec<Event>) -> EventGroup {
    let times = plural(times, "more time");
    let what = match events.len() as u64 {
        1 => format!("The same call of {tool} was made {times} with the same result"),
        many => format!("{} calls of {tool} were made {times} in all with the same results", count(many)),
    };
    let size = count(events.iter().map(|event| event.result_tokens).sum());
    let calls = plural(count_calls(&events), "later call");
    let message = format!("{what}, and the {size} tokens that this added were sent in {calls}.");
    EventGroup { kind: FindingKind::RepeatedCall, cause: None, events, message }
}
