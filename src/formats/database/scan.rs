//! Scans `message_nodes` in chunks, and retries a chunk if the database changes while it is read.
//!
//! Devin saves a session again by deleting its rows and inserting them under higher ids, so a call can move past the
//! scan's end. Following such rows upwards might never finish. So if the database changed, a second pass picks them up
//! in the order of session and node, which a save does not change.

use rusqlite::{Connection, params, types::Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Contents,
    chunk::{CHUNK_IDS, Chunk, ChunkReader, chunk_start},
    nodes::{add_row, select_nodes},
};
use crate::{
    formats::ConversationRequest,
    model::ParsedInput,
    source::sqlite::{Database, Failure, Reader, View},
};

/// The first and the last row id.
type RowIds = (i64, i64);

/// The table's end is read again after every new call, so once it has changed it uses chunks of only this many ids.
const GROWING_CHUNK_IDS: i64 = 256;
const MIN_BATCH_ROWS: i64 = 16;
/// Past this many damaged chunks, the rest of the table is given up.
const MAX_DAMAGED_CHUNKS: usize = 1000;
/// How many times the helper tries a chunk that keeps changing, before it leaves it to the main scan.
const HELPER_TRIES: u32 = 5;

/// How to scan a whole database.
#[derive(Clone, Copy, Default)]
pub struct Scan<'a> {
    /// A second thread. It must measure text if this scan does.
    pub helper: Option<&'a dyn ScanHelper>,
    /// Whether to measure text and give outlines, which causes and advice need.
    pub measures: bool,
}

/// Another thread, which runs [`scan_from_the_end`]. The scan never waits for it, and needs no help to finish.
pub trait ScanHelper {
    /// A scan of this many bytes begins. Says whether the helper runs.
    fn start(&self, bytes: u64) -> bool;
    /// The next chunk that it has read, if there is one yet.
    fn take(&self) -> Option<Chunk>;
    /// The scan has reached the chunks that the helper read.
    fn stop(&self);
}

/// Reads chunks backwards from the table's last row, until one cannot be read straight from its pages.
pub fn scan_from_the_end(
    path: &str,
    database: &dyn Database,
    measures: bool,
    deliver: &mut dyn FnMut(Chunk),
) -> Option<()> {
    let reader = &mut Reader::new(database);
    let (chunks, (_, mut last)) = plan(path, reader, measures).ok()??;
    loop {
        let chunk = reader.steady_within(HELPER_TRIES, |view| {
            let query = "SELECT max(rowid) FROM message_nodes WHERE rowid <= ?1";
            let first = chunk_start(view.query_row(query, [last], |row| row.get(0))?);
            chunks.read(view, (first, first | (CHUNK_IDS - 1)))
        });
        let chunk = chunk.filter(|chunk| chunk.pages.is_some())?;
        last = chunk.rows.0.min(last).checked_sub(1)?;
        deliver(chunk);
    }
}

pub(super) fn scan(
    path: &str,
    reader: &mut Reader,
    known: Vec<Chunk>,
    Scan { helper, measures }: Scan,
    contents: &mut Contents,
    on_read: &mut dyn FnMut(&mut Chunk),
) -> Result<(), String> {
    let describe = |failure: Failure| failure.to_string();
    let Some((chunks, (first_row, last_row))) = plan(path, reader, measures).map_err(describe)? else { return Ok(()) };
    let by_start = |chunk: Chunk| (chunk.rows.0, chunk);
    let mut known: FxHashMap<_, _> = known.into_iter().map(by_start).collect();
    let (openings, mut size, mut damaged_chunks) = (reader.openings(), BatchSize::default(), 0);
    // Every read ends with a check of the files, so find all the untouched chunks in a single read.
    let untouched = reader.steady_within(1, |view| {
        Ok(known.values().filter(|chunk| chunks.is_untouched(view, chunk)).map(|chunk| chunk.rows.0).collect())
    });
    let untouched: FxHashSet<_> = untouched.unwrap_or_default();
    let growing_from = if known.is_empty() { i64::MAX } else { chunk_start(last_row) };

    let mut next = Some(chunk_start(first_row));
    while let Some(first) = next.filter(|&first| first <= last_row || reader.openings() == openings) {
        for mut chunk in std::iter::from_fn(|| helper?.take()).filter(|chunk| chunk.rows.0 >= first) {
            on_read(&mut chunk);
            known.insert(chunk.rows.0, chunk);
        }
        let most_ids = if first >= growing_from { GROWING_CHUNK_IDS } else { CHUNK_IDS };
        // Drop small chunks that are no longer at the table's end, so that they are read again as one.
        let earlier =
            known.remove(&first).filter(|chunk| first != chunk_start(first) || chunk.rows.1 >= first | (most_ids - 1));
        helper.filter(|_| earlier.is_some()).inspect(|helper| helper.stop());
        let reused = earlier.and_then(|mut chunk| {
            let holds = untouched.contains(&first) && reader.openings() == openings
                || reader.steady_within(1, |view| Ok(chunks.revalidate(view, &mut chunk)))?;
            holds.then_some(chunk)
        });
        let read = || {
            let mut chunk =
                size.read(reader, |view, ids| chunks.read(view, (first, first | (ids.min(most_ids) - 1))))?;
            on_read(&mut chunk);
            Ok(chunk)
        };
        let chunk = reused.map_or_else(read, Ok).map_err(describe)?;
        (next, damaged_chunks) = (chunk.next, damaged_chunks + usize::from(chunk.is_damaged));
        contents.chunks.push(chunk);
        if damaged_chunks > MAX_DAMAGED_CHUNKS {
            return Err("too much of it is damaged".into());
        }
    }

    let mut next = (reader.openings() > openings).then_some((Value::Integer(i64::MIN), Value::Integer(i64::MIN)));
    while let Some(from) = next {
        let part;
        (part, next) =
            size.read(reader, |view, rows| moved_rows(&chunks, view, last_row, &from, rows)).map_err(describe)?;
        contents.late_parts.push(part);
    }
    Ok(())
}

