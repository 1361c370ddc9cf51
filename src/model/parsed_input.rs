use std::{collections::BTreeSet, rc::Rc};

use serde::{Deserialize, Serialize};

use super::{
    Amount, CallRecord, CallRecords, Conversation, Coverage, DeferredRecords, Diagnostic, Gap, Interner, Outline,
    SessionRecord, Severity,
};

/// Past this many, the diagnostics of one input are only counted.
const MAX_DIAGNOSTICS: usize = 50;

/// The person's name for data read from Devin's own files. The archive is an export under this name.
pub const LOCAL_PERSON: &str = "(local)";

/// What an input turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub enum InputKind {
    /// An ATIF transcript.
    Transcript,
    /// A `sessions.db`.
    Database,
    /// A `meta.json` of the file store.
    SessionMeta,
    /// A `log.jsonl` of the file store.
    SessionLog,
    /// Rows that the caller selected from `sessions.db`.
    Rows,
    /// A file that `devin-ledger export` wrote.
    Export,
}

/// Whose sessions a part of an export holds.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ExportedBy {
    pub person: String,
    /// Usually 1. If the person has several sessions with one id, the second is in part 2, and so on.
    pub number: u32,
    /// Whether it has contexts that were skipped because the reader was not asked to measure text.
    pub has_unread_contexts: bool,
}

/// An input's format, as far as it tells.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "internal/"))]
pub struct InputFormat {
    /// `null` if it could not be read at all.
    pub kind: Option<InputKind>,
    /// The transcript's `schema_version`, the database's last migration, or the export's `schema`.
    pub schema_version: Option<String>,
    /// The version of the Devin CLI that wrote it.
    pub devin_version: Option<String>,
    /// The dialects of its calls, told from their fields: `v1.4`, `v1.7`.
    pub dialects: Vec<String>,
    /// A database in WAL mode that came without its `-wal` file. That is normal once Devin has exited.
    pub lacks_wal: bool,
}

/// One of Devin's own totals, beside ours.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct CrossCheck {
    /// The session that the total is of.
    pub session_id: String,
    /// The transcript, or the origin of the session.
    pub path: String,
    /// Where Devin wrote its total, such as `final_metrics.total_prompt_tokens`.
    pub field: String,
    /// Devin's total.
    pub recorded: Amount,
    /// The total of the calls that were read.
    pub counted: Amount,
    /// Whether the two are equal, apart from Devin's rounding of ACUs.
    pub agrees: bool,
}

/// All that the ledger needs from one input, or one part of it. It does not depend on any other input.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct ParsedInput {
    /// Names the input in diagnostics, and when it is replaced or removed.
    pub path: String,
    /// What the input turned out to be.
    pub format: InputFormat,
    /// Set for a part of an export, where a session's `working_directory` is only its project's label.
    pub exported_by: Option<ExportedBy>,
    /// The periods that an export covers. Only one of its parts holds this, for the whole file.
    pub(crate) coverage: Vec<Coverage>,
    /// The texts of the symbols in `records`.
    pub names: Interner,
    /// What it says about sessions, apart from their calls.
    pub sessions: Vec<SessionRecord>,
    /// Its copies of calls.
    #[serde(with = "super::packed")]
    pub records: Vec<CallRecord>,
    /// The shape of each session's messages, if the reader was asked to measure text.
    pub outlines: Vec<Rc<Outline>>,
    /// Takes the place of `names`, `records` and `outlines` while they are still in the cache.
    #[serde(skip)]
    pub deferred: Option<DeferredRecords>,
    /// The messages of the session that the reader was asked for, or the reason that they could not be read.
    #[serde(skip)]
    pub conversation: Option<Result<Conversation, String>>,
    /// A transcript's own totals, beside those of its steps.
    pub checks: Vec<CrossCheck>,
    /// Signs of usage that the records lack. They are never deferred.
    pub(crate) gaps: BTreeSet<Gap>,
    diagnostics: Vec<Diagnostic>,
    unlisted_diagnostics: u64,
}

impl ParsedInput {
    /// An input of this kind, with nothing in it yet.
    pub fn new(path: &str, kind: InputKind) -> Self {
        Self {
            path: path.into(),
            format: InputFormat { kind: Some(kind), ..InputFormat::default() },
            ..Self::default()
        }
    }

    /// An input that was of no use, with the reason.
    pub fn failure(path: &str, severity: Severity, code: &str, message: impl Into<String>) -> Self {
        let mut parsed = Self { path: path.into(), ..Self::default() };
        parsed.note(severity, code, message);
        parsed
    }

    pub(crate) fn note(&mut self, severity: Severity, code: &str, message: impl Into<String>) {
        self.push_diagnostic(Diagnostic::new(severity, code, Some(&self.path), message));
    }

    /// Takes over the diagnostics of another part, so that the limit is for the input as a whole.
    pub fn take_diagnostics(&mut self, part: &mut Self) {
        part.diagnostics.drain(..).for_each(|diagnostic| self.push_diagnostic(diagnostic));
        self.unlisted_diagnostics += std::mem::take(&mut part.unlisted_diagnostics);
    }

    fn push_diagnostic(&mut self, new: Diagnostic) {
        if self.diagnostics.len() < MAX_DIAGNOSTICS || self.diagnostics.iter().all(|known| known.code != new.code) {
            self.diagnostics.push(new);
        } else {
            self.unlisted_diagnostics += 1;
        }
    }

    pub(crate) fn warn(&mut self, code: &str, message: impl Into<String>) {
        self.note(Severity::Warning, code, message);
    }

    /// Whether nothing was lost or doubtful.
    pub fn is_clean(&self) -> bool {
        self.diagnostics.iter().all(|diagnostic| diagnostic.severity == Severity::Info)
    }

    /// Its diagnostics, and then one that counts those past the limit.
    pub fn diagnostics(&self) -> impl Iterator<Item = Diagnostic> {
        let unlisted = (self.unlisted_diagnostics > 0).then(|| {
            let message = format!("{} more problems like those listed are not shown.", self.unlisted_diagnostics);
            Diagnostic::new(Severity::Warning, "more-problems", Some(&self.path), message)
        });
        self.diagnostics.iter().cloned().chain(unlisted)
    }

    /// Moves its call records out.
    pub fn take_records(&mut self) -> CallRecords {
        CallRecords(
            std::mem::take(&mut self.names),
            std::mem::take(&mut self.records),
            std::mem::take(&mut self.outlines),
        )
    }

    /// Replaces its call records.
    pub fn set_records(&mut self, CallRecords(names, records, outlines): CallRecords) {
        (self.names, self.records, self.outlines) = (names, records, outlines);
    }

    /// Adds a stored call. Devin writes most replies twice in a row, so a repeat only raises `duplicates`.
    pub fn push_stored(&mut self, record: CallRecord) {
        let has_id = record.request_id.is_some() || record.message_id.is_some();
        match self.records.last_mut() {
            Some(last)
                if has_id
                    && last.place != record.place
                    && *last == (CallRecord { place: last.place, duplicates: last.duplicates, ..record }) =>
            {
                last.duplicates += 1;
            }
            _ => self.records.push(record),
        }
    }
}
