//! Writes an export, alone or merged into an earlier one.

use itertools::Itertools;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::{ReportOptions, Selection, filter::Filter, writer::escape_controls};
use crate::{
    config::Config,
    formats::export::{
        self, DocumentBuilder,
        format::{self, Document},
    },
    ledger::{CallStatus, CallTable, LOCAL_PERSON, Ledger, Session, UsageSource},
    model::{AnyOf, CallRecord, Diagnostic, Error, ParsedInput, Result, Time},
};

const MAX_NAME_CHARACTERS: usize = 100;

/// Whose export it is, and which calls go into it.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, optional_fields))]
pub struct ExportOptions {
    /// The name that `people` shows. Calls that come from another export keep theirs.
    #[serde(rename = "as")]
    pub name: String,
    /// The first day, as `YYYY-MM-DD` or `YYYYMMDD`.
    pub since: Option<String>,
    /// The last day, which is included.
    pub until: Option<String>,
    /// The ISO 8601 time that `today` and `7d` go by. The library's default is the clock's.
    pub now: Option<Time>,
    /// The IANA zone of those days.
    pub timezone: Option<String>,
    /// A project's key, its label or its folder's name.
    pub project: Option<String>,
    /// Several values of `project`, any of which may match.
    pub projects: Option<AnyOf>,
    /// A model's exact id.
    pub model: Option<String>,
    /// Several values of `model`, any of which may match.
    pub models: Option<AnyOf>,
    /// A name given at an earlier export, or `(local)`.
    pub person: Option<String>,
    /// Several values of `person`, any of which may match.
    pub people: Option<AnyOf>,
    /// Which inputs usage is taken from. Default: `all`.
    pub source: Option<UsageSource>,
}

/// An export, and what a report of it would count.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct TeamExport {
    /// The whole file.
    pub text: String,
    /// How many calls in it count.
    pub calls: u64,
    /// `calls`, less those of the earlier export.
    pub added_calls: i64,
    /// How many sessions those calls are in.
    pub sessions: u64,
    /// The calls of hidden sessions. They are in the file too, and marked.
    pub hidden_calls: u64,
    /// The names in the file, sorted.
    pub people: Vec<String>,
    /// What may be missing or wrong, and why.
    pub diagnostics: Vec<Diagnostic>,
}

impl TeamExport {
    /// `earlier` is the path and the text of the file that it is to replace.
    pub fn new(
        ledger: &Ledger,
        config: &Config,
        options: &ExportOptions,
        earlier: Option<(&str, &str)>,
    ) -> Result<Self> {
        let name = checked_name(&options.name)?;
        let mut archive = earlier.map_or_else(|| Ok(Ledger::default()), |(path, text)| read_whole(path, text))?;
        let before = everything(&archive)?;
        let (chosen, diagnostics) = read_chosen(ledger, config, options, name)?;
        chosen.into_iter().for_each(|part| archive.add(part, None));

        let after = everything(&archive)?;
        if let Some((path, _)) = earlier.filter(|_| !people_in(&before.table).contains(&name)) {
            refuse_other_name(&after.table, name, path)?;
        }
        let usage = after.usage_of(after.calls());
        let text = document(&after.table, archive.distinct_copies(UsageSource::All, |_| true)?, name).to_text();
        Ok(Self {
            text: text.split('\n').map(escape_controls).join("\n"),
            calls: usage.calls,
            added_calls: usage.calls.wrapping_sub(before.calls().count() as u64).cast_signed(),
            sessions: usage.sessions,
            hidden_calls: after.audit.hidden_calls,
            people: people_in(&after.table).into_iter().map(Into::into).collect(),
            diagnostics,
        })
    }
}

fn checked_name(name: &str) -> Result<&str> {
    let name = name.trim();
    let has_fair_length = (1..=MAX_NAME_CHARACTERS).contains(&name.chars().count());
    if has_fair_length && name != LOCAL_PERSON && !name.contains(char::is_control) {
        return Ok(name);
    }
    let message = format!(
        "The name to export as must be one line of 1 to {MAX_NAME_CHARACTERS} characters, and not {LOCAL_PERSON}."
    );
    Err(Error::new("invalid-option", message))
}

/// What is not read would be lost with the file, so anything less than all of it is refused.
fn read_whole(path: &str, text: &str) -> Result<Ledger> {
    let refuse = |code, problem: &str| Error::new(code, format!("{path} was left as it is. {problem}"));
    let parts =
        export::read(path, text).ok_or_else(|| refuse("not-an-export", "It is not an export. Name another file."))?;
    if let Some(problem) = parts.iter().flat_map(|part| part.diagnostics()).next() {
        return Err(refuse(
            if problem.code == "newer-export" { "newer-export" } else { "damaged-export" },
            &problem.message,
        ));
    }
    let mut ledger = Ledger::default();
    parts.into_iter().for_each(|part| ledger.add(part, None));
    Ok(ledger)
}

