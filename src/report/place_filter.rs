//! The filters by repository, branch and group, and the group of each session.

use itertools::Itertools;

use super::{
    By, ReportOptions,
    filter::{covers_folder, in_words},
};
use crate::{
    config::{Config, Group, UNGROUPED},
    ledger::{Call, CallTable, Ledger, Session},
    model::{AnyOf, Diagnostic, Result, Severity, Time, UNKNOWN_BRANCH, names_folder},
    repos::{Need, hosted_name},
};

/// A call must pass each filter that has values, by matching any of them.
pub struct PlaceFilter<'a> {
    repos: Vec<RepoName<'a>>,
    branches: Vec<&'a str>,
    groups: Vec<&'a str>,
    /// The config's groups, if the query filters or groups by them.
    defined: Option<&'a [Group]>,
    need: Option<Need>,
}

/// A repository's name, as the user gave it.
struct RepoName<'a> {
    given: &'a str,
    /// The key that a URL or a folder stands for.
    name: String,
}

impl<'a> PlaceFilter<'a> {
    /// Makes the ledger find the repositories, if the filters or the groupings need them.
    pub fn new(ledger: &Ledger, config: &'a Config, options: &'a ReportOptions) -> Result<Self> {
        let repos = AnyOf::values(&options.repo, &options.repos);
        let branches = AnyOf::values(&options.branch, &options.branches);
        let groups = AnyOf::values(&options.group, &options.groups);
        let asks = |by, values: &[&str]| options.by == by || options.split_by == Some(by) || !values.is_empty();
        let defined = asks(By::Group, &groups).then_some(config.settings.groups.as_slice());
        let needs_repos = asks(By::Repo, &repos)
            || defined.into_iter().flatten().any(Group::goes_by_folder)
            || ledger.has_repos_to_compare();
        let need = if asks(By::Branch, &branches) { Some(Need::Branches) } else { needs_repos.then_some(Need::Repos) };
        let resolve = |given: &'a str| {
            let is_path = given.starts_with(['/', '\\']) || given.get(1..2) == Some(":");
            let name = match need.filter(|_| is_path) {
                Some(need) => ledger.session_in(given, need)?.repo_key().into(),
                None => hosted_name(given).unwrap_or_else(|| given.trim_end_matches('/').into()),
            };
            Ok(RepoName { given, name })
        };
        let repos = repos.into_iter().map(resolve).collect::<Result<_>>()?;
        need.map_or(Ok(()), |need| ledger.need(need))?;
        Ok(Self { repos, branches, groups, defined, need })
    }

    /// For each session, its group's position in the config (the first, if several share the name). Empty if the query
    /// does not use groups.
    pub fn groups_of(&self, sessions: &[Session]) -> Vec<Option<usize>> {
        let Some(defined) = self.defined else { return Vec::new() };
        let matchers = defined.iter().map(|group| (&group.name, group.matcher())).collect_vec();
        let group_of = |session| {
            let (name, _) = matchers.iter().find(|(_, matches)| matches(session))?;
            defined.iter().position(|group| group.name == **name)
        };
        sessions.iter().map(group_of).collect()
    }

    /// Whether each session passes, given its group.
    pub fn takes_sessions(&self, sessions: &[Session], groups: &[Option<usize>]) -> Vec<bool> {
        let keys = self.repos.iter().flat_map(|repo| repo.keys_among(sessions)).collect_vec();
        let takes = |(index, session): (usize, &Session)| {
            let group = || self.name_of(groups.get(index).copied().flatten());
            (self.repos.is_empty() || keys.contains(&session.repo_key()))
                && (self.groups.is_empty() || self.groups.contains(&group()))
        };
        sessions.iter().enumerate().map(takes).collect()
    }

    /// Whether a call passes. Its session must have passed already.
    #[inline]
    pub fn takes_call(&self, call: &Call) -> bool {
        self.takes_every_branch() || self.branches.iter().any(|name| names_branch(name, call.session, call.branch()))
    }

    /// Whether there is no filter by branch.
    pub fn takes_every_branch(&self) -> bool {
        self.branches.is_empty()
    }

    /// Whether a call that was made in `folder` now would pass.
    pub fn takes_folder(&self, ledger: &Ledger, folder: &str) -> Result<bool> {
        let Some(need) = self.need else { return Ok(self.takes_sessions_of(&[Session::default()])) };
        let session = ledger.session_in(folder, need)?;
        let last = session.branches.as_ref().and_then(|branches| branches.spans().last());
        let seen_at = ledger.looked_at().map(Time::micros);
        let branch = last.filter(|span| Some(span.until) >= seen_at).map(|span| span.branch.as_str());
        let is_on_branch = self.branches.iter().any(|name| names_branch(name, &session, branch));
        Ok((self.takes_every_branch() || is_on_branch) && self.takes_sessions_of(std::slice::from_ref(&session)))
    }

    /// Each filter that has values, in words.
    pub fn in_words(&self) -> Vec<String> {
        self.words(self.repos.iter().map(|repo| repo.given).collect(), self.branches.clone(), self.groups.clone())
    }

    /// Describes the filter values that match nothing.
    pub fn unknown_values(&self, table: &CallTable) -> Vec<String> {
        let repos = self.repos.iter().filter(|repo| repo.keys_among(&table.sessions).is_empty());
        let has_calls = |name: &str| table.calls().any(|call| names_branch(name, call.session, call.branch()));
        let is_defined =
            |name: &str| name == UNGROUPED || self.defined.into_iter().flatten().any(|group| group.name == name);
        self.words(
            repos.map(|repo| repo.given).collect(),
            self.branches.iter().copied().filter(|name| !has_calls(name)).collect(),
            self.groups.iter().copied().filter(|name| !is_defined(name)).collect(),
        )
    }

    /// Diagnostics for unreadable repositories, ambiguous repository names and missing groups.
    pub fn diagnostics(&self, ledger: &Ledger, sessions: &[Session]) -> Vec<Diagnostic> {
        let mut diagnostics = self.need.map(|_| ledger.repository_diagnostics()).unwrap_or_default();
        for (repo, keys) in self.repos.iter().map(|repo| (repo.given, repo.keys_among(sessions))) {
            if keys.len() > 1 {
                let (count, keys) = (keys.len(), keys.join(", "));
                let message =
                    format!("\"{repo}\" names {count} repositories, and all count: {keys}. Give one in full.");
                diagnostics.push(Diagnostic::new(Severity::Warning, "ambiguous-repo", None, message));
            }
        }
        if self.defined.is_some_and(<[_]>::is_empty) {
            let message = r#"There are no groups. Set devin.groups to a list such as [{"name": "Acme", "repos": ["github.com/acme/*"]}]."#;
            diagnostics.push(Diagnostic::new(Severity::Info, "no-groups", None, message));
        }
        diagnostics
    }

    fn takes_sessions_of(&self, sessions: &[Session]) -> bool {
        !self.takes_sessions(sessions, &self.groups_of(sessions)).contains(&false)
    }

    fn name_of(&self, group: Option<usize>) -> &'a str {
        group.and_then(|index| self.defined?.get(index)).map_or(UNGROUPED, |group| &group.name)
    }

    fn words(&self, repos: Vec<&str>, branches: Vec<&str>, groups: Vec<&str>) -> Vec<String> {
        let filters = [("repository", repos), ("branch", branches), ("group", groups)];
        filters.into_iter().filter_map(|(kind, values)| in_words(kind, values)).collect()
    }
}

