//! Follows a branch through its renamings, so that all its work is under the name that it has now.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::reflog::{Action, BranchLogs, Entry, is_null};

struct Rename<'a> {
    from: &'a str,
    to: &'a str,
    time: i64,
    /// When the branch got the name `from`, if that is known. An earlier branch of that name was another one.
    named_at: Option<i64>,
}

pub struct Renames<'a>(Vec<Rename<'a>>);

impl<'a> Renames<'a> {
    /// A branch's own reflog has all its renamings. That of `HEAD` has some, and outlasts the branch.
    pub fn of(head_log: &[Entry<'a>], branch_logs: &BranchLogs<'a>) -> Self {
        let of_branches = branch_logs.values().flat_map(|log| in_branch_log(log));
        let all = of_branches.chain(in_head_log(head_log)).unique_by(|it| (it.from, it.to, it.time));
        Self(all.sorted_by_key(|rename| rename.time).collect())
    }

    /// Today's name of the branch that had `name` at `time`.
    pub fn latest<'n>(&self, name: &'n str, time: i64) -> &'n str
    where
        'a: 'n,
    {
        let follow = |(name, time): (&'n str, i64), it: &Rename<'a>| -> (&'n str, i64) {
            let is_of_it = it.from == name && it.time >= time && it.named_at.is_none_or(|named_at| named_at <= time);
            if is_of_it { (it.to, it.time) } else { (name, time) }
        };
        self.0.iter().fold((name, time), follow).0
    }
}

fn in_branch_log<'a>(log: &[Entry<'a>]) -> Vec<Rename<'a>> {
    let first = log.first().filter(|it| it.old.is_some_and(is_null) || it.message.starts_with("branch: Created"));
    let mut named_at = first.map(|first| first.time);
    let rename = |entry: &Entry<'a>| match entry.action() {
        Action::Rename { from, to } => {
            Some(Rename { from, to, time: entry.time, named_at: named_at.replace(entry.time) })
        }
        _ => None,
    };
    log.iter().filter_map(rename).collect()
}

/// The renames in `HEAD`'s log, which does not say when a branch was made. A name counts as the same branch as long as
/// each checkout finds it at the commit where it was left.
fn in_head_log<'a>(log: &[Entry<'a>]) -> Vec<Rename<'a>> {
    let (mut since, mut left_at) = (FxHashMap::default(), FxHashMap::default());
    let mut renames = Vec::new();
    for entry in log {
        match entry.action() {
            Action::Checkout { from, to } => {
                left_at.insert(from, entry.old);
                if left_at.get(to) != Some(&Some(entry.new)) {
                    since.insert(to, entry.time);
                }
            }
            Action::Rename { from, to } => {
                renames.push(Rename { from, to, time: entry.time, named_at: since.get(from).copied() });
                since.insert(to, entry.time);
            }
            _ => {}
        }
    }
    renames
}
