//! The objects that hold a record's token counts. Unlike other objects, they keep the names of counts that no rule reads.

use std::{borrow::Cow, fmt, marker::PhantomData};

use memchr::arch::all::{is_equal, is_suffix};
use serde::{
    Deserialize, Deserializer,
    de::{self, MapAccess, Visitor},
};

use crate::source::json::{Cursor, Quick, Scalar};

/// Sums of the other counts.
const TOTALS: [&str; 2] = ["context_input_tokens", "total_tokens"];
/// Parts of key names that mean a time or a speed, even if the name also mentions tokens.
const MEASURES: [&str; 4] = ["_ms", "_per_", "time", "latency"];
const MAX_UNKNOWN_NAMES: usize = 8;
const MAX_NAME_BYTES: usize = 60;

/// The keys that are read from one kind of object.
pub trait Layout: Default {
    const KEYS: &'static [&'static str];
}

/// ATIF's own counts, where the prompt includes cache reads and writes.
#[derive(Default)]
pub struct Atif;

impl Layout for Atif {
    const KEYS: &'static [&'static str] = &["prompt_tokens", "completion_tokens", "cached_tokens", "extra"];
}

/// The `extra` of ATIF's counts.
#[derive(Default)]
pub struct AtifExtra;

impl Layout for AtifExtra {
    const KEYS: &'static [&'static str] = &["cache_creation_input_tokens"];
}

/// Devin's own counts, which do not overlap.
#[derive(Default)]
pub struct Separate;

impl Layout for Separate {
    const KEYS: &'static [&'static str] =
        &["input_tokens", "output_tokens", "cache_read_tokens", "cache_creation_tokens"];
}

#[derive(Default)]
pub struct Metrics<'a, L> {
    /// In the order of the layout's keys.
    pub values: [Scalar<'a>; 4],
    /// The other keys that hold a token count above zero.
    pub unknown: Vec<String>,
    layout: PhantomData<L>,
}

impl<'a, L: Layout> Metrics<'a, L> {
    /// Gives `None` for a count that comes twice.
    #[inline(always)]
    fn set(&mut self, key: &[u8], value: Scalar<'a>) -> Option<()> {
        match L::KEYS.iter().zip(&mut self.values).find(|(known, _)| is_equal(known.as_bytes(), key)) {
            Some((_, slot)) => (!slot.is_present()).then(|| *slot = value),
            // Nearly every reply has these, so they are passed over first.
            None if is_suffix(key, b"_ms") || is_equal(key, b"tokens_per_sec") => Some(()),
            None if TOTALS.iter().any(|total| is_equal(key, total.as_bytes())) => Some(()),
            None => {
                note_if_count(key, value, &mut self.unknown);
                Some(())
            }
        }
    }
}

#[cold]
fn note_if_count(key: &[u8], value: Scalar, names: &mut Vec<String>) {
    let name = String::from_utf8_lossy(key);
    let words = name.to_ascii_lowercase();
    let is_count = words.contains("token")
        && !MEASURES.iter().any(|measure| words.contains(measure))
        && value.string_or_json().is_some_and(|number| number.parse().is_ok_and(|count: f64| count > 0.0));
    if is_count && key.len() <= MAX_NAME_BYTES && names.len() < MAX_UNKNOWN_NAMES {
        names.push(name.into());
    }
}

impl<'a, L: Layout> Quick<'a> for Metrics<'a, L> {
    fn fill(&mut self, json: &mut Cursor<'a>) -> Option<()> {
        let mut opening = b'{';
        while json.has_member(std::mem::replace(&mut opening, b','))? {
            let (key, mut value) = (json.key(), Scalar::Missing);
            value.fill(json)?;
            self.set(key, value)?;
        }
        Some(())
    }
}

impl<'de: 'a, 'a, L: Layout> Deserialize<'de> for Metrics<'a, L> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

#[derive(Deserialize)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'de: 'a, 'a, L: Layout> Visitor<'de> for Metrics<'a, L> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut members: A) -> Result<Self, A::Error> {
        while let Some((Key(key), value)) = members.next_entry()? {
            self.set(key.as_bytes(), value).ok_or_else(|| de::Error::custom(format!("duplicate field `{key}`")))?;
        }
        Ok(self)
    }
}
