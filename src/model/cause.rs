//! The names under which tokens and money are split by what was in the context.

use serde::{Deserialize, Serialize};

/// The kinds of cause, in the order in which a context is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum CauseKind {
    /// What is sent before the first prompt, when the input has too little detail to break it down.
    Setup,
    ToolDefinitions,
    System,
    Rules,
    Skills,
    Summaries,
    Prompts,
    Replies,
    ToolResult,
    McpResult,
    KeepAlive,
    CacheMiss,
    Output,
    Unknown,
}

impl CauseKind {
    /// Whether a new session would send it too.
    pub fn is_setup(self) -> bool {
        self <= Self::Skills
    }

    /// Whether it is what a tool returned.
    pub fn is_result(self) -> bool {
        matches!(self, Self::ToolResult | Self::McpResult)
    }
}

/// A row of `causes`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cause {
    /// What sort of thing it is.
    pub kind: CauseKind,
    /// The tool or MCP server of a result. It is empty for the other kinds.
    pub tool: Box<str>,
}

impl Cause {
    /// The key of its row.
    pub fn key(&self) -> String {
        [self.names().0, &self.tool].concat()
    }

    /// The cause that has this key.
    pub fn from_key(key: &str) -> Option<Self> {
        use CauseKind::*;
        let plain = [Setup, ToolDefinitions, System, Rules, Skills, Summaries, Prompts, Replies];
        plain.into_iter().chain([KeepAlive, CacheMiss, Output, Unknown, McpResult, ToolResult]).find_map(|kind| {
            let tool = key.strip_prefix(Self { kind, tool: "".into() }.names().0)?;
            (kind.is_result() || tool.is_empty()).then(|| Self { kind, tool: tool.into() })
        })
    }

    /// What to show for it.
    pub fn label(&self) -> String {
        [self.names().1, &self.tool].concat()
    }

    fn names(&self) -> (&str, &str) {
        match self.kind {
            CauseKind::Setup => ("setup", "Other setup"),
            CauseKind::ToolDefinitions => ("setup:tools", "Tool definitions"),
            CauseKind::System => ("setup:system", "System prompt"),
            CauseKind::Rules => ("setup:rules", "Rules"),
            CauseKind::Skills => ("setup:skills", "Skill list"),
            CauseKind::Summaries => ("summaries", "Summaries"),
            CauseKind::Prompts => ("prompts", "Your prompts"),
            CauseKind::Replies => ("replies", "Earlier replies"),
            CauseKind::ToolResult => ("result:", "Results of "),
            CauseKind::McpResult => ("result:mcp:", "Results of MCP "),
            CauseKind::KeepAlive => ("keep-alive", "Keep-alive calls"),
            CauseKind::CacheMiss => ("cache-miss", "Cache misses"),
            CauseKind::Output => ("output", "Output"),
            CauseKind::Unknown => ("unknown", "Unknown"),
        }
    }
}

/// A row of `causes --subjects`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Subject {
    /// The cause that it is a part of.
    pub cause: Cause,
    /// A command, file, rule, skill, tool or model, or why the cache was missed. With none, it is the rest of the cause.
    pub name: Option<Box<str>>,
}
