use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::model::Fingerprint;

/// A message, an argument list or a result.
#[derive(Clone)]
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

/// Keeps each text once, since a store holds many copies of a message, and no more of it than will be shown.
pub struct Texts {
    limit: usize,
    known: FxHashMap<Fingerprint, Text>,
}

impl Texts {
    pub fn keeping(limit: usize) -> Self {
        Self { limit, known: FxHashMap::default() }
    }

    pub fn add(&mut self, text: &str) -> Text {
        let fingerprint = Fingerprint::of(text);
        let new = || Text {
            kept: first_characters(text, self.limit).into(),
            length: text.chars().count() as u64,
            fingerprint,
        };
        self.known.entry(fingerprint).or_insert_with(new).clone()
    }
}

fn first_characters(text: &str, count: usize) -> &str {
    if text.len() <= count {
        return text;
    }
    text.char_indices().nth(count).and_then(|(end, _)| text.get(..end)).unwrap_or(text)
}
