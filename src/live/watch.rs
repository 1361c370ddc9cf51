//! Follows a report. Its totals are worked out afresh after each change, so they cannot drift from a new report's.

use std::hash::BuildHasher;

use jiff::civil::Date;
use rustc_hash::{FxBuildHasher, FxHashMap};
use serde::Serialize;

use super::{FlaggedCall, calls::last_flagged};
use crate::{
    config::Config,
    ledger::{Call, Ledger},
    model::{Diagnostic, Fingerprint, Result, parse_zone},
    report::{ReportOptions, Selection, Usage},
};

/// An event from a watch.
#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, rename = "UsageEvent"))]
pub enum WatchEvent {
    /// A call has joined the totals since the start. Each comes once.
    Call(Box<FlaggedCall>),
    /// The report as it stands, with every call that has been announced.
    Totals {
        /// Its totals.
        totals: Box<Usage>,
        /// What may be missing or wrong, and why.
        diagnostics: Vec<Diagnostic>,
    },
}

/// Remembers which calls have been in a report.
#[derive(Default)]
pub struct Watch {
    /// Keyed by the hash of the call's id. Entries stay, so a file that vanishes and returns adds no new calls.
    seen: FxHashMap<Fingerprint, SeenCall>,
    updates: u32,
    /// The day of the last update.
    day: Option<Date>,
}

struct SeenCall {
    content_hash: u64,
    has_request_id: bool,
    /// The last update that it was in.
    update: u32,
}

impl Watch {
    /// The calls that are new since the last update, in time order, and then the totals.
    pub fn update(&mut self, ledger: &Ledger, config: &Config, options: &ReportOptions) -> Result<Vec<WatchEvent>> {
        let selection = Selection::new(ledger, config, options)?;
        self.day = day_of(options)?;
        let new = self.record_new_calls(&selection);
        let calls = last_flagged(&selection, new.into_iter(), usize::MAX).into_iter();
        let totals = Box::new(selection.usage_of(selection.calls()));
        let totals = WatchEvent::Totals { totals, diagnostics: selection.diagnostics.clone() };
        Ok(calls.map(|call| WatchEvent::Call(Box::new(call))).chain([totals]).collect())
    }

    /// Whether midnight has passed since the last update, which moves a filter such as `since: today`.
    pub fn is_new_day(&self, options: &ReportOptions) -> Result<bool> {
        Ok(day_of(options)? != self.day)
    }

    /// Records the selection's calls and returns the new ones. The first update returns none.
    fn record_new_calls<'a>(&mut self, selection: &'a Selection) -> Vec<Call<'a>> {
        self.updates += 1;
        let (update, mut new) = (self.updates, Vec::new());
        for call in selection.calls() {
            let id = call.request_id().map_or_else(|| Fingerprint::of(&call.id()), Fingerprint::of);
            let first_sight = || {
                new.extend((update > 1).then_some(call));
                SeenCall { content_hash: content_hash(&call), has_request_id: call.request_id().is_some(), update }
            };
            self.seen.entry(id).or_insert_with(first_sight).update = update;
        }
        if !new.is_empty() {
            self.drop_renamed(&mut new);
        }
        new
    }

    /// Drops calls that only changed id: a transcript's step gains a request id when the store catches up.
    fn drop_renamed(&mut self, new: &mut Vec<Call>) {
        let mut gone: FxHashMap<u64, Vec<(Fingerprint, bool)>> = FxHashMap::default();
        for (id, seen) in self.seen.iter().filter(|(_, seen)| seen.update != self.updates) {
            gone.entry(seen.content_hash).or_default().push((*id, seen.has_request_id));
        }
        new.retain(|call| {
            let Some(alike) = gone.get_mut(&content_hash(call)) else { return true };
            let earlier = alike.iter().position(|(_, has_request_id)| !has_request_id || call.request_id().is_none());
            earlier.and_then(|position| self.seen.remove(&alike.swap_remove(position).0)).is_none()
        });
    }
}

/// A hash of the session id and token counts, which a step shares with its stored call.
fn content_hash(call: &Call) -> u64 {
    FxBuildHasher.hash_one((&call.session.record.id, call.record.tokens))
}

fn day_of(options: &ReportOptions) -> Result<Option<Date>> {
    let zone = parse_zone(options.timezone.as_deref())?;
    Ok(options.now.map(|now| now.date_in(&zone)))
}
