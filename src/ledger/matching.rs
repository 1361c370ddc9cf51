//! Matches transcript steps to the stored calls that they describe. Since v1.7 a step has no request id,
//! so this goes by token counts. Where a store has calls for a session, the store is the authority.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    identity::{CallIndex, Membership, MergedCalls, sort_within_sessions},
    merge::{self, FORK_WINDOW_SECONDS},
    merged_records::MergedRecords,
};
use crate::model::{CallRecord, Fingerprint, Interner, Symbol, Time, Tokens};

/// The result of matching, for a stored call or a step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MatchResult {
    Counted,
    /// It is a step that describes this stored call.
    Matched(CallIndex),
    /// It is a step that the store should have, and does not.
    Unmatched,
}

/// Returns each call's result, or an empty list if there are no steps. A matched step fills in its stored call's
/// missing fields, and that call replaces it in `memberships`.
pub fn match_steps(merged: &mut MergedCalls, names: &Interner) -> Vec<MatchResult> {
    let MergedCalls { calls, memberships } = merged;
    if memberships.iter().all(|seen| seen.in_store) {
        return Vec::new();
    }
    let result = |call: &CallRecord| if call.source.is_store() { MatchResult::Counted } else { MatchResult::Unmatched };
    let mut matcher = Matcher { results: calls.iter().map(result).collect(), calls, names };
    let sessions = || memberships.chunk_by(|one, next| one.session == next.session);

    if matcher.results.contains(&MatchResult::Unmatched) {
        sessions().for_each(|session| matcher.match_within(session));
    }
    let all = 0..matcher.calls.len() as CallIndex;
    let open: Vec<_> = all.clone().filter(|&call| matcher.is_open(call)).collect();
    if !open.is_empty() {
        let stored = matcher.candidates(MatchKey::Fork, &open, all);
        sessions().for_each(|session| matcher.pair(session, &matcher.open_steps(session), &stored));
        sessions().for_each(|session| matcher.admit_later_steps(session));
    }

    let results = matcher.results;
    for membership in memberships.iter_mut() {
        if let Some(&MatchResult::Matched(stored)) = results.get(membership.call as usize) {
            membership.call = stored;
        }
    }
    sort_within_sessions(memberships);
    memberships.dedup_by_key(|seen| (seen.session, seen.call));
    results
}

/// What a step and a stored call must have in common.
#[derive(Clone, Copy, PartialEq, Eq)]
enum MatchKey {
    Counts,
    CountsAndToolCalls,
    /// Counts, tool calls, model, and a time within the window.
    Fork,
}

type Key = (Tokens, Option<Fingerprint>, Option<Symbol>);

impl MatchKey {
    fn key(self, call: &CallRecord) -> Key {
        (call.tokens, call.tool_call_ids.filter(|_| self != Self::Counts), call.model.filter(|_| self == Self::Fork))
    }

    fn is_near(self, step: Option<Time>, stored: Option<Time>) -> bool {
        let gap = step.zip(stored).map(|(one, other)| one.seconds_from(other).abs());
        self != Self::Fork || gap.is_some_and(|gap| gap <= FORK_WINDOW_SECONDS)
    }
}

/// Stored calls that steps may describe.
struct Candidates {
    match_key: MatchKey,
    /// By their key, and whether they have a request id. Each list is in time order.
    lists: FxHashMap<(Key, bool), Vec<Candidate>>,
}

#[derive(Clone, Copy)]
struct Candidate {
    /// Its position in time order, among all lists.
    rank: u32,
    call: CallIndex,
    time: Option<Time>,
}

struct Matcher<'a> {
    calls: &'a mut MergedRecords,
    names: &'a Interner,
    /// Steps stay `Unmatched` until something better is known.
    results: Vec<MatchResult>,
}

