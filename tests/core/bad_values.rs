//! An odd value costs only its own field, and message text costs nothing.

use crate::support::*;

const MARK: &str = "\"@\"";

/// A transcript, a log and a database of one record, with the bytes `raw` in place of each `"@"`.
fn in_every_store(record: &Value, raw: &[u8]) -> [(Inputs, &'static str); 3] {
    let spliced = |text: String| text.split(MARK).map(str::as_bytes).collect::<Vec<_>>().join(raw);
    let hex: String = spliced(record.to_string()).iter().map(|byte| format!("{byte:02x}")).collect();
    let store = Store::new().sql(&format!(
        "DROP TRIGGER index_new_message;
         INSERT INTO message_nodes (session_id, node_id, chat_message) VALUES ('a', 1, CAST(x'{hex}' AS TEXT))"
    ));
    [
        (inputs().file("a.json", spliced(transcript("a", [record.clone()]).to_string())), "a.json"),
        (inputs().file("a/log.jsonl", spliced(log([record.clone()]))), "a/log.jsonl"),
        (inputs().store(&store), "sessions.db"),
    ]
}

fn with_metadata(metadata: Value) -> Value {
    call(0).reply().with(json!({ "metadata": metadata }))
}

fn with_text_everywhere() -> Value {
    let tool_calls = json!([{ "name": "exec", "arguments": "@" }]);
    with_metadata(json!({ "extensions": "@" }))
        .with(json!({ "message": "@", "content": "@", "thinking": "@", "observation": "@", "tool_calls": tool_calls }))
}

#[test]
fn message_text_of_any_shape_costs_nothing() {
    let deep = format!("{}{}", "[{\"a\":".repeat(20_000), "}]".repeat(20_000)).replace(":}", ":0}");
    let shapes: [&[u8]; 9] = [
        br#""half a pair: \ud83d""#,
        br#"{"\udc00":"in a key"}"#,
        br#"[{"type":"text","text":"See:"},{"type":"image","source":{"data":"AAAA"}}]"#,
        br#"{"a":1,"a":2}"#,
        br#"{"metadata":{"is_user_input":true},"metrics":{"prompt_tokens":9}}"#,
        b"\"not UTF-8: \xff\xc3\"",
        b"1e999",
        b"null",
        deep.as_bytes(),
    ];
    for (ledger, _) in shapes.into_iter().flat_map(|shape| in_every_store(&with_text_everywhere(), shape)) {
        assert_has(ledger.only_call(), json!({ "totalTokens": 110, "tools": ["exec"] }));
        ledger.assert_no_diagnostics();
    }
}

#[test]
fn nor_does_text_that_json_forbids() {
    for text in ["a\ttab", "\u{1b}[31m", r"C:\work\up", r"\u12"] {
        for padding in [0, 1000] {
            let raw = format!("\"{text}{}\"", " ".repeat(padding));
            for (ledger, path) in in_every_store(&with_text_everywhere(), raw.as_bytes()) {
                assert_eq!(ledger.totals()["totalTokens"], 110, "{text} in {path}");
            }
        }
    }
}

#[test]
fn a_count_may_be_spelt_in_any_way_that_means_a_whole_number() {
    let record = with_metadata(json!({ "metrics": { "input_tokens": "@" } }));
    for (ledger, _) in
        ["100.0", "1e2", "1.0E+2", "\"100\""].into_iter().flat_map(|raw| in_every_store(&record, raw.as_bytes()))
    {
        assert_has(ledger.totals(), json!({ "inputTokens": 100 }));
        ledger.assert_no_diagnostics();
    }
}

#[test]
fn a_bad_count_is_reported_and_the_rest_of_the_call_counts() {
    let record = with_metadata(json!({ "committed_acu_cost": 2, "metrics": { "input_tokens": "@" } }));
    for raw in ["-5", "0.5", "1e15", "1e999", "18446744073709551616", "\"many\"", "\"NaN\"", "true", "[1]", "{}"] {
        for (ledger, path) in in_every_store(&record, raw.as_bytes()) {
            assert_has(ledger.totals(), json!({ "calls": 1, "inputTokens": 0, "outputTokens": 10, "acu": 2 }));
            ledger.assert_says("bad-value", path, &[&format!("input_tokens is {raw}"), "Correct it"]);
        }
    }
}

#[test]
fn so_is_a_bad_amount() {
    let record = with_metadata(json!({ "committed_acu_cost": "@", "committed_credit_cost": "@" }));
    for raw in ["-0.5", "1e30", "1e999", "\"free\"", "false", &"9".repeat(100_000)] {
        for (ledger, path) in in_every_store(&record, raw.as_bytes()) {
            assert_has(ledger.totals(), json!({ "totalTokens": 110, "acu": null, "credits": null }));
            ledger.assert_says("bad-value", path, &["committed_acu_cost", "committed_credit_cost"]);
        }
    }
}

#[test]
fn an_amount_may_have_an_exponent_or_any_number_of_digits() {
    let record = with_metadata(json!({ "committed_acu_cost": "@" }));
    let zeros = "0".repeat(200_000);
    for raw in ["2.5e-1", "0.025E1", &format!("0.25{zeros}1"), &format!("\"{zeros}.25\"")] {
        for (ledger, _) in in_every_store(&record, raw.as_bytes()) {
            assert_has(ledger.totals(), json!({ "acu": 0.25 }));
        }
    }
}

#[test]
fn a_bad_time_or_model_gives_way_to_the_next() {
    let record = with_metadata(json!({ "created_at": "@", "generation_model": {} }))
        .with(json!({ "timestamp": "2027-03-01T00:00:00Z", "model_name": "Next" }));
    for raw in ["\"yesterday\"", "\"2026-02-31T00:00:00Z\"", "-1", "1e300", "[]"] {
        for (ledger, path) in in_every_store(&record, raw.as_bytes()) {
            assert_has(ledger.only_call(), json!({ "time": "2027-03-01T00:00:00.000Z", "model": "Next" }));
            ledger.assert_says("bad-value", path, &["created_at", "generation_model"]);
        }
    }
}

#[test]
fn usage_of_the_wrong_shape_is_not_dropped_in_silence() {
    for record in [json!({ "metrics": "@" }), json!({ "metadata": "@" }), json!({ "metadata": { "metrics": "@" } })] {
        for (ledger, path) in in_every_store(&record, b"[100, 10]") {
            ledger.assert_says("bad-value", path, &["is not an object"]);
        }
    }
}

#[test]
fn odd_tool_calls_cost_no_call() {
    let record = call(0).reply().with(json!({ "tool_calls": "@" }));
    for (raw, tools) in [
        ("null", json!([])),
        ("\"exec\"", json!([])),
        (r#"{"name":"exec"}"#, json!([])),
        (r#"[null,7,{},{"name":"a\ud83d"}]"#, json!(["(unnamed)", "a\u{fffd}\u{fffd}\u{fffd}"])),
    ] {
        for (ledger, _) in in_every_store(&record, raw.as_bytes()) {
            assert_has(ledger.only_call(), json!({ "totalTokens": 110, "tools": tools }));
        }
    }
}

#[test]
fn long_ids_and_names_are_kept_whole() {
    let long = "x".repeat(5000);
    let record = with_metadata(json!({ "request_id": "@", "generation_model": "@" }));
    for (ledger, _) in in_every_store(&record, json!(long).to_string().as_bytes()) {
        assert_has(ledger.only_call(), json!({ "requestId": long, "model": long }));
        ledger.assert_no_diagnostics();
    }
}

#[test]
fn a_bad_column_of_a_session_costs_only_itself() {
    let columns =
        json!({ "created_at": "soon", "working_directory": "/a".repeat(50_000), "title": "Kept", "metadata": "{" });
    let ledger = inputs().store(&Store::new().session("a", columns, &[call(0)]));
    assert_eq!(ledger.calls_by("project"), json!({ "Kept": 1 }));
    ledger.assert_says("bad-value", "sessions.db", &["Session a", "working_directory", "created_at"]);
}

#[test]
fn past_fifty_the_problems_of_a_file_are_only_counted() {
    let ledger = of_steps(vec![json!(null); 80].into_iter().chain([call(0).v17()]));
    assert_has(ledger.totals(), json!({ "calls": 1 }));
    assert_eq!(ledger.codes().len(), 51);
    ledger.assert_says("more-problems", "a.json", &["30 more"]);
}
