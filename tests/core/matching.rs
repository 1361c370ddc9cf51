//! Where a store has calls for a session it is the authority, and transcript steps are matched to them.

use devin_ledger::formats::rows;

use crate::support::*;

/// The session `a`, in a database and in a transcript.
fn of_both(stored: &[Call], steps: Vec<Value>) -> Inputs {
    of_steps(steps).store(&Store::new().session("a", json!({}), stored))
}

fn costing(acu: f64, call: Call) -> Call {
    Call { acu: Some(acu), ..call }
}

/// Calls that only their ids and times tell apart.
fn alike(n: u32) -> Call {
    Call { tokens: [100, 10, 0, 0], ..call(n) }
}

fn acus(ledger: &Inputs) -> Value {
    column(&ledger.report(json!({ "by": "call" })), "acu")
}

#[test]
fn steps_match_stored_calls_and_bring_their_acus() {
    let made: Vec<_> = calls(1..3).into_iter().map(|call| costing(0.5, call)).collect();
    for steps in [v14(&made), v17(&made)] {
        let ledger = of_both(&calls(0..3), steps);
        assert_eq!(acus(&ledger), json!({ "request-0": null, "request-1": 0.5, "request-2": 0.5 }));
        assert_has(ledger.audit(), json!({ "duplicateCalls": 2, "unmatchedSteps": 0 }));
    }
}

#[test]
fn the_file_store_is_an_authority_too() {
    let ledger = of_steps(v17(&calls(0..3))).file("a/log.jsonl", log([call(1).reply()]));
    assert_has(ledger.totals(), json!({ "calls": 2 }));
    assert_has(ledger.audit(), json!({ "unmatchedSteps": 1 }));
}

#[test]
fn a_step_that_matches_by_counts_fills_in_only_what_is_lacking() {
    let step = Call { model: "from-step", tools: vec!["exec"], ..costing(9.0, call(0)) }.v17();
    let kept = of_both(&[Call { tools: vec!["read"], ..costing(1.0, call(0)) }], vec![step.clone()]).only_call();
    assert_has(kept, json!({ "acu": 1, "model": "test-model", "tools": ["read"], "time": "2026-12-20T12:00:00.000Z" }));

    let bare = call(0).reply().with(json!({ "metadata": { "generation_model": null, "created_at": null } }));
    let store = Store::new().node("a", json!({ "chat_message": bare, "created_at": NOON + 500_000 }));
    let filled = of_steps([step]).store(&store).only_call();
    assert_has(
        filled,
        json!({ "acu": 9, "model": "from-step", "tools": ["exec"], "time": "2026-12-20T11:59:58.000Z" }),
    );
}

#[test]
fn equal_counts_match_one_to_one_in_time_order() {
    let steps = v17(&[costing(3.0, alike(2)), costing(1.0, alike(0)), costing(2.0, alike(1))]);
    let ledger = of_both(&[alike(1), alike(0)], steps);
    let in_order: Vec<_> = ledger.rows("call").iter().map(|row| json!([row["requestId"], row["acu"]])).collect();
    assert_eq!(json!(in_order), json!([["request-0", 1.0], ["request-1", 2.0], [null, 3.0]]));
}

#[test]
fn tool_call_ids_settle_which_of_two_equal_calls_is_meant() {
    let made = [0, 1].map(|n| Call { tools: vec!["exec"], ..alike(n) });
    let ledger = of_both(&made, vec![costing(1.0, made[1].clone()).v17()]);
    assert_eq!(acus(&ledger), json!({ "request-0": null, "request-1": 1.0 }));
}

#[test]
fn within_a_session_only_the_counts_need_be_equal() {
    let step = Call { model: "Label", tools: vec!["exec"], at: NOON + 86_400, ..call(0) };
    assert_has(of_both(&[call(0)], vec![step.v17()]).totals(), json!({ "calls": 1 }));
}

#[test]
fn a_call_that_is_matched_by_request_id_is_not_matched_again_by_counts() {
    assert_has(of_both(&[alike(0)], vec![alike(0).v14(), alike(5).v17()]).totals(), json!({ "calls": 2 }));
}

#[test]
fn different_request_ids_never_match_by_counts() {
    assert_has(of_both(&[alike(0)], vec![alike(1).v14()]).totals(), json!({ "calls": 2 }));

    let store = Store::new().messages("a", [alike(0).reply().with(json!({ "metadata": { "request_id": null } }))]);
    assert_eq!(of_steps([alike(1).v14()]).store(&store).only_call()["requestId"], "request-1");
}

