//! Every message of a session, from all its inputs, as trees. A node also has facts inherited from its ancestors.

use itertools::Itertools;
use std::{cmp::Reverse, ops::Range};

use rustc_hash::{FxHashMap, FxHashSet};

use super::matching::calls_of_nodes;
use crate::{
    ledger::Call,
    model::{Conversation, Message, MessageRole},
    model::{Fingerprint, NamedLength, Place, Source, Time},
};

/// A position in [`Forest::nodes`].
pub type NodeIndex = usize;

pub struct Node {
    pub message: Message,
    pub source: Source,
    pub parent: Option<NodeIndex>,
    pub root: NodeIndex,
    /// The position of the call that it is a copy of.
    pub call: Option<usize>,
    /// The position of the nearest call above it, compactors aside.
    pub call_above: Option<usize>,
    /// The nearest summary of a compaction, at or above it.
    pub summary: Option<NodeIndex>,
    /// For a summary: the last node that it replaces.
    pub summarises: Option<NodeIndex>,
    /// It is on the way from its input's tip to the root.
    pub is_live: bool,
    /// It is a user's turn, and not something that Devin put in under the user's role.
    pub is_prompt: bool,
    pub subagent: Option<Subagent>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Subagent {
    pub head: NodeIndex,
    /// The tool result that leads to it.
    pub result: Option<NodeIndex>,
}

/// Identifies a message across its copies.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Identity {
    Id(Fingerprint),
    Content(Fingerprint, Time),
    Node(NodeIndex),
}

#[derive(Default)]
pub struct Forest {
    /// Input by input, the most trusted first, and within each as they were stored.
    pub nodes: Vec<Node>,
    /// The nodes of the most trusted input, whose tip says what the main chain is.
    pub trusted: Range<NodeIndex>,
    pub tip: Option<NodeIndex>,
    pub sources: Vec<Source>,
    pub tool_definitions: Vec<NamedLength>,
}

impl Forest {
    /// `stored_tip` is the main chain's tip from the ledger. It is used for a store whose messages come with no tip.
    pub fn new(conversations: Vec<Conversation>, calls: &[Call], stored_tip: Option<Place>) -> Self {
        let tool_definitions = conversations.iter().map(|input| &input.tool_definitions).max().cloned();
        let inputs = conversations.into_iter().map(|input| (calls_of_nodes(&input, calls), input));
        let inputs = inputs.filter(|(found, _)| found.iter().any(|call| call.is_some() || calls.is_empty()));
        // Most trusted first: stores before transcripts, then the input with the newest call, as another may be stale.
        let inputs = inputs.sorted_by_cached_key(|(found, input)| {
            let newest_call = found.iter().copied().max();
            (Reverse((input.source.is_store(), newest_call, found.len())), input.source)
        });
        let mut forest = Self { tool_definitions: tool_definitions.unwrap_or_default(), ..Self::default() };
        for (found, mut input) in inputs {
            input.tip = input.tip.or(stored_tip.filter(|_| input.source.is_store()));
            forest.add(input, found, calls);
        }
        forest
    }

    pub fn node(&self, index: impl Into<Option<NodeIndex>>) -> Option<&Node> {
        self.nodes.get(index.into()?)
    }

    /// The nodes above one, nearest first.
    pub fn ancestors(&self, index: NodeIndex) -> impl Iterator<Item = (NodeIndex, &Node)> {
        let parent_of = |node: &Node| node.parent.zip(self.node(node.parent));
        std::iter::successors(self.node(index).and_then(parent_of), move |(_, node)| parent_of(node))
    }

    pub fn identity(&self, index: NodeIndex) -> Identity {
        match self.node(index).map(|node| &node.message) {
            Some(&Message { id: Some(id), .. }) => Identity::Id(id),
            Some(Message { time: Some(time), text, .. }) => Identity::Content(text.fingerprint, *time),
            _ => Identity::Node(index),
        }
    }

