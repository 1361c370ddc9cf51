//! Finds the gaps (missing usage) that no other input fills, and reports one diagnostic for each kind.
//!
//! It uses join keys and never call records, so it does not matter which records are loaded.

use std::collections::BTreeMap;

use itertools::Itertools;
use jiff::tz::TimeZone;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    CallTable, Inputs, UsageSource,
    inputs::Part,
    sessions::{SessionIndex, Sessions},
};
use crate::model::{Days, Diagnostic, Gap, GapKind, InputKind, Place, Severity};

/// The most sessions or fields that one diagnostic lists.
const NAMED: usize = 3;

/// A gap that no input fills.
pub struct OpenGap {
    session: SessionIndex,
    path: String,
    gap: Gap,
    severity: Severity,
}

/// A gap, with its session and the part that has it.
pub type FoundGap<'a> = (SessionIndex, &'a Part, &'a Gap);

pub fn open_gaps(inputs: &Inputs, sessions: &Sessions, source: UsageSource) -> Vec<OpenGap> {
    let mut found = sessions.gaps(inputs);
    let is_wanted = |part: &Part| source == UsageSource::All || is_transcript(part);
    found.retain(|&(session, part, gap)| {
        let has_store = sessions.list.get(session as usize).is_some_and(|session| session.has_stored_calls);
        let is_in_store = source == UsageSource::All && is_transcript(part) && has_store;
        is_wanted(part) && (!is_in_store || matches!(gap.kind, GapKind::UnknownField(_)))
    });
    drop_unfinished_replies(&mut found, sessions);
    drop_continued(&mut found, inputs, sessions);

    let mut missing: FxHashSet<_> = found.iter().flat_map(|(_, _, gap)| keys_of(gap)).collect();
    for part in inputs.parts.iter().filter(|part| is_wanted(part)) {
        if !missing.is_empty() {
            let keys =
                part.summary(&inputs.names).sessions.iter().flat_map(|it| it.id_keys.iter().chain(&it.count_keys));
            keys.for_each(|key| _ = missing.remove(key));
        }
    }
    found.retain(|(_, _, gap)| keys_of(gap).all(|key| missing.contains(&key)));

    let open = |(session, part, gap): FoundGap| {
        // With transcripts alone, the user chose to leave out the store's calls, so this is only info.
        let is_chosen = source == UsageSource::Transcripts && gap.kind == GapKind::Compacted;
        let severity = if is_chosen { Severity::Info } else { Severity::Warning };
        OpenGap { session, path: part.path.clone(), gap: gap.clone(), severity }
    };
    found.into_iter().map(open).collect()
}

fn is_transcript(part: &Part) -> bool {
    part.format.kind == Some(InputKind::Transcript)
}

/// A call that has one of these keys fills the gap.
fn keys_of(gap: &Gap) -> impl Iterator<Item = u32> {
    let keys = match gap.kind {
        GapKind::Unmeasured { keys, .. } => keys,
        GapKind::Copied(key) => [Some(key), None],
        _ => [None, None],
    };
    keys.into_iter().flatten()
}

/// A key that is the same for all copies of one step or message.
fn identity(session: SessionIndex, gap: &Gap) -> (Option<u32>, Option<(SessionIndex, Place)>) {
    match (keys_of(gap).next(), &gap.kind) {
        (None, &GapKind::Unmeasured { place, .. } | &GapKind::Combined(place)) => (None, Some((session, place))),
        (key, _) => (key, None),
    }
}

/// Drops the gaps of unfinished replies, which normally have no usage. They stay if a session has several such replies
/// and no call at all, which is not normal.
fn drop_unfinished_replies(found: &mut Vec<FoundGap>, sessions: &Sessions) {
    let is_unfinished = |gap: &Gap| matches!(gap.kind, GapKind::Unmeasured { is_finished: false, .. });
    let has_no_call = |index: SessionIndex| sessions.list.get(index as usize).is_some_and(|it| !it.has_calls);
    let mut replies: FxHashMap<_, FxHashSet<_>> = FxHashMap::default();
    for &(session, _, gap) in found.iter().filter(|&&(session, _, gap)| is_unfinished(gap) && has_no_call(session)) {
        replies.entry(session).or_default().insert(identity(session, gap));
    }
    found.retain(|(session, _, gap)| !is_unfinished(gap) || replies.get(session).is_some_and(|all| all.len() > 1));
}

