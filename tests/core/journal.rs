//! A hot rollback journal, and damage to it or to a WAL.

use std::rc::Rc;

use devin_ledger::{
    cache::{self, Loading},
    formats::database::{self, Scope},
    source::{
        ByteSource,
        sqlite::{Database, DatabaseFiles},
    },
};

use crate::support::*;

const FRAME: usize = 24 + 4096;
const WAL_HEADER: usize = 32;

fn files(main: &[u8], wal: Option<&[u8]>, journal: Option<&[u8]>) -> DatabaseFiles {
    let source = |bytes: &[u8]| -> Rc<dyn ByteSource> { Rc::new(bytes.to_vec()) };
    DatabaseFiles { main: source(main), wal: wal.map(source), journal: journal.map(source) }
}

fn read(files: DatabaseFiles) -> Inputs {
    inputs().parsed(None, database::read("sessions.db", &files, Scope::Everything(Default::default())))
}

fn bulky(minutes: std::ops::Range<u32>) -> impl Iterator<Item = Value> {
    minutes.map(|n| call(n).reply().with(json!({ "content": ".".repeat(1400) })))
}

/// It has 40 calls of 100 input tokens, and is in a transaction that has changed them on disk and added more.
fn interrupted(settings: &str) -> Store {
    Store::new()
        .sql(settings)
        .messages("a", bulky(0..40))
        .sql("PRAGMA cache_size = 1; BEGIN")
        .sql(r#"UPDATE message_nodes SET chat_message = replace(chat_message, ':100,', ':900,')"#)
        .messages("a", bulky(40..80))
}

#[test]
fn a_hot_journal_is_rolled_back_and_a_finished_one_is_not() {
    for mode in ["DELETE", "PERSIST", "DELETE; PRAGMA page_size = 1024; VACUUM", "PERSIST; PRAGMA synchronous = NORMAL"]
    {
        let store = interrupted(&format!("PRAGMA journal_mode = {mode}"));
        let (main, journal) = (store.read("sessions.db"), store.read("sessions.db-journal"));
        assert_ne!(read(files(&main, None, None)).totals()["inputTokens"], 4000);
        let ledger = read(files(&main, None, Some(&journal)));
        assert_has(ledger.totals(), json!({ "calls": 40, "inputTokens": 4000 }));
        ledger.assert_no_diagnostics();
    }
    let store = interrupted("PRAGMA journal_mode = PERSIST").sql("COMMIT");
    let ledger = read(files(&store.read("sessions.db"), None, Some(&store.read("sessions.db-journal"))));
    assert_has(ledger.totals(), json!({ "calls": 80, "inputTokens": 40_000 }));
    ledger.assert_no_diagnostics();
}

#[test]
fn a_damaged_journal_draws_a_warning() {
    let store = interrupted("PRAGMA journal_mode = DELETE; PRAGMA synchronous = NORMAL");
    let whole = store.read("sessions.db-journal");
    let first_page = u32::from_be_bytes(whole[20..24].try_into().unwrap()) as usize;
    let mut overwritten = whole.clone();
    overwritten[first_page + 4..first_page + 4100].fill(0xff);
    for journal in [&overwritten, &whole[..first_page + 100]] {
        let ledger = read(files(&store.read("sessions.db"), None, Some(journal)));
        ledger.assert_says("damaged-database", "sessions.db", &["-journal", "backup"]);
    }
}

#[test]
fn the_cache_sees_a_commit_that_only_removes_the_journal() {
    let store = Store::new().sql("PRAGMA journal_mode = DELETE").messages("a", bulky(0..40));
    let store = store.sql("BEGIN; UPDATE message_nodes SET chat_message = replace(chat_message, ':100,', ':900,')");
    let journal = store.read("sessions.db-journal");
    let (main, memory) = (store.sql("COMMIT").read("sessions.db"), Rc::new(MemoryStore::default()));
    for (journal, tokens) in [(Some(&journal[..]), 4000), (None, 36_000), (Some(&journal[..]), 4000)] {
        let files = files(&main, None, journal);
        memory.main_stamp.replace(Some(files.stamp()));
        let parts = cache::read_database("sessions.db", &files, Default::default(), &memory.shared(), Loading::Eager);
        assert_has(inputs().parsed(None, parts).totals(), json!({ "inputTokens": tokens }));
    }
}

#[test]
fn damage_to_a_wal_before_its_last_commit_draws_a_warning() {
    let store = Store::new().sql("PRAGMA wal_checkpoint(TRUNCATE)").session("a", json!({}), &calls(0..6));
    let (main, whole) = (store.read("sessions.db"), store.read("sessions.db-wal"));
    let frames = (WAL_HEADER..whole.len() - FRAME).step_by(FRAME);
    let in_frames = frames.flat_map(|start| [0, 11, 15, 16, 3000].map(|at| start + at));
    for at in [0, 9, 17, 30].into_iter().chain(in_frames) {
        let mut wal = whole.clone();
        wal[at] ^= 1;
        read(files(&main, Some(&wal), None)).assert_says("damaged-database", "sessions.db", &["-wal", "backup"]);
    }
    let mut wal = whole.clone();
    wal[2 * FRAME..5 * FRAME].fill(0);
    read(files(&main, Some(&wal), None)).assert_says("damaged-database", "sessions.db", &["-wal"]);
}

#[test]
fn the_ways_in_which_a_wal_normally_ends_draw_none() {
    let store = Store::new().session("a", json!({}), &calls(0..30));
    let (main, mut torn) = (store.read("sessions.db"), store.read("sessions.db-wal"));
    *torn.last_mut().unwrap() ^= 1;
    for wal in [&torn[..], &torn[..torn.len() - 100]] {
        read(files(&main, Some(wal), None)).assert_no_diagnostics();
    }
    let store = store.sql("PRAGMA wal_checkpoint(RESTART)").messages("a", bulky(30..31));
    inputs().store(&store).assert_no_diagnostics();
    let store = store.sql("PRAGMA cache_size = 1; BEGIN").messages("a", bulky(31..90));
    inputs().store(&store).assert_no_diagnostics();
    let ledger = inputs().store(&store.sql("ROLLBACK").messages("a", bulky(31..32)));
    assert_has(ledger.totals(), json!({ "calls": 32 }));
    ledger.assert_no_diagnostics();
}