    fn add(&mut self, input: Conversation, found: Vec<Option<usize>>, calls: &[Call]) {
        let start = self.nodes.len();
        let indexes: FxHashMap<_, _> = input.nodes.iter().map(|node| node.id).zip(start..).collect();
        let index_of = |id: Option<Place>| indexes.get(&id?).copied();
        // If the rows were selected without their parent ids, treat them as one chain.
        let is_chain = input.nodes.iter().all(|node| node.parent.is_none());
        let marks_input = input.nodes.iter().any(|node| node.message.is_user_input);
        let mut subagents: Vec<_> = (input.nodes.iter().zip(start..))
            .filter_map(|(node, at)| Some(Subagent { head: index_of(node.message.subagent_head)?, result: Some(at) }))
            .collect();
        let heads = input.subagent_heads.iter().filter_map(|&head| index_of(Some(head)));
        subagents.extend(heads.map(|head| Subagent { head, result: None }));

        self.nodes.reserve(input.nodes.len());
        for ((node, call), index) in input.nodes.into_iter().zip(found).zip(start..) {
            let message = node.message;
            let is_users = message.is_user_input || message.is_keep_alive || !marks_input;
            self.nodes.push(Node {
                source: input.source,
                parent: if is_chain { (start..index).next_back() } else { index_of(node.parent) },
                root: index,
                call,
                call_above: None,
                summary: message.is_summary.then_some(index),
                summarises: index_of(message.summarises),
                is_live: false,
                is_prompt: message.role == MessageRole::User && is_users && !message.is_summary,
                subagent: None,
                message,
            });
        }

        let added = start..self.nodes.len();
        let downwards = self.parents_first(added.clone());
        self.propagate_down(&downwards, |parent, node| {
            let is_ordinary = |&call: &usize| calls.get(call).is_some_and(|call| !super::is_compactor(call));
            node.root = parent.root;
            node.call_above = parent.call.filter(is_ordinary).or(parent.call_above);
            node.summary = node.summary.or(parent.summary);
        });
        let tip = index_of(input.tip).or_else(|| self.last_outside(&subagents, added.clone()));
        self.climb(tip, |node| !std::mem::replace(&mut node.is_live, true));
        for subagent in subagents {
            self.climb(Some(subagent.head), |node| {
                let is_new = !node.is_live && node.subagent.is_none();
                node.subagent = node.subagent.or(is_new.then_some(subagent));
                is_new
            });
        }
        self.propagate_down(&downwards, |parent, node| node.subagent = node.subagent.or(parent.subagent));

        if !self.sources.contains(&input.source) {
            self.sources.push(input.source);
        }
        if start == 0 {
            (self.trusted, self.tip) = (added, tip);
        }
    }

    /// Orders the nodes so that each follows its parent. Cycles of parents are broken.
    fn parents_first(&mut self, nodes: Range<NodeIndex>) -> Vec<NodeIndex> {
        // `placed` has, for each node, the `start` whose walk up reached it. That detects cycles.
        let (mut order, mut placed) = (Vec::with_capacity(nodes.len()), vec![None; nodes.end]);
        for start in nodes {
            let (first, mut next) = (order.len(), Some(start));
            while let Some(index) = next
                && let Some(place @ None) = placed.get_mut(index)
            {
                *place = Some(start);
                order.push(index);
                let Some(node) = self.nodes.get_mut(index) else { break };
                node.parent = node.parent.filter(|&parent| placed.get(parent) != Some(&Some(start)));
                next = node.parent;
            }
            order.get_mut(first..).into_iter().for_each(<[_]>::reverse);
        }
        order
    }

    fn propagate_down(&mut self, order: &[NodeIndex], inherit: impl Fn(&Node, &mut Node)) {
        for &index in order {
            let parent = self.node(index).and_then(|node| node.parent);
            if let Some([parent, node]) = parent.and_then(|parent| self.nodes.get_disjoint_mut([parent, index]).ok()) {
                inherit(parent, node);
            }
        }
    }

    /// Visits a node and then its ancestors, until `visit` returns false.
    fn climb(&mut self, mut next: Option<NodeIndex>, mut visit: impl FnMut(&mut Node) -> bool) {
        while let Some(node) = next.and_then(|index| self.nodes.get_mut(index)) {
            next = if visit(node) { node.parent } else { None };
        }
    }

    fn last_outside(&self, subagents: &[Subagent], mut nodes: Range<NodeIndex>) -> Option<NodeIndex> {
        let root_of = |index| self.node(index).map(|node| node.root);
        let their_roots: FxHashSet<_> = subagents.iter().map(|subagent| root_of(subagent.head)).collect();
        nodes.rfind(|&index| !their_roots.contains(&root_of(index)))
    }
}
