//! The rules of the codeburn provider, which is narrower than the ledger: transcripts are its only source of
//! usage, the database only enriches them, and a step is known by its session and `step_id`.

use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::{
    formats::{
        database::{self, Scope},
        file_stem,
        message::message_text,
        record::{Record, RecordLocation},
        transcript::Header,
    },
    model::{Amount, CallRecord, Interner, Place, SessionRecord, Source},
    source::{json::Fields, sqlite::Database},
};

const PROVIDER: &str = "devin";

/// A transcript for codeburn to parse.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct SessionSource {
    /// The transcript's file.
    pub path: String,
    /// The name of its session's folder, or else its title, or else `devin`.
    pub project: String,
    /// Always `devin`.
    pub provider: &'static str,
}

/// The calls that follow one message of the user's. The message can be long, so it is not repeated for each.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "internal/"))]
pub struct ProviderTurn {
    /// Empty for calls before the first message.
    pub user_message: String,
    /// In the transcript's order.
    pub calls: Vec<ProviderUsage>,
}

/// One step, in the shape that codeburn expects of every provider, less its `userMessage`.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct ProviderUsage {
    /// Always `devin`.
    pub provider: &'static str,
    /// The step's model, or else the transcript's or the session's.
    pub model: String,
    /// Fresh input: what no cache served or stored.
    pub input_tokens: u64,
    /// What the model wrote.
    pub output_tokens: u64,
    /// Input that was written to the cache.
    pub cache_creation_input_tokens: u64,
    /// Input that the cache served.
    pub cache_read_input_tokens: u64,
    /// The same as `cacheReadInputTokens`.
    pub cached_input_tokens: u64,
    /// Always 0: Devin does not count them apart.
    pub reasoning_tokens: u64,
    /// Always 0: Devin does not count them.
    pub web_search_requests: u64,
    /// The step's ACUs at the configured rate, so 0 for a step that has only tokens.
    #[serde(rename = "costUSD")]
    pub cost_usd: Amount,
    /// The names of the tools that it called.
    pub tools: Vec<String>,
    /// Always empty.
    pub bash_commands: Vec<String>,
    /// Empty if unknown.
    pub timestamp: String,
    /// Always `standard`.
    #[cfg_attr(test, ts(type = "'standard'"))]
    pub speed: &'static str,
    /// `devin:<session id>:<step id>`.
    pub deduplication_key: String,
    /// The transcript's `session_id`, or else its file's name.
    pub session_id: String,
    /// The name of the session's folder, or else its title, or else the source's project.
    pub project: String,
    /// The session's working directory, if the database has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub project_path: Option<String>,
}

/// Leaves out the transcripts that are named after a hidden session, and names the projects of the others.
pub fn discover(paths: Vec<String>, database: &dyn Database) -> Vec<SessionSource> {
    let sessions = read_sessions(database, Scope::Sessions);
    let by_id: FxHashMap<_, _> = sessions.iter().map(|session| (session.id.as_str(), session)).collect();
    let source = |path: String| {
        let session = by_id.get(file_stem(&path)).copied();
        let project = session.and_then(project_name).unwrap_or(PROVIDER).into();
        (!session.is_some_and(|session| session.hidden)).then_some(SessionSource { path, project, provider: PROVIDER })
    };
    paths.into_iter().filter_map(source).collect()
}

/// The calls of one transcript. Repeated keys are not removed, since the caller tracks which it has seen.
pub fn parse(path: &str, source_project: &str, text: &str, database: &dyn Database, rate: Amount) -> Vec<ProviderTurn> {
    let (mut names, mut turns) = (Interner::default(), vec![(String::new(), Vec::new())]);
    let header = Header::parse(text, &mut |step, position| {
        if step.is_from_user() {
            turns.push((message_text(step.message), Vec::new()));
        } else if let Some((_, steps)) = turns.last_mut() {
            steps.extend(Step::of(step, position, &mut names));
        }
    });
    let Ok(header) = header else { return Vec::new() };
    let session_id = header.session_id(path, &mut Fields::default());
    let agent_model = header.agent_model(&mut Fields::default());
    let session = read_sessions(database, Scope::Session(&session_id)).pop().unwrap_or_default();
    if session.hidden {
        return Vec::new();
    }
    let fallback_model = agent_model.as_deref().unwrap_or(session.fallback_model());
    let usage = |Step { call, id, time }| ProviderUsage {
        provider: PROVIDER,
        model: call.model.map_or(fallback_model, |model| names.text(model)).into(),
        input_tokens: call.tokens.input,
        output_tokens: call.tokens.output,
        cache_creation_input_tokens: call.tokens.cache_creation,
        cache_read_input_tokens: call.tokens.cache_read,
        cached_input_tokens: call.tokens.cache_read,
        reasoning_tokens: 0,
        web_search_requests: 0,
        cost_usd: call.acu * rate,
        tools: names.list(call.tools).map(Into::into).collect(),
        bash_commands: Vec::new(),
        timestamp: time.or_else(|| Some(session.fallback_time()?.to_string())).unwrap_or_default(),
        speed: "standard",
        deduplication_key: format!("{PROVIDER}:{session_id}:{id}"),
        session_id: session_id.clone(),
        project: project_name(&session).unwrap_or(source_project).into(),
        project_path: session.working_directory.clone(),
    };
    let turns = turns.into_iter().filter(|(_, steps)| !steps.is_empty());
    turns
        .map(|(user_message, steps)| ProviderTurn { user_message, calls: steps.into_iter().map(usage).collect() })
        .collect()
}

/// A step that has ACUs or tokens, with its id and time as they are written.
struct Step {
    call: CallRecord,
    id: String,
    time: Option<String>,
}

impl Step {
    fn of(record: &Record, position: u64, names: &mut Interner) -> Option<Self> {
        // codeburn has no way to show a diagnostic.
        let fields = &mut Fields::default();
        let at = RecordLocation { session: "", source: Source::Transcript, place: Place::Position(position) };
        let call = record.call(&at, names, fields).filter(|call| call.tokens.total() > 0 || call.acu > Amount::ZERO)?;
        let id = fields.id("step_id", record.step_id).map_or_else(|| position.to_string(), Into::into);
        Some(Self { call, id, time: record.written_time().map(Into::into) })
    }
}

/// The session rows, or none if the database cannot be read.
fn read_sessions(database: &dyn Database, scope: Scope) -> Vec<SessionRecord> {
    database::read("sessions.db", database, scope).into_iter().flat_map(|parsed| parsed.sessions).collect()
}

fn project_name(session: &SessionRecord) -> Option<&str> {
    session.folders().pop().or(session.title.as_deref())
}
