//! Flags a call as soon as it is stored, using the findings' rules on token counts alone.

use itertools::Itertools;
use serde::Serialize;

use super::{
    FindingKind,
    findings::{cache_miss::misses, large_result::MIN_RESULT_TOKENS},
};
use crate::{
    context::{analyse, calls_in_order, forest::Forest, steps::Step},
    report::Selection,
};

/// Something that made a call cost more than the one before it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct CallFlag {
    /// It paid again for context that it could have read from the cache, or is the first to carry a large result.
    #[cfg_attr(test, ts(type = "'cache-miss' | 'large-tool-result'"))]
    pub kind: FindingKind,
    /// The context that was missed, or that the results added.
    pub tokens: u64,
    /// The tools whose results those are.
    pub tools: Vec<String>,
}

/// The flags of a session's calls, each with its call's position in the table.
pub fn flags_in_session(selection: &Selection, session: u32) -> Vec<(u32, CallFlag)> {
    let (calls, no_messages) = (calls_in_order(&selection.table, session), Forest::default());
    let (steps, _) = analyse(&calls, session, &no_messages);
    let mut flags = Vec::new();
    for (step, miss) in steps.iter().zip(misses(&steps)).filter(|(step, _)| step.index.is_some()) {
        let Some(previous) = step.continues().and_then(|previous| steps.get(previous)) else { continue };
        let missed = miss.map(|miss| miss.stretch.end - miss.stretch.start);
        let miss = missed.map(|tokens| CallFlag { kind: FindingKind::CacheMiss, tokens, tools: Vec::new() });
        flags.extend(miss.into_iter().chain(large_results(previous)).map(|flag| (step.call.index, flag)));
    }
    flags
}

/// Without their text, the results of one call cannot be told apart, so they are judged together.
fn large_results(step: &Step) -> Option<CallFlag> {
    let tokens = step.tools.iter().filter_map(|tool| tool.result_tokens).sum();
    let tools = || step.tools.iter().map(|tool| tool.name).dedup().map(Into::into).collect();
    (tokens >= MIN_RESULT_TOKENS).then(|| CallFlag { kind: FindingKind::LargeToolResult, tokens, tools: tools() })
}
