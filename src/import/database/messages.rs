//! Scans `message_nodes` in batches, each of which is read while the database stands still.
//!
//! Devin saves a session again by deleting its rows and inserting them under higher ids, so a call can move
//! past the scan's end. Following such rows upwards might never finish. So if the database changed, a second
//! pass picks them up in the order of session and node, in which nothing moves.

use std::cell::RefCell;

use rusqlite::{Connection, params, types::Value};

use super::{
    Whole,
    batch::{Batch, COLUMNS, select_nodes},
    sharing::stretches,
    snapshot::{Reader, View},
    table::Table,
};

const ALL_ROWS: (i64, i64) = (i64::MIN, i64::MAX);
const MAX_BATCH_ROWS: i64 = 8192;
const MIN_BATCH_ROWS: i64 = 16;
/// Past this many damaged stretches, the rest of the table is given up.
const MAX_DAMAGED_STRETCHES: usize = 1000;

/// A batch, and where the next starts unless the table has ended.
type Step<Start> = rusqlite::Result<(Batch, Option<Start>)>;

pub(super) struct Scan<'a> {
    path: &'a str,
    select: String,
    /// The lowest and the highest row id when the scan began.
    pub rows: (i64, i64),
}

pub(super) fn read(path: &str, reader: &mut Reader, has_helper: bool) -> Whole {
    let mut whole = Whole { is_sound: true, ..Whole::default() };
    let scanned =
        Scan::plan(path, reader).and_then(|scan| scan.map_or(Ok(()), |scan| scan.run(reader, &mut whole, has_helper)));
    if let Err(failure) = scanned {
        let mut batch = Batch::new(path);
        batch.note_damage(format!(
            "message_nodes could not be read to its end ({failure}), so calls are missing. Run this again, or restore the database from a backup."
        ));
        batch.add_to(&mut whole);
    }
    whole
}

impl<'a> Scan<'a> {
    /// `None` if there is no such table.
    pub fn plan(path: &'a str, reader: &mut Reader) -> Result<Option<Self>, String> {
        let plan = reader.steady(|connection| {
            let ends = "SELECT (SELECT min(rowid) FROM message_nodes), (SELECT max(rowid) FROM message_nodes)";
            let rows = connection.query_row(ends, [], |row| Ok((row.get(0)?, row.get(1)?))).unwrap_or(ALL_ROWS);
            Ok(select_nodes(connection)?.map(|select| Self { path, select, rows }))
        });
        plan.map_err(|failure| failure.to_string())
    }

    fn run(&self, reader: &mut Reader, whole: &mut Whole, has_helper: bool) -> Result<(), String> {
        let (openings, mut delivered) = (reader.openings(), Vec::new());
        let mut helper_saw_change = false;
        for rows in if has_helper && self.rows != ALL_ROWS { stretches(self.rows) } else { vec![self.rows] } {
            delivered.extend(std::iter::from_fn(|| reader.database().take_stretch()));
            match delivered.iter_mut().find(|stretch| stretch.rows == rows) {
                Some(stretch) => {
                    reader.database().stop_helper();
                    helper_saw_change |= stretch.last_row != Some(self.rows.1);
                    whole.append(std::mem::take(&mut stretch.read));
                }
                None => self.read_rows(reader, whole, rows)?,
            }
        }
        if helper_saw_change {
            reader.reopen();
        }
        if helper_saw_change || reader.openings() > openings {
            let start = (Value::Integer(i64::MIN), Value::Integer(i64::MIN));
            in_batches(reader, whole, start, |connection, from, limit| self.moved_rows_from(connection, from, limit))?;
        }
        Ok(())
    }

    pub fn read_rows(&self, reader: &mut Reader, whole: &mut Whole, (first, last): (i64, i64)) -> Result<(), String> {
        in_batches(reader, whole, first, |view, &from, limit| {
            self.walk(view, (from, last), limit).map_or_else(|| self.rows_between(view, from, last, limit), Ok)
        })
    }

