//! Finds the copies that are the same call by their own evidence: an id, or a step's time and counts.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::{
    Inputs, UsageSource,
    inputs::Part,
    merge,
    merged_records::{MergedRecords, RecordIndex},
    sessions::{SessionIndex, Sessions},
};
use crate::model::{CallRecord, Fingerprint, Interner, Place, Source};

/// A position in [`MergedCalls::calls`].
pub type CallIndex = u32;

/// Says that a call was seen in a session.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Membership {
    pub session: SessionIndex,
    pub call: CallIndex,
    pub in_store: bool,
}

/// The calls once their copies are merged, before steps are matched to stored calls.
pub struct MergedCalls {
    pub calls: MergedRecords,
    /// Sorted, with no repeats.
    pub memberships: Vec<Membership>,
}

/// One copy of a call, with the numbers of its call and its session.
#[derive(Clone)]
pub struct NumberedCopy<'a> {
    pub call: CallIndex,
    pub session: SessionIndex,
    index: RecordIndex,
    pub record: &'a CallRecord,
}

/// Every copy with the number of its call, from 0 up, and how many calls there are.
pub fn numbered_copies<'a>(
    inputs: &'a Inputs,
    sessions: &Sessions,
    source: UsageSource,
) -> (Vec<NumberedCopy<'a>>, CallIndex) {
    let mut copies = Vec::with_capacity(inputs.parts.iter().map(|part| part.records.len()).sum());
    // For each request id, one more than the number of its call.
    let (mut by_request, mut count, mut all_have_requests) = (vec![0; inputs.names.count()], 0, true);
    for (part, number) in inputs.parts.iter().zip(0..) {
        let mut session = None;
        for (record, position) in part.records.iter().zip(0..) {
            if source != UsageSource::All && record.source.is_store() {
                continue;
            }
            let known = session.filter(|&(name, _)| name == record.session);
            let (_, session) =
                *session.insert(known.unwrap_or_else(|| (record.session, sessions.find(number, record.session))));
            let call = match record.request_id.and_then(|request| by_request.get_mut(request.index())) {
                Some(known) => {
                    if *known == 0 {
                        count += 1;
                        *known = count;
                    }
                    *known - 1
                }
                None => {
                    all_have_requests = false;
                    0
                }
            };
            copies.push(NumberedCopy { call, session, index: RecordIndex { part: number, position }, record });
        }
    }
    if !all_have_requests {
        number_the_rest(&mut copies, &inputs.names, &mut count);
    }
    (copies, count)
}

pub fn identify(inputs: &Inputs, sessions: &Sessions, source: UsageSource) -> MergedCalls {
    let (mut copies, count) = numbered_copies(inputs, sessions, source);
    copies.sort_by_key(|copy| copy.call);

    let mut calls = MergedRecords::with_capacity(inputs, count as usize);
    let mut memberships = BySession::for_copies(&copies, sessions);
    for same_call in copies.chunk_by_mut(|one, next| one.call == next.call) {
        same_call.iter().for_each(|copy| memberships.add(copy));
        if let [only] = same_call {
            calls.push_copy(only.record, only.index);
            continue;
        }
        let duplicates = count_copies(same_call, inputs).saturating_sub(1);
        let call = merge::merged(same_call.iter().map(|copy| copy.record), &inputs.names);
        if let Some((call, first)) = call.zip(same_call.first()) {
            calls.push(CallRecord { duplicates, ..call }, first.index);
        }
    }
    MergedCalls { calls, memberships: memberships.finish() }
}

/// Sorts memberships by counting: each session's go straight to the room that was left for them.
struct BySession {
    memberships: Vec<Membership>,
    /// For each session, where its next one goes.
    next: Vec<usize>,
}

