//! What must hold of any inputs. They are drawn from few values, so that calls collide in every way.

use std::{cmp::Ordering, rc::Rc};

use devin_ledger::{
    config::Config,
    import::{self, rows},
    model::{Amount, Facts, Tokens},
    report::{Report, TeamExport, Usage},
};
use proptest::{collection::vec, option, prelude::*, sample::select};

use crate::support::*;

const GROUPINGS: [&str; 9] = ["day", "week", "month", "session", "project", "model", "person", "tool", "call"];

#[derive(Clone, Debug)]
struct Input {
    origin: Option<&'static str>,
    session: &'static str,
    content: Content,
}

#[derive(Clone, Debug)]
enum Content {
    Transcript(Vec<Value>),
    Log(Vec<Value>),
    Rows(Vec<Value>),
    Session(Value),
}

fn any_call() -> impl Strategy<Value = Call> {
    let minutes = select(vec![0, 1, 20, 800, 20_000]);
    let tools = vec(select(vec!["read", "exec"]), 0..4);
    let acu = option::of(select(vec![0.1, 1.0 / 3.0, 0.020_761_499_181_389_81]));
    (0..12, minutes, select(vec!["one", "two"]), 0..3_u64, acu, tools).prop_map(
        |(id, minutes, model, size, acu, tools)| Call {
            id: format!("request-{id}"),
            model,
            tokens: [size * 100, size, size * 7, 0],
            acu,
            tools,
            ..call(minutes)
        },
    )
}

/// Calls in one of `forms`, some with an id, a time or a model missing.
fn any_records(forms: Vec<fn(&Call) -> Value>) -> impl Strategy<Value = Vec<Value>> {
    let gaps = [
        json!({}),
        json!({ "metadata": { "request_id": null } }),
        json!({ "metadata": { "request_id": null }, "message_id": null }),
        json!({ "metadata": { "created_at": null }, "timestamp": null }),
        json!({ "metadata": { "generation_model": null }, "extra": { "generation_model": null } }),
    ];
    let record = (any_call(), select(forms), vec(select(gaps.to_vec()), 0..3));
    vec(record.prop_map(|(call, form, gaps)| gaps.into_iter().fold(form(&call), Value::with)), 0..6)
}

fn any_inputs() -> impl Strategy<Value = Vec<Input>> {
    let time = || option::of(select(vec![NOON, NOON + 3000]));
    let session = (any::<bool>(), time(), time(), option::of(select(vec!["/a/api", "/b/api"])));
    let content = prop_oneof![
        3 => any_records(vec![Call::v14, Call::v17]).prop_map(Content::Transcript),
        1 => any_records(vec![Call::reply]).prop_map(Content::Log),
        2 => any_records(vec![Call::reply]).prop_map(Content::Rows),
        2 => session.prop_map(|(hidden, created, last, folder)| Content::Session(json!({
            "hidden": hidden, "created_at": created, "last_activity_at": last, "working_directory": folder,
        }))),
    ];
    let input = (select(vec![None, Some("home"), Some("home"), Some("work")]), select(vec!["a", "b", "c"]), content);
    vec(input.prop_map(|(origin, session, content)| Input { origin, session, content }), 1..10)
}

impl Input {
    fn facts(&self, number: usize) -> Vec<Facts> {
        let file =
            |name, text: String| import::file(&format!("{number}/{}/{name}", self.session), Rc::new(text.into_bytes()));
        match self.content.clone() {
            Content::Transcript(steps) => file("export.json", transcript(self.session, steps).to_string()),
            Content::Log(messages) => file("log.jsonl", log(messages)),
            Content::Session(row) => file("meta.json", row.to_string()),
            Content::Rows(messages) => vec![rows::messages(messages.into_iter().zip(1..).map(|(message, node)| {
                json!({ "session_id": self.session, "node_id": node, "chat_message": message }).to_string()
            }))],
        }
    }
}

fn ledger_of<'a>(numbered: impl IntoIterator<Item = (usize, &'a Input)>) -> Inputs {
    numbered.into_iter().fold(inputs(), |ledger, (number, input)| ledger.facts(input.origin, input.facts(number)))
}

fn exported(from: &Inputs) -> Inputs {
    let options = serde_json::from_value(json!({ "as": "someone" })).unwrap();
    inputs().file("export.json", TeamExport::new(&from.ledger, &Config::default(), &options, None).unwrap().text)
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
