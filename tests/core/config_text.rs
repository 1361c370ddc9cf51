//! The config and its values, as people type them.

use devin_ledger::config::{Config, ConfigFile, parse_dollars, with_imported_prices, with_setting};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::support::*;

const COMMENTED: &str = r#"// Our contract
{
  "devin": {
    "acuUsdRate": 2.25, // until renewal
    /* Finance's month */
    "cycleStartDay": 15,
    "prices": {
      "m": {
        "input": 1.50, // from the order form
        "cacheWrite": 2,
        "tiers": [{ "above": 1000, "input": 3 },],
      },
      "dated": { "changes": [{ "from": "2026-12-01", "input": 1 }] },
    },
    "budgets": [
      { "name": "https://not/a/comment", "usd": 5 }, // the team's
      { "acu": 9 },
    ],
  },
}
"#;
const COMMENTS: [&str; 5] = ["Our contract", "until renewal", "Finance's month", "from the order form", "the team's"];

fn file(text: &str) -> ConfigFile<'_> {
    ConfigFile::new("own.json", text)
}

#[track_caller]
fn settings(text: &str) -> Value {
    let config = Config::read(Some(file(text)), None);
    assert_eq!(config.diagnostics, [], "{text}");
    json!(config.settings)
}

#[track_caller]
fn assert_has_comments(text: &str) {
    assert!(COMMENTS.iter().all(|comment| text.contains(comment)), "{text}");
}

#[test]
fn comments_and_trailing_commas_are_read() {
    let read = settings(COMMENTED);
    assert_has(read.clone(), json!({ "acuUsdRate": 2.25, "cycleStartDay": 15 }));
    assert_eq!(read["budgets"][0]["name"], "https://not/a/comment");
    assert_eq!(settings("// Nothing yet\n"), settings(""));
}

#[test]
fn a_typing_error_is_no_setting_and_its_line_is_named() {
    for members in [
        r#""acuUsdRate": 2,25"#,
        r#""acuUsdRate": 2 "cycleStartDay": 3"#,
        r#""acuUsdRate": 0x10"#,
        r#""acuUsdRate": 2 /*"#,
    ] {
        let text = format!("{{\n\"devin\": {{{members}}}}}");
        let config = Config::read(Some(file(&text)), None);
        assert_eq!(config.settings.acu_usd_rate, None);
        assert!(config.diagnostics[0].message.contains("line 2"), "{:?}", config.diagnostics);
        assert_eq!(with_setting(file(&text), "cycleStartDay", Some("2")).unwrap_err().code, "invalid-config");
    }
}

#[test]
fn setting_a_value_changes_that_value_alone() {
    for text in [COMMENTED.into(), COMMENTED.replace('\n', "\r\n").replace("  ", "\t")] {
        assert_eq!(with_setting(file(&text), "acuUsdRate", Some("3")).unwrap(), text.replace("2.25", "3"));
    }
}