impl BySession {
    fn for_copies(copies: &[NumberedCopy], sessions: &Sessions) -> Self {
        let mut next = vec![0; sessions.list.len()];
        for copy in copies {
            next.get_mut(copy.session as usize).into_iter().for_each(|count| *count += 1);
        }
        next.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start));
        Self { memberships: vec![Membership::default(); copies.len()], next }
    }

    fn add(&mut self, &NumberedCopy { call, session, record, .. }: &NumberedCopy) {
        if let Some(next) = self.next.get_mut(session as usize)
            && let Some(place) = self.memberships.get_mut(*next)
        {
            *place = Membership { session, call, in_store: record.source.is_store() };
            *next += 1;
        }
    }

    fn finish(mut self) -> Vec<Membership> {
        sort_within_sessions(&mut self.memberships);
        self.memberships.dedup();
        self.memberships
    }
}

/// Sorts memberships that are in the order of their sessions already.
pub fn sort_within_sessions(memberships: &mut [Membership]) {
    memberships.chunk_by_mut(|one, next| one.session == next.session).for_each(<[_]>::sort);
}

/// A row or step that was read twice is still one copy, and the archive's is none of Devin's.
fn count_copies(copies: &mut [NumberedCopy], inputs: &Inputs) -> u32 {
    let part_of = |copy: &NumberedCopy| inputs.parts.get(copy.index.part as usize);
    let location = |copy: &NumberedCopy| (part_of(copy).map(|part| part.input), copy.session, copy.record.place);
    copies.sort_unstable_by_key(location);
    let by_location = copies.chunk_by(|one, next| location(one) == location(next));
    let is_archived = |copy: &NumberedCopy| part_of(copy).is_some_and(Part::is_archive);
    let by_location = by_location.filter(|reads| !reads.iter().any(is_archived));
    let folded = by_location.filter_map(|reads| reads.iter().map(|copy| copy.record.duplicates).max());
    folded.fold(0, |count: u32, duplicates| count.saturating_add(duplicates).saturating_add(1))
}

/// A copy can lack the request id that another copy has, so it joins that copy by message id or signature.
fn number_the_rest(copies: &mut [NumberedCopy], names: &Interner, count: &mut CallIndex) {
    let mut by_message = calls_by_identity(copies, names, message_identity);
    let mut by_signature = calls_by_identity(copies, names, step_identity);
    let mut by_place: FxHashMap<(SessionIndex, bool, Place), CallIndex> = FxHashMap::default();
    for copy in copies.iter_mut().filter(|copy| copy.record.request_id.is_none()) {
        let record = copy.record;
        copy.call = if let Some(message) = message_identity(record) {
            number_of(&mut by_message, message, count)
        } else if let Some(signature) = step_identity(record) {
            number_of(&mut by_signature, signature, count)
        } else {
            number_of(&mut by_place, (copy.session, record.source.is_store(), record.place), count)
        };
    }
}

fn message_identity(record: &CallRecord) -> Option<Fingerprint> {
    record.message_id.filter(|_| record.source.is_store())
}

/// Compares steps by their signature, without taking the room to copy it.
#[derive(Clone, Copy)]
struct StepIdentity<'a>(&'a CallRecord);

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

fn step_identity(record: &CallRecord) -> Option<StepIdentity<'_>> {
    (record.source == Source::Transcript && record.time.is_some()).then_some(StepIdentity(record))
}

/// The calls that have a request id, by another identity. Where several share one, the smallest request id wins.
fn calls_by_identity<'a, K: Hash + Eq>(
    copies: &[NumberedCopy<'a>],
    names: &Interner,
    identity: fn(&'a CallRecord) -> Option<K>,
) -> FxHashMap<K, CallIndex> {
    let mut calls: FxHashMap<K, (&str, CallIndex)> = FxHashMap::default();
    if copies.iter().any(|copy| copy.record.request_id.is_none() && identity(copy.record).is_some()) {
        for copy in copies {
            if let (Some(request), Some(key)) = (copy.record.request_id, identity(copy.record)) {
                let candidate = (names.text(request), copy.call);
                calls.entry(key).and_modify(|known| *known = candidate.min(*known)).or_insert(candidate);
            }
        }
    }
    calls.into_iter().map(|(key, (_, call))| (key, call)).collect()
}

fn number_of<K: Hash + Eq>(known: &mut FxHashMap<K, CallIndex>, key: K, count: &mut CallIndex) -> CallIndex {
    *known.entry(key).or_insert_with(|| {
        *count += 1;
        *count - 1
    })
}
