//! Sorting and limiting a report's rows.

use devin_ledger::{
    config::Config,
    report::{LineFormat, Lines},
};

use crate::support::*;

const DAY: i64 = 86_400;

/// Three sessions, which each measure puts in another order.
fn sessions() -> Inputs {
    let made = |n, day, tokens, acu| Call { at: NOON + day * DAY, tokens: [tokens, 0, 0, 0], acu, ..call(n) }.v14();
    inputs()
        .file("a.json", transcript("ant", [made(0, 2, 100, Some(2.0))]))
        .file("b.json", transcript("Bee", [made(1, 0, 900, Some(1.0))]))
        .file("c.json", transcript("cat", [made(2, 1, 200, None), made(3, 3, 300, None)]))
}

fn keys(ledger: &Inputs, options: Value) -> Vec<String> {
    list(&ledger.report(options)["rows"]).iter().map(|row| row["key"].as_str().unwrap().into()).collect()
}

#[test]
fn rows_are_sorted_by_any_key_with_unknown_values_last() {
    let ledger = sessions();
    for (sort, order, expected) in [
        (None, None, ["ant", "Bee", "cat"]),
        (None, Some("asc"), ["cat", "Bee", "ant"]),
        (Some("tokens"), None, ["Bee", "cat", "ant"]),
        (Some("input"), Some("asc"), ["ant", "cat", "Bee"]),
        (Some("calls"), None, ["cat", "ant", "Bee"]),
        (Some("time"), None, ["cat", "ant", "Bee"]),
        (Some("time"), Some("asc"), ["Bee", "ant", "cat"]),
        (Some("name"), None, ["ant", "Bee", "cat"]),
        (Some("name"), Some("desc"), ["cat", "Bee", "ant"]),
        (Some("acu"), Some("asc"), ["Bee", "ant", "cat"]),
    ] {
        let options = json!({ "by": "session", "sort": sort, "order": order });
        assert_eq!(keys(&ledger, options), expected, "{sort:?} {order:?}");
    }
}

#[test]
fn a_limit_keeps_the_first_rows_or_the_latest_and_the_totals_stay_whole() {
    let ledger = sessions();
    for (options, expected) in [
        (json!({ "by": "session", "limit": 2 }), ["ant", "Bee"]),
        (json!({ "by": "day", "limit": 2 }), ["2026-12-22", "2026-12-23"]),
        (json!({ "by": "day", "limit": 2, "sort": "tokens" }), ["2026-12-20", "2026-12-23"]),
        (json!({ "by": "call", "limit": 2 }), ["request-0", "request-3"]),
        (json!({ "by": "call", "limit": 2, "splitBy": "model" }), ["request-0", "request-3"]),
        (json!({ "by": "call", "limit": 2, "sort": "cost" }), ["request-0", "request-1"]),
    ] {
        assert_eq!(keys(&ledger, options.clone()), expected, "{options}");
        let report = ledger.report(options.clone());
        assert_eq!(report["totals"], ledger.totals());
        assert_eq!(report["omittedRows"], ledger.rows(options["by"].as_str().unwrap()).len() - 2);
        let options = serde_json::from_value(options).unwrap();
        let lines: String =
            Lines::new(&ledger.ledger, &Config::default(), &options, LineFormat::Jsonl).unwrap().collect();
        assert_eq!(report["rows"], lines.lines().map(|line| line.parse::<Value>().unwrap()).collect::<Value>());
    }
    assert_eq!(ledger.report(json!({ "limit": 99 }))["omittedRows"], 0);
}

#[test]
fn undated_calls_come_last_and_are_not_among_the_latest() {
    let undated = json!({ "source": "agent", "metrics": { "prompt_tokens": 5 } });
    let ledger = sessions().file("d.json", transcript("dog", [undated]));
    assert_eq!(keys(&ledger, json!({ "by": "month" })), ["2026-12", "undated"]);
    assert_eq!(keys(&ledger, json!({ "by": "month", "sort": "time" })), ["2026-12", "undated"]);
    assert_eq!(keys(&ledger, json!({ "by": "month", "limit": 1 })), ["2026-12"]);
}

#[test]
fn a_key_that_the_rows_do_not_have_is_refused() {
    for options in [json!({ "by": "model", "sort": "time" }), json!({ "by": "call", "sort": "uses" })] {
        assert_eq!(inputs().try_report(&Config::default(), options).unwrap_err().code, "invalid-option");
    }
}
