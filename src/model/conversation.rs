//! A session's messages, which a reader gives on request.

use serde::{Deserialize, Serialize};

use super::{Fingerprint, Place, Source, Text, Time, Tokens};

/// A session's messages, as one input has them: a forest, in the order in which they were stored.
#[derive(Clone, Default)]
pub struct Conversation {
    /// The kind of input that they are from.
    pub source: Source,
    /// The messages.
    pub nodes: Vec<MessageNode>,
    /// The newest node of the live conversation, if the input says.
    pub tip: Option<Place>,
    /// The newest node of each subagent that no tool result leads to.
    pub subagent_heads: Vec<Place>,
    /// The tools that the model was offered. Only a transcript says.
    pub tool_definitions: Vec<NamedLength>,
}

/// A message and its place in the forest.
#[derive(Clone, Serialize, Deserialize)]
pub struct MessageNode {
    /// Unique within the conversation.
    pub id: Place,
    /// The node that it follows.
    pub parent: Option<Place>,
    /// What it says.
    pub message: Message,
}

/// Who wrote a message.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub enum MessageRole {
    /// Devin itself, as in a system prompt or a summary.
    #[default]
    System,
    /// The user, or Devin in the user's role.
    User,
    /// The model.
    Assistant,
    /// A tool, with its result.
    Tool,
}

/// What a transcript step or a stored message says. What is serialised of it goes into the cache.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Message {
    pub role: MessageRole,
    pub text: Text,
    #[serde(skip)]
    pub reasoning: Option<Text>,
    pub time: Option<Time>,
    /// The same in every stored copy.
    pub id: Option<Fingerprint>,
    pub request_id: Option<Fingerprint>,
    /// If it is a call: its counts, and the fingerprint of its tool calls' ids.
    pub usage: Option<(Tokens, Option<Fingerprint>)>,
    pub tool_uses: Vec<ToolUse>,
    /// The id of the tool call that it is the result of.
    pub answers: Option<Fingerprint>,
    /// It is the result of a command whose exit code was not 0.
    pub has_failed: bool,
    /// Set if it lists rules or skills.
    pub list: Option<Box<SetupList>>,
    /// Devin marked it as the user's own input.
    pub is_user_input: bool,
    /// Devin sent it by itself, to keep the cache warm.
    pub is_keep_alive: bool,
    /// It stands for the messages that a compaction dropped.
    pub is_summary: bool,
    /// For a summary: the last node that it replaces.
    pub summarises: Option<Place>,
    /// It is a step of a Fusion session's second model, which has a context of its own.
    pub is_sidekick: bool,
    /// For a subagent's result: the subagent's newest node.
    pub subagent_head: Option<Place>,
    #[serde(skip)]
    pub subagent_profile: Option<String>,
}

/// A tool call in a reply.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct ToolUse {
    pub id_fingerprint: Option<Fingerprint>,
    pub target: Option<Target>,
    #[serde(skip)]
    pub id: Option<String>,
    #[serde(skip)]
    pub arguments: Option<Text>,
    /// The same for equal arguments in any order.
    #[serde(skip)]
    pub arguments_fingerprint: Option<Fingerprint>,
}

/// What a tool call was about.
#[derive(Clone, Serialize, Deserialize)]
pub enum Target {
    /// A program and its subcommand, without arguments.
    Command(String),
    File {
        path: String,
        is_read_whole: bool,
    },
    Skill(String),
    Mcp {
        server: String,
        tool: Option<String>,
    },
}

impl Target {
    /// The server and the tool in a name like `mcp__github__search`.
    pub fn split_mcp_name(tool: &str) -> Option<(&str, &str)> {
        tool.strip_prefix("mcp__")?.split_once("__")
    }
}

/// A system message that lists rules or skills.
#[derive(Clone, Serialize, Deserialize)]
pub struct SetupList {
    pub kind: ListKind,
    pub entries: Vec<NamedLength>,
}

/// What a [`SetupList`] lists.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum ListKind {
    Rules,
    Skills,
}

/// A rule, a skill or a tool's definition.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct NamedLength {
    /// A rule's path, or else the name.
    pub name: String,
    /// In characters.
    pub length: u64,
}
