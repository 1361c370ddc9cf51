//! What must hold of any inputs.

use std::cmp::Ordering;

use devin_ledger::{
    config::Config,
    model::{Amount, Tokens},
    report::{Report, TeamExport, Usage},
};
use proptest::prelude::*;

use crate::support::{
    drawn::{Input, any_inputs, ledger_of},
    *,
};

const GROUPINGS: [&str; 9] = ["day", "week", "month", "session", "project", "model", "person", "tool", "call"];

fn export_of(from: &Inputs) -> String {
    let options = serde_json::from_value(json!({ "as": "someone", "omit": ["causes"] })).unwrap();
    TeamExport::new(&from.ledger, &Config::default(), &options, None).unwrap().text
}

fn exported(from: &Inputs) -> Inputs {
    inputs().file("export.json", export_of(from))
}

fn priced(by: &str) -> Value {
    json!({ "by": by, "acuUsdRate": 2.37, "timezone": "Asia/Kolkata" })
}

/// Every figure that adds up, exactly.
fn sum<'a>(usages: impl Iterator<Item = &'a Usage> + Clone) -> (Tokens, [u64; 3], [Option<Amount>; 3]) {
    let mut tokens = Tokens::default();
    usages.clone().for_each(|usage| tokens += usage.tokens());
    let counts: [fn(&Usage) -> u64; 3] = [|it| it.calls, |it| it.unpriced_calls, |it| it.total_tokens];
    let amounts: [fn(&Usage) -> Option<Amount>; 3] = [|it| it.acu, |it| it.cost_usd, |it| it.estimated_usd];
    let counts = counts.map(|count| usages.clone().map(count).sum::<u64>());
    (tokens, counts, amounts.map(|amount| usages.clone().filter_map(amount).reduce(|sum, next| sum + next)))
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_grouping_adds_up_to_the_same_totals(given in any_inputs()) {
        let ledger = ledger_of(given.iter().enumerate()).ledger;
        let report = |by| Report::new(&ledger, &Config::default(), &serde_json::from_value(priced(by)).unwrap()).unwrap();
        let totals = report("day").totals;
        for Report { rows, by, .. } in GROUPINGS.map(report) {
            prop_assert_eq!(sum(rows.iter().map(|row| &row.usage)), sum([totals].iter()), "{:?}", by);
            let keys: std::collections::BTreeSet<_> = rows.iter().map(|row| &row.key).collect();
            prop_assert_eq!(keys.len(), rows.len());
        }
    }

    #[test]
    fn the_order_of_inputs_changes_nothing(given in any_inputs(), order in Just(Vec::from_iter(0..10)).prop_shuffle()) {
        let shuffled = ledger_of(order.into_iter().filter_map(|number: usize| Some((number, given.get(number)?))));
        let ledger = ledger_of(given.iter().enumerate());
        for by in ["call", "session"] {
            prop_assert_eq!(shuffled.report(priced(by)), ledger.report(priced(by)));
        }
    }

    #[test]
    fn an_input_that_is_added_twice_changes_no_row(given in any_inputs(), again in any::<prop::sample::Index>()) {
        let twice = ledger_of(given.iter().enumerate().chain([(99, again.get(&given))]));
        prop_assert_eq!(twice.rows("call"), ledger_of(given.iter().enumerate()).rows("call"));
    }

    #[test]
    fn an_export_of_one_origin_keeps_its_totals(given in any_inputs()) {
        let given: Vec<_> = given.into_iter().map(|input| Input { origin: Some("home"), ..input }).collect();
        let ledger = ledger_of(given.iter().enumerate());
        let imported = exported(&ledger);
        for by in ["day", "model", "tool"] {
            let [before, after] = [&ledger, &imported].map(|ledger| ledger.report(priced(by)));
            prop_assert_eq!((&before["rows"], &before["totals"]), (&after["rows"], &after["totals"]));
        }
    }

    /// A store has a session's calls up to some point, and a transcript has those after its last compaction.
    #[test]
    fn a_session_and_its_fork_come_to_the_calls_that_were_made(
        stored in 0..=6_usize, compacted in 0..=6_usize, forked in 0..=6_usize, fork_is_stored: bool, is_v14: bool,
    ) {
        let made = calls(0..8);
        let (parent, fork) = (&made[..6], [&made[..forked], &made[6..]].concat());
        let steps = if is_v14 { v14 } else { v17 };
        let ledger = inputs()
            .file("parent/log.jsonl", log(parent[..stored].iter().map(Call::reply)))
            .file("parent.json", transcript("parent", steps(&parent[compacted.min(stored)..])))
            .file("fork/log.jsonl", log(fork.iter().filter(|_| fork_is_stored).map(Call::reply)))
            .file("fork.json", transcript("fork", steps(&fork)));
        prop_assert_eq!((&ledger.totals()["calls"], &ledger.audit()["unmatchedSteps"]), (&json!(8), &json!(0)));
    }
}

