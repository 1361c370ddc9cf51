//! Reads the lines of a reflog.

use std::collections::BTreeMap;

pub const BRANCH_PREFIX: &str = "refs/heads/";
pub const MICROS_PER_SECOND: i64 = 1_000_000;

/// The reflog of each branch of a clone.
pub type BranchLogs<'a> = BTreeMap<&'a str, Vec<Entry<'a>>>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Entry<'a> {
    /// The commit before. `None` if the host could not learn it.
    pub old: Option<&'a str>,
    pub new: &'a str,
    /// In microseconds, though git records whole seconds.
    pub time: i64,
    pub message: &'a str,
}

/// What an entry says about the branch.
pub enum Action<'a> {
    /// `from` is a branch, or a commit's id if the head was detached. `to` is whatever was typed.
    Checkout {
        from: &'a str,
        to: &'a str,
    },
    /// The head moved, and the entry does not say from where. `to` is `None` if it does not say where to either.
    Move {
        to: Option<&'a str>,
    },
    RebaseStart,
    RebaseEnd {
        branch: &'a str,
    },
    Rename {
        from: &'a str,
        to: &'a str,
    },
    /// A commit, a reset, a merge and so on, which stay on the branch.
    Other,
}

/// A line is `old new name <email> seconds zone`, a tab, and a message. One that is damaged is passed over.
pub fn entries(log: &str) -> Vec<Entry<'_>> {
    fn entry(line: &str) -> Option<Entry<'_>> {
        let (fields, message) = line.split_once('\t').unwrap_or((line, ""));
        let mut fields = fields.split(' ');
        let (old, new) = (fields.next()?, fields.next()?);
        let time = fields.nth_back(1)?.parse::<i64>().ok()?.checked_mul(MICROS_PER_SECOND)?;
        Some(Entry { old: Some(old).filter(|old| is_commit_id(old)), new, time, message }).filter(|_| time >= 0)
    }
    log.lines().filter_map(entry).collect()
}

pub fn is_commit_id(text: &str) -> bool {
    matches!(text.len(), 40 | 64) && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// Git writes zeros where a ref did not exist.
pub fn is_null(id: &str) -> bool {
    id.bytes().all(|byte| byte == b'0')
}

impl<'a> Entry<'a> {
    pub fn action(&self) -> Action<'a> {
        // `git symbolic-ref` gives no message.
        if self.message.is_empty() {
            return Action::Move { to: None };
        }
        // The command is as it was typed, such as `pull --rebase origin main (start)`. A commit's subject comes after it.
        let (command, detail) = self.message.split_once(": ").unwrap_or((self.message, ""));
        let names = |prefix| detail.strip_prefix(prefix).and_then(|names: &'a str| names.split_once(" to "));
        let is_rebase = command.starts_with("rebase") || command.starts_with("pull");
        let is_step = |step| is_rebase && command.ends_with(step);
        let returned_to = detail.strip_prefix("returning to ").and_then(|name| name.strip_prefix(BRANCH_PREFIX));
        match (command, returned_to) {
            ("checkout", _) => {
                names("moving from ").map_or(Action::Move { to: None }, |(from, to)| Action::Checkout { from, to })
            }
            ("Branch" | "branch", _) => names("renamed ").map_or(Action::Other, |(from, to)| {
                let [from, to] = [from, to].map(|name| name.strip_prefix(BRANCH_PREFIX).unwrap_or(name));
                Action::Rename { from, to }
            }),
            (_, Some(branch)) if is_rebase => Action::RebaseEnd { branch },
            _ if is_step("(start)") => Action::RebaseStart,
            // An aborted rebase of a detached head.
            _ if is_step("(abort)") => Action::Move { to: None },
            // If the branch is up to date, `git rebase base branch` only checks it out.
            ("rebase", _) if detail.starts_with("checkout ") => Action::Move { to: detail.strip_prefix("checkout ") },
            _ => Action::Other,
        }
    }
}
