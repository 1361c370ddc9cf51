//! Rows of `message_nodes`, turned into facts.

use rusqlite::{Connection, Row, types::ValueRef};
use serde::{Deserialize, Serialize};

use super::{Whole, columns_of, select_list, table::Values};
use crate::{
    import::{
        bytes::lossy_text,
        stored::{Node, Scratch},
    },
    model::{Facts, InputKind, Place, Source, Time},
};

/// The columns of `message_nodes` that matter. The first two must be there.
pub(super) const COLUMNS: [&str; 4] = ["session_id", "chat_message", "node_id", "created_at"];

/// For each run of rows of one session.
pub type RowCounts = Vec<(String, RowCount)>;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct RowCount {
    pub rows: u64,
    pub has_diagnostics: bool,
}

pub(super) struct Batch {
    facts: Facts,
    runs: RowCounts,
    scratch: Scratch,
    is_damaged: bool,
}

/// The start of a query for the rows that [`Batch::add_row`] takes, or `None` if there is no such table.
pub(super) fn select_nodes(connection: &Connection) -> rusqlite::Result<Option<String>> {
    let columns = columns_of(connection, "message_nodes")?;
    let optional = select_list(&COLUMNS[2..], &columns);
    Ok((!columns.is_empty()).then(|| format!("SELECT rowid, session_id, chat_message, {optional} FROM message_nodes")))
}

/// The calls of some sessions, and how many rows they have.
pub fn read_sessions<'a>(
    path: &str,
    connection: &Connection,
    ids: impl Iterator<Item = &'a str>,
) -> rusqlite::Result<(Facts, u64)> {
    let select = select_nodes(connection)?.unwrap_or_default();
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

impl Batch {
    pub fn new(path: &str) -> Self {
        Self {
            facts: Facts::new(path, InputKind::Database),
            runs: Vec::new(),
            scratch: Scratch::default(),
            is_damaged: false,
        }
    }

    pub fn note_damage(&mut self, message: String) {
        self.is_damaged = true;
        self.facts.warn("damaged-database", message);
    }

    pub fn is_damaged(&self) -> bool {
        self.is_damaged
    }

    /// Returns the row's id.
    pub fn add_row(&mut self, row: &Row) -> rusqlite::Result<i64> {
        let row_id = row.get(0)?;
        self.add(row_id, &[row.get_ref(1)?, row.get_ref(2)?, row.get_ref(3)?, row.get_ref(4)?]);
        Ok(row_id)
    }

    pub fn add(&mut self, row_id: i64, &[session, message, node, saved_at]: &Values) {
        let continues = |(id, _): &(String, _)| matches!(session, ValueRef::Text(text) if text == id.as_bytes());
        if !self.runs.last().is_some_and(continues) {
            let id = match session {
                ValueRef::Integer(number) => number.to_string(),
                value => lossy_text(value.as_bytes().unwrap_or_default()).into(),
            };
            self.runs.push((id, RowCount::default()));
        }
        let Some((session, count)) = self.runs.last_mut() else { return };
        let place = match node {
            ValueRef::Integer(node) => Place::Number(node),
            ValueRef::Text(node) => Place::of(&String::from_utf8_lossy(node)),
            _ => Place::Position(row_id as u64),
        };
        let saved_at = match saved_at {
            ValueRef::Integer(number) => Time::from_epoch(number as f64),
            ValueRef::Real(number) => Time::from_epoch(number),
            value => value.as_str().ok().and_then(Time::parse),
        };
        let message = message.as_bytes().unwrap_or_default();
        let diagnostics = self.facts.diagnostic_count();
        Node { session, source: Source::Database, place, saved_at }.add_json(
            message,
            &mut self.facts,
            &mut self.scratch,
        );
        count.rows += 1;
        count.has_diagnostics |= self.facts.diagnostic_count() > diagnostics;
    }

    pub fn add_to(mut self, whole: &mut Whole) {
        whole.rows.append(&mut self.runs);
        self.facts.sightings.shrink_to_fit();
        whole.messages.push(self.facts);
        whole.is_sound &= !self.is_damaged;
    }
}
