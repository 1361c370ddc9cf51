//! Keeps the [sums](crate::ledger::SessionSums) of each session, so that a report settles only those that changed.
//!
//! A session's sums hold while every piece that mentions it has the same version, and no session that it shares
//! evidence with has changed.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::{
    entry::{Entry, Memory, Parts, load, store},
    may_keep,
    piece::{Loader, Piece},
};
use crate::{
    ledger::{Ledger, SessionSums},
    model::{Facts, packed},
};

/// The entry is written anew once one session in this many has changed.
const STALE_PART: usize = 32;
const SESSIONS_PER_FRAME: usize = 128;
const SIEVE_SIZE: usize = 1 << 16;

type Version = Option<u64>;

#[derive(Default, Deserialize)]
struct Header {
    /// The outline of each file, by its version.
    files: Vec<(u64, Facts)>,
    sessions: Vec<(Version, SessionSums)>,
}

#[derive(Default, Serialize, Deserialize)]
struct Evidence(#[serde(with = "packed::plain")] Vec<u64>);

struct Input {
    piece: Piece,
    origin: Option<String>,
    /// The version that its file is recalled by.
    file: Option<u64>,
}

/// Takes the inputs of one run, and gives a ledger of their sums.
#[derive(Default)]
pub struct Summing {
    inputs: Vec<Input>,
    files: FxHashMap<u64, Facts>,
    kept: Vec<(Version, SessionSums)>,
    /// That of `kept`. It is read only if something changed.
    evidence: Option<Parts>,
}

impl Summing {
    pub fn new(memory: &dyn Memory) -> Self {
        let Some((Header { files, sessions }, parts)) = load(memory, Entry::Sums) else { return Self::default() };
        Self { inputs: Vec::new(), files: files.into_iter().collect(), kept: sessions, evidence: Some(parts) }
    }

    /// Adds a file without reading it, if it had the same key in an earlier run.
    pub fn recall_file(&mut self, key: &str, origin: Option<&str>, loader: Loader) -> bool {
        let version = xxh3_64(key.as_bytes());
        let known = self.files.remove(&version);
        let loader = Box::new(|| loader().filter(|facts| may_keep(std::slice::from_ref(facts))));
        known.map(|outline| self.add(Piece::kept(outline, version, loader), origin, Some(version))).is_some()
    }

    /// `key` must change whenever the file does.
    pub fn add_file(&mut self, key: Option<&str>, origin: Option<&str>, parts: Vec<Facts>) {
        let version = key.filter(|_| parts.len() == 1 && may_keep(&parts)).map(|key| xxh3_64(key.as_bytes()));
        parts.into_iter().for_each(|facts| self.add(Piece::read(facts, version), origin, version));
    }

    pub fn add_pieces(&mut self, origin: Option<&str>, pieces: Vec<Piece>) {
        pieces.into_iter().for_each(|piece| self.add(piece, origin, None));
    }

    fn add(&mut self, piece: Piece, origin: Option<&str>, file: Option<u64>) {
        self.inputs.push(Input { piece, origin: origin.map(Into::into), file });
    }

    /// `None` if something that was to come from the cache did not. The inputs must then be read in the usual way.
    pub fn finish(mut self, memory: &dyn Memory) -> Option<Ledger> {
        let mut ledger = Ledger::default();
        // Which sessions of an export are the same depends on their rows.
        if self.inputs.iter().any(|input| input.piece.outline.exported_by.is_some()) {
            for Input { piece, origin, .. } in self.inputs {
                ledger.add(piece.into_facts()?, origin.as_deref());
            }
            return Some(ledger);
        }
        let sessions = self.catch_up(memory)?;
        self.inputs.into_iter().for_each(|input| ledger.add(input.piece.outline, input.origin.as_deref()));
        sessions.into_iter().for_each(|(_, sums)| ledger.add_sums(sums));
        Some(ledger)
    }

    fn catch_up(&mut self, memory: &dyn Memory) -> Option<Vec<(Version, SessionSums)>> {
        let kept = std::mem::take(&mut self.kept);
        let mut versions = versions_of(&self.inputs);
        let count = versions.len();
        let mut holds: Vec<bool> = Vec::with_capacity(kept.len());
        for (version, sums) in &kept {
            let is_same = version.is_some() && versions.get(sums.id.as_str()) == Some(version);
            holds.push(is_same && versions.remove(sums.id.as_str()).is_some());
        }
        if versions.is_empty() && !holds.contains(&false) {
            return Some(kept);
        }
        let is_stale = versions.values().flatten().count() * STALE_PART > count;
        let mut changed: FxHashMap<String, Version> = versions.into_iter().map(|(id, it)| (id.into(), it)).collect();
        let evidence = if holds.contains(&true) { self.read_evidence(kept.len()) } else { None };
        let mut suspect: Vec<u64> = Vec::new();
        for (index, (holds, (version, sums))) in holds.iter_mut().zip(&kept).enumerate() {
            match evidence.as_ref().and_then(|all| all.get(index)) {
                Some(keys) if !*holds => suspect.extend(&keys.0),
                None if std::mem::take(holds) => drop(changed.insert(sums.id.clone(), *version)),
                _ => {}
            }
        }
        let evidence = evidence.unwrap_or_default();

        let (mut detailed, mut taken) = (Ledger::default(), FxHashMap::default());
        let fresh = loop {
            for Input { piece, origin, .. } in &mut self.inputs {
                let calls = piece.take_calls(&|id| changed.contains_key(id))?;
                if !calls.sessions.is_empty() {
                    detailed.add(calls, origin.as_deref());
                }
            }
            taken.extend(changed.drain());
            let fresh = detailed.sums();
            if holds.contains(&true) {
                fresh.iter().for_each(|(_, keys)| suspect.extend(keys));
            }
            let linked = linked_to(std::mem::take(&mut suspect), &evidence, &mut holds);
            changed.extend(
                linked.into_iter().filter_map(|index| kept.get(index)).map(|(it, sums)| (sums.id.clone(), *it)),
            );
            if changed.is_empty() {
                break fresh;
            }
        };
        drop(detailed);

        let (mut sessions, mut all_evidence) = (Vec::new(), Vec::new());
        for ((session, keys), _) in kept.into_iter().zip(evidence).zip(holds).filter(|(_, holds)| *holds) {
            sessions.push(session);
            all_evidence.push(keys);
        }
        for (sums, keys) in fresh {
            sessions.push((taken.get(&sums.id).copied().flatten(), sums));
            all_evidence.push(Evidence(keys));
        }
        if is_stale {
            let files: Vec<_> = self.inputs.iter().filter_map(|it| Some((it.file?, &it.piece.outline))).collect();
            let frames: Vec<_> = all_evidence.chunks(SESSIONS_PER_FRAME).collect();
            store(memory, Entry::Sums, &(files, &sessions), &frames);
        }
        Some(sessions)
    }

    fn read_evidence(&mut self, count: usize) -> Option<Vec<Evidence>> {
        let (parts, mut all) = (self.evidence.as_mut()?, Vec::with_capacity(count));
        for number in 0..count.div_ceil(SESSIONS_PER_FRAME) {
            all.extend(parts.read::<Vec<Evidence>>(number)?);
        }
        Some(all)
    }
}

/// For each session id, a digest of the pieces that mention it, in any order.
fn versions_of(inputs: &[Input]) -> FxHashMap<&str, Version> {
    let mut versions = FxHashMap::default();
    for Input { piece, origin, .. } in inputs {
        let place = format!("{:?} {origin:?} {}", piece.outline.about.kind.map(|kind| kind as u8), piece.outline.path);
        let digest = piece.version.map(|version| xxh3_64_with_seed(place.as_bytes(), version));
        for id in piece.outline.session_ids() {
            let sum: &mut Version = versions.entry(id).or_insert(Some(0));
            *sum = sum.zip(digest).map(|(sum, digest)| sum.wrapping_add(digest));
        }
    }
    versions
}

/// The sessions that have any of the keys, or share some with one that does. Their sums no longer hold.
fn linked_to(mut keys: Vec<u64>, evidence: &[Evidence], holds: &mut [bool]) -> Vec<usize> {
    let mut linked = Vec::new();
    while !keys.is_empty() {
        let mut sieve = vec![false; SIEVE_SIZE];
        keys.iter().for_each(|&key| sieve.get_mut(usize::from(key as u16)).into_iter().for_each(|it| *it = true));
        let wanted: FxHashSet<u64> = keys.drain(..).collect();
        for (index, (Evidence(its), holds)) in evidence.iter().zip(&mut *holds).enumerate() {
            if *holds && has_any(its, &sieve, &wanted) {
                *holds = false;
                linked.push(index);
                keys.extend(its);
            }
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
