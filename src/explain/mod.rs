//! Says why one session cost what it did.
//!
//! The calls and their usage are the ledger's, so the totals cannot differ from a report's. The session's
//! inputs are read again only for what the ledger does not keep: the text, and which message follows which.

mod answer;
mod chains;
mod findings;
mod forest;
mod growth;
mod listing;
mod lookup;
mod matching;
mod steps;
mod turns;

use std::{io, rc::Rc};

pub use answer::*;
use forest::Forest;
use listing::Listing;
use rustc_hash::FxHashSet;
use steps::Step;

use crate::{
    config::Config,
    import::{
        ByteSource,
        conversation::{self, Conversation, Texts},
        database::Database,
    },
    ledger::{Call, Ledger, Session, Standing, UsageSource},
    model::{Diagnostic, Place, Result, Severity, sort_by, sorted_by_key},
    report::{By, Detail, Report, ReportOptions, Selection, SessionDetail, Usage},
};

/// Is given a session's inputs one by one, and then explains it.
pub struct Explainer {
    settings: ExplainSettings,
    selection: Selection,
    /// The session's position in the books.
    session: u32,
    about: ExplainedSession,
    /// The ledger's inputs that do not mention the session.
    other_paths: FxHashSet<String>,
    conversations: Vec<Conversation>,
    texts: Texts,
    diagnostics: Vec<Diagnostic>,
}

impl Explainer {
    /// `name` is a session's id, its `id@origin`, the start of either, or `latest`.
    pub fn new(ledger: &Ledger, config: &Config, name: &str, settings: ExplainSettings) -> Result<Self> {
        let books = ledger.books(settings.source);
        let (position, session) = lookup::find(&books, name)?;
        let options = ReportOptions {
            by: By::Session,
            session: Some(session.key.clone()),
            acu_usd_rate: settings.acu_usd_rate,
            timezone: settings.timezone.clone(),
            source: settings.source,
            include_hidden: true,
            ..ReportOptions::default()
        };
        let selection = Selection::new(ledger, config, &options)?;
        let row = Report::new(ledger, config, &options)?.rows.into_iter().find(|row| row.key == session.key);
        let mut other_paths: FxHashSet<_> = ledger.inputs().into_iter().map(|input| input.path).collect();
        other_paths.retain(|path| !session.paths.contains(path));
        let is_relevant = |diagnostic: &&Diagnostic| {
            diagnostic.code != "no-match" && diagnostic.path.as_ref().is_none_or(|path| !other_paths.contains(path))
        };
        let kept_characters = settings.text_limit.filter(|_| settings.expand.is_empty());
        Ok(Self {
            diagnostics: selection.diagnostics.iter().filter(is_relevant).cloned().collect(),
            texts: Texts::keeping(kept_characters.map_or(usize::MAX, |limit| limit as usize)),
            about: ExplainedSession::new(session, row.and_then(|row| row.detail)),
            conversations: Vec::new(),
            session: position,
            other_paths,
            selection,
            settings,
        })
    }

    /// The inputs that mention the session.
    pub fn paths(&self) -> &[String] {
        &self.about.paths
    }

    /// Reads a file of any kind, unless the ledger knows that the session is not in it.
    pub fn add_file(&mut self, path: &str, source: Rc<dyn ByteSource>) {
        if !self.other_paths.contains(path) {
            let read = conversation::file(path, source, &self.about.detail.session_id, &mut self.texts);
            self.add(path, read);
        }
    }

    pub fn add_database(&mut self, path: &str, database: &dyn Database) {
        if !self.other_paths.contains(path) && self.settings.source == UsageSource::All {
            let read = conversation::database(database, &self.about.detail.session_id, &mut self.texts);
            self.add(path, read.map(Some));
        }
    }

    /// Reads rows of `message_nodes`, each a JSON object.
    pub fn add_message_rows(&mut self, rows: impl Iterator<Item = String>) {
        self.conversations.push(conversation::rows(rows, &self.about.detail.session_id, &mut self.texts));
    }

    pub fn note_unreadable(&mut self, path: &str, reason: &str) {
        let message = format!(
            "It could not be read again ({reason}). The totals are whole, but text and findings may be missing. Check that it is still there, and open it again."
        );
        self.diagnostics.push(Diagnostic::new(Severity::Warning, "unreadable-text", Some(path), message));
    }

