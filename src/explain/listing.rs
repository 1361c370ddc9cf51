//! Writes out the turns and the calls, with as many of them, and as much of their text, as was asked for.

use itertools::Itertools;
use std::{cmp::Reverse, rc::Rc};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    CallChain, ExplainSettings, ExplainedCall, ExplainedToolCall, Explanation, OmittedCounts, PrecedingMessage, Turn,
    composition::Composition,
    cost_share_of,
    forest::{Forest, NodeIndex},
    share_of,
    steps::{Step, Tool},
    subagent_profile,
    turns::{self, PromptedSteps},
};
use crate::{
    model::{MessageRole, Text},
    report::{Selection, Usage},
};

pub struct Listing<'a> {
    pub steps: &'a [Step<'a>],
    pub forest: &'a Forest,
    pub composition: &'a Composition<'a>,
    pub selection: &'a Selection,
    pub settings: &'a ExplainSettings,
}

/// How many characters of each text to show.
#[derive(Clone, Copy)]
pub struct Limit(pub Option<u32>);

impl Limit {
    pub fn cut(self, text: Option<&Text>) -> Option<Rc<str>> {
        text.filter(|_| self.0 != Some(0)).map(|text| text.start(self.0.map_or(usize::MAX, |limit| limit as usize)))
    }
}

impl Listing<'_> {
    pub fn turns_and_calls(&self, totals: &Usage) -> (Vec<Turn>, Vec<ExplainedCall>) {
        let turns = turns::turns(self.steps, self.forest);
        let turn_of: FxHashMap<_, _> =
            turns.iter().zip(0..).flat_map(|(turn, index)| turn.steps.iter().map(move |&step| (step, index))).collect();
        let mut listed = FxHashSet::default();
        let calls = self.steps.iter().enumerate().filter_map(|(position, step)| {
            let preceding = step.since_previous.iter().copied().filter(|&node| listed.insert(node));
            self.call(position, step, *turn_of.get(&position)?, preceding)
        });
        let mut calls: Vec<_> = calls.collect();
        let mut turns: Vec<_> = turns.iter().enumerate().map(|(index, turn)| self.turn(index, turn, totals)).collect();
        rank(turns.iter_mut().map(|turn| (&turn.usage, &mut turn.rank)));
        rank(calls.iter_mut().map(|call| (&call.usage, &mut call.rank)));
        (turns, calls)
    }

    fn turn(&self, index: usize, turn: &PromptedSteps, totals: &Usage) -> Turn {
        let steps = || turn.steps.iter().filter_map(|&position| self.steps.get(position));
        let usage = self.selection.usage_of(steps().map(|step| step.call));
        let node = self.forest.node(turn.prompt);
        let prompt = node.map(|node| &node.message);
        let has_main_call = steps().filter_map(|step| step.chain).map(CallChain::is_main).max();
        Turn {
            index,
            rank: 0,
            time: prompt.and_then(|prompt| prompt.time).or_else(|| steps().next()?.call.time()),
            prompt: self.limit_for(steps()).cut(prompt.map(|prompt| &prompt.text)),
            prompt_length: prompt.map(|prompt| prompt.text.length),
            automatic: prompt.is_some_and(|prompt| prompt.is_keep_alive),
            on_main_chain: node.and_then(|node| has_main_call.max(Some(node.is_live && turn.steps.is_empty()))),
            first_call: steps().find_map(|step| step.index),
            share: share_of(usage.total_tokens, totals),
            cost_share: cost_share_of(&usage, totals),
            usage,
        }
    }

    fn call(
        &self,
        position: usize,
        step: &Step,
        turn: usize,
        before: impl Iterator<Item = NodeIndex>,
    ) -> Option<ExplainedCall> {
        let limit = self.limit_for([step].into_iter());
        let message = self.forest.node(step.first_node).map(|node| &node.message);
        let reasoning = message.and_then(|message| message.reasoning.as_ref());
        let preceding = (before.filter(|&node| !turns::is_prompt(step, node, self.forest)))
            .filter_map(|node| Some(&self.forest.node(node)?.message))
            .filter(|message| message.role != MessageRole::Tool && message.text.length > 0)
            .map(|it| PrecedingMessage { role: it.role, text: limit.cut(Some(&it.text)), length: it.text.length });
        Some(ExplainedCall {
            index: step.index?,
            rank: 0,
            id: step.call.id(),
            turn,
            continues: step.continues().and_then(|previous| self.steps.get(previous)?.index),
            time: step.call.time(),
            model: step.call.model().into(),
            source: step.call.record.source,
            usage: self.selection.usage_of_call(&step.call),
            context_tokens: step.context(),
            context_by_cause: self.composition.of_call(position),
            cache_miss_tokens: self.composition.missed_tokens(position, step.tokens()),
            on_main_chain: step.chain.map(CallChain::is_main),
            chain: step.chain,
            subagent: subagent_profile(step, self.forest).map(Into::into),
            preceding: preceding.collect(),
            message: limit.cut(message.map(|message| &message.text)),
            message_length: message.map(|message| message.text.length),
            reasoning: limit.cut(reasoning),
            reasoning_length: reasoning.map(|text| text.length),
            tool_calls: step.tools.iter().map(|tool| tool_call(tool, limit)).collect(),
        })
    }

    fn limit_for<'s>(&self, mut steps: impl Iterator<Item = &'s Step<'s>>) -> Limit {
        let is_expanded = steps.any(|step| step.index.is_some_and(|index| self.settings.expand.contains(&index)));
        Limit(self.settings.text_limit.filter(|_| !is_expanded))
    }
}

fn tool_call(tool: &Tool, limit: Limit) -> ExplainedToolCall {
    let arguments = tool.written.and_then(|written| written.arguments.as_ref());
    ExplainedToolCall {
        id: tool.written.and_then(|written| written.id.clone()),
        name: tool.name.into(),
        arguments: limit.cut(arguments),
        arguments_length: arguments.map(|text| text.length),
        result: limit.cut(tool.result),
        result_length: tool.result.map(|text| text.length),
        result_tokens: tool.result_tokens,
    }
}

impl Explanation {
    /// Drops all but the `top` costliest. The rest keep their order and their indexes.
    pub(super) fn keep_costliest(&mut self, top: usize, expanded: &[usize]) {
        let (findings, turns, calls) = (self.findings.len(), self.turns.len(), self.calls.len());
        self.findings.truncate(top);
        self.turns.retain(|turn| turn.rank < top);
        let wanted: FxHashSet<_> = self.findings.iter().map(|finding| &finding.call).chain(expanded).collect();
        self.calls.retain(|call| call.rank < top || wanted.contains(&call.index));
        self.omitted = OmittedCounts {
            findings: findings - self.findings.len(),
            turns: turns - self.turns.len(),
            calls: calls - self.calls.len(),
        };
    }
}

fn rank<'a>(rows: impl Iterator<Item = (&'a Usage, &'a mut usize)>) {
    let rows: Vec<_> = rows.collect();
    let acus_first = rows.iter().any(|(usage, _)| usage.has_unrated_acus());
    let rows = rows.into_iter().sorted_by_cached_key(|(usage, _)| Reverse(usage.weight(acus_first)));
    rows.enumerate().for_each(|(place, (_, rank))| *rank = place);
}
