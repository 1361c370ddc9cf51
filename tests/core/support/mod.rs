//! Made-up inputs, and a ledger that answers in JSON.

pub mod drawn;
mod memory;
pub mod played;
mod records;
mod store;

use std::rc::Rc;

use devin_ledger::{
    config::Config,
    formats::{self, database},
    ledger::Ledger,
    model::{ParsedInput, Result},
    report::Report,
};
pub use memory::MemoryStore;
use proptest::test_runner::{Config as ProptestConfig, RngSeed, contextualize_config};
pub use records::{Call, NOON, With, call, calls, log, time, transcript, v14, v17};
pub use serde_json::{Value, json};
pub use store::Store;

/// Anything that can be the content of a file.
pub trait Content {
    fn bytes(self) -> Vec<u8>;
}

impl Content for Value {
    fn bytes(self) -> Vec<u8> {
        serde_json::to_vec_pretty(&self).unwrap()
    }
}

impl Content for String {
    fn bytes(self) -> Vec<u8> {
        self.into()
    }
}

impl Content for &str {
    fn bytes(self) -> Vec<u8> {
        self.into()
    }
}

impl Content for Vec<u8> {
    fn bytes(self) -> Vec<u8> {
        self
    }
}

#[derive(Default)]
pub struct Inputs {
    pub ledger: Ledger,
}

pub fn inputs() -> Inputs {
    Inputs::default()
}

/// A ledger of one transcript, of the session `a`.
pub fn of_steps(steps: impl IntoIterator<Item = Value>) -> Inputs {
    inputs().file("a.json", transcript("a", steps))
}

impl Inputs {
    pub fn file(self, path: &str, content: impl Content) -> Self {
        self.parsed(None, formats::file(path, Rc::new(content.bytes()), None))
    }

    pub fn file_of(self, origin: &str, path: &str, content: impl Content) -> Self {
        self.parsed(Some(origin), formats::file(path, Rc::new(content.bytes()), None))
    }

    pub fn store(self, store: &Store) -> Self {
        self.store_of("local", store)
    }

    pub fn store_of(self, origin: &str, store: &Store) -> Self {
        self.parsed(
            Some(origin),
            database::read("sessions.db", &store.files(), database::Scope::Everything(Default::default())),
        )
    }

    pub fn parsed(mut self, origin: Option<&str>, parsed: Vec<ParsedInput>) -> Self {
        parsed.into_iter().for_each(|part| self.ledger.add(part, origin));
        self
    }

    pub fn try_report(&self, config: &Config, options: Value) -> Result<Value> {
        Report::new(&self.ledger, config, &serde_json::from_value(options).unwrap()).map(|report| json!(report))
    }

    pub fn report(&self, options: Value) -> Value {
        self.try_report(&Config::default(), options).unwrap()
    }

    pub fn totals(&self) -> Value {
        self.report(json!({}))["totals"].take()
    }

    pub fn audit(&self) -> Value {
        self.report(json!({}))["audit"].take()
    }

    pub fn rows(&self, by: &str) -> Vec<Value> {
        list(&self.report(json!({ "by": by }))["rows"]).to_vec()
    }

    /// The number of calls of each row, by its key.
    pub fn calls_by(&self, by: &str) -> Value {
        column(&self.report(json!({ "by": by })), "calls")
    }

    /// The row of the ledger's one call.
    #[track_caller]
    pub fn only_call(&self) -> Value {
        let mut rows = self.rows("call");
        assert_eq!(rows.len(), 1, "{rows:#?}");
        rows.remove(0)
    }

    pub fn codes(&self) -> Vec<String> {
        codes(&self.report(json!({})))
    }

    /// Asserts that a diagnostic has this code and path, and says each of `phrases`.
    #[track_caller]
    pub fn assert_says(&self, code: &str, path: &str, phrases: &[&str]) {
        let diagnostics = self.report(json!({}))["diagnostics"].take();
        let says = |it: &Value| phrases.iter().all(|phrase| it["message"].as_str().unwrap().contains(phrase));
        let found = list(&diagnostics).iter().any(|it| it["code"] == code && it["path"] == path && says(it));
        assert!(found, "no {code} about {path} says {phrases:?}: {diagnostics:#}");
    }

    #[track_caller]
    pub fn assert_no_diagnostics(&self) {
        assert_eq!(self.report(json!({}))["diagnostics"], json!([]));
    }
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// One field of each row of a report, by the row's key.
pub fn column(report: &Value, field: &str) -> Value {
    list(&report["rows"]).iter().map(|row| (row["key"].as_str().unwrap(), row[field].clone())).collect()
}

pub fn codes(report: &Value) -> Vec<String> {
    list(&report["diagnostics"]).iter().map(|it| it["code"].as_str().unwrap().into()).collect()
}

/// Asserts the keys that `expected` has, and no others. 1 and 1.0 are the same.
#[track_caller]
pub fn assert_has(actual: Value, expected: Value) {
    for (key, wanted) in expected.as_object().unwrap() {
        let found = actual.get(key).unwrap_or_else(|| panic!("no {key} in {actual:#}"));
        let is_equal = found == wanted || found.is_number() && found.as_f64() == wanted.as_f64();
        assert!(is_equal, "{key} is {found}, not {wanted}, in {actual:#}");
    }
}

/// The same cases in every run. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` give more, and others.
pub fn seeded(cases: u32) -> ProptestConfig {
    let fixed = ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() };
    contextualize_config(fixed)
}
