//! The settled ledger: every call once, each in one session, with its fallbacks applied on request.

use std::rc::Rc;

use super::{
    Ledger, Part, UsageSource,
    calls::Calls,
    identity::Presence,
    matching::Fate,
    sessions::SessionIndex,
    settled::{Settled, presences_in},
    sums::Span,
};
use crate::model::{
    Diagnostic, Fingerprint, Names, Place, SessionRecord, Severity, Sighting, Time, Tokens, sort_by, sorted_set,
};

/// The person behind data that is read in place, and so was given no name.
pub const LOCAL_PERSON: &str = "(local)";

pub struct Session {
    /// Its id, or `id@origin` where two origins have that id.
    pub key: String,
    /// Its folder, or for one that is only in exports, its person.
    pub origin: String,
    /// The name that it was exported under.
    pub exported_as: Option<String>,
    pub record: SessionRecord,
    pub project_label: String,
    /// The inputs that mention it.
    pub paths: Vec<String>,
}

impl Session {
    pub fn person(&self) -> &str {
        self.exported_as.as_deref().unwrap_or(LOCAL_PERSON)
    }
}

/// Whether a call is in the totals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Counted,
    /// Every session that it is in is hidden.
    Hidden,
    /// It is a transcript step that its session's store should have, and does not.
    Unmatched,
}

/// A view of one call in the books, or of several that are added up.
#[derive(Clone, Copy)]
pub struct Call<'a> {
    /// Its position among the calls, for [`Books::call`].
    pub index: u32,
    /// All its copies, merged.
    pub facts: &'a Sighting,
    /// How many further copies it has. That of `facts` may be only one copy's.
    pub duplicates: u32,
    pub standing: Standing,
    /// The session that it belongs to, and that session's position in [`Books::sessions`].
    pub session: &'a Session,
    pub session_index: u32,
    span: Span,
    names: &'a Names,
}

impl<'a> Call<'a> {
    pub fn time(&self) -> Option<Time> {
        self.facts.known_time().or(self.session.record.fallback_time())
    }

    /// How many calls it is.
    pub fn count(&self) -> u64 {
        self.span[0].into()
    }

    pub fn last_time(&self) -> Option<Time> {
        Time::from_micros(self.time()?.micros() + i64::from(self.span[1]))
    }

    pub fn model(&self) -> &'a str {
        self.facts.model.map_or(self.session.record.fallback_model(), |model| self.names.text(model))
    }

    pub fn tools(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.names.list(self.facts.tools)
    }

    pub fn request_id(&self) -> Option<&'a str> {
        self.facts.request_id.map(|id| self.names.text(id))
    }

    /// The request id, or else a name made of what the call is known by. It is the same in every run.
    pub fn id(&self) -> String {
        let facts = self.facts;
        let kind = if facts.source.is_store() { "node" } else { "step" };
        let Tokens { input, output, cache_read, cache_creation } = facts.tokens;
        let counts = format_args!("{input} {output} {cache_read} {cache_creation}");
        let known_by = match (self.request_id(), facts.message_id, facts.signature()) {
            (Some(request), _, _) => return request.into(),
            (_, Some(message), _) if facts.source.is_store() => return format!("message:{message}"),
            (_, _, Some((time, model, _, acu))) if !facts.source.is_store() => {
                let model = model.map_or("", |model| self.names.text(model));
                format!("{} {model} {counts} {acu} {}", time.micros(), facts.lookalike)
            }
            // The counts keep apart the calls of two machines whose sessions share an id.
            _ => match facts.place {
                Place::Number(number) => format!("{} {number} {counts}", self.session.key),
                Place::Text(text) => format!("{} '{text} {counts}", self.session.key),
                Place::Position(position) => format!("{} #{position} {counts}", self.session.key),
            },
        };
        format!("{kind}:{}", Fingerprint::of(&known_by))
    }
}

pub struct Books {
    pub sessions: Vec<Session>,
    pub diagnostics: Vec<Diagnostic>,
    names: Rc<Names>,
    calls: Calls,
    /// For each of `calls`; `None` for a step that is now part of a stored call.
    owners: Vec<Option<(SessionIndex, Standing)>>,
    /// Those steps in order, each with its stored call.
    described: Vec<(u32, u32)>,
    presences: Vec<Presence>,
    spans: Vec<Span>,
}

