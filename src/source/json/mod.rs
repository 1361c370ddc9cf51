//! Forgiving ways to read JSON with serde_json, so that one odd value does not fail the whole document.

mod loose;
mod measure;
pub(crate) mod outline;
mod quick;
mod scalar;
mod skim;

pub(crate) use loose::{List, MAX_LIST_ITEMS, Object};
pub(crate) use measure::{is_measured, measure_into, measured_length};
pub(crate) use quick::{Cursor, Quick, parse, quick_object};
pub(crate) use scalar::{Fields, MAX_AMOUNT, MAX_COUNT, Scalar};
pub use skim::skim;
pub(crate) use skim::{skim_except, skim_into};

pub(crate) fn syntax_error(text: &str) -> Option<serde_json::Error> {
    serde_json::from_str::<serde::de::IgnoredAny>(text).err()
}

/// Mends what JSON forbids inside a string, so that message text cannot cost a call: a raw control character
/// becomes a space, and a backslash that starts no escape stands for itself.
pub(crate) fn repaired(text: &str) -> String {
    let mut mended = String::with_capacity(text.len());
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        mended.push(character.max(' '));
        if character == '\\' {
            let is_escape = match characters.as_str().as_bytes() {
                [b'u', a, b, c, d, ..] => [a, b, c, d].into_iter().all(u8::is_ascii_hexdigit),
                [letter, ..] => br#""\/bfnrt"#.contains(letter),
                [] => false,
            };
            mended.extend(if is_escape { characters.next() } else { Some('\\') });
        }
    }
    mended
}
