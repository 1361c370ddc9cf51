//! A `sessions.db`, written by real SQLite. It stays open, as Devin's does, so its rows are in the WAL.

use std::{fs, rc::Rc};

use devin_ledger::source::{ByteSource, sqlite::DatabaseFiles};
use rusqlite::{Connection, params_from_iter, types::Value as Sql};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{Call, NOON, With};

const SCHEMA: &str = concat!(include_str!("../../support/schema.sql"), include_str!("v20.sql"));

pub struct Store {
    connection: Connection,
    folder: TempDir,
}

impl Store {
    pub fn new() -> Self {
        Self::with_schema(SCHEMA)
    }

    pub fn with_schema(schema: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let connection = Connection::open(folder.path().join("sessions.db")).unwrap();
        Self { connection, folder }
            .sql("PRAGMA synchronous = OFF; PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 0")
            .sql(schema)
    }

    pub fn sql(self, statements: &str) -> Self {
        self.connection.execute_batch(statements).unwrap();
        self
    }

    /// Adds a session that began at noon, with any other `columns`, and its calls.
    pub fn session(self, id: &str, columns: Value, calls: &[Call]) -> Self {
        let row = json!({ "id": id, "working_directory": "/work/api", "created_at": NOON, "last_activity_at": NOON });
        self.insert("sessions", row.with(columns)).messages(id, calls.iter().map(Call::reply))
    }

    pub fn messages(self, session: &str, messages: impl IntoIterator<Item = Value>) -> Self {
        messages.into_iter().fold(self, |store, message| store.node(session, json!({ "chat_message": message })))
    }

    /// Adds a row after the session's last, saved at noon unless `columns` says otherwise.
    pub fn node(self, session: &str, columns: Value) -> Self {
        let query = "SELECT max(node_id) FROM message_nodes WHERE session_id = ?1";
        let last: Option<i64> = self.connection.query_row(query, [session], |row| row.get(0)).unwrap();
        let row = json!({
            "session_id": session, "node_id": last.unwrap_or(0) + 1, "parent_node_id": last, "created_at": NOON,
        });
        self.insert("message_nodes", row.with(columns))
    }

    pub fn insert(self, table: &str, row: Value) -> Self {
        let (columns, values): (Vec<_>, Vec<_>) =
            row.as_object().unwrap().iter().map(|(column, value)| (column.as_str(), to_sql(value))).unzip();
        let statement =
            format!("INSERT INTO {table} ({}) VALUES ({})", columns.join(","), vec!["?"; values.len()].join(","));
        self.connection.execute(&statement, params_from_iter(values)).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.folder.path().join(name)).unwrap()
    }

    pub fn files(&self) -> DatabaseFiles {
        let source = |name| -> Rc<dyn ByteSource> { Rc::new(self.read(name)) };
        DatabaseFiles { main: source("sessions.db"), wal: Some(source("sessions.db-wal")), journal: None }
    }

    /// The whole database as one file.
    pub fn checkpointed(self) -> Vec<u8> {
        self.sql("PRAGMA wal_checkpoint(TRUNCATE)").read("sessions.db")
    }
}

fn to_sql(value: &Value) -> Sql {
    match value {
        Value::Null => Sql::Null,
        Value::Number(number) => number.as_i64().map_or_else(|| Sql::Real(number.as_f64().unwrap()), Sql::Integer),
        Value::String(text) => Sql::Text(text.clone()),
        json => Sql::Text(json.to_string()),
    }
}
