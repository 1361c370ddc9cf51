//! Our own export files: the calls of named people, with their identities and no text.

pub(crate) mod contexts;
pub(crate) mod format;
mod write;

use format::{Call, Digits, Document, FAMILY, Session, Stretch, Version};
use rustc_hash::FxHashMap;
use serde::de::IgnoredAny;
use serde_json::from_str;
pub use write::DocumentBuilder;

use crate::model::{
    Amount, Branches, CallRecord, Coverage, ExportedBy, InputKind, LOCAL_PERSON, ParsedInput, Repo, SessionRecord,
    Severity, Symbol, Time, Tokens,
};
use crate::source::json::{MAX_AMOUNT, MAX_COUNT, outline};

const REMEDY: &str = "Get a whole copy, or have it exported again to a new file.";

/// Gives `None` if the text is not an export. There is usually one part for each person in it. Its contexts are read
/// only with `measures`.
pub fn read(path: &str, text: &str, measures: bool) -> Option<Vec<ParsedInput>> {
    let schema: String = from_str(member(text, "schema")?).ok()?;
    if !schema.starts_with(FAMILY) {
        return None;
    }
    let Some(version) = Version::of(&schema) else {
        let message = format!("It is {schema}, and this release reads only versions 1 and 2. Update devin-ledger.");
        return Some(vec![ParsedInput::failure(path, Severity::Error, "newer-export", message)]);
    };
    Some(match from_str::<Document>(text) {
        Ok(document) => Reader::new(path, version, document, measures).finish(),
        Err(error) => salvage(path, version, text, &error, measures).unwrap_or_else(|| {
            let message = format!("This export is broken before its first session ({error}). {REMEDY}");
            vec![ParsedInput::failure(path, Severity::Error, "unrecognised-file", message)]
        }),
    })
}

/// The parts that reading this document from a file would give.
pub fn parts_of(path: &str, document: Document) -> Vec<ParsedInput> {
    Reader::new(path, Version::Two, document, true).finish()
}

/// Reads each session and each call separately, so that one damaged entry does not lose the others.
fn salvage(
    path: &str,
    version: Version,
    text: &str,
    error: &serde_json::Error,
    measures: bool,
) -> Option<Vec<ParsedInput>> {
    let head = Document {
        coverage: member(text, "coverage").and_then(|json| from_str(json).ok()).unwrap_or_default(),
        models: from_str(member(text, "models")?).ok()?,
        tools: from_str(member(text, "tools")?).ok()?,
        branches: member(text, "branches").and_then(|json| from_str(json).ok()).unwrap_or_default(),
        sessions: Vec::new(),
    };
    let mut reader = Reader::new(path, version, head, measures);
    let fault = if error.is_eof() { "is cut off" } else { "is damaged" };
    reader.warn(format!("This export {fault} ({error}), and only its whole calls count."));
    for (index, session) in outline::parts(member(text, "sessions")?).enumerate() {
        let is_header =
            |part: &outline::Part| ["calls", "contexts"].iter().all(|it| outline::value_of(part, it).is_none());
        let others: Vec<_> = outline::parts(session.json).filter(is_header).map(|part| part.json).collect();
        let calls = member(session.json, "calls").map(outline::parts);
        let contexts = member(session.json, "contexts").and_then(|json| from_str(json).ok());
        match from_str::<Session<IgnoredAny>>(&format!("{{{}}}", others.join(","))) {
            Ok(header) => {
                reader
                    .add(Session { contexts, ..header }, calls.map(|calls| calls.map(|call| from_str(call.json).ok())));
            }
            Err(_) => reader.warn(format!("Its session number {} cannot be read, and is left out.", index + 1)),
        }
    }
    Some(reader.finish())
}

fn member<'a>(object: &'a str, key: &str) -> Option<&'a str> {
    outline::parts(object).find_map(|part| outline::value_of(&part, key))
}

