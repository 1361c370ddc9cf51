//! Decides which of the inputs' gaps no other input fills.
//!
//! It uses join keys and never call records, so it does not matter which records are loaded.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Inputs, UsageSource,
    inputs::Part,
    sessions::{FoundGap, SessionIndex, Sessions},
};
use crate::model::{Gap, GapKind, InputKind, Place, Severity};

/// A gap that no input fills.
pub struct OpenGap {
    pub session: SessionIndex,
    pub path: String,
    pub gap: Gap,
    pub severity: Severity,
}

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
pub fn identity(session: SessionIndex, gap: &Gap) -> (Option<u32>, Option<(SessionIndex, Place)>) {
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
