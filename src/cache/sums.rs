//! Keeps the [sums](crate::ledger::SessionSums) of each session, so that a report settles only those that changed.
//!
//! A session's sums hold while every piece that mentions it has the same version, and no session that it shares
//! evidence with has changed.

use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::{
    entry::{Entry, Memory, Parts, load, store},
    kept::{Evidence, Kept, Version, take_linked},
    may_keep,
    piece::{Loader, Piece},
};
use crate::{ledger::Ledger, model::Facts};

/// The entry is written anew once one session in this many must be settled again.
const STALE_PART: usize = 32;
const SESSIONS_PER_FRAME: usize = 128;

/// The outline of each file by its version, and the sessions. Their evidence is in the entry's parts.
type Header = (Vec<(u64, Facts)>, Vec<Kept>);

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
    kept: Vec<Kept>,
    /// That of `kept`. It is read only if something changed.
    evidence: Option<Parts>,
    /// Then there can be no sums, since which of its sessions are ours depends on their rows.
    pub has_export: bool,
}

impl Summing {
    pub fn new(memory: &dyn Memory) -> Self {
        let Some(((files, kept), parts)) = load::<Header>(memory, Entry::Sums) else { return Self::default() };
        Self { files: files.into_iter().collect(), kept, evidence: Some(parts), ..Self::default() }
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
        self.has_export |= piece.outline.exported_by.is_some();
        self.inputs.push(Input { piece, origin: origin.map(Into::into), file });
    }

    /// `None` for exports, or if what was to come from the cache did not. The inputs must then be read in the usual way.
    pub fn finish(mut self, memory: &dyn Memory) -> Option<Ledger> {
        (!self.has_export).then_some(())?;
        let (sessions, mut ledger) = (self.catch_up(memory)?, Ledger::default());
        self.inputs.into_iter().for_each(|input| ledger.add(input.piece.outline, input.origin.as_deref()));
        sessions.into_iter().for_each(|session| ledger.add_sums(session.sums));
        Some(ledger)
    }

    fn catch_up(&mut self, memory: &dyn Memory) -> Option<Vec<Kept>> {
        let mut versions = versions_of(&self.inputs);
        let holds = |it: &Kept| it.version.is_some() && versions.get(it.sums.id.as_str()) == Some(&it.version);
        let mut kept = std::mem::take(&mut self.kept);
        if kept.len() == versions.len() && kept.iter().all(holds) {
            return Some(kept);
        }
        if !kept.iter().any(holds) || self.evidence.take().and_then(|parts| read_evidence(parts, &mut kept)).is_none() {
            kept.clear();
        }
        let outdated: Vec<_> = kept.extract_if(.., |it| !holds(it)).flat_map(|it| it.evidence.0).collect();
        kept.iter().for_each(|it| _ = versions.remove(it.sums.id.as_str()));
        let changed = versions.into_iter().map(|(id, version)| (id.into(), version)).collect();

        let fresh = self.settle(changed, outdated, &mut kept)?;
        let worth_keeping = fresh.iter().filter(|it| it.version.is_some()).count();
        kept.extend(fresh);
        if worth_keeping * STALE_PART > kept.len() {
            let files: Vec<_> = self.inputs.iter().filter_map(|it| Some((it.file?, &it.piece.outline))).collect();
            let frames = kept.chunks(SESSIONS_PER_FRAME).map(|frame| frame.iter().map(|it| &it.evidence).collect());
            store(memory, Entry::Sums, &(files, &kept), &frames.collect::<Vec<Vec<_>>>());
        }
        Some(kept)
    }

    /// Settles the changed sessions, with those of `kept` that are tied to them now, or were by the `outdated` keys.
    fn settle(
        &mut self,
        mut changed: FxHashMap<String, Version>,
        mut outdated: Vec<u64>,
        kept: &mut Vec<Kept>,
    ) -> Option<Vec<Kept>> {
        let (mut ledger, mut versions) = (Ledger::default(), FxHashMap::default());
        loop {
            for Input { piece, origin, .. } in &mut self.inputs {
                if piece.outline.session_ids().any(|id| changed.contains_key(id)) {
                    ledger.add(piece.take_calls(&|id| changed.contains_key(id))?, origin.as_deref());
                }
            }
            versions.extend(changed);
            let fresh = ledger.sums();
            let mut keys = std::mem::take(&mut outdated);
            if !kept.is_empty() {
                fresh.iter().for_each(|(_, evidence)| keys.extend(evidence));
            }
            changed = take_linked(kept, keys).into_iter().map(|it| (it.sums.id, it.version)).collect();
            if changed.is_empty() {
                let version_of = |id: &str| versions.get(id).copied().flatten();
                let fresh = fresh.into_iter();
                return Some(
                    fresh
                        .map(|(sums, keys)| Kept { version: version_of(&sums.id), sums, evidence: Evidence(keys) })
                        .collect(),
                );
            }
        }
    }
}

fn read_evidence(mut parts: Parts, kept: &mut [Kept]) -> Option<()> {
    for (number, frame) in kept.chunks_mut(SESSIONS_PER_FRAME).enumerate() {
        frame.iter_mut().zip(parts.read::<Vec<Evidence>>(number)?).for_each(|(it, evidence)| it.evidence = evidence);
    }
    Some(())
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
