//! Turns Devin's files into [`Facts`]: one module a format, each independent of the others.
//!
//! No importer fails. What it cannot read becomes a diagnostic, and costs only itself.

mod bytes;
pub mod consumption;
pub mod conversation;
pub mod database;
pub(crate) mod export;
mod file_store;
pub mod json;
pub(crate) mod record;
pub mod rows;
mod stored;
pub(crate) mod transcript;

use std::{io::Read, rc::Rc};

pub use bytes::{ByteSource, MAX_DOCUMENT_BYTES, read_text};
use database::{Scope, StillDatabase};

use crate::model::{Facts, Severity};

/// Enough of a file's start to tell what it may be.
const HEAD_BYTES: u64 = 4096;

/// Reads a file of any supported kind, which is told from its content.
pub fn file(path: &str, source: Rc<dyn ByteSource>) -> Vec<Facts> {
    if database::has_signature(&*source) {
        return database::read(path, &StillDatabase { main: source, wal: None }, Scope::Everything);
    }
    let read = match file_name(path) {
        "log.jsonl" => file_store::log(path, &*source).map(|facts| vec![facts]),
        _ => document(path, &*source),
    };
    read.unwrap_or_else(|problem| vec![unreadable(path, &problem.to_string())])
}

/// Whether a file that merely lies among transcripts starts like something that [`file`] reads.
pub fn looks_familiar(source: &dyn ByteSource) -> bool {
    const SIGNS: [&str; 5] = ["\"schema_version\"", "\"steps\"", "\"agent\"", "\"session_id\"", export::format::FAMILY];
    head_of(source).is_ok_and(|head| head.trim_start().starts_with('{') && SIGNS.iter().any(|sign| head.contains(sign)))
}

fn head_of(source: &dyn ByteSource) -> std::io::Result<String> {
    let mut head = Vec::new();
    bytes::text_reader(source).take(HEAD_BYTES).read_to_end(&mut head)?;
    Ok(bytes::lossy_text(&head).into_owned())
}

/// The facts of a file that the host could not open or read.
pub fn unreadable(path: &str, reason: &str) -> Facts {
    let message = format!("It could not be read ({reason}). Check that it is still there and that you may read it.");
    Facts::failure(path, Severity::Error, "unreadable-file", message)
}

fn document(path: &str, source: &dyn ByteSource) -> std::io::Result<Vec<Facts>> {
    if source.size() > MAX_DOCUMENT_BYTES {
        let message = format!(
            "The file has {} bytes, and the limit for a transcript is 1 GiB. Its calls can be read from sessions.db.",
            source.size()
        );
        return Ok(vec![Facts::failure(path, Severity::Error, "file-too-large", message)]);
    }
    let head = head_of(source)?;
    if head.trim_start().starts_with(|first| first != '{' && first != '[') {
        return Ok(vec![unrecognised(path, &head)]);
    }
    let bytes = bytes::read_text(source)?;
    if head.contains(export::format::FAMILY)
        && let Some(parts) = export::read(path, &bytes::lossy_text(&bytes))
    {
        return Ok(parts);
    }
    let skimmed = json::skim(&bytes);
    if let Some(facts) = transcript::read(path, &bytes::lossy_text(&skimmed)).filter(Facts::is_clean) {
        return Ok(vec![facts]);
    }
    let text = String::from_utf8_lossy(&bytes);
    match transcript::read(path, &text).or_else(|| file_store::meta(path, &text)) {
        Some(facts) => Ok(vec![facts]),
        None if file_store::starts_like_log(&text) => Ok(vec![file_store::log(path, source)?]),
        // An export whose keys were reordered names its format late.
        None => Ok(export::read(path, &text).unwrap_or_else(|| vec![unrecognised(path, &text)])),
    }
}

fn unrecognised(path: &str, text: &str) -> Facts {
    let what = match json::syntax_error(text) {
        _ if text.trim().is_empty() => "The file is empty".into(),
        _ if !text.trim_start().starts_with(['{', '[']) => "This is neither JSON nor an SQLite database".into(),
        Some(error) => format!("This JSON is broken before its first step ({error})"),
        None => "This JSON has no list of steps, so it is not a Devin transcript".into(),
    };
    let message =
        format!("{what}. Give a transcript, a sessions.db or Devin's cli folder, or export the session again.");
    Facts::failure(path, Severity::Error, "unrecognised-file", message)
}

fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// The file's name less its extension.
pub(crate) fn file_stem(path: &str) -> &str {
    let name = file_name(path);
    name.rsplit_once('.').map(|(stem, _)| stem).filter(|stem| !stem.is_empty()).unwrap_or(name)
}
