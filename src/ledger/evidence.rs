//! All that could tie a session's calls to those of another. Sessions that have none of it in common come out the
//! same whether they are settled together or apart. A rule that looks across sessions must add its key here.

use super::{Ledger, settled::Settled};
use crate::model::{Fingerprint, Sighting};

/// The top bits of a key say what it is of. A step finds a stored call by its counts, and never another step.
const IDENTITY: u64 = 0;
const STORED_COUNTS: u64 = 2 << 62;
const STEP_COUNTS: u64 = 3 << 62;

/// The key in another session that this one is tied to.
pub fn counterpart(key: u64) -> u64 {
    if key < STORED_COUNTS { key } else { key ^ STORED_COUNTS ^ STEP_COUNTS }
}

/// For each session, digests of its keys. Those that are equal by chance only cost time.
pub(super) fn of_sessions(ledger: &Ledger, settled: &Settled) -> Vec<Vec<u64>> {
    let mut all = vec![Vec::new(); settled.sessions.list.len()];
    for part in &ledger.parts {
        for run in part.sightings.chunk_by(|one, next| one.session == next.session) {
            let session = run.first().map_or(0, |first| settled.sessions.find(part, first.session));
            let Some(keys) = all.get_mut(session as usize) else { continue };
            keys.reserve_exact(run.len() * if run.iter().any(|copy| copy.request_id.is_some()) { 3 } else { 1 });
            // What identity.rs goes by.
            for copy in run {
                if let Some(request) = copy.request_id {
                    keys.push(key(IDENTITY, Fingerprint::of(ledger.names.text(request)).0.get()));
                }
                match (copy.source.is_store(), copy.message_id, copy.time) {
                    (true, Some(message), _) => keys.push(key(IDENTITY, message.0.get())),
                    (false, _, Some(time)) => keys.push(key(IDENTITY, with_tokens(time.micros() as u64, copy))),
                    _ => {}
                }
            }
        }
    }
    // What matching.rs finds a fork's calls by, once their copies are merged.
    for seen in &settled.presences {
        if let (Some(keys), Some(call)) = (all.get_mut(seen.session as usize), settled.calls.get(seen.call as usize)) {
            let counts = with_tokens(call.tool_call_ids.map_or(0, |ids| ids.0.get()), call);
            keys.push(key(if seen.in_store { STORED_COUNTS } else { STEP_COUNTS }, counts));
        }
    }
    all
}

fn key(kind: u64, digest: u64) -> u64 {
    kind | digest >> 2
}

fn with_tokens(start: u64, Sighting { tokens, .. }: &Sighting) -> u64 {
    let mix = |digest: u64, count: u64| (digest.rotate_left(23) ^ count).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mix(mix(mix(mix(start, tokens.input), tokens.output), tokens.cache_read), tokens.cache_creation)
}
