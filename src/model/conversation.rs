//! A session's messages, which a reader gives on request.

use serde::Serialize;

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
}

/// A message and its place in the forest.
#[derive(Clone)]
pub struct MessageNode {
    /// Unique within the conversation.
    pub id: Place,
    /// The node that it follows.
    pub parent: Option<Place>,
    /// What it says.
    pub message: Message,
}

/// Who wrote a message.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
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

/// What a transcript step or a stored message says.
#[derive(Clone, Default)]
pub struct Message {
    pub role: MessageRole,
    pub text: Text,
    pub reasoning: Option<Text>,
    pub time: Option<Time>,
    /// The same in every stored copy.
    pub id: Option<Fingerprint>,
    pub request_id: Option<String>,
    /// If it is a call: its counts, and the fingerprint of its tool calls' ids.
    pub usage: Option<(Tokens, Option<Fingerprint>)>,
    pub tool_uses: Vec<ToolUse>,
    /// The id of the tool call that it is the result of.
    pub answers: Option<String>,
    /// Devin marked it as the user's own input.
    pub is_user_input: bool,
    /// Devin sent it by itself, to keep the cache warm.
    pub is_keep_alive: bool,
    /// It stands for the messages that a compaction dropped.
    pub is_summary: bool,
    /// A summary's last dropped node.
    pub summarises: Option<Place>,
    /// It is a step of a Fusion session's second model, which has a context of its own.
    pub is_sidekick: bool,
    /// A subagent's result leads to the subagent's newest node.
    pub subagent_head: Option<Place>,
    pub subagent_profile: Option<String>,
}

/// A tool call in a reply.
#[derive(Clone)]
pub struct ToolUse {
    pub id: Option<String>,
    pub arguments: Option<Text>,
    /// The same for equal arguments in any order.
    pub arguments_fingerprint: Option<Fingerprint>,
}
