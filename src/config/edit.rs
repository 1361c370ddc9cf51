//! Changes one setting of a config file, and leaves every other value as it was written.

use indexmap::IndexMap;
use serde_json::value::{RawValue, to_raw_value};

use super::{Config, ConfigFile, RATE_KEY};
use crate::model::{Error, Result};

const KEYS: [&str; 1] = [RATE_KEY];

type Members = IndexMap<String, Box<RawValue>>;

/// The file's new text, with `devin.<key>` set to the JSON `value`, or removed if there is none.
pub fn with_setting(file: ConfigFile, key: &str, value: Option<&str>) -> Result<String> {
    let key = key.strip_prefix("devin.").unwrap_or(key);
    if !KEYS.contains(&key) {
        return Err(Error::new(
            "invalid-option",
            format!("There is no setting \"{key}\". The settings are: {}.", KEYS.join(", ")),
        ));
    }
    let value = value.map(|value| checked_value(key, value)).transpose()?;
    let unreadable = |error| Error::new("invalid-config", format!("{} could not be read: {error}.", file.path));
    edited(file.text.map_err(unreadable)?, key, value).map_err(|error| {
        Error::new(
            "invalid-config",
            format!(
                "{} was left as it is, because it is not a JSON object of settings ({error}). Correct or delete it.",
                file.path
            ),
        )
    })
}

/// A value is good if a file with nothing else in it draws no complaint.
fn checked_value(key: &str, value: &str) -> Result<Box<RawValue>> {
    let refuse = |message: String| Error::new("invalid-option", message);
    let json = serde_json::from_str::<Box<RawValue>>(value).ok().filter(|json| json.get() != "null");
    let json = json.map_or_else(|| to_raw_value(value), Ok).map_err(|error| refuse(error.to_string()))?;
    let text = format!(r#"{{"devin": {{"{key}": {json}}}}}"#);
    match Config::read(Some(ConfigFile::new("", &text)), None).diagnostics.pop() {
        Some(complaint) => Err(refuse(format!("Nothing was saved. With that value, {}", complaint.message))),
        None => Ok(json),
    }
}

fn edited(text: &str, key: &str, value: Option<Box<RawValue>>) -> serde_json::Result<String> {
    let mut root: Members = if text.trim().is_empty() { Members::new() } else { serde_json::from_str(text)? };
    let settings: Option<Members> = root.get("devin").map_or(Ok(None), |json| serde_json::from_str(json.get()))?;
    let mut settings = settings.unwrap_or_default();
    match value {
        Some(value) => settings.insert(key.into(), value),
        None => settings.shift_remove(key),
    };
    root.insert("devin".into(), RawValue::from_string(write_object(&settings, "  ")?)?);
    Ok(write_object(&root, "")? + "\n")
}

fn write_object(members: &Members, indent: &str) -> serde_json::Result<String> {
    let line = |(key, value): (&String, _)| Ok(format!("\n{indent}  {}: {value}", serde_json::to_string(key)?));
    let lines = members.iter().map(line).collect::<serde_json::Result<Vec<_>>>()?;
    Ok(format!("{{{}\n{indent}}}", lines.join(",")))
}
