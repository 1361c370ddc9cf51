//! The `devin` object of a config file: ours, and codeburn's, from which only the rate is taken.

mod budget;
mod budget_edit;
mod document;
mod dollars;
mod edit;
mod grants;
mod group;
mod model_list;
mod prices;
mod settings;

use std::rc::Rc;

pub use budget::{Budget, Measure, NotifyCommand, OnError};
pub use budget_edit::{with_budget, without_budget};
pub(crate) use document::{Document, input_value};
pub use dollars::parse_dollars;
pub use edit::{PriceImport, with_imported_prices, with_setting};
pub use grants::Grant;
pub(crate) use grants::with_grants;
pub use group::Group;
pub(crate) use group::UNGROUPED;
use jiff::tz::TimeZone;
use serde::Serialize;
use serde_json::{Map, Value};
pub use settings::Settings;
use settings::{INVALID_ENFORCED_BUDGET, KEYS, RATE_KEY, enforces};

use crate::{
    formats::account_prices::{self, AccountPrices},
    model::{self, Diagnostic, Error, Severity},
    pricing::{PriceSources, Pricing, RATE_RULE, valid_rate},
};

const BAD_ACCOUNT_PRICES: &str = "bad-account-prices";

/// A config file that exists.
#[derive(Clone, Copy)]
pub struct ConfigFile<'a> {
    /// Names the file in diagnostics.
    pub path: &'a str,
    /// Its content, or why it could not be read.
    pub text: Result<&'a str, &'a std::io::Error>,
}

impl<'a> ConfigFile<'a> {
    /// A file that was read without error.
    pub fn new(path: &'a str, text: &'a str) -> Self {
        Self { path, text: Ok(text) }
    }
}

/// The settings in force.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "internal/"))]
pub struct Config {
    /// The values that could be used.
    #[serde(flatten)]
    pub settings: Settings,
    /// The file that the rate is from.
    pub rate_path: Option<String>,
    /// What is wrong in the files.
    pub diagnostics: Vec<Diagnostic>,
    /// The latest prices that Devin cached. They do not come from the config file.
    #[serde(skip)]
    pub account_prices: Option<Rc<AccountPrices>>,
    /// What `budget allow` has added to budgets. It does not come from the config file.
    #[serde(skip)]
    pub grants: Vec<Grant>,
}

impl Config {
    /// Reads our own file, and takes the rate from codeburn's if ours sets none. Faults become diagnostics.
    pub fn read(own: Option<ConfigFile>, codeburn: Option<ConfigFile>) -> Self {
        let mut config = Self::default();
        // If our file or its rate is invalid, do not fall back to codeburn's rate, which the user did not intend.
        let mut needs_rate = true;
        if let Some(file) = own {
            let values = config.values_of(file, &KEYS);
            needs_rate = values.as_ref().is_some_and(|values| values.get(RATE_KEY).is_none_or(Value::is_null));
            config.settings = config.settings_of(file, &values.unwrap_or_default());
        }
        if let Some(file) = codeburn.filter(|_| needs_rate) {
            let mut values = config.values_of(file, &[]).unwrap_or_default();
            values.retain(|key, _| key == RATE_KEY);
            config.settings.acu_usd_rate = config.settings_of(file, &values).acu_usd_rate;
        }
        // If any rate is invalid, drop them all. Otherwise its days would be priced at another rate.
        if config.diagnostics.iter().any(|diagnostic| diagnostic.code == "invalid-rate") {
            (config.settings.acu_usd_rate, config.settings.rates, config.rate_path) = (None, Vec::new(), None);
        }
        config
    }

    /// Takes the settings of a caller who has no file. A bad value is then an error. The account's prices stay.
    pub fn replace_settings(&mut self, values: &Map<String, Value>) -> model::Result<()> {
        let (settings, errors) = Settings::read(values);
        if let Some(error) = errors.into_iter().next() {
            return Err(Error::new("invalid-option", error.message));
        }
        (self.settings, self.rate_path) = (settings, None);
        self.diagnostics.retain(|diagnostic| diagnostic.code == BAD_ACCOUNT_PRICES);
        Ok(())
    }

    /// Reads a file of prices that Devin cached, and says whether it could. Devin keeps one for each account that has
    /// logged in, and the one fetched last is used.
    pub fn add_account_prices(&mut self, file: ConfigFile) -> bool {
        self.diagnostics.retain(|it| it.code != BAD_ACCOUNT_PRICES || it.path.as_deref() != Some(file.path));
        let text = file.text.map_err(|error| format!("it could not be read ({error})"));
        match text.and_then(|text| account_prices::read(file.path, text)) {
            Ok(prices) => {
                let is_later =
                    |old: &Rc<AccountPrices>| (prices.fetched_at, &prices.path) >= (old.fetched_at, &old.path);
                if self.account_prices.as_ref().is_none_or(is_later) {
                    self.account_prices = Some(Rc::new(prices));
                }
                true
            }
            Err(problem) => {
                let remedy = "It is only Devin's cache, so you can delete it.";
                self.warn(
                    BAD_ACCOUNT_PRICES,
                    file,
                    format!("Estimates do not use its prices, because {problem}. {remedy}"),
                );
                false
            }
        }
    }