impl RepoName<'_> {
    /// The repository with this key, or else those whose keys end in it.
    fn keys_among<'s>(&self, sessions: &'s [Session]) -> Vec<&'s str> {
        let name = self.name.to_ascii_lowercase();
        let keys = sessions.iter().map(Session::repo_key).unique();
        let fitting =
            keys.filter(|key| names_folder(&self.name, key) || names_folder(&name, &key.to_ascii_lowercase()));
        // The core cannot expand `~`, so such a path means the repositories of the sessions that ran under it.
        let is_there = |session: &&Session| {
            let mut folders = [&session.record.working_directory, &session.folder_in_main].into_iter().flatten();
            self.given.starts_with('~') && folders.any(|folder| covers_folder(self.given, folder))
        };
        let there = sessions.iter().filter(is_there).map(Session::repo_key);
        let fitting = fitting.chain(there).sorted().dedup().collect_vec();
        fitting.iter().find(|key| **key == self.name).map_or(fitting.clone(), |key| vec![*key])
    }
}

/// Whether `name` is the branch's name, or the key of its row (`repo@branch`).
fn names_branch(name: &str, session: &Session, branch: Option<&str>) -> bool {
    let start = name.strip_suffix(branch.unwrap_or(UNKNOWN_BRANCH));
    start.is_some_and(|start| start.is_empty() || start.strip_suffix('@') == Some(session.repo_key()))
}
