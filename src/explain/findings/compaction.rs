//! After a compaction the new context is in no cache, and a transcript has lost the calls before it.

use super::words::count;
use crate::explain::{
    Finding, FindingKind,
    forest::Forest,
    steps::{Evidence, Step},
};

pub fn find(steps: &[Step], forest: &Forest) -> Vec<Finding> {
    let has_store = steps.iter().any(|step| step.call.record.source.is_store());
    let finding = |step: &Step| {
        let compaction = step.compaction?;
        let before = compaction.after.and_then(|last| steps.get(last)).map(Step::context);
        let from = before.filter(|&before| before > step.context()).map(|before| format!(" from {}", count(before)));
        let sizes = format!("{} to {} tokens", from.unwrap_or_default(), count(step.context()));
        let fresh = step.context() - step.tokens().cache_read;
        let only_in_transcript = !has_store && forest.node(step.first_node).is_some_and(|node| !node.source.is_store());
        let message = match compaction.evidence {
            Evidence::Shrinkage => format!(
                "The context fell{sizes}, as it does in a compaction, and {} of them were sent afresh.",
                count(fresh)
            ),
            Evidence::Summary if only_in_transcript => format!(
                "The context was compacted{sizes}, and earlier calls are missing from the transcript, so the session cost more than is shown."
            ),
            _ => format!("The context was compacted{sizes}, and {} of them were sent afresh.", count(fresh)),
        };
        Some(Finding::new(FindingKind::Compaction, step.index?, fresh, message))
    };
    steps.iter().filter_map(finding).collect()
}
