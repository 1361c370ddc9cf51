//! Tells the main chain from reverted branches, subagents and compactors.

use rustc_hash::FxHashSet;

use super::{
    forest::{Forest, NodeIndex},
    is_compactor,
    steps::{CallChain, Step},
};

pub fn assign(steps: &mut [Step], forest: &Forest) {
    let trusted = || forest.nodes.get(forest.trusted.clone()).into_iter().flatten();
    let live: FxHashSet<_> = trusted().filter(|node| node.is_live).filter_map(|node| node.call).collect();
    let last_trusted = trusted().filter_map(|node| node.call).max();
    for (position, step) in steps.iter_mut().enumerate() {
        step.chain = match forest.node(step.first_node) {
            _ if is_compactor(&step.call) => Some(CallChain::Compactor),
            None => None,
            // A transcript can have newer calls than the store, and those are on the main chain too.
            Some(node) if live.contains(&position) || node.is_live && Some(position) > last_trusted => {
                Some(CallChain::Main)
            }
            Some(node) if node.subagent.is_some() => Some(CallChain::Subagent),
            Some(_) => Some(CallChain::Other),
        };
    }
    follow_back_through_compactions(steps, forest);
    mark_reverted(steps, forest);
}

/// The roots of the trees that the main chain runs through.
pub fn main_roots(steps: &[Step], forest: &Forest) -> FxHashSet<NodeIndex> {
    let first_nodes =
        steps.iter().filter(|step| step.chain.is_some_and(CallChain::is_main)).map(|step| step.first_node);
    first_nodes.chain([forest.tip]).filter_map(|index| Some(forest.node(index)?.root)).collect()
}

/// Marks the calls before a compaction as `Compacted`. It starts a new tree, so they are not ancestors of the tip.
fn follow_back_through_compactions(steps: &mut [Step], forest: &Forest) {
    let revive = |steps: &mut [Step], position: Option<usize>| {
        let step = position.and_then(|position| steps.get_mut(position));
        if let Some(step) = step.filter(|step| step.chain == Some(CallChain::Other)) {
            step.chain = Some(CallChain::Compacted);
        }
    };
    if let Some(tip) = forest.node(forest.tip).filter(|tip| tip.call.or(tip.call_above).is_none())
        && tip.summary.is_some()
    {
        revive(steps, last_before(tip.summary, steps, forest));
    }
    for position in (0..steps.len()).rev() {
        let Some((earlier, [step, ..])) = steps.split_at_mut_checked(position) else { continue };
        if step.chain.is_some_and(CallChain::is_main) {
            if let Some(compaction) = &mut step.compaction {
                let summary = forest.node(step.first_node).and_then(|node| node.summary);
                compaction.after = step.previous.or_else(|| last_before(summary, earlier, forest));
            }
            revive(earlier, step.compaction.map_or(step.previous, |compaction| compaction.after));
        }
    }
}

/// The last call that a summary covers: the one it names, else the one before its compactor, else the latest.
fn last_before(summary: Option<NodeIndex>, earlier: &[Step], forest: &Forest) -> Option<usize> {
    let is_candidate = |position: &usize| {
        earlier.get(*position).is_some_and(|step| matches!(step.chain, Some(CallChain::Main | CallChain::Other)))
    };
    let named = forest.node(summary).and_then(|summary| forest.node(summary.summarises));
    let compactor = earlier.last().filter(|step| step.chain == Some(CallChain::Compactor));
    let hints = [named.and_then(|node| node.call), named.and_then(|node| node.call_above)];
    let hints = hints.into_iter().chain([compactor.and_then(|step| step.previous)]).flatten();
    hints.chain((0..earlier.len()).rev()).find(is_candidate)
}

/// Marks calls that branch off the main chain as reverted, except keep-alive calls.
fn mark_reverted(steps: &mut [Step], forest: &Forest) {
    let roots = main_roots(steps, forest);
    for position in 0..steps.len() {
        let Some((earlier, [step, ..])) = steps.split_at_mut_checked(position) else { continue };
        let follows = step.previous.and_then(|previous| earlier.get(previous)?.chain);
        let branches_off = follows.is_some_and(|chain| chain.is_main() || chain == CallChain::Reverted)
            || forest.node(step.first_node).is_some_and(|node| roots.contains(&node.root));
        if step.chain == Some(CallChain::Other) && branches_off && !step.is_keep_alive(forest) {
            step.chain = Some(CallChain::Reverted);
        }
    }
}