#[test]
fn a_step_that_matches_nothing_counts_only_if_it_is_later_than_the_store() {
    let at_the_last = Call { at: call(4).at + 2, ..call(50) };
    let untimed = call(60).v17().with(json!({ "timestamp": null }));
    let ledger =
        of_both(&[call(2), call(4)], vec![call(0).v14(), call(3).v17(), at_the_last.v17(), untimed, call(5).v17()]);
    assert_has(ledger.totals(), json!({ "calls": 3, "outputTokens": 12 + 14 + 15 }));
    assert_has(ledger.audit(), json!({ "unmatchedSteps": 4 }));
    assert_eq!(ledger.codes(), ["unmatched-steps"]);
}

#[test]
fn a_store_with_no_calls_for_the_session_is_no_authority() {
    let store = Store::new()
        .session("a", json!({ "last_activity_at": NOON + 9000 }), &[])
        .messages("a", [json!({ "role": "user", "content": "Hello." })])
        .session("b", json!({}), &[call(100)]);
    assert_eq!(of_steps(v17(&calls(0..2))).store(&store).calls_by("session"), json!({ "a": 2, "b": 1 }));
}

#[test]
fn a_transcript_with_no_steps_hides_nothing() {
    let ledger = of_both(&calls(0..2), vec![]);
    assert_has(ledger.totals(), json!({ "calls": 2 }));
    ledger.assert_no_diagnostics();
}

#[test]
fn a_forks_step_matches_its_parents_call_within_fifteen_minutes() {
    let parent = Call { tools: vec!["exec"], ..call(0) };
    let store = Store::new().session("parent", json!({}), std::slice::from_ref(&parent));
    let apart = |seconds| Call { at: NOON + seconds + 2, ..parent.clone() };
    for (step, expected) in [
        (apart(900), 1),
        (apart(-900), 1),
        (apart(901), 2),
        (apart(-901), 2),
        (Call { model: "other", ..parent.clone() }, 2),
        (Call { tokens: [100, 11, 0, 0], ..parent.clone() }, 2),
        (Call { id: "other-tool-call".into(), ..parent.clone() }, 2),
        (Call { tools: vec![], ..parent.clone() }, 2),
    ] {
        assert_eq!(of_steps([step.v17()]).store(&store).totals()["calls"], expected, "{step:?}");
    }
}

#[test]
fn each_fork_matches_its_parent_one_to_one() {
    let store = Store::new().session("parent", json!({}), &[alike(0), alike(100)]);
    let fork = |name, shift| transcript(name, [0, 1, 100].map(|n| Call { at: call(n).at + shift, ..alike(n) }.v17()));
    let ledger = inputs().store(&store).file("1.json", fork("one", 10)).file("2.json", fork("two", 20));
    assert_eq!(ledger.calls_by("session"), json!({ "parent": 2, "one": 1, "two": 1 }));
}

#[test]
fn a_fork_whose_store_lacks_the_copied_steps_finds_them_in_its_parent() {
    let store = Store::new().session("parent", json!({}), &calls(0..2)).session(
        "a",
        json!({ "created_at": NOON + 300 }),
        &[call(5)],
    );
    let ledger = of_steps(v17(&[call(0), call(1), call(5)])).store(&store);
    assert_eq!(ledger.calls_by("session"), json!({ "parent": 2, "a": 1 }));
    assert_has(ledger.audit(), json!({ "unmatchedSteps": 0 }));
}

#[test]
fn from_transcripts_alone_the_database_only_enriches() {
    let store = Store::new().session("a", json!({}), &calls(5..9)).session("secret", json!({ "hidden": 1 }), &[]);
    let ledger = of_steps(v17(&calls(0..2))).file("s.json", transcript("secret", v17(&[call(20)]))).store(&store);
    let report = ledger.report(json!({ "by": "project", "source": "transcripts" }));
    assert_eq!(column(&report, "calls"), json!({ "/work/api": 2 }));
    assert_has(report["audit"].clone(), json!({ "unmatchedSteps": 0, "hiddenCalls": 1 }));
    assert_has(ledger.totals(), json!({ "calls": 4 }));
}

/// Comparing each step with each stored call would take minutes.
#[test]
fn very_many_calls_with_equal_counts_and_times_match() {
    const COUNT: usize = 30_000;
    let message = r#"{"metadata":{"generation_model":"m","metrics":{"output_tokens":1}}}"#;
    let row = |n| format!(r#"{{"session_id":"a","node_id":{n},"created_at":{NOON},"chat_message":{message}}}"#);
    let file = |session: &str, at| {
        let step = format!(r#"{{"timestamp":"{}","model_name":"m","metrics":{{"completion_tokens":1}}}}"#, time(at));
        format!(r#"{{"session_id":"{session}","steps":[{}]}}"#, vec![step; COUNT].join(","))
    };
    let ledger = inputs()
        .parsed(None, vec![rows::messages((0..COUNT).map(row), None)])
        .file("a.json", file("a", NOON))
        .file("fork.json", file("fork", NOON + 1));
    assert_has(ledger.totals(), json!({ "calls": COUNT }));
}
