//! A status, and the events of a watch.

use devin_ledger::{
    cache::{self, Loading},
    config::Config,
    formats,
    live::{QuotaReadings, Status, Watch},
};

use crate::support::*;

const MINUTE: i64 = 60;
const DAY: i64 = 86_400;

fn status_with(inputs: &Inputs, settings: Value, options: Value) -> Value {
    let mut config = Config::default();
    config.replace_settings(settings.as_object().unwrap()).unwrap();
    let options = serde_json::from_value(options).unwrap();
    json!(Status::new(&inputs.ledger, &config, &QuotaReadings::default(), &options, 10).unwrap())
}

fn status_at(inputs: &Inputs, seconds: i64) -> Value {
    status_with(inputs, json!({ "acuUsdRate": 2 }), json!({ "now": time(seconds) }))
}

fn of_sessions(sessions: &[(&str, &[Call])]) -> Inputs {
    sessions.iter().fold(inputs(), |all, (id, calls)| all.file(&format!("{id}.json"), transcript(id, v14(calls))))
}

/// One ACU, some minutes after noon.
fn acu(minute: u32) -> Call {
    Call { acu: Some(1.0), ..call(minute) }
}

fn with_tokens(minute: u32, tokens: [u64; 4]) -> Call {
    Call { tokens, tools: vec!["exec"], ..call(minute) }
}

#[test]
fn the_newest_session_is_whole_and_today_is_not() {
    let old = Call { at: NOON - 40 * DAY, ..acu(0) };
    let compactor = Call { model: "compactor", ..with_tokens(3, [500, 1, 0, 0]) };
    let newest = [old, Call { tokens: [100, 10, 2100, 100], ..acu(2) }, compactor];
    let status = status_at(&of_sessions(&[("a", &newest), ("b", &[acu(1)])]), NOON + 5 * MINUTE);
    assert_has(status["today"].clone(), json!({ "calls": 3, "sessions": 2, "costUsd": 4 }));
    let session = json!({ "sessionId": "a", "calls": 3, "costUsd": 4, "contextTokens": 2300, "model": "test-model" });
    assert_has(status["session"].clone(), session);
    assert_eq!(status["session"]["cacheHitRate"], json!(2100.0 / 2900.0));
    assert_eq!(list(&status["activeSessions"]).iter().map(|it| &it["key"]).collect::<Vec<_>>(), ["a", "b"]);
}

#[test]
fn after_a_long_pause_the_last_session_is_found_and_nothing_burns() {
    let ledger = of_sessions(&[("a", &[acu(0)]), ("b", &[acu(1)])]);
    for days in [1, 3, 20, 100, 1000] {
        let status = status_at(&ledger, NOON + days * DAY);
        assert_eq!((&status["session"]["key"], &status["activeSessions"]), (&json!("b"), &json!([])));
        assert_eq!((&status["today"]["calls"], &status["burn"]["usdPerHour"]), (&json!(0), &Value::Null));
    }
    assert_eq!(status_at(&inputs(), NOON)["session"], Value::Null);
}

#[test]
fn a_status_loads_only_recent_sessions() {
    let (mut ledger, mut stores) = (inputs(), Vec::new());
    for (minute, days_ago) in [(0, 0), (1, 50)] {
        let (id, store) = (format!("s{minute}"), std::rc::Rc::new(MemoryStore::default()));
        let document = transcript(&id, v14(&[Call { at: NOON - days_ago * DAY, ..acu(minute) }]));
        store.stamp.replace(Some("stamp".into()));
        cache::store_file(&*store, &mut formats::file(&id, std::rc::Rc::new(document.bytes()), None));
        ledger = ledger.parsed(None, cache::load_file(&store.shared(), Loading::Deferred).unwrap_or_default());
        stores.push(store);
    }
    let status = status_with(&ledger, json!({ "budgets": [{ "acu": 9 }] }), json!({ "now": time(NOON + 1) }));
    assert_eq!(status["budgets"][0]["used"], 1.0);
    assert_eq!(stores.iter().map(|store| store.reads.get() > 0).collect::<Vec<_>>(), [true, false]);
}

#[test]
fn the_burn_rate_is_of_the_last_quarter_hour_and_crosses_midnight() {
    let ledger = of_sessions(&[("a", &[acu(700), acu(715), acu(722)])]);
    let status = status_at(&ledger, NOON + 725 * MINUTE);
    assert_has(status["burn"].clone(), json!({ "minutes": 15, "acuPerHour": 8, "usdPerHour": 16 }));
    assert_eq!(status["today"]["calls"], 1);
}

#[test]
fn budgets_come_tightest_first_and_run_out_at_the_faster_pace() {
    let budgets = json!([
        { "name": "roomy", "acu": 100, "period": "day" },
        { "name": "tight", "acu": 5, "period": "day" },
        { "name": "past", "acu": 1, "until": "2026-12-01" },
        { "name": "other model", "acu": 1, "model": "other" },
    ]);
    let ledger = of_sessions(&[("a", &[acu(0), acu(1), acu(2), acu(3)])]);
    let at =
        |minutes| status_with(&ledger, json!({ "budgets": budgets }), json!({ "now": time(NOON + minutes * MINUTE) }));
    let busy = at(10)["budgets"].take();
    assert_eq!(
        list(&busy).iter().map(|it| &it["budget"]["name"]).collect::<Vec<_>>(),
        ["tight", "roomy", "other model"]
    );
    // One ACU is left, and 16 go in an hour.
    assert_has(
        busy[0].clone(),
        json!({ "usedPercent": 80, "runsOut": { "at": "2026-12-20T12:13:45.000Z", "pace": "burn" } }),
    );
    assert_eq!(busy[2]["runsOut"], Value::Null);
    // Four went in 16 hours.
    let idle = at(240)["budgets"].take();
    assert_eq!(idle[0]["runsOut"], json!({ "at": "2026-12-20T20:00:00.000Z", "pace": "average" }));
    assert_eq!(idle[1]["runsOut"], Value::Null, "it lasts the day");
}

