//! One reader for each of Devin's formats, which gives a [`ParsedInput`]. Devin's field names stay in here.
//!
//! No reader fails. What it cannot read becomes a diagnostic, and the rest still counts.

pub mod account_prices;
mod cached_answer;
mod command;
pub(crate) mod consumption;
pub mod database;
pub(crate) mod export;
mod file_store;
pub(crate) mod message;
mod metrics;
mod node;
pub mod quota;
pub(crate) mod record;
pub mod rows;
mod session_row;
mod setup;
mod tool_target;
pub(crate) mod transcript;

use std::{
    io::{self, Read},
    rc::Rc,
};

use database::{Scan, Scope};
pub use message::ConversationRequest;
use simdutf8::basic::from_utf8;

use crate::{
    model::{ParsedInput, Severity},
    source::{
        ByteSource, MAX_DOCUMENT_BYTES, json, read_text,
        sqlite::{DatabaseFiles, has_signature},
        text_reader,
    },
};

/// Enough of a file's start to tell what it may be.
const HEAD_BYTES: u64 = 4096;

/// Reads a file of any supported kind, which is told from its content.
pub fn file(path: &str, source: Rc<dyn ByteSource>, request: Option<&ConversationRequest>) -> Vec<ParsedInput> {
    if has_signature(&*source) {
        let scope = match request {
            Some(request) if !request.is_for_outlines() => Scope::Conversation(request),
            _ => Scope::Everything(Scan { helper: None, measures: request.is_some() }),
        };
        return database::read(path, &DatabaseFiles { main: source, wal: None, journal: None }, scope);
    }
    let read = match file_name(path) {
        "log.jsonl" => file_store::log(path, &*source, request).map(|parsed| vec![parsed]),
        _ => document(path, &*source, request),
    };
    read.unwrap_or_else(|problem| vec![unreadable(path, &problem.to_string())])
}

/// Whether a file found among transcripts starts like something that [`file()`] reads.
pub fn looks_familiar(source: &dyn ByteSource) -> bool {
    const MARKERS: [&str; 5] =
        ["\"schema_version\"", "\"steps\"", "\"agent\"", "\"session_id\"", export::format::FAMILY];
    head_of(source)
        .is_ok_and(|head| head.trim_start().starts_with('{') && MARKERS.iter().any(|marker| head.contains(marker)))
}

fn head_of(source: &dyn ByteSource) -> io::Result<String> {
    let mut head = Vec::new();
    text_reader(source).take(HEAD_BYTES).read_to_end(&mut head)?;
    Ok(String::from_utf8_lossy(&head).into_owned())
}

/// Stands for a file that the host could not open or read.
pub fn unreadable(path: &str, reason: &str) -> ParsedInput {
    let message = format!("It could not be read ({reason}). Check that it is still there and that you may read it.");
    let mut parsed = ParsedInput::failure(path, Severity::Error, "unreadable-file", message);
    parsed.conversation = Some(Err(reason.into()));
    parsed
}

fn document(
    path: &str,
    source: &dyn ByteSource,
    request: Option<&ConversationRequest>,
) -> io::Result<Vec<ParsedInput>> {
    if source.size() > MAX_DOCUMENT_BYTES {
        let message = format!(
            "The file has {} bytes, and the limit for a transcript is 1 GiB. Its calls can be read from sessions.db.",
            source.size()
        );
        return Ok(vec![ParsedInput::failure(path, Severity::Error, "file-too-large", message)]);
    }
    let head = head_of(source)?;
    if head.trim_start().starts_with(|first| first != '{' && first != '[') {
        return Ok(vec![unrecognised(path, &head)]);
    }
    let (bytes, measures) = (read_text(source)?, request.is_some_and(ConversationRequest::is_for_outlines));
    if head.contains(export::format::FAMILY)
        && let Some(parts) = from_utf8(&bytes).ok().and_then(|text| export::read(path, text, measures))
    {
        return Ok(parts);
    }
    // Try first without long strings. That can itself cause a warning, so on any warning read the whole text.
    let skimmed = match request {
        None => Some(transcript::skim(&bytes)),
        Some(request) => request.is_for_outlines().then(|| message::measure(&bytes, &mut Vec::new()).to_vec()),
    };
    let read_skimmed = |skimmed: Vec<u8>| transcript::read(path, from_utf8(&skimmed).ok()?, request);
    if let Some(parsed) = skimmed.and_then(read_skimmed).filter(ParsedInput::is_clean) {
        return Ok(vec![parsed]);
    }
    let text = String::from_utf8_lossy(&bytes);
    match transcript::read(path, &text, request).or_else(|| file_store::meta(path, &text)) {
        Some(parsed) => Ok(vec![parsed]),
        None if file_store::starts_like_log(&text) => Ok(vec![file_store::log(path, source, request)?]),
        // If an export's keys were reordered, its `schema` may be past the head that was checked above.
        None => Ok(export::read(path, &text, measures).unwrap_or_else(|| vec![unrecognised(path, &text)])),
    }
}

fn unrecognised(path: &str, text: &str) -> ParsedInput {
    let what = match json::syntax_error(text) {
        _ if text.trim().is_empty() => "The file is empty".into(),
        _ if !text.trim_start().starts_with(['{', '[']) => "This is neither JSON nor an SQLite database".into(),
        Some(error) => format!("This JSON is broken before its first step ({error})"),
        None => "This JSON has no list of steps, so it is not a Devin transcript".into(),
    };
    let message =
        format!("{what}. Give a transcript, a sessions.db or Devin's cli folder, or export the session again.");
    ParsedInput::failure(path, Severity::Error, "unrecognised-file", message)
}

fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// The file's name less its extension.
pub(crate) fn file_stem(path: &str) -> &str {
    let name = file_name(path);
    name.rsplit_once('.').map(|(stem, _)| stem).filter(|stem| !stem.is_empty()).unwrap_or(name)
}
