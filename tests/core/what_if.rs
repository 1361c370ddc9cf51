//! The same tokens at another model's prices.

use devin_ledger::config::Config;

use crate::{
    estimates::{MILLION, made, with_prices},
    support::*,
};

const DAY: &str = "2026-12-20T12:00Z";

fn prices() -> Config {
    let tiers = json!([{ "above": 2 * MILLION, "input": 4, "output": 4, "cacheRead": 4 }]);
    let changes = json!([{ "from": "2027-01-01", "input": 0.5, "output": 0.5 }]);
    with_prices(json!({
        "dear": { "input": 10, "output": 50, "cacheRead": 1 },
        "cheap-1.5": { "input": 1, "output": 5, "cacheRead": 0.1, "tiers": tiers, "changes": changes },
    }))
}

fn repriced(calls: Vec<Call>, options: Value) -> Value {
    let steps = calls.into_iter().zip(0..).map(|(call, n)| Call { id: format!("request-{n}"), ..call }.v14());
    of_steps(steps).try_report(&prices(), options).unwrap()
}

#[test]
fn every_call_is_estimated_and_its_acus_are_left_out() {
    let calls = vec![
        Call { acu: Some(3.0), ..made("dear", DAY, [MILLION, MILLION, 0, 0]) },
        made("dear", DAY, [0, 0, MILLION, 0]),
        made("unpriced", DAY, [MILLION, 0, 0, 0]),
        Call { acu: Some(1.0), ..made("dear", DAY, [0; 4]) },
    ];
    let mut report = repriced(calls, json!({ "by": "model", "asModel": "cheap-1-5", "acuUsdRate": 2 }));
    assert_eq!(column(&report, "estimatedUsd"), json!({ "dear": 6.1, "unpriced": 1.0 }));
    let totals = json!({ "estimatedUsd": 7.1, "costUsd": null, "acu": null, "calls": 4, "unpricedCalls": 1 });
    assert_has(report["totals"].take(), totals);
    let what_if = json!({ "model": "cheap-1-5", "ownPricesUsd": 61, "callsWithoutOwnPrices": 1 });
    assert_has(report["pricing"]["whatIf"].take(), what_if);
    assert_eq!(report["pricing"]["ownPricedModels"], json!(["cheap-1-5"]));
}

#[test]
fn the_other_models_tiers_and_days_apply_and_the_filter_goes_by_the_real_one() {
    let calls = vec![
        made("dear", DAY, [3 * MILLION, 0, 0, 0]),
        made("dear", "2027-01-02T12:00Z", [MILLION, 0, 0, 0]),
        made("unpriced", DAY, [MILLION, 0, 0, 0]),
    ];
    let report = repriced(calls, json!({ "asModel": "cheap-1-5-high", "model": "dear" }));
    assert_eq!(column(&report, "estimatedUsd"), json!({ "2026-12-20": 12.0, "2027-01-02": 0.5 }));
}

#[test]
fn a_model_may_be_named_as_people_write_it() {
    let report = repriced(vec![made("dear", DAY, [1000, 0, 0, 0])], json!({ "asModel": " Claude Opus 5.5" }));
    assert_eq!(report["pricing"]["whatIf"]["model"], "claude-opus-5-5");
    assert_eq!(report["totals"]["estimatedUsd"], 0.004);
}

#[test]
fn a_model_without_prices_is_refused_and_similar_ones_are_named() {
    let error = inputs().try_report(&prices(), json!({ "asModel": "sonnet" })).unwrap_err();
    assert_eq!(error.code, "invalid-option");
    assert!(error.message.contains("claude-sonnet-5") && !error.message.contains("opus"), "{}", error.message);
    assert!(inputs().try_report(&prices(), json!({ "asModel": "" })).is_err());
}

#[test]
fn every_model_that_is_offered_is_taken() {
    let models = prices().priced_models();
    assert!(models.contains(&"dear".into()) && models.contains(&"swe-2".into()));
    for model in models {
        assert!(inputs().try_report(&prices(), json!({ "asModel": model })).is_ok(), "{model}");
    }
}

#[test]
fn a_plain_report_has_no_what_if() {
    assert_eq!(inputs().report(json!({}))["pricing"].get("whatIf"), None);
}
