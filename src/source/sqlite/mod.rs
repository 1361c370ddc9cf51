//! Reads an SQLite database through the host, with no lock and at any size.

mod checksum;
mod journal;
mod pages;
mod read_ahead;
mod snapshot;
mod table;
mod vfs;
mod wal;

use std::{io, rc::Rc};

use rusqlite::Connection;
pub(crate) use snapshot::{Failure, Reader, View};
pub(crate) use table::{PageSet, Table, Values};

use super::ByteSource;

/// A database that another process may be writing to.
pub trait Database {
    /// The files as they are now.
    fn open(&self) -> io::Result<DatabaseFiles>;

    /// Changes whenever the main file does. What is only appended to the WAL should not change it.
    fn stamp(&self) -> String;
}

/// A database's files at one moment, or those of one that nothing writes to.
#[derive(Clone)]
pub struct DatabaseFiles {
    /// The database file itself.
    pub main: Rc<dyn ByteSource>,
    /// Its `-wal` file, if it has one.
    pub wal: Option<Rc<dyn ByteSource>>,
    /// The `-journal` file, which undoes a transaction that was never committed.
    pub journal: Option<Rc<dyn ByteSource>>,
}

impl Database for DatabaseFiles {
    fn open(&self) -> io::Result<DatabaseFiles> {
        Ok(self.clone())
    }

    fn stamp(&self) -> String {
        String::new()
    }
}

/// Whether the file starts as an SQLite database does.
pub fn has_signature(source: &dyn ByteSource) -> bool {
    let mut head = [0; 16];
    source.fill(&mut head, 0).is_ok() && &head == b"SQLite format 3\0"
}

/// The big-endian number at a position, or 0 past the end.
fn number_at(bytes: &[u8], at: usize) -> u32 {
    bytes.get(at..).and_then(<[u8]>::first_chunk).map_or(0, |&word| u32::from_be_bytes(word))
}

/// The columns of a table. Empty if it is missing or is a view, since querying a view could run for ever.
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
