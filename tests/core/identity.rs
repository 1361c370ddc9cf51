//! Each request counts once: what a call is known by, and how its copies merge.

use crate::support::*;

fn without_request(reply: Value) -> Value {
    reply.with(json!({ "metadata": { "request_id": null } }))
}

fn untimed(call: Call, step_id: Value) -> Value {
    call.v17().with(json!({ "timestamp": null, "step_id": step_id }))
}

fn of_files(first: Vec<Value>, second: Vec<Value>) -> Inputs {
    inputs().file("first.json", transcript("a", first)).file("second.json", transcript("a", second))
}

#[test]
fn a_request_id_is_one_call_in_any_session_store_or_file() {
    let store = Store::new().session("a", json!({}), &[call(0), call(0)]).session("b", json!({}), &[call(0)]);
    let ledger = inputs().store(&store).file("c/log.jsonl", log([call(0).reply()])).file_of(
        "elsewhere",
        "d.json",
        transcript("d", [call(0).v14(), call(0).v14()]),
    );
    assert_has(ledger.only_call(), json!({ "key": "request-0", "totalTokens": 110, "source": "database" }));
    assert_has(ledger.audit(), json!({ "duplicateCalls": 5 }));
}

#[test]
fn different_request_ids_are_different_calls_even_with_one_message_id() {
    let again = call(0).reply().with(json!({ "metadata": { "request_id": "retry" } }));
    assert_has(inputs().store(&Store::new().messages("a", [call(0).reply(), again])).totals(), json!({ "calls": 2 }));
}

#[test]
fn neighbours_that_differ_only_deep_in_a_long_id_are_no_twins() {
    let reply =
        |end| call(0).reply().with(json!({ "metadata": { "request_id": format!("{}{end}", "x".repeat(500)) } }));
    assert_has(inputs().store(&Store::new().messages("a", [reply(1), reply(2)])).totals(), json!({ "calls": 2 }));
}

#[test]
fn a_stored_message_without_a_request_id_is_known_by_its_message_id() {
    let [one, two] = [0, 1].map(|n| without_request(call(n).reply()));
    let store = Store::new().messages("a", [one.clone(), two, one.clone()]).messages("fork", [one]);
    assert_has(inputs().store(&store).totals(), json!({ "calls": 2 }));
}

#[test]
fn a_copy_that_lacks_the_request_id_joins_the_copy_that_has_it() {
    let store = Store::new().messages("a", [without_request(call(0).reply()), call(0).reply()]);
    assert_eq!(inputs().store(&store).only_call()["key"], "request-0");
    assert_eq!(of_files(vec![without_request(call(0).v14())], vec![call(0).v14()]).only_call()["key"], "request-0");
}

#[test]
fn a_stored_message_with_neither_id_is_known_by_session_and_node() {
    let anonymous = without_request(call(0).reply()).with(json!({ "message_id": null }));
    let store = Store::new().messages("a", [anonymous.clone(), anonymous.clone()]).messages("b", [anonymous.clone()]);
    let ledger = inputs().store(&store).file("a/log.jsonl", log([anonymous]));
    assert_eq!(ledger.calls_by("session"), json!({ "a": 2, "b": 1 }));
}

#[test]
fn copies_merge_to_the_largest_counts_and_amounts_and_the_earliest_time() {
    let credits = |credits: u32| json!({ "metadata": { "committed_credit_cost": credits } });
    let store = Store::new().messages(
        "a",
        [
            Call { tokens: [900, 0, 0, 0], acu: Some(0.5), ..call(0) }.reply().with(credits(1)),
            Call { tokens: [1, 1, 0, 0], at: NOON - 86_400, ..call(0) }.reply().with(credits(8)),
        ],
    );
    let ledger = of_steps([Call { tokens: [100, 50, 800, 0], acu: Some(0.25), ..call(0) }.v14()]).store(&store);
    let merged = json!({ "inputTokens": 100, "totalTokens": 950, "acu": 0.5, "credits": 8 });
    assert_has(ledger.only_call(), merged.with(json!({ "time": "2026-12-19T12:00:00.000Z" })));
}

#[test]
fn for_the_rest_the_stores_value_comes_first_and_then_the_smaller() {
    let copy = |name, tokens| Call { model: name, tools: vec![name], tokens, ..call(0) };
    let store = Store::new().messages("a", [copy("z", [7, 3, 0, 0]).reply(), copy("m", [6, 4, 0, 0]).reply()]);
    let ledger = of_steps([copy("a", [1, 9, 0, 0]).v14()]).store(&store);
    assert_has(ledger.only_call(), json!({ "model": "m", "tools": ["m"], "inputTokens": 6 }));
}

#[test]
fn a_copy_that_was_still_generating_does_not_hide_the_finished_one() {
    let unfinished = call(0).reply().with(json!({ "metadata": { "metrics": null } }));
    let store = Store::new().messages("a", [unfinished.clone(), call(0).reply(), unfinished]);
    assert_has(inputs().store(&store).only_call(), json!({ "totalTokens": 110 }));
}

