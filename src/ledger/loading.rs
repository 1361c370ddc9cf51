//! Decides which deferred records a query for some days needs.
//!
//! It needs every session that has a record in those days, and every session that shares a
//! [join key](SessionSummary::join_keys) with a needed one, as a fork does with its parent. No other session can change
//! a call of those days. It also needs every id that two origins have, since their calls tell whether they are one session.

use itertools::Itertools;
use jiff::{ToSpan, tz::TimeZone};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Inputs, inputs::Part};
use crate::model::{Days, SessionSummary};

/// The positions of the parts that must be loaded.
pub fn parts_to_load(inputs: &Inputs, days: Option<Days>) -> Vec<usize> {
    let deferred: Vec<_> = inputs.parts.iter().enumerate().filter(|(_, part)| part.deferred.is_some()).collect();
    // Whether an exported session is one of ours depends on their calls, whatever the days.
    let has_exports = || inputs.parts.iter().any(Part::is_shared_export);
    let needed = days.filter(|_| !deferred.is_empty() && !has_exports()).map(|days| needed_sessions(inputs, days));
    let is_needed = |id: &String| needed.as_ref().is_none_or(|ids| ids.contains(id.as_str()));
    let deferred = deferred.into_iter().filter(|(_, part)| {
        let summary = part.summary(&inputs.names);
        summary.sessions.iter().map(|session| &session.id).chain(&summary.outlined).any(is_needed)
    });
    deferred.map(|(position, _)| position).collect()
}

fn needed_sessions(inputs: &Inputs, days: Days) -> FxHashSet<&str> {
    // A day to each side covers every time zone.
    let (since, until) = (days.since.saturating_sub(1.day()), days.until.saturating_add(1.day()));
    let is_within = |session: &&SessionSummary| {
        let zone = &TimeZone::UTC;
        session.times.is_none_or(|(first, last)| first.date_in(zone) <= until && last.date_in(zone) >= since)
    };
    let mut others: Vec<_> = inputs.parts.iter().flat_map(|part| &part.summary(&inputs.names).sessions).collect();
    let mut needed: FxHashSet<_> =
        others.iter().copied().filter(is_within).map(|session| session.id.as_str()).collect();
    needed.extend(ids_of_several_origins(inputs));
    loop {
        let new = others.extract_if(.., |session| needed.contains(session.id.as_str())).collect::<Vec<_>>();
        if new.is_empty() || others.is_empty() {
            return needed;
        }
        let keys: FxHashSet<_> = new.iter().flat_map(|session| &session.join_keys).copied().collect();
        let joined = others.iter().filter(|session| session.join_keys.iter().any(|key| keys.contains(key)));
        needed.extend(joined.map(|session| session.id.as_str()));
    }
}

fn ids_of_several_origins(inputs: &Inputs) -> Vec<&str> {
    // An archived session is known by its start.
    let placed =
        || inputs.parts.iter().filter(|part| !part.is_archive()).filter_map(|part| Some((part, part.origin()?)));
    if placed().map(|(_, origin)| origin).all_equal() {
        return Vec::new();
    }
    let (mut first_origins, mut shared) = (FxHashMap::default(), Vec::new());
    for (part, origin) in placed() {
        let of_calls = part.summary(&inputs.names).sessions.iter().map(|session| &session.id);
        let ids =
            of_calls.chain(part.sessions.iter().map(|row| &row.id)).chain(part.gaps.iter().map(|gap| &gap.session));
        shared.extend(ids.map(String::as_str).filter(|&id| *first_origins.entry(id).or_insert(origin) != origin));
    }
    shared
}
