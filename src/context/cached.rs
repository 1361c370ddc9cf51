//! Caches each session's contexts between runs. Computing them takes longer than all the rest of a warm report.

use itertools::Itertools;
use xxhash_rust::xxh3::xxh3_128;

use crate::{
    cache,
    ledger::{Call, CallTable, Session},
    model::{CallRecord, Fingerprint, Outline, SessionContexts, Symbol, Time, Tokens, hash_of},
};

/// With fewer calls than this, computing the contexts is faster than reading them from the cache.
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
            let checksums = |outlines: &Vec<&Outline>| outlines.iter().map(|outline| outline.checksum).collect_vec();
            let outlines = inputs.iter().map(checksums).collect_vec();
            let calls = calls.iter().map(|call| call_key(table, call, session)).collect_vec();
            let given = (outlines, about.record.main_chain_tip, xxh3_128(bytemuck::cast_slice(&calls)));
            cache::memoised(store, &Fingerprint::of(&about.key).to_string(), &given, work)
        }
        None => work(),
    }
}

/// Every field of a call that `src/context` reads. Texts are hashed, since their symbols differ between runs.
fn call_key(table: &CallTable, call: &Call, session: u32) -> [u64; 10] {
    let &CallRecord { source, request_id, message_id, time, tokens, tools, tool_call_ids, .. } = call.record;
    let Tokens { input, output, cache_read, cache_creation } = tokens;
    let text = |name: Option<Symbol>| name.map_or(u64::MAX, |name| table.names().hash(name).into());
    let id = |id: Option<Fingerprint>| id.map_or(0, |id| id.0.get());
    [
        u64::from(hash_of(call.model())) << 32 | (source as u64) << 1 | u64::from(call.session_index == session),
        text(request_id),
        text(tools),
        id(message_id),
        id(tool_call_ids),
        time.map_or(0, Time::micros).cast_unsigned(),
        input,
        output,
        cache_read,
        cache_creation,
    ]
}
