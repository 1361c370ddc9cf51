//! Writes an export, alone or merged into an earlier one.

mod archive;
mod document;

pub use archive::{archive_of_month, unarchived_months};
use document::{Author, document};
use itertools::Itertools;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::{PlaceFilter, ReportOptions, Selection, filter::Filter, writer::escape_controls};
use crate::{
    config::Config,
    formats::export::{
        self,
        format::{Document, Version},
    },
    ledger::{CallStatus, CallTable, Ledger, Session, UsageSource},
    model::{AnyOf, Coverage, Days, Diagnostic, Error, LOCAL_PERSON, ParsedInput, Result, Severity, Time},
    repos::Need,
};

const MAX_NAME_CHARACTERS: usize = 100;
/// With no new calls, the file's coverage is updated only if it grows by at least this much.
const MIN_ADDED_SECONDS: f64 = 3600.0;

/// What an export can leave out. Version 1 has none of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub enum Omission {
    /// Each session's repository.
    Repo,
    /// Each call's branch.
    Branch,
    /// The sizes of what was in each call's context.
    Causes,
}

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
    /// A repository, as a report takes it.
    pub repo: Option<String>,
    /// Several values of `repo`, any of which may match.
    pub repos: Option<AnyOf>,
    /// A branch's name.
    pub branch: Option<String>,
    /// Several values of `branch`, any of which may match.
    pub branches: Option<AnyOf>,
    /// The name of a group of the settings.
    pub group: Option<String>,
    /// Several values of `group`, any of which may match.
    pub groups: Option<AnyOf>,
    /// Which inputs usage is taken from. Default: `all`.
    pub source: Option<UsageSource>,
    /// What to leave out for these calls. An earlier export keeps what it has.
    pub omit: Option<Vec<Omission>>,
    /// Rewrites an earlier export of version 1 as version 2, which older releases cannot read.
    pub upgrade: Option<bool>,
}

/// An export, and what a report of it would count.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct TeamExport {
    /// The whole file.
    pub text: String,
    /// The version of its format: 2, or 1 if the earlier export has that and is not upgraded.
    pub version: u8,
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
        let (mut file, earlier_version) = read_whole(earlier)?;
        let version = if options.upgrade == Some(true) { Version::Two } else { earlier_version };
        let unwritable: &[_] =
            if version == Version::One { &[Omission::Repo, Omission::Branch, Omission::Causes] } else { &[] };
        let omit = [unwritable, options.omit.as_deref().unwrap_or_default()].concat();
        let before = everything(&file)?;
        let Chosen { parts, coverage, mut diagnostics } =
            read_chosen(ledger, config, options, Author { name, omit: &omit })?;
        parts.into_iter().for_each(|part| file.add(part, None));

        let after = everything(&file)?;
        if let Some((path, _)) = earlier.filter(|_| !people_in(&before.table).contains(&name)) {
            refuse_other_name(&after.table, name, path)?;
        }
        let usage = after.usage_of(after.calls());
        let added_calls = usage.calls.wrapping_sub(before.calls().count() as u64).cast_signed();
        let mut known = before.table.coverage.iter().map(|(it, _)| it.clone()).collect_vec();
        if earlier_version == Version::One {
            known.extend(coverage_of_calls(&before, name));
        }
        let added =
            coverage.into_iter().filter(|new| added_calls != 0 || !known.iter().any(|old| nearly_has(old, new)));
        let mut document = merged_document(&file, &after.table, Author { name, omit: unwritable })?;
        document.coverage = Coverage::merged(added.chain(known.clone())).into_iter().map(Into::into).collect();
        diagnostics.extend(earlier.and_then(|(path, _)| kept_despite(&omit, &document, name, path)));
        Ok(Self {
            text: text_of(&document, version),
            version: version as u8,
            calls: usage.calls,
            added_calls,
            sessions: usage.sessions,
            hidden_calls: after.audit.hidden_calls,
            people: people_in(&after.table).into_iter().map(Into::into).collect(),
            diagnostics,
        })
    }
}

/// All that a ledger of exports holds. `table` is that ledger's.
fn merged_document<'a>(file: &Ledger, table: &'a CallTable, author: Author) -> Result<Document<'a>> {
    Ok(document(table, file.distinct_copies(UsageSource::All, None, |_| true)?, author))
}

fn text_of(document: &Document, version: Version) -> String {
    document.to_text(version).split('\n').map(escape_controls).join("\n")
}

fn nearly_has(old: &Coverage, new: &Coverage) -> bool {
    let added = new.until.seconds_from(old.until).max(new.exported_at.seconds_from(old.exported_at));
    old.person == new.person && old.since <= new.since && added < MIN_ADDED_SECONDS
}

/// Version 1 does not record coverage, so assume that it reaches the person's last call.
fn coverage_of_calls(selection: &Selection, name: &str) -> Option<Coverage> {
    let until = selection.calls().filter(|call| call.session.person() == name).filter_map(|call| call.time()).max()?;
    Some(Coverage { person: name.into(), since: None, until, exported_at: until })
}

