use std::num::{NonZeroU32, NonZeroU64};

use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use string_interner::{StringInterner, Symbol, backend::StringBackend};
use xxhash_rust::xxh3::xxh3_64;

/// Separates the items of a list that is kept as one name.
const SEPARATOR: char = '\0';

/// Stands for a text in one [`Names`]. It has no order, because its number depends on the order of inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Name(NonZeroU32);

impl Symbol for Name {
    fn try_from_usize(index: usize) -> Option<Self> {
        NonZeroU32::new(u32::try_from(index).ok()?.checked_add(1)?).map(Self)
    }

    fn to_usize(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// Ids, models and tool names, each stored once, so that a call is a small record of fixed size.
#[derive(Clone, Debug)]
pub struct Names(StringInterner<StringBackend<Name>, FxBuildHasher>);

impl Default for Names {
    fn default() -> Self {
        Self(StringInterner::new())
    }
}

impl Names {
    pub fn add(&mut self, text: &str) -> Name {
        self.0.get_or_intern(text)
    }

    pub fn find(&self, text: &str) -> Option<Name> {
        self.0.get(text)
    }

    pub fn text(&self, name: Name) -> &str {
        self.0.resolve(name).unwrap_or_default()
    }

    /// Stores a list under one name, or gives `None` for an empty list.
    pub fn add_list<T: AsRef<str>>(&mut self, items: &[T]) -> Option<Name> {
        let items: Vec<_> = items.iter().map(|item| item.as_ref().replace(SEPARATOR, "\u{fffd}")).collect();
        (!items.is_empty()).then(|| self.add(&items.join(SEPARATOR.encode_utf8(&mut [0; 4]))))
    }

    pub fn list(&self, name: Option<Name>) -> impl Iterator<Item = &str> {
        name.into_iter().flat_map(|name| self.text(name).split(SEPARATOR))
    }

    /// Adds every text of `other`, and returns the way from its names to ours.
    pub fn absorb(&mut self, other: &Self) -> impl Fn(Name) -> Name + use<> {
        let ours: Vec<Name> = other.0.iter().map(|(_, text)| self.add(text)).collect();
        move |theirs| ours.get(theirs.to_usize()).copied().unwrap_or(theirs)
    }
}

impl Serialize for Names {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.iter().map(|(_, text)| text).collect::<Vec<_>>().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Names {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<&str>::deserialize(deserializer).map(|texts| Self(texts.into_iter().collect()))
    }
}

/// Stands for a text that is only ever compared. It is XXH3-64 of the UTF-8, the same in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Fingerprint(pub NonZeroU64);

impl Fingerprint {
    pub fn of(text: &str) -> Self {
        Self(NonZeroU64::new(xxh3_64(text.as_bytes())).unwrap_or(NonZeroU64::MIN))
    }
}

impl std::fmt::Display for Fingerprint {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}
