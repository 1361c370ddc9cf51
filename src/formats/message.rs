//! What a step or a stored message says, for a reader that was asked for the conversation.

use std::{borrow::Cow, sync::LazyLock};

use itertools::Itertools;
use memchr::{arch::all::is_suffix, memmem::Finder};
use serde::Deserialize;
use serde_json::Value;

use super::{
    record::{Record, ToolCall},
    setup,
    tool_target::{NEEDED_KEYS, ends_with_failure, target_of},
};
use crate::{
    model::{
        CallRecord, Conversation, Fingerprint, ListKind, Message, MessageRole, Outline, ParsedInput, Place, SetupList,
        Text, TextMode, TextPool, ToolUse,
    },
    source::json::{self, Fields, List, Object, Scalar, quick_object},
};

/// Nothing else marks the summary of a compaction in a transcript.
pub(super) const SUMMARY_OPENING: &str = "You are continuing work from a previous conversation thread";
/// The opening must start within this many bytes, since a tag may come before it.
const SUMMARY_OPENS_WITHIN: usize = 80;
/// Only this many bytes at the start of a string are checked to decide whether its text is needed.
pub(super) const OPENING_BYTES: usize = 256;

/// Asks a reader for messages as well as its usage. Without one, text is skipped.
pub struct ConversationRequest {
    /// With none, it asks for the outline of every session.
    session: Option<(String, TextPool)>,
    /// Messages that are not the user's may be left out.
    pub(super) only_prompts: bool,
}

impl ConversationRequest {
    /// Asks for one session. One request can serve all its inputs, and then holds each text once.
    pub fn new(session_id: &str, mode: TextMode) -> Self {
        Self { session: Some((session_id.into(), TextPool::new(mode))), only_prompts: false }
    }

    /// Asks for the user's messages, whole. A database then steps over the text of all others.
    pub fn for_prompts(session_id: &str) -> Self {
        Self { only_prompts: true, ..Self::new(session_id, TextMode::Stored(usize::MAX)) }
    }

    /// Asks for every session's messages, measured and without their text, which is what causes and advice need.
    pub fn for_outlines() -> Self {
        Self { session: None, only_prompts: false }
    }

    pub(super) fn is_for_outlines(&self) -> bool {
        self.session.is_none()
    }

    pub(super) fn session_id(&self) -> Option<&str> {
        self.session.as_ref().map(|(id, _)| id.as_str())
    }

    pub(super) fn covers(&self, session: &str) -> bool {
        self.session_id().is_none_or(|id| id == session)
    }

    /// Gives `parsed` a session's messages, in the form that was asked for.
    pub(super) fn answer(&self, parsed: &mut ParsedInput, session: &str, conversation: Conversation) {
        if self.is_for_outlines() {
            parsed.outlines.push(Outline::new(session, conversation).into());
        } else {
            parsed.conversation = Some(Ok(conversation));
        }
    }

    fn texts(&self) -> Option<&TextPool> {
        self.session.as_ref().map(|(_, texts)| texts)
    }

    fn text(&self, text: &str) -> Text {
        self.texts().map_or_else(|| json::measured_length(text).into(), |texts| texts.add(text))
    }
}

/// Replaces each long string in the JSON with its length, except the few whose text an outline needs.
pub(super) fn measure<'a>(json: &[u8], skimmed: &'a mut Vec<u8>) -> &'a [u8] {
    static SIGNS: LazyLock<[Finder; 4]> =
        LazyLock::new(|| [SUMMARY_OPENING, "system_info", "available_", "rules"].map(Finder::new));
    json::measure_into(json, skimmed, |before, text| {
        let (key, opening) = (key_ending(before), text.get(..OPENING_BYTES).unwrap_or(text));
        // A tag may come after white space, and its bracket may be escaped.
        let signs = if matches!(text, [b'<' | b'\\' | b' ', ..]) { SIGNS.len() } else { 1 };
        NEEDED_KEYS.iter().any(|needed| is_suffix(key, needed))
            || SIGNS.iter().take(signs).any(|sign| sign.find(opening).is_some())
            || ends_with_failure(text)
    })
}

/// Cuts the JSON before a value so that it ends with that value's key. It is empty for an item of a list.
pub(super) fn key_ending(before: &[u8]) -> &[u8] {
    before.trim_ascii_end().strip_suffix(b":").unwrap_or_default().trim_ascii_end()
}

