//! The command line of one run of `devin -p`, and the key by which an identical request is known.

use serde::{Deserialize, Serialize};
use serde_json::json;
use xxhash_rust::xxh3::xxh3_128;

use super::{DevinRequest, fields::ExportChoice, flags::Flags, refusal, too_large};
use crate::model::Result;

/// A longer prompt goes in a file. This fits the command line of every system.
const MAX_INLINE_PROMPT_BYTES: usize = 16 * 1024;
const MAX_ARGUMENT_BYTES: usize = 131_071;
const STRUCTURED_OUTPUT_FLAGS: [&str; 3] = ["--json", "--format", "--output-format"];

/// What the host knows about a run, beyond its request.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "internal/"))]
pub struct RunSetting {
    /// As Node names it.
    pub platform: String,
    /// Who asked. Requests of different owners are never deduplicated together.
    pub owner: String,
    /// `null` for an empty temporary directory.
    pub directory: Option<String>,
    /// The text of the request's `promptFile`.
    pub prompt_file_text: Option<String>,
    /// Where the host will write the prompt, if it cannot go on the command line.
    pub private_prompt_path: String,
    /// Where the transcript goes, unless the request says otherwise.
    pub default_export_path: String,
    /// Applies when the request has no `compressResponse`.
    pub compress_by_default: bool,
    /// Whether this Devin has `--process-model`.
    pub has_process_model: bool,
}

/// How the host is to run Devin for one request.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "internal/"))]
pub struct RunPlan {
    /// The arguments of `devin`.
    pub args: Vec<String>,
    /// The full prompt sent to Devin.
    pub prompt: String,
    /// Whether the host must write the prompt to the private path.
    pub uses_prompt_file: bool,
    /// `null` if there is no export, or Devin chooses its place.
    pub export_path: Option<String>,
    /// Whether it carries on a conversation.
    pub resumes: bool,
    /// The session that it resumes, if the request names one.
    pub session_id: Option<String>,
    /// Why budgets cannot stop this run, or `null` if they can.
    pub out_of_reach: Option<&'static str>,
    /// Whether the answer is to be compressed.
    pub compress: bool,
    /// A key that is equal for requests that would do the same thing.
    pub dedup_key: String,
}

impl RunPlan {
    /// The request must have passed [`check`](super::check).
    pub fn new(request: &DevinRequest, setting: &RunSetting) -> Result<Self> {
        let prompt = whole_prompt(request, setting)?;
        let uses_prompt_file = setting.prompt_file_text.is_some() || prompt.len() > MAX_INLINE_PROMPT_BYTES;
        let callers = request.provider_flags.as_ref().map(Flags::of_caller).transpose()?.unwrap_or_default();
        let in_daemon = callers.value_of("--process-model") == Some("daemon");
        let out_of_reach = (callers.has("--cloud").then_some("With --cloud, Devin stores no calls on this machine"))
            .or(in_daemon.then_some("With --process-model daemon, stopping the process may not stop Devin"));
        if let Some(reason) = out_of_reach.filter(|_| request.caps().is_some()) {
            return Err(refusal(format!("{reason}, so no cap could be kept. Leave out that flag, or the cap.")));
        }
        let own = own_flags(request, setting, uses_prompt_file, &callers);

        let export_path = own.value_of("--export").or(callers.value_of("--export")).map(Into::into);
        let session_id = own.value_of("--resume").or(callers.value_of("--resume")).map(Into::into);
        let resumes = ["--resume", "--continue"].iter().any(|flag| own.has(flag) || callers.has(flag));
        let compress = request.compress_response.unwrap_or(setting.compress_by_default)
            && !STRUCTURED_OUTPUT_FLAGS.iter().any(|flag| callers.has(flag));

        let mut args = own.followed_by(callers)?;
        if !uses_prompt_file {
            args.extend(["--".into(), prompt.clone()]);
        }
        check_size(&args, &setting.platform)?;
        let dedup_key = dedup_key(request, setting, &args, &prompt, compress);
        Ok(Self { out_of_reach, args, prompt, uses_prompt_file, export_path, resumes, session_id, compress, dedup_key })
    }
}

