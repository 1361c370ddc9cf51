//! The settings and the result types of an explanation.

use std::{collections::BTreeMap, rc::Rc};

use serde::{Deserialize, Serialize};

use super::Finding;
use crate::{
    context::CallChain,
    ledger::UsageSource,
    model::MessageRole,
    model::{Amount, Diagnostic, Source, Time},
    pricing::PricingNotes,
    report::{SessionDetail, Usage},
};

/// How to price a session's explanation, and how much of it to give.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, optional_fields))]
pub struct ExplainSettings {
    /// Dollars per ACU. There is no default.
    pub acu_usd_rate: Option<f64>,
    /// Estimates every call at this model's token prices, as in a report.
    pub as_model: Option<String>,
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

/// Why one session cost what it did.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct Explanation {
    /// Names this shape and its version.
    #[cfg_attr(test, ts(type = "'devin-ledger.explanation.v1'"))]
    pub schema: &'static str,
    /// The IANA zone in which dated rates start.
    pub timezone: String,
    /// The dollars per ACU that `costUsd` was worked out with.
    pub acu_usd_rate: Option<Amount>,
    /// Which session it is, and where it was read from.
    pub session: ExplainedSession,
    /// The session's row in reports.
    pub totals: Usage,
    /// Which rates and prices the dollar figures use.
    pub pricing: PricingNotes,
    /// Costliest first, or with the most tokens first where there is no money. They can overlap, so their shares do not add up.
    pub findings: Vec<Finding>,
    /// In time order. They add up to the totals.
    pub turns: Vec<Turn>,
    /// In time order. They add up to the totals.
    pub calls: Vec<ExplainedCall>,
    /// What to show for each cause in the calls' `contextByCause`, by its key.
    #[cfg_attr(test, ts(type = "Record<string, string>"))]
    pub cause_labels: BTreeMap<String, String>,
    /// What `top` left out.
    pub omitted: OmittedCounts,
    /// What may be missing or wrong, and why.
    pub diagnostics: Vec<Diagnostic>,
}

/// The session that an explanation is about.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct ExplainedSession {
    /// The key of its row in reports.
    pub key: String,
    /// What its row in reports says about it.
    #[serde(flatten)]
    pub detail: SessionDetail,
    /// The inputs that mention it.
    pub paths: Vec<String>,
    /// Where its text was read from, the most trusted first. With none, it is explained from its counts alone.
    pub text_sources: Vec<Source>,
    /// The calls that a fork copied. They belong to the session that it was forked from, and are not listed.
    pub inherited_calls: usize,
    /// The largest `contextTokens` among its calls.
    pub peak_context_tokens: u64,
}

/// How many of each `top` left out.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct OmittedCounts {
    /// Findings that are not listed.
    pub findings: usize,
    /// Turns that are not listed.
    pub turns: usize,
    /// Calls that are not listed.
    pub calls: usize,
}

/// A prompt, with the usage that it caused. Calls whose prompt is not known have a turn without one.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct Turn {
    /// Its position in time order, from 0. `top` does not change it.
    pub index: usize,
    /// The costliest is 0: by dollars, then ACUs, then tokens.
    pub rank: usize,
    /// When the prompt was sent, or else the time of its first call.
    pub time: Option<Time>,
    /// The prompt's text, cut to `textLimit`.
    pub prompt: Option<Rc<str>>,
    /// The whole prompt's length in characters, or `null` if it is not known.
    pub prompt_length: Option<u64>,
    /// Devin sent the prompt by itself, to keep the cache warm.
    pub automatic: bool,
    /// Whether it is part of the conversation that the user sees, or `null` if that is not known.
    pub on_main_chain: Option<bool>,
    /// The index of its first call.
    pub first_call: Option<usize>,
    /// Its share of the session's tokens, from 0 to 1.
    pub share: f64,
    /// Its share of the session's dollars, or of its ACUs if they have no rate, from 0 to 1.
    pub cost_share: Option<f64>,
    /// The total usage of its calls.
    #[serde(flatten)]
    pub usage: Usage,
}

/// One model call, with what it was sent and what it answered. Texts are cut to `textLimit`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct ExplainedCall {
    /// Its position in time order, from 0. `top` does not change it.
    pub index: usize,
    /// The costliest is 0: by dollars, then ACUs, then tokens.
    pub rank: usize,
    /// Its key in the report of calls.
    pub id: String,
    /// The index of its turn.
    pub turn: usize,
    /// The index of the earlier call whose whole context this one sends again, if that is one of the session's own.
    pub continues: Option<usize>,
    /// When it was made, or `null` if that is not known.
    pub time: Option<Time>,
    /// The id of the model that answered.
    pub model: String,
    /// The most trusted place that it was found in.
    pub source: Source,
    /// Its tokens and cost.
    #[serde(flatten)]
    pub usage: Usage,
    /// All that the model was sent: fresh input, cache writes and cache reads.
    pub context_tokens: u64,
    /// What the context held, with the causes in the same order in every call. It adds up to `contextTokens`.
    pub context_by_cause: Vec<CauseTokens>,
    /// The tokens of context that the previous call had also sent, but that this one did not read from the cache.
    pub cache_miss_tokens: u64,
    /// Whether `chain` is `main` or `compacted`, or `null` if that is not known.
    pub on_main_chain: Option<bool>,
    /// The part of the session that it is in, or `null` if that is not known.
    pub chain: Option<CallChain>,
    /// The profile of its subagent.
    pub subagent: Option<String>,
    /// What entered the context just before it, apart from prompts and tool results.
    pub preceding: Vec<PrecedingMessage>,
    /// The model's reply.
    pub message: Option<Rc<str>>,
    /// The whole reply's length in characters.
    pub message_length: Option<u64>,
    /// The model's reasoning, if Devin stored it.
    pub reasoning: Option<Rc<str>>,
    /// The whole reasoning's length in characters.
    pub reasoning_length: Option<u64>,
    /// The tools that the reply called, in order.
    pub tool_calls: Vec<ExplainedToolCall>,
}

/// One cause's part of a call's context.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct CauseTokens {
    /// The key of its row in the report of causes.
    pub cause: Rc<str>,
    /// Its tokens. They are inferred, since Devin counts only the whole context.
    pub tokens: u64,
}

/// A message that entered the context before a call, such as a system prompt or a summary.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct PrecedingMessage {
    /// Who wrote it.
    pub role: MessageRole,
    /// Cut to `textLimit`.
    pub text: Option<Rc<str>>,
    /// The whole text's length in characters.
    pub length: u64,
}

/// One use of a tool, with its result. Texts are cut to `textLimit`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct ExplainedToolCall {
    /// The id that pairs it with its result.
    pub id: Option<String>,
    /// The tool's name, or `(unnamed)`.
    pub name: String,
    /// As JSON text.
    pub arguments: Option<Rc<str>>,
    /// The whole arguments' length in characters.
    pub arguments_length: Option<u64>,
    /// What the tool returned.
    pub result: Option<Rc<str>>,
    /// The whole result's length in characters.
    pub result_length: Option<u64>,
    /// The result's part of the context's growth up to the next call. It is inferred: Devin does not count results.
    pub result_tokens: Option<u64>,
}
