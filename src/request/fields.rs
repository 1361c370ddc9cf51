use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The parameters of `devin_request`. docs/devin-request.md says what each does.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, optional_fields = nullable))]
pub struct DevinRequest {
    /// What Devin is to do. It is needed even with `promptFile`.
    pub prompt: String,
    /// A model's name or alias. `latest` and `default` leave the choice to Devin.
    pub model: Option<String>,
    /// `cli`, the default, runs `devin -p`, and `acp` talks to `devin acp`.
    #[cfg_attr(test, ts(optional, type = "'cli' | 'acp' | null"))]
    pub transport: Option<String>,
    /// What Devin may do unasked. Default: Devin's own setting.
    #[cfg_attr(test, ts(optional, type = "'auto' | 'accept-edits' | 'smart' | 'dangerous' | null"))]
    pub permission_mode: Option<String>,
    /// A file whose text goes before the prompt. Local callers only.
    pub prompt_file: Option<String>,
    /// A Devin config file to use in place of the user's. Local callers only.
    pub config: Option<String>,
    /// Confines Devin's shell commands.
    pub sandbox: Option<bool>,
    /// Where the transcript goes. Default: a new private file, from which usage is read.
    pub export_session: Option<ExportChoice>,
    /// Whether Devin checks that the directory is trusted.
    pub respect_workspace_trust: Option<bool>,
    /// An agent config file, which Devin rejects from 3000.4.16 on. Local callers only.
    pub agent_config: Option<String>,
    /// Further flags, spelt as Devin spells them. Local callers only.
    #[cfg_attr(test, ts(optional, type = "Record<string, boolean | number | string | string[]> | null"))]
    pub provider_flags: Option<IndexMap<String, Value>>,
    /// The kind of agent, with transport `acp`.
    #[cfg_attr(test, ts(optional, type = "'summarizer' | 'review' | null"))]
    pub agent_type: Option<String>,
    /// The session to resume: Devin's own id with `cli`, and the `gw-` id with `acp`.
    pub session_id: Option<String>,
    /// Resumes the newest session of the working directory.
    pub resume_latest: Option<bool>,
    /// Starts a new session, whatever `sessionId` and `resumeLatest` say.
    pub create_new_session: Option<bool>,
    /// Where Devin works. With neither this nor a workspace, it gets an empty temporary directory.
    pub working_dir: Option<String>,
    /// The alias of a registered workspace.
    pub workspace: Option<String>,
    /// Works in the session's own git worktree. It needs `sessionId` and a workspace.
    pub worktree: Option<WorktreeChoice>,
    /// The limit on the run's whole time, from 30 seconds to the default of 1 hour.
    pub idle_timeout_ms: Option<u32>,
    /// Stops the run once it has used this many dollars, of cost and estimate together.
    pub max_usd: Option<f64>,
    /// Stops the run once it has used this many ACUs.
    pub max_acu: Option<f64>,
    /// Stops the run once it has used this many tokens, of all four kinds.
    pub max_tokens: Option<f64>,
    /// Runs again even if an identical request ran recently.
    pub force_refresh: Option<bool>,
    /// Your own id for the request, which the result repeats. Default: a new UUID.
    pub correlation_id: Option<String>,
    /// Only `legacy` works, and `mcp_managed` is refused.
    #[cfg_attr(test, ts(optional, type = "'legacy' | 'mcp_managed' | null"))]
    pub approval_strategy: Option<String>,
    /// Has no effect with `cli`, and is refused with `acp`.
    #[cfg_attr(test, ts(optional, type = "'strict' | 'balanced' | 'permissive' | null"))]
    pub approval_policy: Option<String>,
    /// Drops courtesies and spare white space from the prompt.
    pub optimize_prompt: Option<bool>,
    /// Drops filler and spare white space from an answer that comes inline.
    pub optimize_response: Option<bool>,
    /// Folds repeated lines, progress bars and colour codes in the answer.
    pub compress_response: Option<bool>,
}

/// `true` lets Devin choose the file, and `false` turns the export off.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub enum ExportChoice {
    Switch(bool),
    Path(String),
}

/// `true` for a worktree with a random name at `HEAD`, or its name and ref.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub enum WorktreeChoice {
    Switch(bool),
    Described(WorktreeWish),
}

/// The worktree to make for a session.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, optional_fields = nullable))]
pub struct WorktreeWish {
    /// Default: a random one.
    pub name: Option<String>,
    /// Default: `HEAD`.
    pub r#ref: Option<String>,
}

impl DevinRequest {
    pub(crate) fn is_acp(&self) -> bool {
        self.transport.as_deref() == Some("acp")
    }

    /// The caps in dollars, ACUs and tokens, if there is any.
    pub(crate) fn caps(&self) -> Option<[Option<f64>; 3]> {
        Some([self.max_usd, self.max_acu, self.max_tokens]).filter(|caps| caps.iter().any(Option::is_some))
    }

    pub(crate) fn export_path(&self) -> Option<&str> {
        match &self.export_session {
            Some(ExportChoice::Path(path)) => Some(path),
            _ => None,
        }
    }
}
