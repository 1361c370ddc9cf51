//! The result types of `advice`.

use serde::Serialize;

use crate::{
    model::{Amount, Diagnostic},
    pricing::PricingNotes,
    report::{SessionOccurrence, Usage},
};

/// The changes that would have saved the most in some calls.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct AdviceReport {
    /// Names this shape and its version.
    #[cfg_attr(test, ts(type = "'devin-ledger.advice.v1'"))]
    pub schema: &'static str,
    /// The IANA zone of its days.
    pub timezone: String,
    /// Largest saving first. The savings can be added up. It is empty if no change is worth making.
    pub advice: Vec<Advice>,
    /// The usage of all the calls that were looked at.
    pub totals: Usage,
    /// Which rates and prices the dollar figures use.
    pub pricing: PricingNotes,
    /// What may be missing or wrong, and why.
    pub diagnostics: Vec<Diagnostic>,
}

/// One change, and what it would have saved.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct Advice {
    /// What sort of waste it is.
    pub kind: AdviceKind,
    /// The command, file, tool or server, or else the first few of `names`.
    pub subject: String,
    /// The skills, tools or models that it is about, costliest first.
    pub names: Vec<String>,
    /// Dollars of cost and estimate together, or `null` without a rate or prices. It is an estimate either way.
    pub saving_usd: Option<Amount>,
    /// The saving in calls that record ACUs. With a rate, it is part of `savingUsd`.
    pub saving_acu: Option<Amount>,
    /// The tokens that would not have been sent or, for a cache miss, would have been read from the cache.
    pub saving_tokens: u64,
    /// The saving's share of the selection's dollars, or else of its ACUs or tokens, from 0 to 1.
    pub share: f64,
    /// The keys of the sessions that show it, largest saving first.
    pub sessions: Vec<String>,
    /// The first ten of those, each with its saving and the step to look at.
    pub occurrences: Vec<SessionOccurrence>,
    /// The change, in a few words.
    pub title: String,
    /// What happened.
    pub message: String,
    /// What to do about it.
    pub action: String,
    /// What the estimate of the saving assumes.
    pub assumption: String,
}

/// A way in which money is wasted again and again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub enum AdviceKind {
    /// A command, tool or MCP server keeps returning large results.
    LargeOutput,
    /// A file keeps being read whole.
    RepeatedRead,
    /// A long rules file is sent in every call.
    LargeRules,
    /// Skills are listed in every call, and never loaded.
    UnusedSkills,
    /// Tools are defined in every call, and never called.
    UnusedTools,
    /// The cache expired during a pause.
    MissAfterPause,
    /// A resumed session was not in the cache.
    MissAfterResume,
    /// The context was sent to another model, whose cache did not have it.
    MissAfterModelSwitch,
    /// Sessions went on at a very large context, or past a price tier.
    LongContext,
    /// A command failed again and again.
    FailingLoop,
    /// Work was done, and then reverted.
    RevertedWork,
}
