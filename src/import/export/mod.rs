//! Our own export files: the calls of named people, with their identities and no text.

pub(crate) mod format;

use format::{Call, Digits, Document, FAMILY, SCHEMA, Session};
use rustc_hash::FxHashMap;
use serde::de::IgnoredAny;

use super::json::{MAX_AMOUNT, MAX_COUNT, outline};
use crate::model::{Amount, ExportedBy, Facts, InputKind, Name, SessionRecord, Severity, Sighting, Time, Tokens};

const REMEDY: &str = "Get a whole copy, or have it exported again to a new file.";

/// Gives `None` if the text is not an export. There is one part for each person in it, and seldom more.
pub fn read(path: &str, text: &str) -> Option<Vec<Facts>> {
    let schema: String = serde_json::from_str(member(text, "schema")?).ok()?;
    if !schema.starts_with(FAMILY) {
        return None;
    }
    if schema != SCHEMA {
        let message = format!("It is {schema}, and this release reads only {SCHEMA}. Update devin-ledger.");
        return Some(vec![Facts::failure(path, Severity::Error, "newer-export", message)]);
    }
    Some(match serde_json::from_str::<Document>(text) {
        Ok(Document { models, tools, sessions }) => {
            let mut reader = Reader::new(path, models, tools);
            for mut session in sessions {
                let calls = session.calls.take();
                reader.add(session, calls.map(|calls| calls.into_iter().map(Some)));
            }
            reader.finish()
        }
        Err(error) => salvage(path, text, &error).unwrap_or_else(|| {
            let message = format!("This export is broken before its first session ({error}). {REMEDY}");
            vec![Facts::failure(path, Severity::Error, "unrecognised-file", message)]
        }),
    })
}

/// Reads each session and each call by itself, so that a fault costs no other.
fn salvage(path: &str, text: &str, error: &serde_json::Error) -> Option<Vec<Facts>> {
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
    whole: Facts,
    models: Vec<String>,
    tools: Vec<Vec<String>>,
    /// How many sessions there have been of each person and id.
    namesakes: FxHashMap<(String, String), u32>,
    parts: FxHashMap<(String, u32), Part>,
}

struct Part {
    facts: Facts,
    models: Vec<Name>,
    tools: Vec<Option<Name>>,
}

impl Reader {
    fn new(path: &str, models: Vec<String>, tools: Vec<Vec<String>>) -> Self {
        let mut whole = Facts::new(path, InputKind::Export);
        whole.about.schema_version = Some(SCHEMA.into());
        Self { whole, models, tools, namesakes: FxHashMap::default(), parts: FxHashMap::default() }
    }

    fn add<'a, T>(&mut self, session: Session<T>, calls: Option<impl Iterator<Item = Option<Call<'a>>>>) {
        let Session { person, id, .. } = session;
        let Some(calls) = calls else {
            return self.warn(format!("Its session {id} has no list of calls."));
        };
        let namesakes = self.namesakes.entry((person.clone(), id.clone())).or_default();
        *namesakes += 1;
        let part = self.parts.entry((person.clone(), *namesakes)).or_insert_with(|| {
            let mut facts = Facts::new(&self.whole.path, InputKind::Export);
            (facts.about, facts.exported_by) =
                (self.whole.about.clone(), Some(ExportedBy { person, namesake: *namesakes }));
            let models = self.models.iter().map(|model| facts.names.add(model)).collect();
            let tools = self.tools.iter().map(|list| facts.names.add_list(list)).collect();
            Part { facts, models, tools }
        });
        let (name, mut unreadable) = (part.facts.names.add(&id), 0);
        for call in calls {
            match call.and_then(|call| part.sighting(name, &call)) {
                Some(sighting) => part.facts.sightings.push(sighting),
                None => unreadable += 1,
            }
        }
        part.facts.sessions.push(SessionRecord {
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

    fn finish(self) -> Vec<Facts> {
        let whole = (self.parts.is_empty() || !self.whole.is_clean()).then_some(self.whole);
        self.parts.into_values().map(|part| part.facts).chain(whole).collect()
    }
}

impl Part {
    /// Gives `None` for a call that no importer could have made.
    fn sighting(&mut self, session: Name, call: &Call) -> Option<Sighting> {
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
        Some(Sighting {
            session,
            source: call.source,
            place: call.place.0,
            request_id: call.request_id.as_ref().map(|id| self.facts.names.add(&id.0)),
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