struct Reader {
    /// Holds the file's diagnostics, and is its only part if it has no sessions.
    whole: ParsedInput,
    measures: bool,
    models: Vec<String>,
    tools: Vec<Vec<String>>,
    branches: Vec<String>,
    /// How many sessions there have been of each person and id.
    repeats: FxHashMap<(String, String), u32>,
    /// How many calls each person has, so that their first part has room for them from the start.
    call_counts: FxHashMap<String, usize>,
    parts: FxHashMap<(String, u32), Part>,
}

struct Part {
    parsed: ParsedInput,
    models: Vec<Symbol>,
    tools: Vec<Option<Symbol>>,
}

impl Reader {
    /// Reads the whole document.
    fn new(path: &str, version: Version, document: Document, measures: bool) -> Self {
        let Document { coverage, models, tools, branches, sessions } = document;
        let mut whole = ParsedInput::new(path, InputKind::Export);
        whole.format.schema_version = Some(version.schema());
        let (repeats, call_counts, parts) = Default::default();
        let mut reader = Self { whole, measures, models, tools, branches, repeats, call_counts, parts };
        match coverage.into_iter().map(coverage_of).collect() {
            Some(coverage) => reader.whole.coverage = coverage,
            None => reader.warn("The time that it covers cannot be read.".into()),
        }
        for session in &sessions {
            *reader.call_counts.entry(session.person.clone()).or_default() +=
                session.calls.as_ref().map_or(0, Vec::len);
        }
        for mut session in sessions {
            let calls = session.calls.take();
            reader.add(session, calls.map(|calls| calls.into_iter().map(Some)));
        }
        reader
    }

    fn add<'a, T>(&mut self, session: Session<T>, calls: Option<impl Iterator<Item = Option<Call<'a>>>>) {
        let Session { person, id, .. } = session;
        let Some(calls) = calls else {
            return self.warn(format!("Its session {id} has no list of calls."));
        };
        let repo = session.repo.map(|name| repo_of(name, &person));
        let repeats = self.repeats.entry((person.clone(), id.clone())).or_default();
        *repeats += 1;
        let part = self.parts.entry((person.clone(), *repeats)).or_insert_with(|| {
            let mut parsed = ParsedInput::new(&self.whole.path, InputKind::Export);
            parsed.format = self.whole.format.clone();
            let calls = self.call_counts.remove(&person).unwrap_or(0);
            parsed.records.reserve_exact(calls);
            parsed.names.reserve(calls);
            parsed.exported_by = Some(ExportedBy { person, number: *repeats, has_unread_contexts: false });
            let models = self.models.iter().map(|model| parsed.names.add(model)).collect();
            let tools = self.tools.iter().map(|list| parsed.names.add_list(list)).collect();
            Part { parsed, models, tools }
        });
        let mut header = SessionRecord {
            id: id.clone(),
            working_directory: session.project,
            repo,
            model: session.model,
            created_at: session.created_at.and_then(Time::from_micros),
            last_activity_at: session.last_activity_at.and_then(Time::from_micros),
            hidden: session.hidden,
            digest: session.digest.map(|hex| hex.0),
            ..SessionRecord::default()
        };
        let (name, mut branches, mut lost_branches) = (part.parsed.names.add(&id), Vec::new(), 0);
        let row = |call: Option<Call>| {
            let call = call?;
            let record = part.record(name, &call)?;
            let branch = call.branch.and_then(|index| self.branches.get(index)).map(String::as_str);
            lost_branches += usize::from(call.branch.is_some() && branch.is_none());
            if !self.branches.is_empty() {
                branches.extend(record.known_time().or(header.fallback_time()).map(|time| (time, branch)));
            }
            Some(record)
        };
        let rows: Vec<_> = calls.map(row).collect();
        header.branches = Branches::of_calls(branches);
        let parsed = &mut part.parsed;
        parsed.sessions.push(header);
        parsed.records.extend(rows.iter().flatten());
        let mut has_lost_contexts = false;
        let has_contexts = session.contexts.is_some();
        if let Some(contexts) = session.contexts.filter(|_| self.measures) {
            let outline = contexts::read(contexts, &id, &rows, &parsed.names);
            has_lost_contexts = outline.is_none();
            parsed.outlines.extend(outline.map(Into::into));
        } else if let Some(by) = &mut parsed.exported_by {
            by.has_unread_contexts |= has_contexts;
        }

        let unreadable = rows.iter().filter(|row| row.is_none()).count();
        if unreadable > 0 {
            self.warn(format!("In its session {id}, calls that cannot be read are left out: {unreadable}."));
        } else if has_lost_contexts || lost_branches > 0 {
            self.warn(format!("In its session {id}, the causes or the branches cannot be read. Its calls count."));
        }
    }

    fn warn(&mut self, problem: String) {
        self.whole.warn("damaged-export", format!("{problem} {REMEDY}"));
    }

    fn finish(mut self) -> Vec<ParsedInput> {
        let mut parts: Vec<_> = self.parts.into_values().map(|part| part.parsed).collect();
        parts.iter_mut().for_each(|part| part.records.shrink_to_fit());
        match parts.first_mut().filter(|_| self.whole.is_clean()) {
            Some(first) => first.coverage = std::mem::take(&mut self.whole.coverage),
            None => {
                // A session that may have lost calls must be archived again.
                parts.iter_mut().flat_map(|part| &mut part.sessions).for_each(|session| session.digest = None);
                parts.push(self.whole);
            }
        }
        parts
    }
}

