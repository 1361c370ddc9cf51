//! ATIF transcripts: `transcripts/<id>.json`, and whatever `devin --export` writes.

mod checksum;
mod conversation;
mod header;
mod salvage;
mod steps;
mod system_text;

pub use header::{Header, Refusal};
use rustc_hash::FxHashMap;
use steps::StepReader;
pub use system_text::skim;

use super::{ConversationRequest, setup};
use crate::model::{CallRecord, Conversation, Gap, GapKind, ParsedInput, SessionRecord, Severity};
use crate::source::json::{self, Fields};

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
    let mut steps = StepReader::new(path, first, request);
    let read = match steps.read_whole(text) {
        Ok(header) => Ok(finish(steps, &header)),
        Err(Refusal::NotATranscript) => read_damaged(text, steps),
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
    let header = steps.read_damaged(&repaired)?;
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
    Ok(finish(steps, &header))
}

/// The session's id and model may come after the steps, and so are filled in last.
fn finish(mut steps: StepReader, header: &Header) -> ParsedInput {
    let mut fields = Fields::default();
    let (own, copied) = (steps.sum, steps.copied_sum);
    steps.complete(header, 0, &mut fields);
    let mut sums = [own, own, steps.sum, steps.sum];
    sums.iter_mut().step_by(2).for_each(|sum| *sum += copied);

    let mut parsed = steps.parsed;
    let id = header.session_id(&parsed.path, &mut fields);
    let session = parsed.names.add(&id);
    parsed.records.iter_mut().for_each(|call| call.session = session);
    parsed.records.shrink_to_fit();
    number_lookalikes(&mut parsed.records);
    let continuation = fields.path("continued_trajectory_ref", header.continued_trajectory_ref);
    let continuation = continuation.map(|name| (GapKind::ContinuedIn(name.into()), None));
    let gaps = steps.gaps.into_iter().chain(continuation);
    parsed.gaps.extend(gaps.map(|(kind, time)| Gap { session: id.clone(), kind, time }));

    let dialects = [steps.has_v14.then_some("v1.4"), steps.has_v17.then_some("v1.7")];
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
    if let Some(first) = steps.repeated_steps.first() {
        let message = format!(
            "Only the first step with each step_id counts: {} left out, the first at position {first}.",
            steps.repeated_steps.len()
        );
        parsed.note(Severity::Info, "repeated-step", message);
    }
    checksum::compare(header, &id, sums, &mut parsed, &mut fields);
    fields.report(&mut parsed, || "At the top level".into());
    if let Some(request) = steps.request.filter(|request| request.covers(&id)) {
        let tool_definitions = setup::tool_definitions(header.agent.tool_definitions);
        request.answer(&mut parsed, &id, Conversation { tool_definitions, ..conversation::of_steps(steps.messages) });
    }
    parsed.sessions.push(SessionRecord { id, transcript_directory: steps.directory, ..SessionRecord::default() });
    parsed
}

fn number_lookalikes(steps: &mut [CallRecord]) {
    let mut seen = FxHashMap::default();
    for step in steps {
        if let Some(signature) = step.signature() {
            step.lookalike = *seen.entry(signature).and_modify(|count| *count += 1).or_insert(0);
        }
    }
}
