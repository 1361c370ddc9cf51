//! Writes a report's rows as CSV or JSON lines, a few at a time, so that millions of calls need little memory.

use std::fmt::Write;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    By, CallDetail, Detail, Report, ReportOptions, Row, Selection, SessionDetail, ToolDetail, Usage, grouping,
};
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
    rows: Box<dyn Iterator<Item = Row>>,
    format: LineFormat,
    header: Option<String>,
}

impl Lines {
    /// Prepares the report that `options` asks for. A CSV has no `parts`.
    pub fn new(ledger: &Ledger, config: &Config, options: &ReportOptions, format: LineFormat) -> Result<Self> {
        let selection = Selection::new(ledger, config, options)?;
        let summary = Report::summary(&selection, options.by, selection.totals());
        let rows: Box<dyn Iterator<Item = Row>> = if options.by == By::Call {
            Box::new(selection.in_time_order().into_iter().filter_map(move |index| {
                selection.table.call(index).map(|call| Row::of_call(&call, selection.usage_of_call(&call)))
            }))
        } else {
            let split_by = options.split_by.filter(|_| format == LineFormat::Jsonl);
            Box::new(grouping::rows(&selection, options.by, split_by).0.into_iter())
        };
        let header = (format == LineFormat::Csv).then(|| csv_header(options.by));
        Ok(Self { summary, rows, format, header })
    }
}

impl Iterator for Lines {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        let rows = self.rows.by_ref().take(ROWS_PER_CHUNK);
        let chunk = self.header.take().unwrap_or_default() + &write_lines(rows, self.format);
        Some(chunk).filter(|chunk| !chunk.is_empty())
    }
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
fn csv_header(by: By) -> String {
    let detail = match by {
        By::Session => Some(Detail::Session(SessionDetail::default())),
        By::Tool => Some(Detail::Tool(ToolDetail::default())),
        By::Call => Some(Detail::Call(CallDetail::default())),
        _ => None,
    };
    let row = Row { key: String::new(), label: String::new(), detail, usage: Usage::default(), parts: None };
    csv([members(&row).map(|(key, _)| key).collect()].into_iter())
}

fn members(row: &impl Serialize) -> serde_json::map::IntoIter {
    if let Ok(Value::Object(members)) = serde_json::to_value(row) { members } else { Default::default() }.into_iter()
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => inert(text),
        Value::Array(items) => items.iter().map(cell).join(" "),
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
