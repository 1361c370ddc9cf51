//! The record of `budget allow`.

use serde::{Deserialize, Serialize};

use super::{ConfigFile, Measure};
use crate::model::{Amount, Error, Result, Time};

const SCHEMA: &str = "devin-ledger.grants.v1";

/// An extra allowance on top of a budget's limit, for the period in which it was granted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct Grant {
    /// When it was made.
    pub granted_at: Time,
    /// The budget's name, or else its unit and what it covers.
    pub budget: String,
    /// The unit of `amount`.
    pub measure: Measure,
    /// How much more may be used.
    pub amount: Amount,
    /// The one session that may use it, if it is not for all.
    pub session_id: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct GrantsFile {
    schema: String,
    grants: Vec<Grant>,
}

pub(super) fn read(file: ConfigFile) -> std::result::Result<Vec<Grant>, String> {
    let text = file.text.map_err(|error| format!("it could not be read ({error})"))?;
    if text.trim().is_empty() {
        return Ok(Vec::new());
    }
    let read: GrantsFile = serde_json::from_str(text).map_err(|error| format!("it is damaged ({error})"))?;
    if read.schema != SCHEMA {
        return Err(format!("it is {}, and this version knows only {SCHEMA}", read.schema));
    }
    Ok(read.grants)
}

/// The file's new text. One that cannot be read is refused, so that the record is not overwritten.
pub fn with_grants(file: ConfigFile, added: &[Grant]) -> Result<String> {
    let earlier = read(file).map_err(|problem| {
        let message = format!("{} was left as it is, because {problem}. Correct it or delete it.", file.path);
        Error::new("unreadable-file", message)
    })?;
    let file = GrantsFile { schema: SCHEMA.into(), grants: [&earlier, added].concat() };
    Ok(serde_json::to_string_pretty(&file).unwrap_or_default() + "\n")
}
