//! What the contexts of a session's calls held, as an export has it: sizes and causes, with no text.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::{
    model::{
        CacheBreak, CallContext, CallRecord, Cause, CauseKind, ContextPart, Conversation, Fingerprint, Interner,
        Message, MessageNode, MessageRole, Outline, Place, ResultInfo, SessionContexts, Source, Subject,
    },
    source::json::MAX_COUNT,
};

const KEEP_ALIVE: u8 = 1;
const REVERTED: u8 = 2;
const HAS_MESSAGES: u8 = 4;
/// Each is written as its position here.
const CACHE_BREAKS: [CacheBreak; 4] =
    [CacheBreak::Pause, CacheBreak::Resume, CacheBreak::ModelSwitch, CacheBreak::Compaction];

/// A session's `contexts`.
#[derive(Serialize, Deserialize)]
#[serde(untagged, from = "Box<RawValue>")]
pub enum Contexts {
    /// As a file has them. Most reports have no use for them, so they are parsed only on request.
    Unparsed(Box<RawValue>),
    Built(Lists),
}

impl From<Box<RawValue>> for Contexts {
    fn from(json: Box<RawValue>) -> Self {
        Self::Unparsed(json)
    }
}

/// docs/export-format.md names the values of each list.
#[derive(Serialize, Deserialize)]
pub struct Lists {
    subjects: Vec<(String, Option<Box<str>>)>,
    parts: Vec<Part>,
    calls: Vec<Call>,
}

type Part = (Option<u32>, u64, u32, Option<u32>, Option<(u32, bool, bool, Option<u64>)>);
type Call = (usize, Option<u32>, Option<u32>, u64, u32, u32, Option<usize>, u8);

/// `rows` has, for each of the contexts' calls, its position in the session's `calls`.
pub fn write(contexts: &SessionContexts, rows: &[usize], keeps_names: bool) -> Contexts {
    let subject = |Subject { cause, name }: &Subject| {
        let is_plain = keeps_names || is_named_by_tool_or_model(cause.kind);
        (cause.key(), name.as_deref().map(|name| if is_plain { name.into() } else { stand_in(name) }))
    };
    let part = |part: &ContextPart| {
        let result = part.result.map(|it| (it.tool_call, it.is_command, it.has_failed, it.whole_file_length));
        (part.parent, part.tokens(), part.subject, Some(part.call).filter(|&call| call != ContextPart::NO_CALL), result)
    };
    let call = |(it, &row): (&CallContext, &usize)| {
        let flags = [(it.is_keep_alive, KEEP_ALIVE), (it.is_reverted, REVERTED), (it.has_messages, HAS_MESSAGES)];
        let flags = flags.into_iter().filter_map(|(is_set, flag)| is_set.then_some(flag)).sum();
        let cache_break = CACHE_BREAKS.iter().position(|&kind| Some(kind) == it.cache_break);
        (row, it.last_part, it.previous, it.carried, it.own_subject, it.miss_subject, cache_break, flags)
    };
    Contexts::Built(Lists {
        subjects: contexts.subjects.iter().map(subject).collect(),
        parts: contexts.parts.iter().map(part).collect(),
        calls: contexts.calls.iter().zip(rows).map(call).collect(),
    })
}

/// Whether this kind's names are safe to export. Other kinds name commands, paths or skills from the session's text.
fn is_named_by_tool_or_model(kind: CauseKind) -> bool {
    use CauseKind::{CacheMiss, KeepAlive, McpResult, Output, ToolDefinitions};
    matches!(kind, ToolDefinitions | McpResult | KeepAlive | CacheMiss | Output)
}

/// Replaces a private name with a hash, so that advice can still spot repeats. An already hashed name is kept.
fn stand_in(name: &str) -> Box<str> {
    let digits = name.strip_prefix("(unnamed ").and_then(|rest| rest.strip_suffix(')'));
    let known = digits.filter(|digits| digits.len() == 8).and_then(|digits| u32::from_str_radix(digits, 16).ok());
    format!("(unnamed {:08x})", known.unwrap_or_else(|| Fingerprint::of(name).0.get() as u32)).into()
}

/// `rows` are the session's calls. Gives `None` if the contexts are damaged, or refer to a damaged call.
pub fn read(contexts: Contexts, session: &str, rows: &[Option<CallRecord>], names: &Interner) -> Option<Outline> {
    let Lists { subjects, parts, calls } = match contexts {
        Contexts::Unparsed(json) => serde_json::from_str(json.get()).ok()?,
        Contexts::Built(lists) => lists,
    };
    let subject = |(key, name): (String, _)| Some(Subject { cause: Cause::from_key(&key)?, name });
    let subjects: Vec<_> = subjects.into_iter().map(subject).collect::<Option<_>>()?;
    let mut contexts = SessionContexts { subjects, ..SessionContexts::default() };
    let is_part = |contexts: &SessionContexts, index: Option<u32>| index.is_none() || contexts.part(index).is_some();
    for (parent, tokens, subject, call, result) in parts {
        contexts.subject(subject).filter(|_| is_part(&contexts, parent) && (1..=MAX_COUNT as u64).contains(&tokens))?;
        let result = result.map(|(tool_call, is_command, has_failed, whole_file_length)| ResultInfo {
            tool_call,
            is_command,
            has_failed,
            whole_file_length,
        });
        contexts.push(parent, tokens, subject, call.unwrap_or(ContextPart::NO_CALL), result);
    }
    let mut nodes = Vec::with_capacity(calls.len());
    for (row, last_part, previous, carried, own_subject, miss_subject, cache_break, flags) in calls {
        contexts.subject(own_subject.max(miss_subject)).filter(|_| is_part(&contexts, last_part))?;
        let cache_break = cache_break.map_or(Some(None), |index| CACHE_BREAKS.get(index).copied().map(Some))?;
        let [is_keep_alive, is_reverted, has_messages] = [KEEP_ALIVE, REVERTED, HAS_MESSAGES].map(|it| flags & it != 0);
        contexts.calls.push(CallContext {
            last_part,
            previous,
            carried,
            cache_break,
            miss_subject,
            own_subject,
            is_keep_alive,
            is_reverted,
            has_messages,
        });
        let message = reply_of(rows.get(row)?.as_ref()?, names);
        nodes.push(MessageNode { id: Place::Position(row as u64), parent: None, message });
    }
    Some(Outline::exported(
        session,
        Conversation { source: Source::Transcript, nodes, ..Default::default() },
        &contexts,
    ))
}

/// A reply with just the fields that are needed to match it to its call in the ledger.
fn reply_of(record: &CallRecord, names: &Interner) -> Message {
    Message {
        role: MessageRole::Assistant,
        time: record.time,
        id: record.message_id,
        request_id: record.request_id.map(|id| Fingerprint::of(names.text(id))),
        usage: Some((record.tokens, record.tool_call_ids)),
        ..Message::default()
    }
}
