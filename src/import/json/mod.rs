//! Forgiving ways to read JSON with serde_json, so that one odd value costs only itself.

mod loose;
pub(crate) mod outline;
mod scalar;
mod skim;

use std::borrow::Cow;

pub(crate) use loose::{List, Object};
pub(crate) use scalar::{Fields, Scalar};
pub use skim::skim;

/// Gives `read` the skimmed JSON of one message, and then all of it if that failed or drew a complaint.
pub(crate) fn skimmed_then_whole(
    json: &[u8],
    scratch: &mut Vec<u8>,
    mut read: impl FnMut(&str, &mut Fields) -> Result<(), String>,
) -> Result<Fields, String> {
    skim::skim_into(json, scratch);
    let mut fields = Fields::of_skimmed_json();
    if str::from_utf8(scratch).is_ok_and(|text| read(text, &mut fields).is_ok()) && !fields.calls_for_full_parse() {
        return Ok(fields);
    }
    let mut fields = Fields::default();
    read(&without_control_characters(&String::from_utf8_lossy(json)), &mut fields).map(|()| fields)
}

pub(crate) fn syntax_error(text: &str) -> Option<serde_json::Error> {
    serde_json::from_str::<serde::de::IgnoredAny>(text).err()
}

/// Makes spaces of the raw control characters that JSON forbids, since they only ever occur in message text.
pub(crate) fn without_control_characters(text: &str) -> Cow<'_, str> {
    let is_control = |character: char| character < ' ';
    if text.contains(is_control) { text.replace(is_control, " ").into() } else { text.into() }
}
