//! Usage that an input shows and does not record, or records in an unknown way.

use crate::support::*;

fn unfinished(n: u32) -> Value {
    call(n).reply().with(json!({ "metadata": { "metrics": null } }))
}

fn unmeasured(n: u32) -> Value {
    unfinished(n).with(json!({ "metadata": { "finish_reason": "stop" } }))
}

fn stored(messages: impl IntoIterator<Item = Value>) -> Inputs {
    inputs().store(&Store::new().messages("a", messages))
}

fn summary() -> Value {
    let text = "You are continuing work from a previous conversation thread. ".to_owned() + &"It ran. ".repeat(500);
    json!({ "source": "system", "timestamp": time(NOON), "message": text })
}

#[test]
fn finished_replies_with_no_figures_draw_one_warning_that_counts_each_once() {
    let store = Store::new()
        .messages("a", [call(0).reply(), unmeasured(1), unmeasured(1), unmeasured(2)])
        .messages("fork", [unmeasured(1)]);
    let ledger = inputs().store(&store);
    assert_eq!(ledger.codes(), ["unmeasured-replies"]);
    ledger.assert_says("unmeasured-replies", "sessions.db", &["2, in a, fork", "update devin-ledger"]);
}

#[test]
fn a_copy_whose_twin_has_the_figures_is_normal() {
    let without = |id: Value| unmeasured(0).with(id);
    for copy in [without(json!({ "message_id": "other" })), without(json!({ "metadata": { "request_id": null } }))] {
        stored([copy.clone(), call(1).reply(), call(0).reply()]).assert_no_diagnostics();
        stored([copy]).file("b/log.jsonl", log([call(0).reply()])).assert_no_diagnostics();
    }
    stored([unmeasured(0)]).file("a.json", transcript("a", [call(0).v14()])).assert_no_diagnostics();
}

#[test]
fn unfinished_replies_are_normal_unless_a_session_has_nothing_else() {
    stored([unfinished(0), unfinished(0)]).assert_no_diagnostics();
    stored([unfinished(0), call(1).reply(), unfinished(2), unfinished(3)]).assert_no_diagnostics();
    let moved = |n: u32| json!({ "message_id": n, "role": "assistant", "usage": { "input": 5 } });
    stored([moved(1), moved(2)]).assert_says("unmeasured-replies", "sessions.db", &["2, in a"]);
}

#[test]
fn other_messages_and_counts_of_zero_are_no_gap() {
    let as_role = |role| unmeasured(0).with(json!({ "role": role }));
    let zero = Call { tokens: [0; 4], ..call(1) }.reply().with(json!({ "metadata": { "finish_reason": "stop" } }));
    stored(["user", "tool", "system"].map(as_role).into_iter().chain([zero])).assert_no_diagnostics();
}

#[test]
fn a_step_with_no_figures_is_named_unless_it_is_the_last_or_a_store_has_the_session() {
    let bare = call(1).v17().with(json!({ "metrics": null }));
    of_steps([call(0).v17(), bare.clone()]).assert_no_diagnostics();
    let ledger = of_steps([bare, call(2).v17()]);
    ledger.assert_says("unmeasured-replies", "a.json", &["1, in a"]);
    ledger.store(&Store::new().session("a", json!({}), &calls(1..3))).assert_no_diagnostics();
}

#[test]
fn a_token_count_of_an_unknown_name_is_named_wherever_it_is() {
    let novel = || json!({ "audio_tokens": 7 });
    let reply = call(0).reply().with(json!({ "metadata": { "metrics": novel() } }));
    let ledger = stored([reply.clone(), reply]);
    assert_eq!(ledger.codes(), ["unknown-token-field"]);
    ledger.assert_says("unknown-token-field", "sessions.db", &["audio_tokens, in a", "update devin-ledger"]);
    for metrics in [novel(), json!({ "extra": novel() })] {
        let ledger = of_steps([call(0).v17().with(json!({ "metrics": metrics }))]);
        ledger.assert_says("unknown-token-field", "a.json", &["audio_tokens"]);
        assert_has(ledger.totals(), json!({ "totalTokens": 110 }));
    }
    let renamed = of_steps([json!({ "source": "agent", "metrics": { "inputTokens": 5, "outputTokens": "6" } })]);
    renamed.assert_says("unknown-token-field", "a.json", &["inputTokens, outputTokens"]);
}

#[test]
fn sums_rates_times_lists_and_zeros_are_not_unknown_counts() {
    let harmless = json!({
        "context_input_tokens": 100, "total_tokens": 110, "tokens_per_sec": 41.5, "ttft_ms": 9, "time_to_first_token": 2,
        "prompt_token_ids": [1, 2], "audio_tokens": 0, "video_tokens": null, "cost_usd": 0.1,
    });
    stored([call(0).reply().with(json!({ "metadata": { "metrics": harmless } }))]).assert_no_diagnostics();
    of_steps([call(0).v17().with(json!({ "metrics": harmless }))]).assert_no_diagnostics();
}

#[test]
fn a_compacted_transcript_warns_until_a_store_has_its_calls() {
    let ledger = of_steps([summary(), call(5).v17()]).store(&Store::new().session("a", json!({}), &[]));
    ledger.assert_says("compacted-transcript", "a.json", &["earlier calls", "sessions.db"]);
    let ledger = ledger.store(&Store::new().session("a", json!({}), &calls(0..6)));
    ledger.assert_no_diagnostics();
    assert_has(
        ledger.report(json!({ "source": "transcripts" }))["diagnostics"][0].take(),
        json!({ "severity": "info" }),
    );
    of_steps([summary().with(json!({ "source": "user" })), call(5).v17()]).assert_no_diagnostics();
}

#[test]
fn a_warning_is_only_about_the_sessions_and_days_of_the_report() {
    let store = Store::new().session("secret", json!({ "hidden": 1 }), &[]).messages("secret", [unmeasured(0)]);
    let ledger = of_steps([summary(), call(5).v17()]).store(&store.session("b", json!({}), &[call(9)]));
    let codes_of = |options| codes(&ledger.report(options));
    assert_eq!(codes_of(json!({ "until": "2026-12-19", "includeHidden": true })), ["compacted-transcript"]);
    assert_eq!(codes_of(json!({})), ["compacted-transcript"]);
    assert_eq!(codes_of(json!({ "includeHidden": true })), ["compacted-transcript", "unmeasured-replies"]);
    assert!(codes_of(json!({ "since": "2026-12-21", "includeHidden": true })).is_empty());
    assert!(codes_of(json!({ "session": "b" })).is_empty());
}
