//! What is kept of a session, and which sessions a change reaches.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use crate::{
    ledger::{SessionSums, evidence::counterpart},
    model::packed,
};

const SIEVE_SIZE: usize = 1 << 16;

/// A digest of the pieces that mention a session. `None` is equal to no other.
pub type Version = Option<u64>;

#[derive(Serialize, Deserialize)]
pub struct Kept {
    pub version: Version,
    pub sums: SessionSums,
    #[serde(skip)]
    pub evidence: Evidence,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Evidence(#[serde(with = "packed::plain")] pub Vec<u64>);

/// Takes out the sessions that are tied to any of the keys, or to a session that is.
pub fn take_linked(kept: &mut Vec<Kept>, mut keys: Vec<u64>) -> Vec<Kept> {
    let mut linked = Vec::new();
    while !keys.is_empty() && !kept.is_empty() {
        let wanted: FxHashSet<u64> = keys.drain(..).map(counterpart).collect();
        let mut sieve = vec![false; SIEVE_SIZE];
        wanted.iter().for_each(|&key| sieve.get_mut(usize::from(key as u16)).into_iter().for_each(|it| *it = true));
        for session in kept.extract_if(.., |session| has_any(&session.evidence.0, &sieve, &wanted)) {
            keys.extend(&session.evidence.0);
            linked.push(session);
        }
    }
    linked
}

/// The sieve spares nearly every key the look-up.
#[inline(never)]
fn has_any(mut keys: &[u64], sieve: &[bool], wanted: &FxHashSet<u64>) -> bool {
    let Some(sieve) = sieve.first_chunk::<SIEVE_SIZE>() else { return true };
    while let [key, rest @ ..] = keys {
        if matches!(sieve.get(usize::from(*key as u16)), Some(true)) && wanted.contains(key) {
            return true;
        }
        keys = rest;
    }
    false
}
