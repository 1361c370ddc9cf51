//! ATIF transcripts: `transcripts/<id>.json`, and whatever `devin --export` writes.

mod checksum;
mod conversation;
mod header;
mod salvage;

use std::collections::hash_map::Entry;

pub use header::{Header, Refusal};
use rustc_hash::FxHashMap;

use super::{
    ConversationRequest,
    record::{Record, RecordLocation},
};
use crate::model::{CallRecord, InputKind, ParsedInput, Place, SessionRecord, Severity, Source, Tokens};
use crate::source::json::{self, Fields, Object};

const REMEDY: &str = "Restore the file, or export the session again.";

/// Reads a transcript, whole or damaged, or gives `None` if the text is something else.
pub fn read(path: &str, text: &str, request: Option<&ConversationRequest>) -> Option<ParsedInput> {
    read_from_step(path, text, 1, request)
}

/// Like [`read`], but passes over the steps before a position, which counts from 1.
pub fn read_from_step(
    path: &str,
    text: &str,
    first: u64,
    request: Option<&ConversationRequest>,
) -> Option<ParsedInput> {
    let new_reader =
        || StepReader { parsed: ParsedInput::new(path, InputKind::Transcript), first, request, ..Default::default() };
    let mut steps = new_reader();
    if let Some(header) = Header::parse_quickly(text, &mut |step, position| steps.add(Some(step), position)) {
        return Some(steps.finish(&header));
    }
    steps = new_reader();
    let read = match Header::parse(text, &mut |step, position| steps.add(Some(step), position)) {
        Ok(header) => Ok(steps.finish(&header)),
        Err(Refusal::NotATranscript) => {
            drop(steps);
            read_damaged(text, new_reader())
        }
        Err(refusal) => Err(refusal),
    };
    match read {
        Ok(parsed) => Some(parsed),
        Err(Refusal::NotATranscript) => None,
        Err(Refusal::TooManySteps) => {
            let message = "It has over a million steps, which is the limit for a transcript. Its calls can be read from sessions.db.";
            Some(ParsedInput::failure(path, Severity::Error, "file-too-large", message))
        }
    }
}

fn read_damaged(text: &str, mut steps: StepReader) -> Result<ParsedInput, Refusal> {
    let repaired = json::repaired(text);
    let header = salvage::with_whole_steps(&repaired, &mut |step, position| steps.add(step, position))?;
    let count = header.step_count - steps.skipped_steps;
    match json::syntax_error(text) {
        Some(error) if error.is_eof() => steps.parsed.warn(
            "truncated-transcript",
            format!("The file ends early, at line {}. Its {count} whole steps count. If Devin is not still writing it, export the session again.", error.line()),
        ),
        Some(error) => steps.parsed.warn(
            "damaged-transcript",
            format!("The JSON is broken ({error}). {count} whole steps were found and count; any others are lost. {REMEDY}"),
        ),
        None => {}
    }
    Ok(steps.finish(&header))
}

/// What the steps have given so far. The session's id and model may come after them, and are filled in last.
#[derive(Default)]
struct StepReader<'r> {
    parsed: ParsedInput,
    /// The position of the first step that is read.
    first: u64,
    request: Option<&'r ConversationRequest>,
    messages: Vec<conversation::Step>,
    /// The first call of each `step_id`, as a position among the records.
    first_at: FxHashMap<Place, usize>,
    /// The tokens of all calls, repeats included, as Devin adds them up.
    sum: Tokens,
    has_v14: bool,
    has_v17: bool,
    skipped_steps: u64,
    repeated_steps: Vec<u64>,
}

impl StepReader<'_> {
    fn add(&mut self, step: Option<&Object<Record>>, position: u64) {
        if position < self.first {
            return;
        }
        let Some(step) = step.filter(|step| step.present) else {
            let fault = if step.is_some() { "is not an object" } else { "cannot be parsed" };
            self.skipped_steps += 1;
            return self
                .parsed
                .warn("bad-step", format!("The step at position {position} {fault}, and is skipped. {REMEDY}"));
        };
        let mut fields = Fields::default();
        let place = fields.id("step_id", step.step_id).map_or(Place::Position(position), |id| Place::of(&id));
        let at = RecordLocation { session: "", source: Source::Transcript, place };
        let call = step.call(&at, &mut self.parsed.names, &mut fields);
        if let Some(ConversationRequest { texts, .. }) = self.request {
            self.messages.push((step.to_message(call.as_ref(), texts), step.tool_results(texts)));
        }
        if let Some(call) = call {
            *(if step.has_prompt_metrics() { &mut self.has_v17 } else { &mut self.has_v14 }) = true;
            self.sum += call.tokens;
            self.keep_unless_repeated(call, position);
        }
        fields.report(&mut self.parsed, || format!("The step at position {position}"));
    }

    /// Of a repeated `step_id` the first counts, unless a request id says which call the repeat is.
    fn keep_unless_repeated(&mut self, call: CallRecord, position: u64) {
        let calls = &mut self.parsed.records;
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

    fn finish(self, header: &Header) -> ParsedInput {
        let (mut parsed, mut fields) = (self.parsed, Fields::default());
        let id = header.session_id(&parsed.path, &mut fields);
        let session = parsed.names.add(&id);
        let agent_model = header.agent_model(&mut fields).map(|model| parsed.names.add(&model));
        for call in &mut parsed.records {
            (call.session, call.model) = (session, call.model.or(agent_model));
        }
        parsed.records.shrink_to_fit();
        number_lookalikes(&mut parsed.records);

        let dialects = [self.has_v14.then_some("v1.4"), self.has_v17.then_some("v1.7")];
        parsed.format.dialects = dialects.into_iter().flatten().map(Into::into).collect();
        parsed.format.schema_version = fields.text("schema_version", header.schema_version).map(Into::into);
        parsed.format.devin_version = fields.text("agent.version", header.agent.version).map(Into::into);
        let agent = fields.text("agent.name", header.agent.name);
        if let Some(agent) = agent.filter(|name| !name.to_ascii_lowercase().contains("devin")) {
            let message = format!(
                "It was written by \"{agent}\", not by Devin, and its calls count. Leave it out if they should not."
            );
            parsed.warn("other-agent", message);
        }
        if let Some(first) = self.repeated_steps.first() {
            let message = format!(
                "Only the first step with each step_id counts: {} left out, the first at position {first}.",
                self.repeated_steps.len()
            );
            parsed.note(Severity::Info, "repeated-step", message);
        }
        checksum::compare(header, &id, self.sum, &mut parsed, &mut fields);
        fields.report(&mut parsed, || "At the top level".into());
        let request = self.request.filter(|request| request.session_id == id);
        parsed.conversation = request.map(|_| Ok(conversation::of_steps(self.messages)));
        parsed.sessions.push(SessionRecord { id, ..SessionRecord::default() });
        parsed
    }
}

fn number_lookalikes(steps: &mut [CallRecord]) {
    let mut seen = FxHashMap::default();
    for step in steps {
        if let Some(signature) = step.signature() {
            step.lookalike = *seen.entry(signature).and_modify(|count| *count += 1).or_insert(0);
        }
    }
}
