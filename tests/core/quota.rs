//! The quota: Devin's file, the readings that are kept, and the estimates.

use base64::{Engine, prelude::BASE64_STANDARD};
use devin_ledger::{
    config::{Config, ConfigFile},
    live::{QuotaReadings, Status, TypedQuota},
    model::{Result, Time},
};
use prost::encoding::{bytes, int64};

use crate::support::*;

const HOUR: i64 = 3600;
/// 08:00 UTC on the next day, and on the next Sunday.
const DAILY_RESET: i64 = NOON + 20 * HOUR;
const WEEKLY_RESET: i64 = DAILY_RESET + 6 * 24 * HOUR;
const PATH: &str = "user_status.0a1b.bin";

/// `plan` and `status` are numbered fields of the messages 13.1 and 13.
fn devins_file(fetched_at: i64, plan: &[(u32, i64)], status: &[(u32, i64)]) -> String {
    let numbers = |fields: &[(u32, i64)]| {
        let mut message = Vec::new();
        fields.iter().for_each(|(tag, value)| int64::encode(*tag, value, &mut message));
        message
    };
    let (mut inner, mut payload) = (numbers(status), Vec::new());
    bytes::encode(1, &numbers(plan), &mut inner);
    bytes::encode(7, &b"ada@example.com".to_vec(), &mut payload);
    bytes::encode(13, &inner, &mut payload);
    let payload = BASE64_STANDARD.encode(payload);
    json!({ "version": 1, "identity_digest": "0a1b", "fetched_at_secs": fetched_at, "payload": payload }).to_string()
}

fn weekly(hour: i64, percent: i64) -> String {
    devins_file(NOON + hour * HOUR, &[], &[(15, percent), (18, WEEKLY_RESET)])
}

fn of_file(path: &str, text: &str) -> QuotaReadings {
    let mut readings = QuotaReadings::default();
    assert!(readings.add_file(ConfigFile::new(path, text)));
    readings
}

/// The kept file, after a run has seen each of Devin's files in turn.
fn kept(files: &[(&str, String)]) -> String {
    let keep = |old: String, (path, text): &(&str, String)| {
        of_file(path, text).to_kept_file(Some(ConfigFile::new("quota.json", &old)), None).unwrap()
    };
    files.iter().fold(String::new(), keep)
}

fn weekly_readings(readings: &[(i64, i64)]) -> QuotaReadings {
    let files: Vec<_> = readings.iter().map(|&(hour, percent)| (PATH, weekly(hour, percent))).collect();
    of_file("quota.json", &kept(&files))
}

fn typed(old: &str, seconds: i64, daily: Option<&str>, weekly: Option<&str>) -> Result<String> {
    let now = Time::parse(&time(seconds)).unwrap();
    let typed = TypedQuota { daily: daily.map(Into::into), weekly: weekly.map(Into::into), now };
    QuotaReadings::default().to_kept_file(Some(ConfigFile::new("quota.json", old)), Some(&typed))
}

fn status(inputs: &Inputs, readings: &QuotaReadings, now: i64) -> Value {
    let options = serde_json::from_value(json!({ "now": time(now), "acuUsdRate": 1 })).unwrap();
    json!(Status::new(&inputs.ledger, &Config::default(), readings, &options, 0).unwrap())
}

fn quota(readings: &QuotaReadings, now: i64) -> Value {
    status(&inputs(), readings, now)["quota"].take()
}

fn percents(quota: &Value) -> Value {
    json!([quota["dailyRemainingPercent"], quota["weeklyRemainingPercent"]])
}

/// Sessions of one call each: its id, its minute after noon and its ACUs.
fn spent(sessions: &[(&str, u32, Option<f64>)]) -> Inputs {
    sessions.iter().fold(inputs(), |all, &(id, minute, acu)| {
        let call = Call { acu, tokens: [1000, 0, 0, 0], ..call(minute) };
        all.file(&format!("{id}.json"), transcript(id, v14(&[call])))
    })
}

fn estimate(inputs: &Inputs, readings: &QuotaReadings, now: i64) -> Value {
    status(inputs, readings, now)["quota"]["windows"][0]["estimate"].take()
}