impl Matcher<'_> {
    fn match_within(&mut self, session: &[Membership]) {
        // Equal tool call ids settle which of several calls with equal counts is meant.
        for match_key in [MatchKey::CountsAndToolCalls, MatchKey::Counts] {
            let steps = self.open_steps(session);
            let stored = session.iter().filter(|seen| seen.in_store).map(|seen| seen.call);
            self.pair(session, &steps, &self.candidates(match_key, &steps, stored));
        }
    }

    /// A step that matches nothing counts if its session has no stored call, or only earlier ones.
    fn admit_later_steps(&mut self, session: &[Membership]) {
        let stored = session.iter().filter(|seen| seen.in_store).filter_map(|seen| self.call(seen.call));
        let last_stored: Option<Option<Time>> = stored.map(CallRecord::known_time).max();
        for step in self.open_steps(session) {
            let time = self.call(step).and_then(|step| step.time);
            if last_stored.is_none_or(|last| last.is_some() && time > last) {
                self.decide(step, MatchResult::Counted);
            }
        }
    }

    /// Gives each step the first candidate that no step of its session describes yet. Steps and candidates are
    /// both in time order, so a candidate that is passed once is never looked at again.
    fn pair(&mut self, session: &[Membership], steps: &[CallIndex], candidates: &Candidates) {
        let Candidates { match_key, lists } = candidates;
        if steps.is_empty() || lists.is_empty() {
            return;
        }
        let mut taken = self.already_described(session);
        let mut remaining = FxHashMap::default();
        for &index in steps {
            let Some(step) = self.calls.whole(index as usize) else { continue };
            let is_near = |stored: &Candidate| match_key.is_near(step.time, stored.time);
            let mut first_free = |has_request_id| {
                let (key, list) = lists.get_key_value(&(match_key.key(&step), has_request_id))?;
                let rest: &mut &[Candidate] = remaining.entry(key).or_insert(list);
                let too_early = rest.partition_point(|stored| stored.time < step.time && !is_near(stored));
                let used = rest.iter().skip(too_early).take_while(|stored| taken.contains(&stored.call)).count();
                *rest = rest.get(too_early + used..)?;
                rest.first().copied().filter(is_near)
            };
            // Two different request ids are two calls, whatever their counts.
            let free = [first_free(false), step.request_id.is_none().then(|| first_free(true)).flatten()];
            if let Some(Candidate { call, .. }) = free.into_iter().flatten().min_by_key(|stored| stored.rank) {
                taken.insert(call);
                self.decide(index, MatchResult::Matched(call));
                self.calls.change(call as usize, |stored| merge::fill_in(stored, &step));
            }
        }
    }

    /// The stored calls that a step of this session describes already.
    fn already_described(&self, session: &[Membership]) -> FxHashSet<CallIndex> {
        let described = |step: &Membership| match self.results.get(step.call as usize)? {
            MatchResult::Counted => Some(step.call),
            MatchResult::Matched(stored) => Some(*stored),
            MatchResult::Unmatched => None,
        };
        session.iter().filter(|seen| !seen.in_store).filter_map(described).collect()
    }

    fn open_steps(&self, session: &[Membership]) -> Vec<CallIndex> {
        let mut steps: Vec<_> = session.iter().map(|seen| seen.call).filter(|&call| self.is_open(call)).collect();
        self.sort_by_time(&mut steps);
        steps
    }

    /// The stored calls among `calls` that have the key of one of the steps.
    fn candidates(
        &self,
        match_key: MatchKey,
        steps: &[CallIndex],
        calls: impl Iterator<Item = CallIndex>,
    ) -> Candidates {
        let wanted: FxHashSet<_> = steps.iter().filter_map(|&step| Some(match_key.key(self.call(step)?))).collect();
        let is_wanted = |call: &CallRecord| call.source.is_store() && wanted.contains(&match_key.key(call));
        let mut stored: Vec<_> = calls.filter(|&call| self.call(call).is_some_and(is_wanted)).collect();
        self.sort_by_time(&mut stored);
        let mut lists: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for ((call, record), rank) in stored.into_iter().filter_map(|call| Some((call, self.call(call)?))).zip(0..) {
            let list = lists.entry((match_key.key(record), record.request_id.is_some())).or_default();
            list.push(Candidate { rank, call, time: record.known_time() });
        }
        Candidates { match_key, lists }
    }

    /// Ties are broken by content, because a call's index depends on the order of inputs.
    fn sort_by_time(&self, calls: &mut [CallIndex]) {
        let order = |call: &CallRecord| (call.known_time(), call.place);
        let content = |call: &CallRecord| {
            let names = [call.request_id, call.model].map(|name| name.map(|name| self.names.text(name)));
            let identity = (call.message_id, call.model_field, call.lookalike, self.names.text(call.session));
            (call.tokens, call.acu, call.tool_call_ids, names, identity)
        };
        calls.sort_by(|&one, &other| {
            let (one, other) = (self.call(one), self.call(other));
            one.map(order).cmp(&other.map(order)).then_with(|| one.map(content).cmp(&other.map(content)))
        });
    }

    fn call(&self, index: CallIndex) -> Option<&CallRecord> {
        self.calls.get(index as usize)
    }

    fn is_open(&self, index: CallIndex) -> bool {
        self.results.get(index as usize) == Some(&MatchResult::Unmatched)
    }

    fn decide(&mut self, index: CallIndex, result: MatchResult) {
        self.results.get_mut(index as usize).into_iter().for_each(|slot| *slot = result);
    }
}
