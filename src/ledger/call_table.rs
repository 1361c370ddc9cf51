//! The result of the counting rules: every call once, each in one session.

use std::{cell::OnceCell, cmp::Ordering, rc::Rc};

use itertools::Itertools;

use super::{
    Inputs, Session, UsageSource,
    gaps::{self, OpenGap},
    identity::{self, Membership, MergedCalls},
    inputs::Part,
    matching::{self, MatchResult},
    merged_records::MergedRecords,
    outlines::Outlines,
    sessions::{SessionIndex, Sessions},
};
use crate::cache::CacheStore;
use crate::model::{
    CallRecord, Coverage, Diagnostic, Fingerprint, Interner, Place, SessionContexts, Severity, Time, Tokens,
};
use crate::repos::Repositories;

/// Whether a call is in the totals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallStatus {
    Counted,
    /// Every session that it is in is hidden.
    Hidden,
    /// It is a transcript step that its session's store should have, and does not.
    Unmatched,
}

type Owner = (SessionIndex, CallStatus);

/// One call of a [`CallTable`].
#[derive(Clone, Copy)]
pub struct Call<'a> {
    /// Its position among the calls, for [`CallTable::call`].
    pub index: u32,
    /// All its copies, merged.
    pub record: &'a CallRecord,
    /// How many further copies it has. Use this: `record.duplicates` may count only one input's.
    pub duplicates: u32,
    pub status: CallStatus,
    /// The session that it belongs to, and that session's position in [`CallTable::sessions`].
    pub session: &'a Session,
    pub session_index: u32,
    names: &'a Interner,
}

impl<'a> Call<'a> {
    pub fn time(&self) -> Option<Time> {
        self.record.known_time().or(self.session.record.fallback_time())
    }

    /// Orders calls by time, and those of one moment as they were stored. Undated calls come first.
    pub fn time_order(&self, other: &Self) -> Ordering {
        let stored = |call: &Self| (call.time(), call.session_index, call.record.place);
        stored(self).cmp(&stored(other)).then_with(|| self.id().cmp(&other.id()))
    }

    pub fn model(&self) -> &'a str {
        self.record.model.map_or(self.session.record.fallback_model(), |model| self.names.text(model))
    }

    /// The branch that was checked out. A call with no time of its own has one only if all its possible times agree.
    pub fn branch(&self) -> Option<&'a str> {
        let (session, time) = (self.session, self.time()?);
        let here = || session.branches.as_ref()?.during(self.record.time.or(session.record.created_at)?, time);
        here().or_else(|| session.record.branches.during(time, time))
    }

    pub fn tools(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.names.list(self.record.tools)
    }

    pub fn request_id(&self) -> Option<&'a str> {
        self.record.request_id.map(|id| self.names.text(id))
    }

    /// The request id, or else a name made from the call's other identifying fields. It is the same in every run.
    pub fn id(&self) -> String {
        let record = self.record;
        let kind = if record.source.is_store() { "node" } else { "step" };
        let Tokens { input, output, cache_read, cache_creation } = record.tokens;
        let counts = format_args!("{input} {output} {cache_read} {cache_creation}");
        let known_by = match (self.request_id(), record.message_id, record.signature()) {
            (Some(request), _, _) => return request.into(),
            (_, Some(message), _) if record.source.is_store() => return format!("message:{message}"),
            (_, _, Some((time, model, _, acu))) if !record.source.is_store() => {
                let model = model.map_or("", |model| self.names.text(model));
                format!("{} {model} {counts} {acu} {}", time.micros(), record.lookalike)
            }
            // The counts keep apart the calls of two machines whose sessions share an id.
            _ => match record.place {
                Place::Number(number) => format!("{} {number} {counts}", self.session.key),
                Place::Text(text) => format!("{} '{text} {counts}", self.session.key),
                Place::Position(position) => format!("{} #{position} {counts}", self.session.key),
            },
        };
        format!("{kind}:{}", Fingerprint::of(&known_by))
    }
}

/// Every call once, each in one session.
pub struct CallTable {
    pub sessions: Vec<Session>,
    pub diagnostics: Vec<Diagnostic>,
    /// The periods that the exports cover, each with the path of its file. Sorted by person.
    pub coverage: Vec<(Coverage, String)>,
    pub outlines: Outlines,
    /// For each session, what its contexts held, once that has been worked out.
    pub contexts: Vec<OnceCell<SessionContexts>>,
    /// Where those are kept between runs.
    pub context_store: Option<Rc<dyn CacheStore>>,
    pub(super) gaps: Vec<OpenGap>,
    names: Rc<Interner>,
    calls: MergedRecords,
    /// For each of `calls`; `None` for a step that is now part of a stored call.
    owners: Vec<Option<Owner>>,
    /// Those steps in order, each with its stored call.
    matched_steps: Vec<(u32, u32)>,
    /// Sorted, with one for each session and call.
    memberships: Vec<Membership>,
    /// Whether every record has been loaded. If not, only the calls of the days that were asked for are right.
    pub is_complete: bool,
}

