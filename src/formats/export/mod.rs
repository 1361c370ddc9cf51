//! Our own export files: the calls of named people, with their identities and no text.

pub(crate) mod format;
mod write;

use format::{Call, Digits, Document, FAMILY, SCHEMA, Session};
use rustc_hash::FxHashMap;
use serde::de::IgnoredAny;
pub use write::DocumentBuilder;

use crate::model::{
    Amount, CallRecord, ExportedBy, InputKind, ParsedInput, SessionRecord, Severity, Symbol, Time, Tokens,
};
use crate::source::json::{MAX_AMOUNT, MAX_COUNT, outline};

const REMEDY: &str = "Get a whole copy, or have it exported again to a new file.";

/// Gives `None` if the text is not an export. There is one part for each person in it, and seldom more.
pub fn read(path: &str, text: &str) -> Option<Vec<ParsedInput>> {
    let schema: String = serde_json::from_str(member(text, "schema")?).ok()?;
    if !schema.starts_with(FAMILY) {
        return None;
    }
    if schema != SCHEMA {
        let message = format!("It is {schema}, and this release reads only {SCHEMA}. Update devin-ledger.");
        return Some(vec![ParsedInput::failure(path, Severity::Error, "newer-export", message)]);
    }
    Some(match serde_json::from_str::<Document>(text) {
        Ok(document) => parts_of(path, document),
        Err(error) => salvage(path, text, &error).unwrap_or_else(|| {
            let message = format!("This export is broken before its first session ({error}). {REMEDY}");
            vec![ParsedInput::failure(path, Severity::Error, "unrecognised-file", message)]
        }),
    })
}

/// What a reader of the document would find in it.
pub fn parts_of(path: &str, document: Document) -> Vec<ParsedInput> {
    let mut reader = Reader::new(path, document.models, document.tools);
    for mut session in document.sessions {
        let calls = session.calls.take();
        reader.add(session, calls.map(|calls| calls.into_iter().map(Some)));
    }
    reader.finish()
}

/// Reads each session and each call by itself, so that a fault costs no other.
fn salvage(path: &str, text: &str, error: &serde_json::Error) -> Option<Vec<ParsedInput>> {
    let (models, tools) = (member(text, "models")?, member(text, "tools")?);
    let mut reader = Reader::new(path, serde_json::from_str(models).ok()?, serde_json::from_str(tools).ok()?);
    let fault = if error.is_eof() { "is cut off" } else { "is damaged" };
    reader.warn(format!("This export {fault} ({error}), and only its whole calls count."));
    for (index, session) in outline::parts(member(text, "sessions")?).enumerate() {
        let others = outline::parts(session.json).filter(|part| outline::value_of(part, "calls").is_none());
        let others: Vec<_> = others.map(|part| part.json).collect();
        let calls = member(session.json, "calls").map(outline::parts);
        match serde_json::from_str::<Session<IgnoredAny>>(&format!("{{{}}}", others.join(","))) {
            Ok(header) => reader.add(header, calls.map(|calls| calls.map(|call| serde_json::from_str(call.json).ok()))),
            Err(_) => reader.warn(format!("Its session number {} cannot be read, and is left out.", index + 1)),
        }
    }
    Some(reader.finish())
}

fn member<'a>(object: &'a str, key: &str) -> Option<&'a str> {
    outline::parts(object).find_map(|part| outline::value_of(&part, key))
}

struct Reader {
    /// Holds the file's diagnostics, and stands for it if it has no sessions.
    whole: ParsedInput,
    models: Vec<String>,
    tools: Vec<Vec<String>>,
    /// How many sessions there have been of each person and id.
    repeats: FxHashMap<(String, String), u32>,
    parts: FxHashMap<(String, u32), Part>,
}

struct Part {
    parsed: ParsedInput,
    models: Vec<Symbol>,
    tools: Vec<Option<Symbol>>,
}

impl Reader {
    fn new(path: &str, models: Vec<String>, tools: Vec<Vec<String>>) -> Self {
        let mut whole = ParsedInput::new(path, InputKind::Export);
        whole.format.schema_version = Some(SCHEMA.into());
        Self { whole, models, tools, repeats: FxHashMap::default(), parts: FxHashMap::default() }
    }

    fn add<'a, T>(&mut self, session: Session<T>, calls: Option<impl Iterator<Item = Option<Call<'a>>>>) {
        let Session { person, id, .. } = session;
        let Some(calls) = calls else {
            return self.warn(format!("Its session {id} has no list of calls."));
        };
        let repeats = self.repeats.entry((person.clone(), id.clone())).or_default();
        *repeats += 1;
        let part = self.parts.entry((person.clone(), *repeats)).or_insert_with(|| {
            let mut parsed = ParsedInput::new(&self.whole.path, InputKind::Export);
            (parsed.format, parsed.exported_by) =
                (self.whole.format.clone(), Some(ExportedBy { person, number: *repeats }));
            let models = self.models.iter().map(|model| parsed.names.add(model)).collect();
            let tools = self.tools.iter().map(|list| parsed.names.add_list(list)).collect();
            Part { parsed, models, tools }
        });
        let (name, mut unreadable) = (part.parsed.names.add(&id), 0);
        part.parsed.records.reserve(calls.size_hint().0);
        for call in calls {
            match call.and_then(|call| part.record(name, &call)) {
                Some(record) => part.parsed.records.push(record),
                None => unreadable += 1,
            }
        }
        part.parsed.sessions.push(SessionRecord {
            id: id.clone(),
            working_directory: session.project,
            model: session.model,
            created_at: session.created_at.and_then(Time::from_micros),
            last_activity_at: session.last_activity_at.and_then(Time::from_micros),
            hidden: session.hidden,
            ..SessionRecord::default()
        });
        if unreadable > 0 {
            self.warn(format!("In its session {id}, calls that cannot be read are left out: {unreadable}."));
        }
    }

    fn warn(&mut self, problem: String) {
        self.whole.warn("damaged-export", format!("{problem} {REMEDY}"));
    }

    fn finish(mut self) -> Vec<ParsedInput> {
        let whole = (self.parts.is_empty() || !self.whole.is_clean()).then_some(self.whole);
        self.parts.values_mut().for_each(|part| part.parsed.records.shrink_to_fit());
        self.parts.into_values().map(|part| part.parsed).chain(whole).collect()
    }
}

impl Part {
    /// Gives `None` for a call that no reader could have made.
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
