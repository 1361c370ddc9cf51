use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::{Amount, Diagnostic, Names, SessionRecord, Severity, Sighting};

/// Past this many, the diagnostics of one input are only counted.
const MAX_DIAGNOSTICS: usize = 50;

/// What an input turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub enum InputKind {
    Transcript,
    Database,
    SessionMeta,
    SessionLog,
    Rows,
    Export,
}

/// Whose sessions a part of an export holds.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ExportedBy {
    pub person: String,
    /// 1, but for the part with a person's second session of some id, from another folder, and so on.
    pub namesake: u32,
}

/// An input's format, as far as it tells.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "internal/"))]
pub struct About {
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
    pub session_id: String,
    /// The transcript, or the origin of the session.
    pub path: String,
    /// Where Devin wrote its total, such as `final_metrics.total_prompt_tokens`.
    pub field: String,
    pub recorded: Amount,
    pub counted: Amount,
    pub agrees: bool,
}

/// All that the ledger needs from one input, or one part of it. It does not depend on any other input.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Facts {
    pub path: String,
    pub about: About,
    /// In such a part, a session's `working_directory` is only its project's label.
    pub exported_by: Option<ExportedBy>,
    pub names: Names,
    pub sessions: Vec<SessionRecord>,
    #[serde(with = "super::packed")]
    pub sightings: Vec<Sighting>,
    pub checks: Vec<CrossCheck>,
    diagnostics: Vec<Diagnostic>,
    unlisted_diagnostics: u64,
}

impl Facts {
    pub fn new(path: &str, kind: InputKind) -> Self {
        Self { path: path.into(), about: About { kind: Some(kind), ..About::default() }, ..Self::default() }
    }

    /// The facts of an input that was of no use.
    pub fn failure(path: &str, severity: Severity, code: &str, message: impl Into<String>) -> Self {
        let mut facts = Self { path: path.into(), ..Self::default() };
        facts.note(severity, code, message);
        facts
    }

    pub fn note(&mut self, severity: Severity, code: &str, message: impl Into<String>) {
        if self.diagnostics.len() < MAX_DIAGNOSTICS || self.diagnostics.iter().all(|known| known.code != code) {
            self.diagnostics.push(Diagnostic::new(severity, code, Some(&self.path), message));
        } else {
            self.unlisted_diagnostics += 1;
        }
    }

    pub fn warn(&mut self, code: &str, message: impl Into<String>) {
        self.note(Severity::Warning, code, message);
    }

    /// Whether nothing was lost or doubtful.
    pub fn is_clean(&self) -> bool {
        self.diagnostics.iter().all(|diagnostic| diagnostic.severity == Severity::Info)
    }

    pub fn diagnostic_count(&self) -> u64 {
        self.diagnostics.len() as u64 + self.unlisted_diagnostics
    }

    pub fn diagnostics(&self) -> impl Iterator<Item = Diagnostic> {
        let unlisted = (self.unlisted_diagnostics > 0).then(|| {
            let message = format!("{} more problems like those listed are not shown.", self.unlisted_diagnostics);
            Diagnostic::new(Severity::Warning, "more-problems", Some(&self.path), message)
        });
        self.diagnostics.iter().cloned().chain(unlisted)
    }

    /// All but its calls and checks, with a record for each session that has calls.
    pub fn outline(&self) -> Self {
        let runs = self.sightings.chunk_by(|one, next| one.session == next.session).filter_map(<[_]>::first);
        let mut ids: FxHashSet<&str> = runs.map(|first| self.names.text(first.session)).collect();
        self.session_ids().for_each(|id| _ = ids.remove(id));
        let mut outline = self.naming(ids.iter().copied());
        outline.sessions.extend_from_slice(&self.sessions);
        Self { diagnostics: self.diagnostics.clone(), unlisted_diagnostics: self.unlisted_diagnostics, ..outline }
    }

    /// A part of the same input that only mentions some sessions.
    pub fn naming<'a>(&self, ids: impl Iterator<Item = &'a str>) -> Self {
        Self {
            path: self.path.clone(),
            about: self.about.clone(),
            exported_by: self.exported_by.clone(),
            sessions: ids.map(|id| SessionRecord { id: id.into(), ..SessionRecord::default() }).collect(),
            ..Self::default()
        }
    }

    pub fn session_ids(&self) -> impl Iterator<Item = &str> {
        self.sessions.iter().map(|record| record.id.as_str())
    }

    /// Adds a stored call. Devin writes most replies twice in a row, and such a twin takes no memory.
    pub fn push_stored(&mut self, sighting: Sighting) {
        let has_id = sighting.request_id.is_some() || sighting.message_id.is_some();
        match self.sightings.last_mut() {
            Some(last)
                if has_id
                    && last.place != sighting.place
                    && *last == (Sighting { place: last.place, duplicates: last.duplicates, ..sighting }) =>
            {
                last.duplicates += 1;
            }
            _ => self.sightings.push(sighting),
        }
    }
}
