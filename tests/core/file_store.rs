//! `sessions/<id>/meta.json` and `log.jsonl`.

use crate::support::*;

const LOG: &str = "cli/sessions/a/log.jsonl";
const META: &str = "cli/sessions/a/meta.json";

fn log_of(calls: &[Call]) -> String {
    log(calls.iter().map(Call::reply))
}

#[test]
fn the_log_has_the_calls_and_the_meta_has_the_session() {
    let meta = json!({ "v": 1, "id": "a", "working_directory": "/work/site", "hidden": false, "workspace_dirs": [] });
    let others = "{\"kind\":\"live_row\",\"at\":1}\n\n{\"kind\":\"tool_call_update\",\"node\":7}\r\n";
    let ledger = inputs().file(LOG, format!("{others}{}", log_of(&calls(0..1)))).file(META, meta);
    assert_has(ledger.only_call(), json!({ "session": "a", "project": "/work/site", "source": "file-store" }));
    ledger.assert_no_diagnostics();
}

#[test]
fn both_files_are_told_from_their_content_under_any_name() {
    let meta = json!({ "id": "a", "working_directory": "/work/site", "last_activity_at": NOON });
    let ledger = inputs().file(r"backup\a\old.txt", log_of(&calls(0..2))).file("about.txt", meta);
    assert_eq!(ledger.calls_by("project"), json!({ "/work/site": 2 }));
}

#[test]
fn a_records_time_is_seconds_or_milliseconds() {
    let message = call(0).reply().with(json!({ "metadata": { "created_at": null } }));
    for at in [NOON, NOON * 1000] {
        let line = json!({ "kind": "node", "at": at, "node": { "id": 1, "message": message } });
        assert_eq!(inputs().file(LOG, line.to_string()).only_call()["time"], "2026-12-20T12:00:00.000Z");
    }
}

#[test]
fn a_node_that_is_appended_again_is_one_call() {
    let so_far = |output: u32| log([json!({ "metadata": { "metrics": { "output_tokens": output } } })]);
    assert_eq!(inputs().file(LOG, so_far(5) + &so_far(80)).only_call()["outputTokens"], 80);
}

#[test]
fn a_stale_database_beside_it_adds_nothing_and_the_newer_session_is_believed() {
    let meta = json!({ "id": "a", "working_directory": "/work/moved", "last_activity_at": NOON + 600 });
    let store = Store::new().session("a", json!({}), &calls(0..2));
    let ledger = inputs().store(&store).file(LOG, log_of(&calls(0..3))).file(META, meta);
    assert_eq!(ledger.calls_by("project"), json!({ "/work/moved": 3 }));
}

#[test]
fn a_bad_line_costs_only_itself() {
    let of_unknown_kind = r#"{"kind":"node_v2","node":{"message":{}}}"#;
    for bad in [r#"{"kind":"node","no"#, "[]", r#"{"kind":"node","node":{"id":2}}"#, of_unknown_kind, "\0\0\0"] {
        let ledger = inputs().file(LOG, format!("{}{bad}\n{}", log_of(&[call(0)]), log_of(&[call(1)])));
        assert_has(ledger.totals(), json!({ "calls": 2 }));
        ledger.assert_says("bad-row", LOG, &["Line 2"]);
    }
}

#[test]
fn an_unfinished_last_line_is_skipped() {
    let text = log_of(&calls(0..3));
    let ledger = inputs().file(LOG, &text[..text.len() - 20]);
    assert_has(ledger.totals(), json!({ "calls": 2 }));
    ledger.assert_says("truncated-log", LOG, &["3", "run this again"]);
    inputs().file(LOG, text.trim_end()).assert_no_diagnostics();
}

#[test]
fn a_broken_meta_leaves_the_calls_counted() {
    let ledger = inputs().file(LOG, log_of(&[call(0)])).file(META, r#"{"id":"a","hidd"#);
    assert_has(ledger.totals(), json!({ "calls": 1 }));
    ledger.assert_says("unrecognised-file", META, &["hidden"]);
}
