//! Finds the copies that are the same call by their own evidence: an id, or a step's time and counts.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::{
    Ledger, UsageSource,
    calls::{Calls, Spot},
    merge,
    sessions::{SessionIndex, Sessions},
};
use crate::model::{Fingerprint, Names, Place, Sighting, Source, sort_by};

/// A position in [`Identified::calls`].
pub type CallIndex = u32;

/// Says that a call was seen in a session.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Presence {
    pub session: SessionIndex,
    pub call: CallIndex,
    pub in_store: bool,
}

pub struct Identified {
    pub calls: Calls,
    /// Sorted, with no repeats.
    pub presences: Vec<Presence>,
}

#[derive(Clone)]
pub struct Copy<'a> {
    pub call: CallIndex,
    pub session: SessionIndex,
    input: usize,
    spot: Spot,
    pub sighting: &'a Sighting,
}

/// Every copy with the number of its call, and how many calls there are.
pub fn numbered_copies<'a>(ledger: &'a Ledger, sessions: &Sessions, source: UsageSource) -> (Vec<Copy<'a>>, CallIndex) {
    let mut copies = Vec::with_capacity(ledger.parts.iter().map(|part| part.sightings.len()).sum());
    for part in &ledger.parts {
        let mut spots = (0..).map(|position| Spot { part: part.number, position });
        for run in part.sightings.chunk_by(|one, next| one.session == next.session) {
            let session = run.first().map_or(0, |first| sessions.find(part, first.session));
            let all = run.iter().zip(&mut spots);
            let wanted = all.filter(|(sighting, _)| source == UsageSource::All || !sighting.source.is_store());
            copies.extend(wanted.map(|(sighting, spot)| Copy { call: 0, session, input: part.input, spot, sighting }));
        }
    }
    let count = number_calls(&mut copies, &ledger.names);
    (copies, count)
}

pub fn identify(ledger: &Ledger, sessions: &Sessions, source: UsageSource) -> Identified {
    let (mut copies, count) = numbered_copies(ledger, sessions, source);
    sort_by_number(&mut copies, |copy| copy.call);

    let mut calls = Calls::with_capacity(ledger, count as usize);
    for same_call in copies.chunk_by_mut(|one, next| one.call == next.call) {
        if let [only] = same_call {
            calls.push_copy(only.sighting, only.spot);
            continue;
        }
        let duplicates = count_copies(same_call) - 1;
        let call = merge::merged(same_call.iter().map(|copy| copy.sighting), &ledger.names);
        if let Some((call, first)) = call.zip(same_call.first()) {
            calls.push(Sighting { duplicates, ..call }, first.spot);
        }
    }
    let presence =
        |copy: &Copy| Presence { session: copy.session, call: copy.call, in_store: copy.sighting.source.is_store() };
    let mut presences: Vec<_> = copies.iter().map(presence).collect();
    sort_by_number(&mut presences, |presence| presence.session);
    // They are in order already, but for `in_store` within a call.
    presences.chunk_by_mut(|one, next| one.session == next.session).for_each(<[_]>::sort_unstable);
    presences.dedup();
    Identified { calls, presences }
}

/// A counting sort, which keeps the order of equals. The numbers must be small, as indexes are.
pub fn sort_by_number<T: Clone>(items: &mut Vec<T>, number: impl Fn(&T) -> u32 + std::marker::Copy) {
    if items.is_sorted_by_key(number) {
        return;
    }
    let mut starts = vec![0_u32; items.iter().map(number).max().map_or(0, |highest| highest as usize + 1)];
    items.iter().for_each(|item| starts.get_mut(number(item) as usize).into_iter().for_each(|count| *count += 1));
    starts.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start));
    let mut sorted = items.clone();
    for item in items.iter() {
        if let Some(start) = starts.get_mut(number(item) as usize) {
            sorted.get_mut(*start as usize).into_iter().for_each(|slot| slot.clone_from(item));
            *start += 1;
        }
    }
    *items = sorted;
}

