//! The `devin` object of a config file: ours, and codeburn's, from which only the rate is taken.

mod budget;
mod edit;
mod model_list;
mod settings;

pub use budget::{Budget, Measure};
pub use edit::{PriceImport, with_imported_prices, with_setting};
use serde::Serialize;
use serde_json::{Map, Value};
pub use settings::Settings;
use settings::{KEYS, RATE_KEY};

use crate::model::{self, Diagnostic, Error, Severity};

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
}

impl Config {
    /// Reads our own file, and takes the rate from codeburn's if ours sets none. Faults become diagnostics.
    pub fn read(own: Option<ConfigFile>, codeburn: Option<ConfigFile>) -> Self {
        let mut config = Self::default();
        // A bad file or rate ends the search: another file's rate is not the one that the user meant.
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
        // Without one of the rates, its days would be priced at another's.
        if config.diagnostics.iter().any(|diagnostic| diagnostic.code == "invalid-rate") {
            (config.settings.acu_usd_rate, config.settings.rates, config.rate_path) = (None, Vec::new(), None);
        }
        config
    }

    /// The settings of a caller who has no file. A bad value is then an error.
    pub fn given(values: &Map<String, Value>) -> model::Result<Self> {
        let (settings, errors) = Settings::read(values);
        match errors.into_iter().next() {
            Some(error) => Err(Error::new("invalid-option", error.message)),
            None => Ok(Self { settings, ..Self::default() }),
        }
    }

    /// The diagnostics that bear on a report. A rate given outright makes the configured ones irrelevant.
    pub(crate) fn diagnostics_for(&self, rate_is_given: bool) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics.iter().filter(move |diagnostic| !(rate_is_given && diagnostic.code == "invalid-rate"))
    }

    /// `misplaced` are the keys that are a mistake beside `devin`.
    fn values_of(&mut self, file: ConfigFile, misplaced: &[&str]) -> Option<Map<String, Value>> {
        let problem = match file.text.map(|text| (text, serde_json::from_str(text))) {
            Ok((text, _)) if text.trim().is_empty() => return Some(Map::new()),
            Ok((_, Ok(Value::Object(mut root)))) => {
                for key in misplaced.iter().filter(|&&key| root.contains_key(key)) {
                    self.warn("invalid-config", file, format!("{key} is not used there. Move it into \"devin\"."));
                }
                match root.get_mut("devin").map(Value::take).unwrap_or_default() {
                    Value::Object(values) => return Some(values),
                    Value::Null => return Some(Map::new()),
                    _ => "its \"devin\" is not an object".into(),
                }
            }
            Ok((_, Ok(_))) => "it is not a JSON object".into(),
            Ok((_, Err(error))) => format!("it is not valid JSON: {error}"),
            Err(error) => format!("it could not be read: {error}"),
        };
        let message =
            format!("Its settings, devin.{RATE_KEY} among them, are not used, because {problem}. Correct the file.");
        self.warn("invalid-config", file, message);
        // A typing error in the file must not turn off an enforced budget.
        if file.text.is_ok_and(|text| text.contains("\"enforce\"")) {
            self.warn("invalid-enforced-budget", file, "devin.budgets cannot be checked until it is corrected.".into());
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
