//! Validates a request, with every check that needs only the request itself.

use serde_json::{Map, Value};

use super::{
    DevinRequest,
    fields::{WorktreeChoice, WorktreeWish},
    is_plain_name,
    parameters::{self, MAX_PROMPT_CHARACTERS, MAX_RUN_MS},
    refusal, text, too_large,
};
use crate::model::Result;

const TRACKING_PREFIX: &str = "gw-";
const MAX_ID_BYTES: usize = 1024;

/// Reads a request, and gives it back with its defaults and precedence applied.
///
/// With `file_suffices`, a request that has a `promptFile` may have an empty prompt.
pub fn check(json: &str, is_remote: bool, file_suffices: bool) -> Result<DevinRequest> {
    let unreadable = |error| refusal(format!("The request must be a JSON object of parameters ({error})."));
    let given: Map<String, Value> = serde_json::from_str(json).map_err(unreadable)?;
    parameters::check_types(&given)?;
    check_transport(&given)?;
    let text_of = |name| given.get(name).and_then(Value::as_str);
    if !(file_suffices && text_of("promptFile").is_some() && text_of("prompt") == Some("")) {
        check_prompt(text_of("prompt").unwrap_or_default())?;
    }
    let request = with_defaults(serde_json::from_value(given.into()).map_err(unreadable)?);
    if is_remote {
        check_remote(&request)?;
    }
    check_values(&request)?;
    check_session(&request)?;
    if let Some(WorktreeChoice::Described(wish)) = &request.worktree {
        check_worktree(&request, wish)?;
    }
    Ok(request)
}

fn check_transport(given: &Map<String, Value>) -> Result<()> {
    let says = |name: &str, word: &str| given.get(name).is_some_and(|value| value == word);
    let is_managed = says("approvalStrategy", "mcp_managed");
    if says("transport", "acp") {
        let mut refused = parameters::cli_only(given);
        refused.extend(is_managed.then_some("approvalStrategy mcp_managed"));
        if !refused.is_empty() {
            let names = refused.join(", ");
            return Err(refusal(format!(
                "Transport acp does not take: {names}. Leave them out, or use transport cli."
            )));
        }
    } else if is_managed {
        return Err(refusal(
            "approvalStrategy mcp_managed is not available, since Devin cannot be kept from its own MCP configuration. Use legacy, and choose a permissionMode.",
        ));
    }
    Ok(())
}

fn check_prompt(prompt: &str) -> Result<()> {
    if prompt.trim().is_empty() {
        return Err(refusal(
            "A prompt is required and cannot be blank, even with promptFile. Say what Devin is to do.",
        ));
    }
    match prompt.chars().count() {
        ..=MAX_PROMPT_CHARACTERS => Ok(()),
        count => Err(too_large(format!(
            "The prompt has {count} characters, and the limit is {MAX_PROMPT_CHARACTERS}. Put the rest in a file."
        ))),
    }
}

fn with_defaults(mut request: DevinRequest) -> DevinRequest {
    request.prompt = request.prompt.trim().into();
    if request.optimize_prompt.take() == Some(true) {
        request.prompt = text::optimize(&request.prompt);
    }
    let model = request.model.as_deref().map(str::trim);
    request.model = model.filter(|name| !["", "latest", "default"].contains(name)).map(Into::into);
    request.session_id.take_if(|_| request.create_new_session == Some(true));
    request.resume_latest.take_if(|_| request.create_new_session == Some(true) || request.session_id.is_some());
    request.idle_timeout_ms.get_or_insert(MAX_RUN_MS);
    request.worktree = match request.worktree {
        Some(WorktreeChoice::Switch(is_wanted)) => {
            is_wanted.then(|| WorktreeChoice::Described(WorktreeWish::default()))
        }
        described => described,
    };
    request
}

fn check_remote(request: &DevinRequest) -> Result<()> {
    let local_only = [
        ("promptFile", request.prompt_file.is_some()),
        ("config", request.config.is_some()),
        ("agentConfig", request.agent_config.is_some()),
        ("exportSession with a path", request.export_path().is_some()),
        ("providerFlags", request.provider_flags.as_ref().is_some_and(|flags| !flags.is_empty())),
    ];
    let used: Vec<_> = local_only.into_iter().filter_map(|(name, is_used)| is_used.then_some(name)).collect();
    if used.is_empty() {
        return Ok(());
    }
    Err(refusal(format!("Only local callers may use: {}. A remote request must leave them out.", used.join(", "))))
}

fn check_values(request: &DevinRequest) -> Result<()> {
    let arguments = [
        ("model", request.model.as_deref()),
        ("promptFile", request.prompt_file.as_deref()),
        ("config", request.config.as_deref()),
        ("agentConfig", request.agent_config.as_deref()),
        ("exportSession", request.export_path()),
        ("sessionId", request.session_id.as_deref()),
    ];
    if let Some((name, _)) = arguments.iter().find(|(_, value)| value.is_some_and(|value| value.starts_with('-'))) {
        return Err(refusal(format!("{name} may not start with \"-\", which Devin would read as a flag.")));
    }
    let places = [("workingDir", request.working_dir.as_deref()), ("workspace", request.workspace.as_deref())];
    let is_blank = |value: &Option<&str>| value.is_some_and(|value| value.trim().is_empty());
    if let Some((name, _)) = arguments.iter().chain(&places).find(|(_, value)| is_blank(value)) {
        return Err(refusal(format!("{name} is blank. Give it a value, or leave it out.")));
    }
    let ids = [("sessionId", &request.session_id), ("correlationId", &request.correlation_id)];
    match ids.iter().find(|(_, id)| id.as_ref().is_some_and(|id| id.len() > MAX_ID_BYTES)) {
        Some((name, _)) => Err(too_large(format!("{name} may have at most {MAX_ID_BYTES} bytes."))),
        None => Ok(()),
    }
}

fn check_session(request: &DevinRequest) -> Result<()> {
    match (request.session_id.as_ref().map(|id| id.starts_with(TRACKING_PREFIX)), request.is_acp()) {
        (Some(true), false) => Err(refusal(
            "A gw- sessionId belongs to this server, and Devin cannot resume it. Use the sessionId of a finished run's result, or resumeLatest.",
        )),
        (Some(false), true) => Err(refusal(
            "With transport acp, sessionId must be the gw- id that an earlier acp call returned. Devin's own ids are for transport cli.",
        )),
        _ => Ok(()),
    }
}

fn check_worktree(request: &DevinRequest, wish: &WorktreeWish) -> Result<()> {
    let is_name = |name: &str| is_plain_name(name) && name.len() <= 64 && !name.contains("..");
    let is_ref = |name: &str| (1..=255).contains(&name.chars().count()) && !name.starts_with('-');
    let problem = if request.working_dir.is_some() {
        "worktree and workingDir cannot be combined. Name a workspace, and leave workingDir out."
    } else if request.session_id.is_none() {
        "A worktree needs Devin's own sessionId, without createNewSession, so that later requests can find it again. Start the session first, and pass the sessionId of its result."
    } else if !wish.name.as_deref().is_none_or(is_name) {
        "A worktree's name is 1 to 64 letters, digits and \"._-\", with no \".\" or \"-\" first and no \"..\"."
    } else if !wish.r#ref.as_deref().is_none_or(is_ref) {
        "A worktree's ref is 1 to 255 characters, with no \"-\" first."
    } else {
        return Ok(());
    };
    Err(refusal(problem))
}
