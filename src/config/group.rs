//! Groups, such as clients, teams or cost centres, and which sessions are in them.

use serde::{Deserialize, Serialize};
use wildmatch::WildMatch;

use crate::ledger::Session;

/// The group of the sessions that are in no other.
pub const UNGROUPED: &str = "(ungrouped)";
const SEPARATORS: [char; 2] = ['/', '\\'];

/// A session is in the first group of which any glob matches it. `*` stands for any text, and `?` for one character.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, optional_fields))]
pub struct Group {
    /// The key of its row.
    pub name: String,
    /// Globs for a repository's key, its key without the host, or its name alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub repos: Option<Vec<String>>,
    /// Globs for a project's path, label or folder name. A worktree also goes by its main worktree's path.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub projects: Option<Vec<String>>,
    /// Globs for a name given at export, or `(local)`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub people: Option<Vec<String>>,
}

impl Group {
    /// What is wrong with it, worded to follow its key in a message.
    pub(super) fn problem(&self) -> Option<&'static str> {
        if self.name.trim().is_empty() || self.name == UNGROUPED {
            return Some(" needs a name of its own.");
        }
        let is_empty =
            [&self.repos, &self.projects, &self.people].iter().all(|globs| globs.iter().flatten().count() == 0);
        is_empty.then_some(r#" matches nothing. Give it repos, projects or people, such as "repos": ["*"]."#)
    }

    pub(crate) fn goes_by_folder(&self) -> bool {
        self.repos.is_some() || self.projects.is_some()
    }

    pub(crate) fn matcher(&self) -> impl Fn(&Session) -> bool + use<> {
        let [repos, projects, people] = [&self.repos, &self.projects, &self.people]
            .map(|globs| globs.iter().flatten().map(|glob| Glob::new(glob)).collect::<Vec<_>>());
        move |session| {
            let repo = session.repo_key();
            let repo_names = [Some(repo), repo.split_once('/').map(|(_, rest)| rest), repo.rsplit(SEPARATORS).next()];
            let paths = [Some(session.record.project()), session.folder_in_main.as_deref()];
            let folder_names = paths.map(|path| path?.rsplit(SEPARATORS).next());
            let project_names = paths
                .into_iter()
                .chain(folder_names)
                .chain([Some(session.project_label.as_str()), session.exported_label.as_deref()]);
            repo_names.into_iter().flatten().any(|name| Glob::any(&repos, name))
                || project_names.flatten().any(|name| Glob::any(&projects, name))
                || Glob::any(&people, session.person())
        }
    }
}

/// It ignores letter case and the kind of slash.
struct Glob(Vec<WildMatch>);

impl Glob {
    fn new(glob: &str) -> Self {
        let glob = plain(glob);
        // `~/` matches any folder, since the core cannot expand it and each team member has their own.
        let glob = glob.strip_prefix("~/").map_or(glob.clone(), |rest| format!("*/{rest}"));
        let whole = [Some(glob.as_str()), glob.strip_suffix("/**")];
        Self(whole.into_iter().flatten().map(WildMatch::new).collect())
    }

    fn any(globs: &[Self], name: &str) -> bool {
        if globs.is_empty() {
            return false;
        }
        let name = plain(name);
        globs.iter().flat_map(|glob| &glob.0).any(|pattern| pattern.matches(&name))
    }
}

fn plain(text: &str) -> String {
    text.trim_end_matches(SEPARATORS).replace('\\', "/").to_lowercase()
}
