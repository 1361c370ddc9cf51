//! The rules of the codeburn provider, which is narrower than the ledger: transcripts are its only source of
//! usage, the database only enriches them, and a step is known by its session and `step_id`.

use serde::Serialize;

use crate::{
    import::{
        database::{self, Database, Scope},
        file_stem,
        json::Fields,
        record::{Whereabouts, message_text},
        transcript::Transcript,
    },
    model::{Amount, Names, Place, SessionRecord, Source},
};

const PROVIDER: &str = "devin";

/// A transcript for codeburn to parse.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct SessionSource {
    pub path: String,
    pub project: String,
    pub provider: &'static str,
}

/// One step, in the shape that codeburn expects of every provider.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct ProviderCall {
    pub provider: &'static str,
    pub model: String,
    pub input_tokens: u64,
    pub output_tokens: u64,
    pub cache_creation_input_tokens: u64,
    pub cache_read_input_tokens: u64,
    pub cached_input_tokens: u64,
    pub reasoning_tokens: u64,
    pub web_search_requests: u64,
    /// 0 for a step that has only tokens.
    #[serde(rename = "costUSD")]
    pub cost_usd: Amount,
    pub tools: Vec<String>,
    pub bash_commands: Vec<String>,
    /// Empty if unknown.
    pub timestamp: String,
    #[cfg_attr(test, ts(type = "'standard'"))]
    pub speed: &'static str,
    pub deduplication_key: String,
    pub user_message: String,
    pub session_id: String,
    pub project: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub project_path: Option<String>,
}

/// Leaves out the transcripts that are named after a hidden session, and names the projects of the others.
pub fn discover(paths: Vec<String>, database: &dyn Database) -> Vec<SessionSource> {
    let sessions = read_sessions(database, Scope::Sessions);
    let source = |path: String| {
        let session = sessions.iter().find(|session| session.id == file_stem(&path));
        let project = session.and_then(project_name).unwrap_or(PROVIDER).into();
        (!session.is_some_and(|session| session.hidden)).then_some(SessionSource { path, project, provider: PROVIDER })
    };
    paths.into_iter().filter_map(source).collect()
}

/// The calls of one transcript, with any that repeat a key: the caller knows which keys it has seen.
pub fn parse(path: &str, source_project: &str, text: &str, database: &dyn Database, rate: Amount) -> Vec<ProviderCall> {
    let Some(transcript) = Transcript::parse(text) else { return Vec::new() };
    // codeburn has no way to show a diagnostic.
    let (fields, names) = (&mut Fields::default(), &mut Names::default());
    let session_id = transcript.session_id(path, fields);
    let agent_model = transcript.agent_model(fields);
    let session = read_sessions(database, Scope::Session(&session_id)).pop().unwrap_or_default();
    if session.hidden {
        return Vec::new();
    }
    let (mut calls, mut user_message) = (Vec::new(), String::new());
    for (step, position) in transcript.steps.iter().zip(1..) {
        if step.is_from_user() {
            user_message = message_text(step.message);
        }
        let place = Place::Position(position);
        let at = Whereabouts {
            session: &session_id,
            source: Source::Transcript,
            place,
            agent_model: agent_model.as_deref(),
        };
        let Some(call) =
            step.call(&at, names, fields).filter(|call| call.tokens.total() > 0 || call.acu > Amount::ZERO)
        else {
            continue;
        };
        let step_id = fields.text("step_id", step.step_id).unwrap_or_else(|| position.to_string().into());
        let session_time = || session.fallback_time().map(|time| time.to_string());
        calls.push(ProviderCall {
            provider: PROVIDER,
            model: call.model.map_or(session.fallback_model(), |model| names.text(model)).into(),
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
            timestamp: step.written_time().map(Into::into).or_else(session_time).unwrap_or_default(),
            speed: "standard",
            deduplication_key: format!("{PROVIDER}:{session_id}:{step_id}"),
            user_message: user_message.clone(),
            session_id: session_id.clone(),
            project: project_name(&session).unwrap_or(source_project).into(),
            project_path: session.working_directory.clone(),
        });
    }
    calls
}

/// A database that cannot be read enriches nothing.
fn read_sessions(database: &dyn Database, scope: Scope) -> Vec<SessionRecord> {
    database::read("sessions.db", database, scope).into_iter().flat_map(|facts| facts.sessions).collect()
}

fn project_name(session: &SessionRecord) -> Option<&str> {
    session.folders().pop().or(session.title.as_deref())
}
