use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The parameters of `devin_request`. docs/devin-request.md says what each does.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, optional_fields = nullable))]
pub struct DevinRequest {
    pub prompt: String,
    pub model: Option<String>,
    #[cfg_attr(test, ts(optional, type = "'cli' | 'acp' | null"))]
    pub transport: Option<String>,
    #[cfg_attr(test, ts(optional, type = "'auto' | 'accept-edits' | 'smart' | 'dangerous' | null"))]
    pub permission_mode: Option<String>,
    pub prompt_file: Option<String>,
    pub config: Option<String>,
    pub sandbox: Option<bool>,
    pub export_session: Option<ExportChoice>,
    pub respect_workspace_trust: Option<bool>,
    pub agent_config: Option<String>,
    #[cfg_attr(test, ts(optional, type = "Record<string, boolean | number | string | string[]> | null"))]
    pub provider_flags: Option<IndexMap<String, Value>>,
    #[cfg_attr(test, ts(optional, type = "'summarizer' | 'review' | null"))]
    pub agent_type: Option<String>,
    pub session_id: Option<String>,
    pub resume_latest: Option<bool>,
    pub create_new_session: Option<bool>,
    pub working_dir: Option<String>,
    pub workspace: Option<String>,
    pub worktree: Option<WorktreeChoice>,
    pub idle_timeout_ms: Option<u32>,
    pub force_refresh: Option<bool>,
    pub correlation_id: Option<String>,
    #[cfg_attr(test, ts(optional, type = "'legacy' | 'mcp_managed' | null"))]
    pub approval_strategy: Option<String>,
    #[cfg_attr(test, ts(optional, type = "'strict' | 'balanced' | 'permissive' | null"))]
    pub approval_policy: Option<String>,
    pub optimize_prompt: Option<bool>,
    pub optimize_response: Option<bool>,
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

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub enum WorktreeChoice {
    Switch(bool),
    Described(WorktreeWish),
}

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
    pub fn is_acp(&self) -> bool {
        self.transport.as_deref() == Some("acp")
    }

    pub fn export_path(&self) -> Option<&str> {
        match &self.export_session {
            Some(ExportChoice::Path(path)) => Some(path),
            _ => None,
        }
    }
}
