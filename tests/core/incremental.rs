//! Catching up with a changed database from the cache gives what reading it whole gives.

use std::{cell::Cell, io, rc::Rc};

use devin_ledger::{
    cache::{self, Loading},
    model::Fingerprint,
    source::{
        ByteSource,
        sqlite::{Database, DatabaseFiles},
    },
};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::support::*;

const SESSIONS: u32 = 12;
const DEEP_SESSIONS: u32 = 140;
/// Leaves room after each session's ids, so that every session is a chunk of its own.
const NEXT_CHUNK: &str = "UPDATE sqlite_sequence SET seq = seq + 2048 WHERE name = 'message_nodes'";
const CHECKPOINT: &str = "PRAGMA wal_checkpoint(TRUNCATE)";
/// It keeps the message's length, so in a long message only an overflow page changes.
const EDIT_IN_PLACE: &str = r#"UPDATE message_nodes SET chat_message = replace(chat_message, '"output_tokens":1', '"output_tokens":2') WHERE session_id = '$'"#;

const EDITS: [&str; 16] = [
    "",
    EDIT_IN_PLACE,
    r#"UPDATE message_nodes SET chat_message = replace(chat_message, '"input_tokens":', '"input_tokens":1') WHERE session_id = '$'"#,
    "REPLACE INTO message_nodes (session_id, node_id, chat_message) SELECT session_id, node_id, chat_message FROM message_nodes WHERE session_id = '$'",
    "DELETE FROM message_nodes WHERE session_id = '$'; DELETE FROM sessions WHERE id = '$'",
    "DELETE FROM message_nodes WHERE row_id = (SELECT min(row_id) FROM message_nodes WHERE session_id = '$')",
    "INSERT OR IGNORE INTO message_nodes (session_id, node_id, chat_message) VALUES ('$', -1, '{')",
    "INSERT OR IGNORE INTO message_nodes (session_id, node_id, chat_message) SELECT 'fork', node_id, chat_message FROM message_nodes WHERE session_id = '$'",
    "UPDATE OR IGNORE message_nodes SET row_id = row_id + 1100 WHERE session_id = '$'",
    r#"INSERT OR IGNORE INTO message_nodes (session_id, node_id, chat_message) SELECT session_id, -2, json_set(chat_message, '$.metadata.metrics', NULL, '$.metadata.finish_reason', 'stop') FROM message_nodes WHERE session_id = '$' AND node_id = 1"#,
    r#"UPDATE message_nodes SET chat_message = replace(chat_message, 'cache_read_tokens":0', 'novel_tokens":7') WHERE session_id = '$'"#,
    "UPDATE sessions SET hidden = 1 - hidden WHERE id = '$'",
    "PRAGMA wal_checkpoint(PASSIVE)",
    CHECKPOINT,
    "VACUUM",
    "DELETE FROM message_nodes",
];

struct Counted(Vec<u8>, Rc<Cell<usize>>);

impl ByteSource for Counted {
    fn size(&self) -> u64 {
        self.0.size()
    }

    fn read_at(&self, into: &mut [u8], offset: u64) -> io::Result<usize> {
        self.0.read_at(into, offset).inspect(|count| self.1.set(self.1.get() + count))
    }
}

struct Stamped(DatabaseFiles, String);

impl Database for Stamped {
    fn open(&self) -> io::Result<DatabaseFiles> {
        Ok(self.0.clone())
    }

    fn stamp(&self) -> String {
        self.1.clone()
    }
}

/// What a read through the cache cost: the chunks that it parsed, and the share of the main file that it read.
#[track_caller]
fn read_as_whole(store: &Store, memory: &Rc<MemoryStore>, loading: Loading) -> (u32, f64) {
    let stamp_of = |name| Fingerprint::of(&store.read(name).escape_ascii().to_string()).to_string();
    let (main, bytes_read) = (stamp_of("sessions.db"), Rc::new(Cell::new(0)));
    memory.stamp.replace(Some(main.clone() + &stamp_of("sessions.db-wal")));
    memory.main_stamp.replace(Some(main.clone()));
    let files =
        DatabaseFiles { main: Rc::new(Counted(store.read("sessions.db"), bytes_read.clone())), ..store.files() };
    let size = files.main.size();
    let parts =
        cache::read_database("sessions.db", &Stamped(files, main), Default::default(), &memory.shared(), loading);

    let answers = |inputs: Inputs| (json!(inputs.ledger.inputs()), inputs.report(json!({ "by": "call" })));
    assert_eq!(answers(inputs().parsed(Some("local"), parts)), answers(inputs().store(store)));
    (memory.writes.take(), bytes_read.get() as f64 / size as f64)
}

