//! What a transcript step or a stored message says. Its usage is read by [`Record`], as it is for the ledger.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Text, Texts};
use crate::{
    import::{
        json::{self, Fields, List, Object, Scalar},
        record::{Record, Whereabouts, message_text},
    },
    model::{Fingerprint, Names, Place, Source, Time, Tokens},
};

/// Nothing else marks the summary of a compaction in a transcript.
const SUMMARY_OPENING: &str = "You are continuing work from a previous conversation thread";
/// The opening may stand inside a tag.
const SUMMARY_OPENS_WITHIN: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub enum MessageRole {
    System,
    User,
    Assistant,
    Tool,
}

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

pub struct ToolUse {
    pub id: Option<String>,
    pub arguments: Option<Text>,
    /// The same for equal arguments in any order.
    pub arguments_fingerprint: Option<Fingerprint>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Written<'a> {
    message_id: Scalar<'a>,
    timestamp: Scalar<'a>,
    source: Scalar<'a>,
    role: Scalar<'a>,
    message: Scalar<'a>,
    content: Scalar<'a>,
    reasoning_content: Scalar<'a>,
    thinking: Scalar<'a>,
    tool_call_id: Scalar<'a>,
    tool_calls: List<ToolCall<'a>>,
    observation: Object<Observation<'a>>,
    metadata: Object<Details<'a>>,
    extra: Object<Details<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct ToolCall<'a> {
    tool_call_id: Scalar<'a>,
    id: Scalar<'a>,
    arguments: Scalar<'a>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Observation<'a> {
    results: List<ToolResult<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct ToolResult<'a> {
    source_call_id: Scalar<'a>,
    content: Scalar<'a>,
}

/// A message's `metadata`, a step's `extra`, or a node's `metadata`.
#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Details<'a> {
    is_user_input: Scalar<'a>,
    request_id: Scalar<'a>,
    created_at: Scalar<'a>,
    generation_model: Scalar<'a>,
    sidekick_model: Scalar<'a>,
    summarized_from: Scalar<'a>,
    telemetry: Object<Telemetry<'a>>,
    extensions: Object<Extensions<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Telemetry<'a> {
    source: Scalar<'a>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Extensions<'a> {
    #[serde(rename = "subagent/chain_node_id")]
    subagent_head: Scalar<'a>,
    #[serde(rename = "subagent/profile_name")]
    subagent_profile: Scalar<'a>,
    #[serde(rename = "compact/prior_node_ids")]
    prior_nodes: Scalar<'a>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Thinking<'a> {
    thinking: Scalar<'a>,
}

impl Message {
    /// Reads a stored message, with its node's `metadata`. One that cannot be read is empty, and keeps its place.
    pub(super) fn stored(json: &str, node_metadata: Option<&str>, texts: &mut Texts) -> Self {
        let message = Self::with_results(json, texts).map(|(message, _)| message);
        let mut message = message.unwrap_or_else(|| Self::plain(MessageRole::System, texts.add("")));
        let node: Object<Details> = node_metadata.and_then(|json| serde_json::from_str(json).ok()).unwrap_or_default();
        let prior_nodes = node.extensions.prior_nodes.json().and_then(|json| serde_json::from_str(json).ok());
        let last_prior = prior_nodes.and_then(|ids: Vec<i64>| ids.into_iter().max()).map(Place::Number);
        message.summarises = place(node.summarized_from).or(last_prior);
        message.is_summary |= node.summarized_from.is_present() && message.usage.is_none();
        message
    }

    /// Reads a step, and the tool results that it holds.
    pub(super) fn with_results(json: &str, texts: &mut Texts) -> Option<(Self, Vec<Self>)> {
        Self::parse(json, texts).or_else(|| Self::parse(&json::repaired(json), texts))
    }

    fn parse(json: &str, texts: &mut Texts) -> Option<(Self, Vec<Self>)> {
        let written = serde_json::from_str::<Object<Written>>(json).ok().filter(|written| written.present)?;
        let (metadata, extra) = (&written.metadata, &written.extra);
        let record: Object<Record> = serde_json::from_str(json).unwrap_or_default();
        let anywhere = Whereabouts { session: "", source: Source::Database, place: Place::Position(0) };
        let call = record.call(&anywhere, &mut Names::default(), &mut Fields::default());
        let role = match name(written.role).or_else(|| name(written.source)).as_deref() {
            _ if record.is_from_user() => MessageRole::User,
            _ if call.is_some() => MessageRole::Assistant,
            Some("assistant" | "agent") => MessageRole::Assistant,
            Some("tool") => MessageRole::Tool,
            _ => MessageRole::System,
        };
        let text = content_text(if written.content.is_present() { written.content } else { written.message });
        let is_keep_alive = |details: &Details| name(details.telemetry.source).as_deref() == Some("cache_keepalive");
        let time = |value| Fields::default().time("", value);
        let result = |result: &Object<ToolResult>| Self {
            answers: name(result.source_call_id),
            ..Self::plain(MessageRole::Tool, texts.add(&content_text(result.content)))
        };
        let results = written.observation.results.iter().map(result).collect();
        let message = Self {
            reasoning: written.reasoning().map(|text| texts.add(&text)),
            time: time(metadata.created_at).or_else(|| time(written.timestamp)),
            id: name(written.message_id).map(|id| Fingerprint::of(&id)),
            request_id: name(metadata.request_id),
            usage: call.map(|call| (call.tokens, call.tool_call_ids)),
            tool_uses: written.tool_calls.iter().filter(|call| call.present).map(|call| call.read(texts)).collect(),
            answers: name(written.tool_call_id),
            is_user_input: metadata.is_user_input.is_true(),
            is_keep_alive: is_keep_alive(metadata) || is_keep_alive(extra),
            is_summary: matches!(role, MessageRole::System | MessageRole::User) && opens_like_summary(&text),
            is_sidekick: name(extra.sidekick_model).is_some_and(|model| Some(model) == name(extra.generation_model)),
            subagent_head: place(metadata.extensions.subagent_head),
            subagent_profile: name(metadata.extensions.subagent_profile),
            ..Self::plain(role, texts.add(&text))
        };
        Some((message, results))
    }

    fn plain(role: MessageRole, text: Text) -> Self {
        Self {
            role,
            text,
            reasoning: None,
            time: None,
            id: None,
            request_id: None,
            usage: None,
            tool_uses: Vec::new(),
            answers: None,
            is_user_input: false,
            is_keep_alive: false,
            is_summary: false,
            summarises: None,
            is_sidekick: false,
            subagent_head: None,
            subagent_profile: None,
        }
    }
}

impl Written<'_> {
    fn reasoning(&self) -> Option<String> {
        let nested = || serde_json::from_str::<Object<Thinking>>(self.thinking.json()?).ok()?.thinking.string();
        let text = self.reasoning_content.string().or_else(|| self.thinking.string()).or_else(nested)?;
        (!text.is_empty()).then(|| text.into_owned())
    }
}

impl ToolCall<'_> {
    fn read(&self, texts: &mut Texts) -> ToolUse {
        let written = self.arguments.string().or(self.arguments.json().map(Into::into));
        let members = written.as_deref().and_then(|json| serde_json::from_str::<IndexMap<String, Value>>(json).ok());
        // A transcript indents its JSON and a store does not, so both are written anew.
        let compact = members.as_ref().and_then(|members| serde_json::to_string(members).ok());
        let arguments = compact.as_deref().or(written.as_deref()).map(|json| texts.add(json));
        let sorted = members.map(|members| Fingerprint::of(&Value::from_iter(members).to_string()));
        ToolUse {
            id: name(self.tool_call_id).or_else(|| name(self.id)),
            arguments_fingerprint: sorted.or(arguments.as_ref().map(|text| text.fingerprint)),
            arguments,
        }
    }
}

/// A result that is an object is shown as its JSON.
fn content_text(content: Scalar) -> String {
    content.json().filter(|json| json.starts_with('{')).map_or_else(|| message_text(content), Into::into)
}

fn opens_like_summary(text: &str) -> bool {
    let start = text.as_bytes().get(..SUMMARY_OPENS_WITHIN + SUMMARY_OPENING.len()).unwrap_or(text.as_bytes());
    memchr::memmem::find(start, SUMMARY_OPENING.as_bytes()).is_some()
}

/// An id or a name. What is wrong with one has been reported when the ledger read it.
pub(super) fn name(value: Scalar) -> Option<String> {
    Fields::default().text("", value).map(Into::into)
}

pub(super) fn place(id: Scalar) -> Option<Place> {
    name(id).map(|id| Place::of(&id))
}
