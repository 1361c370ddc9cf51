//! Writes an export, alone or merged into an earlier one.

use indexmap::IndexSet;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::{ReportOptions, Selection};
use crate::{
    config::Config,
    import::export::{
        self,
        format::{self, COLUMNS, Digits, Hex, SCHEMA, Text, WirePlace},
    },
    ledger::{Books, LOCAL_PERSON, Ledger, Session, Standing, UsageSource},
    model::{Diagnostic, Error, Name, Names, Result, Sighting, Time, Tokens, sorted_by_key, sorted_set},
};

const MAX_NAME_CHARACTERS: usize = 100;

/// The filters mean what a report's do.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, optional_fields))]
pub struct ExportOptions {
    /// The name that `people` shows. Calls that come from another export keep theirs.
    #[serde(rename = "as")]
    pub name: String,
    pub since: Option<String>,
    pub until: Option<String>,
    pub timezone: Option<String>,
    pub project: Option<String>,
    pub model: Option<String>,
    pub person: Option<String>,
    pub source: Option<UsageSource>,
}

/// An export, and what a report of it would count.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct TeamExport {
    /// The whole file.
    pub text: String,
    pub calls: u64,
    /// `calls`, less those of the earlier export.
    pub added_calls: i64,
    pub sessions: u64,
    /// They are in the file too, and marked.
    pub hidden_calls: u64,
    pub people: Vec<String>,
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
        let (chosen, diagnostics) = write_chosen(ledger, config, options, name)?;
        export::read("", &chosen).into_iter().flatten().for_each(|part| archive.add(part, None));

        let after = everything(&archive)?;
        if let Some((path, _)) = earlier.filter(|_| !people_in(&before.books).contains(&name)) {
            refuse_other_name(&after.books, name, path)?;
        }
        let usage = after.usage_of(after.calls());
        Ok(Self {
            text: write(&archive, UsageSource::All, archive.distinct_copies(UsageSource::All, |_| true), name),
            calls: usage.calls,
            added_calls: usage.calls.wrapping_sub(before.calls().count() as u64).cast_signed(),
            sessions: usage.sessions,
            hidden_calls: after.audit.hidden_calls,
            people: people_in(&after.books).into_iter().map(Into::into).collect(),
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

fn people_in(books: &Books) -> Vec<&str> {
    sorted_set(books.sessions.iter().map(Session::person))
}

/// A misspelt name would put one person's sessions into the archive twice, for good.
fn refuse_other_name(books: &Books, name: &str, path: &str) -> Result<()> {
    let calls_of = |is_theirs: bool| {
        let sessions =
            books.sessions.iter().zip(0..).filter(move |(session, _)| (session.person() == name) == is_theirs);
        sessions.flat_map(|(session, index)| books.calls_seen_in(index).map(move |call| (session.person(), call.index)))
    };
    let theirs: FxHashSet<_> = calls_of(true).map(|(_, call)| call).collect();
    calls_of(false).find(|(_, call)| theirs.contains(call)).map_or(Ok(()), |(other, _)| {
        let problem = format!("It has some of these calls under the name \"{other}\", and not \"{name}\"");
        Err(Error::new("other-name", format!("{path} was left as it is. {problem}. Give that name, or another file.")))
    })
}

fn write_chosen(
    ledger: &Ledger,
    config: &Config,
    options: &ExportOptions,
    name: &str,
) -> Result<(String, Vec<Diagnostic>)> {
    let filters = ReportOptions {
        since: options.since.clone(),
        until: options.until.clone(),
        timezone: options.timezone.clone(),
        project: options.project.clone(),
        model: options.model.clone(),
        person: options.person.clone(),
        source: options.source.unwrap_or_default(),
        include_hidden: true,
        ..ReportOptions::default()
    };
    let selection = Selection::new(ledger, config, &filters)?;
    let chosen: FxHashSet<_> = selection.calls().map(|call| call.index).collect();
    // An unmatched step would count on import if the stored calls after it were missing.
    let has_whole_sessions =
        [&filters.since, &filters.until, &filters.model, &filters.project].iter().all(|it| it.is_none());
    let mut copies = ledger.distinct_copies(filters.source, |call| {
        chosen.contains(&call.index) || has_whole_sessions && call.standing == Standing::Unmatched
    });
    copies.retain(|(session, _)| selection.has_session(*session));
    Ok((write(ledger, filters.source, copies, name), selection.diagnostics))
}

/// One line for each session and each call, in an order that goes by content, so that files diff well.
fn write(ledger: &Ledger, source: UsageSource, copies: Vec<(u32, Sighting)>, name: &str) -> String {
    let (books, names) = (ledger.books(source), ledger.names());
    let copies = sorted_by_key(copies, |(session, copy)| {
        let request = copy.request_id.map(|id| names.text(id));
        (
            *session,
            copy.known_time(),
            copy.source,
            copy.place,
            request,
            copy.message_id,
            copy.tokens,
            copy.acu,
            copy.lookalike,
        )
    });
    let mut tables = Tables { names, models: IndexSet::new(), tools: IndexSet::new() };
    let sessions = copies.chunk_by(|one, next| one.0 == next.0).filter_map(|copies| {
        let header = json(&header(books.sessions.get(copies.first()?.0 as usize)?, name));
        let calls: Vec<_> = copies.iter().map(|(_, copy)| json(&tables.call(copy))).collect();
        Some(format!("\n{},\"calls\":[\n{}\n]}}", header.strip_suffix('}')?, calls.join(",\n")))
    });
    let sessions = sessions.collect::<Vec<_>>().join(",");
    let models = json(&tables.models.iter().map(|&model| names.text(model)).collect::<Vec<_>>());
    let tools = json(&tables.tools.iter().map(|&list| names.list(Some(list)).collect()).collect::<Vec<Vec<_>>>());
    let columns = json(&COLUMNS);
    format!(
        "{{\"schema\":\"{SCHEMA}\",\n\"columns\":{columns},\n\"models\":{models},\n\"tools\":{tools},\n\"sessions\":[{sessions}\n]}}\n"
    )
}

fn header(session: &Session, name: &str) -> format::Session<()> {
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
        calls: None,
    }
}

/// Numbers models and lists of tools in the order of their first use.
struct Tables<'a> {
    names: &'a Names,
    models: IndexSet<Name>,
    tools: IndexSet<Name>,
}

impl<'a> Tables<'a> {
    fn call(&mut self, copy: &Sighting) -> format::Call<'a> {
        let Tokens { input, output, cache_read, cache_creation } = copy.tokens;
        format::Call {
            source: copy.source,
            place: WirePlace(copy.place),
            request_id: copy.request_id.map(|id| Text(self.names.text(id).into())),
            message_id: copy.message_id.map(Hex),
            lookalike: copy.lookalike,
            time: copy.time.map(Time::micros),
            saved_at: copy.saved_at.map(Time::micros),
            model: copy.model.map(|model| self.models.insert_full(model).0),
            model_field: copy.model_field,
            tokens: [input, output, cache_read, cache_creation],
            acu: copy.acu.recorded().map(Digits),
            credits: copy.credits.recorded().map(Digits),
            tools: copy.tools.map(|list| self.tools.insert_full(list).0),
            tool_call_ids: copy.tool_call_ids.map(Hex),
        }
    }
}

/// Strings, numbers and lists of them cannot fail to be written.
fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
