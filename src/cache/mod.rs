//! Keeps parsed inputs as bytes, so that a later run need not read them again. Hosts store the bytes.
//!
//! Each input has an index, and an entry for the call records of each of its parts. They hold usage, identities and
//! a transcript's working directory: no message text, session row, price or time zone. A reading that measures text
//! adds outlines, so hosts store it under a key of its own.

mod database;
mod entry;

use std::rc::Rc;

pub use database::read_database;
pub use entry::{CacheStore, Loading, seal, unseal};
use entry::{INDEX, RecordsEntry};

use crate::model::{InputKind, ParsedInput};

/// The file as it was stored, if its stamp is still the same.
pub fn load_file(store: &Rc<dyn CacheStore>, loading: Loading) -> Option<ParsedInput> {
    let (stamp, mut parsed, entry): (String, ParsedInput, RecordsEntry) = unseal(&store.key(), &store.read(INDEX)?)?;
    (Some(stamp) == store.stamp()).then(|| entry.restore(store, &mut parsed, loading))??;
    Some(parsed)
}

/// Stores a transcript or a log, but no other file, since those can hold a session's title.
/// The store's stamp must be from before the read.
pub fn store_file(store: &dyn CacheStore, parts: &mut [ParsedInput]) {
    if let [parsed] = parts
        && let Some(stamp) = store.stamp()
        && matches!(parsed.format.kind, Some(InputKind::Transcript | InputKind::SessionLog))
    {
        let entry = RecordsEntry::write(store, "calls".into(), parsed);
        let records = parsed.take_records();
        store.write(INDEX, &seal(&store.key(), &(stamp, &*parsed, entry)));
        parsed.set_records(records);
    }
}
