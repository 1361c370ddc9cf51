//! A report from kept sums is the report from every call, whatever has changed since they were kept.

use std::{cell::Cell, rc::Rc};

use devin_ledger::{
    cache::{Entry, Summing},
    config::Config,
    report::{BudgetReport, Comparison, Report, Usage},
};
use proptest::{collection::vec, prelude::*, sample::Index};

use crate::support::{
    drawn::{Content, Input, any_inputs, ledger_of},
    *,
};

/// A ledger of sums, and how many inputs were read for it.
fn summed(given: &[(usize, Input)], memory: &Entries) -> (Inputs, u32) {
    let (mut summing, reads) = (Summing::new(memory), Rc::new(Cell::new(0)));
    for (number, input) in given.iter().cloned() {
        let (key, origin, reads) = (format!("{number} {input:?}"), input.origin, reads.clone());
        let read = move || {
            reads.set(reads.get() + 1);
            input.facts(number)
        };
        let read_later = read.clone();
        if !summing.recall_file(&key, origin, Box::new(move || read_later().pop())) {
            summing.add_file(Some(&key), origin, read());
        }
    }
    (Inputs { ledger: summing.finish(memory).unwrap() }, reads.get())
}

fn answers(inputs: &Inputs) -> (Usage, Vec<Value>) {
    // The last digits of these would show if sums were rounded differently from calls.
    let prices = json!({ "one": { "input": 0.1 + 0.2, "output": 1.0 / 3.0 }, "test-model": { "input": 1, "output": 2.0 / 3.0 } });
    let settings =
        json!({ "acuUsdRate": 1.0 / 7.0, "rates": [{ "from": "2026-12-21", "acuUsdRate": 2.255 }], "prices": prices });
    let config = Config::given(settings.as_object().unwrap()).unwrap();
    let reports = [
        json!({ "by": "session", "splitBy": "model" }),
        json!({ "by": "day", "splitBy": "project", "timezone": "Etc/GMT+12", "includeHidden": true }),
        json!({ "by": "model", "timezone": "Pacific/Chatham", "since": "2026-12-21", "until": "2026-12-21" }),
    ];
    let now = json!({ "now": "2027-01-05T00:00:00Z" });
    let budget =
        now.clone().with(json!({ "usd": 1, "perSession": true, "since": "2026-12-01", "until": "2027-02-01" }));
    let budget = BudgetReport::new(&inputs.ledger, &config, &serde_json::from_value(budget).unwrap()).unwrap();
    let comparison = Comparison::new(&inputs.ledger, &config, &serde_json::from_value(now).unwrap()).unwrap();
    let reports = reports.map(|options| inputs.try_report(&config, options).unwrap());
    let exact = Report::new(&inputs.ledger, &config, &Default::default()).unwrap().totals;
    (exact, [&reports[..], &[json!(budget), json!(comparison)]].concat())
}

#[track_caller]
fn reads_for_the_same_answers(given: &[(usize, Input)], memory: &Entries) -> u32 {
    let (from_sums, reads) = summed(given, memory);
    assert_eq!(answers(&from_sums), answers(&ledger_of(given.iter().map(|(number, input)| (*number, input)))));
    reads
}

fn input(session: &'static str, content: Content) -> Input {
    Input { origin: Some("home"), session, content }
}

/// Sessions that share nothing, and are so many that one change does not have the sums kept anew.
fn bystanders() -> Vec<(usize, Input)> {
    let own_calls = |n: u32| calls(1000 + 2 * n..1002 + 2 * n);
    (0..70)
        .map(|n| (1000 + n as usize, input(format!("other-{n}").leak(), Content::Transcript(v17(&own_calls(n))))))
        .collect()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn inputs_may_come_and_go(pool in any_inputs(), toggled in vec(any::<Index>(), 1..6), is_large in prop::bool::weighted(0.1)) {
        let (memory, others) = (Entries::default(), if is_large { bystanders() } else { Vec::new() });
        let mut is_there: Vec<_> = (0..pool.len()).map(|number| number % 3 > 0).collect();
        for index in toggled {
            let present = pool.iter().cloned().enumerate().filter(|(number, _)| is_there[*number]);
            reads_for_the_same_answers(&present.chain(others.clone()).collect::<Vec<_>>(), &memory);
            is_there[index.index(pool.len())] ^= true;
        }
    }
}

