//! Keeps parsed inputs as bytes, so that a later run need not read them again. Hosts store the bytes.
//!
//! Each input has an index, and an entry for the call records of each of its parts. They hold usage, identities and
//! a transcript's working directory, or what an export says: no message text, title, price or time zone. A reading
//! that measures text adds outlines, so hosts store it under a key of its own.

mod database;
mod entry;

use std::rc::Rc;

pub use database::read_database;
pub use entry::{CacheStore, Loading, seal, unseal};
use entry::{INDEX, RecordsEntry};
use serde::{Serialize, de::DeserializeOwned};
use xxhash_rust::xxh3::xxh3_128;

use crate::model::{InputKind, ParsedInput};

/// The parts of the file as they were stored, if its stamp is still the same.
pub fn load_file(store: &Rc<dyn CacheStore>, loading: Loading) -> Option<Vec<ParsedInput>> {
    let (stamp, parts): (String, Vec<(ParsedInput, RecordsEntry)>) = unseal(&store.key(), &store.read(INDEX)?)?;
    let restored =
        |(mut parsed, entry): (ParsedInput, RecordsEntry)| entry.restore(store, &mut parsed, loading).map(|()| parsed);
    (Some(stamp) == store.stamp()).then(|| parts.into_iter().map(restored).collect())?
}

/// Stores a transcript, a log or an export, but no other file, since those can hold a session's title.
/// The store's stamp must be from before the read.
pub fn store_file(store: &dyn CacheStore, parts: &mut [ParsedInput]) {
    let kind = parts.first().and_then(|parsed| parsed.format.kind);
    if let Some(stamp) = store.stamp()
        && matches!(kind, Some(InputKind::Transcript | InputKind::SessionLog | InputKind::Export))
    {
        let write = |(number, parsed)| RecordsEntry::write(store, format!("calls{number}"), parsed);
        let entries: Vec<_> = parts.iter_mut().enumerate().map(write).collect();
        let records: Vec<_> = parts.iter_mut().map(ParsedInput::take_records).collect();
        store.write(INDEX, &seal(&store.key(), &(stamp, parts.iter().zip(entries).collect::<Vec<_>>())));
        parts.iter_mut().zip(records).for_each(|(parsed, records)| parsed.set_records(records));
    }
}

/// Runs `work`, or returns its cached result. `given` must be all that it depends on, and only its hash is stored.
pub fn memoised<T: Serialize + DeserializeOwned>(
    store: &dyn CacheStore,
    name: &str,
    given: &impl Serialize,
    work: impl FnOnce() -> T,
) -> T {
    let Ok(given) = postcard::to_stdvec(given) else { return work() };
    let key = format!("{} {:x}", store.key(), xxh3_128(&given));
    store.read(name).and_then(|bytes| unseal(&key, &bytes)).unwrap_or_else(|| {
        let value = work();
        store.write(name, &seal(&key, &value));
        value
    })
}
