//! A query for a period loads from the cache only what can bear on it, and answers as if it had loaded everything.

use std::rc::Rc;

use devin_ledger::{
    cache::{self, Loading},
    config::Config,
    report::{BudgetReport, Comparison},
};
use proptest::{prelude::*, sample::select};

use crate::support::{
    drawn::{Content, Input, any_inputs, ledger_of},
    *,
};

const DAY_MINUTES: u32 = 1440;

/// A ledger whose calls are all left in the cache, as far as their kind of input is cached, and each input's cache.
fn deferred(given: &[Input]) -> (Inputs, Vec<Rc<MemoryStore>>) {
    let stores: Vec<_> = given.iter().map(|_| Rc::new(MemoryStore::default())).collect();
    let add = |ledger: Inputs, (number, (input, store)): (usize, (&Input, &Rc<MemoryStore>))| {
        let mut parts = input.parsed(number);
        store.stamp.replace(Some("stamp".into()));
        cache::store_file(&**store, &mut parts);
        ledger.parsed(input.origin, cache::load_file(&store.shared(), Loading::Deferred).unwrap_or(parts))
    };
    (given.iter().zip(&stores).enumerate().fold(inputs(), add), stores)
}

fn loaded(stores: &[Rc<MemoryStore>]) -> Vec<usize> {
    (0..stores.len()).filter(|&number| stores[number].reads.get() > 0).collect()
}

fn log_of(session: &'static str, calls: &[Call]) -> Input {
    Input { origin: Some("home"), session, content: Content::Log(calls.iter().map(Call::reply).collect()) }
}

/// A call on a day after the 20th of December, with counts of its own.
fn on_day(day: u32) -> Call {
    Call { tokens: [100 + u64::from(day), 10, 0, 0], ..call(day * DAY_MINUTES) }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_answer_is_the_same(
        given in any_inputs(),
        day in select(vec!["2026-12-20", "2026-12-21", "2027-01-03", "2027-02-01"]),
        timezone in select(vec!["UTC", "Etc/GMT+12", "Pacific/Kiritimati"]),
        filter in select(vec![json!({}), json!({ "model": "one" }), json!({ "project": "/a/api" })]),
    ) {
        let (config, common) = (Config::default(), filter.with(json!({ "timezone": timezone })));
        let now = common.clone().with(json!({ "now": format!("{day}T12:00:00Z"), "period": "day" }));
        let questions: [&dyn Fn(&Inputs) -> Value; 3] = [
            &|it| it.report(common.clone().with(json!({ "by": "call", "since": day, "until": day }))),
            &|it| {
                let options = now.clone().with(json!({ "tokens": 100, "perSession": true }));
                json!(BudgetReport::new(&it.ledger, &config, &serde_json::from_value(options).unwrap()).unwrap())
            },
            &|it| json!(Comparison::new(&it.ledger, &config, &serde_json::from_value(now.clone()).unwrap()).unwrap()),
        ];
        let whole = ledger_of(given.iter().enumerate());
        for ask in questions {
            prop_assert_eq!(ask(&deferred(&given).0), ask(&whole));
        }
    }
}

#[test]
fn only_the_sessions_of_the_period_and_those_that_share_a_call_with_them_are_loaded() {
    let given = [
        log_of("old", &[on_day(0)]),
        log_of("grandparent", &[on_day(5), on_day(6)]),
        log_of("parent", &[on_day(6), on_day(10)]),
        log_of("fork", &[on_day(10), on_day(20)]),
        log_of("later", &[on_day(30)]),
    ];
    let (ledger, stores) = deferred(&given);
    assert_eq!(json!(ledger.ledger.inputs()), json!(ledger_of(given.iter().enumerate()).ledger.inputs()));
    assert_eq!(ledger.report(json!({ "since": "2027-01-09", "until": "2027-01-09" }))["totals"]["calls"], 1);
    assert_eq!(loaded(&stores), [1, 2, 3]);
    assert_eq!(ledger.totals()["calls"], 6);
    assert_eq!(loaded(&stores), [0, 1, 2, 3, 4]);
}

#[test]
fn stored_calls_that_only_have_the_same_counts_do_not_bring_in_their_sessions() {
    let given = [log_of("old", &[Call { tokens: on_day(20).tokens, ..on_day(0) }]), log_of("new", &[on_day(20)])];
    let (ledger, stores) = deferred(&given);
    assert_eq!(ledger.report(json!({ "since": "2027-01-09", "until": "2027-01-09" }))["totals"]["calls"], 1);
    assert_eq!(loaded(&stores), [1]);
}

#[test]
fn a_later_copy_of_an_earlier_call_is_not_of_the_period() {
    let (first, again) = (on_day(0).reply(), Call { id: on_day(0).id, ..on_day(20) }.reply());
    for lacking in [json!({ "message_id": null }), json!({ "metadata": { "request_id": null } })] {
        let again = again.clone().with(json!({ "message_id": first["message_id"] })).with(lacking);
        let log = |session, message| Input { origin: Some("home"), session, content: Content::Log(vec![message]) };
        let (ledger, _) = deferred(&[log("a", first.clone()), log("b", again)]);
        assert_eq!(ledger.report(json!({ "since": "2027-01-01" }))["totals"]["calls"], 0);
    }
}

#[test]
fn an_entry_that_is_gone_when_it_is_needed_is_an_error_that_names_its_input() {
    let (ledger, stores) = deferred(&[log_of("a", &[on_day(0)])]);
    stores[0].entries.borrow_mut().clear();
    let error = ledger.try_report(&Config::default(), json!({})).unwrap_err();
    assert_eq!((error.code, error.message.as_str()), ("stale-cache", "0/a/log.jsonl"));
}