/// Drops the gap of a continued transcript if a file of that name was read from one of the session's folders.
fn drop_continued(found: &mut Vec<FoundGap>, inputs: &Inputs, sessions: &Sessions) {
    const SEPARATORS: [char; 2] = ['/', '\\'];
    fn split(path: &str) -> (&str, &str) {
        path.rsplit_once(SEPARATORS).unwrap_or(("", path))
    }
    found.retain(|&(session, part, gap)| {
        let GapKind::ContinuedIn(name) = &gap.kind else { return true };
        let paths = || sessions.list.get(session as usize).into_iter().flat_map(|session| &session.paths);
        let is_continuation = |other: &Part| {
            let (folder, file) = split(&other.path);
            file == split(name).1 && other.path != part.path && paths().any(|path| split(path).0 == folder)
        };
        !inputs.parts.iter().any(is_continuation)
    });
}

impl CallTable {
    /// Diagnostics for usage that is missing from the totals, in the wanted sessions and on the given days.
    pub(crate) fn gap_diagnostics(
        &self,
        is_wanted: impl Fn(u32) -> bool,
        days: Option<Days>,
        zone: &TimeZone,
    ) -> Vec<Diagnostic> {
        let bears_on_days = |gap: &Gap| {
            days.zip(gap.time.map(|time| time.date_in(zone))).is_none_or(|(days, date)| match gap.kind {
                // The calls that a summary replaced can be of any day up to its own.
                GapKind::Compacted => days.since <= date,
                _ => days.contains(date),
            })
        };
        let mut by_code: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for open in self.gaps.iter().filter(|open| is_wanted(open.session) && bears_on_days(&open.gap)) {
            by_code.entry(code_of(&open.gap.kind)).or_default().push(open);
        }
        by_code.into_iter().filter_map(|(code, gaps)| self.summary(code, &gaps)).collect()
    }

    fn summary(&self, code: &str, gaps: &[&OpenGap]) -> Option<Diagnostic> {
        let first = gaps.first()?;
        let sessions = listed(gaps.iter().filter_map(|it| Some(self.sessions.get(it.session as usize)?.key.as_str())));
        let count = gaps.iter().map(|it| identity(it.session, &it.gap)).unique().count();
        let names = listed(gaps.iter().filter_map(|it| match &it.gap.kind {
            GapKind::UnknownField(name) | GapKind::ContinuedIn(name) => Some(name.as_str()),
            _ => None,
        }));
        let message = match first.gap.kind {
            GapKind::Unmeasured { .. } => format!(
                "Replies with no token counts or cost are not in the totals: {count}, in {sessions}. If they are recent, Devin's format may have changed: update devin-ledger."
            ),
            GapKind::UnknownField(_) => format!(
                "Token counts under unknown names are not in the totals: {names}, in {sessions}. Devin's format may have changed: update devin-ledger."
            ),
            GapKind::Compacted => format!(
                "A compacted transcript lacks its earlier calls, and they are not in the totals: {sessions}. Take usage from the sessions.db that has the session too, if there is one."
            ),
            GapKind::Copied(_) => format!(
                "Steps that were copied from an earlier transcript count only there, and it was not read: {count}, in {sessions}. Add that file."
            ),
            GapKind::ContinuedIn(_) => format!(
                "A transcript goes on in a file that was not read, so later calls are not in the totals: {names}, of {sessions}. Add that file, or its folder."
            ),
            GapKind::Combined(_) => format!(
                "Steps that stand for several model calls count as one call each: {count}, in {sessions}. Their tokens are whole, but an estimate may take them for one long prompt. Add the sessions.db that has the session, if there is one."
            ),
        };
        let path = gaps.iter().map(|it| it.path.as_str()).all_equal_value().ok();
        Some(Diagnostic::new(first.severity, code, path, message))
    }
}

fn code_of(kind: &GapKind) -> &'static str {
    match kind {
        GapKind::Unmeasured { .. } => "unmeasured-replies",
        GapKind::UnknownField(_) => "unknown-token-field",
        GapKind::Compacted => "compacted-transcript",
        GapKind::Copied(_) => "copied-steps",
        GapKind::ContinuedIn(_) => "missing-continuation",
        GapKind::Combined(_) => "combined-steps",
    }
}

fn listed<'a>(names: impl Iterator<Item = &'a str>) -> String {
    let names = names.sorted().dedup().collect_vec();
    let more = if names.len() > NAMED { format!(" and {} more", names.len() - NAMED) } else { String::new() };
    names.iter().take(NAMED).join(", ") + &more
}
