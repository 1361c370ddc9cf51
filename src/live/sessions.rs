//! A session's current state.

use serde::Serialize;

use crate::{
    context::is_compactor,
    ledger::{Call, CallStatus},
    model::Time,
    report::{Selection, Usage},
};

/// A session, with the usage of all its calls, whatever their day or model.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct LiveSession {
    /// The key of its row in reports.
    pub key: String,
    /// Devin's id, which is unique only within its origin.
    pub session_id: String,
    /// As Devin shows it.
    pub title: Option<String>,
    /// Its project's key: the working directory, or else the title.
    pub project: String,
    /// The project's folder, with enough of its path to make it unique.
    pub project_label: String,
    /// The time of its latest call.
    pub last_call_at: Option<Time>,
    /// The model of its latest call, compactors aside.
    pub model: String,
    /// All that the model was sent in that call. `null` if it records no tokens.
    pub context_tokens: Option<u64>,
    /// The part of all its input that the cache served, from 0 to 1. `null` if it records none.
    pub cache_hit_rate: Option<f64>,
    /// The total usage of its calls.
    #[serde(flatten)]
    pub usage: Usage,
}

impl LiveSession {
    /// The session that `example` is in. The table has all of that session's calls, even those outside its days.
    pub(super) fn of(selection: &Selection, example: &Call) -> Self {
        let (session, index) = (example.session, example.session_index);
        let is_own = |call: &Call| call.session_index == index && call.status != CallStatus::Unmatched;
        let calls = selection.table.calls_seen_in(index).filter(is_own);
        let latest = calls.clone().filter(|call| !is_compactor(call)).max_by(Call::time_order).unwrap_or(*example);
        let usage = selection.usage_of(calls.clone());
        let input = usage.tokens().prompt();
        Self {
            key: session.key.clone(),
            session_id: session.record.id.clone(),
            title: session.record.title.clone(),
            project: session.record.project().into(),
            project_label: session.project_label.clone(),
            last_call_at: calls.filter_map(|call| call.time()).max(),
            model: latest.model().into(),
            context_tokens: Some(latest.record.tokens.prompt()).filter(|&tokens| tokens > 0),
            cache_hit_rate: (input > 0).then(|| usage.cache_read_tokens as f64 / input as f64),
            usage,
        }
    }
}
