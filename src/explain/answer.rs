//! What is asked for, and what is answered.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::{
    ledger::UsageSource,
    model::MessageRole,
    model::{Amount, Diagnostic, Source, Time},
    pricing::PricingNotes,
    report::{SessionDetail, Usage},
};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, optional_fields))]
pub struct ExplainSettings {
    /// Dollars per ACU. There is no default.
    pub acu_usd_rate: Option<f64>,
    /// An IANA name, for the day on which a dated rate starts. The library's default is the system's zone.
    pub timezone: Option<String>,
    /// Default: `all`.
    #[cfg_attr(test, ts(as = "Option<UsageSource>"))]
    pub source: UsageSource,
    /// Cuts each text to this many characters. With 0, every text is `null`. Default: texts are whole.
    pub text_limit: Option<u32>,
    /// The indexes of calls whose texts, and whose turn's prompt, are whole despite `textLimit`.
    #[cfg_attr(test, ts(as = "Option<Vec<u32>>"))]
    pub expand: Vec<usize>,
    /// Keeps only this many of the costliest findings, turns and calls, and the calls of those findings.
    pub top: Option<u32>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct Explanation {
    #[cfg_attr(test, ts(type = "'devin-ledger.explanation.v1'"))]
    pub schema: &'static str,
    pub timezone: String,
    /// The dollars per ACU that `costUsd` was worked out with.
    pub acu_usd_rate: Option<Amount>,
    pub session: ExplainedSession,
    /// The session's row in reports.
    pub totals: Usage,
    /// What the dollars rest on.
    pub pricing: PricingNotes,
    /// Most tokens first. They can overlap, so their shares do not add up.
    pub findings: Vec<Finding>,
    /// In time order. They add up to the totals.
    pub turns: Vec<Turn>,
    /// In time order. They add up to the totals.
    pub calls: Vec<ExplainedCall>,
    pub omitted: OmittedCounts,
    pub diagnostics: Vec<Diagnostic>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct ExplainedSession {
    /// The key of its row in reports.
    pub key: String,
    #[serde(flatten)]
    pub detail: SessionDetail,
    /// The inputs that mention it.
    pub paths: Vec<String>,
    /// Where its text was read from, the most trusted first. With none, it is explained from its counts alone.
    pub text_sources: Vec<Source>,
    /// The calls that a fork copied. They belong to the session that it was forked from, and are not listed.
    pub inherited_calls: usize,
    pub peak_context_tokens: u64,
}

/// How many of each `top` left out.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct OmittedCounts {
    pub findings: usize,
    pub turns: usize,
    pub calls: usize,
}

/// A prompt, with the usage that it caused. Calls whose prompt is not known have a turn without one.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct Turn {
    pub index: usize,
    /// The costliest is 0: by dollars, then ACUs, then tokens.
    pub rank: usize,
    pub time: Option<Time>,
    pub prompt: Option<Rc<str>>,
    /// Like every length: that of the whole text in characters, or `null` if it is not known.
    pub prompt_length: Option<u64>,
    /// Devin sent the prompt by itself, to keep the cache warm.
    pub automatic: bool,
    pub on_main_chain: Option<bool>,
    /// The index of its first call.
    pub first_call: Option<usize>,
    /// Of the session's tokens, from 0 to 1.
    pub share: f64,
    #[serde(flatten)]
    pub usage: Usage,
}

/// The part of a session that a call is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub enum CallChain {
    /// The conversation as the model now sees it.
    Main,
    /// That conversation, before a compaction.
    Compacted,
    Reverted,
    Subagent,
    /// It wrote the summary for a compaction.
    Compactor,
    /// Off the main chain, and the data does not say why.
    Other,
}

impl CallChain {
    pub fn is_main(self) -> bool {
        matches!(self, Self::Main | Self::Compacted)
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct ExplainedCall {
    pub index: usize,
    /// The costliest is 0: by dollars, then ACUs, then tokens.
    pub rank: usize,
    /// Its key in the report of calls.
    pub id: String,
    /// The index of its turn.
    pub turn: usize,
    pub time: Option<Time>,
    pub model: String,
    pub source: Source,
    #[serde(flatten)]
    pub usage: Usage,
    /// All that the model was sent: fresh input, cache writes and cache reads.
    pub context_tokens: u64,
    pub on_main_chain: Option<bool>,
    pub chain: Option<CallChain>,
    /// The profile of its subagent.
    pub subagent: Option<String>,
    /// What entered the context just before it, apart from prompts and tool results.
    pub preceding: Vec<PrecedingMessage>,
    pub message: Option<Rc<str>>,
    pub message_length: Option<u64>,
    pub reasoning: Option<Rc<str>>,
    pub reasoning_length: Option<u64>,
    pub tool_calls: Vec<ExplainedToolCall>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct PrecedingMessage {
    pub role: MessageRole,
    pub text: Option<Rc<str>>,
    pub length: u64,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct ExplainedToolCall {
    pub id: Option<String>,
    pub name: String,
    /// As JSON text.
    pub arguments: Option<Rc<str>>,
    pub arguments_length: Option<u64>,
    pub result: Option<Rc<str>>,
    pub result_length: Option<u64>,
    /// Its part of the context's growth up to the next call. An attribution: Devin does not count results.
    pub result_tokens: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub enum FindingKind {
    LargeToolResult,
    CacheMiss,
    RepeatedCall,
    OffChain,
    Compaction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub enum FindingCause {
    Idle,
    ModelSwitch,
    Reverted,
    Subagent,
    Compactor,
    KeepAlive,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct Finding {
    pub kind: FindingKind,
    /// The index of the call that it points at.
    pub call: usize,
    /// A position in that call's `toolCalls`.
    pub tool_call: Option<usize>,
    pub tool: Option<String>,
    /// Why the cache was missed, or why the calls are off the main chain, if the data tells.
    pub cause: Option<FindingCause>,
    /// For a cache miss: the time since the call before.
    pub idle_seconds: Option<f64>,
    pub tokens: u64,
    /// Of the session's tokens, from 0 to 1.
    pub share: f64,
    /// Whether `tokens` was worked out from the recorded counts, and is not simply their sum.
    pub attributed: bool,
    /// How many calls it covers.
    pub calls: u64,
    /// One sentence. It names tools, models and subagents, and quotes no text.
    pub message: String,
}
