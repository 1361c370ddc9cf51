//! The `devin` object of a config file: ours, and codeburn's, from which only the rate is taken.

mod edit;

pub use edit::with_setting;
use serde::Serialize;
use serde_json::Value;

use crate::{
    model::{Amount, Diagnostic, Severity},
    pricing::{RATE_RULE, valid_rate},
};

const RATE_KEY: &str = "acuUsdRate";

/// A config file that exists.
#[derive(Clone, Copy)]
pub struct ConfigFile<'a> {
    pub path: &'a str,
    pub text: Result<&'a str, &'a std::io::Error>,
}

impl<'a> ConfigFile<'a> {
    pub fn new(path: &'a str, text: &'a str) -> Self {
        Self { path, text: Ok(text) }
    }
}

/// The settings in force.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct Config {
    pub acu_usd_rate: Option<Amount>,
    /// The file that the rate is from.
    pub rate_path: Option<String>,
    /// What is wrong in the files.
    pub diagnostics: Vec<Diagnostic>,
}

impl Config {
    pub fn read(own: Option<ConfigFile>, codeburn: Option<ConfigFile>) -> Self {
        let mut config = Self::default();
        // A bad file or rate ends the search: another file's rate is not the one that the user meant.
        for file in own.into_iter().chain(codeburn) {
            let Some(settings) = config.settings_of(file) else { break };
            if let Some(rate) = settings.get(RATE_KEY).filter(|rate| !rate.is_null()) {
                config.take_rate(rate, file);
                break;
            }
        }
        config
    }

    /// The diagnostics that bear on a report. A rate given outright makes the configured one irrelevant.
    pub fn diagnostics_for(&self, rate_is_given: bool) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics.iter().filter(move |diagnostic| !(rate_is_given && diagnostic.code == "invalid-rate"))
    }

    fn settings_of(&mut self, file: ConfigFile) -> Option<Value> {
        let problem = match file.text.map(|text| (text, serde_json::from_str(text))) {
            Ok((text, _)) if text.trim().is_empty() => return Some(Value::Null),
            Ok((_, Ok(Value::Object(mut root)))) => match root.remove("devin").unwrap_or_default() {
                settings @ (Value::Object(_) | Value::Null) => return Some(settings),
                _ => "its \"devin\" is not an object".into(),
            },
            Ok((_, Ok(_))) => "it is not a JSON object".into(),
            Ok((_, Err(error))) => format!("it is not valid JSON: {error}"),
            Err(error) => format!("it could not be read: {error}"),
        };
        let message =
            format!("Its settings, devin.{RATE_KEY} among them, are not used, because {problem}. Correct the file.");
        self.warn("invalid-config", file, message);
        None
    }

    fn take_rate(&mut self, rate: &Value, file: ConfigFile) {
        self.acu_usd_rate = rate.as_f64().and_then(valid_rate);
        match self.acu_usd_rate {
            Some(_) => self.rate_path = Some(file.path.into()),
            None => self.warn(
                "invalid-rate",
                file,
                format!("devin.{RATE_KEY} is {rate}, so ACUs are not priced. {RATE_RULE}"),
            ),
        }
    }

    fn warn(&mut self, code: &str, file: ConfigFile, message: String) {
        self.diagnostics.push(Diagnostic::new(Severity::Warning, code, Some(file.path), message));
    }
}
