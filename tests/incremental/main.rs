//! Catching up with a large database from the cache gives what reading it whole gives.

#![allow(clippy::unwrap_used)]

mod store;

use proptest::{prelude::*, test_runner::RngSeed};
use store::Store;

const SESSIONS: u32 = 24;

#[derive(Clone, Debug)]
enum Edit {
    Grow(u32),
    SaveAgain(u32),
    DeleteSession(u32),
    DeleteOneRow(u32),
    AddBadRow(u32),
    /// Copies its first call into the next session.
    Fork(u32),
    Hide(u32),
    /// An edit in place that the session's own row gives away.
    Continue(u32),
}

fn edit() -> impl Strategy<Value = Edit> {
    let kinds = [
        Edit::Grow,
        Edit::SaveAgain,
        Edit::DeleteSession,
        Edit::DeleteOneRow,
        Edit::AddBadRow,
        Edit::Fork,
        Edit::Hide,
        Edit::Continue,
    ];
    (prop::sample::select(kinds.to_vec()), 0..SESSIONS + 2).prop_map(|(kind, session)| kind(session))
}

fn apply(store: &Store, edit: &Edit) {
    match *edit {
        Edit::Grow(id) => store.add_calls(id, 2),
        Edit::SaveAgain(id) => store.run(&format!(
            "REPLACE INTO message_nodes (session_id, node_id, chat_message)
             SELECT session_id, node_id, chat_message FROM message_nodes WHERE session_id = 's{id}'"
        )),
        Edit::DeleteSession(id) => store.run(&format!(
            "DELETE FROM message_nodes WHERE session_id = 's{id}'; DELETE FROM sessions WHERE id = 's{id}'"
        )),
        Edit::DeleteOneRow(id) => store.run(&format!(
            "DELETE FROM message_nodes WHERE row_id = (SELECT min(row_id) FROM message_nodes WHERE session_id = 's{id}')"
        )),
        Edit::AddBadRow(id) => store.add_row(id, "{"),
        Edit::Fork(id) => store.run(&format!(
            "INSERT OR IGNORE INTO message_nodes (session_id, node_id, chat_message)
             SELECT 's{}', node_id, chat_message FROM message_nodes WHERE session_id = 's{id}' LIMIT 1",
            id + 1
        )),
        Edit::Hide(id) => store.run(&format!("UPDATE sessions SET hidden = 1 - hidden WHERE id = 's{id}'")),
        Edit::Continue(id) => {
            store.edit_in_place(id);
            store.run(&format!("UPDATE sessions SET last_activity_at = last_activity_at + 1 WHERE id = 's{id}'"));
        }
    }
}

fn remembered_store() -> Store {
    let store = Store::new();
    (0..SESSIONS).for_each(|id| store.add_calls(id, 3));
    store.assert_cached_equals_fresh();
    store
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 32, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn random_edits_never_change_a_result(rounds in prop::collection::vec(prop::collection::vec(edit(), 0..3), 1..6)) {
        let store = remembered_store();
        for edits in rounds {
            edits.iter().for_each(|edit| apply(&store, edit));
            store.assert_cached_equals_fresh();
        }
    }
}

#[test]
fn the_usual_changes_need_no_whole_read() {
    let store = remembered_store();
    for edit in [Edit::Grow(3), Edit::Grow(SESSIONS), Edit::SaveAgain(5), Edit::DeleteSession(7), Edit::Continue(9)] {
        apply(&store, &edit);
        store.assert_cached_equals_fresh();
        store.assert_cached_equals_fresh();
    }
    assert_eq!(store.whole_reads(), 1);
}

#[test]
fn a_change_that_no_session_accounts_for_means_a_whole_read() {
    let store = remembered_store();
    store.add_calls(1, 1);
    store.assert_cached_equals_fresh();
    store.edit_in_place(2);
    store.assert_cached_equals_fresh();
    assert_eq!(store.whole_reads(), 2);
}

#[test]
fn a_session_that_was_in_use_is_always_read_again() {
    let store = Store::new();
    (0..SESSIONS).for_each(|id| store.add_calls(id, 3));
    store.run(&format!("UPDATE sessions SET last_activity_at = {} WHERE id = 's2'", store.now.get() - 60));
    store.assert_cached_equals_fresh();
    store.edit_in_place(2);
    store.add_calls(1, 1);
    store.assert_cached_equals_fresh();
    assert_eq!(store.whole_reads(), 1);
}

#[test]
fn a_day_later_every_session_is_read_again() {
    let store = remembered_store();
    store.edit_in_place(2);
    store.add_calls(1, 1);
    store.now.set(store.now.get() + 86_400);
    store.assert_cached_equals_fresh();
}