    /// The same as `rows_between`, by the short cut.
    fn walk(&self, view: &View, rows: (i64, i64), limit: i64) -> Option<(Batch, Option<i64>)> {
        let table = view.messages.get_or_init(|| {
            // The query fails for want of a column that must be there.
            view.prepare(&self.select).ok()?;
            Table::plan(&view.files, view, "message_nodes", COLUMNS).map(RefCell::new)
        });
        let (mut batch, mut count, mut next) = (Batch::new(self.path), 0, None);
        table.as_ref()?.try_borrow_mut().ok()?.walk(view, rows, &mut |id, values| {
            batch.add(id, values);
            count += 1;
            next = id.checked_add(1).filter(|_| count == limit);
            count < limit
        })?;
        Some((batch, next))
    }

    fn rows_between(&self, connection: &Connection, mut from: i64, last_row: i64, limit: i64) -> Step<i64> {
        let query = format!("{} WHERE rowid >= ?1 AND rowid <= ?2 ORDER BY rowid LIMIT ?3", self.select);
        let mut statement = connection.prepare(&query)?;
        let (mut batch, start, mut count) = (Batch::new(self.path), from, 0);
        let mut rows = statement.query([from, last_row, limit])?;
        let error = loop {
            match rows.next() {
                Ok(Some(row)) => {
                    from = from.max(batch.add_row(row)?.saturating_add(1));
                    count += 1;
                }
                Ok(None) => return Ok((batch, (count == limit && from > start).then_some(from))),
                Err(error) if error.sqlite_error_code() == Some(rusqlite::ErrorCode::DatabaseCorrupt) => break error,
                Err(error) => return Err(error),
            }
        };
        drop(rows);

        let next = end_of_damage(from, |from| statement.exists([from, last_row, 1]).is_ok());
        let first = if from == i64::MIN { "its start".into() } else { format!("row {from}") };
        let last = next.map_or("its end".into(), |row| format!("row {}", row - 1));
        batch.note_damage(format!(
            "message_nodes is damaged from {first} to {last} ({error}), and any calls there are missing. The other rows count. Restore the database from a backup."
        ));
        Ok((batch, next.filter(|&next| next <= last_row)))
    }

    /// Walks the index of session and node, and reads only the rows that are newer than the scan.
    fn moved_rows_from(&self, connection: &Connection, from: &(Value, Value), limit: i64) -> Step<(Value, Value)> {
        const KEY: &str = "(session_id, node_id)";
        const ORDER: &str = "ORDER BY session_id, node_id";
        let next =
            format!("SELECT session_id, node_id FROM message_nodes WHERE {KEY} >= (?1, ?2) {ORDER} LIMIT 1 OFFSET ?3");
        let mut next = connection.prepare(&next)?;
        let next =
            next.query_map(params![from.0, from.1, limit], |row| Ok((row.get(0)?, row.get(1)?)))?.next().transpose()?;
        // A batch ends with a session if it can, in case saving one again numbers its nodes anew.
        let next = next.map(
            |(session, node)| if session == from.0 { (session, node) } else { (session, Value::Integer(i64::MIN)) },
        );
        let end = next.clone().filter(|next| next != from).unwrap_or((Value::Blob(Vec::new()), Value::Null));

        let query = format!("{} WHERE {KEY} >= (?1, ?2) AND {KEY} < (?3, ?4) AND +rowid > ?5 {ORDER}", self.select);
        let mut statement = connection.prepare(&query)?;
        let mut rows = statement.query(params![from.0, from.1, end.0, end.1, self.rows.1])?;
        let mut batch = Batch::new(self.path);
        while let Some(row) = rows.next()? {
            batch.add_row(row)?;
        }
        Ok((batch, next.filter(|next| next != from)))
    }
}

fn in_batches<Start>(
    reader: &mut Reader,
    whole: &mut Whole,
    start: Start,
    read: impl Fn(&View, &Start, i64) -> Step<Start>,
) -> Result<(), String> {
    let (mut next, mut rows, mut damaged_stretches) = (Some(start), MAX_BATCH_ROWS, 0);
    while let Some(start) = next {
        // Each failed try quarters the batch, until it fits between two of Devin's checkpoints.
        rows *= 8;
        let step = reader.steady(|view| {
            rows = (rows / 4).clamp(MIN_BATCH_ROWS, MAX_BATCH_ROWS);
            read(view, &start, rows)
        });
        let batch;
        (batch, next) = step.map_err(|failure| failure.to_string())?;
        damaged_stretches += usize::from(batch.is_damaged());
        batch.add_to(whole);
        if damaged_stretches > MAX_DAMAGED_STRETCHES {
            return Err("too much of it is damaged".into());
        }
    }
    Ok(())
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
