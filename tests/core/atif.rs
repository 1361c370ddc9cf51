//! What ATIF v1.7 adds: subagents, copied steps, steps of several calls, and continuations.

use crate::support::*;

fn untimed(n: u32) -> Value {
    call(n).v17().with(json!({ "timestamp": null, "extra": null }))
}

fn with_subagents(steps: impl IntoIterator<Item = Value>, subagents: Value) -> Value {
    transcript("a", steps).with(json!({ "subagent_trajectories": subagents }))
}

#[test]
fn subagents_count_in_their_parents_session_with_their_own_step_ids_and_model() {
    let inner = transcript("other", [untimed(2)]).with(json!({ "agent": { "model_name": "small" } }));
    let document = with_subagents(
        [untimed(0)],
        json!([with_subagents([untimed(1)], json!([inner])), transcript("a", [untimed(3)])]),
    );
    let ledger = inputs().file("a.json", document.clone()).file("again.json", document);
    assert_eq!(ledger.calls_by("session"), json!({ "a": 4 }));
    assert_eq!(ledger.calls_by("model"), json!({ "Agent Label": 3, "small": 1 }));
    ledger.assert_no_diagnostics();
}

#[test]
fn a_subagent_counts_once_beside_its_own_file_and_the_store() {
    let subagent = transcript("a", [call(1).v17(), untimed(2)]).with(json!({ "trajectory_id": "helper" }));
    let ledger =
        inputs().file("a.json", with_subagents([call(0).v17()], json!([subagent]))).file("helper.json", subagent);
    assert_has(ledger.totals(), json!({ "calls": 3 }));
    let ledger = ledger.store(&Store::new().session("a", json!({}), &calls(0..3)));
    assert_has(ledger.totals(), json!({ "calls": 3 }));
    ledger.assert_no_diagnostics();
}

#[test]
fn final_metrics_may_include_subagents_or_not() {
    for (total, agrees) in [(100, true), (200, true), (300, false)] {
        let document = with_subagents([call(0).v17()], json!([transcript("a", [call(1).v17()])]));
        let ledger =
            inputs().file("a.json", document.with(json!({ "final_metrics": { "total_prompt_tokens": total } })));
        assert_eq!(ledger.codes().is_empty(), agrees);
    }
}

#[test]
fn a_damaged_subagent_costs_only_itself() {
    let whole = with_subagents([call(0).v17()], json!([5, transcript("a", v17(&calls(1..3)))])).to_string();
    inputs().file("a.json", whole.clone()).assert_says("bad-step", "a.json", &["Subagent 1"]);
    let cut = inputs().file("a.json", &whole[..whole.rfind("\"metrics\"").unwrap()]);
    assert_has(cut.totals(), json!({ "calls": 2 }));
    let broken = inputs().file("a.json", whole.replacen("\"source\":", "\"source\"", 1));
    assert_has(broken.totals(), json!({ "calls": 2 }));
}

#[test]
fn subagents_past_the_limit_of_depth_are_named() {
    let document = (1..40).fold(transcript("a", [untimed(0)]), |inner, n| with_subagents([untimed(n)], json!([inner])));
    let ledger = inputs().file("a.json", document);
    assert_has(ledger.totals(), json!({ "calls": 17 }));
    ledger.assert_says("bad-step", "a.json", &["past a limit"]);
}

#[test]
fn a_copied_step_counts_only_where_it_was_made() {
    let copied = |step: Value| step.with(json!({ "is_copied_context": true, "timestamp": time(NOON + 900) }));
    let ledger = of_steps([copied(call(0).v17()), copied(json!({ "source": "agent" })), call(20).v17()]);
    assert_has(ledger.totals(), json!({ "calls": 1 }));
    assert_eq!(ledger.codes(), ["copied-steps"]);
    let ledger = ledger.file("first.json", transcript("first", [call(0).v17()]));
    assert_has(ledger.totals(), json!({ "calls": 2 }));
    ledger.assert_no_diagnostics();
}

#[test]
fn a_step_may_stand_for_no_model_call_or_for_several() {
    let of_calls = |count: u32| call(1).v17().with(json!({ "llm_call_count": count }));
    of_steps([json!({ "source": "agent", "llm_call_count": 0 }), of_calls(1)]).assert_no_diagnostics();
    let ledger = of_steps([of_calls(3)]);
    assert_has(ledger.totals(), json!({ "calls": 1, "totalTokens": 111 }));
    ledger.assert_says("combined-steps", "a.json", &["1, in a"]);
}

#[test]
fn a_continuation_is_asked_for_and_its_step_ids_are_its_own() {
    let first = transcript("a", [untimed(0)]).with(json!({ "continued_trajectory_ref": "./next.json" }));
    let ledger = inputs().file("run/a.json", first).file("other/next.json", transcript("b", []));
    ledger.assert_says("missing-continuation", "run/a.json", &["next.json", "Add that file"]);
    let ledger = ledger.file("run/next.json", transcript("a", [untimed(1)]));
    assert_eq!(ledger.calls_by("session"), json!({ "a": 2 }));
    ledger.assert_no_diagnostics();
}
