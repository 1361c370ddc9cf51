//! ATIF transcripts: `transcripts/<id>.json`, and whatever `devin --export` writes.

mod checksum;
mod header;
pub(crate) mod salvage;

use std::collections::hash_map::Entry;

pub use header::{Header, Refusal};
use rustc_hash::FxHashMap;

use super::{
    json::{self, Fields, Object},
    record::{Record, Whereabouts},
};
use crate::model::{Facts, InputKind, Place, SessionRecord, Severity, Sighting, Source, Tokens};

const REMEDY: &str = "Restore the file, or export the session again.";

/// Reads a transcript, whole or damaged, or gives `None` if the text is something else.
pub fn read(path: &str, text: &str) -> Option<Facts> {
    let mut gathered = Gathered::new(path);
    if let Some(header) = Header::parse_quickly(text, &mut |step, position| gathered.add(Some(step), position)) {
        return Some(gathered.finish(&header));
    }
    gathered = Gathered::new(path);
    let read = match Header::parse(text, &mut |step, position| gathered.add(Some(step), position)) {
        Ok(header) => Ok(gathered.finish(&header)),
        Err(Refusal::NotATranscript) => {
            drop(gathered);
            read_damaged(path, text)
        }
        Err(refusal) => Err(refusal),
    };
    match read {
        Ok(facts) => Some(facts),
        Err(Refusal::NotATranscript) => None,
        Err(Refusal::TooManySteps) => {
            let message = "It has over a million steps, which is the limit for a transcript. Its calls can be read from sessions.db.";
            Some(Facts::failure(path, Severity::Error, "file-too-large", message))
        }
    }
}

fn read_damaged(path: &str, text: &str) -> Result<Facts, Refusal> {
    let (mut gathered, repaired) = (Gathered::new(path), json::repaired(text));
    let header = salvage::with_whole_steps(&repaired, &mut |step, position| gathered.add(step, position))?;
    let count = header.step_count - gathered.skipped_steps;
    match json::syntax_error(text) {
        Some(error) if error.is_eof() => gathered.facts.warn(
            "truncated-transcript",
            format!("The file ends early, at line {}. Its {count} whole steps count. If Devin is not still writing it, export the session again.", error.line()),
        ),
        Some(error) => gathered.facts.warn(
            "damaged-transcript",
            format!("The JSON is broken ({error}). {count} whole steps were found and count; any others are lost. {REMEDY}"),
        ),
        None => {}
    }
    Ok(gathered.finish(&header))
}

/// What the steps have given so far. The session's id and model may come after them, and are filled in last.
#[derive(Default)]
struct Gathered {
    facts: Facts,
    /// The first call of each `step_id`, as a position among the sightings.
    first_at: FxHashMap<Place, usize>,
    /// The tokens of all calls, repeats included, as Devin adds them up.
    sum: Tokens,
    has_v14: bool,
    has_v17: bool,
    skipped_steps: u64,
    repeated_steps: Vec<u64>,
}

impl Gathered {
    fn new(path: &str) -> Self {
        Self { facts: Facts::new(path, InputKind::Transcript), ..Self::default() }
    }

    fn add(&mut self, step: Option<&Object<Record>>, position: u64) {
        let Some(step) = step.filter(|step| step.present) else {
            let fault = if step.is_some() { "is not an object" } else { "cannot be parsed" };
            self.skipped_steps += 1;
            return self
                .facts
                .warn("bad-step", format!("The step at position {position} {fault}, and is skipped. {REMEDY}"));
        };
        let mut fields = Fields::default();
        let place = fields.id("step_id", step.step_id).map_or(Place::Position(position), |id| Place::of(&id));
        let at = Whereabouts { session: "", source: Source::Transcript, place };
        if let Some(call) = step.call(&at, &mut self.facts.names, &mut fields) {
            *(if step.has_prompt_metrics() { &mut self.has_v17 } else { &mut self.has_v14 }) = true;
            self.sum += call.tokens;
            self.keep_unless_repeated(call, position);
        }
        fields.report(&mut self.facts, || format!("The step at position {position}"));
    }

    /// Of a repeated `step_id` the first counts, unless a request id says which call the repeat is.
    fn keep_unless_repeated(&mut self, call: Sighting, position: u64) {
        let calls = &mut self.facts.sightings;
        match self.first_at.entry(call.place) {
            Entry::Occupied(first) if call.request_id.is_none() => {
                calls.get_mut(*first.get()).into_iter().for_each(|first| first.duplicates += 1);
                self.repeated_steps.push(position);
            }
            entry => {
                entry.or_insert(calls.len());
                calls.push(call);
            }
        }
    }

    fn finish(self, header: &Header) -> Facts {
        let (mut facts, mut fields) = (self.facts, Fields::default());
        let id = header.session_id(&facts.path, &mut fields);
        let session = facts.names.add(&id);
        let agent_model = header.agent_model(&mut fields).map(|model| facts.names.add(&model));
        for call in &mut facts.sightings {
            (call.session, call.model) = (session, call.model.or(agent_model));
        }
        facts.sightings.shrink_to_fit();
        number_lookalikes(&mut facts.sightings);

        let dialects = [self.has_v14.then_some("v1.4"), self.has_v17.then_some("v1.7")];
        facts.about.dialects = dialects.into_iter().flatten().map(Into::into).collect();
        facts.about.schema_version = fields.text("schema_version", header.schema_version).map(Into::into);
        facts.about.devin_version = fields.text("agent.version", header.agent.version).map(Into::into);
        let agent = fields.text("agent.name", header.agent.name);
        if let Some(agent) = agent.filter(|name| !name.to_ascii_lowercase().contains("devin")) {
            let message = format!(
                "It was written by \"{agent}\", not by Devin, and its calls count. Leave it out if they should not."
            );
            facts.warn("other-agent", message);
        }
        if let Some(first) = self.repeated_steps.first() {
            let message = format!(
                "Only the first step with each step_id counts: {} left out, the first at position {first}.",
                self.repeated_steps.len()
            );
            facts.note(Severity::Info, "repeated-step", message);
        }
        checksum::compare(header, &id, self.sum, &mut facts, &mut fields);
        fields.report(&mut facts, || "At the top level".into());
        facts.sessions.push(SessionRecord { id, ..SessionRecord::default() });
        facts
    }
}

fn number_lookalikes(steps: &mut [Sighting]) {
    let mut seen = FxHashMap::default();
    for step in steps {
        if let Some(signature) = step.signature() {
            step.lookalike = *seen.entry(signature).and_modify(|count| *count += 1).or_insert(0);
        }
    }
}
