//! The account's own prices, from the file that Devin caches.

use base64::{Engine, prelude::BASE64_STANDARD};
use devin_ledger::config::{Config, ConfigFile};

use crate::{
    estimates::{MILLION, estimate, input_price, input_price_on, made, report_of, with_prices},
    support::*,
};

const DAY: i64 = 86_400;

/// A protobuf field with a length, written by hand so that the test does not rest on the reader's own definitions.
fn field(number: u32, content: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for mut varint in [number << 3 | 2, content.len() as u32] {
        while varint >= 128 {
            bytes.push(varint as u8 | 128);
            varint >>= 7;
        }
        bytes.push(varint as u8);
    }
    [&bytes, content].concat()
}

/// It also has a label, a number and a unit, none of which is read.
fn model(id: &str, prices: &[(&str, f32)]) -> Vec<u8> {
    let price = |(label, dollars): &(&str, f32)| {
        field(
            32,
            &[field(1, label.as_bytes()), vec![2 << 3 | 5], dollars.to_le_bytes().into(), field(3, b"1M")].concat(),
        )
    };
    let parts = [field(1, b"A label"), vec![4 << 3, 1], field(22, id.as_bytes())];
    field(1, &parts.into_iter().chain(prices.iter().map(price)).collect::<Vec<_>>().concat())
}

fn file(fetched_at: i64, models: &[Vec<u8>]) -> Value {
    let payload = BASE64_STANDARD.encode(models.concat());
    json!({ "version": 1, "identity_digest": "abc", "fetched_at_secs": fetched_at, "payload": payload })
}

fn adding(mut config: Config, path: &str, file: impl ToString) -> Config {
    config.add_account_prices(ConfigFile::new(path, &file.to_string()));
    config
}

fn account(models: &[Vec<u8>]) -> Config {
    adding(Config::default(), "a.bin", file(NOON, models))
}

#[test]
fn they_are_the_decimals_that_were_meant_and_the_report_dates_them() {
    let prices = [("Input", 0.75), ("Cached input", 0.075), ("Output", 3.7), ("Sidekick input", 99.0)];
    let report =
        report_of(&account(&[model("new", &prices)]), made("new", "2026-12-01T12:00Z", [MILLION, MILLION, MILLION, 0]));
    assert_has(report["totals"].clone(), json!({ "estimatedUsd": 4.525 }));
    assert_has(
        report["pricing"].clone(),
        json!({ "accountPricedModels": ["new"], "accountPricesDate": "2026-12-20", "accountPricesPath": "a.bin", "listPricedModels": [] }),
    );
    assert_eq!(report["diagnostics"], json!([]));
}

#[test]
fn they_rank_above_the_list_and_below_the_users_prices() {
    let models = ["swe-2-high", "swe-1-7", "glm-5-3-low"].map(|id| model(id, &[("Input", 0.75)]));
    let config = adding(with_prices(json!({ "glm-5-3": { "input": 9 } })), "a.bin", file(NOON, &models));
    let prices = ["swe-2-high", "swe-2-low", "swe-2-high-lightning", "glm-5-3-low", "kimi-k3-low"];
    assert_eq!(prices.map(|model| input_price(&config, model).unwrap()), [0.75, 0.75, 1.0, 9.0, 3.0]);
}

#[test]
fn a_free_model_keeps_its_list_price() {
    let zeros = [("Input", 0.0), ("Output", 0.0)];
    let config = account(&[
        model("swe-2-high", &[]),
        model("swe-2-max", &[("Input", 1.0)]),
        model("swe-1-7", &zeros),
        model("new", &[]),
    ]);
    assert_eq!(["swe-2-high", "swe-1-7", "new"].map(|model| input_price(&config, model)), [Some(3.0), Some(0.5), None]);
}

#[test]
fn what_the_file_lacks_keeps_the_lists_proportions() {
    let halved = account(&[model("gpt-6-sol-high", &[("Input", 1.0), ("Cached input", 0.1), ("Output", 5.0)])]);
    for tokens in [[1000, 100, 10_000, 4000], [1000, 100, 300_000, 4000]] {
        let cost = |config| estimate(config, made("gpt-6-sol-high", "2026-12-20T12:00Z", tokens)).unwrap();
        assert_eq!(cost(&halved) * 2.0, cost(&Config::default()));
    }
}

#[test]
fn the_list_keeps_the_days_before_its_last_change_of_price() {
    let on = |fetched_at| {
        let config =
            adding(Config::default(), "a.bin", file(fetched_at, &[model("gpt-5-6-sol-high", &[("Input", 3.0)])]));
        ["2026-09-20", "2026-11-01", "2026-12-01"].map(|day| input_price_on(&config, "gpt-5-6-sol-high", day).unwrap())
    };
    assert_eq!([on(NOON), on(NOON - 45 * DAY), on(NOON - 200 * DAY)], [[1.2, 4.0, 3.0], [1.2, 3.0, 3.0], [3.0; 3]]);
}

#[test]
fn of_several_files_the_one_fetched_last_is_used_in_any_order() {
    let [old, new] = [(NOON - DAY, 1.0), (NOON, 2.0)].map(|(at, price)| file(at, &[model("m", &[("Input", price)])]));
    let old_first = adding(adding(Config::default(), "z.bin", &old), "a.bin", &new);
    let new_first = adding(adding(Config::default(), "a.bin", &new), "z.bin", &old);
    assert_eq!([input_price(&old_first, "m"), input_price(&new_first, "m")], [Some(2.0); 2]);
}

#[test]
fn a_damaged_file_gives_one_warning_and_costs_nothing_else() {
    let whole = model("swe-2-high", &[("Input", 1.0)]);
    let good = file(NOON, std::slice::from_ref(&whole));
    let changed = |fields| good.clone().with(fields).to_string();
    let odd_prices =
        [f32::NAN, f32::INFINITY, -1.0, 1e30].map(|price| file(NOON, &[model("m", &[("Input", price)])]).to_string());
    let cut_payloads = (0..whole.len()).map(|length| file(NOON, &[whole[..length].into()]).to_string());
    let wrappers = [
        String::new(),
        "[]".into(),
        good.to_string()[..70].into(),
        changed(json!({ "version": 2 })),
        changed(json!({ "payload": "not base64!" })),
        changed(json!({ "fetched_at_secs": "soon" })),
    ];
    for text in wrappers.into_iter().chain(odd_prices).chain(cut_payloads) {
        let older = adding(Config::default(), "old.bin", file(NOON - DAY, &[model("swe-1-7", &[("Input", 7.0)])]));
        let config = adding(adding(older, "bad.bin", &text), "bad.bin", &text);
        let report = report_of(&config, call(0));
        assert_eq!(codes(&report), ["bad-account-prices"], "{text}");
        assert_has(report["diagnostics"][0].clone(), json!({ "severity": "warning", "path": "bad.bin" }));
        assert_eq!(["swe-2-high", "swe-1-7"].map(|model| input_price(&config, model)), [Some(3.0), Some(7.0)]);
    }
}

#[test]
fn they_outlast_new_settings() {
    let mut config = account(&[model("m", &[("Input", 2.0)])]);
    config.replace_settings(json!({ "acuUsdRate": 3 }).as_object().unwrap()).unwrap();
    assert_eq!(input_price(&config, "m"), Some(2.0));
}
