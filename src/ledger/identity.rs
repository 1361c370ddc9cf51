//! Finds the copies of each call by their identity: an id, or a step's time and counts.

use std::hash::Hash;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{
    Inputs, UsageSource,
    inputs::Part,
    merge,
    merged_records::{MergedRecords, RecordIndex},
    sessions::{Run, SessionIndex, Sessions},
};
use crate::model::{CallRecord, Fingerprint, Place, Source, Symbol};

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
#[derive(Clone, Copy)]
pub struct NumberedCopy<'a> {
    pub call: CallIndex,
    pub session: SessionIndex,
    index: RecordIndex,
    pub record: &'a CallRecord,
}

/// Every copy, with the number that [`identify`] gives its call.
pub fn numbered_copies<'a>(inputs: &'a Inputs, sessions: &Sessions, source: UsageSource) -> Vec<NumberedCopy<'a>> {
    let (mut numbering, mut copies) = (Numbering::new(inputs, source), Vec::new());
    in_input_order(&sessions.runs, |run| run)
        .into_iter()
        .for_each(|run| numbering.each_copy(run, |copy| copies.push(copy)));
    copies
}

pub fn identify(inputs: &Inputs, sessions: &Sessions, source: UsageSource) -> MergedCalls {
    let mut numbering = Numbering::new(inputs, source);
    let counts: Vec<_> = sessions.runs.iter().map(|run| numbering.count_in(run)).collect();
    let mut memberships = vec![Membership::default(); counts.iter().sum()];
    let mut calls = MergedRecords::with_capacity(inputs, memberships.len());
    // Reserve a slice of `memberships` for each run, so that they end up in session order.
    let mut rest = memberships.as_mut_slice();
    let places = sessions.runs.iter().zip(counts).filter_map(|(run, count)| Some((run, rest.split_off_mut(..count)?)));

    // `starts` has, for each run, the number of calls found before it, and its session.
    let (mut starts, mut further_copies) = (Vec::new(), Vec::new());
    for (run, places) in in_input_order(places, |(run, _)| run) {
        starts.push((calls.len() as CallIndex, run.session));
        let mut places = places.iter_mut();
        numbering.each_copy(run, |copy @ NumberedCopy { call, session, index, record }| {
            if let Some(place) = places.next() {
                *place = Membership { session, call, in_store: record.source.is_store() };
            }
            if call as usize == calls.len() { calls.push(record, index) } else { further_copies.push(copy) }
        });
    }

    further_copies.sort_by_key(|copy| copy.call);
    let mut copies = Vec::new();
    for further in further_copies.chunk_by(|one, next| one.call == next.call) {
        copies.clear();
        copies.extend(further.first().and_then(|copy| first_copy(copy.call, &calls, &starts, inputs)));
        copies.extend(further);
        merge_copies(&mut copies, &mut calls, inputs);
    }
    if !further_copies.is_empty() {
        sort_within_sessions(&mut memberships);
        memberships.dedup();
    }
    MergedCalls { calls, memberships }
}

/// Sorts by where the records lie in memory. Numbering calls in that order makes reports faster.
fn in_input_order<T>(items: impl IntoIterator<Item = T>, run_of: impl Fn(&T) -> &Run) -> Vec<T> {
    items.into_iter().sorted_by_cached_key(|item| run_of(item).start()).collect()
}

/// Sorts memberships that are already sorted by session.
pub fn sort_within_sessions(memberships: &mut [Membership]) {
    memberships.chunk_by_mut(|one, next| one.session == next.session).for_each(<[_]>::sort);
}

/// The copy that a call was first found in. It is only valid before the call's copies are merged.
fn first_copy<'a>(
    call: CallIndex,
    calls: &MergedRecords,
    starts: &[(CallIndex, SessionIndex)],
    inputs: &'a Inputs,
) -> Option<NumberedCopy<'a>> {
    let &(_, session) = starts.get(starts.partition_point(|&(start, _)| start <= call).checked_sub(1)?)?;
    let index = calls.shared_copy(call as usize)?;
    let record = inputs.parts.get(index.part as usize)?.records.get(index.position as usize)?;
    Some(NumberedCopy { call, session, index, record })
}

fn merge_copies(copies: &mut [NumberedCopy], calls: &mut MergedRecords, inputs: &Inputs) -> Option<()> {
    let duplicates = count_copies(copies, inputs).saturating_sub(1);
    let (merged, first) = (merge::merged(copies.iter().map(|copy| copy.record), &inputs.names)?, copies.first()?);
    calls.set(first.call as usize, CallRecord { duplicates, ..merged }, Some(first.index))
}