fn long_replies(numbers: std::ops::Range<u32>) -> impl Iterator<Item = Value> {
    let text = |number| json!({ "content": "x".repeat([10, 1500, 9000][number as usize % 3]) });
    numbers.map(move |number| {
        text(number).with(Call { tokens: [100, 10, 0, 0], ..call(number) }.reply().with(text(number)))
    })
}

fn cached_store(calls_each: u32) -> (Store, Rc<MemoryStore>) {
    with_cached_sessions(Store::new(), SESSIONS, calls_each)
}

/// Its small pages make a tree of three levels, and its chunks fill more than two sections of the index.
fn deep_cached_store() -> (Store, Rc<MemoryStore>) {
    let small_pages = "PRAGMA journal_mode = DELETE; PRAGMA page_size = 512; VACUUM; PRAGMA journal_mode = WAL";
    with_cached_sessions(Store::new().sql(small_pages), DEEP_SESSIONS, 3)
}

fn with_cached_sessions(store: Store, sessions: u32, calls_each: u32) -> (Store, Rc<MemoryStore>) {
    let add_session = |store: Store, number: u32| {
        let (id, first) = (number.to_string(), number * calls_each);
        store.sql(NEXT_CHUNK).session(&id, json!({}), &[]).messages(&id, long_replies(first..first + calls_each))
    };
    let (store, memory) = ((0..sessions).fold(store, add_session).sql(CHECKPOINT), Rc::default());
    assert_eq!(read_as_whole(&store, &memory, Loading::Eager).0, sessions);
    (store, memory)
}

