//! Adding a copy of any input, in any mix, origin and order, changes no total.

use std::rc::Rc;

use devin_ledger::{
    config::Config,
    formats::{self, database, rows},
    model::ParsedInput,
    report::TeamExport,
};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};

use crate::support::{
    drawn::{Input, any_inputs, ledger_of},
    *,
};

fn totals(ledger: &Inputs) -> Vec<Value> {
    let options = [json!({}), json!({ "includeHidden": true }), json!({ "source": "transcripts" })];
    options.into_iter().map(|options| ledger.report(options)["totals"].take()).collect()
}

/// A parent, its fork and a hidden session, in each form that Devin or an export has them.
fn every_form() -> Vec<Vec<ParsedInput>> {
    let sessions = [
        ("parent", json!({}), calls(0..4)),
        ("fork", json!({ "created_at": NOON + 600 }), [calls(0..2), calls(10..12)].concat()),
        ("secret", json!({ "hidden": 1 }), calls(20..24)),
    ];
    let store = |kept: usize| {
        let add = |store: Store, (id, row, made): &(&str, Value, Vec<Call>)| {
            store.session(id, row.clone().with(json!({ "last_activity_at": NOON + kept as i64 })), &made[..kept])
        };
        sessions.iter().fold(Store::new(), add).files()
    };
    let mut forms = vec![
        database::read("sessions.db", &store(4), database::Scope::Everything(Default::default())),
        database::read("stale.db", &store(2), database::Scope::Everything(Default::default())),
        database::read("stale.db", &store(1), database::Scope::Sessions),
    ];
    let file = |path: String, text: String| formats::file(&path, Rc::new(text.into_bytes()), None);
    for (id, _, made) in &sessions {
        forms.push(file(format!("{id}.json"), transcript(id, v17(made)).to_string()));
        forms.push(file(format!("{id}-late.json"), transcript(id, v17(&made[3..])).to_string()));
        forms.push(file(format!("{id}-old.json"), transcript(id, v14(&made[..1])).to_string()));
        forms.push(file(format!("{id}-stub.json"), transcript(id, []).to_string()));
        forms.push(file(format!("{id}/log.jsonl"), log(made.iter().map(Call::reply))));
        let row = json!({ "session_id": id, "node_id": 1, "chat_message": made[0].reply() });
        forms.push(vec![rows::messages([row.to_string()].into_iter(), None)]);
    }
    let all = forms.iter().fold(inputs(), |ledger, form| ledger.parsed(Some("home"), form.clone()));
    let options = serde_json::from_value(json!({ "as": "ada", "omit": ["causes"] })).unwrap();
    forms.push(file("ada.json".into(), TeamExport::new(&all.ledger, &Config::default(), &options, None).unwrap().text));
    forms
}

#[test]
fn copies_of_real_sessions_change_no_total_wherever_they_lie() {
    let forms = every_form();
    let originals = || (0..forms.len()).map(|form| (form, Some("home"))).collect::<Vec<_>>();
    let ledger = |given: Vec<(usize, Option<&str>)>| {
        given.into_iter().fold(inputs(), |ledger, (form, origin)| ledger.parsed(origin, forms[form].clone()))
    };
    let expected = totals(&ledger(originals()));
    assert_has(expected[0].clone(), json!({ "calls": 6, "sessions": 2 }));
    let origin = select(vec![None, Some("home"), Some("backup"), Some("work")]);
    let given = vec((0..forms.len(), origin), 1..12).prop_map(|copies| [originals(), copies].concat()).prop_shuffle();
    proptest!(seeded(200), |(given in given)| prop_assert_eq!(&totals(&ledger(given)), &expected));
}

proptest! {
    #![proptest_config(seeded(400))]

    /// Here two origins may have different sessions of one id, so a copy is not put among another origin's files.
    #[test]
    fn copies_of_any_inputs_change_no_total(given in any_inputs(), copies in vec((any::<Index>(), 0..4_usize), 1..6)) {
        let copy = |(index, place): (Index, usize)| {
            let original: &Input = index.get(&given);
            let origins = match original.origin {
                Some("home") => [Some("home"), Some("a home"), Some("z home"), None],
                Some(_) => [Some("work"), Some("a work"), Some("z work"), None],
                None => [None; 4],
            };
            // A store that is given no origin is in the default one, and is not loose.
            let is_store = matches!(original.content, drawn::Content::Log(_) | drawn::Content::Rows(_));
            Input { origin: origins[place].or(original.origin.filter(|_| is_store)), ..original.clone() }
        };
        let all: Vec<_> = copies.into_iter().map(copy).chain(given.clone()).collect();
        prop_assert_eq!(totals(&ledger_of(all.iter().enumerate())), totals(&ledger_of(given.iter().enumerate())));
    }
}

#[test]
fn a_database_its_copy_and_loose_transcripts_are_one_session() {
    let store = Store::new().session("a", json!({ "hidden": 1 }), &calls(0..2)).session("b", json!({}), &[call(5)]);
    let ledger = of_steps(v17(&calls(0..4))).store_of("home", &store).store_of("copy", &store);
    assert_eq!(ledger.calls_by("session"), json!({ "b": 1 }));
    assert_has(ledger.audit(), json!({ "hiddenSessions": 1, "hiddenCalls": 4 }));
}

#[test]
fn a_session_that_was_hidden_after_it_was_copied_is_hidden() {
    let (old, new) = (Store::new().session("a", json!({}), &calls(0..1)), Store::new());
    let ledger =
        inputs().store_of("backup", &old).store_of("home", &new.session("a", json!({ "hidden": 1 }), &calls(0..2)));
    assert_has(ledger.totals(), json!({ "calls": 0 }));
}

#[test]
fn a_loose_transcript_goes_with_the_session_that_it_shares_a_call_with() {
    let ledger = of_steps(v17(&calls(5..8)))
        .store_of("home", &Store::new().session("a", json!({}), &calls(0..1)))
        .store_of("work", &Store::new().session("a", json!({}), &calls(5..6)));
    assert_eq!(ledger.calls_by("session"), json!({ "a@home": 1, "a@work": 3 }));
}