#[test]
fn an_export_keeps_the_step_that_ties_a_forks_copy_to_its_request() {
    let late = Call { at: NOON + 50_000, ..call(0) }.v14();
    let ledger = of_steps([late.clone()])
        .file("a/log.jsonl", log([call(0).reply()]))
        .file("fork.json", transcript("fork", [late.with(json!({ "metadata": { "request_id": null } }))]));
    assert_eq!([&ledger.totals()["calls"], &exported(&ledger).totals()["calls"]], [1, 1]);
}

#[test]
fn a_transcript_that_is_cut_at_any_byte_gives_its_whole_steps() {
    let text = json!({ "message": "é😀 \"}], \\ \u{1} {\"step_id\": 9}", "observation": [{ "step_id": 9 }] });
    let steps = [call(0).v17().with(text), call(1).v14(), json!({ "metrics": { "completion_tokens": 12 } })];
    let steps = steps.map(|step| step.to_string());
    let whole = format!(r#"{{"session_id":"a","steps":[{}],"final_metrics":{{"total_steps":3}}}}"#, steps.join(",\n"));
    let ends = steps.map(|step| whole.find(&step).unwrap() + step.len());
    for length in 0..whole.len() {
        let ledger = inputs().file("a.json", whole.as_bytes()[..length].to_vec());
        let outputs: Vec<_> = ledger.rows("call").iter().map(|row| row["outputTokens"].as_u64().unwrap()).collect();
        let expected: Vec<_> = (10..).zip(ends).filter(|&(_, end)| end <= length).map(|(output, _)| output).collect();
        let code = match length.cmp(&whole.find('[').unwrap()) {
            Ordering::Greater => "truncated-transcript",
            _ => "unrecognised-file",
        };
        assert_eq!((outputs, ledger.codes()), (expected, vec![code.into()]), "cut at {length}");
    }
}

#[test]
fn a_day_on_which_the_clocks_change_loses_no_call() {
    for (zone, day, half_hours) in [
        ("Europe/Berlin", "2024-03-31", 46),
        ("America/New_York", "2024-11-03", 50),
        ("Australia/Lord_Howe", "2024-10-06", 47),
        // Here it is midnight that is skipped, or comes twice.
        ("America/Havana", "2024-03-10", 46),
        ("America/Havana", "2024-11-03", 50),
    ] {
        let midnight = format!("{day}T00:00Z").parse::<jiff::Timestamp>().unwrap().as_second();
        let ledger = of_steps((-48..96).map(|n| Call { at: midnight + n * 1800, ..call(0) }.v17()));
        let by_day = column(&ledger.report(json!({ "timezone": zone })), "calls");
        assert_eq!(by_day[day], half_hours, "{zone}");
        let alone =
            |day| ledger.report(json!({ "timezone": zone, "since": day, "until": day }))["totals"]["calls"].as_u64();
        assert_eq!(by_day.as_object().unwrap().keys().filter_map(alone).sum::<u64>(), 144, "{zone}");
    }
}

#[test]
fn an_export_lists_calls_that_differ_only_in_their_model_the_same_in_any_order_of_inputs() {
    let files = ["one", "other"].map(|model| transcript("a", v17(&[Call { model, ..call(1) }])));
    let [forwards, backwards] = [[0, 1], [1, 0]].map(|order| {
        export_of(&order.into_iter().fold(inputs(), |all, at| all.file(&format!("{at}.json"), files[at].clone())))
    });
    assert!(forwards.contains("\"one\"") && forwards.contains("\"other\""));
    assert_eq!(forwards, backwards);
}
