//! Divides the selected calls of a session among the parts of their contexts.
//!
//! Nearly all of a context is read from the cache, at one price. So a call marks only the last part that it read, and
//! one backward pass adds the marks to earlier parts. That takes O(calls + parts).

use std::collections::BinaryHeap;

use super::{
    cost::{Cost, TokenCosts},
    occurrences::StepIndex,
};
use crate::{
    context,
    ledger::{Call, Session},
    model::{CallContext, ContextPart, Result, SessionContexts},
    report::{Selection, Usage},
};

/// A session that has calls in a selection.
pub struct SelectedSession<'a> {
    pub session: &'a Session,
    pub contexts: &'a SessionContexts,
    /// In time order.
    pub calls: Vec<SelectedCall<'a>>,
    /// For each of the contexts' calls, its index among the session's own. One that a fork inherited has none.
    indexes: Vec<Option<u32>>,
}

/// A call of a selection, with its context.
#[derive(Clone, Copy)]
pub struct SelectedCall<'a> {
    pub call: Call<'a>,
    pub context: &'a CallContext,
    /// Its position among the contexts' calls.
    pub position: u32,
}

/// A call's usage and cost.
pub struct PricedCall {
    pub usage: Usage,
    pub whole: Cost,
    pub each: TokenCosts,
}

impl SelectedCall<'_> {
    pub fn priced(&self, selection: &Selection) -> PricedCall {
        let usage = selection.usage_of_call(&self.call);
        let whole = Cost::of(&usage);
        PricedCall { usage, whole, each: TokenCosts::new(&whole, &selection.pricing.weights(&self.call)) }
    }
}

impl PricedCall {
    /// The cost of its output: the whole cost, less that of its input.
    pub fn output(&self) -> Cost {
        self.whole - self.each.of(self.whole.tokens)
    }

    pub fn missed(&self, context: &CallContext) -> Cost {
        self.each.of(context.missed(self.whole.tokens))
    }
}

impl SelectedSession<'_> {
    /// Maps a call's position to its index in an explanation. An inherited call maps to the session's next own call.
    pub fn step_index(&self, (position, tool_call): StepIndex) -> StepIndex {
        let mut later = self.indexes.iter().skip(position as usize);
        match later.next() {
            Some(&Some(index)) => (index, tool_call),
            _ => (later.find_map(|index| *index).unwrap_or(0), None),
        }
    }
}

/// The sessions of the selected calls, in the order of the table.
pub fn sessions(selection: &Selection) -> Result<impl Iterator<Item = SelectedSession<'_>>> {
    let table = &*selection.table;
    table.outlines.check_measured()?;
    let (mut is_selected, mut has_calls) = (Vec::new(), vec![false; table.sessions.len()]);
    for call in selection.calls() {
        // The selection is in the order of the table.
        is_selected.resize(call.index as usize, false);
        is_selected.push(true);
        has_calls.get_mut(call.session_index as usize).into_iter().for_each(|has| *has = true);
    }
    let wanted = table.sessions.iter().zip(0..).zip(has_calls).filter(|(_, has_calls)| *has_calls);
    Ok(wanted.filter_map(move |((session, index), _)| {
        let all = context::calls_in_order(table, index);
        let contexts = context::contexts_of(table, index, &all)?;
        let is_own = |call: &Call| call.session_index == index;
        let mut own_indexes = 0..;
        let indexes = all.iter().map(|call| is_own(call).then(|| own_indexes.next()).flatten()).collect();
        let calls = all.into_iter().zip(&contexts.calls).zip(0..);
        let calls = calls.filter(|((call, _), _)| is_own(call) && is_selected.get(call.index as usize) == Some(&true));
        let calls = calls.map(|((call, context), position)| SelectedCall { call, context, position }).collect();
        Some(SelectedSession { session, contexts, calls, indexes })
    }))
}

/// What each part of a session's contexts cost in some of its calls, apart from cache misses.
pub struct PartCosts<'a> {
    contexts: &'a SessionContexts,
    tallies: Vec<PartTally>,
    /// The parts that have a tally.
    pending: BinaryHeap<u32>,
}

#[derive(Clone, Copy, Default)]
struct PartTally {
    /// The cost charged straight to this part, by calls that read only some of it from the cache, or none.
    direct: Cost,
    /// The cost per token, summed over the calls that read this part and all before it from the cache.
    each_token: Cost,
    is_pending: bool,
    /// Whether the part first entered the context in one of the added calls.
    has_entered: bool,
}

impl<'a> PartCosts<'a> {
    pub fn new(contexts: &'a SessionContexts) -> Self {
        Self { contexts, tallies: vec![PartTally::default(); contexts.parts.len()], pending: BinaryHeap::new() }
    }

    pub fn add(&mut self, context: &CallContext, call: &PricedCall) {
        let (contexts, tokens) = (self.contexts, call.whole.tokens);
        let new = context.carried.max(tokens.cache_read);
        for (index, part) in contexts.new_parts(context) {
            self.change(index, |tally| {
                call.each.add_to(&mut tally.direct, tokens.part_of_prompt(part.start.max(new)..part.end));
                tally.has_entered = true;
            });
        }
        if let Some((index, part)) =
            tokens.cache_read.checked_sub(1).and_then(|at| contexts.part_at(context.last_part, at))
        {
            self.change(index, |tally| tally.direct.add_times(&call.each.cache_read, tokens.cache_read - part.start));
            part.parent.inspect(|&parent| self.change(parent, |tally| tally.each_token += &call.each.cache_read));
        }
    }

    /// Passes each tallied part to `take`, with its cost and `has_entered`, and resets the tallies.
    pub fn drain(&mut self, mut take: impl FnMut(u32, &'a ContextPart, Cost, bool)) {
        while let Some(index) = self.pending.pop() {
            let Some((part, tally)) = self.contexts.part(index).zip(self.tallies.get_mut(index as usize)) else {
                continue;
            };
            let PartTally { direct: mut cost, each_token, has_entered, .. } = std::mem::take(tally);
            if !each_token.is_empty() {
                cost.add_times(&each_token, part.tokens());
                part.parent.inspect(|&parent| self.change(parent, |tally| tally.each_token += &each_token));
            }
            take(index, part, cost, has_entered);
        }
    }

    fn change(&mut self, index: u32, change: impl FnOnce(&mut PartTally)) {
        if let Some(tally) = self.tallies.get_mut(index as usize) {
            change(tally);
            if !std::mem::replace(&mut tally.is_pending, true) {
                self.pending.push(index);
            }
        }
    }
}