#[test]
fn a_budget_for_each_session_is_the_newest_ones_and_an_unknown_one_is_tight() {
    let budgets = json!([{ "acu": 2, "perSession": true }, { "usd": 1000 }]);
    let ledger = of_sessions(&[("over", &[acu(0), acu(1), acu(2)]), ("new", &[acu(3)])]);
    let status = status_with(&ledger, json!({ "budgets": budgets }), json!({ "now": time(NOON + 5 * MINUTE) }));
    assert_has(status["budgets"][0].clone(), json!({ "measure": "usd", "usedPercent": null, "runsOut": null }));
    assert_has(status["budgets"][1].clone(), json!({ "usedPercent": 50, "over": false }));
    assert_eq!(status["budgets"][1]["runsOut"]["at"], "2026-12-20T12:20:00.000Z");
}

#[test]
fn a_cache_miss_and_a_huge_result_are_flagged_on_the_call_that_pays() {
    let calls = [
        with_tokens(0, [0, 100, 0, 20_000]),
        with_tokens(1, [0, 100, 20_000, 500]),
        with_tokens(2, [0, 100, 20_500, 30_100]),
        with_tokens(20, [0, 100, 0, 50_800]),
    ];
    let status = status_at(&of_sessions(&[("a", &calls)]), NOON + 21 * MINUTE);
    let flags: Value = list(&status["lastCalls"]).iter().map(|it| it["flags"].clone()).collect();
    let result = json!({ "kind": "large-tool-result", "tokens": 30_000, "tools": ["exec"] });
    assert_eq!(flags, json!([[], [], [result], [{ "kind": "cache-miss", "tokens": 50_600, "tools": [] }]]));
}

/// The times of the calls that an update announces, in minutes after noon, and the number of calls in its totals.
fn update(watch: &mut Watch, inputs: &Inputs, options: Value) -> (Vec<u64>, u64) {
    let events = watch.update(&inputs.ledger, &Config::default(), &serde_json::from_value(options.clone()).unwrap());
    let events = json!(events.unwrap());
    let (totals, calls) = list(&events).split_last().unwrap();
    assert_eq!(totals["totals"], inputs.report(options)["totals"]);
    let minutes = calls.iter().map(|event| event["call"]["outputTokens"].as_u64().unwrap() - 10);
    (minutes.collect(), totals["totals"]["calls"].as_u64().unwrap())
}

#[test]
fn a_call_is_announced_once_whichever_store_has_it_first() {
    let (mut watch, all) = (Watch::default(), calls(0..4));
    let mut after = |stored: usize, steps: usize| {
        let store = Store::new().session("a", json!({}), &all[..stored]);
        let ledger = inputs().store(&store).file_of("local", "a.json", transcript("a", v17(&all[..steps])));
        update(&mut watch, &ledger, json!({}))
    };
    assert_eq!(after(1, 0), (vec![], 1));
    assert_eq!(after(1, 3), (vec![1, 2], 3));
    assert_eq!(after(4, 3), (vec![3], 4));
    assert_eq!(after(0, 3), (vec![], 3), "the store went, and its calls are steps again");
    assert_eq!(after(0, 0), (vec![], 0));
    assert_eq!(after(4, 4), (vec![], 4));
}

#[test]
fn another_request_with_the_counts_of_a_deleted_one_is_new() {
    let mut watch = Watch::default();
    update(&mut watch, &of_sessions(&[("a", &[call(0)])]), json!({}));
    let twin = Call { id: "other".into(), ..call(0) };
    assert_eq!(update(&mut watch, &of_sessions(&[("a", &[twin])]), json!({})), (vec![0], 1));
}

#[test]
fn a_watch_keeps_to_its_filters_and_sees_midnight() {
    let mut watch = Watch::default();
    let at = |seconds| json!({ "since": "today", "model": "test-model", "now": time(seconds) });
    update(&mut watch, &inputs(), at(NOON));
    let ledger = of_sessions(&[("a", &[call(1), Call { model: "other", ..call(2) }])]);
    assert_eq!(update(&mut watch, &ledger, at(NOON)), (vec![1], 1));
    let is_new_day = |seconds| watch.is_new_day(&serde_json::from_value(at(seconds)).unwrap()).unwrap();
    assert_eq!((is_new_day(NOON + DAY / 2 - 1), is_new_day(NOON + DAY / 2)), (false, true));
    assert_eq!(update(&mut watch, &ledger, at(NOON + DAY / 2)), (vec![], 0));
}

#[test]
fn the_last_of_two_calls_at_one_time_and_place_is_the_same_in_any_order_of_inputs() {
    let files = ["one", "other"].map(|model| transcript("a", v17(&[Call { model, ..call(1) }])));
    let [forwards, backwards] = [[0, 1], [1, 0]].map(|order| {
        let given = order.into_iter().fold(inputs(), |all, at| all.file(&format!("{at}.json"), files[at].clone()));
        status_at(&given, NOON + 5 * MINUTE)
    });
    assert_eq!(list(&forwards["lastCalls"]).len(), 2);
    assert_eq!(forwards, backwards);
}
