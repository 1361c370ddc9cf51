//! The copies that an export must keep, for the counting rules to give the same answer on import.

use rustc_hash::FxHashSet;

use super::{
    Call, Ledger, UsageSource,
    identity::{self, CallIndex, Copy},
    matching::FORK_WINDOW_SECONDS,
    merge,
    sessions::{SessionIndex, Sessions},
};
use crate::model::{Names, Sighting, Tokens, sorted_by_key};

struct Kept {
    session: SessionIndex,
    /// The call in the books.
    call: CallIndex,
    /// Whether it is a step that was matched to that call by its counts.
    is_matched: bool,
    /// The counts of that call, which may be those of another session's copy.
    tokens: Tokens,
    copy: Sighting,
}

impl Ledger {
    /// The copies of the wanted calls, by session. Those that bring the same evidence are merged into one.
    pub fn distinct_copies(
        &self,
        source: UsageSource,
        is_wanted: impl Fn(&Call) -> bool,
    ) -> Vec<(SessionIndex, Sighting)> {
        let books = self.books(source);
        let (copies, _) = identity::numbered_copies(self, &Sessions::of(self), source);
        let evidence = |copy: &Copy| {
            let it = copy.sighting;
            let step = (!it.source.is_store()).then_some((it.time, it.tokens, it.lookalike));
            (copy.session, copy.call, it.source, it.request_id.is_some(), it.message_id, step)
        };
        let copies = sorted_by_key(copies, evidence);
        let keep = |same: &[Copy]| {
            let first = same.first()?;
            let Call { index: call, facts, .. } = books.call_described_by(first.call)?;
            let copy = merge::merged(same.iter().map(|copy| copy.sighting), &self.names)?;
            Some(Kept { session: first.session, call, is_matched: call != first.call, tokens: facts.tokens, copy })
        };
        let kept = copies.chunk_by(|one, next| evidence(one) == evidence(next)).filter_map(keep);
        let kept = sorted_by_key(kept, |it| (it.session, it.call, it.copy.source));
        let is_wanted = |call| books.call(call).is_some_and(|call| is_wanted(&call));
        // An export may hold only some days of a session, so the steps that it kept are taken to be needed.
        if self.parts.iter().all(|part| part.exported_by.is_some()) {
            return kept.into_iter().filter(|it| is_wanted(it.call)).map(|it| (it.session, it.copy)).collect();
        }
        kept.chunk_by(|one, next| one.session == next.session)
            .flat_map(|all| folded(all, &self.names, is_wanted))
            .collect()
    }

    /// The texts that the names in its copies stand for.
    pub fn names(&self) -> &Names {
        &self.names
    }
}

/// One session's copies, with each step that only repeats its stored call made part of it. That halves most exports.
fn folded(session: &[Kept], names: &Names, is_wanted: impl Fn(CallIndex) -> bool) -> Vec<(SessionIndex, Sighting)> {
    let calls = || session.chunk_by(|one, next| one.call == next.call).filter_map(<[_]>::split_first);
    // Steps are matched one to one, so a step that stays needs those with the same counts to stay too,
    // even if it goes into another export.
    let needed: FxHashSet<_> = calls()
        .flat_map(|(first, rest)| {
            [first].into_iter().chain(rest).filter(|it| it.tokens != it.copy.tokens || !repeats(&it.copy, &first.copy))
        })
        .filter(|it| !it.copy.source.is_store())
        .flat_map(|it| [it.tokens, it.copy.tokens])
        .collect();
    let mut copies = Vec::new();
    for (first, rest) in calls().filter(|(first, _)| is_wanted(first.call)) {
        let mut stored = first.copy;
        for Kept { session, is_matched, copy, .. } in rest {
            if copy.source.is_store() || needed.contains(&copy.tokens) {
                copies.push((*session, *copy));
            } else if *is_matched {
                merge::fill_in(&mut stored, copy);
            } else {
                stored = merge::merged([&stored, copy].into_iter(), names).unwrap_or(stored);
            }
        }
        copies.push((first.session, stored));
    }
    copies
}

/// Whether the stored call has all that the step is known by, so that it would be found again from any session.
fn repeats(step: &Sighting, stored: &Sighting) -> bool {
    let gap = step.time.zip(stored.known_time()).map(|(one, other)| one.seconds_from(other).abs());
    stored.source.is_store()
        && (step.tokens, step.model, step.tool_call_ids) == (stored.tokens, stored.model, stored.tool_call_ids)
        && gap.is_some_and(|gap| gap <= FORK_WINDOW_SECONDS)
}
