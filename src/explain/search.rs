//! Finds the sessions with a prompt that contains some text. The ledger keeps no prompts, so they are read again.

use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::forest::Forest;
use crate::{
    config::Config,
    formats::{self, ConversationRequest, database},
    ledger::{CallTable, Ledger, UsageSource},
    model::{Diagnostic, Error, InputKind, ParsedInput, Result, Severity},
    report::{ReportOptions, SearchText, Selection},
    source::{
        ByteSource,
        sqlite::{Database, DatabaseFiles, has_signature},
    },
};

/// The sessions with a prompt that contains the text.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct PromptMatches {
    /// The sessions' keys, sorted. A report takes them as `promptMatches`.
    pub sessions: Vec<String>,
    /// For each of them, the words around its first match.
    pub excerpts: Vec<String>,
    /// Which prompts could not be searched, and why.
    pub diagnostics: Vec<Diagnostic>,
}

/// Searches prompts. Add the inputs that [`paths`](Self::paths) names, and then [`finish`](Self::finish).
pub struct PromptSearch {
    text: SearchText,
    table: Rc<CallTable>,
    /// The inputs that can hold prompts, each with the positions of its sessions that pass the filters.
    sessions_by_path: FxHashMap<String, Vec<u32>>,
    /// For each session that passes the filters, how far its search has got.
    outcomes: FxHashMap<u32, Outcome>,
    diagnostics: Vec<Diagnostic>,
}

#[derive(PartialEq)]
enum Outcome {
    Unread,
    NoMatch,
    Excerpt(String),
}

impl PromptSearch {
    /// Searches for `options.search`, in the sessions that pass the other filters.
    pub fn new(ledger: &Ledger, config: &Config, options: &ReportOptions) -> Result<Self> {
        let text = options.search.as_deref().ok_or_else(|| Error::new("invalid-option", "Give the text as search."))?;
        let selection = Selection::new(ledger, config, &ReportOptions { search: None, ..options.clone() })?;
        let holds_prompts = |kind| match kind {
            Some(InputKind::Database | InputKind::SessionLog) => options.source == UsageSource::All,
            kind => kind == Some(InputKind::Transcript),
        };
        let inputs = ledger.inputs().into_iter().filter(|input| holds_prompts(input.format.kind));
        let mut sessions_by_path: FxHashMap<_, _> = inputs.map(|input| (input.path, Vec::new())).collect();
        let mut outcomes = FxHashMap::default();
        for call in selection.calls().filter(|call| outcomes.insert(call.session_index, Outcome::Unread).is_none()) {
            for path in &call.session.paths {
                sessions_by_path.get_mut(path).into_iter().for_each(|sessions| sessions.push(call.session_index));
            }
        }
        sessions_by_path.retain(|_, sessions| !sessions.is_empty());
        Ok(Self {
            text: SearchText::new(text),
            table: selection.table,
            sessions_by_path,
            outcomes,
            diagnostics: vec![],
        })
    }

    /// The inputs that may hold a prompt of those sessions.
    pub fn paths(&self) -> Vec<&String> {
        self.sessions_by_path.keys().sorted().collect()
    }

    /// Searches a file of any kind, if it is one of [`paths`](Self::paths).
    pub fn add_file(&mut self, path: &str, source: Rc<dyn ByteSource>) {
        if has_signature(&*source) {
            return self.add_database(path, &DatabaseFiles { main: source, wal: None, journal: None });
        }
        self.search(path, &mut |request| formats::file(path, source.clone(), Some(request)));
    }

    /// Searches a database, if it is one of [`paths`](Self::paths).
    pub fn add_database(&mut self, path: &str, database: &dyn Database) {
        self.search(path, &mut database::conversation_reader(path, database));
    }

    /// Records that the host could not open one of the inputs.
    pub fn note_unreadable(&mut self, path: &str, reason: &str) {
        let message = format!(
            "It could not be read again ({reason}), so its prompts were not searched. Check that it is still there, and search again."
        );
        self.diagnostics.push(Diagnostic::new(Severity::Warning, "unreadable-text", Some(path), message));
    }

    /// The matches in the inputs that were added.
    pub fn finish(self) -> PromptMatches {
        let Self { table, outcomes, mut diagnostics, .. } = self;
        let (unread, all) = (outcomes.values().filter(|it| **it == Outcome::Unread).count(), outcomes.len());
        if unread > 0 {
            let message = format!(
                "Of {all} sessions, {unread} were searched by title and id alone, since their prompts are not in these files. An export holds none."
            );
            diagnostics.push(Diagnostic::new(Severity::Info, "unsearched-prompts", None, message));
        }
        let found = |(session, key): (u32, &String)| match outcomes.get(&session)? {
            Outcome::Excerpt(excerpt) => Some((key.clone(), excerpt.clone())),
            _ => None,
        };
        let (sessions, excerpts) = (0..).zip(table.sessions.iter().map(|it| &it.key)).filter_map(found).unzip();
        PromptMatches { sessions, excerpts, diagnostics }
    }

    fn search(&mut self, path: &str, read: &mut dyn FnMut(&ConversationRequest) -> Vec<ParsedInput>) {
        let table = self.table.clone();
        for index in self.sessions_by_path.remove(path).unwrap_or_default() {
            let is_found = matches!(self.outcomes.get(&index), Some(Outcome::Excerpt(_)));
            let Some(session) = table.sessions.get(index as usize).filter(|_| !is_found) else { continue };
            let parts = read(&ConversationRequest::for_prompts(&session.record.id));
            match parts.into_iter().filter_map(|part| part.conversation).collect() {
                Ok(conversations) => self.outcomes.insert(index, self.outcome(&Forest::new(conversations, &[], None))),
                Err::<_, String>(reason) => return self.note_unreadable(path, &reason),
            };
        }
    }

    fn outcome(&self, forest: &Forest) -> Outcome {
        let mut prompts = forest.nodes.iter().filter(|node| node.is_prompt && !node.message.is_keep_alive);
        prompts
            .find_map(|node| self.text.excerpt(&node.message.text.start(usize::MAX)))
            .map_or(Outcome::NoMatch, Outcome::Excerpt)
    }
}
