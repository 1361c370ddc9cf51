//! Scans `message_nodes` in batches, in the order of `row_id`.
//!
//! Devin saves a session again by deleting its rows and inserting them under higher ids. So a scan that
//! goes upwards until there are no more rows meets every call, even if it has to reopen the database.

use rusqlite::{Connection, Row, types::ValueRef};
use rustc_hash::FxHashMap;

use super::{Whole, columns_of, select_list, snapshot::Reader};
use crate::{
    import::stored::Node,
    model::{Facts, InputKind, Place, Source, Time},
};

const MAX_BATCH_ROWS: i64 = 8192;
const MIN_BATCH_ROWS: i64 = 16;
/// Past this many damaged stretches, the rest of the table is given up.
const MAX_DAMAGED_STRETCHES: usize = 1000;

/// The rows of each session.
pub type RowCounts = FxHashMap<String, RowCount>;

#[derive(Clone, Copy, Default)]
pub struct RowCount {
    pub rows: u64,
    pub has_diagnostics: bool,
}

struct Batch {
    facts: Facts,
    /// For each run of rows of one session.
    runs: Vec<(String, RowCount)>,
    scratch: Vec<u8>,
    /// The row to go on after, unless the table has ended.
    resume_after: Option<i64>,
    damaged: bool,
}

pub(super) fn read(path: &str, reader: &mut Reader) -> Whole {
    let mut whole = Whole { is_sound: true, ..Whole::default() };
    let (mut after, mut rows, mut damaged_stretches) = (Some(i64::MIN), MAX_BATCH_ROWS, 0);
    while let Some(start) = after {
        // Each failed try halves the batch, until it fits between two of Devin's checkpoints.
        rows *= 4;
        let batch = reader.steady(|connection| {
            rows = (rows / 2).clamp(MIN_BATCH_ROWS, MAX_BATCH_ROWS);
            read_batch(path, connection, start, rows)
        });
        let failure = match batch {
            Ok(batch) => {
                after = batch.resume_after;
                damaged_stretches += usize::from(batch.damaged);
                batch.add_to(&mut whole);
                (damaged_stretches > MAX_DAMAGED_STRETCHES).then(|| "too much of it is damaged".into())
            }
            Err(failure) => Some(failure.to_string()),
        };
        if let Some(failure) = failure {
            let mut batch = Batch { damaged: true, ..Batch::new(path) };
            let message = format!(
                "message_nodes could not be read to its end ({failure}), so calls are missing. Run this again, or restore the database from a backup."
            );
            batch.facts.warn("damaged-database", message);
            batch.add_to(&mut whole);
            break;
        }
    }
    whole
}

/// The calls of some sessions, and how many rows they have.
pub fn read_sessions<'a>(
    path: &str,
    connection: &Connection,
    ids: impl Iterator<Item = &'a str>,
) -> rusqlite::Result<(Facts, u64)> {
    let select = select_nodes(&columns_of(connection, "message_nodes")?);
    let mut statement = connection.prepare(&format!("{select} WHERE session_id = ?1 ORDER BY rowid"))?;
    let mut batch = Batch::new(path);
    for id in ids {
        let mut rows = statement.query([id])?;
        while let Some(row) = rows.next()? {
            batch.add_row(row)?;
        }
    }
    Ok((batch.facts, batch.runs.iter().map(|(_, count)| count.rows).sum()))
}

fn select_nodes(columns: &[String]) -> String {
    let optional = select_list(&["node_id", "created_at"], columns);
    format!("SELECT rowid, session_id, chat_message, {optional} FROM message_nodes")
}

