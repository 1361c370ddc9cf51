//! Says why one session cost what it did.
//!
//! The calls and their usage are the ledger's, so the totals cannot differ from a report's. The session's
//! inputs are read again only for what the ledger does not keep: the text, and which message follows which.

mod advice;
mod answer;
mod composition;
mod findings;
mod flags;
mod listing;
mod lookup;
mod search;
mod turns;

use std::rc::Rc;

pub use advice::{Advice, AdviceKind, AdviceReport};
pub use answer::*;
use composition::Composition;
use findings::Finder;
pub use findings::{Finding, FindingCause, FindingKind, InheritedResult, Occurrence};
pub use flags::CallFlag;
pub(crate) use flags::flags_in_session;
use forest::Forest;
use listing::Listing;
use rustc_hash::FxHashSet;
pub use search::{PromptMatches, PromptSearch};
use steps::Step;

pub use crate::context::CallChain;
use crate::{
    config::{Config, Measure},
    context::{self, calls_in_order, chains, forest, growth, steps},
    formats::{
        self, ConversationRequest,
        database::{self, Scope},
    },
    ledger::{Ledger, Session, UsageSource},
    model::{Conversation, Diagnostic, ParsedInput, Place, Result, Severity, TextMode},
    report::{By, Detail, Report, ReportOptions, Selection, SessionDetail, Usage},
    source::{ByteSource, sqlite::Database},
};

/// Explains one session. Add the inputs that [`paths`](Self::paths) names, and then [`finish`](Self::finish).
pub struct Explainer {
    settings: ExplainSettings,
    selection: Selection,
    /// The session's position in the table.
    session: u32,
    about: ExplainedSession,
    /// The ledger's inputs that do not mention the session.
    other_paths: FxHashSet<String>,
    conversations: Vec<Conversation>,
    request: ConversationRequest,
    diagnostics: Vec<Diagnostic>,
}

impl Explainer {
    /// `name` is a session's id, its `id@origin`, the start of either, or `latest`.
    pub fn new(ledger: &Ledger, config: &Config, name: &str, settings: ExplainSettings) -> Result<Self> {
        let table = ledger.call_table(settings.source, None)?;
        let (position, session) = lookup::find(&table, name)?;
        let options = ReportOptions {
            by: By::Session,
            session: Some(session.key.clone()),
            acu_usd_rate: settings.acu_usd_rate,
            as_model: settings.as_model.clone(),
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
        let text = match settings.text_limit.filter(|_| settings.expand.is_empty()) {
            Some(0) => TextMode::Measured,
            limit => TextMode::Stored(limit.map_or(usize::MAX, |limit| limit as usize)),
        };
        Ok(Self {
            diagnostics: selection.diagnostics.iter().filter(is_relevant).cloned().collect(),
            request: ConversationRequest::new(&session.record.id, text),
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
            self.add(formats::file(path, source, Some(&self.request)));
        }
    }

    /// Reads the session's messages from a database, unless the ledger knows that it is not there.
    pub fn add_database(&mut self, path: &str, database: &dyn Database) {
        if !self.other_paths.contains(path) && self.settings.source == UsageSource::All {
            self.add(database::read(path, database, Scope::Conversation(&self.request)));
        }
    }

    /// Reads rows of `message_nodes`, each a JSON object.
    pub fn add_message_rows(&mut self, rows: impl Iterator<Item = String>) {
        self.add(vec![formats::rows::messages(rows, Some(&self.request))]);
    }

    /// Records that the host could not open one of the inputs.
    pub fn note_unreadable(&mut self, path: &str, reason: &str) {
        let message = format!(
            "It could not be read again ({reason}). The totals are whole, but text and findings may be missing. Check that it is still there, and open it again."
        );
        self.diagnostics.push(Diagnostic::new(Severity::Warning, "unreadable-text", Some(path), message));
    }

    /// Explains the session from the inputs that were added.
    pub fn finish(self) -> Explanation {
        let Self { settings, selection, session, mut about, mut conversations, mut diagnostics, .. } = self;
        conversations.retain(|input| settings.source.includes(input.source));
        let calls = calls_in_order(&selection.table, session);
        let stored_tip = selection.table.sessions.get(session as usize).and_then(|it| it.record.main_chain_tip);
        let forest = Forest::new(conversations, &calls, stored_tip.map(Place::Number));
        let (steps, contexts) = context::analyse(&calls, session, &forest);
        let composition = Composition::of(&contexts);

        let own = || steps.iter().filter(|step| step.index.is_some());
        let (totals, pricing) = selection.totals_of(own().map(|step| step.call));
        about.text_sources = forest.sources.clone();
        about.inherited_calls = steps.len() - own().count();
        about.peak_context_tokens = own().map(Step::context).max().unwrap_or(0);
        diagnostics.extend(missing_text(own().filter(|step| step.first_node.is_none()).count(), &totals));
        diagnostics.sort();
        let listing = Listing {
            steps: &steps,
            forest: &forest,
            composition: &composition,
            selection: &selection,
            settings: &settings,
        };
        let (turns, calls) = listing.turns_and_calls(&totals);
        let mut explanation = Explanation {
            schema: "devin-ledger.explanation.v1",
            timezone: selection.zone_name().into(),
            acu_usd_rate: selection.pricing.acu_usd_rate,
            session: about,
            findings: findings::findings(&Finder::new(&steps, &forest, &selection, &totals, settings.text_limit)),
            cause_labels: composition.labels(),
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

    fn add(&mut self, parts: Vec<ParsedInput>) {
        for part in parts {
            match part.conversation.transpose() {
                Ok(conversation) => self.conversations.extend(conversation),
                Err(reason) => self.note_unreadable(&part.path, &reason),
            }
        }
    }
}

/// The key of the session that a name means: its id, its `id@origin`, the start of either, or `latest`.
pub fn session_key(ledger: &Ledger, name: &str, source: UsageSource) -> Result<String> {
    Ok(lookup::find(&*ledger.call_table(source, None)?, name)?.1.key.clone())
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

fn missing_text(calls: usize, totals: &Usage) -> Option<Diagnostic> {
    let which = if calls as u64 == totals.calls { "its calls".into() } else { format!("{calls} of its calls") };
    let message = format!(
        "No messages were found for {which}, so prompts, repeats and branches are not known there, and findings go by token counts alone. Give the session's own transcript or store to see more."
    );
    (calls > 0).then(|| Diagnostic::new(Severity::Info, "missing-text", None, message))
}

fn subagent_profile<'a>(step: &Step, forest: &'a Forest) -> Option<&'a str> {
    forest.node(forest.node(step.first_node)?.subagent?.result)?.message.subagent_profile.as_deref()
}

fn share_of(tokens: u64, totals: &Usage) -> f64 {
    tokens as f64 / totals.total_tokens.max(1) as f64
}

/// A share of the session's dollars, or of its ACUs if they have no rate.
fn cost_share_of(usage: &Usage, totals: &Usage) -> Option<f64> {
    let measure = if totals.has_unrated_acus() { Measure::Acu } else { Measure::Usd };
    usage.share_in(measure, totals)
}
