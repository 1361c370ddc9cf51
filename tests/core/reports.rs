//! The report's shape, its groupings and its filters.

use devin_ledger::{
    config::Config,
    report::{LineFormat, Lines},
};

use crate::support::*;

fn at_times(times: &[&str]) -> Inputs {
    of_steps(times.iter().zip(0..).map(|(time, n)| call(n).v17().with(json!({ "timestamp": time }))))
}

#[test]
fn an_empty_report_has_every_field() {
    let mut report = inputs().report(json!({}));
    let counts =
        ["calls", "sessions", "inputTokens", "outputTokens", "cacheReadTokens", "cacheCreationTokens", "totalTokens"];
    let zeros: Value = counts.into_iter().chain(["unpricedCalls"]).map(|field| (field, 0)).collect();
    let nulls = json!({ "acu": null, "credits": null, "costUsd": null, "estimatedUsd": null });
    assert_has(report["totals"].take(), zeros.with(nulls));
    let audit = json!({ "duplicateCalls": 0, "unmatchedSteps": 0, "hiddenSessions": 0, "hiddenCalls": 0 });
    assert_has(report["audit"].take(), audit);
    assert_has(report, json!({ "schema": "devin-ledger.report.v1", "timezone": "UTC", "rows": [], "diagnostics": [] }));
}

#[test]
fn periods_come_in_calendar_order_with_undated_calls_last() {
    let ledger = at_times(&["2027-01-04T00:00:00Z", "", "2027-01-03T23:59:59Z", "2026-12-28T00:00:00Z"]);
    let keys = |by| ledger.rows(by).into_iter().map(|mut row| row["key"].take()).collect::<Vec<_>>();
    assert_eq!(keys("day"), ["2026-12-28", "2027-01-03", "2027-01-04", "undated"]);
    assert_eq!(keys("month"), ["2026-12", "2027-01", "undated"]);
    assert_eq!(ledger.calls_by("week"), json!({ "2026-12-28": 2, "2027-01-04": 1, "undated": 1 }));
}

#[test]
fn periods_and_ranges_follow_the_time_zone() {
    let ledger = at_times(&["2027-01-31T18:30:00Z"]);
    for (zone, by, key) in [
        ("Asia/Kolkata", "day", "2027-02-01"),
        ("Asia/Kolkata", "week", "2027-02-01"),
        ("Asia/Kolkata", "month", "2027-02"),
        ("Asia/Karachi", "day", "2027-01-31"),
        ("America/Los_Angeles", "week", "2027-01-25"),
    ] {
        let report = ledger.report(json!({ "timezone": zone, "by": by }));
        assert_eq!((column(&report, "calls"), &report["timezone"]), (json!({ key: 1 }), &json!(zone)));
    }
    let since =
        |zone: &str| ledger.report(json!({ "timezone": zone, "since": "2027-02-01" }))["totals"]["calls"].take();
    assert_eq!([since("Asia/Kolkata"), since("UTC")], [1, 0]);
}

#[test]
fn both_ends_of_a_range_are_included() {
    let ledger =
        at_times(&["2026-12-19T23:59:59Z", "2026-12-20T00:00:00Z", "2026-12-21T23:59:59.9Z", "2026-12-22T00:00:00Z"]);
    let report = ledger.report(json!({ "since": "20261220", "until": "2026-12-21" }));
    assert_eq!(column(&report, "calls"), json!({ "2026-12-20": 1, "2026-12-21": 1 }));
}

#[test]
fn a_range_leaves_undated_calls_out_and_says_so() {
    let ledger = at_times(&["", "2026-12-20T12:00:00Z"]);
    ledger.assert_no_diagnostics();
    let report = ledger.report(json!({ "until": "2030-01-01" }));
    assert_eq!((column(&report, "calls"), codes(&report)), (json!({ "2026-12-20": 1 }), vec!["undated-calls".into()]));
}

#[test]
fn bad_dates_and_zones_are_refused() {
    for (options, code) in [
        (json!({ "since": "2026-02-31" }), "invalid-date"),
        (json!({ "since": "2026-1-1" }), "invalid-date"),
        (json!({ "until": "2026-12-20T12:00" }), "invalid-date"),
        (json!({ "until": "" }), "invalid-date"),
        (json!({ "since": "2026-12-21", "until": "2026-12-20" }), "invalid-date"),
        (json!({ "timezone": "Mars/Base" }), "invalid-timezone"),
    ] {
        assert_eq!(inputs().try_report(&Config::default(), options).unwrap_err().code, code);
    }
}