#[test]
fn each_kind_of_tie_to_another_session_is_followed_as_it_comes_and_goes() {
    let tied = Call { tools: vec!["read"], ..call(1) };
    let larger = Call { tokens: [500, 50, 0, 0], ..tied.clone() };
    let (no_request, no_message) = (json!({ "metadata": { "request_id": null } }), json!({ "message_id": null }));
    let ties = [
        (Content::Log(vec![tied.reply()]), Content::Log(vec![larger.reply().with(no_message)])),
        (Content::Log(vec![tied.reply()]), Content::Log(vec![larger.reply().with(no_request)])),
        (Content::Transcript(vec![tied.v17()]), Content::Transcript(vec![call(1).v17()])),
        (Content::Log(vec![tied.reply()]), Content::Transcript(vec![tied.v17()])),
    ];
    for (parent, fork) in ties {
        let (memory, parent, fork) = (Entries::default(), (0, input("a", parent)), (1, input("b", fork)));
        let both = [parent.clone(), fork.clone()];
        assert_eq!(summed(&both, &Entries::default()).0.totals()["calls"], 1);
        for given in [&[parent.clone()][..], &both, &[fork], &both, &[parent]] {
            reads_for_the_same_answers(given, &memory);
        }
    }
}

#[test]
fn only_what_changed_and_what_is_tied_to_it_is_read() {
    let (memory, mut given) = (Entries::default(), bystanders());
    let stored = |session, minutes| input(session, Content::Log(calls(minutes).iter().map(Call::reply).collect()));
    given.extend([(0, stored("parent", 0..2)), (1, stored("fork", 1..4)), (2, stored("its-fork", 3..5))]);
    assert_eq!(reads_for_the_same_answers(&given, &memory), 73);
    assert_eq!(reads_for_the_same_answers(&given, &memory), 0);
    given.push((3, stored("new", 50..52)));
    assert_eq!(reads_for_the_same_answers(&given, &memory), 1);
    given.push((4, stored("newest-fork", 4..6)));
    assert_eq!(reads_for_the_same_answers(&given, &memory), 5);
}

#[test]
fn equal_counts_alone_tie_no_step_to_a_step_nor_stored_call_to_a_stored_call() {
    let alike = |n: usize| Call { tokens: [5, 5, 0, 0], ..call(n as u32 * 100) };
    let forms: [fn(Call) -> Content; 2] =
        [|it| Content::Transcript(vec![it.v17()]), |it| Content::Log(vec![it.reply()])];
    for form in forms {
        let (memory, given) = (Entries::default(), [0, 1, 2].map(|n| (n, input(["a", "b", "c"][n], form(alike(n))))));
        reads_for_the_same_answers(&given[..2], &memory);
        assert_eq!(reads_for_the_same_answers(&given, &memory), 1);
    }
}

#[test]
fn a_damaged_entry_costs_only_time() {
    let memory = Entries::default();
    let mut given: Vec<_> = bystanders().into_iter().take(3).collect();
    summed(&given, &memory);
    let whole = memory.0.borrow()[&Entry::Sums].clone();
    given.push((0, input("fork", given[0].1.content.clone())));
    for at in (0..whole.len()).step_by(13) {
        let mut flipped = whole.clone();
        flipped[at] ^= 4;
        for damaged in [flipped, whole[..at].to_vec()] {
            memory.0.borrow_mut().insert(Entry::Sums, damaged);
            assert_eq!(summed(&given, &memory).0.totals()["calls"], 6);
        }
    }
}

#[test]
fn a_file_that_is_gone_when_it_is_needed_leaves_no_answer() {
    let (memory, first) = (Entries::default(), input("a", Content::Transcript(v17(&calls(0..2)))));
    summed(&[(0, first.clone())], &memory);
    let mut summing = Summing::new(&memory);
    assert!(summing.recall_file(&format!("0 {first:?}"), first.origin, Box::new(|| None)));
    summing.add_file(None, first.origin, Input { session: "fork", ..first }.facts(1));
    assert!(summing.finish(&memory).is_none());
}

#[test]
fn sums_refuse_a_report_that_needs_each_call() {
    let (sums, _) = summed(&bystanders(), &Entries::default());
    for options in [json!({ "by": "call" }), json!({ "splitBy": "tool" })] {
        assert!(sums.try_report(&Config::default(), options).is_err());
    }
}

/// Sums are by the quarter of an hour, and rest on this.
#[test]
fn since_2020_no_day_of_any_zone_begins_within_a_quarter_of_an_hour() {
    let start: jiff::Timestamp = "2020-01-01T00:00Z".parse().unwrap();
    let names: Vec<_> = jiff::tz::db().available().collect();
    assert!(names.len() > 400);
    for name in names {
        let zone = jiff::tz::TimeZone::get(name.as_str()).unwrap();
        let changes = zone.following(start).take(100).map(|change| (change.timestamp(), change.offset()));
        for (time, offset) in changes.chain([(start, zone.to_offset(start))]) {
            let date_at = |second| zone.to_datetime(jiff::Timestamp::from_second(second).unwrap()).date();
            let quarter = time.as_second() / 900 * 900;
            let dates = [(time.as_second() - 1).max(quarter), time.as_second(), quarter + 899].map(date_at);
            assert_eq!((offset.seconds() % 900, dates), (0, [date_at(quarter); 3]), "{name} at {time}");
        }
    }
}
