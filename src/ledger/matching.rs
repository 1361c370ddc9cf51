//! Matches transcript steps to the stored calls that they describe. Since v1.7 a step has no request id,
//! so this goes by token counts. Where a store has calls for a session, the store is the authority.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    identity::{CallIndex, Identified, Presence},
    merge,
};
use crate::model::{Names, Sighting, Time, Tokens};

/// How far a fork's step may be from the stored call of another session that it copies.
const FORK_WINDOW_SECONDS: f64 = 15.0 * 60.0;

/// What became of a call.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Counts,
    /// It is a step that describes this stored call.
    Describes(CallIndex),
    /// It is a step that the store should have, and does not.
    Unmatched,
}

/// Returns each call's fate. Matched steps fill in their stored calls, which take their place in `presences`.
pub fn match_steps(identified: &mut Identified, names: &Names) -> Vec<Fate> {
    let Identified { calls, presences } = identified;
    let fate = |call: &Sighting| if call.source.is_store() { Fate::Counts } else { Fate::Unmatched };
    let mut matcher = Matcher { fates: calls.iter().map(fate).collect(), calls, names };
    let sessions = || presences.chunk_by(|one, next| one.session == next.session);

    sessions().for_each(|session| matcher.match_within(session));
    if matcher.fates.contains(&Fate::Unmatched) {
        let stored = matcher.stored_by_tokens();
        sessions().for_each(|session| matcher.match_forks(session, &stored));
        sessions().for_each(|session| matcher.admit_later_steps(session));
    }

    let fates = matcher.fates;
    for presence in presences.iter_mut() {
        if let Some(&Fate::Describes(stored)) = fates.get(presence.call as usize) {
            presence.call = stored;
        }
    }
    fates
}

struct Matcher<'a> {
    calls: &'a mut [Sighting],
    names: &'a Names,
    /// Steps stay `Unmatched` until something better is known.
    fates: Vec<Fate>,
}

/// Stored calls by their token counts, each list in time order.
type Candidates = FxHashMap<Tokens, Vec<CallIndex>>;

impl Matcher<'_> {
    fn match_within(&mut self, session: &[Presence]) {
        let steps = self.open_steps(session);
        if steps.is_empty() {
            return;
        }
        let mut taken = self.already_described(session);
        let stored = self.by_tokens(session.iter().filter(|seen| seen.in_store).map(|seen| seen.call));
        // Equal tool call ids settle which of several calls with equal counts is meant.
        let same_tool_calls = |step: &Sighting, stored: &Sighting| step.tool_call_ids == stored.tool_call_ids;
        self.pair(&steps, &stored, &mut taken, same_tool_calls);
        self.pair(&steps, &stored, &mut taken, |_, _| true);
    }

    fn match_forks(&mut self, session: &[Presence], stored: &Candidates) {
        let steps = self.open_steps(session);
        if !steps.is_empty() {
            self.pair(&steps, stored, &mut self.already_described(session), |step, stored| {
                let gap = step.time.zip(stored.known_time()).map(|(one, other)| one.seconds_from(other).abs());
                step.model == stored.model
                    && step.tool_call_ids == stored.tool_call_ids
                    && gap.is_some_and(|gap| gap <= FORK_WINDOW_SECONDS)
            });
        }
    }

    /// A step that matches nothing counts if its session has no stored call, or only earlier ones.
    fn admit_later_steps(&mut self, session: &[Presence]) {
        let stored = session.iter().filter(|seen| seen.in_store).filter_map(|seen| self.call(seen.call));
        let last_stored: Option<Option<Time>> = stored.map(Sighting::known_time).max();
        for step in self.open_steps(session) {
            let time = self.call(step).and_then(|step| step.time);
            if last_stored.is_none_or(|last| last.is_some() && time > last) {
                self.decide(step, Fate::Counts);
            }
        }
    }

    /// Gives each open step the first stored call with its counts that is free and that `fits`.
    fn pair(
        &mut self,
        steps: &[CallIndex],
        stored: &Candidates,
        taken: &mut FxHashSet<CallIndex>,
        fits: impl Fn(&Sighting, &Sighting) -> bool,
    ) {
        for &index in steps {
            let Some(&step) = self.call(index).filter(|_| self.is_open(index)) else { continue };
            let may_be =
                |call: &Sighting| (step.request_id.is_none() || call.request_id.is_none()) && fits(&step, call);
            let mut candidates = stored.get(&step.tokens).into_iter().flatten().copied();
            if let Some(found) = candidates.find(|call| !taken.contains(call) && self.call(*call).is_some_and(may_be)) {
                taken.insert(found);
                self.decide(index, Fate::Describes(found));
                self.calls.get_mut(found as usize).into_iter().for_each(|call| merge::fill_in(call, &step));
            }
        }
    }

    /// The stored calls that a step of this session describes already.
    fn already_described(&self, session: &[Presence]) -> FxHashSet<CallIndex> {
        let described = |step: &Presence| match self.fates.get(step.call as usize)? {
            Fate::Counts => Some(step.call),
            Fate::Describes(stored) => Some(*stored),
            Fate::Unmatched => None,
        };
        session.iter().filter(|seen| !seen.in_store).filter_map(described).collect()
    }

    fn open_steps(&self, session: &[Presence]) -> Vec<CallIndex> {
        let mut steps: Vec<_> = session.iter().map(|seen| seen.call).filter(|&call| self.is_open(call)).collect();
        self.sort_by_time(&mut steps);
        steps
    }

    /// The stored calls that some open step has the counts of.
    fn stored_by_tokens(&self) -> Candidates {
        let all = || (0..).zip(self.calls.iter());
        let wanted: FxHashSet<_> =
            all().filter(|&(index, _)| self.is_open(index)).map(|(_, step)| &step.tokens).collect();
        self.by_tokens(
            all().filter(|(_, call)| call.source.is_store() && wanted.contains(&call.tokens)).map(|(index, _)| index),
        )
    }

    fn by_tokens(&self, calls: impl Iterator<Item = CallIndex>) -> Candidates {
        let mut candidates = Candidates::default();
        for (index, call) in calls.filter_map(|index| Some((index, self.call(index)?))) {
            candidates.entry(call.tokens).or_default().push(index);
        }
        candidates.values_mut().for_each(|same_counts| self.sort_by_time(same_counts));
        candidates
    }

    /// Ties go by content, because a call's index depends on the order of inputs.
    fn sort_by_time(&self, calls: &mut [CallIndex]) {
        let order = |call: &Sighting| (call.known_time(), call.place);
        let content = |call: &Sighting| {
            let names = [call.request_id, call.model].map(|name| name.map(|name| self.names.text(name)));
            (call.tokens, call.acu, call.message_id, call.tool_call_ids, names)
        };
        calls.sort_unstable_by(|&one, &other| {
            let (one, other) = (self.call(one), self.call(other));
            one.map(order).cmp(&other.map(order)).then_with(|| one.map(content).cmp(&other.map(content)))
        });
    }

    fn call(&self, index: CallIndex) -> Option<&Sighting> {
        self.calls.get(index as usize)
    }

    fn is_open(&self, index: CallIndex) -> bool {
        self.fates.get(index as usize) == Some(&Fate::Unmatched)
    }

    fn decide(&mut self, index: CallIndex, fate: Fate) {
        self.fates.get_mut(index as usize).into_iter().for_each(|slot| *slot = fate);
    }
}
