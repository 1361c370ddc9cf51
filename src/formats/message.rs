//! What a step or a stored message says, for a reader that was asked for the conversation.

use itertools::Itertools;
use serde::Deserialize;
use serde_json::Value;

use super::record::{Record, ToolCall};
use crate::{
    model::{CallRecord, Fingerprint, Message, MessageRole, Place, TextMode, TextPool, ToolUse},
    source::json::{Fields, List, Object, Scalar},
};

/// Nothing else marks the summary of a compaction in a transcript.
pub(super) const SUMMARY_OPENING: &str = "You are continuing work from a previous conversation thread";
/// The opening may stand inside a tag.
const SUMMARY_OPENS_WITHIN: usize = 80;

/// Asks a reader for one session's messages as well as its usage. Without one, text is skipped.
pub struct ConversationRequest {
    pub(super) session_id: String,
    pub(super) texts: TextPool,
    /// Messages that are not the user's may be left out.
    pub(super) only_prompts: bool,
}

impl ConversationRequest {
    /// One request can serve all the inputs of a session, and then holds each text once.
    pub fn new(session_id: &str, mode: TextMode) -> Self {
        Self { session_id: session_id.into(), texts: TextPool::new(mode), only_prompts: false }
    }

    /// Asks for the user's messages, whole. A database then steps over the text of all others.
    pub fn for_prompts(session_id: &str) -> Self {
        Self { only_prompts: true, ..Self::new(session_id, TextMode::Kept(usize::MAX)) }
    }
}

/// The fields of the objects that a [`Record`] passes over. No two of those objects use one key differently.
#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Nested<'a> {
    // Of `observation`, and of each of its results.
    results: Scalar<'a>,
    source_call_id: Scalar<'a>,
    content: Scalar<'a>,
    // Of a part of a message, of `thinking` and of `telemetry`.
    text: Scalar<'a>,
    thinking: Scalar<'a>,
    source: Scalar<'a>,
    // Of a node's `metadata`, and of `extensions`.
    summarized_from: Scalar<'a>,
    extensions: Scalar<'a>,
    #[serde(rename = "subagent/chain_node_id")]
    subagent_head: Scalar<'a>,
    #[serde(rename = "subagent/profile_name")]
    subagent_profile: Scalar<'a>,
    #[serde(rename = "compact/prior_node_ids")]
    prior_nodes: Scalar<'a>,
}

fn nested(object: Scalar<'_>) -> Object<Nested<'_>> {
    object.parse()
}

impl Record<'_> {
    /// `call` is the call that this record was read as, if it is one.
    pub(super) fn to_message(&self, call: Option<&CallRecord>, texts: &TextPool) -> Message {
        let (metadata, extra) = (&self.metadata, &self.extra);
        let role = match name(self.role).or_else(|| name(self.source)).as_deref() {
            _ if self.is_from_user() => MessageRole::User,
            _ if call.is_some() => MessageRole::Assistant,
            Some("assistant" | "agent") => MessageRole::Assistant,
            Some("tool") => MessageRole::Tool,
            _ => MessageRole::System,
        };
        let text = content_text(if self.content.is_present() { self.content } else { self.message });
        let reasoning = [self.reasoning_content, self.thinking, nested(self.thinking).thinking];
        let is_keep_alive = |telemetry| name(nested(telemetry).source).as_deref() == Some("cache_keepalive");
        let extensions = nested(metadata.extensions);
        Message {
            role,
            text: texts.add(&text),
            reasoning: reasoning
                .into_iter()
                .find_map(Scalar::string)
                .filter(|it| !it.is_empty())
                .map(|it| texts.add(&it)),
            time: self.time(&mut Fields::default()),
            id: name(self.message_id).map(|id| Fingerprint::of(&id)),
            request_id: name(metadata.request_id),
            usage: call.map(|call| (call.tokens, call.tool_call_ids)),
            tool_uses: self.tool_calls.iter().filter(|call| call.present).map(|call| tool_use(call, texts)).collect(),
            answers: name(self.tool_call_id),
            is_user_input: metadata.is_user_input.is_true(),
            is_keep_alive: is_keep_alive(metadata.telemetry) || is_keep_alive(extra.telemetry),
            is_summary: matches!(role, MessageRole::System | MessageRole::User) && opens_like_summary(&text),
            summarises: None,
            is_sidekick: name(extra.sidekick_model).is_some_and(|model| Some(model) == name(extra.generation_model)),
            subagent_head: place(extensions.subagent_head),
            subagent_profile: name(extensions.subagent_profile),
        }
    }

    /// The tool results that a step holds. In a store, each is a message of its own.
    pub(super) fn tool_results(&self, texts: &TextPool) -> Vec<Message> {
        let message = |result: &Object<Nested>| Message {
            role: MessageRole::Tool,
            text: texts.add(&content_text(result.content)),
            answers: name(result.source_call_id),
            ..Message::default()
        };
        nested(self.observation).results.parse::<List<Nested>>().iter().map(message).collect()
    }
}

/// Adds what a node's `metadata` says about a compaction.
pub(super) fn with_node_metadata(message: Message, metadata: Scalar) -> Message {
    let json = metadata.string_or_json().unwrap_or_default();
    let metadata = nested(Scalar::Json(&json));
    let last_prior = nested(metadata.extensions).prior_nodes.parse::<Vec<i64>>().into_iter().max();
    Message {
        summarises: place(metadata.summarized_from).or(last_prior.map(Place::Number)),
        is_summary: message.is_summary || metadata.summarized_from.is_present() && message.usage.is_none(),
        ..message
    }
}

fn tool_use(call: &ToolCall, texts: &TextPool) -> ToolUse {
    let written = call.arguments.string_or_json();
    let mut object = written.as_deref().and_then(|json| serde_json::from_str(json).ok()).filter(Value::is_object);
    object.iter_mut().filter_map(Value::as_object_mut).flatten().for_each(|(_, value)| value.sort_all_objects());
    // A transcript indents its JSON and a store does not, so both are written anew.
    let arguments = object.as_ref().map(Value::to_string).as_deref().or(written.as_deref()).map(|json| texts.add(json));
    object.iter_mut().for_each(Value::sort_all_objects);
    let sorted = object.map(|object| Fingerprint::of(&object.to_string()));
    ToolUse {
        id: name(call.tool_call_id).or_else(|| name(call.id)),
        arguments_fingerprint: sorted.or(arguments.as_ref().map(|text| text.fingerprint)),
        arguments,
    }
}

/// The text of a message, which is a string or a list of parts. Images and other parts have none.
pub fn message_text(message: Scalar) -> String {
    let of_parts = || message.parse::<List<Nested>>().iter().filter_map(|part| part.text.string()).join("\n");
    message.string().map_or_else(of_parts, Into::into)
}

/// A result that is an object is shown as its JSON.
fn content_text(content: Scalar) -> String {
    content.json().filter(|json| json.starts_with('{')).map_or_else(|| message_text(content), Into::into)
}

pub(super) fn opens_like_summary(text: &str) -> bool {
    let start = text.as_bytes().get(..SUMMARY_OPENS_WITHIN + SUMMARY_OPENING.len()).unwrap_or(text.as_bytes());
    memchr::memmem::find(start, SUMMARY_OPENING.as_bytes()).is_some()
}

/// An id or a name. No figure depends on these, so a bad one draws no warning.
fn name(value: Scalar) -> Option<String> {
    Fields::default().text("", value).map(Into::into)
}

/// The id of another node.
pub(super) fn place(id: Scalar) -> Option<Place> {
    Fields::default().id("", id).map(|id| Place::of(&id))
}