/// Warns if the file still has something that the user omits, since merging never removes anything.
fn kept_despite(omit: &[Omission], document: &Document, name: &str, path: &str) -> Option<Diagnostic> {
    let is_kept = |what: &Omission| {
        document.sessions.iter().filter(|session| session.person == name).any(|session| match what {
            Omission::Repo => session.repo.is_some(),
            Omission::Branch => session.calls.iter().flatten().any(|call| call.branch.is_some()),
            Omission::Causes => session.contexts.is_some(),
        })
    };
    let message = "It still has what you omit, from an earlier export. To be rid of that, export this file to a new one, and omit it there.";
    omit.iter().any(is_kept).then(|| Diagnostic::new(Severity::Warning, "omitted-but-kept", Some(path), message))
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

/// Reads the earlier export. Any problem is an error, since rewriting the file would lose what was not read.
fn read_whole(earlier: Option<(&str, &str)>) -> Result<(Ledger, Version)> {
    let mut ledger = Ledger::default();
    let Some((path, text)) = earlier else { return Ok((ledger, Version::Two)) };
    let refuse = |code, problem: &str| Error::new(code, format!("{path} was left as it is. {problem}"));
    let parts = export::read(path, text, true);
    let parts = parts.ok_or_else(|| refuse("not-an-export", "It is not an export. Name another file."))?;
    if let Some(problem) = parts.iter().flat_map(|part| part.diagnostics()).next() {
        return Err(refuse(
            if problem.code == "newer-export" { "newer-export" } else { "damaged-export" },
            &problem.message,
        ));
    }
    let version = parts.iter().find_map(|part| Version::of(part.format.schema_version.as_deref()?));
    parts.into_iter().for_each(|part| ledger.add(part, None));
    Ok((ledger, version.unwrap_or(Version::Two)))
}

fn everything(ledger: &Ledger) -> Result<Selection> {
    Selection::new(ledger, &Config::default(), &ReportOptions::default())
}

fn people_in(table: &CallTable) -> Vec<&str> {
    table.sessions.iter().map(Session::person).sorted().dedup().collect()
}

/// Fails if the file has these calls under another name. A misspelt name would duplicate the sessions for good.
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
struct Chosen {
    parts: Vec<ParsedInput>,
    coverage: Vec<Coverage>,
    diagnostics: Vec<Diagnostic>,
}

fn read_chosen(ledger: &Ledger, config: &Config, options: &ExportOptions, author: Author) -> Result<Chosen> {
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
        repo: options.repo.clone(),
        repos: options.repos.clone(),
        branch: options.branch.clone(),
        branches: options.branches.clone(),
        group: options.group.clone(),
        groups: options.groups.clone(),
        now: options.now,
        source: options.source.unwrap_or_default(),
        include_hidden: true,
        ..ReportOptions::default()
    };
    // Load every day, since copies on other days affect which ones the export needs.
    ledger.load(None)?;
    if author.writes(Omission::Branch) {
        ledger.need(Need::Branches)?;
    } else if author.writes(Omission::Repo) {
        ledger.need(Need::Repos)?;
    }
    let selection = Selection::new(ledger, config, &filters)?;
    if author.writes(Omission::Causes) {
        selection.table.outlines.check_measured()?;
    }
    let chosen: FxHashSet<_> = selection.calls().map(|call| call.index).collect();
    // Export unmatched steps only with whole sessions. Without the later stored calls, they would count on import.
    let filter = Filter::new(&filters, &selection.table);
    let places = PlaceFilter::new(ledger, config, &filters)?;
    let has_every_day = filters.since.is_none() && filters.until.is_none();
    let has_whole_sessions =
        has_every_day && filter.takes_every_model() && filter.takes_every_project() && places.in_words().is_empty();
    let mut copies = ledger.distinct_copies(filters.source, None, |call| {
        chosen.contains(&call.index) || has_whole_sessions && call.status == CallStatus::Unmatched
    })?;
    copies.retain(|copy| selection.has_session(copy.session));
    let parts = export::parts_of("", document(&selection.table, copies, author));

    let now = options.now.filter(|_| ledger.has_whole_stores() && filter.takes_person(LOCAL_PERSON));
    let own = now.map(|now| Coverage { person: author.name.into(), since: None, until: now, exported_at: now });
    let passed_on = selection.table.coverage.iter().map(|(it, _)| it).filter(|it| filter.takes_person(&it.person));
    let today = options.now.map(|now| now.date_in(&selection.zone));
    let days = Days::parse(options.since.as_deref(), options.until.as_deref(), today)?;
    let bounds = days.map_or((None, None), |days| days.bounds(&selection.zone));
    let coverage = passed_on.cloned().chain(own).filter_map(|it| it.within(bounds)).collect();
    let diagnostics =
        selection.diagnostics.iter().cloned().chain(ledger.repository_diagnostics()).sorted().dedup().collect();
    Ok(Chosen { parts, coverage, diagnostics })
}
