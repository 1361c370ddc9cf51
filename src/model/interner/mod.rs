mod batch;

use std::{
    hash::BuildHasher,
    num::{NonZeroU32, NonZeroU64},
};

pub use batch::{Batch, TextsSummary};
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

/// Separates the items of a list that is kept as one symbol.
const SEPARATOR: &str = "\0";
const RECENT_SYMBOLS: usize = 16;

/// Stands for a text in one [`Interner`]. It has no order, because its number depends on the order of inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Symbol(pub(in crate::model) NonZeroU32);

impl Symbol {
    /// Less than [`Interner::count`], for tables that have an entry for each symbol.
    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// Symbols, each with its hash.
type Index = HashTable<(u32, Symbol)>;

/// Ids, models and tool names, each stored once, so that a call is a small record of fixed size.
///
/// Unlike an interner from a crate, it loads from the cache with two memory copies and no hashing.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Interner {
    texts: String,
    /// Where each text ends, and its hash.
    #[serde(with = "super::packed::plain")]
    entries: Vec<[u32; 2]>,
    /// It catches up with `entries` when a text is next added.
    #[serde(skip)]
    index: Index,
    #[serde(skip)]
    recent: [Option<Symbol>; RECENT_SYMBOLS],
}

impl Interner {
    pub fn add(&mut self, text: &str) -> Symbol {
        if self.index.len() < self.count() {
            self.index_all();
        }
        let hash = hash_of(text);
        self.find_in(&self.index, hash, || text).unwrap_or_else(|| self.push(text, hash))
    }

    /// Like `add`, but faster for a text that repeats often, such as a model's name.
    pub fn add_common(&mut self, text: &str) -> Symbol {
        let slot = (text.len() + usize::from(text.as_bytes().last().map_or(0, |&byte| byte))) % RECENT_SYMBOLS;
        if let Some(&Some(name)) = self.recent.get(slot)
            && self.text(name) == text
        {
            return name;
        }
        let name = self.add(text);
        self.recent.get_mut(slot).into_iter().for_each(|recent| *recent = Some(name));
        name
    }

    pub fn text(&self, name: Symbol) -> &str {
        let end_of = |index| self.entries.get(index).map_or(0, |&[end, _]: &[u32; 2]| end as usize);
        self.texts.get(end_of(name.index().wrapping_sub(1))..end_of(name.index())).unwrap_or_default()
    }

    /// A hash of the symbol's text, which is the same in every interner of this build.
    pub fn hash(&self, name: Symbol) -> u32 {
        self.entries.get(name.index()).map_or(0, |&[_, hash]| hash)
    }

    pub fn count(&self) -> usize {
        self.entries.len()
    }

    pub fn summary(&self) -> TextsSummary {
        TextsSummary { hashes: self.entries.iter().map(|&[_, hash]| hash).collect(), bytes: self.texts.len() }
    }

    /// Reserves room for more texts. Growing step by step would touch twice the memory.
    pub fn reserve(&mut self, count: usize) {
        self.entries.reserve(count);
        self.index.reserve(count, |&(hash, _)| widened(hash));
    }

    /// Drops the index to save memory, for an interner that will not be added to.
    pub fn without_index(self) -> Self {
        Self { index: Index::new(), ..self }
    }

    /// Stores a list under one symbol, or gives `None` for an empty list.
    pub fn add_list<T: AsRef<str>>(&mut self, items: &[T]) -> Option<Symbol> {
        match items {
            [] => None,
            [only] if !only.as_ref().as_bytes().contains(&0) => Some(self.add_common(only.as_ref())),
            _ => {
                let items: Vec<_> = items.iter().map(|item| item.as_ref().replace(SEPARATOR, "\u{fffd}")).collect();
                Some(self.add(&items.join(SEPARATOR)))
            }
        }
    }

    pub fn list(&self, name: Option<Symbol>) -> impl Iterator<Item = &str> {
        name.into_iter().flat_map(|name| self.text(name).split('\0'))
    }

    /// Adds every text of `other`, and returns a function that maps its symbols to ours.
    pub fn absorb(&mut self, other: &Self) -> impl Fn(Symbol) -> Symbol + use<> {
        Batch::new(self, Vec::new()).absorb(other)
    }

    fn push(&mut self, text: &str, hash: u32) -> Symbol {
        self.texts.push_str(text);
        self.entries.push([self.texts.len() as u32, hash]);
        self.index_next(hash)
    }

    fn index_all(&mut self) {
        self.index.reserve(self.count() - self.index.len(), |&(hash, _)| widened(hash));
        while let Some(&[_, hash]) = self.entries.get(self.index.len()) {
            self.index_next(hash);
        }
    }

    #[inline]
    fn find_in<'t>(&self, index: &Index, hash: u32, text: impl Fn() -> &'t str) -> Option<Symbol> {
        let found = index.find(widened(hash), |&(known, name)| known == hash && self.text(name) == text());
        found.map(|&(_, name)| name)
    }

    fn index_next(&mut self, hash: u32) -> Symbol {
        let name = symbol_at(self.index.len());
        insert(&mut self.index, hash, name);
        name
    }
}

fn insert(index: &mut Index, hash: u32, name: Symbol) {
    index.insert_unique(widened(hash), (hash, name), |&(hash, _)| widened(hash));
}

fn symbol_at(index: usize) -> Symbol {
    Symbol(NonZeroU32::MIN.saturating_add(index as u32))
}

/// What [`Interner::hash`] gives for this text.
pub fn hash_of(text: &str) -> u32 {
    FxBuildHasher.hash_one(text) as u32
}

/// Repeats the 32-bit hash in both halves, since the table uses both the high and the low bits.
fn widened(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

/// A hash of a text that only needs comparing. It is XXH3-64 of the UTF-8, the same in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Fingerprint(pub NonZeroU64);

impl Fingerprint {
    /// Hashes the text. A hash of 0 becomes 1.
    pub fn of(text: &str) -> Self {
        Self(NonZeroU64::new(xxh3_64(text.as_bytes())).unwrap_or(NonZeroU64::MIN))
    }
}

/// That of the empty text.
impl Default for Fingerprint {
    fn default() -> Self {
        Self::of("")
    }
}

impl std::fmt::Display for Fingerprint {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}
