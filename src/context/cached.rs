//! Keeps each session's contexts between runs. To work them out takes longer than all the rest of a warm report.

use itertools::Itertools;
use serde::{Serialize, Serializer};

use crate::{
    cache,
    ledger::{Call, CallTable, Session},
    model::{CallRecord, Fingerprint, Outline, SessionContexts},
};

/// Fewer calls are worked out sooner than an entry is read.
const MIN_CALLS: usize = 20;

/// The same as [`super::from_outlines`], which runs only if the session's outlines, tip or calls have changed.
pub fn from_outlines(
    table: &CallTable,
    inputs: &[Vec<&Outline>],
    about: &Session,
    session: u32,
    calls: &[Call],
) -> SessionContexts {
    let work = || super::from_outlines(inputs, about, session, calls);
    match table.context_store.as_deref().filter(|_| calls.len() >= MIN_CALLS && !inputs.is_empty()) {
        Some(store) => {
            let checksums = |pieces: &Vec<&Outline>| pieces.iter().map(|piece| piece.checksum).collect_vec();
            let outlines = inputs.iter().map(checksums).collect_vec();
            let given = (outlines, about.record.main_chain_tip, KeyedCalls { table, calls, session });
            cache::memoised(store, &Fingerprint::of(&about.key).to_string(), &given, work)
        }
        None => work(),
    }
}

/// All that `src/context` reads of a session's calls. It has texts for symbols, which differ between runs.
struct KeyedCalls<'s, 'a> {
    table: &'s CallTable,
    calls: &'s [Call<'a>],
    session: u32,
}

impl Serialize for KeyedCalls<'_, '_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.calls.iter().map(|call| {
            let &CallRecord { source, message_id, time, tokens, tools, tool_call_ids, .. } = call.record;
            let names = (call.request_id(), call.model(), tools.map(|list| self.table.names().text(list)));
            (names, call.session_index == self.session, source, time, tokens, message_id, tool_call_ids)
        }))
    }
}
