//! Says which repository and worktree a session ran in.

use std::{cell::OnceCell, rc::Rc};

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{Repositories, memory::Checkout};
use crate::model::{Branches, Repo, Time};

/// How many clones of clones are followed. The limit also ends a cycle.
const MOST_ORIGINS: usize = 4;

pub struct SessionRepo {
    pub repo: Repo,
    pub folder_in_main: Option<String>,
    pub branches: Option<Rc<Branches>>,
}

pub struct Finder<'a> {
    known: &'a Repositories,
    by_main: OnceCell<FxHashMap<&'a str, &'a Checkout>>,
}

impl<'a> Finder<'a> {
    pub fn new(known: &'a Repositories) -> Self {
        Self { known, by_main: OnceCell::new() }
    }

    /// For a session that began in `folder` at a time.
    pub fn find(&self, folder: &str, begun: Option<Time>) -> Option<SessionRepo> {
        let checkouts = &self.known.folders.get(folder)?.checkouts;
        let had_it = |it: &&Checkout| it.until.is_none_or(|until| begun.is_some_and(|begun| begun.micros() <= until));
        let found = checkouts.iter().find(had_it).or(checkouts.last().filter(|_| begun.is_none()));
        let Some(checkout) = found else { return self.of_desktop_worktree(folder) };
        let history = checkout.worktree.as_ref().and_then(|root| self.known.worktrees.get(root));
        Some(SessionRepo {
            repo: self.repo_of(checkout).clone(),
            folder_in_main: checkout.folder_in_main.clone(),
            branches: history.map(|history| history.branches.clone()),
        })
    }

    /// A clone of a local folder belongs to that folder's repository.
    fn repo_of(&self, checkout: &'a Checkout) -> &'a Repo {
        (0..MOST_ORIGINS).fold(&checkout.repo, |repo, _| match repo {
            Repo::Folder(path) if *path != checkout.main => {
                self.by_main().get(path.as_str()).map_or(repo, |it| &it.repo)
            }
            _ => repo,
        })
    }

    /// Devin Desktop's worktrees are at `.windsurf/worktrees/<repository's folder>/<name>`. That path identifies the
    /// repository of a worktree deleted before we saw it, if only one repository has a folder of that name.
    fn of_desktop_worktree(&self, folder: &str) -> Option<SessionRepo> {
        let parts = folder.split(['/', '\\']).collect_vec();
        let start = parts.windows(2).position(|pair| matches!(pair, [".windsurf" | ".devin", "worktrees"]))?;
        let [name, _, below @ ..] = parts.get(start + 2..)? else { return None };
        let named = self.by_main().values().filter(|it| it.main.rsplit(['/', '\\']).next() == Some(name));
        let named = named.sorted_by_key(|it| &it.main).collect_vec();
        let repo = named.iter().map(|it| self.repo_of(it)).all_equal_value().ok()?.clone();
        let main = named.first()?.main.as_str();
        let folder_in_main = [main].iter().chain(below).join(if main.contains('\\') { "\\" } else { "/" });
        Some(SessionRepo { repo, folder_in_main: (named.len() == 1).then_some(folder_in_main), branches: None })
    }

    fn by_main(&self) -> &FxHashMap<&'a str, &'a Checkout> {
        self.by_main.get_or_init(|| {
            let checkouts = self.known.folders.values().filter_map(|folder| folder.current());
            checkouts.map(|checkout| (checkout.main.as_str(), checkout)).collect()
        })
    }
}
