//! Reads one range of row ids of `message_nodes`, or finds that an earlier reading of it still holds.

use std::{
    cell::{RefCell, RefMut},
    hash::Hash,
};

use rusqlite::{ErrorCode, OptionalExtension};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3Default;

use super::nodes::{add_row, add_values, columns};
use crate::{
    formats::{ConversationRequest, node::NodeReader},
    model::{InputKind, ParsedInput},
    source::sqlite::{PageSet, Table, View},
};

/// The ids that a chunk spans, unless a busy writer forces smaller ones. It is about 4 MB of a real database.
pub const CHUNK_IDS: i64 = 1024;

/// The calls of one range of row ids.
#[derive(Clone, Serialize, Deserialize)]
pub struct Chunk {
    /// The first and the last id.
    pub(super) rows: (i64, i64),
    /// Where the next chunk starts, unless the table ends here.
    pub(super) next: Option<i64>,
    /// The pages that it was read from. They are not known for rows that SQLite had to read.
    pub(super) pages: Option<PageSet>,
    /// The stamp of the main file when those pages were last seen, if none of them was in the WAL.
    pub(super) stamp: Option<String>,
    pub(super) is_damaged: bool,
    pub(crate) parsed: ParsedInput,
}

impl Chunk {
    /// Unique within the database.
    pub(crate) fn name(&self) -> String {
        format!("{:x}", self.rows.0)
    }

    /// Two chunks of a database that have the same identity have the same calls.
    pub(crate) fn identity(&self) -> Option<((i64, i64), [u64; 2])> {
        self.pages.as_ref().map(|pages| (self.rows, [pages.leaves, pages.checksum]))
    }

    /// A hash that changes whenever any chunk's [copy for the index](Self::without_records) would. `None` if the pages
    /// of any chunk are not known.
    pub(crate) fn version(chunks: &[Self], trusted_stamp: Option<&str>) -> Option<u64> {
        let mut hasher = Xxh3Default::new();
        for Self { rows, next, pages, stamp, .. } in chunks {
            (rows, next, pages.as_ref()?.hashes(), stamp.as_deref().filter(|&it| Some(it) == trusted_stamp))
                .hash(&mut hasher);
        }
        Some(hasher.digest())
    }

    /// A copy for the cache's index. It keeps its stamp only if that is `trusted_stamp`.
    pub(crate) fn without_records(&mut self, trusted_stamp: Option<&str>) -> Self {
        let records = self.parsed.take_records();
        let copy =
            Self { stamp: self.stamp.clone().filter(|stamp| Some(stamp.as_str()) == trusted_stamp), ..self.clone() };
        self.parsed.set_records(records);
        copy
    }
}

pub struct ChunkReader<'a> {
    pub path: &'a str,
    /// The start of a query for rows.
    pub select: String,
    /// Set if text is to be measured.
    pub request: Option<ConversationRequest>,
}

