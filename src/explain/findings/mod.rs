//! One module for each kind of finding. docs/explain.md gives their methods and thresholds.

mod cache_miss;
mod compaction;
mod large_result;
mod off_chain;
mod repeated_call;
mod words;

use itertools::Itertools;
use std::cmp::Reverse;

use super::{Finding, FindingKind, forest::Forest, share_of, steps::Step};
use crate::report::{Selection, Usage};

/// Most tokens first.
pub fn findings(steps: &[Step], forest: &Forest, selection: &Selection, totals: &Usage) -> Vec<Finding> {
    let mut findings = large_result::find(steps);
    findings.extend(cache_miss::find(steps));
    findings.extend(repeated_call::find(steps));
    findings.extend(off_chain::find(steps, forest, selection));
    findings.extend(compaction::find(steps, forest));
    for finding in &mut findings {
        finding.share = share_of(finding.tokens, totals);
    }
    findings.into_iter().sorted_by_key(|finding| (Reverse(finding.tokens), finding.call)).collect()
}

impl Finding {
    fn new(kind: FindingKind, call: usize, tokens: u64, message: String) -> Self {
        Self {
            kind,
            call,
            tool_call: None,
            tool: None,
            cause: None,
            idle_seconds: None,
            tokens,
            share: 0.0,
            attributed: !matches!(kind, FindingKind::OffChain | FindingKind::Compaction),
            calls: 1,
            message,
        }
    }
}