fn everything(ledger: &Ledger) -> Result<Selection> {
    Selection::new(ledger, &Config::default(), &ReportOptions::default())
}

fn people_in(table: &CallTable) -> Vec<&str> {
    table.sessions.iter().map(Session::person).sorted().dedup().collect()
}

/// A misspelt name would put one person's sessions into the archive twice, for good.
fn refuse_other_name(table: &CallTable, name: &str, path: &str) -> Result<()> {
    let calls_of = |is_theirs: bool| {
        let sessions =
            table.sessions.iter().zip(0..).filter(move |(session, _)| (session.person() == name) == is_theirs);
        sessions.flat_map(|(session, index)| table.calls_seen_in(index).map(move |call| (session.person(), call.index)))
    };
    let theirs: FxHashSet<_> = calls_of(true).map(|(_, call)| call).collect();
    calls_of(false).find(|(_, call)| theirs.contains(call)).map_or(Ok(()), |(other, _)| {
        let problem = format!("It has some of these calls under the name \"{other}\", and not \"{name}\"");
        Err(Error::new("other-name", format!("{path} was left as it is. {problem}. Give that name, or another file.")))
    })
}

/// The chosen calls, as a reader would find them in an export of their own.
fn read_chosen(
    ledger: &Ledger,
    config: &Config,
    options: &ExportOptions,
    name: &str,
) -> Result<(Vec<ParsedInput>, Vec<Diagnostic>)> {
    let filters = ReportOptions {
        since: options.since.clone(),
        until: options.until.clone(),
        timezone: options.timezone.clone(),
        project: options.project.clone(),
        model: options.model.clone(),
        person: options.person.clone(),
        projects: options.projects.clone(),
        models: options.models.clone(),
        people: options.people.clone(),
        now: options.now,
        source: options.source.unwrap_or_default(),
        include_hidden: true,
        ..ReportOptions::default()
    };
    // The copies of every day decide which of them an export needs.
    ledger.load(None)?;
    let selection = Selection::new(ledger, config, &filters)?;
    let chosen: FxHashSet<_> = selection.calls().map(|call| call.index).collect();
    // An unmatched step would count on import if the stored calls after it were missing.
    let filter = Filter::new(&filters, &selection.table);
    let has_every_day = filters.since.is_none() && filters.until.is_none();
    let has_whole_sessions = has_every_day && filter.takes_every_model() && filter.takes_every_project();
    let mut copies = ledger.distinct_copies(filters.source, |call| {
        chosen.contains(&call.index) || has_whole_sessions && call.status == CallStatus::Unmatched
    })?;
    copies.retain(|(session, _)| selection.has_session(*session));
    Ok((export::parts_of("", document(&selection.table, copies, name)), selection.diagnostics))
}

/// The sessions and their calls go in an order that depends on their content alone.
fn document<'a>(table: &'a CallTable, mut copies: Vec<(u32, CallRecord)>, name: &str) -> Document<'a> {
    copies.sort_by_cached_key(|(session, copy)| {
        let ids = (copy.request_id.map(|id| table.names().text(id)), copy.message_id);
        (*session, copy.known_time(), copy.source, copy.place, ids, copy.tokens, copy.acu, copy.lookalike)
    });
    let mut builder = DocumentBuilder::new(table.names());
    let sessions = copies.chunk_by(|one, next| one.0 == next.0).filter_map(|copies| {
        let calls = copies.iter().map(|(_, copy)| builder.call(copy)).collect();
        Some(exported_session(table.sessions.get(copies.first()?.0 as usize)?, name, calls))
    });
    let sessions = sessions.collect();
    builder.finish(sessions)
}

fn exported_session<Calls>(session: &Session, name: &str, calls: Calls) -> format::Session<Calls> {
    let record = &session.record;
    // A project with no folder is labelled by its title, and one that no folders tell from another by its path.
    let is_path = session.project_label.starts_with('/') || session.project_label.contains(['\\', ':']);
    let project = record.folders().last().map(|&folder| if is_path { folder } else { &session.project_label }.into());
    format::Session {
        person: session.exported_as.as_deref().unwrap_or(name).into(),
        id: record.id.clone(),
        project,
        hidden: record.hidden,
        model: record.model.clone(),
        created_at: record.created_at.map(Time::micros),
        last_activity_at: record.last_activity_at.map(Time::micros),
        calls: Some(calls),
    }
}