/// The fields of the nested objects that [`Record`] leaves unparsed. One struct serves all, since no keys conflict.
#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Nested<'a> {
    // In a part of a message, `thinking` and `telemetry`.
    text: Scalar<'a>,
    thinking: Scalar<'a>,
    source: Scalar<'a>,
    // In a node's `metadata`, and in `extensions`.
    summarized_from: Scalar<'a>,
    extensions: Scalar<'a>,
    #[serde(rename = "subagent/chain_node_id")]
    subagent_head: Scalar<'a>,
    #[serde(rename = "subagent/profile_name")]
    subagent_profile: Scalar<'a>,
    #[serde(rename = "compact/prior_node_ids")]
    prior_nodes: Scalar<'a>,
    #[serde(rename = "devin-rs/summary")]
    summary: Scalar<'a>,
    #[serde(rename = "agent-ext/rules-loaded")]
    rules_loaded: Scalar<'a>,
    #[serde(rename = "agent-ext/skills-loaded")]
    skills_loaded: Scalar<'a>,
    #[serde(rename = "chisel/terminal_output")]
    terminal_output: Scalar<'a>,
    // In `terminal_output`, and in its `exit`.
    exit: Scalar<'a>,
    exit_code: Scalar<'a>,
}

fn nested(object: Scalar<'_>) -> Object<Nested<'_>> {
    object.parse()
}

/// One field of a nested object. Most such objects are missing, and are then not parsed.
fn field_of<'a>(object: Scalar<'a>, pick: fn(&Nested<'a>) -> Scalar<'a>) -> Scalar<'a> {
    if object.is_present() { pick(&nested(object)) } else { Scalar::Missing }
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Observation<'a> {
    results: List<ToolResult<'a>>,
}
quick_object!(Observation { results });

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct ToolResult<'a> {
    source_call_id: Scalar<'a>,
    content: Scalar<'a>,
}
quick_object!(ToolResult { source_call_id, content });

impl Record<'_> {
    /// `call` is the call that this record was read as, if it is one.
    pub(super) fn to_message(&self, call: Option<&CallRecord>, request: &ConversationRequest) -> Message {
        let (metadata, extra) = (&self.metadata, &self.extra);
        let role = match name(self.role).or_else(|| name(self.source)).as_deref() {
            _ if self.is_from_user() => MessageRole::User,
            _ if call.is_some() => MessageRole::Assistant,
            Some("assistant" | "agent") => MessageRole::Assistant,
            Some("tool") => MessageRole::Tool,
            _ => MessageRole::System,
        };
        let text = content_text(if self.content.is_present() { self.content } else { self.message });
        let reasoning = |texts: &TextPool| {
            let places = [self.reasoning_content, self.thinking, nested(self.thinking).thinking];
            places.into_iter().find_map(Scalar::string).filter(|it| !it.is_empty()).map(|it| texts.add(&it))
        };
        let sender =
            [metadata.telemetry, extra.telemetry].into_iter().find_map(|it| name(field_of(it, |it| it.source)));
        let (extensions, measured) = (nested(metadata.extensions), request.text(&text));
        let list = || {
            let of_rules = || SetupList { kind: ListKind::Rules, entries: Vec::new() };
            let marked = || setup::list_marked(extensions.rules_loaded, extensions.skills_loaded, measured.length);
            setup::list_in(&text).or_else(marked).or_else(|| (sender.as_deref() == Some("rules")).then(of_rules))
        };
        let exit_code =
            field_of(field_of(extensions.terminal_output, |it| it.exit), |it| it.exit_code).parse::<Option<i64>>();
        let is_summary = || extensions.summary.is_present() || opens_like_summary(&text);
        Message {
            role,
            list: (role == MessageRole::System).then(list).flatten().map(Box::new),
            has_failed: exit_code.map_or_else(|| ends_with_failure(text.as_bytes()), |code| code != 0),
            text: measured,
            reasoning: request.texts().and_then(reasoning),
            time: call.map_or_else(|| self.time(&mut Fields::default()), |call| call.time),
            id: fingerprint(self.message_id),
            request_id: fingerprint(metadata.request_id),
            usage: call.map(|call| (call.tokens, call.tool_call_ids)),
            tool_uses: self.tool_calls.iter().filter(|call| call.present).map(|call| tool_use(call, request)).collect(),
            answers: fingerprint(self.tool_call_id),
            is_user_input: metadata.is_user_input.is_true(),
            is_keep_alive: sender.as_deref() == Some("cache_keepalive"),
            is_summary: matches!(role, MessageRole::System | MessageRole::User) && is_summary(),
            summarises: None,
            is_sidekick: name(extra.sidekick_model).is_some_and(|model| Some(model) == name(extra.generation_model)),
            subagent_head: place(extensions.subagent_head),
            subagent_profile: name(extensions.subagent_profile).map(Into::into),
        }
    }

    /// The tool results that a step holds. In a store, each is a message of its own.
    pub(super) fn tool_results(&self, request: &ConversationRequest) -> Vec<Message> {
        let message = |result: &Object<ToolResult>| {
            let text = content_text(result.content);
            Message {
                role: MessageRole::Tool,
                text: request.text(&text),
                answers: fingerprint(result.source_call_id),
                has_failed: ends_with_failure(text.as_bytes()),
                ..Message::default()
            }
        };
        let mut observation = Object::<Observation>::default();
        let is_read = self.observation.json().is_some_and(|text| json::parse(text, &mut observation).is_ok());
        observation.results.iter().filter(|_| is_read).map(message).collect()
    }
}

