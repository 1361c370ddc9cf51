//! Works out what was in each call's context, from a session's messages and the growth of its token counts.
//!
//! `session` does so with the messages' text, and `causes` and `advice` with their outlines. The rule is the same.

mod cached;
pub mod chains;
pub mod combining;
pub mod forest;
pub mod growth;
mod matching;
mod opening;
mod segments;
pub mod steps;

use forest::Forest;
pub use steps::CallChain;
use steps::Step;

use crate::{
    ledger::{Call, CallStatus, CallTable, Session},
    model::{Conversation, Outline, Place, SessionContexts},
};

/// The session's calls, with those that it inherited as a fork, in time order and with undated ones last.
pub fn calls_in_order(table: &CallTable, session: u32) -> Vec<Call<'_>> {
    let mut calls: Vec<_> = table.calls_seen_in(session).filter(|call| call.status != CallStatus::Unmatched).collect();
    let order =
        |call: &Call| (call.time().map_or(i64::MAX, |time| time.micros()), call.record.source, call.record.place);
    calls.sort_by(|one, other| order(one).cmp(&order(other)).then_with(|| one.id().cmp(&other.id())));
    calls
}

/// The steps of a session's [calls](calls_in_order), and what the context of each held.
pub fn analyse<'a>(calls: &[Call<'a>], session: u32, forest: &'a Forest) -> (Vec<Step<'a>>, SessionContexts) {
    let (mut steps, owners) = steps::steps(calls, session, forest);
    chains::assign(&mut steps, forest);
    let contexts = growth::attribute(&mut steps, &owners, forest);
    (steps, contexts)
}

/// What the contexts of a session's [calls](calls_in_order) held, by the outlines that the ledger has.
pub fn contexts_of<'a>(table: &'a CallTable, session: u32, calls: &[Call]) -> Option<&'a SessionContexts> {
    let (about, known) = table.sessions.get(session as usize).zip(table.contexts.get(session as usize))?;
    Some(known.get_or_init(|| {
        let is_own = |outlines: &Vec<&Outline>| outlines.iter().all(|outline| outline.packed_contexts().is_empty());
        let (own, exported): (Vec<_>, Vec<_>) = table.outlines.of_session(about).into_iter().partition(is_own);
        let of_own = || cached::from_outlines(table, &own, about, session, calls);
        if exported.is_empty() {
            return of_own();
        }
        // If only a transcript is left of a deleted session, prefer the exports, which were made from the store.
        let has_stored_calls = calls.iter().any(|call| call.record.source.is_store());
        let prefers_own = own.iter().flatten().any(|outline| outline.source.is_store() || !has_stored_calls);
        combining::with_exported(&exported.concat(), calls, of_own, prefers_own)
    }))
}

fn from_outlines(inputs: &[Vec<&Outline>], about: &Session, session: u32, calls: &[Call]) -> SessionContexts {
    let is_store = |outlines: &[&Outline]| outlines.iter().all(|outline| outline.source.is_store());
    let forest_of = |has_transcripts: bool| {
        let conversation = |outlines: &Vec<&Outline>| {
            let unpacked = if has_transcripts || is_store(outlines) { outlines.as_slice() } else { &[] };
            let tool_definitions = outlines.iter().flat_map(|outline| outline.tool_definitions.clone()).collect();
            Conversation { tool_definitions, ..Outline::join(unpacked) }
        };
        Forest::new(inputs.iter().map(conversation).collect(), calls, about.record.main_chain_tip.map(Place::Number))
    };
    // If the store has every call and result, a transcript adds nothing, so skip unpacking it.
    if calls.iter().all(|call| call.record.source.is_store()) && !inputs.iter().all(|outlines| is_store(outlines)) {
        let forest = forest_of(false);
        let (steps, contexts) = analyse(calls, session, &forest);
        let has_results = |step: &Step| step.tools.iter().all(|it| it.result.is_some() || it.result_tokens.is_none());
        if steps.iter().all(|step| step.first_node.is_some() && has_results(step)) {
            return contexts;
        }
    }
    analyse(calls, session, &forest_of(true)).1
}

/// Whether the call wrote the summary for a compaction.
pub fn is_compactor(call: &Call) -> bool {
    matches!(call.model(), "compactor" | "summarizer")
}