#[test]
fn projects_and_models_can_be_chosen() {
    let store = Store::new().session("a", json!({}), &[call(0), Call { model: "other", ..call(1) }]).session(
        "b",
        json!({ "working_directory": "/old/api" }),
        &[call(2)],
    );
    let ledger = inputs().store(&store);
    for (options, expected) in [
        (json!({ "project": "/work/api" }), 2),
        (json!({ "project": "old/api" }), 1),
        (json!({ "project": "api" }), 3),
        (json!({ "model": "test-model" }), 2),
        (json!({ "model": "test-model", "project": "/work/api/" }), 1),
    ] {
        assert_eq!(ledger.report(options.clone())["totals"]["calls"], expected, "{options}");
    }
    assert_eq!(codes(&ledger.report(json!({ "model": "test" }))), ["no-match"]);
}

#[test]
fn the_audit_is_about_the_calls_that_pass_the_filters() {
    let (today, tomorrow) = (call(0), call(1440));
    let store = Store::new()
        .session("a", json!({}), &[today.clone(), today, tomorrow.clone(), tomorrow.clone(), tomorrow])
        .session("secret", json!({ "hidden": 1 }), &[call(1)]);
    let ledger = of_steps(v17(&[call(2)])).store(&store);
    let audit = |day: &str| ledger.report(json!({ "since": day, "until": day }))["audit"].take();
    assert_has(
        audit("2026-12-20"),
        json!({ "duplicateCalls": 1, "unmatchedSteps": 1, "hiddenSessions": 1, "hiddenCalls": 1 }),
    );
    assert_has(
        audit("2026-12-21"),
        json!({ "duplicateCalls": 2, "unmatchedSteps": 0, "hiddenSessions": 0, "hiddenCalls": 0 }),
    );
}

#[test]
fn a_call_is_split_among_its_tool_calls_and_the_first_takes_the_rest() {
    let busy = Call { tools: vec!["read", "exec", "exec"], tokens: [100, 11, 0, 0], acu: Some(0.75), ..call(0) };
    let report = of_steps([busy.v17(), call(1).v17()]).report(json!({ "by": "tool", "acuUsdRate": 2 }));
    assert_eq!(column(&report, "uses"), json!({ "read": 1, "exec": 2, "(none)": 0 }));
    assert_eq!(column(&report, "calls"), json!({ "read": 1, "exec": 0, "(none)": 1 }));
    assert_eq!(column(&report, "inputTokens"), json!({ "read": 34, "exec": 66, "(none)": 100 }));
    assert_eq!(column(&report, "outputTokens"), json!({ "read": 5, "exec": 6, "(none)": 11 }));
    assert_eq!(column(&report, "costUsd"), json!({ "read": 0.5, "exec": 1.0, "(none)": null }));
}

#[test]
fn calls_are_listed_in_time_order_with_their_details() {
    let store = Store::new().session("a", json!({}), &[Call { tools: vec!["exec"], ..call(1) }]);
    let ledger = inputs()
        .store(&store)
        .file("b.json", transcript("b", [call(2).v14()]))
        .file("c/log.jsonl", log([call(0).reply()]));
    let rows = ledger.rows("call");
    assert_eq!(rows.iter().map(|row| &row["source"]).collect::<Vec<_>>(), ["file-store", "database", "transcript"]);
    let details =
        json!({ "time": "2026-12-20T12:01:00.000Z", "session": "a", "model": "test-model", "tools": ["exec"] });
    assert_has(rows[1].clone(), details);
}

#[test]
fn names_stay_text_in_csv_and_json_lines() {
    let ledger = of_steps([Call { model: "=1+1,\"x\"\n\u{1b}[2J", ..call(0) }.v17()]).ledger;
    let options = serde_json::from_value(json!({ "by": "model" })).unwrap();
    let written = |format| Lines::new(&ledger, &Config::default(), &options, format).unwrap().collect::<String>();
    assert!(written(LineFormat::Csv).lines().nth(1).unwrap().starts_with(r#""'=1+1,""x""\u000a\u001b[2J","#));
    let line = written(LineFormat::Jsonl);
    assert!(!line.trim_end().contains(char::is_control));
    assert_eq!(serde_json::from_str::<Value>(&line).unwrap()["key"], "=1+1,\"x\"\n\u{1b}[2J");
}
