//! `sessions.db`: its WAL, its schemas, and damage to it.

use std::rc::Rc;

use devin_ledger::{
    formats::database::{self, Scope},
    source::sqlite::DatabaseFiles,
};

use crate::support::*;

const PAGE: usize = 4096;

fn of_files(main: Vec<u8>, wal: Vec<u8>) -> Inputs {
    let files = DatabaseFiles { main: Rc::new(main), wal: Some(Rc::new(wal)), journal: None };
    inputs().parsed(None, database::read("sessions.db", &files, Scope::Everything(Default::default())))
}

/// Replies of about half a page each.
fn bulky(minutes: std::ops::Range<u32>) -> impl Iterator<Item = Value> {
    minutes.map(|n| call(n).reply().with(json!({ "content": ".".repeat(1400) })))
}

fn count(ledger: &Inputs) -> u64 {
    ledger.totals()["calls"].as_u64().unwrap()
}

#[test]
fn rows_that_are_only_in_the_wal_count() {
    let store = Store::new().session("a", json!({}), &calls(0..3));
    assert_eq!(store.read("sessions.db").len(), PAGE);
    let ledger = inputs().store(&store);
    assert_eq!(ledger.calls_by("project"), json!({ "/work/api": 3 }));
    assert_has(
        json!(ledger.ledger.inputs()[0]),
        json!({ "kind": "database", "schemaVersion": "20", "lacksWal": false }),
    );
    ledger.assert_no_diagnostics();
}

#[test]
fn the_wal_changes_and_deletes_rows_of_the_main_file() {
    let store = Store::new()
        .session("a", json!({}), &calls(0..3))
        .session("b", json!({}), &[call(3)])
        .sql("PRAGMA wal_checkpoint(TRUNCATE)")
        .sql("DELETE FROM message_nodes WHERE node_id = 2; UPDATE sessions SET hidden = 1 WHERE id = 'b'");
    assert_eq!(inputs().store(&store).calls_by("session"), json!({ "a": 2 }));

    let stale = inputs().file("copy.bak", store.read("sessions.db"));
    assert_eq!(stale.calls_by("session"), json!({ "a": 3, "b": 1 }));
    assert!(stale.ledger.inputs()[0].format.lacks_wal);
}

#[test]
fn what_is_not_committed_does_not_count() {
    let store = Store::new().session("a", json!({}), &calls(0..2));
    let committed = store.read("sessions.db-wal").len();
    let store = store.sql("PRAGMA cache_size = 1; BEGIN").messages("a", bulky(2..200));
    assert!(store.read("sessions.db-wal").len() > committed);
    assert_eq!(count(&inputs().store(&store)), 2);
}

#[test]
fn a_wal_that_is_cut_off_gives_its_whole_commits() {
    let store = Store::new().session("a", json!({}), &calls(0..3));
    let wal = store.read("sessions.db-wal");
    assert_eq!(count(&of_files(store.read("sessions.db"), wal[..wal.len() - 100].into())), 2);
}

#[test]
fn frames_from_before_the_wal_started_over_are_ignored() {
    let store = Store::new()
        .session("a", json!({}), &calls(0..20))
        .sql("PRAGMA wal_checkpoint(RESTART); DELETE FROM message_nodes WHERE node_id > 5");
    assert_eq!(count(&inputs().store(&store)), 5);
}

#[test]
fn long_messages_are_read_at_any_page_size() {
    for page_size in [512, 4096, 65_536] {
        let long = |n| call(n).reply().with(json!({ "content": "é".repeat(100_000) }));
        let store = Store::new()
            .sql(&format!(
                "PRAGMA journal_mode = DELETE; PRAGMA page_size = {page_size}; VACUUM; PRAGMA journal_mode = WAL"
            ))
            .messages("a", [long(0), long(1)]);
        assert_eq!(count(&inputs().store(&store)), 2);
    }
}

#[test]
fn a_table_of_many_rows_is_read_to_its_end() {
    let store = Store::new().sql(
        "WITH RECURSIVE n(n) AS (VALUES (1) UNION ALL SELECT n + 1 FROM n WHERE n < 20000)
         INSERT INTO message_nodes (row_id, session_id, node_id, chat_message)
         SELECT n * 1000000 - 5000000, n % 7, n, '{\"metadata\":{\"metrics\":{\"output_tokens\":1}}}' FROM n",
    );
    assert_has(inputs().store(&store).totals(), json!({ "calls": 20_000, "sessions": 7 }));
}

#[test]
fn missing_optional_columns_and_tables_are_no_error() {
    let only_sessions = Store::with_schema("CREATE TABLE sessions (id, working_directory)")
        .insert("sessions", json!({ "id": "a", "working_directory": "/old" }));
    let only_messages = Store::with_schema("CREATE TABLE message_nodes (session_id, chat_message)")
        .insert("message_nodes", json!({ "session_id": "b", "chat_message": call(9).reply() }));
    let ledger = of_steps([call(0).v14()]).store(&only_sessions).store(&only_messages);
    assert_eq!(ledger.calls_by("project"), json!({ "/old": 1, "devin": 1 }));
    ledger.assert_no_diagnostics();
}

