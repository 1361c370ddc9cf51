//! Assigns every call to the prompt that caused it.

use indexmap::IndexMap;
use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::{
    CallChain, chains,
    forest::{Forest, Identity, NodeIndex},
    steps::Step,
};

#[derive(Default)]
pub struct PromptedSteps {
    pub prompt: Option<NodeIndex>,
    /// The positions of the session's own steps.
    pub steps: Vec<usize>,
    has_inherited_steps: bool,
}

type Turns = IndexMap<Option<Identity>, PromptedSteps, FxBuildHasher>;

/// The turns, in time order.
pub fn turns(steps: &[Step], forest: &Forest) -> Vec<PromptedSteps> {
    let mut turns = Turns::default();
    let mut turn_of_step: Vec<usize> = Vec::with_capacity(steps.len());
    let mut current = None;
    for (position, step) in steps.iter().enumerate() {
        let prompt = step.since_previous.iter().copied().rfind(|&node| is_prompt(step, node, forest));
        let launcher = forest.node(step.first_node).and_then(|node| forest.node(node.subagent?.result)?.call_above);
        let cause = launcher.or(step.continues()).and_then(|cause| turn_of_step.get(cause).copied());
        let index = match cause.or(current) {
            Some(index) if prompt.is_none() => index,
            _ => turn_for(prompt, &mut turns, forest),
        };
        if let Some((_, turn)) = turns.get_index_mut(index) {
            turn.has_inherited_steps |= step.index.is_none();
            turn.steps.extend(step.index.map(|_| position));
        }
        if !matches!(step.chain, Some(CallChain::Subagent)) && !step.is_keep_alive(forest) {
            current = Some(index);
        }
        turn_of_step.push(index);
    }
    add_unanswered(&mut turns, steps, forest);

    let own = turns.into_values().filter(|turn| !turn.steps.is_empty() || !turn.has_inherited_steps);
    let turns = own.sorted_by_cached_key(|turn| {
        let after_last_call = || Some(forest.node(turn.prompt)?.call_above? + 1);
        (turn.steps.first().copied().or_else(after_last_call).unwrap_or(0), !turn.steps.is_empty())
    });
    turns.collect()
}

/// Whether a node before `step` starts a turn. The task that a subagent or a compactor is given does not.
pub fn is_prompt(step: &Step, node: NodeIndex, forest: &Forest) -> bool {
    !matches!(step.chain, Some(CallChain::Subagent | CallChain::Compactor))
        && forest.node(node).is_some_and(|node| node.is_prompt)
}

fn turn_for(prompt: Option<NodeIndex>, turns: &mut Turns, forest: &Forest) -> usize {
    let entry = turns.entry(prompt.map(|node| forest.identity(node)));
    let index = entry.index();
    entry.or_insert_with(|| PromptedSteps { prompt, ..PromptedSteps::default() });
    index
}

/// A prompt that was interrupted, or followed at once by another, is a turn with no calls.
fn add_unanswered(turns: &mut Turns, steps: &[Step], forest: &Forest) {
    let roots = chains::main_roots(steps, forest);
    let text_of = |prompt: NodeIndex| forest.node(prompt).map(|node| node.message.text.fingerprint);
    let prompts = turns.values().filter_map(|turn| turn.prompt);
    let answered_elsewhere: FxHashSet<_> = prompts.filter(|at| !forest.trusted.contains(at)).map(text_of).collect();
    for index in forest.trusted.clone() {
        let is_turn = forest.node(index).is_some_and(|node| node.is_prompt && roots.contains(&node.root));
        if is_turn && !answered_elsewhere.contains(&text_of(index)) {
            turn_for(Some(index), turns, forest);
        }
    }
}
