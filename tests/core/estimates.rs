//! Token prices by family, day and tier.

use devin_ledger::config::{Config, ConfigFile};

use crate::support::*;

pub const MILLION: u64 = 1_000_000;

/// A call at a time such as `2026-12-20T12:00Z`, with fresh input, output, cache reads and cache writes.
pub fn made(model: &'static str, at: &str, tokens: [u64; 4]) -> Call {
    Call { model, at: at.parse::<jiff::Timestamp>().unwrap().as_second(), tokens, ..call(0) }
}

pub fn with_prices(prices: Value) -> Config {
    Config::read(Some(ConfigFile::new("own.json", &json!({ "devin": { "prices": prices } }).to_string())), None)
}

pub fn report_of(config: &Config, call: Call) -> Value {
    of_steps([call.v14()]).try_report(config, json!({})).unwrap()
}

pub fn estimate(config: &Config, call: Call) -> Option<f64> {
    report_of(config, call)["totals"]["estimatedUsd"].as_f64()
}

/// The price of a million fresh tokens in a short prompt on a day.
pub fn input_price_on(config: &Config, model: &'static str, day: &str) -> Option<f64> {
    let call = made(model, &format!("{day}T12:00Z"), [1000, 0, 0, 0]);
    estimate(config, call).map(|usd| (usd * 1e9).round() / 1e6)
}

pub fn input_price(config: &Config, model: &'static str) -> Option<f64> {
    input_price_on(config, model, "2026-12-20")
}

#[test]
fn an_effort_or_a_mode_changes_no_list_price() {
    for (model, price) in [
        ("swe-2-1", 2.0),
        ("swe-2-1-high", 2.0),
        ("swe-2-low", 3.0),
        ("swe-2-flash-xhigh", 0.1),
        ("swe-2-low-lightning", 1.0),
        ("swe-1-7-lightning-high", 2.5),
        ("claude-opus-4-8-none-fast", 10.0),
        ("claude-opus-4-7-thinking-1m", 5.0),
        ("MODEL_GPT_5_2_MINIMAL_PRIORITY", 3.5),
        ("gemini-3-7-flash-max", 0.75),
        // It has a price of its own.
        ("gemini-3-7-flash-minimal", 1.5),
    ] {
        assert_eq!(input_price(&Config::default(), model), Some(price), "{model}");
    }
}

#[test]
fn a_speed_or_an_unknown_suffix_never_gets_the_base_price() {
    let models = ["swe-2-1-lightning", "swe-2-1-high-lightning", "swe-2-high-fast", "grok-4-7-priority", "swe-2-turbo"];
    for model in models.into_iter().chain(["swe-2-2-high", "swe", "high", "-"]) {
        assert_eq!(input_price(&Config::default(), model), None, "{model}");
    }
}

#[test]
fn the_users_price_for_a_family_covers_its_efforts_alone() {
    let config = with_prices(json!({
        "acme-3": { "input": 2 }, "acme-3-max": { "input": 7 }, "acme-3-fast": { "input": 9 },
        "swe-2.1": { "input": 0.5 }, "swe-2": { "input": 4 }, "glm-5-3-high": { "input": 8 },
    }));
    for (model, price) in [
        ("acme-3-high", Some(2.0)),
        ("acme-3-max", Some(7.0)),
        ("acme-3-low-fast", Some(9.0)),
        ("acme-3-lightning", None),
        ("acme-3-high-priority", None),
        ("swe-2-1-high", Some(0.5)),
        ("swe-2-high", Some(4.0)),
        ("swe-2-high-lightning", Some(1.0)),
        ("glm-5-3-low", Some(1.4)),
    ] {
        assert_eq!(input_price(&config, model), price, "{model}");
    }
}

#[test]
fn a_call_costs_the_list_price_of_its_day() {
    let days = ["2026-01-01", "2026-10-19", "2026-10-20", "2026-11-20", "2026-11-21", "2030-01-01"];
    let prices = days.map(|day| input_price_on(&Config::default(), "gpt-5-6-sol-high", day).unwrap());
    assert_eq!(prices, [1.2, 1.2, 4.0, 4.0, 5.0, 5.0]);
}

#[test]
fn the_users_changes_apply_from_their_days_in_the_reports_zone() {
    let changes = json!([{ "from": "2026-12-10", "input": 3 }, { "from": "2026-12-01", "input": 2 }]);
    let config = with_prices(json!({ "m": { "input": 1, "changes": changes }, "n": { "changes": changes } }));
    let on = |model| ["2026-11-30", "2026-12-01", "2026-12-10"].map(|day| input_price_on(&config, model, day).unwrap());
    assert_eq!([on("m"), on("n")], [[1.0, 2.0, 3.0], [2.0, 2.0, 3.0]]);

    let in_zone = |at, zone| {
        let ledger = of_steps([made("m", at, [MILLION, 0, 0, 0]).v14()]);
        ledger.try_report(&config, json!({ "timezone": zone })).unwrap()["totals"]["estimatedUsd"].as_f64()
    };
    assert_eq!(in_zone("2026-11-30T14:59:59Z", "Asia/Tokyo"), Some(1.0));
    assert_eq!(in_zone("2026-11-30T15:00:00Z", "Asia/Tokyo"), Some(2.0));
}

