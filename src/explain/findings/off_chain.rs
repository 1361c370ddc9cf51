//! Calls that were paid for, and are not part of the conversation that the user sees.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::words::{count, plural};
use crate::{
    explain::{CallChain, Finding, FindingCause, FindingKind, forest::Forest, steps::Step, subagent_profile},
    report::Selection,
};

/// One finding for each branch, subagent and compaction, and one for all keep-alive calls.
pub fn find(steps: &[Step], forest: &Forest, selection: &Selection) -> Vec<Finding> {
    let mut groups = IndexMap::<_, Vec<&Step>, _>::with_hasher(FxBuildHasher);
    let mut branch_starts: Vec<usize> = Vec::with_capacity(steps.len());
    for (position, step) in steps.iter().enumerate() {
        let previous = step.previous.filter(|&previous| steps.get(previous).is_some_and(|it| it.chain == step.chain));
        let start = previous.and_then(|previous| branch_starts.get(previous).copied()).unwrap_or(position);
        branch_starts.push(start);
        let group = match step.chain {
            None | Some(CallChain::Main | CallChain::Compacted) => continue,
            Some(CallChain::Reverted) => (Some(FindingCause::Reverted), Some(start)),
            Some(CallChain::Compactor) => (Some(FindingCause::Compactor), Some(start)),
            Some(CallChain::Subagent) => {
                (Some(FindingCause::Subagent), forest.node(step.first_node).and_then(|node| Some(node.subagent?.head)))
            }
            Some(CallChain::Other) if step.is_keep_alive(forest) => (Some(FindingCause::KeepAlive), None),
            Some(CallChain::Other) => (None, Some(start)),
        };
        groups.entry(group).or_default().extend(step.index.map(|_| step));
    }
    groups.into_iter().filter_map(|((cause, _), steps)| finding(cause, &steps, forest, selection)).collect()
}

fn finding(cause: Option<FindingCause>, steps: &[&Step], forest: &Forest, selection: &Selection) -> Option<Finding> {
    let first = steps.first()?;
    let usage = selection.usage_of(steps.iter().map(|step| step.call));
    let who = match (cause, subagent_profile(first, forest)) {
        (Some(FindingCause::Subagent), Some(profile)) => &format!("A subagent ({profile})"),
        (Some(FindingCause::Subagent), None) => "A subagent",
        (Some(FindingCause::Reverted), _) => "A branch that was later reverted",
        (Some(FindingCause::Compactor), _) => "Writing the summary for a compaction",
        (Some(FindingCause::KeepAlive), _) => "Keeping the cache warm",
        _ => "A separate conversation, perhaps a subagent's,",
    };
    let message = format!("{who} used {} tokens in {}.", count(usage.total_tokens), plural(usage.calls, "call"));
    let finding = Finding::new(FindingKind::OffChain, first.index?, usage.total_tokens, message);
    Some(Finding { cause, calls: usage.calls, ..finding })
}