fn whole_prompt(request: &DevinRequest, setting: &RunSetting) -> Result<String> {
    let file = setting.prompt_file_text.as_deref().unwrap_or_default().trim_start_matches('\u{feff}').trim_end();
    match (file, request.prompt.as_str()) {
        ("", "") if setting.prompt_file_text.is_some() => {
            Err(refusal("promptFile is empty. Write in it what Devin is to do."))
        }
        ("", whole) | (whole, "") => Ok(whole.into()),
        (file, prompt) => Ok(format!("{file}\n\n{prompt}")),
    }
}

fn own_flags(request: &DevinRequest, setting: &RunSetting, uses_prompt_file: bool, callers: &Flags) -> Flags {
    let mut flags = Flags::default();
    flags.switch("-p", true);
    flags.value("--model", request.model.as_deref());
    flags.value("--permission-mode", request.permission_mode.as_deref());
    flags.value("--prompt-file", uses_prompt_file.then_some(&setting.private_prompt_path));
    flags.value("--config", request.config.as_deref());
    flags.switch("--sandbox", request.sandbox == Some(true));
    match &request.export_session {
        None => flags.value("--export", Some(&setting.default_export_path)),
        Some(ExportChoice::Path(path)) => flags.value("--export", Some(path)),
        Some(ExportChoice::Switch(is_on)) => flags.switch("--export", *is_on),
    }
    // Skip the trust check for our own temporary directory: it is new, so never trusted, and empty, so safe.
    let skips_trust = setting.directory.is_none() && !callers.has("--respect-workspace-trust");
    let trust = request.respect_workspace_trust.or(skips_trust.then_some(false));
    flags.value("--respect-workspace-trust", trust.map(|respect| if respect { "true" } else { "false" }));
    flags.value("--agent-config", request.agent_config.as_deref());
    // An agent in Devin's shared daemon might outlive the process that is killed to stop it.
    let stays_in_process = setting.has_process_model && !callers.has("--process-model") && !callers.has("--cloud");
    flags.value("--process-model", stays_in_process.then_some("in-process"));
    flags.value("--resume", request.session_id.as_deref());
    flags.switch("--continue", request.resume_latest == Some(true));
    flags
}

fn check_size(args: &[String], platform: &str) -> Result<()> {
    let limit = match platform {
        "linux" => 1024 * 1024,
        "win32" => 30_000,
        _ => 128 * 1024,
    };
    let total: usize = args.iter().map(|arg| arg.len() + 1).sum();
    if total <= limit && args.iter().all(|arg| arg.len() <= MAX_ARGUMENT_BYTES) {
        return Ok(());
    }
    Err(too_large(format!(
        "The command line would have {total} bytes. This system takes {limit}, and {MAX_ARGUMENT_BYTES} in one argument. Shorten the flags' values."
    )))
}

/// Leaves out the paths that are new for each run, or no two requests would ever match.
fn dedup_key(request: &DevinRequest, setting: &RunSetting, args: &[String], prompt: &str, compress: bool) -> String {
    let per_run = [&setting.private_prompt_path, &setting.default_export_path];
    let args: Vec<_> = args.iter().map(|arg| Some(arg).filter(|arg| !per_run.contains(arg))).collect();
    let switches = [request.worktree.is_some(), request.create_new_session == Some(true), compress];
    let mut identity = json!([setting.owner, setting.directory, switches, args, prompt]);
    // Add any caps, so a capped request never joins an uncapped job. With none, stored jobs' keys still match.
    identity.as_array_mut().into_iter().for_each(|parts| parts.extend(request.caps().map(|caps| json!(caps))));
    format!("{:032x}", xxh3_128(identity.to_string().as_bytes()))
}
