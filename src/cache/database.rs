//! Reads a database with the help of the chunks that an earlier run stored. Its session rows are always read afresh.

use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::entry::{CacheStore, EntryRef, INDEX, Loading, RecordsEntry, seal, unseal};
use crate::{
    formats::database::{Chunk, Contents, Scan},
    model::ParsedInput,
    source::sqlite::{Database, Reader},
};

/// The index lists chunks in sections of this many, so that a new call rewrites only one section.
const SECTION_CHUNKS: usize = 64;

#[derive(Default, Serialize, Deserialize)]
struct Index {
    /// The stamp of the files, if the chunks held all their messages.
    stamp: Option<String>,
    /// Each with the [version](Chunk::version) of its chunks.
    sections: Vec<(EntryRef, Option<u64>)>,
}

/// Each chunk is without its call records.
type Section = Vec<(Chunk, RecordsEntry)>;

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
    let (mut chunks, mut entries, mut sections) = (Vec::new(), FxHashMap::default(), FxHashMap::default());
    let mut is_unchanged = stamp.is_some() && index.stamp == stamp;
    for (section, version) in index.sections {
        let listed = section.read::<Section>(&**store);
        let mut is_whole = listed.is_some();
        for (mut chunk, entry) in listed.into_iter().flatten() {
            if entry.restore(store, &mut chunk.parsed, loading).is_some() {
                entries.extend(chunk.identity().map(|identity| (identity, entry)));
                chunks.push(chunk);
            } else {
                is_whole = false;
            }
        }
        is_unchanged &= is_whole;
        sections.extend(version.filter(|_| is_whole).map(|version| ((section.name.clone(), version), section)));
    }
    if is_unchanged && let Some(head) = Contents::head(path, reader).filter(|_| store.stamp() == stamp) {
        return Contents { chunks, ..head }.into_parts();
    }

    let mut contents = Contents::read(path, reader, chunks, scan, &mut |chunk| {
        let identity = chunk.identity();
        let write = |identity| (identity, RecordsEntry::write(&**store, chunk.name(), &mut chunk.parsed));
        entries.extend(identity.map(write));
    });
    // If the files kept changing, the rows may not match the recorded pages, so the chunks are not listed.
    if !contents.chunks.is_empty() && !reader.gave_up() {
        let main_stamp = main_stamp.as_deref();
        let write_section = |(number, chunks): (usize, &mut [Chunk])| {
            let (name, version) = (format!("{INDEX}{number}"), Chunk::version(chunks, main_stamp));
            let listed = chunks.iter_mut().map(|chunk| {
                let stored = chunk.identity().and_then(|identity| entries.remove(&identity));
                let entry = stored.unwrap_or_else(|| RecordsEntry::write(&**store, chunk.name(), &mut chunk.parsed));
                (chunk.without_records(main_stamp), entry)
            });
            let same = version.and_then(|version| sections.remove(&(name.clone(), version)));
            (same.unwrap_or_else(|| EntryRef::write(&**store, name, &listed.collect_vec())), version)
        };
        let sections = contents.chunks.chunks_mut(SECTION_CHUNKS).enumerate().map(write_section).collect();
        let index = Index { stamp: stamp.filter(|_| contents.is_complete), sections };
        store.write(INDEX, &seal(&store.key(), &index));
    }
    contents.into_parts()
}
