//! The repository that a session ran in, and the branches that its worktree was on.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::Time;

/// The name shown for a branch that is not known.
pub const UNKNOWN_BRANCH: &str = "(unknown)";

/// A repository, with all its clones and worktrees.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Repo {
    /// `host/owner/name`, or whatever an export calls it.
    Named(String),
    /// The path of a repository that has no hosted remote.
    Folder(String),
}

impl Repo {
    /// One that an export names.
    pub fn exported(name: &str) -> Self {
        Self::Named(name.into())
    }

    /// The key of its row.
    pub fn key(&self) -> &str {
        let (Self::Named(key) | Self::Folder(key)) = self;
        key
    }

    /// What to call it on another machine. That is never a path.
    pub fn shareable(&self) -> &str {
        match self {
            Self::Named(name) => name,
            Self::Folder(path) => path.rsplit(['/', '\\']).find(|name| !name.is_empty()).unwrap_or("repository"),
        }
    }
}

/// A stretch of time on one branch. It includes both ends, which are in microseconds.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct BranchSpan {
    pub from: i64,
    pub until: i64,
    pub branch: String,
}

/// When a worktree was on which branch. The spans are in order and do not overlap, and nothing is known between them.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Branches(Vec<BranchSpan>);

impl Branches {
    /// Where spans overlap, the one given first wins.
    pub fn of(spans: impl IntoIterator<Item = BranchSpan>) -> Self {
        let mut kept: Vec<BranchSpan> = Vec::new();
        for mut span in spans {
            let mut at = kept.partition_point(|other| other.until < span.from);
            while span.from <= span.until {
                match kept.get(at).map(|next| (next.from, next.until)) {
                    Some((from, until)) if from <= span.from => span.from = until.saturating_add(1),
                    next => {
                        let until = next.map_or(span.until, |(from, _)| span.until.min(from - 1));
                        kept.insert(at, BranchSpan { until, ..span.clone() });
                        span.from = until.saturating_add(1);
                    }
                }
                at += 1;
                if span.from == i64::MAX {
                    break;
                }
            }
        }
        let joined = kept.into_iter().coalesce(|one, next| {
            let goes_on = one.branch == next.branch && one.until + 1 == next.from;
            if goes_on { Ok(BranchSpan { until: next.until, ..one }) } else { Err((one, next)) }
        });
        Self(joined.collect())
    }

    /// From the time and the branch of each call of a session.
    pub fn of_calls<'a>(calls: impl IntoIterator<Item = (Time, Option<&'a str>)>) -> Self {
        let calls = calls.into_iter().sorted().collect_vec();
        Self::of(calls.chunk_by(|one, next| one.1 == next.1).filter_map(|run| {
            let (&(from, branch), &(until, _)) = (run.first()?, run.last()?);
            Some(BranchSpan { from: from.micros(), until: until.micros(), branch: branch?.into() })
        }))
    }

    pub fn spans(&self) -> &[BranchSpan] {
        &self.0
    }

    /// The branch, if it was the same for all of that time.
    pub fn during(&self, from: Time, until: Time) -> Option<&str> {
        let span = self.0.get(self.0.partition_point(|span| span.until < until.micros()))?;
        (span.from <= from.min(until).micros()).then_some(&span.branch)
    }
}