fn read_batch(path: &str, connection: &Connection, after: i64, limit: i64) -> rusqlite::Result<Batch> {
    let mut batch = Batch::new(path);
    let columns = columns_of(connection, "message_nodes")?;
    if columns.is_empty() {
        return Ok(batch);
    }
    let mut statement =
        connection.prepare(&format!("{} WHERE rowid > ?1 ORDER BY rowid LIMIT ?2", select_nodes(&columns)))?;

    let (mut last, mut count) = (after, 0);
    let mut rows = statement.query([after, limit])?;
    let error = loop {
        match rows.next() {
            Ok(Some(row)) => {
                last = last.max(batch.add_row(row)?);
                count += 1;
            }
            Ok(None) => {
                batch.resume_after = (count == limit && last > after).then_some(last);
                return Ok(batch);
            }
            Err(error) if error.sqlite_error_code() == Some(rusqlite::ErrorCode::DatabaseCorrupt) => break error,
            Err(error) => return Err(error),
        }
    };
    drop(rows);

    batch.damaged = true;
    batch.resume_after = end_of_damage(last, |after| statement.exists([after, 1]).is_ok());
    let from = if last == i64::MIN { "its start".into() } else { format!("after row {last}") };
    let to = batch.resume_after.map_or("its end".into(), |row| format!("row {row}"));
    let message = format!(
        "message_nodes is damaged from {from} to {to} ({error}), and any calls there are missing. The other rows count. Restore the database from a backup."
    );
    batch.facts.warn("damaged-database", message);
    Ok(batch)
}

impl Batch {
    fn new(path: &str) -> Self {
        let facts = Facts::new(path, InputKind::Database);
        Self { facts, runs: Vec::new(), scratch: Vec::new(), resume_after: None, damaged: false }
    }

    /// Returns the row's id.
    fn add_row(&mut self, row: &Row) -> rusqlite::Result<i64> {
        let row_id = row.get(0)?;
        let session = match row.get_ref(1)? {
            ValueRef::Integer(number) => number.to_string().into(),
            value => String::from_utf8_lossy(value.as_bytes().unwrap_or_default()),
        };
        let place = match row.get_ref(3)? {
            ValueRef::Integer(node) => Place::Number(node),
            ValueRef::Text(node) => Place::of(&String::from_utf8_lossy(node)),
            _ => Place::Position(row_id as u64),
        };
        let saved_at = match row.get_ref(4)? {
            ValueRef::Integer(number) => Time::from_epoch(number as f64),
            ValueRef::Real(number) => Time::from_epoch(number),
            value => value.as_str().ok().and_then(Time::parse),
        };
        let message = row.get_ref(2)?.as_bytes().unwrap_or_default();
        let diagnostics = self.facts.diagnostic_count();
        let node = Node { session: &session, source: Source::Database, place, saved_at };
        node.add_json(message, &mut self.facts, &mut self.scratch);

        if self.runs.last().is_none_or(|(id, _)| *id != session) {
            self.runs.push((session.into(), RowCount::default()));
        }
        if let Some((_, count)) = self.runs.last_mut() {
            count.rows += 1;
            count.has_diagnostics |= self.facts.diagnostic_count() > diagnostics;
        }
        Ok(row_id)
    }

    fn add_to(mut self, whole: &mut Whole) {
        for (session, run) in self.runs {
            let count = whole.rows.entry(session).or_default();
            count.rows += run.rows;
            count.has_diagnostics |= run.has_diagnostics;
        }
        self.facts.sightings.shrink_to_fit();
        whole.messages.push(self.facts);
        whole.is_sound &= !self.damaged;
    }
}

/// The first row id past `bad` after which the table reads again: found by doubling, then by halving.
fn end_of_damage(mut bad: i64, mut reads_after: impl FnMut(i64) -> bool) -> Option<i64> {
    bad = bad.max(0);
    let mut good = (0..62).map_while(|power| bad.checked_add(1 << power)).find(|&after| reads_after(after))?;
    while good - bad > 1 {
        let middle = bad + (good - bad) / 2;
        *(if reads_after(middle) { &mut good } else { &mut bad }) = middle;
    }
    Some(good)
}
