//! A session's calls in time order, each with its messages and the call whose context it continues.

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::{
    forest::{Forest, Node, NodeIndex},
    is_compactor,
};
use crate::{
    ledger::Call,
    model::{CacheBreak, MessageRole, Text, Tokens, ToolUse},
};

/// With no other evidence, a context counts as compacted if it loses over half, and at least this many tokens.
const MIN_UNMARKED_SHRINKAGE: u64 = 10_000;
/// The shortest time after which model providers let a cache expire.
pub const IDLE_SECONDS: f64 = 5.0 * 60.0;

/// A miss is reported if it is at least this many tokens, and at least 1/`MIN_MISSED_PART` of the carried context.
const MIN_MISSED_TOKENS: u64 = 5000;
const MIN_MISSED_PART: u64 = 5;

/// Whether a miss is large enough to report. A cache never serves the last few tokens, so small misses are normal.
pub fn is_large_miss(missed: u64, carried: u64) -> bool {
    missed >= MIN_MISSED_TOKENS.max(carried / MIN_MISSED_PART)
}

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

/// The part of a session that a call is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub enum CallChain {
    /// The conversation as the model now sees it.
    Main,
    /// That conversation, before a compaction.
    Compacted,
    /// A branch that the user went back from.
    Reverted,
    /// A subagent's own conversation.
    Subagent,
    /// It wrote the summary for a compaction.
    Compactor,
    /// Off the main chain, and the data does not say why.
    Other,
}

impl CallChain {
    pub(crate) fn is_main(self) -> bool {
        matches!(self, Self::Main | Self::Compacted)
    }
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
    pub has_failed: bool,
}

/// For each node that is a tool's result: the position of its step, and its position among that step's tools.
pub type ResultOwners = Vec<Option<(usize, usize)>>;

impl Step<'_> {
    pub fn tokens(&self) -> Tokens {
        self.call.record.tokens
    }

    pub fn context(&self) -> u64 {
        self.tokens().prompt()
    }

    /// The earlier step whose whole context this one sends again.
    pub fn continues(&self) -> Option<usize> {
        self.previous.filter(|_| self.compaction.is_none() && !is_compactor(&self.call))
    }

    /// Without messages, a call with under half the context of `previous` is probably a subagent's first call.
    pub fn may_start_another_chain(&self, previous: &Step) -> bool {
        self.first_node.is_none() && self.context() < previous.context() / 2
    }

    /// The seconds since an earlier call, if both have a time of their own.
    pub fn seconds_since(&self, previous: &Step) -> Option<f64> {
        Some(self.call.record.time?.seconds_from(previous.call.record.time?))
    }

    /// What happened since an earlier call that can empty the cache.
    pub fn cache_break_since(&self, previous: &Step, forest: &Forest) -> Option<CacheBreak> {
        // A resumed session is stored again under a new system prompt.
        let has_new_root = forest
            .node(self.first_node)
            .zip(forest.node(previous.first_node))
            .is_some_and(|(own, its)| own.source == its.source && own.source.is_store() && own.root != its.root);
        if is_compactor(&self.call) {
            Some(CacheBreak::Compaction)
        } else if self.call.model() != previous.call.model() {
            Some(CacheBreak::ModelSwitch)
        } else if has_new_root {
            Some(CacheBreak::Resume)
        } else {
            (self.seconds_since(previous) >= Some(IDLE_SECONDS)).then_some(CacheBreak::Pause)
        }
    }

    pub fn is_keep_alive(&self, forest: &Forest) -> bool {
        self.nodes_since_previous(forest).any(|node| node.message.is_keep_alive)
    }

    pub fn nodes_since_previous<'f>(&self, forest: &'f Forest) -> impl Iterator<Item = &'f Node> {
        self.since_previous.iter().filter_map(|&index| forest.node(index))
    }
}

pub fn steps<'a>(calls: &[Call<'a>], session: u32, forest: &'a Forest) -> (Vec<Step<'a>>, ResultOwners) {
    // A copy that was saved while it was still being written can lack its tool calls, so the longest list is taken.
    let mut copies: Vec<(Option<NodeIndex>, &[ToolUse])> = vec![(None, &[]); calls.len()];
    for (index, Node { call, message, .. }) in forest.nodes.iter().enumerate() {
        if let Some((first, uses)) = call.and_then(|call| copies.get_mut(call)) {
            first.get_or_insert(index);
            if message.tool_uses.len() > uses.len() {
                *uses = &message.tool_uses;
            }
        }
    }
    let (mut steps, mut indexes) = (Vec::<Step>::with_capacity(calls.len()), 0..);
    for (position, (&call, (first_node, uses))) in calls.iter().zip(copies).enumerate() {
        let previous = match forest.node(first_node) {
            Some(node) => node.call_above.filter(|&above| above < position),
            None => steps.iter().rposition(|step| !is_compactor(&step.call)),
        };
        let above = first_node.into_iter().flat_map(|first_node| forest.ancestors(first_node));
        let mut since_previous: Vec<_> = above.take_while(|(_, node)| node.call.is_none()).map(|(at, _)| at).collect();
        since_previous.reverse();
        let index = if call.session_index == session { indexes.next() } else { None };
        let tools = tools_of(&call, uses);
        let mut step = Step { call, index, first_node, previous, since_previous, compaction: None, chain: None, tools };
        step.compaction = evidence(&step, &steps, forest).map(|evidence| Compaction { evidence, after: previous });
        steps.push(step);
    }
    let owners = pair_results(&mut steps, forest);
    (steps, owners)
}

/// The call's tools. Their names come from the ledger, and their details from `uses`.
fn tools_of<'a>(call: &Call<'a>, uses: &'a [ToolUse]) -> Vec<Tool<'a>> {
    let mut written = uses.iter();
    call.tools()
        .map(|name| Tool { name, written: written.next(), result: None, result_tokens: None, has_failed: false })
        .collect()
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
fn pair_results<'a>(steps: &mut [Step<'a>], forest: &'a Forest) -> ResultOwners {
    let mut owners = vec![None; forest.nodes.len()];
    let (mut by_call, mut by_id) = (FxHashMap::default(), FxHashMap::default());
    for (position, step) in steps.iter().enumerate().rev() {
        for (slot, tool) in step.tools.iter().enumerate().rev() {
            if let Some(id) = tool.written.and_then(|written| written.id_fingerprint) {
                by_call.insert((Some(position), id), (position, slot));
                by_id.insert(id, (position, slot));
            }
        }
    }
    let nodes = forest.nodes.iter().enumerate().zip(&mut owners);
    for ((index, node), owner) in nodes.filter(|((_, node), _)| node.message.role == MessageRole::Tool) {
        let by_order = || {
            let earlier_results = forest.ancestors(index).take_while(|(_, it)| it.message.role == MessageRole::Tool);
            Some((node.call_above?, earlier_results.count()))
        };
        *owner = match node.message.answers {
            Some(id) => by_call.get(&(node.call_above, id)).or_else(|| by_id.get(&id)).copied(),
            None => by_order(),
        };
        if let Some(tool) = owner.and_then(|(position, slot)| steps.get_mut(position)?.tools.get_mut(slot)) {
            tool.result.get_or_insert(&node.message.text);
            tool.has_failed |= node.message.has_failed;
        }
    }
    owners
}