    pub fn finish(self) -> Explanation {
        let Self { settings, selection, session, mut about, mut conversations, mut diagnostics, .. } = self;
        conversations.retain(|input| settings.source == UsageSource::All || !input.source.is_store());
        let calls = calls_in_order(&selection, session);
        let stored_tip = selection.books.sessions.get(session as usize).and_then(|it| it.record.main_chain_tip);
        let forest = Forest::new(conversations, &calls, stored_tip.map(Place::Number));
        let mut steps = steps::steps(&calls, session, &forest);
        chains::assign(&mut steps, &forest);
        growth::attribute(&mut steps, &forest);

        let own = || steps.iter().filter(|step| step.index.is_some());
        let (totals, pricing) = selection.totals_of(own().map(|step| step.call));
        about.text_sources = forest.sources.clone();
        about.inherited_calls = steps.len() - own().count();
        about.peak_context_tokens = own().map(Step::context).max().unwrap_or(0);
        diagnostics.extend(missing_text(own().filter(|step| step.home.is_none()).count(), &totals));
        sort_by(&mut diagnostics, Ord::cmp);
        let listing = Listing { steps: &steps, forest: &forest, selection: &selection, settings: &settings };
        let (turns, calls) = listing.turns_and_calls(&totals);
        let mut explanation = Explanation {
            schema: "devin-ledger.explanation.v1",
            timezone: selection.zone_name().into(),
            acu_usd_rate: selection.pricing.acu_usd_rate(),
            session: about,
            findings: findings::findings(&steps, &forest, &selection, &totals),
            omitted: OmittedCounts::default(),
            totals,
            pricing,
            turns,
            calls,
            diagnostics,
        };
        if let Some(top) = settings.top {
            explanation.keep_costliest(top as usize, &settings.expand);
        }
        explanation
    }

    fn add(&mut self, path: &str, read: io::Result<Option<Conversation>>) {
        match read {
            Ok(conversation) => self.conversations.extend(conversation),
            Err(error) => self.note_unreadable(path, &error.to_string()),
        }
    }
}

impl ExplainedSession {
    /// A session with no calls of its own has no row to take the details from.
    fn new(session: &Session, row: Option<Detail>) -> Self {
        let detail = match row {
            Some(Detail::Session(detail)) => detail,
            _ => SessionDetail {
                session_id: session.record.id.clone(),
                origin: session.origin.clone(),
                person: session.person().into(),
                title: session.record.title.clone(),
                project: session.record.project().into(),
                project_label: session.project_label.clone(),
                hidden: session.record.hidden,
                ..SessionDetail::default()
            },
        };
        let (key, paths) = (session.key.clone(), session.paths.clone());
        Self { key, detail, paths, text_sources: Vec::new(), inherited_calls: 0, peak_context_tokens: 0 }
    }
}

/// The session's calls, with those that it inherited as a fork, in time order and with undated ones last.
fn calls_in_order(selection: &Selection, session: u32) -> Vec<Call<'_>> {
    let seen = selection.books.calls_seen_in(session);
    let calls = seen.filter(|call| call.standing != Standing::Unmatched);
    sorted_by_key(calls, |call| (call.time().is_none(), call.time(), call.facts.source, call.facts.place, call.id()))
}

fn missing_text(calls: usize, totals: &Usage) -> Option<Diagnostic> {
    let which = if calls as u64 == totals.calls { "its calls".into() } else { format!("{calls} of its calls") };
    let message = format!(
        "No messages were found for {which}, so prompts, repeats and branches are not known there, and findings go by token counts alone. Give the session's own transcript or store to see more."
    );
    (calls > 0).then(|| Diagnostic::new(Severity::Info, "missing-text", None, message))
}

/// Whether the call wrote the summary for a compaction.
fn is_compactor(call: &Call) -> bool {
    matches!(call.model(), "compactor" | "summarizer")
}

fn subagent_profile<'a>(step: &Step, forest: &'a Forest) -> Option<&'a str> {
    forest.node(forest.node(step.home)?.subagent?.result)?.message.subagent_profile.as_deref()
}

fn share_of(tokens: u64, totals: &Usage) -> f64 {
    tokens as f64 / totals.total_tokens.max(1) as f64
}