/// The table's reader and its lowest and highest row id, or `None` if there is no such table.
fn plan<'a>(path: &'a str, reader: &mut Reader, measures: bool) -> Result<Option<(ChunkReader<'a>, RowIds)>, Failure> {
    reader.steady(|connection| {
        let ends = "SELECT (SELECT min(rowid) FROM message_nodes), (SELECT max(rowid) FROM message_nodes)";
        let rows = connection.query_row(ends, [], |row| Ok((row.get(0)?, row.get(1)?))).unwrap_or((i64::MIN, i64::MAX));
        let request = measures.then(ConversationRequest::for_outlines);
        Ok(select_nodes(connection, measures)?.map(|select| (ChunkReader { path, select, request }, rows)))
    })
}

/// Walks the index of session and node, and reads only the rows whose ids are past `last_row`. Gives a batch, and where
/// the next starts.
fn moved_rows(
    chunks: &ChunkReader,
    connection: &Connection,
    last_row: i64,
    from: &(Value, Value),
    limit: i64,
) -> rusqlite::Result<(ParsedInput, Option<(Value, Value)>)> {
    const KEY: &str = "(session_id, node_id)";
    const ORDER: &str = "ORDER BY session_id, node_id";
    let next =
        format!("SELECT session_id, node_id FROM message_nodes WHERE {KEY} >= (?1, ?2) {ORDER} LIMIT 1 OFFSET ?3");
    let mut next = connection.prepare(&next)?;
    let next =
        next.query_map(params![from.0, from.1, limit], |row| Ok((row.get(0)?, row.get(1)?)))?.next().transpose()?;
    // End a batch between sessions if possible, in case saving a session again renumbers its nodes.
    let next = next
        .map(|(session, node)| if session == from.0 { (session, node) } else { (session, Value::Integer(i64::MIN)) });
    let end = next.clone().filter(|next| next != from).unwrap_or((Value::Blob(Vec::new()), Value::Null));

    let query = format!("{} WHERE {KEY} >= (?1, ?2) AND {KEY} < (?3, ?4) AND +rowid > ?5 {ORDER}", chunks.select);
    let mut statement = connection.prepare(&query)?;
    let mut rows = statement.query(params![from.0, from.1, end.0, end.1, last_row])?;
    let mut reader = chunks.node_reader();
    while let Some(row) = rows.next()? {
        add_row(&mut reader, row)?;
    }
    Ok((reader.finish(|nodes| nodes), next.filter(|next| next != from)))
}

/// The rows in a batch: a power of two. Each failed try quarters it, until a batch fits between two checkpoints.
struct BatchSize(i64);

impl Default for BatchSize {
    fn default() -> Self {
        Self(CHUNK_IDS)
    }
}

impl BatchSize {
    fn read<T>(&mut self, reader: &mut Reader, read: impl Fn(&View, i64) -> rusqlite::Result<T>) -> Result<T, Failure> {
        self.0 *= 8;
        reader.steady(|view| {
            self.0 = (self.0 / 4).clamp(MIN_BATCH_ROWS, CHUNK_IDS);
            read(view, self.0)
        })
    }
}
