//! Calls as they are shown when they arrive.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::{
    explain::{CallFlag, flags_in_session},
    ledger::Call,
    report::{Row, Selection},
};

/// A call, and what is wrong with it.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct FlaggedCall {
    /// Its row in the report by call.
    #[cfg_attr(test, ts(as = "CallRow"))]
    pub call: Row,
    /// All that the model was sent.
    pub context_tokens: u64,
    /// Empty for most calls.
    pub flags: Vec<CallFlag>,
}

/// A row of the report by call.
#[cfg(test)]
#[derive(Serialize, ts_rs::TS)]
#[ts(export)]
struct CallRow {
    #[serde(flatten)]
    row: Row,
    #[serde(flatten)]
    detail: crate::report::CallDetail,
}

/// The last `count` of some calls, in time order.
pub fn last_flagged<'a>(
    selection: &Selection,
    calls: impl Iterator<Item = Call<'a>>,
    count: usize,
) -> Vec<FlaggedCall> {
    let mut calls = calls.sorted_by(Call::time_order).collect_vec();
    calls.drain(..calls.len().saturating_sub(count));
    let mut flags: FxHashMap<u32, Vec<CallFlag>> = FxHashMap::default();
    for session in calls.iter().map(|call| call.session_index).sorted().dedup() {
        for (call, flag) in flags_in_session(selection, session) {
            flags.entry(call).or_default().push(flag);
        }
    }
    let flagged = |call: &Call| FlaggedCall {
        call: Row::of_call(call, selection.usage_of_call(call)),
        context_tokens: call.record.tokens.prompt(),
        flags: flags.remove(&call.index).unwrap_or_default(),
    };
    calls.iter().map(flagged).collect()
}
