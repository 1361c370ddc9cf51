//! What must hold of any input, beyond that reading it does not panic, hang or run out of memory.

use std::rc::Rc;

use devin_ledger::{
    config::Config,
    formats::{self, ConversationRequest},
    ledger::Ledger,
    model::{ParsedInput, TextMode},
    report::{By, Report, ReportOptions},
};

/// Reads the file with a conversation too, which must not panic either.
pub fn file(path: &str, bytes: &[u8]) -> Vec<ParsedInput> {
    formats::file(path, Rc::new(bytes.to_vec()), Some(&ConversationRequest::new("a", TextMode::Stored(10))));
    formats::file(path, Rc::new(bytes.to_vec()), None)
}

/// Rows add up to the totals, and reading everything twice, backwards, changes no total.
pub fn check(parts: &[ParsedInput]) -> Ledger {
    let ledger = ledger_of(parts.iter());
    for by in [By::Week, By::Project, By::Tool, By::Call] {
        let Report { rows, totals, .. } = report(&ledger, by);
        assert_eq!(rows.iter().map(|row| row.usage.calls).sum::<u64>(), totals.calls);
        assert_eq!(rows.iter().map(|row| row.usage.total_tokens).sum::<u64>(), totals.total_tokens);
    }
    ledger.inspect().unwrap();
    let again = ledger_of(parts.iter().chain(parts).rev());
    assert_eq!(report(&again, By::Day).totals, report(&ledger, By::Day).totals);
    ledger
}

/// The quick reader gives up at a key with an escape, so JSON that starts with one is read by serde_json.
pub fn with_escaped_key(json: &[u8]) -> Vec<u8> {
    json.strip_prefix(b"{\"").map_or(json.into(), |rest| [br#"{"\u0078":0,""#, rest].concat())
}

pub fn assert_same_reading(one: &[ParsedInput], other: &[ParsedInput]) {
    let reading = |parts: &[ParsedInput]| {
        let Report { totals, audit, diagnostics, .. } = report(&ledger_of(parts.iter()), By::Model);
        (totals, audit, diagnostics.into_iter().map(|diagnostic| diagnostic.code).collect::<Vec<_>>())
    };
    assert_eq!(reading(one), reading(other));
}

pub fn report(ledger: &Ledger, by: By) -> Report {
    let options = ReportOptions { by, acu_usd_rate: Some(2.25), include_hidden: true, ..ReportOptions::default() };
    Report::new(ledger, &Config::default(), &options).unwrap()
}

fn ledger_of<'a>(parts: impl Iterator<Item = &'a ParsedInput>) -> Ledger {
    let mut ledger = Ledger::default();
    parts.for_each(|part| ledger.add(part.clone(), None));
    ledger
}
