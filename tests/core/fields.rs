//! What is a call, and where each of its fields comes from.

use crate::support::*;

fn acu_only() -> Value {
    json!({ "metadata": { "committed_acu_cost": 1 } })
}

#[test]
fn a_record_of_the_users_is_no_call() {
    for mark in
        [json!({ "metadata": { "is_user_input": true } }), json!({ "source": "user" }), json!({ "role": "user" })]
    {
        let store = Store::new().messages("b", [call(1).reply().with(mark.clone())]);
        assert_has(of_steps([call(0).v14().with(mark)]).store(&store).totals(), json!({ "calls": 0 }));
    }
}

#[test]
fn a_record_of_anyone_else_is_a_call() {
    let sources = [json!("agent"), json!("assistant"), json!("system"), json!(null)];
    let steps = sources.into_iter().zip(0..).map(|(source, n)| call(n).v14().with(json!({ "source": source })));
    let not_user_input = call(9).v14().with(json!({ "metadata": { "is_user_input": false } }));
    assert_has(of_steps(steps.chain([not_user_input])).totals(), json!({ "calls": 5 }));
}

#[test]
fn a_call_has_positive_acus_credits_or_tokens() {
    let nothing = Call { tokens: [0; 4], acu: Some(0.0), ..call(0) };
    let none = of_steps([nothing.v14(), nothing.v17(), json!({ "source": "agent", "message": "Hello." })]);
    assert_has(none.totals(), json!({ "calls": 0 }));
    none.assert_no_diagnostics();

    let one_kind = |n: u32| Call { tokens: [0, 1, 2, 3].map(|kind| u64::from(kind == n)), ..call(n) }.v14();
    let credits_only = json!({ "metadata": { "committed_credit_cost": 7 } });
    let steps = (0..4).map(one_kind).chain([acu_only(), credits_only]);
    assert_has(of_steps(steps).totals(), json!({ "calls": 6, "totalTokens": 4, "acu": 1, "credits": 7 }));
}

#[test]
fn every_form_gives_the_same_four_counts() {
    let made = Call { tokens: [3, 40, 9000, 500], ..call(0) };
    let stored = inputs().store(&Store::new().messages("a", [made.reply()]));
    let logged = inputs().file("a/log.jsonl", log([made.reply()]));
    for ledger in [of_steps([made.v14()]), of_steps([made.v17()]), stored, logged] {
        let counts =
            json!({ "inputTokens": 3, "outputTokens": 40, "cacheReadTokens": 9000, "cacheCreationTokens": 500 });
        assert_has(ledger.totals(), counts.with(json!({ "totalTokens": 9543 })));
    }
}

#[test]
fn fresh_input_is_at_least_zero() {
    let step = json!({ "metrics": { "prompt_tokens": 50, "cached_tokens": 80 } });
    assert_has(of_steps([step]).totals(), json!({ "inputTokens": 0, "cacheReadTokens": 80 }));
}

#[test]
fn metrics_with_any_token_field_are_used_alone() {
    let older = Call { tokens: [1000, 1000, 1000, 1000], ..call(0) }.v14();
    for metrics in [
        json!({ "prompt_tokens": 5 }),
        json!({ "completion_tokens": 5 }),
        json!({ "cached_tokens": 5 }),
        json!({ "extra": { "cache_creation_input_tokens": 5 } }),
    ] {
        assert_has(of_steps([older.clone().with(json!({ "metrics": metrics }))]).totals(), json!({ "totalTokens": 5 }));
    }
}

#[test]
fn metrics_with_no_token_field_give_way_to_the_older_counts() {
    for metrics in [json!({}), json!(null), json!({ "prompt_tokens": null, "cost_usd": 1, "extra": {} })] {
        let step = call(0).v14().with(json!({ "metrics": metrics }));
        assert_has(of_steps([step]).totals(), json!({ "inputTokens": 100, "outputTokens": 10 }));
    }
}

#[test]
fn amounts_come_from_metadata_then_extra_and_zero_is_not_recorded() {
    for (field, total) in [("committed_acu_cost", "acu"), ("committed_credit_cost", "credits")] {
        for (metadata, extra, expected) in [
            (json!(2), json!(3), json!(2)),
            (json!(null), json!(3), json!(3)),
            (json!(0), json!(3), json!(3)),
            (json!(0), json!(0), json!(null)),
        ] {
            let step = call(0).v17().with(json!({ "metadata": { field: metadata }, "extra": { field: extra } }));
            assert_has(of_steps([step]).totals(), json!({ "calls": 1, total: expected }));
        }
    }
}

#[test]
fn the_model_is_the_first_of_six() {
    for (first, expected) in ["Meta", "extra", "Step Label", "Agent Label", "row", "devin"].into_iter().enumerate() {
        // An empty name is as good as none.
        for missing in [json!(null), json!("")] {
            let name = |rank: usize, name: &str| if rank >= first { json!(name) } else { missing.clone() };
            let step = acu_only().with(json!({
                "metadata": { "generation_model": name(0, "Meta") },
                "extra": { "generation_model": name(1, "extra") },
                "model_name": name(2, "Step Label"),
            }));
            let file = transcript("a", [step]).with(json!({ "agent": { "model_name": name(3, "Agent Label") } }));
            let store = Store::new().session("a", json!({ "model": name(4, "row") }), &[]);
            assert_eq!(inputs().file("a.json", file).store(&store).calls_by("model"), json!({ expected: 1 }));
        }
    }
}

