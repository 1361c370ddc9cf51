//! Writes a report's rows as CSV or JSON lines, a few at a time, so that millions of calls need little memory.

use std::fmt::Write;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{By, CallDetail, Detail, Report, ReportOptions, Row, Rows, SessionDetail, ToolDetail, Usage};
use crate::{config::Config, ledger::Ledger, model::Result};

const ROWS_PER_CHUNK: usize = 500;

/// A format with one line for each row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub enum LineFormat {
    /// Comma-separated values, under a header.
    Csv,
    /// One JSON object on each line.
    Jsonl,
}

/// Yields pieces of text, each of whole lines.
pub struct Lines {
    /// The report without its rows.
    pub summary: Report,
    rows: Rows,
    format: LineFormat,
    flattens_parts: bool,
    header: Option<String>,
}

impl Lines {
    /// Prepares the report that `options` asks for. A CSV has no `parts`, unless they are flattened.
    pub fn new(ledger: &Ledger, config: &Config, options: &ReportOptions, format: LineFormat) -> Result<Self> {
        let split_by = options.split_by.filter(|_| format == LineFormat::Jsonl || options.flatten_parts);
        let (summary, rows) = Report::summary_and_rows(ledger, config, &ReportOptions { split_by, ..options.clone() })?;
        let header = (format == LineFormat::Csv).then(|| csv_header(options.by, split_by));
        Ok(Self { summary, rows, format, flattens_parts: options.flatten_parts && split_by.is_some(), header })
    }
}

impl Iterator for Lines {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        let rows = self.rows.by_ref().take(ROWS_PER_CHUNK);
        let lines = if self.flattens_parts {
            write_lines(rows.flat_map(flattened).collect_vec().into_iter(), self.format)
        } else {
            write_lines(rows, self.format)
        };
        Some(self.header.take().unwrap_or_default() + &lines).filter(|chunk| !chunk.is_empty())
    }
}

/// One object for each part: the row's identifying fields, the part's as `partKey` and so on, and the part's usage.
fn flattened(mut row: Row) -> Vec<Value> {
    let usage_keys = members(&Usage::default()).map(|(key, _)| key).collect_vec();
    let parts = row.parts.take().unwrap_or_default();
    let names = members(&row).filter(|(key, _)| !usage_keys.contains(key)).collect_vec();
    let of_part = |(key, value): (String, Value)| match key.split_at_checked(1) {
        Some((first, rest)) if !usage_keys.contains(&key) => (format!("part{}{rest}", first.to_uppercase()), value),
        _ => (key, value),
    };
    parts.iter().map(|part| names.iter().cloned().chain(members(part).map(of_part)).collect()).collect()
}

/// Writes a line for each row, and no header.
pub fn write_lines(rows: impl Iterator<Item = impl Serialize>, format: LineFormat) -> String {
    match format {
        LineFormat::Jsonl => {
            rows.map(|row| escape_controls(&serde_json::to_string(&row).unwrap_or_default()) + "\n").collect()
        }
        LineFormat::Csv => csv(rows.map(|row| members(&row).map(|(_, value)| cell(&value)).collect())),
    }
}

/// The columns are the keys of a row's JSON, so the two formats cannot drift apart.
fn csv_header(by: By, split_by: Option<By>) -> String {
    let keys = match split_by {
        Some(then) => {
            let mut row = Row { parts: Some(vec![blank_row(then)]), ..blank_row(by) };
            row.set_share(&Usage::default(), false);
            flattened(row).iter().flat_map(members).collect()
        }
        None => members(&blank_row(by)).collect_vec(),
    };
    csv([keys.into_iter().map(|(key, _)| key).collect()].into_iter())
}

fn blank_row(by: By) -> Row {
    let detail = match by {
        By::Session => Some(Detail::Session(SessionDetail::default())),
        By::Tool => Some(Detail::Tool(ToolDetail::default())),
        By::Branch => Some(Detail::Branch(Default::default())),
        By::Cause => Some(Detail::Cause(Default::default())),
        By::Subject => Some(Detail::Subject(Default::default())),
        By::Call => Some(Detail::Call(CallDetail::default())),
        _ => None,
    };
    let person = (by == By::Person).then(Default::default);
    Row {
        key: String::new(),
        label: String::new(),
        detail,
        usage: Usage::default(),
        person,
        of_cause: None,
        parts: None,
    }
}

fn members(row: &impl Serialize) -> serde_json::map::IntoIter {
    if let Ok(Value::Object(members)) = serde_json::to_value(row) { members } else { Default::default() }.into_iter()
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => inert(text),
        Value::Array(items) => items.iter().map(cell).join(" "),
        // Show an object as its first member, such as an occurrence's session.
        Value::Object(members) => members.values().next().map(cell).unwrap_or_default(),
        _ => value.to_string().trim_end_matches(".0").into(),
    }
}

fn csv(records: impl Iterator<Item = Vec<String>>) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    // Writing to memory cannot fail.
    records.for_each(|record| drop(writer.write_record(record)));
    writer.into_inner().ok().and_then(|bytes| String::from_utf8(bytes).ok()).unwrap_or_default()
}

/// Text that a spreadsheet will not run as a formula, nor a terminal as a command.
fn inert(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    format!("{}{}", if is_formula { "'" } else { "" }, escape_controls(text))
}

/// Spells out the characters that could act on a terminal, the way JSON does.
pub(super) fn escape_controls(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len() + 1);
    for character in text.chars() {
        if is_active(character) {
            let _ = write!(escaped, "\\u{:04x}", u32::from(character));
        } else {
            escaped.push(character);
        }
    }
    escaped
}

/// Control characters, bidirectional marks and line separators. js/escape.ts has the same set.
fn is_active(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
