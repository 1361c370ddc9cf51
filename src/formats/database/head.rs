//! All of a database but its messages: its schema version and its `sessions` table.

use rusqlite::{Connection, params_from_iter, types::ValueRef};

use super::column::Column;
use crate::{
    formats::session_row::{SESSION_COLUMNS, SessionRow},
    model::{InputKind, ParsedInput, Severity},
    source::sqlite::{Failure, Reader, columns_of, select_list},
};

/// The newest schema that has been seen.
const NEWEST_KNOWN_SCHEMA: i64 = 20;

/// With `only`, reads the row of that one session. The result has no kind if the database is of no use.
pub fn read_head(path: &str, reader: &mut Reader, only: Option<&str>) -> Result<ParsedInput, Failure> {
    let mut head = reader.steady(|connection| head_of(path, connection, only))?;
    head.format.lacks_wal = reader.lacks_wal();
    if reader.has_damaged_wal() {
        let message = "Its -wal file is damaged, and what was saved after the damage cannot be read, so the newest calls may be missing. Copy the database and its -wal file again while Devin is closed, or restore both from a backup.";
        head.warn("damaged-database", message);
    }
    if reader.has_damaged_journal() {
        let message = "Its -journal file is damaged, so a write that Devin never finished may be counted, and other calls may be missing. Copy the database again while Devin is closed, or restore it from a backup.";
        head.warn("damaged-database", message);
    }
    Ok(head)
}

fn head_of(path: &str, connection: &Connection, only: Option<&str>) -> rusqlite::Result<ParsedInput> {
    let mut head = ParsedInput::new(path, InputKind::Database);
    let version = connection.query_row("SELECT max(version) FROM refinery_schema_history", [], |row| row.get(0));
    let version: Option<i64> = version.ok().flatten();
    head.format.schema_version = version.map(|version| version.to_string());
    if let Some(version) = version.filter(|&version| version > NEWEST_KNOWN_SCHEMA) {
        let message = format!(
            "Its schema is v{version}, and the newest known is v{NEWEST_KNOWN_SCHEMA}. If `devin-ledger doctor` shows mismatches, update devin-ledger."
        );
        head.note(Severity::Info, "newer-schema", message);
    }
    let columns = columns_of(connection, "sessions")?;
    if columns.is_empty() && columns_of(connection, "message_nodes")?.is_empty() {
        let message = "This database has neither a sessions nor a message_nodes table. Give the sessions.db in Devin's cli folder, with its -wal file.";
        return Ok(ParsedInput::failure(path, Severity::Warning, "unrecognised-file", message));
    }
    if !columns.is_empty()
        && let Err(error) = add_sessions(connection, &columns, only, &mut head)
    {
        let message = format!(
            "The sessions table could not be read to its end ({error}), so projects may be missing and hidden sessions could not all be filtered. Restore the database from a backup."
        );
        head.warn("damaged-database", message);
    }
    Ok(head)
}

fn add_sessions(
    connection: &Connection,
    columns: &[String],
    only: Option<&str>,
    head: &mut ParsedInput,
) -> rusqlite::Result<()> {
    let (list, condition) = (select_list(&SESSION_COLUMNS, columns), only.map_or("", |_| "WHERE id = ?1"));
    let mut statement = connection.prepare(&format!("SELECT {list} FROM sessions {condition}"))?;
    let mut rows = statement.query(params_from_iter(only))?;
    while let Some(row) = rows.next()? {
        let values = std::array::from_fn(|index| Column::from(row.get_ref(index).unwrap_or(ValueRef::Null)));
        SessionRow::of_columns(values.each_ref().map(Column::scalar)).add_to(head, None);
    }
    Ok(())
}
