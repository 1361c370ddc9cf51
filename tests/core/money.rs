//! ACUs at the user's rate, and where that rate comes from.

use devin_ledger::config::{Config, ConfigFile};

use crate::support::*;

fn costing(acus: &[f64]) -> Inputs {
    of_steps(acus.iter().zip(0..).map(|(&acu, n)| Call { acu: Some(acu), ..call(n) }.v14()))
}

/// The report of two ACUs, with these rates in our file, in codeburn's, and given outright.
fn priced(own: Option<Value>, codeburn: Option<Value>, given: Option<f64>) -> Value {
    let [own, codeburn] =
        [own, codeburn].map(|rate| rate.map(|rate| json!({ "devin": { "acuUsdRate": rate } }).to_string()));
    let config = Config::read(
        own.as_deref().map(|text| ConfigFile::new("own.json", text)),
        codeburn.as_deref().map(|text| ConfigFile::new("codeburn.json", text)),
    );
    costing(&[2.0]).try_report(&config, json!({ "acuUsdRate": given })).unwrap()
}

#[test]
fn acus_are_per_step_and_priced_when_the_report_is_made() {
    let ledger = costing(&[0.25, 0.5, 0.0]);
    let at = |rate: f64| ledger.report(json!({ "acuUsdRate": rate }))["totals"].take();
    assert_has(at(2.25), json!({ "calls": 3, "acu": 0.75, "costUsd": 1.6875, "unpricedCalls": 1 }));
    assert_has(at(4.0), json!({ "costUsd": 3 }));
}

#[test]
fn there_is_no_default_rate_and_what_is_unknown_is_null() {
    let unknown = json!({ "credits": null, "costUsd": null, "estimatedUsd": null, "unpricedCalls": 1 });
    assert_has(costing(&[0.25]).totals(), unknown.clone().with(json!({ "acu": 0.25 })));
    assert_has(
        costing(&[0.0]).report(json!({ "acuUsdRate": 2 }))["totals"].take(),
        unknown.with(json!({ "acu": null })),
    );
}

#[test]
fn credits_are_never_priced() {
    let ledger = of_steps([json!({ "extra": { "committed_credit_cost": 400 } })]);
    assert_has(ledger.report(json!({ "acuUsdRate": 2 }))["totals"].take(), json!({ "credits": 400, "costUsd": null }));
}

#[test]
fn sums_are_exact() {
    let totals = |acus: &[f64]| costing(acus).report(json!({ "acuUsdRate": 1.1 }))["totals"].take();
    assert_has(totals(&[0.1, 0.2]), json!({ "acu": 0.3, "costUsd": 0.33 }));
    assert_has(totals(&[0.1; 1000]), json!({ "acu": 100, "costUsd": 110 }));
    assert_has(totals(&[1e-7, 0.012_345_678_901_234_56]), json!({ "acu": 0.012_345_778_901_234_56 }));
}

#[test]
fn the_rate_is_the_given_one_then_ours_then_codeburns() {
    let cost = |own, codeburn, given| priced(own, codeburn, given)["totals"]["costUsd"].as_f64();
    assert_eq!(cost(Some(json!(3)), Some(json!(5)), Some(1.0)), Some(2.0));
    assert_eq!(cost(Some(json!(3)), Some(json!(5)), None), Some(6.0));
    assert_eq!(cost(Some(json!(null)), Some(json!(5)), None), Some(10.0));
    assert_eq!(cost(None, Some(json!(5)), None), Some(10.0));
    assert_eq!(cost(None, None, None), None);
}

#[test]
fn a_bad_rate_in_a_file_gives_a_warning_and_no_dollars_from_any_other() {
    for bad in [json!(0), json!(-1), json!("2.25"), json!(true), json!([2]), json!(1e300)] {
        let report = priced(Some(bad), Some(json!(5)), None);
        assert_has(report["totals"].clone(), json!({ "acu": 2, "costUsd": null }));
        assert_has(
            report["diagnostics"][0].clone(),
            json!({ "severity": "warning", "code": "invalid-rate", "path": "own.json" }),
        );
    }
}

#[test]
fn a_bad_rate_that_is_given_is_refused() {
    for bad in [0.0, -2.0, 1e300] {
        let refusal = costing(&[1.0]).try_report(&Config::default(), json!({ "acuUsdRate": bad })).unwrap_err();
        assert_eq!(refusal.code, "invalid-rate");
    }
}
