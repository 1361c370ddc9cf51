//! Changes settings of a config file, and leaves its other values and its comments as they were written.

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::{
    Config, ConfigFile, Settings,
    document::Document,
    model_list, parse_dollars,
    settings::{KEYS, RATE_KEY},
};
use crate::{
    model::{Error, Result},
    pricing::{TokenPrices, UnitPrices, own_prices_of},
};

const PRICES_PATH: &[&str] = &["devin", "prices"];

/// The file's new text, with `devin.<key>` set to `typed`, or removed if that is `None`.
///
/// A value is JSON, but the rate is read by [`parse_dollars`]. The key `prices.<model>` stands for one model's prices.
pub fn with_setting(file: ConfigFile, key: &str, typed: Option<&str>) -> Result<String> {
    let key = key.strip_prefix("devin.").unwrap_or(key);
    let model = key.strip_prefix("prices.");
    if model.is_none() && !KEYS.contains(&key) {
        let message = format!("There is no setting \"{key}\". The settings are: {}.", KEYS.join(", "));
        return Err(Error::new("invalid-option", message));
    }
    let value =
        typed.map(|typed| if key == RATE_KEY { typed_rate(typed) } else { typed_json(key, typed) }).transpose()?;
    if let Some(value) = &value {
        let (key, value) = model.map_or_else(|| (key, value.clone()), |model| ("prices", json!({ model: value })));
        if let Some(error) = Settings::read(&Map::from_iter([(key.into(), value)])).1.first() {
            return Err(refusal(&format!("With that value, {}", error.message)));
        }
    }
    rewritten(file, |document| match model {
        Some(model) => document.set(PRICES_PATH, model, value.as_ref()),
        None => document.set(&["devin"], key, value.as_ref()),
    })
}

/// The result of `config import-prices`.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "internal/"))]
pub struct PriceImport {
    /// The config file's new text.
    pub text: String,
    /// The models whose prices were saved.
    pub priced: Vec<String>,
    /// The models that the list calls free, or gives no price that can be read.
    pub unpriced: Vec<String>,
    /// The models that were left alone, because the user has dated their prices and the list has no date.
    pub dated: Vec<String>,
}

/// Puts the prices of a model list into `devin.prices`.
pub fn with_imported_prices(file: ConfigFile, list_path: &str, list: &str) -> Result<PriceImport> {
    let refuse = |problem: String| {
        let remedy = "Give it what `devin models list --format json` prints.";
        Error::new("unrecognised-file", format!("Nothing was saved, because {list_path} {problem}. {remedy}"))
    };
    let models = model_list::read(list).map_err(|error| refuse(format!("is no list of models ({error})")))?;
    if models.iter().all(|(_, prices)| prices.is_none()) {
        return Err(refuse("has no prices".into()));
    }
    let own = Config::read(Some(file), None).settings.prices;
    let mut import = PriceImport::default();
    import.text = rewritten(file, |document| {
        for (model, listed) in models {
            let known = own_prices_of(&own, &model).cloned().unwrap_or_default();
            match listed {
                None => import.unpriced.push(model),
                Some(_) if !known.changes.is_empty() => import.dated.push(model),
                Some(listed) => {
                    // The list has no cache-write price and no tiers, so those that the user gave stay.
                    let base = UnitPrices { cache_write: known.base.cache_write, ..listed };
                    let entry = serde_json::to_value(TokenPrices { base, ..known }).map_err(|it| it.to_string())?;
                    document.set(PRICES_PATH, &model, Some(&entry))?;
                    import.priced.push(model);
                }
            }
        }
        Ok(())
    })?;
    Ok(import)
}

pub(super) fn rewritten(
    file: ConfigFile,
    change: impl FnOnce(&Document) -> std::result::Result<(), String>,
) -> Result<String> {
    let path = file.path;
    let text =
        file.text.map_err(|error| Error::new("invalid-config", format!("{path} could not be read: {error}.")))?;
    let changed = Document::parse(text).and_then(|document| change(&document).map(|()| document.text()));
    changed.map_err(|error| {
        let problem = format!("it is not a JSON object of settings ({error})");
        Error::new("invalid-config", format!("{path} was left as it is, because {problem}. Correct or delete it."))
    })
}

fn typed_rate(typed: &str) -> Result<Value> {
    // A shell takes the `$2` of an unquoted `$2.25` for a variable, and passes on the rest.
    if typed.starts_with(['.', ',']) {
        let remedy =
            format!("Leave out the $ sign, or put the amount in single quotes. If you meant 0{typed}, write that.");
        return Err(refusal(&format!("{RATE_KEY} is \"{typed}\", so the shell may have taken its start. {remedy}")));
    }
    parse_dollars(RATE_KEY, typed).map(Value::from).map_err(|error| refusal(&error.message))
}

fn typed_json(key: &str, typed: &str) -> Result<Value> {
    let value =
        Document::parse(typed).map_err(|error| refusal(&format!("The value of {key} is not JSON ({error}).")))?;
    let value = value.value().filter(|value| !value.is_null());
    value.ok_or_else(|| refusal(&format!("The value of {key} is empty. To remove the setting, unset it.")))
}

pub(super) fn refusal(reason: &str) -> Error {
    Error::new("invalid-option", format!("Nothing was saved. {reason}"))
}