impl Books {
    pub(super) fn settle(ledger: &Ledger, source: UsageSource) -> Self {
        let Settled { sessions, calls, fates, presences, spans } = Settled::of(ledger, source);
        let described =
            |(step, fate): (u32, &Fate)| if let Fate::Describes(stored) = fate { Some((step, *stored)) } else { None };
        let mut books = Self {
            sessions: sessions.list,
            diagnostics: sorted_set(ledger.diagnostics.clone()),
            names: ledger.names.clone(),
            owners: vec![None; calls.len()],
            described: (0..).zip(&fates).filter_map(described).collect(),
            calls,
            presences,
            spans,
        };
        books.assign_owners(&fates);
        if source == UsageSource::Transcripts {
            books.diagnostics.extend(sorted_set(exports_of_stores(ledger)));
        }
        books
    }

    /// A call in several sessions belongs to the first visible one, by `created_at`, first call and id.
    fn assign_owners(&mut self, fates: &[Fate]) {
        let mut claimants: Vec<_> = (self.presences.chunk_by(|one, next| one.session == next.session))
            .filter_map(|presences| {
                let index = presences.first()?.session;
                let record = &self.sessions.get(index as usize)?.record;
                let first_call =
                    presences.iter().filter_map(|seen| self.calls.get(seen.call as usize)?.known_time()).min();
                let unknown_last = |time: Option<Time>| time.map_or(i64::MAX, Time::micros);
                // A start that is only inferred loses a tie, since a fork's transcript opens with its parent's calls.
                let start = (unknown_last(record.created_at.or(first_call)), record.created_at.is_none());
                Some(((record.hidden, start, unknown_last(first_call), index), presences))
            })
            .collect();
        sort_by(&mut claimants, |(one, _), (other, _)| one.cmp(other));
        for ((hidden, _, _, session), presences) in claimants {
            for call in presences.iter().map(|seen| seen.call as usize) {
                let standing = match fates.get(call) {
                    Some(Fate::Unmatched) => Standing::Unmatched,
                    _ if hidden => Standing::Hidden,
                    _ => Standing::Counted,
                };
                self.owners.get_mut(call).map(|owner| owner.get_or_insert((session, standing)));
            }
        }
    }

    pub fn call(&self, index: u32) -> Option<Call<'_>> {
        let (session_index, standing) = (*self.owners.get(index as usize)?)?;
        let (facts, session) = (self.calls.get(index as usize)?, self.sessions.get(session_index as usize)?);
        let span = self.spans.get(index as usize).map_or([1, 0], |span| *span);
        let duplicates = self.calls.duplicates(index as usize);
        Some(Call { index, facts, duplicates, standing, session, session_index, span, names: &self.names })
    }

    /// The call at `index`, or the stored call that the step there is now part of.
    pub(super) fn call_described_by(&self, index: u32) -> Option<Call<'_>> {
        let found = self.described.binary_search_by_key(&index, |(step, _)| *step).ok();
        self.call(found.and_then(|found| self.described.get(found)).map_or(index, |(_, stored)| *stored))
    }

    /// Every call, whatever its standing, in no particular order.
    pub fn calls(&self) -> impl Iterator<Item = Call<'_>> {
        (0..self.calls.len() as u32).filter_map(|index| self.call(index))
    }

    /// The calls that were seen in a session, with those that belong to the session it was forked from.
    pub fn calls_seen_in(&self, session: u32) -> impl Iterator<Item = Call<'_>> + Clone {
        presences_in(&self.presences, session).iter().filter_map(|seen| self.call(seen.call))
    }
}

/// An export does not say which of its stored calls were in a transcript too.
fn exports_of_stores(ledger: &Ledger) -> Vec<Diagnostic> {
    let message = "Its calls from a store are left out, even those that a transcript had too. To take usage from transcripts alone, export that way.";
    let has_stored = |part: &&Part| part.exported_by.is_some() && part.sightings.iter().any(|it| it.source.is_store());
    let inputs = ledger.parts.iter().filter(has_stored).filter_map(|part| ledger.inputs.get_index(part.input));
    inputs.map(|input| Diagnostic::new(Severity::Warning, "export-of-store", Some(&input.path), message)).collect()
}