/// Adds what a node's `metadata` says about a compaction.
pub(super) fn add_node_metadata(message: &mut Message, metadata: Scalar) {
    let Some(json) = metadata.string_or_json() else { return };
    let metadata = nested(Scalar::Json(&json));
    let last_prior = field_of(metadata.extensions, |it| it.prior_nodes).parse::<Vec<i64>>().into_iter().max();
    message.summarises = place(metadata.summarized_from).or(last_prior.map(Place::Number));
    message.is_summary |= metadata.summarized_from.is_present() && message.usage.is_none();
}

fn tool_use(call: &ToolCall, request: &ConversationRequest) -> ToolUse {
    let (id, tool) = (name(call.tool_call_id).or_else(|| name(call.id)), name(call.function_name).or(name(call.name)));
    let outlined = ToolUse {
        id_fingerprint: id.as_deref().map(Fingerprint::of),
        target: tool.and_then(|tool| target_of(&tool, call.arguments)),
        ..ToolUse::default()
    };
    let Some(texts) = request.texts() else { return outlined };
    let written = call.arguments.string_or_json();
    let mut object = written.as_deref().and_then(|json| serde_json::from_str(json).ok()).filter(Value::is_object);
    object.iter_mut().filter_map(Value::as_object_mut).flatten().for_each(|(_, value)| value.sort_all_objects());
    // A transcript indents its JSON and a store does not, so both are written anew.
    let arguments = object.as_ref().map(Value::to_string).as_deref().or(written.as_deref()).map(|json| texts.add(json));
    object.iter_mut().for_each(Value::sort_all_objects);
    let sorted = object.map(|object| Fingerprint::of(&object.to_string()));
    ToolUse {
        id: id.map(Into::into),
        arguments_fingerprint: sorted.or(arguments.as_ref().map(|text| text.fingerprint)),
        arguments,
        ..outlined
    }
}

/// The text of a message, which is a string or a list of parts. Images and other parts have none.
pub fn message_text(message: Scalar) -> String {
    let of_parts = || message.parse::<List<Nested>>().iter().filter_map(|part| part.text.string()).join("\n");
    message.string().map_or_else(of_parts, Into::into)
}

/// A result that is an object is shown as its JSON.
fn content_text(content: Scalar<'_>) -> Cow<'_, str> {
    let object = content.json().filter(|json| json.starts_with('{'));
    object.map(Cow::from).or_else(|| content.string()).unwrap_or_else(|| message_text(content).into())
}

pub(super) fn opens_like_summary(text: &str) -> bool {
    let start = text.as_bytes().get(..SUMMARY_OPENS_WITHIN + SUMMARY_OPENING.len()).unwrap_or(text.as_bytes());
    memchr::memmem::find(start, SUMMARY_OPENING.as_bytes()).is_some()
}

/// An id or a name. No figure depends on these, so a bad one draws no warning.
fn name(value: Scalar<'_>) -> Option<Cow<'_, str>> {
    value.is_present().then(|| Fields::default().text("", value))?
}

fn fingerprint(id: Scalar) -> Option<Fingerprint> {
    name(id).map(|id| Fingerprint::of(&id))
}

/// The id of another node.
pub(super) fn place(id: Scalar) -> Option<Place> {
    id.is_present().then(|| Fields::default().id("", id))?.map(|id| Place::of(&id))
}