fn shares(estimate: &Value) -> Value {
    list(&estimate["sessions"]).iter().map(|share| json!([share["key"], share["percent"]])).collect()
}

#[test]
fn each_kind_of_plan_shows_the_windows_that_it_has() {
    let resets = [(17, DAILY_RESET), (18, WEEKLY_RESET)];
    let read =
        |plan: &[(u32, i64)], fields: &[(u32, i64)]| quota(&of_file(PATH, &devins_file(NOON, plan, fields)), NOON);
    let pro = read(&[], &[&[(14, 80), (15, 62)], &resets[..]].concat());
    assert_eq!(percents(&pro), json!([80.0, 62.0]));
    assert_has(pro, json!({ "weeklyResetsAt": "2026-12-27T08:00:00.000Z", "observedAt": "2026-12-20T12:00:00.000Z" }));
    let spent_max = read(&[(36, 1)], &[&[(14, 100)], &resets[..]].concat());
    assert_eq!((percents(&spent_max), &spent_max["dailyResetsAt"]), (json!([null, 0.0]), &Value::Null));
    assert_eq!(percents(&read(&[], &[&[(14, -1), (15, 5)], &resets[..]].concat())), json!([null, 5.0]));
    assert_eq!(read(&[], &[(14, 7)])["dailyResetsAt"], "2026-12-21T08:00:00.000Z");
    assert_eq!(read(&[], &[]), Value::Null);
    assert!(!of_file(PATH, &devins_file(NOON, &[], &[])).has_unkept());
}

#[test]
fn a_reading_is_not_current_after_its_reset() {
    let readings = of_file(PATH, &devins_file(NOON, &[], &[(14, 80), (15, 62), (17, DAILY_RESET), (18, WEEKLY_RESET)]));
    assert_eq!(percents(&quota(&readings, DAILY_RESET - 1)), json!([80.0, 62.0]));
    assert_eq!(percents(&quota(&readings, DAILY_RESET)), json!([null, 62.0]));
    assert_eq!(percents(&quota(&readings, WEEKLY_RESET)), json!([null, null]));
    assert_eq!(quota(&readings, NOON - HOUR), Value::Null, "it is from the future");
}

#[test]
fn a_bad_file_is_a_warning_and_costs_only_itself() {
    let cut = weekly(1, 50).replace("\"payload\":\"", "\"payload\":\"////");
    let newer = r#"{"schema":"devin-ledger.quota-readings.v2","readings":[]}"#;
    for bad in ["", "[]", &cut, &weekly(1, 101), &weekly(1, 5).replace("\"version\":1", "\"version\":2"), newer] {
        let mut readings = of_file(PATH, &weekly(0, 62));
        assert!(!readings.add_file(ConfigFile::new("bad.bin", bad)), "{bad}");
        let status = status(&inputs(), &readings, NOON + 2 * HOUR);
        assert_eq!((percents(&status["quota"]), codes(&status)), (json!([null, 62.0]), vec!["bad-quota-file".into()]));
    }
    assert_eq!(typed(newer, NOON, None, Some("5")).unwrap_err().code, "unreadable-file");
}

#[test]
fn only_changes_and_the_latest_reading_are_kept_and_nothing_personal() {
    let text =
        kept(&[(0, 90), (1, 90), (2, 90), (3, 80), (4, 80)].map(|(hour, percent)| (PATH, weekly(hour, percent))));
    let file: Value = serde_json::from_str(&text).unwrap();
    let hours: Vec<_> = list(&file["readings"]).iter().map(|it| &it["observedAt"].as_str().unwrap()[11..13]).collect();
    assert_eq!(hours, ["12", "15", "16"]);
    assert!(!text.contains("ada") && !text.contains("0a1b"), "{text}");
    let mut readings = of_file("quota.json", &text);
    readings.add_file(ConfigFile::new(PATH, &weekly(4, 80)));
    assert!(!readings.has_unkept());
    readings.add_file(ConfigFile::new(PATH, &weekly(5, 80)));
    assert!(readings.has_unkept());
}