    /// Reads the record of `budget allow`. If it is damaged, nothing is granted.
    pub fn add_grants(&mut self, file: ConfigFile) {
        match grants::read(file) {
            Ok(grants) => self.grants = grants,
            Err(problem) => {
                let message = format!("No grant is added to a budget, because {problem}. Correct it or delete it.");
                self.warn("bad-grants-file", file, message);
            }
        }
    }

    /// Why a budget that was meant to be enforced cannot be read, if that is so.
    pub(crate) fn broken_enforcement(&self) -> Option<&Diagnostic> {
        self.diagnostics.iter().find(|diagnostic| diagnostic.code == INVALID_ENFORCED_BUDGET)
    }

    /// The rates and prices for one report. `given_rate` overrides all the configured rates.
    pub(crate) fn pricing(&self, given_rate: Option<f64>, zone: &TimeZone) -> model::Result<Pricing> {
        let refuse = |rate| Error::new("invalid-rate", format!("The rate is {rate}. {RATE_RULE}"));
        let given_rate = given_rate.map(|rate| valid_rate(rate).ok_or_else(|| refuse(rate))).transpose()?;
        let rates = if given_rate.is_some() { &[] } else { self.settings.rates.as_slice() };
        Ok(Pricing::new(given_rate.or(self.settings.acu_usd_rate), rates, self.price_sources(), zone))
    }

    /// The families and ids that have token prices, sorted. `asModel` takes any of them, with or without an effort.
    pub fn priced_models(&self) -> Vec<String> {
        self.price_sources().priced_models()
    }

    fn price_sources(&self) -> PriceSources {
        PriceSources { own: self.settings.prices.clone(), account: self.account_prices.clone() }
    }

    /// The diagnostics that bear on a report. A rate given outright makes the configured ones irrelevant.
    pub(crate) fn diagnostics_for(&self, rate_is_given: bool) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics.iter().filter(move |diagnostic| !(rate_is_given && diagnostic.code == "invalid-rate"))
    }

    /// The file's `devin` object. Keys in `misplaced` get a warning at the top level; pass none for codeburn's file.
    fn values_of(&mut self, file: ConfigFile, misplaced: &[&str]) -> Option<Map<String, Value>> {
        let problem = match file.text.map(|text| Document::parse(text).map(|document| document.value())) {
            Ok(Ok(None)) => return Some(Map::new()),
            Ok(Ok(Some(Value::Object(mut root)))) => {
                for key in misplaced.iter().filter(|&&key| root.contains_key(key)) {
                    let is_enforced = root.get(*key).is_some_and(|value| enforces(&value.to_string()));
                    let code = if is_enforced { INVALID_ENFORCED_BUDGET } else { "invalid-config" };
                    self.warn(code, file, format!("{key} is not used there. Move it into \"devin\"."));
                }
                match root.get_mut("devin").map(Value::take).unwrap_or_default() {
                    Value::Object(values) => return Some(values),
                    Value::Null => return Some(Map::new()),
                    _ => "its \"devin\" is not an object".into(),
                }
            }
            Ok(Ok(_)) => "it is not a JSON object".into(),
            Ok(Err(error)) => format!("it is not valid JSON: {error}"),
            Err(error) => format!("it could not be read: {error}"),
        };
        let message =
            format!("Its settings, devin.{RATE_KEY} among them, are not used, because {problem}. Correct the file.");
        self.warn("invalid-config", file, message);
        // If our own file is unreadable, or is invalid and says `enforce`, assume that it has an enforced budget.
        if !misplaced.is_empty() && file.text.ok().is_none_or(enforces) {
            self.warn(INVALID_ENFORCED_BUDGET, file, format!("devin.budgets cannot be checked, because {problem}."));
        }
        None
    }

    fn settings_of(&mut self, file: ConfigFile, values: &Map<String, Value>) -> Settings {
        let (settings, errors) = Settings::read(values);
        errors.into_iter().for_each(|error| self.warn(error.code, file, error.message));
        if settings.acu_usd_rate.is_some() || !settings.rates.is_empty() {
            self.rate_path = Some(file.path.into());
        }
        settings
    }

    fn warn(&mut self, code: &str, file: ConfigFile, message: String) {
        self.diagnostics.push(Diagnostic::new(Severity::Warning, code, Some(file.path), message));
    }
}
