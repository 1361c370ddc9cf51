//! Scans `message_nodes` in batches, each of which is read while the database stands still.
//!
//! Devin saves a session again by deleting its rows and inserting them under higher ids, so a call can move
//! past the scan's end. Following such rows upwards might never finish. So if the database changed, a second
//! pass picks them up in the order of session and node, in which nothing moves.

use rusqlite::{Connection, params, types::Value};

use super::{
    Whole,
    batch::{Batch, select_nodes},
    snapshot::Reader,
};

const MAX_BATCH_ROWS: i64 = 8192;
const MIN_BATCH_ROWS: i64 = 16;
/// Past this many damaged stretches, the rest of the table is given up.
const MAX_DAMAGED_STRETCHES: usize = 1000;

/// A batch, and where the next starts unless the table has ended.
type Step<Start> = rusqlite::Result<(Batch, Option<Start>)>;

struct Scan<'a> {
    path: &'a str,
    select: String,
    /// The highest row id when the scan began.
    last_row: i64,
}

pub(super) fn read(path: &str, reader: &mut Reader) -> Whole {
    let mut whole = Whole { is_sound: true, ..Whole::default() };
    let plan = reader.steady(|connection| {
        let last_row = connection.query_row("SELECT max(rowid) FROM message_nodes", [], |row| row.get(0));
        Ok(select_nodes(connection)?.map(|select| Scan { path, select, last_row: last_row.unwrap_or(i64::MAX) }))
    });
    let scanned = plan
        .map_err(|failure| failure.to_string())
        .and_then(|scan| scan.map_or(Ok(()), |scan| scan.run(reader, &mut whole)));
    if let Err(failure) = scanned {
        let mut batch = Batch::new(path);
        batch.note_damage(format!(
            "message_nodes could not be read to its end ({failure}), so calls are missing. Run this again, or restore the database from a backup."
        ));
        batch.add_to(&mut whole);
    }
    whole
}

impl Scan<'_> {
    fn run(&self, reader: &mut Reader, whole: &mut Whole) -> Result<(), String> {
        let openings = reader.openings();
        in_batches(reader, whole, i64::MIN, |connection, &from, limit| self.rows_from(connection, from, limit))?;
        if reader.openings() > openings {
            let start = (Value::Integer(i64::MIN), Value::Integer(i64::MIN));
            in_batches(reader, whole, start, |connection, from, limit| self.moved_rows_from(connection, from, limit))?;
        }
        Ok(())
    }

    fn rows_from(&self, connection: &Connection, mut from: i64, limit: i64) -> Step<i64> {
        let query = format!("{} WHERE rowid >= ?1 AND rowid <= ?2 ORDER BY rowid LIMIT ?3", self.select);
        let mut statement = connection.prepare(&query)?;
        let (mut batch, start, mut count) = (Batch::new(self.path), from, 0);
        let mut rows = statement.query([from, self.last_row, limit])?;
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

        let next = end_of_damage(from, |from| statement.exists([from, self.last_row, 1]).is_ok());
        let first = if from == i64::MIN { "its start".into() } else { format!("row {from}") };
        let last = next.map_or("its end".into(), |row| format!("row {}", row - 1));
        batch.note_damage(format!(
            "message_nodes is damaged from {first} to {last} ({error}), and any calls there are missing. The other rows count. Restore the database from a backup."
        ));
        Ok((batch, next))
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
        let mut rows = statement.query(params![from.0, from.1, end.0, end.1, self.last_row])?;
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
    read: impl Fn(&Connection, &Start, i64) -> Step<Start>,
) -> Result<(), String> {
    let (mut next, mut rows, mut damaged_stretches) = (Some(start), MAX_BATCH_ROWS, 0);
    while let Some(start) = next {
        // Each failed try quarters the batch, until it fits between two of Devin's checkpoints.
        rows *= 8;
        let step = reader.steady(|connection| {
            rows = (rows / 4).clamp(MIN_BATCH_ROWS, MAX_BATCH_ROWS);
            read(connection, &start, rows)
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
