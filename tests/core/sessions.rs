//! Origins, whom a shared call belongs to, hidden sessions and projects.

use crate::support::*;

fn began(minutes: i64) -> Value {
    json!({ "created_at": NOON + 60 * minutes })
}

fn hidden() -> Value {
    json!({ "hidden": 1 })
}

#[test]
fn an_id_is_unique_only_within_its_origin() {
    let ledger = inputs()
        .store_of("home", &Store::new().session("a", hidden(), &calls(0..1)))
        .store_of("work", &Store::new().session("a", json!({}), &calls(1..3)).session("b", json!({}), &[call(3)]));
    let report = ledger.report(json!({ "by": "session", "includeHidden": true }));
    assert_eq!(column(&report, "calls"), json!({ "a@home": 1, "a@work": 2, "b": 1 }));
    assert_has(ledger.rows("session").remove(0), json!({ "key": "a@work", "sessionId": "a", "origin": "work" }));
}

#[test]
fn a_loose_transcript_joins_the_one_origin_that_has_its_id() {
    let ledger = of_steps(v17(&calls(0..1)))
        .store_of("home", &Store::new().session("other", json!({}), &[]))
        .store_of("work", &Store::new().session("a", json!({}), &[]));
    assert_has(ledger.only_call(), json!({ "session": "a", "origin": "work", "project": "/work/api" }));
}

#[test]
fn other_loose_transcripts_share_an_origin_of_their_own() {
    let store = |start| Store::new().session("a", hidden().with(began(start)), &[]);
    let ledger = of_steps(v17(&[call(0)]))
        .file("again.json", transcript("a", v17(&[call(1)])))
        .file("b.json", transcript("b", v17(&[call(2)])))
        .store_of("home", &store(0))
        .store_of("work", &store(1));
    assert_eq!(
        column(&ledger.report(json!({ "by": "session" })), "origin"),
        json!({ "a@loose": "loose", "b": "loose" })
    );
    assert_has(ledger.totals(), json!({ "calls": 3 }));
}

#[test]
fn a_transcript_with_an_origin_stays_in_it() {
    let ledger = inputs()
        .file_of("home", "a.json", transcript("a", v17(&[call(0)])))
        .store_of("work", &Store::new().session("a", hidden(), &[call(9)]));
    assert_has(ledger.only_call(), json!({ "session": "a@home", "project": "devin" }));
}

#[test]
fn a_shared_call_belongs_to_the_session_that_was_created_first() {
    let store = Store::new().session("a", began(1), &calls(0..3)).session("z", began(0), &calls(1..2));
    assert_eq!(inputs().store(&store).calls_by("session"), json!({ "a": 2, "z": 1 }));
}

#[test]
fn then_to_the_one_with_the_earlier_first_call_and_then_by_id() {
    let store = Store::new().session("a", began(0), &calls(1..3)).session("z", began(0), &calls(0..2));
    assert_eq!(inputs().store(&store).calls_by("session"), json!({ "a": 1, "z": 2 }));
    let store = Store::new().session("z", began(0), &calls(0..2)).session("a", began(0), &calls(0..1));
    assert_eq!(inputs().store(&store).calls_by("session"), json!({ "a": 1, "z": 1 }));
}

#[test]
fn a_session_with_no_row_began_no_earlier_than_its_first_call() {
    let of_fork = of_steps(v17(&calls(0..3))).store(&Store::new().session("parent", began(0), &calls(0..2)));
    assert_eq!(of_fork.calls_by("session"), json!({ "parent": 2, "a": 1 }));
    let of_parent = of_steps(v17(&calls(0..2))).store(&Store::new().session("fork", began(2), &calls(0..3)));
    assert_eq!(of_parent.calls_by("session"), json!({ "a": 2, "fork": 1 }));
}

#[test]
fn a_call_is_hidden_only_if_all_its_sessions_are() {
    let store = Store::new().session("older", hidden(), &calls(0..3)).session("newer", began(5), &calls(0..1));
    let ledger = inputs().store(&store);
    assert_eq!(ledger.calls_by("session"), json!({ "newer": 1 }));
    assert_has(ledger.audit(), json!({ "hiddenSessions": 1, "hiddenCalls": 2 }));

    let all = ledger.report(json!({ "by": "session", "includeHidden": true }));
    assert_eq!(column(&all, "calls"), json!({ "newer": 1, "older": 2 }));
    assert_has(all["audit"].clone(), json!({ "hiddenSessions": 0, "hiddenCalls": 0 }));
}

#[test]
fn a_hidden_session_is_left_out_of_every_store() {
    let in_database = inputs().store(&Store::new().session("a", hidden(), &[call(0)]));
    let in_meta = inputs()
        .store(&Store::new().session("a", json!({}), &[call(0)]))
        .file("a/meta.json", json!({ "hidden": true }));
    for ledger in [in_database, in_meta] {
        let ledger = ledger
            .file("a/log.jsonl", log([call(1).reply()]))
            .file("other-name.md", transcript("a", v17(&calls(0..3))));
        assert_has(ledger.totals(), json!({ "calls": 0 }));
        assert_has(ledger.audit(), json!({ "hiddenSessions": 1, "hiddenCalls": 3 }));
    }
}

#[test]
fn the_project_is_the_working_directory_then_the_title_then_devin() {
    let store = Store::new()
        .session("a", json!({ "title": "Unused" }), &[call(0)])
        .session("b", json!({ "working_directory": "", "title": "Fix a/b" }), &[call(1)])
        .session("c", json!({ "working_directory": null }), &[call(2)]);
    let report = inputs().store(&store).report(json!({ "by": "project" }));
    assert_eq!(column(&report, "label"), json!({ "/work/api": "api", "Fix a/b": "Fix a/b", "devin": "devin" }));
}

#[test]
fn a_label_has_as_much_of_the_path_as_tells_two_apart() {
    let labels = json!({
        "/srv/one/api": "one/api", "/srv/two/api": "srv/two/api", "/old/two/api": "old/two/api",
        "/srv/site/": "site", r"C:\code\app": "app", "/": "/",
    });
    let store =
        labels.as_object().unwrap().keys().zip(0..).fold(Store::new(), |store, (path, n)| {
            store.session(path, json!({ "working_directory": path }), &[call(n)])
        });
    assert_eq!(column(&inputs().store(&store).report(json!({ "by": "project" })), "label"), labels);
}

#[test]
fn a_sessions_own_totals_are_checked_against_and_never_counted() {
    let counter = |uid, value| json!({ "uid": uid, "kind": { "CumulativeMetric": { "value": value } } });
    let metadata = json!({ "total_acu_cost": 7, "response_dimensions": [counter("input_tokens", 100), counter("output_tokens", 11)] });
    let made = [Call { acu: Some(0.5), ..call(0) }, Call { model: "compactor", ..call(1) }];
    let ledger = inputs().store(&Store::new().session("a", json!({ "metadata": metadata }), &made));
    assert_has(ledger.totals(), json!({ "acu": 0.5, "inputTokens": 200 }));
    let checks = ledger.ledger.inspect().unwrap().checks;
    let verdicts: Value = checks.iter().map(|check| (check.field.rsplit('.').next().unwrap(), check.agrees)).collect();
    assert_eq!(verdicts, json!({ "total_acu_cost": false, "input_tokens": true, "output_tokens": false }));
}
