//! One module for each kind of finding. docs/explain.md gives their methods and thresholds.

mod answer;
pub(super) mod cache_miss;
mod carried;
mod compaction;
mod finder;
pub(super) mod large_result;
mod long_context;
mod off_chain;
mod repeated_call;
pub(super) mod words;

use itertools::Itertools;
use std::cmp::Reverse;

pub use answer::*;
use carried::CarriedResults;
pub use finder::Finder;

/// Costliest first.
pub fn findings(finder: &Finder) -> Vec<Finding> {
    let misses = cache_miss::misses(finder.steps);
    let mut carried = CarriedResults::new(finder, &misses);
    // Order matters: each of these three skips what the earlier ones have counted.
    let mut groups = repeated_call::find(finder.steps, &mut carried);
    groups.extend(large_result::find(finder.steps, &mut carried));
    groups.extend(long_context::find(finder, &carried));
    groups.extend(cache_miss::find(finder, &misses));
    groups.extend(off_chain::find(finder));
    groups.extend(compaction::find(finder));
    let findings = groups.into_iter().filter_map(|group| finder.finding(group));
    let findings = findings.sorted_by_cached_key(|(usage, finding)| (Reverse(finder.weight(usage)), finding.call));
    findings.map(|(_, finding)| finding).collect()
}
