//! Chooses the copies that an export must keep, so that importing it gives the same totals.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::{
    Call, Ledger, UsageSource,
    identity::{self, CallIndex, NumberedCopy},
    merge,
    merge::FORK_WINDOW_SECONDS,
    sessions::{SessionIndex, Sessions},
};
use crate::model::{CallRecord, Days, Interner, Result, Tokens};

/// One row of an export.
pub struct ExportedCopy {
    pub session: SessionIndex,
    /// The call in the table that it is a copy of.
    pub call: CallIndex,
    pub copy: CallRecord,
}

struct ExportedRecord {
    session: SessionIndex,
    /// The call in the table.
    call: CallIndex,
    /// Whether it is a step that was matched to that call by its counts.
    is_matched: bool,
    /// The counts of that call, which may be those of another session's copy.
    tokens: Tokens,
    copy: CallRecord,
}

impl ExportedRecord {
    fn row(&self) -> ExportedCopy {
        ExportedCopy { session: self.session, call: self.call, copy: self.copy }
    }
}

impl Ledger {
    /// The copies of the wanted calls, by session. Copies with the same ids are merged into one. With `days`, only the
    /// sessions that have a call in those days are complete.
    pub(crate) fn distinct_copies(
        &self,
        source: UsageSource,
        days: Option<Days>,
        is_wanted: impl Fn(&Call) -> bool,
    ) -> Result<Vec<ExportedCopy>> {
        let (table, inputs) = (self.call_table(source, days)?, &*self.inputs.borrow());
        let mut copies = identity::numbered_copies(inputs, &Sessions::of(inputs, &Default::default()), source);
        let identity_of = |copy: &NumberedCopy| {
            let it = copy.record;
            let step = (!it.source.is_store()).then_some((it.time, it.tokens, it.lookalike));
            (copy.session, copy.call, it.source, it.request_id.is_some(), it.message_id, step)
        };
        copies.sort_by_cached_key(identity_of);
        let keep = |same: &[NumberedCopy]| {
            let first = same.first()?;
            let Call { index: call, record, .. } = table.call_or_match(first.call)?;
            let copy = merge::merged(same.iter().map(|copy| copy.record), &inputs.names)?;
            Some(ExportedRecord {
                session: first.session,
                call,
                is_matched: call != first.call,
                tokens: record.tokens,
                copy,
            })
        };
        let kept = copies.chunk_by(|one, next| identity_of(one) == identity_of(next)).filter_map(keep);
        let kept = kept.sorted_by_cached_key(|it| (it.session, it.call, it.copy.source)).collect_vec();
        let is_wanted = |call| table.call(call).is_some_and(|call| is_wanted(&call));
        // An export may hold only some days of a session, so keep all its steps rather than fold them again.
        if inputs.parts.iter().all(|part| part.exported_by.is_some()) {
            return Ok(kept.into_iter().filter(|it| is_wanted(it.call)).map(|it| it.row()).collect());
        }
        let sessions = kept.chunk_by(|one, next| one.session == next.session);
        Ok(sessions.flat_map(|all| folded(all, &inputs.names, is_wanted)).collect())
    }
}

/// One session's copies, with each step that only repeats its stored call merged into it. That halves most exports.
fn folded(session: &[ExportedRecord], names: &Interner, is_wanted: impl Fn(CallIndex) -> bool) -> Vec<ExportedCopy> {
    let calls = || session.chunk_by(|one, next| one.call == next.call).filter_map(<[_]>::split_first);
    // Steps are matched one to one, so if a step is kept, all steps with the same counts must be kept too, even if it
    // goes into another export.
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
        for it @ ExportedRecord { is_matched, copy, .. } in rest {
            if copy.source.is_store() || needed.contains(&copy.tokens) {
                copies.push(it.row());
            } else if *is_matched {
                merge::fill_in(&mut stored, copy);
            } else {
                stored = merge::merged([&stored, copy].into_iter(), names).unwrap_or(stored);
            }
        }
        copies.push(ExportedCopy { copy: stored, ..first.row() });
    }
    copies
}

/// Whether the stored call has the step's counts, model, tool calls and rough time, so any session would match it.
fn repeats(step: &CallRecord, stored: &CallRecord) -> bool {
    let gap = step.time.zip(stored.known_time()).map(|(one, other)| one.seconds_from(other).abs());
    stored.source.is_store()
        && (step.tokens, step.model, step.tool_call_ids) == (stored.tokens, stored.model, stored.tool_call_ids)
        && gap.is_some_and(|gap| gap <= FORK_WINDOW_SECONDS)
}
