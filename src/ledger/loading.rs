//! Decides which deferred records a query for some days needs.
//!
//! It needs every session that has a record in those days, and every session that shares a
//! [join key](SessionSummary::id_keys) with a needed one, as a fork does with its parent. No other session can change
//! a call of those days. It also needs every id that two origins have, since their calls tell whether they are one session.

use itertools::Itertools;
use jiff::{ToSpan, civil::Date, tz::TimeZone};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Inputs, inputs::Part};
use crate::model::{Days, SessionSummary};

/// The positions of the parts that must be loaded.
pub fn parts_to_load(inputs: &Inputs, days: Option<Days>) -> Vec<usize> {
    let deferred: Vec<_> = inputs.parts.iter().enumerate().filter(|(_, part)| part.deferred.is_some()).collect();
    // With shared exports, load everything: matching their sessions to local ones needs the calls of all days.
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
    let (since, until) = (days.since.saturating_sub(1.day()), days.until.saturating_add(2.days()));
    let start_of = |day: Date| TimeZone::UTC.to_timestamp(day.into()).map(|start| start.as_microsecond());
    let (from, to) = (start_of(since).unwrap_or(i64::MIN), start_of(until).unwrap_or(i64::MAX));
    let is_within = |session: &&SessionSummary| {
        session.times.is_none_or(|(first, last)| first.micros() < to && last.micros() >= from)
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
        let ids = JoinKeys::of(new.iter().map(|session| &session.id_keys));
        let counts = JoinKeys::of(new.iter().map(|session| &session.count_keys));
        let counts_of_steps = JoinKeys::of(new.iter().filter(|it| it.has_steps).map(|session| &session.count_keys));
        let joined = others.iter().filter(|session| {
            let counts = if session.has_steps { &counts } else { &counts_of_steps };
            ids.has_any(&session.id_keys) || counts.has_any(&session.count_keys)
        });
        needed.extend(joined.map(|session| session.id.as_str()));
    }
}

/// A set of join keys. Most lookups miss, so `marks`, a one-hash Bloom filter, rules them out first.
struct JoinKeys {
    keys: FxHashSet<u32>,
    marks: Vec<bool>,
}

impl JoinKeys {
    const MARKS: usize = 1 << 17;

    fn of<'a>(lists: impl Iterator<Item = &'a Vec<u32>>) -> Self {
        let keys: FxHashSet<_> = lists.flatten().copied().collect();
        let mut marks = vec![false; if keys.is_empty() { 0 } else { Self::MARKS }];
        for &key in &keys {
            marks.get_mut(key as usize % Self::MARKS).into_iter().for_each(|mark| *mark = true);
        }
        Self { keys, marks }
    }

    fn has_any(&self, keys: &[u32]) -> bool {
        let Some(marks) = self.marks.first_chunk::<{ Self::MARKS }>() else { return false };
        keys.iter().any(|key| marks.get(*key as usize % Self::MARKS) == Some(&true) && self.keys.contains(key))
    }
}

fn ids_of_several_origins(inputs: &Inputs) -> Vec<&str> {
    // Skip the archive: its sessions are matched by start time, with no need for their calls.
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