/// Counts a call's copies. A row or step that was read twice counts once, and the archive's copy does not count.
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

/// Numbers the calls from 0 up, in the order in which their first copies come.
struct Numbering<'a> {
    inputs: &'a Inputs,
    source: UsageSource,
    count: CallIndex,
    /// For each symbol that is a request id, one more than the number of its call.
    by_request: Vec<CallIndex>,
    /// These two maps are built on first use.
    by_message: Option<FxHashMap<Fingerprint, KnownAs>>,
    by_signature: Option<FxHashMap<StepIdentity<'a>, KnownAs>>,
    by_place: FxHashMap<(SessionIndex, bool, Place), CallIndex>,
}

/// What a message id or a step's signature resolves to.
#[derive(Clone, Copy)]
enum KnownAs {
    Request(Symbol),
    Call(CallIndex),
}

impl<'a> Numbering<'a> {
    fn new(inputs: &'a Inputs, source: UsageSource) -> Self {
        let (count, by_message, by_signature, by_place) = Default::default();
        Self { inputs, source, count, by_request: vec![0; inputs.names.count()], by_message, by_signature, by_place }
    }

    /// How many copies [`Self::each_copy`] takes.
    fn count_in(&self, run: &Run) -> usize {
        let records = run.records(self.inputs);
        if self.source == UsageSource::All {
            records.len()
        } else {
            records.iter().filter(|record| self.source.includes(record.source)).count()
        }
    }

    /// V8 optimises a function only between its calls, so this loop must not be part of the one over all runs.
    #[inline(never)]
    fn each_copy(&mut self, run @ &Run { session, part, .. }: &Run, mut take: impl FnMut(NumberedCopy<'a>)) {
        for (record, position) in run.records(self.inputs).iter().zip(run.positions.start..) {
            if self.source.includes(record.source) {
                let known_as =
                    record.request_id.map_or_else(|| self.without_request(record, session), KnownAs::Request);
                let call = match known_as {
                    KnownAs::Request(request) => self.of_request(request),
                    KnownAs::Call(call) => call,
                };
                self.count += CallIndex::from(call == self.count);
                take(NumberedCopy { call, session, index: RecordIndex { part, position }, record });
            }
        }
    }

    #[inline(always)]
    fn of_request(&mut self, request: Symbol) -> CallIndex {
        let Some(known) = self.by_request.get_mut(request.index()) else { return self.count };
        if *known == 0 {
            *known = self.count + 1;
        }
        *known - 1
    }

    /// A copy can lack the request id that another copy has, so it joins that copy by message id or signature.
    fn without_request(&mut self, record: &'a CallRecord, session: SessionIndex) -> KnownAs {
        let (inputs, source, new) = (self.inputs, self.source, KnownAs::Call(self.count));
        if let Some(message) = message_identity(record) {
            let known = self.by_message.get_or_insert_with(|| requests_by(message_identity, inputs, source));
            *known.entry(message).or_insert(new)
        } else if let Some(signature) = step_identity(record) {
            let known = self.by_signature.get_or_insert_with(|| requests_by(step_identity, inputs, source));
            *known.entry(signature).or_insert(new)
        } else {
            KnownAs::Call(*self.by_place.entry((session, record.source.is_store(), record.place)).or_insert(self.count))
        }
    }
}

/// The request ids of the copies that have one, by another identity. Where several share one, the smallest id wins.
fn requests_by<'a, K: Hash + Eq>(
    identity: fn(&'a CallRecord) -> Option<K>,
    inputs: &'a Inputs,
    source: UsageSource,
) -> FxHashMap<K, KnownAs> {
    let mut requests = FxHashMap::default();
    for record in inputs.parts.iter().flat_map(|part| part.records.iter()).filter(|it| source.includes(it.source)) {
        if let Some((request, key)) = record.request_id.and_then(|request| Some((request, identity(record)?)))
            && let KnownAs::Request(known) = requests.entry(key).or_insert(KnownAs::Request(request))
            && *known != request
            && inputs.names.text(request) < inputs.names.text(*known)
        {
            *known = request;
        }
    }
    requests
}

fn message_identity(record: &CallRecord) -> Option<Fingerprint> {
    record.message_id.filter(|_| record.source.is_store())
}

/// Compares steps by their signature, without storing a copy of it.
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