#[test]
fn comments_outlast_every_kind_of_change() {
    let budgets = r#"[{"tokens": 1}, {"name": "https://not/a/comment", "usd": 5},]"#;
    let changes = [
        ("prices.m", Some(r#"{"input": 4, "output": 5}"#)),
        ("prices.dated", None),
        ("budgets", Some(budgets)),
        ("rates", Some(r#"[{"from": "2026-12-01", "acuUsdRate": 3}]"#)),
        ("cycleStartDay", None),
    ];
    let text = changes
        .into_iter()
        .fold(COMMENTED.into(), |text: String, (key, value)| with_setting(file(&text), key, value).unwrap());
    assert_has_comments(&text);
    let expected = json!({
        "acuUsdRate": 2.25, "rates": [{ "from": "2026-12-01", "acuUsdRate": 3.0 }], "cycleStartDay": null,
        "prices": { "m": { "input": 4.0, "output": 5.0 } },
        "budgets": [{ "tokens": 1.0 }, { "name": "https://not/a/comment", "usd": 5.0 }],
    });
    assert_eq!(settings(&text), expected);
}

#[test]
fn a_setting_is_saved_in_a_file_of_any_shape() {
    let shapes = [
        "",
        "// Later",
        "{}",
        "{} // end",
        "{ // why\n}",
        r#"{"devin": null}"#,
        "{\"devin\": {\"rates\": [] // none\n}}",
    ];
    let repeats = [r#"{"devin": {"acuUsdRate": 1, "acuUsdRate": 2}}"#, r#"{"devin": {}, "devin": {"acuUsdRate": 2}}"#];
    for text in shapes.into_iter().chain(repeats) {
        let saved = with_setting(file(text), "acuUsdRate", Some("3")).unwrap();
        assert_has(settings(&saved), json!({ "acuUsdRate": 3 }));
        assert_eq!(saved.matches("//").count(), text.matches("//").count(), "{saved}");
        assert_has(settings(&with_setting(file(&saved), "acuUsdRate", None).unwrap()), json!({ "acuUsdRate": null }));
    }
    for text in ["[]", r#"{"devin": 3}"#] {
        assert_eq!(with_setting(file(text), "acuUsdRate", Some("3")).unwrap_err().code, "invalid-config");
    }
}

#[test]
fn imported_prices_keep_comments_tiers_and_dated_prices() {
    let variant = |id| json!({ "model_uid": id, "cost_summary": "$7 / 1M Input" });
    let list = json!({ "families": [{ "variants": (["m", "m-high", "dated-high"].map(variant)) }] });
    let import = with_imported_prices(file(COMMENTED), "models.json", &list.to_string()).unwrap();
    assert_has_comments(&import.text);
    assert_eq!((import.priced, import.dated), (vec!["m".into(), "m-high".into()], vec!["dated-high".into()]));
    let imported = json!({ "input": 7.0, "cacheWrite": 2.0, "tiers": [{ "above": 1000, "input": 3.0 }] });
    let dated = settings(COMMENTED)["prices"]["dated"].take();
    assert_eq!(settings(&import.text)["prices"], json!({ "m": imported, "dated": dated, "m-high": imported }));
}

#[test]
fn dollars_are_read_as_people_type_them() {
    for (forms, dollars) in [
        (&["2.25", "$2.25", "2,25", " $ 2,25 ", "2,25\u{a0}$", "US$2.25", "2.25 USD", "2.250", "225e-2"][..], 2.25),
        (&["0,125", "0.125", ".125"], 0.125),
        (&["$1,250.50", "1.250,5", "1250,500"], 1250.5),
        (&["1,250,000"], 1_250_000.0),
    ] {
        forms.iter().for_each(|typed| assert_eq!(parse_dollars("It", typed).unwrap(), dollars, "{typed}"));
    }
    for typed in ["", "$", "two", "€2", "2,2,5", "12,50.5", "1.2.3", "1,2.3,4", "0x10", "inf", "NaN", "1e999", "$$2"]
    {
        assert!(parse_dollars("It", typed).unwrap_err().message.contains("plain number"), "{typed}");
    }
}

#[test]
fn a_rate_that_could_mean_two_things_is_refused() {
    let refusal = |typed| with_setting(file(""), "acuUsdRate", Some(typed)).unwrap_err().message;
    assert!(refusal("$1,250").contains("ambiguous. Write 1.250 or 1250"));
    assert!(refusal(".25").contains("single quotes"));
    assert!(refusal("-2,5").contains("positive"));
}

proptest! {
    #![proptest_config(seeded(300))]

    /// Comments, commas and line ends can stand anywhere, and the editor has to work around each.
    #[test]
    fn a_change_has_the_same_effect_in_any_layout(
        gaps in vec(select(&["", "", " ", "\n", "\r\n  ", " // note\n", "/* note */", "\n\n// note\n"][..]), 100),
        trailing_commas in vec(any::<bool>(), 100),
        changes in vec(select(&[
            ("acuUsdRate", Some("3")), ("acuUsdRate", None), ("cycleStartDay", Some("2")), ("cycleStartDay", None),
            ("prices.m", Some(r#"{"output": 2}"#)), ("prices.m", None), ("prices.n", Some("{}")), ("prices", None),
            ("budgets", Some("[]")), ("budgets", Some(r#"[{"usd": 3}, {"acu": 2}]"#)), ("budgets", None),
            ("budgets", Some(r#"[{"acu": 1}, {"acu": 2}, {"usd": 3}]"#)),
        ][..]), 1..5),
    ) {
        let mut plain = r#" { "devin" : { "acuUsdRate" : 2 , "prices" : { "m" : { "input" : 1 } } ,
            "budgets" : [ { "acu" : 1 } , { "acu" : 2 } ] } } "#.to_owned();
        let spaced = |((token, gap), comma): ((&str, &str), bool)| {
            if comma && "]}".contains(token) { format!("{gap},{gap}{token}") } else { format!("{gap}{token}") }
        };
        let mut typed: String = plain.split_whitespace().zip(gaps).zip(trailing_commas).map(spaced).collect();
        for (key, value) in changes {
            [plain, typed] = [plain, typed].map(|text| with_setting(file(&text), key, value).unwrap());
            prop_assert_eq!(settings(&typed), settings(&plain), "{}", typed);
        }
    }
}
