//! A real database, and a cache that treats it as a large one.

use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    fs,
    rc::Rc,
};

use devin_ledger::{
    cache::{Entry, Memory, Summing, database as cached},
    config::Config,
    import::{
        ByteSource,
        database::{self, Scope, StillDatabase},
    },
    ledger::Ledger,
    model::{Facts, Time},
    report::{By, Report, ReportOptions},
};
use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::NamedTempFile;

pub struct Store {
    pub now: Cell<i64>,
    file: NamedTempFile,
    connection: Connection,
    writes: Cell<u64>,
    entries: RefCell<HashMap<Entry, Vec<u8>>>,
    whole_reads: Cell<u32>,
}

impl Store {
    pub fn new() -> Self {
        let file = NamedTempFile::new().unwrap();
        let connection = Connection::open(file.path()).unwrap();
        connection.execute_batch("PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY").unwrap();
        connection.execute_batch(include_str!("../support/schema.sql")).unwrap();
        let (writes, entries, whole_reads) = Default::default();
        Self { now: Cell::new(1_800_000_000), file, connection, writes, entries, whole_reads }
    }

    pub fn run(&self, sql: &str) {
        self.connection.execute_batch(sql).unwrap();
        self.writes.set(self.writes.get() + 1);
    }

    /// Each is stored twice, as Devin does.
    pub fn add_calls(&self, session: u32, count: u32) {
        for _ in 0..count {
            let metadata = json!({ "request_id": format!("r{}", self.writes.get()), "metrics": { "input_tokens": 1 } });
            let message = json!({ "role": "assistant", "metadata": metadata }).to_string();
            (0..2).for_each(|_| self.add_row(session, &message));
        }
    }

    pub fn add_row(&self, session: u32, message: &str) {
        let node = self.writes.get();
        self.run(&format!(
            "INSERT OR IGNORE INTO sessions (id, last_activity_at) VALUES ('s{session}', 1700000000);
             INSERT INTO message_nodes (session_id, node_id, chat_message) VALUES ('s{session}', {node}, '{message}')"
        ));
    }

    pub fn edit_in_place(&self, session: u32) {
        let edited = r#"replace(chat_message, '"input_tokens":', '"input_tokens":1')"#;
        self.run(&format!("UPDATE message_nodes SET chat_message = {edited} WHERE session_id = 's{session}'"));
    }

    pub fn whole_reads(&self) -> u32 {
        self.whole_reads.get()
    }

    #[track_caller]
    pub fn assert_cached_equals_fresh(&self) {
        let files = StillDatabase { main: Rc::new(fs::read(self.file.path()).unwrap()), wal: None };
        let fresh = ledger_of(database::read("sessions.db", &files, Scope::Everything));
        let mut summing = Summing::new(self);
        summing.add_pieces(None, cached::read_pieces("sessions.db", &files, self));
        assert_eq!(report(&summing.finish(self).unwrap(), By::Session), report(&fresh, By::Session));
        assert_eq!(report(&ledger_of(cached::read("sessions.db", &files, self)), By::Call), report(&fresh, By::Call));
    }
}

fn ledger_of(parts: Vec<Facts>) -> Ledger {
    let mut ledger = Ledger::default();
    parts.into_iter().for_each(|facts| ledger.add(facts, None));
    ledger
}

fn report(ledger: &Ledger, by: By) -> Value {
    let options = ReportOptions { by, ..ReportOptions::default() };
    json!(Report::new(ledger, &Config::default(), &options).unwrap())
}

impl Memory for Store {
    fn key(&self) -> String {
        "key".into()
    }

    fn open(&self, entry: Entry) -> Option<Rc<dyn ByteSource>> {
        Some(Rc::new(self.entries.borrow().get(&entry)?.clone()))
    }

    fn write(&self, entry: Entry, bytes: &[u8], append: bool) {
        let mut entries = self.entries.borrow_mut();
        let kept = entries.entry(entry).or_default();
        if !append {
            kept.clear();
            self.whole_reads.set(self.whole_reads.get() + u32::from(entry == Entry::Calls));
        }
        kept.extend(bytes);
    }

    fn stamp(&self) -> Option<String> {
        Some(self.writes.get().to_string())
    }

    fn now(&self) -> Option<Time> {
        Time::from_epoch(self.now.get() as f64)
    }

    fn large_database_bytes(&self) -> u64 {
        0
    }
}