#[test]
fn a_typed_reading_is_taken_as_people_type_it() {
    for (text, percent) in [("62", 62.0), (" 62 %", 62.0), ("62,5%", 62.5), ("0", 0.0)] {
        let quota = quota(&of_file("quota.json", &typed("", NOON, None, Some(text)).unwrap()), NOON);
        assert_has(quota, json!({ "weeklyRemainingPercent": percent, "weeklyResetsAt": "2026-12-27T08:00:00.000Z" }));
    }
    for text in [Some("101"), Some("-1"), Some("most"), Some(""), None] {
        assert_eq!(typed("", NOON, text, None).unwrap_err().code, "invalid-option");
    }
}

#[test]
fn a_typed_window_leaves_the_other_and_keeps_to_the_known_resets() {
    let file = devins_file(NOON, &[], &[(14, 80), (15, 62), (17, NOON + HOUR), (18, WEEKLY_RESET)]);
    let text = typed(&kept(&[(PATH, file)]), NOON + 2 * HOUR, Some("95"), None).unwrap();
    let quota = quota(&of_file("quota.json", &text), NOON + 2 * HOUR);
    assert_eq!(percents(&quota), json!([95.0, 62.0]));
    assert_has(quota, json!({ "dailyResetsAt": "2026-12-21T13:00:00.000Z", "observedAt": "2026-12-20T12:00:00.000Z" }));
}

#[test]
fn each_fall_is_shared_among_the_calls_before_it() {
    let readings = weekly_readings(&[(0, 90), (1, 90), (2, 82), (3, 79), (4, 75)]);
    let calls = [("a", 30, Some(3.0)), ("b", 90, Some(1.0)), ("c", 200, Some(2.0)), ("d", 290, Some(5.0))];
    let estimate = estimate(&spent(&calls), &readings, NOON + 5 * HOUR);
    // 12% went on $6, so the $5 since the last reading took 10%, and in the last quarter of an hour.
    assert_eq!(shares(&estimate), json!([["d", 10.0], ["a", 6.0], ["c", 4.0], ["b", 2.0]]));
    let runs_out = json!({ "at": "2026-12-20T18:37:30.000Z", "pace": "burn" });
    assert_has(estimate, json!({ "remainingPercent": 65, "elsewherePercent": 3, "runsOut": runs_out }));
}

#[test]
fn an_idle_quota_runs_out_at_the_average_pace_or_lasts() {
    let calls = spent(&[("a", 30, Some(1.0))]);
    let runs_out = |left| estimate(&calls, &weekly_readings(&[(0, 90), (1, left)]), NOON + 10 * HOUR)["runsOut"].take();
    assert_eq!(runs_out(60), json!({ "at": "2026-12-21T18:00:00.000Z", "pace": "average" }));
    assert_eq!(runs_out(89), Value::Null);
}

#[test]
fn calls_with_no_price_are_weighed_by_their_tokens_and_no_more_than_all_is_taken() {
    let readings = weekly_readings(&[(0, 20), (1, 10)]);
    let estimate = estimate(&spent(&[("a", 10, Some(1.0)), ("b", 20, None)]), &readings, NOON + 2 * HOUR);
    assert_eq!(shares(&estimate), json!([["a", 5.0], ["b", 5.0]]));
    let estimate = self::estimate(&spent(&[("a", 10, Some(1.0)), ("b", 70, Some(9.0))]), &readings, NOON + 2 * HOUR);
    assert_has(estimate, json!({ "remainingPercent": 0, "runsOut": null }));
}

#[test]
fn there_is_no_estimate_across_a_reset_a_refill_or_two_accounts() {
    let calls = spent(&[("a", 30, Some(1.0))]);
    let before_reset = devins_file(NOON, &[], &[(15, 90), (18, NOON + 60)]);
    for first in
        [(PATH, before_reset), (PATH, weekly(0, 10)), (PATH, weekly(0, 50)), ("user_status.ffff.bin", weekly(0, 90))]
    {
        let readings = of_file("quota.json", &kept(&[first, (PATH, weekly(1, 50))]));
        assert_eq!(estimate(&calls, &readings, NOON + 2 * HOUR), Value::Null);
    }
    assert_eq!(estimate(&inputs(), &weekly_readings(&[(0, 90), (1, 50)]), NOON + 2 * HOUR), Value::Null);
}
