//! Reads a database with the help of the chunks that an earlier run stored. Its session rows are always read afresh.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::entry::{CacheStore, INDEX, Loading, RecordsEntry, seal, unseal};
use crate::{
    formats::database::{Chunk, Contents, Scan},
    model::ParsedInput,
    source::sqlite::{Database, Reader},
};

#[derive(Default, Serialize, Deserialize)]
struct Index {
    /// The stamp of the files, if the chunks were all the messages in them.
    stamp: Option<String>,
    /// Each without its call records.
    chunks: Vec<(Chunk, RecordsEntry)>,
}

/// Gives the same calls and diagnostics as a whole read, and parses only the chunks that changed.
pub fn read_database(
    path: &str,
    database: &dyn Database,
    scan: Scan,
    store: &Rc<dyn CacheStore>,
    loading: Loading,
) -> Vec<ParsedInput> {
    let (stamp, main_stamp, reader) = (store.stamp(), store.main_stamp(), &mut Reader::new(database));
    let index: Index = store.read(INDEX).and_then(|bytes| unseal(&store.key(), &bytes)).unwrap_or_default();
    let (mut chunks, mut entries) = (Vec::new(), FxHashMap::default());
    let mut is_unchanged = stamp.is_some() && index.stamp == stamp;
    for (mut chunk, entry) in index.chunks {
        if entry.restore(store, &mut chunk.parsed, loading).is_some() {
            entries.extend(chunk.identity().map(|identity| (identity, entry)));
            chunks.push(chunk);
        } else {
            is_unchanged = false;
        }
    }
    if is_unchanged && let Some(head) = Contents::head(path, reader).filter(|_| store.stamp() == stamp) {
        return Contents { chunks, ..head }.into_parts();
    }

    let mut contents = Contents::read(path, reader, chunks, scan);
    // If the files kept changing, the rows may not match the recorded pages, so nothing is stored.
    if !contents.chunks.is_empty() && !reader.gave_up() {
        let index = contents.chunks.iter_mut().map(|chunk| {
            let stored = chunk.identity().and_then(|identity| entries.remove(&identity));
            let entry = stored.unwrap_or_else(|| RecordsEntry::write(&**store, chunk.name(), &mut chunk.parsed));
            (chunk.without_records(main_stamp.as_deref()), entry)
        });
        let index = Index { stamp: stamp.filter(|_| contents.is_complete), chunks: index.collect() };
        store.write(INDEX, &seal(&store.key(), &index));
    }
    contents.into_parts()
}
