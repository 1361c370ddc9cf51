//! Message text, of which a reader keeps only as much as it is asked to.

use std::{cell::RefCell, rc::Rc};

use rustc_hash::FxHashMap;

use super::Fingerprint;

/// How much of each text a reader keeps, when it does not skip text altogether.
#[derive(Clone, Copy)]
pub enum TextMode {
    /// Only its length and its fingerprint.
    Measured,
    /// Also its characters, up to this many.
    Kept(usize),
}

/// A message, an argument list or a result.
#[derive(Clone, Default)]
pub struct Text {
    kept: Rc<str>,
    /// Of the whole text, in characters.
    pub length: u64,
    /// Of the whole text.
    pub fingerprint: Fingerprint,
}

impl Text {
    /// Its first `limit` characters, or all that were kept.
    pub fn start(&self, limit: usize) -> Rc<str> {
        let start = first_characters(&self.kept, limit);
        if start.len() == self.kept.len() { self.kept.clone() } else { start.into() }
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
        let limit = if let TextMode::Kept(limit) = mode { limit } else { 0 };
        Self { limit, known: RefCell::default() }
    }

    /// Measures the text, and keeps what the mode asks for.
    pub fn add(&self, text: &str) -> Text {
        let fingerprint = Fingerprint::of(text);
        let new = || Text {
            kept: first_characters(text, self.limit).into(),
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