/// Only the archive names a repository by its path, which it does if there is no hosted remote.
fn repo_of(name: String, person: &str) -> Repo {
    let is_path = name.starts_with(['/', '\\']) || name.get(1..2) == Some(":");
    if is_path && person == LOCAL_PERSON { Repo::Folder(name) } else { Repo::exported(&name) }
}

fn coverage_of(Stretch { person, since, until, exported_at }: Stretch) -> Option<Coverage> {
    let since = since.map_or(Some(None), |micros| Time::from_micros(micros).map(Some))?;
    Some(Coverage { person, since, until: Time::from_micros(until)?, exported_at: Time::from_micros(exported_at)? })
}

impl Part {
    /// Gives `None` for an invalid call: one with no usage, or a value out of range.
    fn record(&mut self, session: Symbol, call: &Call) -> Option<CallRecord> {
        let amount = |digits: Option<Digits>| {
            let amount = digits.map_or(Amount::ZERO, |digits| digits.0);
            (amount == Amount::ZERO || (Amount::ZERO..=MAX_AMOUNT.into()).contains(&amount)).then_some(amount)
        };
        let time = |micros: Option<i64>| micros.map_or(Some(None), |micros| Time::from_micros(micros).map(Some));
        let [input, output, cache_read, cache_creation] = call.tokens;
        let (acu, credits) = (amount(call.acu)?, amount(call.credits)?);
        let has_usage = call.tokens != [0; 4] || acu.recorded().or(credits.recorded()).is_some();
        if !has_usage || call.tokens.iter().any(|&count| count as f64 > MAX_COUNT) {
            return None;
        }
        Some(CallRecord {
            session,
            source: call.source,
            place: call.place.0,
            request_id: call.request_id.as_ref().map(|id| self.parsed.names.add(&id.0)),
            message_id: call.message_id.map(|hex| hex.0),
            lookalike: call.lookalike,
            duplicates: 0,
            time: time(call.time)?,
            saved_at: time(call.saved_at)?,
            model: call.model.map_or(Some(None), |index| self.models.get(index).copied().map(Some))?,
            model_field: call.model_field,
            tokens: Tokens { input, output, cache_read, cache_creation },
            acu,
            credits,
            tools: call.tools.map_or(Some(None), |index| self.tools.get(index).copied())?,
            tool_call_ids: call.tool_call_ids.map(|hex| hex.0),
        })
    }
}
