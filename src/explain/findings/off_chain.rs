//! Calls that were paid for, and are not part of the conversation that the user sees.

use indexmap::IndexMap;
use itertools::Itertools;
use rustc_hash::FxBuildHasher;

use super::{
    finder::{Event, EventGroup, Finder, count_calls, group_events, sum_usage},
    words::{count, plural},
};
use crate::explain::{CallChain, FindingCause, FindingKind, subagent_profile};

/// One group for each cause, with an event for each branch, subagent and compaction, and one for all keep-alive calls.
pub fn find(finder: &Finder) -> Vec<EventGroup> {
    let &Finder { steps, forest, selection, .. } = finder;
    let mut events = IndexMap::<_, Event, _>::with_hasher(FxBuildHasher);
    let mut branch_starts: Vec<usize> = Vec::with_capacity(steps.len());
    for (position, step) in steps.iter().enumerate() {
        let previous = step.previous.filter(|&previous| steps.get(previous).is_some_and(|it| it.chain == step.chain));
        let start = previous.and_then(|previous| branch_starts.get(previous).copied()).unwrap_or(position);
        branch_starts.push(start);
        let key = match step.chain {
            None | Some(CallChain::Main | CallChain::Compacted) => continue,
            Some(CallChain::Reverted) => (Some(FindingCause::Reverted), Some(start)),
            Some(CallChain::Compactor) => (Some(FindingCause::Compactor), Some(start)),
            Some(CallChain::Subagent) => {
                (Some(FindingCause::Subagent), forest.node(step.first_node).and_then(|node| Some(node.subagent?.head)))
            }
            Some(CallChain::Other) if step.is_keep_alive(forest) => (Some(FindingCause::KeepAlive), None),
            Some(CallChain::Other) => (None, Some(start)),
        };
        let Some(index) = step.index else { continue };
        let event = events.entry(key).or_insert_with(|| Event { step: position, ..Event::default() });
        event.calls.push(index);
        event.usage += &selection.usage_of_call(&step.call);
    }
    let events = events.into_iter().map(|((cause, _), event)| (cause, event)).collect();
    group_events(events).into_iter().map(|(cause, events)| group(cause, events, finder)).collect()
}

fn group(cause: Option<FindingCause>, events: Vec<Event>, finder: &Finder) -> EventGroup {
    let profiles = events.iter().filter_map(|event| subagent_profile(finder.steps.get(event.step)?, finder.forest));
    let profiles = Some(profiles.sorted().dedup().join(", ")).filter(|names| !names.is_empty());
    let profiles = profiles.map(|names| format!(" ({names})")).unwrap_or_default();
    let many = count(events.len() as u64);
    let who = match (cause, events.len()) {
        (Some(FindingCause::Subagent), 1) => format!("A subagent{profiles}"),
        (Some(FindingCause::Subagent), _) => format!("{many} subagents{profiles}"),
        (Some(FindingCause::Reverted), 1) => "A branch that was later reverted".into(),
        (Some(FindingCause::Reverted), _) => format!("{many} branches that were later reverted"),
        (Some(FindingCause::Compactor), 1) => "Writing the summary for a compaction".into(),
        (Some(FindingCause::Compactor), _) => format!("Writing the summaries for {many} compactions"),
        (Some(FindingCause::KeepAlive), _) => "Keeping the cache warm".into(),
        (_, 1) => "A separate conversation, perhaps a subagent's,".into(),
        _ => format!("{many} separate conversations, perhaps subagents',"),
    };
    let (tokens, calls) = (count(sum_usage(&events).total_tokens), plural(count_calls(&events), "call"));
    EventGroup {
        kind: FindingKind::OffChain,
        cause,
        events,
        message: format!("{who} used {tokens} tokens in {calls}."),
    }
}