#[test]
fn the_time_is_the_first_of_five() {
    let days = ["2026-12-20", "2026-12-21", "2026-12-22", "2026-12-23", "2026-12-24", "undated"];
    for (first, expected) in (0..).zip(days) {
        let at = |rank: i64| (rank >= first).then_some(NOON + rank * 86_400);
        let message =
            acu_only().with(json!({ "metadata": { "created_at": at(0).map(time) }, "timestamp": at(1).map(time) }));
        let store = Store::new()
            .session("a", json!({ "last_activity_at": at(3), "created_at": at(4) }), &[])
            .node("a", json!({ "chat_message": message, "created_at": at(2) }));
        assert_eq!(inputs().store(&store).calls_by("day"), json!({ expected: 1 }));
    }
}

#[test]
fn database_numbers_are_seconds_below_ten_billion_and_else_milliseconds() {
    for (number, expected) in [
        (json!(NOON), "2026-12-20T12:00:00.000Z"),
        (json!(NOON * 1000 + 250), "2026-12-20T12:00:00.250Z"),
        (json!(NOON as f64 + 0.5), "2026-12-20T12:00:00.500Z"),
        (json!(9_999_999_999_i64), "2286-11-20T17:46:39.000Z"),
        (json!(10_000_000_000_i64), "1970-04-26T17:46:40.000Z"),
    ] {
        let of_session =
            of_steps([acu_only()]).store(&Store::new().session("a", json!({ "last_activity_at": number }), &[]));
        let of_row =
            inputs().store(&Store::new().node("a", json!({ "chat_message": acu_only(), "created_at": number })));
        assert_eq!([&of_session.only_call()["time"], &of_row.only_call()["time"]], [expected; 2]);
    }
}

#[test]
fn a_time_may_have_any_offset_or_none() {
    for written in [
        "2026-12-20T12:00:00Z",
        "2026-12-20T12:00:00.000000123+00:00",
        "2026-12-21T01:00:00+13:00",
        "2026-12-20T12:00:00",
        "2026-12-20 12:00:00",
    ] {
        let step = acu_only().with(json!({ "timestamp": written }));
        assert_eq!(of_steps([step]).only_call()["time"], "2026-12-20T12:00:00.000Z", "{written}");
    }
}

#[test]
fn the_session_is_the_session_id_or_the_file_name_less_its_extension() {
    let unnamed = || json!({ "steps": [acu_only()] });
    let ledger = inputs()
        .file("/exports/ignored.json", transcript("named", [acu_only()]))
        .file("/exports/run.2.md", unnamed())
        .file(r"C:\exports\windows.json", unnamed())
        .file("bare", unnamed());
    assert_eq!(ledger.calls_by("session"), json!({ "named": 1, "run.2": 1, "windows": 1, "bare": 1 }));
}

#[test]
fn the_session_and_the_agent_may_come_after_the_steps() {
    let text = format!(r#"{{"steps":[{}],"agent":{{"model_name":"Late"}},"session_id":"late"}}"#, acu_only());
    assert_has(inputs().file("a.json", text).only_call(), json!({ "session": "late", "model": "Late" }));
}

#[test]
fn the_dialect_is_told_from_each_step() {
    let file = transcript("a", [call(0).v14(), call(1).v17()]).with(json!({ "schema_version": 9.9 }));
    let ledger = inputs().file("a.json", file);
    assert_has(ledger.totals(), json!({ "calls": 2, "inputTokens": 200 }));
    assert_has(json!(ledger.ledger.inputs()[0]), json!({ "schemaVersion": "9.9", "dialects": ["v1.4", "v1.7"] }));
}

#[test]
fn another_agents_transcript_counts_with_a_warning() {
    let file = transcript("a", [call(0).v17()]).with(json!({ "agent": { "name": "someone-else" } }));
    let ledger = inputs().file("a.json", file);
    assert_has(ledger.totals(), json!({ "calls": 1 }));
    ledger.assert_says("other-agent", "a.json", &["someone-else"]);
}

#[test]
fn final_metrics_are_checked_against_and_never_counted() {
    let with_total = |total: u64| {
        let totals = json!({ "total_prompt_tokens": total, "total_completion_tokens": 21, "total_steps": 2 });
        inputs().file("a.json", transcript("a", v17(&calls(0..2))).with(json!({ "final_metrics": totals })))
    };
    with_total(200).assert_no_diagnostics();
    assert_has(with_total(999).totals(), json!({ "inputTokens": 200 }));
    with_total(999).assert_says("totals-mismatch", "a.json", &["total_prompt_tokens is 999", "200"]);
}