impl CallTable {
    pub(super) fn new(inputs: &Inputs, known: &Repositories, notes: &[Diagnostic], source: UsageSource) -> Self {
        let sessions = Sessions::of(inputs, known);
        let mut merged = identity::identify(inputs, &sessions, source);
        let results = matching::match_steps(&mut merged, &inputs.names);
        let MergedCalls { calls, memberships } = merged;
        let stored_call = |(step, result): (u32, &MatchResult)| match result {
            MatchResult::Matched(stored) => Some((step, *stored)),
            _ => None,
        };
        let diagnostics = inputs.parts.iter().flat_map(|part| &part.diagnostics).chain(notes);
        let mut table = Self {
            gaps: gaps::open_gaps(inputs, &sessions, source),
            coverage: inputs.parts.iter().flat_map(coverage_of).sorted().collect(),
            outlines: Outlines::of(inputs, source),
            contexts: vec![OnceCell::new(); sessions.list.len()],
            context_store: None,
            sessions: sessions.list,
            diagnostics: diagnostics.cloned().sorted().dedup().collect(),
            names: inputs.names.clone(),
            owners: vec![None; calls.len()],
            matched_steps: (0..).zip(&results).filter_map(stored_call).collect(),
            calls,
            memberships,
            is_complete: inputs.parts.iter().all(|part| part.deferred.is_none()),
        };
        table.assign_owners(&results);
        if source == UsageSource::Transcripts {
            table.diagnostics.extend(exports_of_stores(inputs));
        }
        table
    }

    /// A call in several sessions belongs to the first visible one, by `created_at`, first call and id.
    fn assign_owners(&mut self, results: &[MatchResult]) {
        let unknown_last = |time: Option<Time>| time.map_or(i64::MAX, Time::micros);
        let first_call = |(memberships, known): &(&[Membership], OnceCell<i64>)| {
            let times = memberships.iter().filter_map(|seen| self.calls.get(seen.call as usize)?.known_time());
            *known.get_or_init(|| unknown_last(times.min()))
        };
        let mut claimants: Vec<_> = (self.memberships.chunk_by(|one, next| one.session == next.session))
            .filter_map(|memberships| {
                let (index, calls) = (memberships.first()?.session, (memberships, OnceCell::new()));
                let record = &self.sessions.get(index as usize)?.record;
                // A start that is only inferred loses a tie, since a fork's transcript opens with its parent's calls.
                let start = record.created_at.map_or_else(|| (first_call(&calls), true), |time| (time.micros(), false));
                Some(((record.hidden, start), index, calls))
            })
            .collect();
        claimants.sort_unstable_by(|(start, index, calls), (its_start, its_index, its_calls)| {
            start.cmp(its_start).then_with(|| (first_call(calls), index).cmp(&(first_call(its_calls), its_index)))
        });
        for ((hidden, _), session, (memberships, _)) in claimants {
            claim(&mut self.owners, memberships, results, session, hidden);
        }
    }

    #[inline]
    pub fn call(&self, index: u32) -> Option<Call<'_>> {
        let (session_index, status) = (*self.owners.get(index as usize)?)?;
        let (record, session) = (self.calls.get(index as usize)?, self.sessions.get(session_index as usize)?);
        let duplicates = self.calls.duplicates(index as usize);
        Some(Call { index, record, duplicates, status, session, session_index, names: &self.names })
    }

    /// The call at `index`, or the stored call that the step there is now part of.
    pub(super) fn call_or_match(&self, index: u32) -> Option<Call<'_>> {
        let found = self.matched_steps.binary_search_by_key(&index, |(step, _)| *step).ok();
        self.call(found.and_then(|found| self.matched_steps.get(found)).map_or(index, |(_, stored)| *stored))
    }

    /// An upper bound on the number of calls.
    pub fn call_count(&self) -> usize {
        self.calls.len()
    }

    /// Every call, whatever its status, in no particular order.
    pub fn calls(&self) -> impl Iterator<Item = Call<'_>> {
        (0..self.calls.len() as u32).filter_map(|index| self.call(index))
    }

    /// The calls seen in a session, including those that belong to the session it was forked from.
    pub fn calls_seen_in(&self, session: u32) -> impl Iterator<Item = Call<'_>> + Clone {
        let start_of = |session| self.memberships.partition_point(|seen| seen.session < session);
        let memberships = self.memberships.get(start_of(session)..start_of(session + 1)).unwrap_or_default();
        memberships.iter().filter_map(|seen| self.call(seen.call))
    }

    /// The texts of the symbols in its records.
    pub fn names(&self) -> &Interner {
        &self.names
    }
}

/// Gives a session those of its calls that have no owner yet.
#[inline(never)] // So that V8 can optimise it between sessions.
fn claim(owners: &mut [Option<Owner>], seen: &[Membership], results: &[MatchResult], session: u32, hidden: bool) {
    for call in seen.iter().map(|seen| seen.call as usize) {
        let status = match results.get(call) {
            Some(MatchResult::Unmatched) => CallStatus::Unmatched,
            _ if hidden => CallStatus::Hidden,
            _ => CallStatus::Counted,
        };
        owners.get_mut(call).map(|owner| owner.get_or_insert((session, status)));
    }
}

fn coverage_of(part: &Part) -> impl Iterator<Item = (Coverage, String)> {
    part.coverage.iter().map(|coverage| (coverage.clone(), part.path.clone()))
}

/// Warns of exports with stored calls, since an export does not say which of them a transcript had too.
fn exports_of_stores(inputs: &Inputs) -> Vec<Diagnostic> {
    let message = "Its calls from a store are left out, even those that a transcript had too. To take usage from transcripts alone, export that way.";
    let has_stored = |part: &&Part| part.is_shared_export() && part.records.iter().any(|it| it.source.is_store());
    let paths = inputs.parts.iter().filter(has_stored).map(|part| &part.path).sorted().dedup();
    paths.map(|path| Diagnostic::new(Severity::Warning, "export-of-store", Some(path), message)).collect()
}