#[test]
fn calls_off_the_main_chain_count() {
    let store = Store::new()
        .session("a", json!({ "main_chain_id": 2 }), &calls(0..2))
        .node("a", json!({ "parent_node_id": 1, "chat_message": call(2).reply() }))
        .node("a", json!({ "parent_node_id": null, "chat_message": Call { model: "compactor", ..call(3) }.reply() }));
    assert_eq!(inputs().store(&store).calls_by("model"), json!({ "test-model": 3, "compactor": 1 }));
}

#[test]
fn a_step_is_known_across_files_by_time_model_and_counts_and_not_by_its_number() {
    let ledger =
        of_files(v17(&calls(0..3)), v17(&calls(2..4))).file("fork.json", transcript("fork", v17(&calls(0..1))));
    assert_has(ledger.totals(), json!({ "calls": 4 }));
    assert_has(ledger.audit(), json!({ "duplicateCalls": 2 }));

    for other in [
        Call { at: NOON + 1, ..call(0) },
        Call { model: "other", ..call(0) },
        Call { tokens: [99, 10, 1, 0], ..call(0) },
    ] {
        assert_has(of_files(vec![call(0).v17()], vec![other.v17()]).totals(), json!({ "calls": 2 }));
    }
}

#[test]
fn a_steps_time_is_compared_as_an_instant() {
    let at = |written: &str| vec![call(0).v17().with(json!({ "timestamp": written }))];
    let ledger = of_files(at("2026-12-20T12:00:00.123456+00:00"), at("2026-12-20T13:00:00.123456700+01:00"));
    assert_has(ledger.totals(), json!({ "calls": 1 }));
}

#[test]
fn a_model_switch_between_two_exports_does_not_double_the_steps_that_name_no_model() {
    let export = |label: &str| {
        let step = call(0).v17().with(json!({ "extra": null }));
        transcript("a", [step]).with(json!({ "agent": { "model_name": label } }))
    };
    assert_has(inputs().file("1.json", export("One")).file("2.json", export("Two")).totals(), json!({ "calls": 1 }));
}

#[test]
fn acus_tell_steps_apart_only_when_they_have_no_tokens() {
    let step = |tokens, acu| vec![Call { tokens, acu: Some(acu), ..call(0) }.v17()];
    assert_has(of_files(step([0; 4], 1.0), step([0; 4], 1.0)).totals(), json!({ "calls": 1, "acu": 1 }));
    assert_has(of_files(step([0; 4], 1.0), step([0; 4], 2.0)).totals(), json!({ "calls": 2, "acu": 3 }));
    assert_has(of_files(step([5; 4], 1.0), step([5; 4], 2.0)).totals(), json!({ "calls": 1, "acu": 2 }));
}

#[test]
fn a_step_without_a_time_is_known_by_session_and_step_id() {
    let ledger = of_files(
        vec![untimed(call(0), json!(7)), untimed(call(0), json!("x"))],
        vec![untimed(call(0), json!("x")), untimed(call(0), json!(7.0)), untimed(call(0), json!(8))],
    );
    let ledger = ledger.file("b.json", transcript("b", [untimed(call(0), json!(7))]));
    assert_eq!(ledger.calls_by("session"), json!({ "a": 3, "b": 1 }));
}

#[test]
fn a_step_without_a_time_or_a_step_id_is_known_by_its_position() {
    let anonymous = || untimed(call(0), json!(null));
    assert_has(of_files(vec![anonymous(); 2], vec![anonymous(); 3]).totals(), json!({ "calls": 3 }));
    assert_has(of_steps([untimed(call(0), json!(2)), anonymous()]).totals(), json!({ "calls": 2 }));
}

#[test]
fn within_a_file_different_step_ids_are_different_calls() {
    let alike = |count| vec![call(0).v17(); count];
    assert_has(of_steps(alike(3)).totals(), json!({ "calls": 3 }));
    assert_has(of_files(alike(3), alike(2)).totals(), json!({ "calls": 3 }));
}

#[test]
fn of_a_repeated_step_id_the_first_counts() {
    let ledger = of_steps([0, 5, 9].map(|n| call(n).v17().with(json!({ "step_id": 1 }))));
    assert_has(ledger.only_call(), json!({ "outputTokens": 10 }));
    assert_has(ledger.audit(), json!({ "duplicateCalls": 2 }));
    ledger.assert_says("repeated-step", "a.json", &["2 left out", "position 2"]);
}

#[test]
fn a_repeated_step_id_with_a_request_id_of_its_own_counts() {
    let ledger = of_steps([0, 1].map(|n| call(n).v14().with(json!({ "step_id": 1 }))));
    assert_has(ledger.totals(), json!({ "calls": 2 }));
}
