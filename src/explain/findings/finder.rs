//! Prices the events that each kind of finding detects, and merges those with the same cause into one finding.

use std::{cell::RefCell, cmp::Reverse};

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::{
    config::Measure,
    explain::{
        Finding, FindingCause, FindingKind, InheritedResult, Occurrence, calls_in_order, cost_share_of, forest::Forest,
        listing::Limit, share_of, steps::Step,
    },
    model::Tokens,
    report::{Selection, Usage},
};

/// One time that something costly happened.
#[derive(Default)]
pub struct Event {
    /// The position of the step that it points at, which a fork may have inherited.
    pub step: usize,
    /// A position in that step's tools.
    pub slot: Option<usize>,
    /// The indexes of the session's own calls that it covers, in order.
    pub calls: Vec<usize>,
    /// The part of the session's usage that it accounts for.
    pub usage: Usage,
    /// The size of the results that it is about.
    pub result_tokens: u64,
    pub idle_seconds: Option<f64>,
}

/// The events that have one cause.
pub struct EventGroup {
    pub kind: FindingKind,
    pub cause: Option<FindingCause>,
    pub events: Vec<Event>,
    pub message: String,
}

/// How many different calls some events cover.
pub fn count_calls(events: &[Event]) -> u64 {
    events.iter().flat_map(|event| &event.calls).sorted().dedup().count() as u64
}

/// What some events account for together.
pub fn sum_usage(events: &[Event]) -> Usage {
    let mut sum = Usage::default();
    events.iter().for_each(|event| sum += &event.usage);
    sum
}

/// Groups events that come with a key, in the order in which the keys first come.
pub fn group_events<Key: PartialEq>(keyed: Vec<(Key, Event)>) -> Vec<(Key, Vec<Event>)> {
    let mut groups: Vec<(Key, Vec<Event>)> = Vec::new();
    for (key, event) in keyed {
        match groups.iter_mut().find(|(known, _)| *known == key) {
            Some((_, events)) => events.push(event),
            None => groups.push((key, vec![event])),
        }
    }
    groups
}

/// The session that is searched for findings.
pub struct Finder<'a> {
    pub steps: &'a [Step<'a>],
    pub forest: &'a Forest,
    pub selection: &'a Selection,
    pub totals: &'a Usage,
    limit: Limit,
    /// For each session that calls were inherited from: the table's positions of its own calls, in order.
    parents: RefCell<FxHashMap<u32, Vec<u32>>>,
}

impl<'a> Finder<'a> {
    pub fn new(
        steps: &'a [Step<'a>],
        forest: &'a Forest,
        selection: &'a Selection,
        totals: &'a Usage,
        text_limit: Option<u32>,
    ) -> Self {
        Self { steps, forest, selection, totals, limit: Limit(text_limit), parents: RefCell::default() }
    }

    /// The usage and cost of some of a step's tokens.
    pub fn part(&self, step: &Step, tokens: Tokens) -> Usage {
        self.selection.usage_of_call(&step.call).part(tokens, &self.selection.pricing.weights(&step.call))
    }

    /// Orders parts of the session by expense.
    pub fn weight(&self, usage: &Usage) -> impl Ord + use<> {
        usage.weight(self.totals.has_unrated_acus())
    }

    /// The finding, and the usage that it is ranked by.
    pub fn finding(&self, EventGroup { kind, cause, events, message }: EventGroup) -> Option<(Usage, Finding)> {
        let (usage, calls) = (sum_usage(&events), count_calls(&events));
        let events = events.iter().sorted_by_cached_key(|event| Reverse(self.weight(&event.usage))).collect_vec();
        let occurrences = events.iter().filter_map(|event| self.occurrence(event)).collect_vec();
        let (event, costliest) = events.first().zip(occurrences.first())?;
        let finding = Finding {
            kind,
            call: costliest.call,
            tool_call: costliest.tool_call,
            inherited: costliest.inherited.clone(),
            tool: event.slot.and_then(|slot| Some(self.steps.get(event.step)?.tools.get(slot)?.name.into())),
            cause,
            idle_seconds: event.idle_seconds,
            tokens: usage.total_tokens,
            share: share_of(usage.total_tokens, self.totals),
            usd: usage.measured(Measure::Usd),
            acu: usage.acu,
            cost_share: cost_share_of(&usage, self.totals),
            attributed: !matches!(kind, FindingKind::OffChain | FindingKind::Compaction),
            calls,
            message,
            occurrences,
        };
        Some((usage, finding))
    }

    fn occurrence(&self, event: &Event) -> Option<Occurrence> {
        let step = self.steps.get(event.step)?;
        Some(Occurrence {
            call: step.index.or(event.calls.first().copied())?,
            tool_call: step.index.and(event.slot),
            inherited: event.slot.filter(|_| step.index.is_none()).and_then(|slot| self.inherited(step, slot)),
            tokens: event.usage.total_tokens,
            usd: event.usage.measured(Measure::Usd),
            acu: event.usage.acu,
        })
    }

    fn inherited(&self, step: &Step, slot: usize) -> Option<InheritedResult> {
        let (parent, mut parents) = (step.call.session_index, self.parents.borrow_mut());
        let calls = parents.entry(parent).or_insert_with(|| {
            let seen = calls_in_order(&self.selection.table, parent).into_iter();
            seen.filter(|call| call.session_index == parent).map(|call| call.index).collect()
        });
        Some(InheritedResult {
            session: step.call.session.key.clone(),
            call: calls.iter().position(|&index| index == step.call.index)?,
            tool_call: slot,
            arguments: self.limit.cut(step.tools.get(slot)?.written.and_then(|written| written.arguments.as_ref())),
        })
    }
}
