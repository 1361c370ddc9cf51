//! Message text, of which a reader keeps only as much as it is asked to.

use std::{cell::RefCell, num::NonZeroU64, rc::Rc};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::Fingerprint;

/// How much of each text a reader keeps, when it does not skip text altogether.
#[derive(Clone, Copy)]
pub enum TextMode {
    /// Only its length and its fingerprint.
    Measured,
    /// Also its characters, up to this many.
    Stored(usize),
}

/// A message, an argument list or a result. Only its length is ever serialised.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "u64", into = "u64")]
pub struct Text {
    kept: Option<Rc<str>>,
    /// Of the whole text, in characters.
    pub length: u64,
    /// Of the whole text.
    pub fingerprint: Fingerprint,
}

impl Text {
    /// Its first `limit` characters, or all that were kept.
    pub fn start(&self, limit: usize) -> Rc<str> {
        let kept = self.kept.clone().unwrap_or_default();
        let start = first_characters(&kept, limit);
        if start.len() == kept.len() { kept } else { start.into() }
    }
}

/// A text with only its length known. The length also serves as its fingerprint.
impl From<u64> for Text {
    fn from(length: u64) -> Self {
        Self { kept: None, length, fingerprint: Fingerprint(NonZeroU64::MIN.saturating_add(length)) }
    }
}

impl From<Text> for u64 {
    fn from(text: Text) -> Self {
        text.length
    }
}

impl Default for Text {
    fn default() -> Self {
        0.into()
    }
}

/// Holds each text once, since a store has many copies of a message.
pub struct TextPool {
    limit: usize,
    known: RefCell<FxHashMap<Fingerprint, Text>>,
}

impl TextPool {
    /// An empty pool.
    pub fn new(mode: TextMode) -> Self {
        let limit = if let TextMode::Stored(limit) = mode { limit } else { 0 };
        Self { limit, known: RefCell::default() }
    }

    /// Measures the text, and keeps what the mode asks for.
    pub fn add(&self, text: &str) -> Text {
        let fingerprint = Fingerprint::of(text);
        let new = || Text {
            kept: Some(first_characters(text, self.limit).into()),
            length: text.chars().count() as u64,
            fingerprint,
        };
        self.known.borrow_mut().entry(fingerprint).or_insert_with(new).clone()
    }
}

fn first_characters(text: &str, count: usize) -> &str {
    if text.len() <= count {
        return text;
    }
    text.char_indices().nth(count).and_then(|(end, _)| text.get(..end)).unwrap_or(text)
}