/// A row or step that was read twice is still one copy.
fn count_copies(copies: &mut [Copy]) -> u32 {
    let spot = |copy: &Copy| (copy.input, copy.session, copy.sighting.place);
    sort_by(copies, |one, other| spot(one).cmp(&spot(other)));
    let spots = copies.chunk_by(|one, next| spot(one) == spot(next));
    let folded = spots.filter_map(|reads| reads.iter().map(|copy| copy.sighting.duplicates).max());
    folded.fold(0, |count: u32, duplicates| count.saturating_add(duplicates).saturating_add(1))
}

/// Gives the same number, from 0 up, to copies of the same call, and returns how many calls there are.
fn number_calls(copies: &mut [Copy], names: &Names) -> CallIndex {
    let mut count = 0;
    let mut by_request = vec![None; names.count()];
    for copy in copies.iter_mut() {
        if let Some(known) = copy.sighting.request_id.and_then(|request| by_request.get_mut(request.index())) {
            copy.call = *known.get_or_insert(count);
            count = count.max(copy.call + 1);
        }
    }

    // A copy can lack the request id that another copy has, so those with one lend their other identities.
    let mut by_message = lent_identities(copies, names, message_identity);
    let mut by_signature = lent_identities(copies, names, step_identity);
    let mut by_place: FxHashMap<(SessionIndex, bool, Place), CallIndex> = FxHashMap::default();
    for copy in copies.iter_mut().filter(|copy| copy.sighting.request_id.is_none()) {
        let sighting = copy.sighting;
        copy.call = if let Some(message) = message_identity(sighting) {
            number_of(&mut by_message, message, &mut count)
        } else if let Some(signature) = step_identity(sighting) {
            number_of(&mut by_signature, signature, &mut count)
        } else {
            number_of(&mut by_place, (copy.session, sighting.source.is_store(), sighting.place), &mut count)
        };
    }
    count
}

fn message_identity(sighting: &Sighting) -> Option<Fingerprint> {
    sighting.message_id.filter(|_| sighting.source.is_store())
}

/// Compares steps by their signature, without taking the room to copy it.
#[derive(Clone, Copy)]
struct StepIdentity<'a>(&'a Sighting);

impl PartialEq for StepIdentity<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.0.signature() == other.0.signature() && self.0.lookalike == other.0.lookalike
    }
}

impl Eq for StepIdentity<'_> {}

impl Hash for StepIdentity<'_> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        (self.0.signature(), self.0.lookalike).hash(state);
    }
}

fn step_identity(sighting: &Sighting) -> Option<StepIdentity<'_>> {
    (sighting.source == Source::Transcript && sighting.time.is_some()).then_some(StepIdentity(sighting))
}

/// The calls that copies without a request id can join. Of several, that with the smallest request id lends.
fn lent_identities<'a, K: Hash + Eq>(
    copies: &[Copy<'a>],
    names: &Names,
    identity: fn(&'a Sighting) -> Option<K>,
) -> FxHashMap<K, CallIndex> {
    let mut lenders: FxHashMap<K, (&str, CallIndex)> = FxHashMap::default();
    if copies.iter().any(|copy| copy.sighting.request_id.is_none() && identity(copy.sighting).is_some()) {
        for copy in copies {
            if let (Some(request), Some(key)) = (copy.sighting.request_id, identity(copy.sighting)) {
                let lender = (names.text(request), copy.call);
                lenders.entry(key).and_modify(|known| *known = lender.min(*known)).or_insert(lender);
            }
        }
    }
    lenders.into_iter().map(|(key, (_, call))| (key, call)).collect()
}

fn number_of<K: Hash + Eq>(known: &mut FxHashMap<K, CallIndex>, key: K, count: &mut CallIndex) -> CallIndex {
    *known.entry(key).or_insert_with(|| {
        *count += 1;
        *count - 1
    })
}
