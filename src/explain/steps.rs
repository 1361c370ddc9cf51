//! A session's calls in time order, each with its messages and the call whose context it continues.

use rustc_hash::FxHashMap;

use super::{
    CallChain,
    forest::{Forest, Node, NodeIndex},
    is_compactor,
};
use crate::{
    ledger::Call,
    model::Tokens,
    model::{MessageRole, Text, ToolUse},
};

/// With nothing else to show it, a compaction is a context that loses over half, and at least this many tokens.
const MIN_UNMARKED_SHRINKAGE: u64 = 10_000;

pub struct Step<'a> {
    pub call: Call<'a>,
    /// Its index in the answer. A call that a fork inherited has none, and is only context.
    pub index: Option<usize>,
    /// The node of its first copy, whose ancestors are what the model was sent.
    pub first_node: Option<NodeIndex>,
    /// The nearest call among those ancestors, or, with no messages, the call before in time. It is an earlier step.
    pub previous: Option<usize>,
    /// The nodes since that call, in order.
    pub since_previous: Vec<NodeIndex>,
    /// Set if the context was compacted just before it.
    pub compaction: Option<Compaction>,
    pub chain: Option<CallChain>,
    pub tools: Vec<Tool<'a>>,
}

#[derive(Clone, Copy)]
pub struct Compaction {
    pub evidence: Evidence,
    /// The last step before it.
    pub after: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Evidence {
    Summary,
    Compactor,
    Shrinkage,
}

pub struct Tool<'a> {
    pub name: &'a str,
    pub written: Option<&'a ToolUse>,
    pub result: Option<&'a Text>,
    pub result_tokens: Option<u64>,
}

impl Step<'_> {
    pub fn tokens(&self) -> Tokens {
        self.call.record.tokens
    }

    pub fn context(&self) -> u64 {
        self.tokens().prompt()
    }

    /// The step whose whole context this one was sent again.
    pub fn continues(&self) -> Option<usize> {
        self.previous.filter(|_| self.compaction.is_none() && !is_compactor(&self.call))
    }

    pub fn is_keep_alive(&self, forest: &Forest) -> bool {
        self.nodes_since_previous(forest).any(|node| node.message.is_keep_alive)
    }

    pub fn nodes_since_previous<'f>(&self, forest: &'f Forest) -> impl Iterator<Item = &'f Node> {
        self.since_previous.iter().filter_map(|&index| forest.node(index))
    }
}

pub fn steps<'a>(calls: &[Call<'a>], session: u32, forest: &'a Forest) -> Vec<Step<'a>> {
    let mut copies: FxHashMap<usize, Vec<NodeIndex>> = FxHashMap::default();
    for (index, node) in forest.nodes.iter().enumerate() {
        node.call.into_iter().for_each(|call| copies.entry(call).or_default().push(index));
    }
    let (mut steps, mut indexes) = (Vec::<Step>::with_capacity(calls.len()), 0..);
    for (position, &call) in calls.iter().enumerate() {
        let copies = copies.remove(&position).unwrap_or_default();
        let first_node = copies.first().copied();
        let previous = match forest.node(first_node) {
            Some(node) => node.call_above.filter(|&above| above < position),
            None => steps.iter().rposition(|step| !is_compactor(&step.call)),
        };
        let above = first_node.into_iter().flat_map(|first_node| forest.ancestors(first_node));
        let mut since_previous: Vec<_> = above.take_while(|(_, node)| node.call.is_none()).map(|(at, _)| at).collect();
        since_previous.reverse();
        let index = if call.session_index == session { indexes.next() } else { None };
        let tools = tools_of(&call, &copies, forest);
        let mut step = Step { call, index, first_node, previous, since_previous, compaction: None, chain: None, tools };
        step.compaction = evidence(&step, &steps, forest).map(|evidence| Compaction { evidence, after: previous });
        steps.push(step);
    }
    pair_results(&mut steps, forest);
    steps
}

/// The names are the ledger's. A copy that was saved while it was still being written can lack its tool calls.
fn tools_of<'a>(call: &Call<'a>, copies: &[NodeIndex], forest: &'a Forest) -> Vec<Tool<'a>> {
    let lists = copies.iter().filter_map(|&copy| Some(&forest.node(copy)?.message.tool_uses));
    let mut written = lists.rev().max_by_key(|uses| uses.len()).into_iter().flatten();
    call.tools().map(|name| Tool { name, written: written.next(), result: None, result_tokens: None }).collect()
}

/// What shows that the context was compacted just before `step`.
fn evidence(step: &Step, earlier: &[Step], forest: &Forest) -> Option<Evidence> {
    if is_compactor(&step.call) {
        return None;
    }
    let previous = step.previous.and_then(|previous| earlier.get(previous));
    let summary_of = |step: &Step| forest.node(step.first_node)?.summary;
    let is_new = |summary| match previous.and_then(summary_of) {
        // A store and a transcript give one summary different ids, but the same text.
        Some(old) if forest.trusted.contains(&old) != forest.trusted.contains(&summary) => {
            let text = |index| forest.node(index).map(|node| node.message.text.fingerprint);
            text(old) != text(summary)
        }
        old => old.is_none_or(|old| forest.identity(old) != forest.identity(summary)),
    };
    let shrinkage = previous.map(|previous| previous.context().saturating_sub(step.context()));
    let is_comparable = step.first_node.is_some() && previous.is_some_and(|it| it.call.model() == step.call.model());
    if summary_of(step).is_some_and(is_new) {
        Some(Evidence::Summary)
    } else if earlier.last().is_some_and(|last| is_compactor(&last.call)) && shrinkage != Some(0) {
        Some(Evidence::Compactor)
    } else {
        let is_steep = shrinkage >= Some(MIN_UNMARKED_SHRINKAGE) && shrinkage > Some(step.context());
        (is_comparable && is_steep && step.context() > 0).then_some(Evidence::Shrinkage)
    }
}

/// Gives each tool call the first result with its id: below its own call if possible, since ids can repeat.
fn pair_results<'a>(steps: &mut [Step<'a>], forest: &'a Forest) {
    let (mut by_call, mut by_id) = (FxHashMap::default(), FxHashMap::default());
    for (position, step) in steps.iter().enumerate().rev() {
        for (slot, tool) in step.tools.iter().enumerate().rev() {
            if let Some(id) = tool.written.and_then(|written| written.id.as_deref()) {
                by_call.insert((Some(position), id), (position, slot));
                by_id.insert(id, (position, slot));
            }
        }
    }
    for (index, node) in forest.nodes.iter().enumerate().filter(|(_, node)| node.message.role == MessageRole::Tool) {
        let by_order = || {
            let earlier_results = forest.ancestors(index).take_while(|(_, it)| it.message.role == MessageRole::Tool);
            Some((node.call_above?, earlier_results.count()))
        };
        let place = match node.message.answers.as_deref() {
            Some(id) => by_call.get(&(node.call_above, id)).or_else(|| by_id.get(id)).copied(),
            None => by_order(),
        };
        if let Some(tool) = place.and_then(|(position, slot)| steps.get_mut(position)?.tools.get_mut(slot)) {
            tool.result.get_or_insert(&node.message.text);
        }
    }
}