/// Each has its edits, with the sessions that they are for, and says whether the read after them is deferred.
type Round = (Vec<(&'static str, u32)>, bool);

fn any_rounds(sessions: u32) -> impl Strategy<Value = Vec<Round>> {
    vec((vec((select(&EDITS[..]), 0..sessions), 0..4), any::<bool>()), 1..6)
}

fn edit_and_read((mut store, memory): (Store, Rc<MemoryStore>), rounds: Vec<Round>) {
    for ((edits, is_deferred), round) in rounds.into_iter().zip(0..) {
        for (edit, session) in edits {
            let (id, number) = (session.to_string(), 1000 + round);
            store = match edit {
                "" => store.messages(&id, long_replies(number..number + 1)),
                _ => store.sql(&edit.replace("'$'", &format!("'{id}'"))),
            };
        }
        read_as_whole(&store, &memory, if is_deferred { Loading::Deferred } else { Loading::Eager });
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn no_edit_changes_a_result(rounds in any_rounds(SESSIONS)) {
        edit_and_read(cached_store(3), rounds);
    }
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn no_edit_changes_a_result_in_a_deep_tree(rounds in any_rounds(DEEP_SESSIONS)) {
        edit_and_read(deep_cached_store(), rounds);
    }
}

#[test]
fn the_small_chunks_at_the_end_become_one_when_it_moves_on() {
    let short_replies = |numbers: std::ops::Range<u32>| numbers.map(|number| call(number).reply());
    let (mut store, memory) = (Store::new().messages("a", short_replies(0..900)), Rc::<MemoryStore>::default());
    read_as_whole(&store, &memory, Loading::Eager);
    let mut chunks_after = |numbers| {
        store = std::mem::replace(&mut store, Store::new()).messages("a", short_replies(numbers));
        read_as_whole(&store, &memory, Loading::Eager);
        memory.reads.take();
        read_as_whole(&store, &memory, Loading::Eager);
        memory.reads.take()
    };
    assert_eq!([chunks_after(900..901), chunks_after(901..1100)], [4, 2]);
}

#[test]
fn one_more_call_rewrites_little_of_a_long_index() {
    let (store, memory) = deep_cached_store();
    let whole = memory.index_bytes_written.take();
    let store = store.messages("139", long_replies(1000..1001));
    assert!((1..=4).contains(&read_as_whole(&store, &memory, Loading::Deferred).0));
    assert!(memory.index_bytes_written.take() < whole * 2 / 3);
}

#[test]
fn a_row_added_in_the_middle_of_a_deep_tree_is_found() {
    let (mut store, memory) = deep_cached_store();
    for session in (10..DEEP_SESSIONS).step_by(16) {
        let copy = format!(
            "INSERT INTO message_nodes (row_id, session_id, node_id, chat_message)
             SELECT row_id + 500, session_id, -1, json_set(chat_message, '$.metadata.request_id', 'new {session}')
             FROM message_nodes WHERE session_id = '{session}' ORDER BY row_id LIMIT 1"
        );
        store = store.sql(&copy);
        assert!(read_as_whole(&store, &memory, Loading::Deferred).0 > 0);
    }
}

#[test]
fn what_is_only_in_the_wal_is_found_without_reading_the_rest() {
    let (mut store, memory) = cached_store(30);
    // The first change divides the last chunk.
    for (number, most_parsed) in [(1000, 4), (1001, 1)] {
        store = store.messages("11", long_replies(number..number + 1));
        let (parsed, share_read) = read_as_whole(&store, &memory, Loading::Eager);
        assert!((1..=most_parsed).contains(&parsed), "{parsed} chunks were parsed");
        assert!(share_read < 0.3, "{share_read} of the file was read");
    }
    assert_eq!(read_as_whole(&store, &memory, Loading::Eager).0, 0);
}

#[test]
fn after_a_checkpoint_an_edit_of_an_idle_session_is_found_and_little_else_is_parsed() {
    let (store, memory) = cached_store(30);
    let store = store.messages("11", long_replies(999..1000));
    read_as_whole(&store, &memory, Loading::Eager);
    let store = store.sql(&EDIT_IN_PLACE.replace('$', "4")).messages("11", long_replies(1000..1001)).sql(CHECKPOINT);
    // A chunk shares its first and its last page with its neighbours.
    assert!((2..=4).contains(&read_as_whole(&store, &memory, Loading::Eager).0));
    assert_eq!(inputs().store(&store).totals()["outputTokens"], (SESSIONS * 30 + 2 + 30) * 10);
}

#[test]
fn a_column_that_is_renamed_changes_what_the_same_pages_say() {
    let undated = call(0).reply().with(json!({ "metadata": { "created_at": null } }));
    let (store, memory) = (Store::new().messages("a", [undated]).sql(CHECKPOINT), Rc::default());
    read_as_whole(&store, &memory, Loading::Eager);
    let store = store.sql("ALTER TABLE message_nodes RENAME created_at TO saved_at");
    for loading in [Loading::Eager, Loading::Deferred] {
        read_as_whole(&store, &memory, loading);
    }
    assert_eq!(inputs().store(&store).calls_by("day"), json!({ "undated": 1 }));
}

#[test]
fn a_damaged_entry_costs_only_time() {
    let (store, memory) = cached_store(2);
    let whole = memory.entries.borrow().clone();
    for (name, bytes) in whole.iter().filter(|(name, _)| ["index", "index0", "0"].contains(&name.as_str())) {
        for at in (0..bytes.len()).step_by(bytes.len() / 8) {
            let mut flipped = bytes.clone();
            flipped[at] ^= 4;
            for damaged in [flipped, bytes[..at].to_vec()] {
                memory.entries.borrow_mut().insert(name.clone(), damaged);
                assert!(read_as_whole(&store, &memory, Loading::Eager).0 > 0);
            }
        }
    }
}

#[test]
fn the_limit_on_warnings_is_for_the_whole_database() {
    let add_bad_rows = |store: Store, _| store.sql(NEXT_CHUNK).messages("a", vec![json!("{"); 30]);
    let ledger = inputs().store(&(0..3).fold(Store::new(), add_bad_rows));
    assert_eq!(ledger.codes().len(), 51);
    ledger.assert_says("more-problems", "sessions.db", &["40 more"]);
}
