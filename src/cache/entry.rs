//! The entries of the cache. Each has a checksum, so one that is damaged or half written is only a miss.

use std::rc::Rc;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use crate::model::{CallRecords, DeferredRecords, ParsedInput, RecordsSummary, TextsSummary};

pub const INDEX: &str = "index";

/// The host's side of the cache, for one input.
pub trait CacheStore {
    /// Names this build and the input. Entries of another key are not used.
    fn key(&self) -> String;
    /// The entry with this name, if there is one.
    fn read(&self, name: &str) -> Option<Vec<u8>>;
    /// Replaces an entry. It may fail in silence.
    fn write(&self, name: &str, bytes: &[u8]);
    /// Changes whenever the file does, or a database's WAL or journal. `None` while a change could still go unnoticed.
    fn stamp(&self) -> Option<String>;
    /// The [stamp of a database's main file](crate::source::sqlite::Database::stamp), or `None` as for `stamp`.
    fn main_stamp(&self) -> Option<String>;
}

/// When call records are taken from the cache.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Loading {
    /// At once.
    Eager,
    /// When a query needs them.
    Deferred,
}

/// What an index says of another entry.
#[derive(Clone, Serialize, Deserialize)]
pub struct EntryRef {
    pub name: String,
    /// Ties the entry to the index, so that those of two runs cannot mix.
    checksum: [u8; 8],
}

impl EntryRef {
    pub fn write(store: &dyn CacheStore, name: String, value: &impl Serialize) -> Self {
        let bytes = seal(&store.key(), value);
        store.write(&name, &bytes);
        Self { name, checksum: bytes.last_chunk().copied().unwrap_or_default() }
    }

    /// `None` if it is gone, damaged or rewritten.
    pub fn read<T: DeserializeOwned>(&self, store: &dyn CacheStore) -> Option<T> {
        unseal(&store.key(), &store.read(&self.name).filter(|bytes| bytes.ends_with(&self.checksum))?)
    }
}

/// The entry that has one part's call records.
#[derive(Clone, Serialize, Deserialize)]
pub struct RecordsEntry {
    entry: EntryRef,
    summary: Rc<RecordsSummary>,
    texts: Rc<TextsSummary>,
}

impl RecordsEntry {
    pub fn write(store: &dyn CacheStore, name: String, parsed: &mut ParsedInput) -> Self {
        let records = parsed.take_records();
        let CallRecords(names, calls, outlines) = &records;
        let (summary, texts) = (RecordsSummary::of(calls, names, outlines).into(), names.summary().into());
        let entry = EntryRef::write(store, name, &records);
        parsed.set_records(records);
        Self { entry, summary, texts }
    }

    /// Gives `parsed` its records, or the means to load them. `None` if they are needed now and are gone.
    pub fn restore(&self, store: &Rc<dyn CacheStore>, parsed: &mut ParsedInput, loading: Loading) -> Option<()> {
        let (store, Self { entry, summary, texts }) = (store.clone(), self.clone());
        let checksum = entry.checksum;
        let load = move || entry.read::<CallRecords>(&*store);
        match loading {
            Loading::Eager => parsed.set_records(load()?),
            Loading::Deferred => {
                parsed.deferred = Some(DeferredRecords { summary, texts, checksum, load: Rc::new(load) })
            }
        }
        Some(())
    }
}

/// Bytes that [`unseal`] opens with the same key only.
pub fn seal(key: &str, value: &impl Serialize) -> Vec<u8> {
    // Writing to memory cannot fail, and empty bytes would only be a cache miss.
    let mut bytes = postcard::to_stdvec(value).unwrap_or_default();
    bytes.extend_from_slice(&checksum(key, &bytes));
    bytes
}

/// `None` for bytes that are damaged, half written or sealed with another key.
pub fn unseal<T: DeserializeOwned>(key: &str, bytes: &[u8]) -> Option<T> {
    let (content, sum) = bytes.split_last_chunk()?;
    (*sum == checksum(key, content)).then(|| postcard::from_bytes(content).ok())?
}

fn checksum(key: &str, content: &[u8]) -> [u8; 8] {
    xxh3_64_with_seed(content, xxh3_64(key.as_bytes())).to_le_bytes()
}
