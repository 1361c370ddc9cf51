//! Filters as people give them: several values, labels, and days counted back from today.

use devin_ledger::{
    config::Config,
    report::{BudgetReport, TeamExport},
};

use crate::support::*;

const DAY_MINUTES: u32 = 1440;

/// A session for each folder, with 1, 2, 4… calls, so that a total says which were taken.
fn in_folders(folders: &[&str]) -> Inputs {
    folders.iter().zip(0..).fold(inputs(), |all, (folder, index)| {
        let id = format!("s{index}");
        let model = json!({ "extra": { "generation_model": format!("m{index}") } });
        let steps = (0..1 << index).map(|n| call(100 * index + n).v17().with(model.clone()));
        let meta = json!({ "v": 1, "id": id, "working_directory": folder });
        all.file_of("home", &format!("sessions/{id}/meta.json"), meta).file_of("home", &id, transcript(&id, steps))
    })
}

fn calls_with(inputs: &Inputs, options: Value) -> Value {
    inputs.report(options)["totals"]["calls"].take()
}

#[test]
fn a_list_takes_any_of_its_values_and_filters_combine() {
    let all = in_folders(&["/srv/api", "/srv/web", "/srv/docs"]);
    assert_eq!(calls_with(&all, json!({ "projects": ["api", "docs", "/srv/api"] })), 5);
    assert_eq!(calls_with(&all, json!({ "project": "web", "projects": ["docs"] })), 6);
    assert_eq!(calls_with(&all, json!({ "models": ["m0", "m1"] })), 3);
    assert_eq!(calls_with(&all, json!({ "models": ["m0", "m1"], "projects": ["web", "docs"] })), 2);
}

#[test]
fn a_misspelt_value_is_named_though_the_others_match() {
    let report = in_folders(&["/srv/api"]).report(json!({ "projects": ["api", "wbe"], "people": ["(local)", "Ada"] }));
    assert_eq!(codes(&report), ["no-match"]);
    let message = report["diagnostics"][0]["message"].as_str().unwrap();
    assert!(message.starts_with("No call has the project \"wbe\", or the person \"Ada\"."), "{message}");
}

#[test]
fn an_exact_label_takes_that_project_alone() {
    let export = |folders, name| {
        let options = serde_json::from_value(json!({ "as": name, "project": "api", "omit": ["causes"] })).unwrap();
        TeamExport::new(&in_folders(folders).ledger, &Config::default(), &options, None).unwrap().text
    };
    let bob = export(&["/srv/web", "/old/api", "/new/api"], "Bob");
    let team = inputs().file("ada.json", export(&["/srv/api"], "Ada")).file("bob.json", bob);
    for (name, calls) in [("api", 1), ("api/", 1), ("old/api", 2), ("new\\api\\", 4)] {
        assert_eq!(calls_with(&team, json!({ "project": name })), calls, "{name}");
    }
    assert_eq!(calls_with(&team, json!({ "people": ["Ada", "Bob"] })), 7);
    assert_eq!(calls_with(&in_folders(&["/old/api", "/new/api"]), json!({ "project": "api" })), 3);
}

#[test]
fn days_are_counted_back_from_today_in_the_zone() {
    let month = of_steps((0..30).map(|day| call(day * DAY_MINUTES).v17()));
    let days = |since: &str, until: &str, timezone: &str| {
        let options = json!({ "since": since, "until": until, "timezone": timezone, "now": "2027-01-10T20:00:00Z" });
        let rows = month.report(options)["rows"].take();
        [list(&rows).first(), list(&rows).last()].map(|row| row.unwrap()["key"].clone())
    };
    assert_eq!(days("today", "Today", "UTC"), ["2027-01-10", "2027-01-10"]);
    assert_eq!(days("yesterday", "today", "Asia/Tokyo"), ["2027-01-10", "2027-01-11"]);
    assert_eq!(days("7d", "1d", "UTC"), ["2027-01-04", "2027-01-10"]);
    assert_eq!(days("2w", "8d", "UTC"), ["2026-12-28", "2027-01-03"]);
    assert_eq!(days("65535w", "20261221", "UTC"), ["2026-12-20", "2026-12-21"]);
}

#[test]
fn what_is_no_day_is_refused() {
    let refusal = |options| inputs().try_report(&Config::default(), options).unwrap_err().code;
    for since in ["0d", "-7d", "d", "7", "1.5d", "7m", "99999999999d", "tomorrow", "7д"] {
        assert_eq!(refusal(json!({ "since": since, "now": time(NOON) })), "invalid-date", "{since}");
    }
    assert_eq!(refusal(json!({ "since": "today" })), "invalid-date");
}

#[test]
fn a_budget_warns_over_no_data_and_not_over_a_quiet_month() {
    let codes_of = |inputs: Inputs| {
        let options = serde_json::from_value(json!({ "tokens": 5, "now": "2027-06-01T00:00:00Z" })).unwrap();
        codes(&json!(BudgetReport::new(&inputs.ledger, &Config::default(), &options).unwrap()))
    };
    assert_eq!(codes_of(inputs()), ["no-data"]);
    assert_eq!(codes_of(of_steps([])), ["no-data"]);
    assert!(codes_of(of_steps([call(0).v17()])).is_empty());
}