#[test]
fn a_call_with_no_time_has_the_newest_price() {
    let step = json!({ "source": "agent", "model_name": "gpt-5-6-sol-high", "metrics": { "prompt_tokens": 1000 } });
    let report = of_steps([step]).report(json!({}));
    assert_eq!(column(&report, "estimatedUsd"), json!({ "undated": 0.005 }));
}

#[test]
fn a_prompt_above_the_threshold_puts_the_whole_request_in_the_tier() {
    let report =
        |cached| report_of(&Config::default(), made("gpt-5-4-low", "2026-12-20T12:00Z", [72_000, 1000, cached, 0]));
    for (cached, usd, long) in [(200_000, 0.245, 0), (200_001, 0.482_500_5, 1)] {
        assert_has(report(cached)["totals"].take(), json!({ "estimatedUsd": usd }));
        assert_has(report(cached)["pricing"].take(), json!({ "longPromptCalls": long }));
    }
}

#[test]
fn the_users_tiers_go_by_the_whole_prompt_and_end_with_their_period() {
    let config = with_prices(json!({ "m": {
        "input": 1, "output": 1, "tiers": [{ "above": 20, "input": 100 }, { "above": 10, "input": 10, "output": 2 }],
        "changes": [{ "from": "2027-01-01", "input": 5 }],
    } }));
    let cost = |tokens| estimate(&config, made("m", "2026-12-20T12:00Z", tokens));
    assert_eq!(cost([10, MILLION, 0, 0]), Some(1.000_01));
    assert_eq!(cost([10, MILLION, 0, 1]), Some(2.000_11));
    assert_eq!(cost([21, 0, 0, 0]), Some(0.0021));
    assert_eq!(estimate(&config, made("m", "2027-01-01T12:00Z", [21, 0, 0, 0])), Some(0.000_105));

    let report = report_of(&config, made("m", "2026-12-20T12:00Z", [21, 1, 0, 0]));
    assert_eq!(report["pricing"]["unpricedModels"], json!([{ "model": "m", "calls": 1, "missing": ["output"] }]));
}

#[test]
fn models_that_take_turns_keep_their_own_prices_and_add_up_exactly() {
    let config = with_prices(json!({ "a": { "input": 0.1 }, "b": { "input": 0.000_000_2 }, "c": { "input": 1e6 } }));
    let step = |n: u32| Call { model: ["a", "b", "c"][n as usize % 3], tokens: [7, 0, 0, 0], ..call(n) }.v14();
    let report = of_steps((0..30).map(step)).try_report(&config, json!({ "by": "model" })).unwrap();
    assert_has(column(&report, "estimatedUsd"), json!({ "a": 7e-6, "b": 1.4e-11, "c": 70 }));
    assert_eq!(report["pricing"]["ownPricedModels"], json!(["a", "b", "c"]));
}

#[test]
fn a_bad_tier_or_change_is_named_and_leaves_that_family_without_an_estimate() {
    for (entry, key) in [
        (json!({ "tiers": {} }), "tiers "),
        (json!({ "tiers": [{ "input": 1 }] }), "tiers[0].above "),
        (json!({ "tiers": [{ "above": "200k" }] }), "tiers[0].above "),
        (json!({ "tiers": [{ "above": 5 }, { "above": 5 }] }), "tiers[1] "),
        (json!({ "changes": [{ "from": "2026-02-30" }] }), "changes[0].from "),
        (json!({ "changes": [{ "from": "2026-02-01", "changes": [] }] }), "changes[0].changes "),
        (
            json!({ "changes": [{ "from": "2026-02-01", "tiers": [{ "above": 5, "input": -1 }] }] }),
            "changes[0].tiers[0].input ",
        ),
    ] {
        let config = with_prices(json!({ "swe-2": entry.with(json!({ "input": 1 })) }));
        assert_eq!(config.diagnostics[0].code, "invalid-price");
        assert!(
            config.diagnostics[0].message.starts_with(&format!("devin.prices.swe-2.{key}")),
            "{:?}",
            config.diagnostics
        );
        assert_eq!([input_price(&config, "swe-2-high"), input_price(&config, "swe-1-7")], [None, Some(0.5)]);
    }
}

/// The list's reader passes over what it does not understand, so this is what catches a typing error in it.
#[test]
fn every_line_of_the_list_is_in_force() {
    let (mut day, mut tiers, mut checked) = ("", Vec::new(), 0);
    for line in
        include_str!("../../src/pricing/list-prices.txt").lines().filter(|it| !it.is_empty() && !it.starts_with('#'))
    {
        let words: Vec<_> = line.split_whitespace().collect();
        if !line.starts_with(' ') {
            assert!(words.len() == 5 && words[1..].iter().all(|it| *it == "-" || it.parse::<f64>().is_ok()), "{line}");
            let above = words[0].strip_prefix('>').map(|above| above.parse::<u64>().unwrap());
            if above.is_none() {
                (day, tiers) = (if words[0] == "-" { "2026-12-20" } else { words[0] }, Vec::new());
            }
            tiers.push((above.unwrap_or(0) + 1, words[1].parse::<f64>().unwrap()));
            continue;
        }
        for (model, &(prompt, price)) in words.iter().flat_map(|model| tiers.iter().map(move |tier| (*model, tier))) {
            let usd = estimate(&Config::default(), made(model, &format!("{day}T00:00Z"), [prompt, 0, 0, 0])).unwrap();
            assert!((usd * 1e6 / prompt as f64 - price).abs() < 1e-9, "{model} on {day} with {prompt} tokens");
            checked += 1;
        }
    }
    assert!(checked > 150);
}
