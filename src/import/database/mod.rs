//! `sessions.db`, read page by page through SQLite, with no lock and at any size.

pub(crate) mod batch;
mod messages;
mod pages;
mod read_ahead;
mod sessions;
pub mod sharing;
pub(crate) mod snapshot;
mod table;
mod vfs;

use std::{io, rc::Rc};

use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use snapshot::{Failure, Reader};

use super::ByteSource;
use crate::model::{Facts, InputKind, Severity};

/// The newest schema that has been seen.
const NEWEST_KNOWN_SCHEMA: i64 = 20;

/// A database that another process may be writing to.
pub trait Database {
    /// The files as they are now.
    fn open(&self) -> io::Result<StillDatabase>;

    /// Changes whenever the main file does. What is only appended to the WAL should not change it.
    fn stamp(&self) -> String;

    /// A whole read of this many bytes begins. Says whether a helper now runs [`sharing::read_from_the_end`].
    fn start_helper(&self, _bytes: u64) -> bool {
        false
    }

    /// The next stretch that the helper has delivered, without waiting for one.
    fn take_stretch(&self) -> Option<sharing::Stretch> {
        None
    }

    /// The scan has reached what the helper delivered.
    fn stop_helper(&self) {}
}

/// A database's files at one moment, or those of one that nothing writes to.
#[derive(Clone)]
pub struct StillDatabase {
    pub main: Rc<dyn ByteSource>,
    pub wal: Option<Rc<dyn ByteSource>>,
}

impl Database for StillDatabase {
    fn open(&self) -> io::Result<StillDatabase> {
        Ok(self.clone())
    }

    fn stamp(&self) -> String {
        String::new()
    }
}

/// How much of a database to read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope<'a> {
    Everything,
    Sessions,
    /// One row of `sessions`.
    Session(&'a str),
}

pub fn has_signature(source: &dyn ByteSource) -> bool {
    let mut head = [0; 16];
    source.fill(&mut head, 0).is_ok() && &head == b"SQLite format 3\0"
}

/// All of a database.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Whole {
    /// The first says what the database is, and holds its sessions.
    pub heads: Vec<Facts>,
    pub messages: Vec<Facts>,
    pub rows: batch::RowCounts,
    /// Whether every row was reached, so that another read of the same files would give the same.
    pub is_sound: bool,
}

impl Whole {
    fn append(&mut self, other: Self) {
        self.messages.extend(other.messages);
        self.rows.extend(other.rows);
    }

    pub fn into_parts(self) -> Vec<Facts> {
        self.heads.into_iter().chain(self.messages).collect()
    }
}

/// Reads the database in parts. The first holds its sessions, and says what it is.
pub fn read(path: &str, database: &dyn Database, scope: Scope) -> Vec<Facts> {
    let reader = &mut Reader::new(database);
    match scope {
        Scope::Everything => read_whole(path, reader).into_parts(),
        _ => vec![read_head(path, reader, scope).unwrap_or_else(|failure| unreadable(path, &failure))],
    }
}

pub(crate) fn read_whole(path: &str, reader: &mut Reader) -> Whole {
    let has_helper = reader.database().start_helper(reader.size());
    let mut head = match read_head(path, reader, Scope::Everything) {
        Ok(head) if head.about.kind.is_none() => return Whole { heads: vec![head], ..Whole::default() },
        Ok(head) => head,
        Err(failure) => return Whole { heads: vec![unreadable(path, &failure)], ..Whole::default() },
    };
    let openings = reader.openings();
    let mut whole = messages::read(path, reader, has_helper);
    // The messages may be of sessions that began after the first look.
    if reader.openings() > openings {
        whole.heads.extend(read_head(path, reader, Scope::Everything));
    }
    warn_if_unsteady(&mut head, reader);
    whole.is_sound &= !reader.gave_up();
    whole.heads.insert(0, head);
    whole
}

pub(crate) fn read_head(path: &str, reader: &mut Reader, scope: Scope) -> Result<Facts, Failure> {
    let mut head = reader.steady(|connection| head_of(path, connection, scope))?;
    head.about.lacks_wal = reader.lacks_wal();
    warn_if_unsteady(&mut head, reader);
    Ok(head)
}

fn warn_if_unsteady(head: &mut Facts, reader: &Reader) {
    if reader.gave_up() {
        let message = "Devin kept rewriting the database during the read, so calls may be missing. Run this again when it is less busy.";
        head.warn("unstable-database", message);
    }
}

pub(crate) fn head_of(path: &str, connection: &Connection, scope: Scope) -> rusqlite::Result<Facts> {
    let mut facts = Facts::new(path, InputKind::Database);
    let version = connection.query_row("SELECT max(version) FROM refinery_schema_history", [], |row| row.get(0));
    let version: Option<i64> = version.ok().flatten();
    facts.about.schema_version = version.map(|version| version.to_string());
    if let Some(version) = version.filter(|&version| version > NEWEST_KNOWN_SCHEMA) {
        let message = format!(
            "Its schema is v{version}, and the newest known is v{NEWEST_KNOWN_SCHEMA}. If `devin-ledger doctor` shows mismatches, update devin-ledger."
        );
        facts.note(Severity::Info, "newer-schema", message);
    }
    let columns = columns_of(connection, "sessions")?;
    if columns.is_empty() && columns_of(connection, "message_nodes")?.is_empty() {
        let message = "This database has neither a sessions nor a message_nodes table. Give the sessions.db in Devin's cli folder, with its -wal file.";
        return Ok(Facts::failure(path, Severity::Warning, "unrecognised-file", message));
    }
    if let Err(error) = sessions::read(connection, &columns, scope, &mut facts) {
        let message = format!(
            "The sessions table could not be read to its end ({error}), so projects may be missing and hidden sessions could not all be filtered. Restore the database from a backup."
        );
        facts.warn("damaged-database", message);
    }
    Ok(facts)
}

fn unreadable(path: &str, failure: &Failure) -> Facts {
    let message = format!(
        "The database could not be read ({failure}). Transcripts still count, but hidden sessions could not be filtered, and calls and projects that only the database has are missing. Check that you may read it, or restore it from a backup."
    );
    Facts::failure(path, Severity::Warning, "unreadable-database", message)
}

/// The columns of a table: none if it is missing, or is a view, which could run for ever.
pub(crate) fn columns_of(connection: &Connection, table: &str) -> rusqlite::Result<Vec<String>> {
    let query =
        "SELECT lower(c.name) FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table' AND t.name = ?1";
    connection.prepare(query)?.query_map([table], |row| row.get(0))?.collect()
}

/// A list for SELECT, with NULL in place of each wanted column that the table lacks.
pub(crate) fn select_list(wanted: &[&str], present: &[String]) -> String {
    let or_null = |&column| if present.iter().any(|name| name == column) { column } else { "NULL" };
    wanted.iter().map(or_null).collect::<Vec<_>>().join(", ")
}
