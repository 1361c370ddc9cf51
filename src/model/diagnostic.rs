use std::fmt;

use serde::{Deserialize, Serialize};

/// `info` explains a figure, `warning` says that one may be off, and `error` that a whole file was of no use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub enum Severity {
    /// A whole file was of no use.
    Error,
    /// A figure may be off.
    Warning,
    /// It only explains a figure.
    Info,
}

/// Something that the reader of a report should know about its inputs.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct Diagnostic {
    /// How much it matters.
    pub severity: Severity,
    /// Stable, for programs. docs/counting.md lists the codes.
    pub code: String,
    /// The file that it is about, if any.
    pub path: Option<String>,
    /// The place, the consequence and the remedy, for people.
    pub message: String,
}

impl Diagnostic {
    /// A diagnostic about the file at `path`, or about no one file.
    pub fn new(severity: Severity, code: &str, path: Option<&str>, message: impl Into<String>) -> Self {
        Self { severity, code: code.into(), path: path.map(Into::into), message: message.into() }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.iter().try_for_each(|path| write!(formatter, "{path}: "))?;
        formatter.write_str(&self.message)
    }
}
