//! After a compaction the new context is in no cache, and a transcript has lost the calls before it.

use super::{
    finder::{Event, EventGroup, Finder, sum_usage},
    words::count,
};
use crate::explain::{
    FindingKind,
    steps::{Evidence, Step},
};

pub fn find(finder: &Finder) -> Option<EventGroup> {
    let event = |(position, step): (usize, &Step)| {
        let index = step.compaction.and(step.index)?;
        let fresh = step.tokens().part_of_prompt(step.tokens().cache_read..step.context());
        Some(Event { step: position, calls: vec![index], usage: finder.part(step, fresh), ..Event::default() })
    };
    let events: Vec<_> = finder.steps.iter().enumerate().filter_map(event).collect();
    let message = message(&events, finder)?;
    Some(EventGroup { kind: FindingKind::Compaction, cause: None, events, message })
}

fn message(events: &[Event], &Finder { steps, forest, .. }: &Finder) -> Option<String> {
    let step = steps.get(events.first()?.step)?;
    let compaction = step.compaction?;
    let before = compaction.after.and_then(|last| steps.get(last)).map(Step::context);
    let from = before.filter(|&before| before > step.context()).map(|before| format!(" from {}", count(before)));
    let sizes = format!("{} to {} tokens", from.unwrap_or_default(), count(step.context()));
    let what = match events.len() as u64 {
        1 if compaction.evidence == Evidence::Shrinkage => {
            format!("The context fell{sizes}, as it does in a compaction")
        }
        1 => format!("The context was compacted{sizes}"),
        many => format!("The context was compacted {} times", count(many)),
    };
    let has_store = steps.iter().any(|step| step.call.record.source.is_store());
    let only_in_transcript = !has_store && forest.node(step.first_node).is_some_and(|node| !node.source.is_store());
    Some(if compaction.evidence == Evidence::Summary && only_in_transcript {
        format!("{what}, and earlier calls are missing from the transcript, so the session cost more than is shown.")
    } else {
        format!("{what}, and {} tokens were sent afresh.", count(sum_usage(events).total_tokens))
    })
}
