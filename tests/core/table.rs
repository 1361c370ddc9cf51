//! The scan walks the pages of `message_nodes` itself. However they are laid out, that must give what SQLite does.

use devin_ledger::formats::database::{self, Scope};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::support::*;

/// Changes no row, and has SQLite read them all, since the walk knows nothing of generated columns.
const WITHOUT_THE_WALK: &str = "ALTER TABLE message_nodes ADD COLUMN generated AS (1)";

#[derive(Clone, Debug)]
enum Edit {
    Insert { row_id: Option<i64>, session: &'static str, node: Value, saved_at: Value, padding: usize },
    Sql(&'static str),
}

fn any_edit() -> impl Strategy<Value = Edit> {
    let row_id = prop::option::weighted(0.1, select(vec![i64::MIN, -70_000, 0, 1 << 20, 1 << 60]));
    let number =
        (0..63, any::<bool>()).prop_map(|(bits, is_negative)| json!(if is_negative { -1_i64 } else { 1 } << bits));
    let node = prop_oneof![6 => number, 1 => select(vec![json!(0), json!(null), json!("seven"), json!(1.5)])];
    let saved_at =
        select(vec![json!(NOON), json!(NOON * 1000), json!(NOON as f64 + 0.5), json!(time(NOON)), json!(null)]);
    let padding = prop_oneof![4 => 0..1200_usize, 2 => 3400..4200_usize, 1 => 0..70_000_usize];
    let insert = (row_id, select(vec!["a", "b", "é"]), node, saved_at, padding).prop_map(
        |(row_id, session, node, saved_at, padding)| Edit::Insert { row_id, session, node, saved_at, padding },
    );
    let statements = vec![
        "PRAGMA wal_checkpoint(PASSIVE)",
        "PRAGMA wal_checkpoint(TRUNCATE)",
        "DELETE FROM message_nodes WHERE row_id % 3 = 0",
        "UPDATE message_nodes SET chat_message = CAST(chat_message AS BLOB) WHERE row_id % 5 = 0",
        "UPDATE message_nodes SET chat_message = replace(chat_message, 'xxx', 'x')",
        "UPDATE message_nodes SET chat_message = NULL WHERE row_id % 17 = 0",
        // Its frames stay in the WAL, and do not count.
        "PRAGMA cache_size = 1; BEGIN; UPDATE message_nodes SET chat_message = zeroblob(9000); ROLLBACK",
        "VACUUM",
    ];
    prop_oneof![12 => insert, 1 => select(statements).prop_map(Edit::Sql)]
}

fn apply(store: Store, (edit, number): (Edit, u32)) -> Store {
    match edit {
        Edit::Sql(statement) => store.sql(statement),
        Edit::Insert { row_id, session, node, saved_at, padding } => {
            // With no id or time of its own, a call shows its node and its row's time.
            let bare = json!({ "message_id": null, "metadata": { "request_id": null, "created_at": null } });
            let message = call(number).reply().with(bare).with(json!({ "content": "x".repeat(padding) }));
            let row = json!({
                "row_id": row_id, "session_id": session, "node_id": node, "chat_message": message, "created_at": saved_at,
            });
            store.insert("message_nodes", row)
        }
    }
}

fn reading(store: &Store) -> Value {
    inputs().store(store).report(json!({ "by": "call" }))
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_walk_agrees_with_sqlite(page_size in select(vec![512, 1024, 4096, 65_536]), edits in vec(any_edit(), 0..150)) {
        let store = Store::with_schema(&format!(
            "PRAGMA journal_mode = DELETE; PRAGMA page_size = {page_size}; VACUUM; PRAGMA journal_mode = WAL;
             CREATE TABLE message_nodes (
               row_id INTEGER PRIMARY KEY ON CONFLICT REPLACE, before TEXT DEFAULT 'x', created_at INTEGER, chat_message TEXT,
               session_id TEXT, node_id INTEGER, after REAL DEFAULT 2
             )"
        ));
        let store = edits.into_iter().zip(0..).fold(store, apply);
        prop_assert_eq!(reading(&store), reading(&store.sql(WITHOUT_THE_WALK)));
    }
}

#[test]
fn columns_that_are_not_stored_as_they_read_are_left_to_sqlite() {
    let message =
        call(0).reply().with(json!({ "message_id": null, "metadata": { "request_id": null, "created_at": null } }));
    let insert = format!("INSERT INTO message_nodes (session_id, chat_message) VALUES ('a', '{message}')");
    for (more_columns, afterwards) in [
        ("node_id INTEGER PRIMARY KEY", String::new()),
        ("node_id REAL DEFAULT 7", String::new()),
        ("node_id INTEGER", format!("ALTER TABLE message_nodes ADD COLUMN created_at INTEGER DEFAULT {NOON}")),
    ] {
        let table = format!("CREATE TABLE message_nodes (session_id TEXT, chat_message TEXT, {more_columns})");
        let store = Store::with_schema(&format!("{table}; {insert}; {afterwards}"));
        assert_eq!(reading(&store)["totals"]["calls"], 1);
        assert_eq!(reading(&store), reading(&store.sql(WITHOUT_THE_WALK)), "{more_columns}");
    }
}

#[test]
fn a_table_of_several_batches_is_read_to_its_end() {
    let store = Store::new().sql(
        r#"WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers LIMIT 16384)
           INSERT INTO message_nodes (session_id, node_id, chat_message)
           SELECT 'a', n, '{"metadata":{"metrics":{"input_tokens":' || n || '}}}' FROM numbers"#,
    );
    let parts = database::read("sessions.db", &store.files(), Scope::Everything(Default::default()));
    assert_eq!(parts.iter().map(|part| part.records.len()).sum::<usize>(), 16_384);
    assert_eq!(inputs().parsed(None, parts).totals()["inputTokens"], 16_384 * 16_385 / 2);
}

#[test]
fn a_column_that_must_be_there_is_named_when_it_is_not() {
    for column in ["session_id", "chat_message"] {
        let store = Store::with_schema(include_str!("../support/schema.sql")).session("a", json!({}), &calls(0..2));
        let ledger = inputs().store(&store.sql(&format!("ALTER TABLE message_nodes RENAME {column} TO other")));
        assert_eq!(ledger.totals()["calls"], 0);
        ledger.assert_says("damaged-database", "sessions.db", &["no such column", column]);
    }
}