#[test]
fn a_row_from_before_a_column_was_added_takes_its_default() {
    let store = Store::with_schema("CREATE TABLE sessions (id); INSERT INTO sessions VALUES ('a')")
        .sql("ALTER TABLE sessions ADD title DEFAULT 'Default'; ALTER TABLE sessions ADD hidden NOT NULL DEFAULT 0");
    assert_eq!(of_steps([call(0).v14()]).store(&store).calls_by("project"), json!({ "Default": 1 }));
}

#[test]
fn a_newer_schema_is_read_and_noted() {
    let store = Store::new()
        .sql("INSERT INTO refinery_schema_history VALUES (99, 'next'); ALTER TABLE message_nodes ADD more")
        .session("a", json!({}), &[call(0)]);
    let ledger = inputs().store(&store);
    assert_eq!(count(&ledger), 1);
    ledger.assert_says("newer-schema", "sessions.db", &["v99"]);
}

#[test]
fn a_bad_row_costs_only_itself() {
    for bad in [json!(r#"{"role":"assistant","metadata":{"metr"#), json!("[]"), json!(""), json!(null), json!(5)] {
        let ledger = inputs().store(&Store::new().messages("a", [call(0).reply(), bad, call(1).reply()]));
        assert_eq!(count(&ledger), 2);
        ledger.assert_says("bad-row", "sessions.db", &["Session a, node 2", "backup"]);
    }
}

#[test]
fn a_message_may_be_a_blob() {
    let store = Store::new().messages("a", [call(0).reply()]);
    let store = store.sql("UPDATE message_nodes SET chat_message = CAST(chat_message AS BLOB)");
    assert_eq!(count(&inputs().store(&store)), 1);
}

#[test]
fn a_damaged_page_costs_only_its_rows() {
    let mut bytes = Store::new().session("a", json!({}), &[]).messages("a", bulky(0..100)).checkpointed();
    let page = memchr::memmem::find(&bytes, b"\"request-50\"").unwrap() / PAGE * PAGE;
    let lost = memchr::memmem::find_iter(&bytes[page..page + PAGE], b"\"request_id\"").count() as u64;
    bytes[page..page + PAGE].fill(0xff);
    let ledger = inputs().file("sessions.db", bytes);
    assert_eq!(count(&ledger), 100 - lost);
    ledger.assert_says("damaged-database", "sessions.db", &["message_nodes", "backup"]);
}

#[test]
fn pages_whose_row_ids_are_out_of_order_draw_a_warning_and_lose_no_call() {
    let store = Store::new().session("a", json!({}), &[]).messages("a", bulky(0..50));
    let whole = store.sql("UPDATE sqlite_sequence SET seq = 5000").messages("a", bulky(50..100)).checkpointed();
    let page_of = |id: &str| memchr::memmem::find(&whole, id.as_bytes()).unwrap() / PAGE * PAGE;
    for (one, other) in [("\"request-10\"", "\"request-30\""), ("\"request-20\"", "\"request-80\"")] {
        let (mut bytes, one, other) = (whole.clone(), page_of(one), page_of(other));
        (0..PAGE).for_each(|at| bytes.swap(one + at, other + at));
        let ledger = inputs().file("sessions.db", bytes);
        assert_eq!(count(&ledger), 100);
        ledger.assert_says("damaged-database", "sessions.db", &["out of order", "backup"]);
    }
}

#[test]
fn a_database_that_is_cut_off_gives_the_rows_that_are_there() {
    let bytes = Store::new().session("a", json!({}), &[]).messages("a", bulky(0..100)).checkpointed();
    let ledger = inputs().file("sessions.db", bytes[..bytes.len() - 20 * PAGE].to_vec());
    assert!((50..100).contains(&count(&ledger)));
    ledger.assert_says("damaged-database", "sessions.db", &["missing"]);
}

#[test]
fn an_unreadable_database_leaves_the_transcripts_counted() {
    for main in [[b"SQLite format 3\0".as_slice(), &[0xff; 5000]].concat(), vec![b'x'; 5000]] {
        let ledger = of_files(main, vec![]).file("a.json", transcript("a", v17(&calls(0..2))));
        assert_eq!(count(&ledger), 2);
        ledger.assert_says("unreadable-database", "sessions.db", &["hidden sessions could not be filtered"]);
    }
}

#[test]
fn another_programs_database_is_named_as_such() {
    let ledger = inputs().file("notes.db", Store::with_schema("CREATE TABLE notes (text)").checkpointed());
    assert!(!ledger.ledger.has_input());
    ledger.assert_says("unrecognised-file", "notes.db", &["sessions.db"]);
}
