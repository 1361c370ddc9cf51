//! The sessions and steps where a subject, or a piece of advice's topic, cost the most.

use std::cmp::Reverse;

use itertools::Itertools;
use serde::Serialize;

use super::cost::Cost;
use crate::{config::Measure, ledger::Session, model::Amount};

const MAX_LISTED: usize = 10;

/// What something cost in one session, and the step to look at there.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct SessionOccurrence {
    /// The key of the session's row.
    pub session: String,
    /// The session's title.
    pub title: Option<String>,
    /// The `index`, in the session's explanation, of the call that brought in its costliest instance.
    pub call: u32,
    /// If that is a result: its position in the call's `toolCalls`.
    pub tool_call: Option<u32>,
    /// Its tokens in the session.
    pub total_tokens: u64,
    /// Their cost and their estimate, added.
    pub usd: Option<Amount>,
    /// Their ACUs. With a rate, those are part of `usd`.
    pub acu: Option<Amount>,
}

/// A call's index in its session, and perhaps one of its tool calls.
pub type StepIndex = (u32, Option<u32>);

/// A sum that remembers its costliest term.
#[derive(Clone, Copy, Default)]
pub struct CostAndPeak {
    pub cost: Cost,
    peak: (u128, u128, u64),
    /// The step of the costliest term. On a tie, the earliest.
    pub step: StepIndex,
}

impl CostAndPeak {
    pub fn new(cost: Cost, step: StepIndex) -> Self {
        Self { cost, peak: cost.weight(), step }
    }

    pub fn add(&mut self, other: Self) {
        self.add_with_peak(&other.cost, other.peak, other.step);
    }

    pub fn add_term(&mut self, cost: &Cost, step: StepIndex) {
        self.add_with_peak(cost, cost.weight(), step);
    }

    #[inline]
    fn add_with_peak(&mut self, cost: &Cost, peak: (u128, u128, u64), step: StepIndex) {
        if self.cost.is_empty() || (peak, Reverse(step)) > (self.peak, Reverse(self.step)) {
            (self.peak, self.step) = (peak, step);
        }
        self.cost += cost;
    }
}

/// Costs by session. They must be added one session after another.
#[derive(Default)]
pub struct Occurrences<'a>(Vec<(&'a Session, CostAndPeak)>);

impl<'a> Occurrences<'a> {
    pub fn add(&mut self, session: &'a Session, cost: CostAndPeak) {
        match self.0.last_mut() {
            Some((last, sum)) if std::ptr::eq(*last, session) => sum.add(cost),
            _ => self.0.push((session, cost)),
        }
    }

    /// The costliest few, costliest first.
    pub fn listed(&self) -> Vec<SessionOccurrence> {
        let occurrence = |&(session, CostAndPeak { cost, step: (call, tool_call), .. }): &(&Session, _)| {
            let (title, usage) = (session.record.title.clone(), cost.usage());
            SessionOccurrence {
                session: session.key.clone(),
                title,
                call,
                tool_call,
                total_tokens: cost.tokens.total(),
                usd: usage.measured(Measure::Usd),
                acu: usage.acu,
            }
        };
        self.in_order().take(MAX_LISTED).map(occurrence).collect()
    }

    /// The keys of all the sessions, costliest first.
    pub fn sessions(&self) -> Vec<String> {
        self.in_order().map(|(session, _)| session.key.clone()).collect()
    }

    fn in_order(&self) -> impl Iterator<Item = &(&'a Session, CostAndPeak)> {
        self.0.iter().sorted_by_key(|(_, sum)| Reverse(sum.cost.weight()))
    }
}
