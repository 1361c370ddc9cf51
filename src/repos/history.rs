//! Works out when a worktree was on which branch, from the reflog of its `HEAD`.
//!
//! The log is split into periods on one branch at each move of the head and wherever entries are missing. A
//! period's end is the best evidence of its branch: a checkout names the branch that it leaves, and `HEAD` names the
//! current one. Its start is weaker evidence, since checkouts of tags, commits and branches are all logged alike.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::{
    Reflogs,
    reflog::{Action, BRANCH_PREFIX, BranchLogs, Entry, MICROS_PER_SECOND, entries, is_commit_id, is_null},
    renames::Renames,
};
use crate::model::{BranchSpan, Branches};

/// What is known of one worktree's branches. Its times are in microseconds.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct History {
    pub branches: Rc<Branches>,
    seen_at: i64,
    /// The log's length and hash at `seen_at`, and the time of its last entry.
    log: (usize, u32, i64),
    /// Up to this time, `branches` is kept as it is, since the log has lost the entries that it came from.
    settled_until: i64,
}

impl History {
    /// Extends the history to `now`. Where the log has no entries, or has lost them, the known spans are kept.
    pub fn with(&self, reflogs: &Reflogs, branch_logs: &BranchLogs, now: i64) -> Self {
        let (text, log) = (reflogs.head_log.as_bytes(), entries(&reflogs.head_log));
        let evidence = Evidence { renames: Renames::of(&log, branch_logs), branch_logs };
        let (length, hash, last_time) = self.log;
        let has_only_grown = text.get(..length).is_some_and(|start| xxh3_64(start) as u32 == hash);
        let has_lost_entries = !has_only_grown && log.first().is_some_and(|first| first.time <= last_time);
        let settled_until = if has_lost_entries { self.seen_at } else { self.settled_until };

        let renamed = |name| evidence.renames.latest(name, self.seen_at - self.seen_at % MICROS_PER_SECOND).into();
        let known = self.branches.spans().iter().map(|span| BranchSpan { branch: renamed(&span.branch), ..*span });
        let settled = known.clone().map(|span| BranchSpan { until: span.until.min(settled_until), ..span });
        let logged = spans(&periods(&log, reflogs, now), &evidence);
        Self {
            branches: Branches::of(settled.chain(logged).chain(known)).into(),
            seen_at: now,
            log: (text.len(), xxh3_64(text) as u32, log.last().map_or(0, |last| last.time)),
            settled_until,
        }
    }
}

fn spans<'a>(periods: &[BranchPeriod<'a>], evidence: &Evidence<'a>) -> Vec<BranchSpan> {
    let (mut spans, mut latest) = (Vec::new(), 0);
    for (index, period) in periods.iter().enumerate() {
        // If the clock was set back, periods overlap. The overlap is given to neither.
        let next_start = periods.iter().skip(index + 1).take(2).map(|next| next.from).min().unwrap_or(i64::MAX);
        if let Some((from, branch)) = evidence.branch_of(period, periods.get(index + 1)) {
            let (from, until) = (from.max(latest), period.until.min(next_start) - 1);
            spans.push(BranchSpan { from, until, branch: branch.into() });
        }
        latest = latest.max(period.from).max(period.until);
    }
    spans
}

/// A time in which the head did not move to another branch. It does not include `until`.
struct BranchPeriod<'a> {
    from: i64,
    until: i64,
    entries: Vec<Entry<'a>>,
    start: Start<'a>,
    end: End<'a>,
}

#[derive(Clone, Copy)]
enum Start<'a> {
    Unknown,
    /// A move to what had this name at this time. It may be a branch, a tag or a commit.
    MoveTo(&'a str, i64),
    /// The head is detached meanwhile, but the work is that of the branch that is rebased.
    Rebase,
}

#[derive(Clone, Copy)]
enum End<'a> {
    Unknown,
    Detached,
    On(&'a str),
}

