//! The result types of findings.

use std::rc::Rc;

use serde::Serialize;

use crate::model::Amount;

/// A way in which a session used more tokens than it had to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub enum FindingKind {
    /// A large result was sent again in later calls.
    LargeToolResult,
    /// Context that the cache could have served was paid for again.
    CacheMiss,
    /// A tool was called again with the same arguments and result.
    RepeatedCall,
    /// Calls were made outside the conversation that the user sees.
    OffChain,
    /// The context was replaced by a summary, which no cache held.
    Compaction,
    /// The context grew very large, with no one result to blame.
    LongContext,
}

/// Why the cache was missed, or why calls are off the main chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub enum FindingCause {
    /// A pause of five minutes or more let the cache expire.
    Idle,
    /// Another model took over, with a cache of its own.
    ModelSwitch,
    /// The user went back from this branch.
    Reverted,
    /// A subagent made the calls.
    Subagent,
    /// The calls wrote a summary for a compaction.
    Compactor,
    /// Devin made the calls to keep the cache warm.
    KeepAlive,
}

/// One cause of the session's cost, with every time that it happened.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct Finding {
    /// What happened.
    pub kind: FindingKind,
    /// The `call` of its costliest occurrence.
    pub call: usize,
    /// The `toolCall` of its costliest occurrence.
    pub tool_call: Option<usize>,
    /// The `inherited` of its costliest occurrence.
    pub inherited: Option<InheritedResult>,
    /// The tool's name, if the finding is about one.
    pub tool: Option<String>,
    /// Why the cache was missed, or why the calls are off the main chain, if the data tells.
    pub cause: Option<FindingCause>,
    /// For a cache miss: the time between `call` and the call before.
    pub idle_seconds: Option<f64>,
    /// How many tokens it accounts for.
    pub tokens: u64,
    /// Its share of the session's tokens, from 0 to 1.
    pub share: f64,
    /// What those tokens cost: ACUs at the user's rate, and the estimate for calls that record none, added.
    pub usd: Option<Amount>,
    /// Their part of the ACUs of the calls that they were in.
    pub acu: Option<Amount>,
    /// Its share of the session's dollars, or of its ACUs if they have no rate, from 0 to 1.
    pub cost_share: Option<f64>,
    /// Whether `tokens` was worked out from the recorded counts, and is not simply their sum.
    pub attributed: bool,
    /// How many calls it covers.
    pub calls: u64,
    /// One sentence. It names tools, models and subagents, and quotes no text.
    pub message: String,
    /// Costliest first. They add up to the finding.
    pub occurrences: Vec<Occurrence>,
}

/// One of the results, misses, branches or compactions that make up a finding.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct Occurrence {
    /// The index of the call where it happened. For an inherited result: the first call that sent it.
    pub call: usize,
    /// A position in that call's `toolCalls`, if it is about one of their results.
    pub tool_call: Option<usize>,
    /// Where the result is, if a fork inherited it.
    pub inherited: Option<InheritedResult>,
    /// How many tokens it accounts for.
    pub tokens: u64,
    /// What they cost, as in a finding.
    pub usd: Option<Amount>,
    /// Their part of the ACUs.
    pub acu: Option<Amount>,
}

/// A tool result in the session that a fork copied it from.
#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct InheritedResult {
    /// That session's key.
    pub session: String,
    /// The index of the call in that session's explanation.
    pub call: usize,
    /// A position in that call's `toolCalls`.
    pub tool_call: usize,
    /// The tool call's arguments, as JSON text that is cut to `textLimit`.
    pub arguments: Option<Rc<str>>,
}