impl ChunkReader<'_> {
    pub fn node_reader(&self) -> NodeReader<'_> {
        NodeReader::new(self.path, InputKind::Database, self.request.as_ref())
    }

    pub fn read(&self, view: &View, rows: (i64, i64)) -> rusqlite::Result<Chunk> {
        self.walk(view, rows).map_or_else(|| self.query(view, rows), Ok)
    }

    /// Whether nothing has been written to the chunk's pages or their parents. This reads none of them.
    pub fn is_untouched(&self, view: &View, chunk: &Chunk) -> bool {
        self.table(view).zip(chunk.pages.as_ref()).is_some_and(|(table, pages)| {
            chunk.stamp.as_ref() == Some(&view.stamp)
                && table.is_in_main_file(pages)
                && table.has_same_parents(chunk.rows, pages)
        })
    }

    /// Whether reading the chunk's rows again would give the same. If so, its stamp is brought up to date.
    pub fn revalidate(&self, view: &View, chunk: &mut Chunk) -> bool {
        if self.is_untouched(view, chunk) {
            return true;
        }
        let Some((mut table, pages)) = self.table(view).zip(chunk.pages.as_mut()) else { return false };
        let stamp = table.is_in_main_file(pages).then(|| view.stamp.clone());
        // SQLite keeps no record of which pages a checkpoint rewrote, so after one they must all be compared.
        let holds = table.has_same_leaves(view, chunk.rows, pages)
            && (stamp.is_some() && stamp == chunk.stamp || table.has_same_bytes(view, pages));
        chunk.stamp = stamp.filter(|_| holds);
        holds
    }

    fn table<'v>(&self, view: &'v View) -> Option<RefMut<'v, Table>> {
        let table = view.table.get_or_init(|| {
            // Give up if the query is invalid, which means that a required column is missing.
            view.prepare(&self.select).ok()?;
            Table::plan(&view.files, view, "message_nodes", columns(self.request.is_some())).map(RefCell::new)
        });
        table.as_ref()?.try_borrow_mut().ok()
    }

    fn walk(&self, view: &View, rows: (i64, i64)) -> Option<Chunk> {
        let (mut table, mut reader) = (self.table(view)?, self.node_reader());
        let (pages, next) = table.walk(view, rows, &mut |id, values| add_values(&mut reader, id, values))?;
        let stamp = table.is_in_main_file(&pages).then(|| view.stamp.clone());
        let (next, parsed) = (next.map(|next| start_after(rows, next)), reader.finish(|nodes| nodes));
        Some(Chunk { rows, next, pages: Some(pages), stamp, is_damaged: false, parsed })
    }

    /// Reads the rows through SQLite, which handles any table layout, and reads as far as damage allows.
    fn query(&self, view: &View, (first, last): (i64, i64)) -> rusqlite::Result<Chunk> {
        let mut reader = self.node_reader();
        let mut statement = view.prepare(&format!("{} WHERE rowid >= ?1 ORDER BY rowid", self.select))?;
        let mut seek = |from| statement.query_row([from], |row| row.get::<_, i64>(0)).optional();
        // Stop at this exact row, and not at any higher id, since damage can put ids out of order.
        let end = last.checked_add(1).map_or(Ok(None), &mut seek);
        let (mut rows, mut from, mut strays) = (statement.query([first])?, first, 0);
        let outcome = loop {
            let row = match rows.next() {
                Ok(Some(row)) => row,
                Ok(None) => break Ok(None),
                Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseCorrupt) => break Err(error),
                Err(error) => return Err(error),
            };
            let id = row.get(0)?;
            if end.as_ref().map_or(id > last, |end| *end == Some(id)) || strays > CHUNK_IDS {
                break Ok(last.checked_add(1).map(|_| start_after((first, last), id)));
            }
            add_row(&mut reader, row)?;
            if (from..=last).contains(&id) { from = id.saturating_add(1) } else { strays += 1 }
        };
        drop(rows);

        let (is_damaged, mut parsed) = (strays > 0 || outcome.is_err(), reader.finish(|nodes| nodes));
        let start = |row| if row == i64::MIN { "its start".into() } else { format!("row {row}") };
        if strays > 0 {
            let message = format!(
                "message_nodes is damaged after {}: its row ids are out of order, so calls may be missing. Restore the database from a backup.",
                start(first)
            );
            parsed.warn("damaged-database", message);
        }
        let next = outcome.unwrap_or_else(|error| {
            let next = end_of_damage(from, |from| statement.exists([from]).is_ok());
            let (start, end) = (start(from), next.map_or("its end".into(), |row| format!("row {}", row - 1)));
            let message = format!(
                "message_nodes is damaged from {start} to {end} ({error}), and any calls there are missing. The other rows count. Restore the database from a backup."
            );
            parsed.warn("damaged-database", message);
            next
        });
        Ok(Chunk { rows: (first, last), next, pages: None, stamp: None, is_damaged, parsed })
    }
}

/// Chunks start at multiples of [`CHUNK_IDS`], so that they stay the same as rows come and go.
pub fn chunk_start(row_id: i64) -> i64 {
    row_id & !(CHUNK_IDS - 1)
}

fn start_after((_, last): (i64, i64), next_row: i64) -> i64 {
    chunk_start(next_row).max(last.saturating_add(1))
}

/// The first row id past `bad` from which the table reads again: found by doubling, then by halving.
fn end_of_damage(mut bad: i64, mut reads_from: impl FnMut(i64) -> bool) -> Option<i64> {
    bad = bad.max(0);
    let mut good = (0..62).map_while(|power| bad.checked_add(1 << power)).find(|&from| reads_from(from))?;
    while good - bad > 1 {
        let middle = bad + (good - bad) / 2;
        *(if reads_from(middle) { &mut good } else { &mut bad }) = middle;
    }
    Some(good)
}