fn periods<'a>(log: &[Entry<'a>], reflogs: &'a Reflogs, now: i64) -> Vec<BranchPeriod<'a>> {
    let mut periods: Vec<BranchPeriod> = Vec::new();
    let mut commit = None;
    for &entry in log {
        let action = entry.action();
        if let (Action::Rename { from, to }, Some(period)) = (&action, periods.last_mut()) {
            if matches!(period.start, Start::MoveTo(name, _) if name == *from) {
                period.start = Start::MoveTo(to, entry.time);
            }
            period.until = period.until.max(entry.time);
            commit = Some(entry.new).filter(|new| !is_null(new)).or(commit);
            continue;
        }
        // An entry starts from the commit that the last one ended on, unless some between them have expired.
        let follows = commit.is_some_and(|commit| entry.old.is_none_or(|old| old == commit));
        commit = Some(entry.new);
        let move_to = |name| Start::MoveTo(name, entry.time);
        let (end, start) = match action {
            Action::Checkout { from, to } => {
                (if is_commit_id(from) { End::Detached } else { End::On(from) }, Some(move_to(to)))
            }
            Action::Move { to } => (End::Unknown, Some(to.map_or(Start::Unknown, move_to))),
            Action::RebaseStart => (End::Unknown, Some(Start::Rebase)),
            Action::RebaseEnd { branch } => (End::On(branch), Some(move_to(branch))),
            Action::Rename { .. } | Action::Other => (End::Unknown, None),
        };
        match (periods.last_mut().filter(|_| follows), start) {
            (Some(period), None) => {
                period.until = period.until.max(entry.time);
                period.entries.push(entry);
                continue;
            }
            (Some(period), Some(_)) => (period.until, period.end) = (entry.time, end),
            (None, _) => {}
        }
        let (start, end) = (start.unwrap_or(Start::Unknown), End::Unknown);
        periods.push(BranchPeriod { from: entry.time, until: entry.time, entries: vec![entry], start, end });
    }
    if let Some(last) = periods.last_mut() {
        let head = reflogs.head.trim().strip_prefix("ref:").or(reflogs.rebasing.as_deref());
        let branch = head.and_then(|name| name.trim().strip_prefix(BRANCH_PREFIX));
        (last.until, last.end) = (now + 1, branch.map_or(End::Detached, End::On));
    }
    periods
}

struct Evidence<'a> {
    renames: Renames<'a>,
    branch_logs: &'a BranchLogs<'a>,
}

impl<'a> Evidence<'a> {
    /// The branch of a period, and the time from which that is sure.
    fn branch_of(&self, period: &BranchPeriod<'a>, next: Option<&BranchPeriod<'a>>) -> Option<(i64, &'a str)> {
        let moved_to = match period.start {
            Start::MoveTo(name, time) => Some(self.renames.latest(name, time)),
            Start::Unknown | Start::Rebase => None,
        };
        match period.end {
            End::Detached => None,
            End::On(name) => {
                let branch = self.renames.latest(name, period.until);
                if moved_to.is_none_or(|name| name == branch) {
                    return Some((period.from, branch));
                }
                // The log is missing a checkout. The branch is certain from the first entry that its own log also has.
                let own = self.branch_logs.get(branch)?;
                period.entries.iter().find(|entry| own.contains(entry)).map(|entry| (entry.time, branch))
            }
            End::Unknown => {
                // A rebase can be of a branch that was not checked out, so check that it was at this commit.
                let rebased = next.and_then(|next| match (next.start, next.end) {
                    (Start::Rebase, End::On(name)) if next.from == period.until => {
                        Some(self.renames.latest(name, next.until))
                    }
                    _ => None,
                });
                // A rebase that ends detached probably began so, unless the branch's log has an entry of this period.
                if rebased.is_none()
                    && next.is_some_and(|next| matches!(next.start, Start::Rebase) && next.from == period.until)
                {
                    let own = self.branch_logs.get(moved_to?)?;
                    return period.entries.iter().any(|entry| own.contains(entry)).then_some((period.from, moved_to?));
                }
                let commit = period.entries.last()?.new;
                let was_there = |branch: &&str| {
                    let mut log = self.branch_logs.get(branch).into_iter().flatten();
                    log.any(|entry| entry.new == commit || entry.old == Some(commit))
                };
                let agreed = moved_to.filter(|_| moved_to == rebased);
                agreed.or(moved_to.or(rebased).filter(was_there)).map(|branch| (period.from, branch))
            }
        }
    }
}
