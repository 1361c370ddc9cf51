//! Changes settings of a config file, and leaves every other value as it was written.

use indexmap::IndexMap;
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use super::{Config, ConfigFile, model_list, settings::KEYS};
use crate::{
    model::{Error, Result},
    pricing::TokenPrices,
};

type Members = IndexMap<String, Box<RawValue>>;

/// The file's new text, with `devin.<key>` set to the JSON `value`, or removed if there is none.
/// The key `prices.<model>` stands for one model's prices.
pub fn with_setting(file: ConfigFile, key: &str, value: Option<&str>) -> Result<String> {
    let key = key.strip_prefix("devin.").unwrap_or(key);
    let path = match key.strip_prefix("prices.") {
        Some(model) => vec!["devin", "prices", model],
        None if KEYS.contains(&key) => vec!["devin", key],
        None => {
            let message = format!("There is no setting \"{key}\". The settings are: {}.", KEYS.join(", "));
            return Err(Error::new("invalid-option", message));
        }
    };
    let value = value.map(|value| checked_value(&path, value)).transpose()?;
    rewritten(file, |text| with_member(text, &path, value, ""))
}

/// What came of `config import-prices`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "internal/"))]
pub struct PriceImport {
    /// The config file's new text.
    pub text: String,
    /// The models whose prices were set.
    pub priced: Vec<String>,
    /// The models that the list calls free, or gives no price that can be read.
    pub unpriced: Vec<String>,
}

/// Puts the prices of a model list into `devin.prices`.
pub fn with_imported_prices(file: ConfigFile, list_path: &str, list: &str) -> Result<PriceImport> {
    let refuse = |problem: String| {
        let remedy = "Give it what `devin models list --format json` prints.";
        Error::new("unrecognised-file", format!("Nothing was saved, because {list_path} {problem}. {remedy}"))
    };
    let models = model_list::read(list).map_err(|error| refuse(format!("is no list of models ({error})")))?;
    let known = Config::read(Some(file), None).settings.prices;
    let (mut priced, mut unpriced) = (Vec::new(), Vec::new());
    let text = rewritten(file, |text| {
        models.into_iter().try_fold(text.to_owned(), |text, (model, prices)| {
            let Some(prices) = prices else {
                unpriced.push(model);
                return Ok(text);
            };
            // The list has no cache-write price, so one that the user gave stays.
            let prices = TokenPrices { cache_write: known.get(&model).and_then(|known| known.cache_write), ..prices };
            let text = with_member(&text, &["devin", "prices", &model], Some(to_raw_value(&prices)?), "");
            priced.push(model);
            text
        })
    })?;
    if priced.is_empty() { Err(refuse("has no prices".into())) } else { Ok(PriceImport { text, priced, unpriced }) }
}

fn rewritten(file: ConfigFile, change: impl FnOnce(&str) -> serde_json::Result<String>) -> Result<String> {
    let path = file.path;
    let text =
        file.text.map_err(|error| Error::new("invalid-config", format!("{path} could not be read: {error}.")))?;
    change(text).map(|text| text + "\n").map_err(|error| {
        let problem = format!("it is not a JSON object of settings ({error})");
        Error::new("invalid-config", format!("{path} was left as it is, because {problem}. Correct or delete it."))
    })
}

/// A value is good if a file with nothing else in it gives no diagnostic.
fn checked_value(path: &[&str], value: &str) -> Result<Box<RawValue>> {
    let refuse = |message: String| Error::new("invalid-option", message);
    let json = serde_json::from_str::<Box<RawValue>>(value).ok().filter(|json| json.get() != "null");
    let json = json.map_or_else(|| to_raw_value(value), Ok).map_err(|error| refuse(error.to_string()))?;
    let text = with_member("", path, Some(json.clone()), "").map_err(|error| refuse(error.to_string()))?;
    match Config::read(Some(ConfigFile::new("", &text)), None).diagnostics.first() {
        Some(diagnostic) => Err(refuse(format!("Nothing was saved. With that value, {}", diagnostic.message))),
        None => Ok(json),
    }
}

/// The text of an object, with the member at the end of `path` set or removed.
fn with_member(object: &str, path: &[&str], value: Option<Box<RawValue>>, indent: &str) -> serde_json::Result<String> {
    let members: Option<Members> = if object.trim().is_empty() { None } else { serde_json::from_str(object)? };
    let mut members = members.unwrap_or_default();
    match (path, value) {
        ([], _) => None,
        ([key], None) => members.shift_remove(*key),
        ([key], Some(value)) => members.insert((*key).into(), value),
        ([key, rest @ ..], value) => {
            let inner = members.get(*key).map_or("", |json| json.get());
            let inner = with_member(inner, rest, value, &format!("{indent}  "))?;
            members.insert((*key).into(), RawValue::from_string(inner)?)
        }
    };
    let line = |(key, value): (&String, _)| Ok(format!("\n{indent}  {}: {value}", serde_json::to_string(key)?));
    let lines = members.iter().map(line).collect::<serde_json::Result<Vec<_>>>()?;
    Ok(format!("{{{}\n{indent}}}", lines.join(",")))
}
