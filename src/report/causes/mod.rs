//! Splits the tokens and money of calls by what was in their contexts. docs/causes.md has the method.

pub mod attribution;
pub mod cost;
pub mod occurrences;

use std::hash::Hash;

use attribution::{PartCosts, SelectedCall, SelectedSession};
use cost::Cost;
use indexmap::IndexMap;
use occurrences::CostAndPeak;
use rustc_hash::FxBuildHasher;

use super::{Selection, Usage};
use crate::{
    ledger::Call,
    model::{Result, Subject},
};

/// One subject's part of some calls of one session and one model.
pub struct Share<'a> {
    /// The first and the last of those calls that have a time, if any has.
    pub calls: [Call<'a>; 2],
    pub subject: &'a Subject,
    pub usage: Usage,
    pub cost: CostAndPeak,
    /// How many of its results entered a context.
    pub uses: u64,
}

/// Passes `take` shares that add up to the selection exactly. Calls with different keys are never in one share.
pub fn each_share<'a, Key: Hash + Eq>(
    selection: &'a Selection,
    key_of: impl Fn(&Call<'a>) -> Key,
    take: &mut dyn FnMut(Share<'a>),
) -> Result<()> {
    for session in attribution::sessions(selection)? {
        let mut batches = IndexMap::<_, Vec<_>, _>::with_hasher(FxBuildHasher);
        for call in &session.calls {
            batches.entry((key_of(&call.call), call.call.model())).or_default().push(*call);
        }
        let mut parts = PartCosts::new(session.contexts);
        for calls in batches.values() {
            share_out(selection, &session, calls, &mut parts, take);
        }
    }
    Ok(())
}

#[derive(Clone, Copy, Default)]
struct SubjectTally {
    /// Its `step` holds the call's position, which is converted to its index later.
    cost: CostAndPeak,
    calls: u64,
    unpriced_calls: u64,
    uses: u64,
}

fn share_out<'a>(
    selection: &Selection,
    session: &SelectedSession<'a>,
    calls: &[SelectedCall<'a>],
    parts: &mut PartCosts<'a>,
    take: &mut dyn FnMut(Share<'a>),
) {
    let mut tallies = IndexMap::<u32, SubjectTally, _>::with_hasher(FxBuildHasher);
    for call in calls {
        let (priced, context) = (call.priced(selection), call.context);
        let mut give =
            |subject, cost: &Cost| tallies.entry(subject).or_default().cost.add_term(cost, (call.position, None));
        if context.is_keep_alive {
            give(context.own_subject, &priced.whole);
        } else if priced.usage.total_tokens == 0 {
            // It has only ACUs or credits, so nothing says what they were for.
            give(0, &priced.whole);
        } else {
            give(context.own_subject, &priced.output());
            let missed = priced.missed(context);
            if !missed.is_empty() {
                give(context.miss_subject, &missed);
            }
            parts.add(context, &priced);
        }
        let own = tallies.entry(context.own_subject).or_default();
        (own.calls, own.unpriced_calls) = (own.calls + 1, own.unpriced_calls + priced.usage.unpriced_calls);
    }
    parts.drain(|_, part, cost, has_entered| {
        let tally = tallies.entry(part.subject).or_default();
        tally.cost.add_term(&cost, (part.call, part.result.map(|result| result.tool_call)));
        tally.uses += u64::from(has_entered && part.result.is_some());
    });

    let Some(first) = calls.first() else { return };
    let last = calls.iter().rfind(|call| call.call.time().is_some()).unwrap_or(first);
    for (subject, SubjectTally { mut cost, calls, unpriced_calls, uses }) in tallies {
        if let Some(subject) = session.contexts.subject(subject) {
            cost.step = session.step_index(cost.step);
            let usage = Usage { calls, unpriced_calls, ..cost.cost.usage() };
            take(Share { calls: [first.call, last.call], subject, usage, cost, uses });
        }
    }
}
