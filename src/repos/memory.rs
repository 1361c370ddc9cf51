//! What is known of each folder and worktree. It is kept, since a worktree is often deleted once its work is done.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    FolderInfo, FolderToCheck, Need, WorktreeInfo, git_config,
    history::History,
    reflog::{BranchLogs, entries},
    remote,
};
use crate::model::{Diagnostic, Repo, Severity, Time};

const VERSION: u32 = 1;

/// The repositories of some folders, and the branches of their worktrees.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Repositories {
    pub(super) folders: BTreeMap<String, Folder>,
    /// By the worktree's top folder.
    pub(super) worktrees: BTreeMap<String, History>,
    pub(crate) looked_at: Option<Time>,
    /// What could not be read or kept. Only the answers that need repositories show these.
    pub diagnostics: Vec<Diagnostic>,
}

/// When a session in a folder last began and was last used, in microseconds, or 0 if that is not known.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Activity {
    pub begun: i64,
    pub used: i64,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Folder {
    /// As it was when the folder was last looked at.
    activity: Activity,
    /// Oldest first. There are several if the path was used again for another repository.
    pub checkouts: Vec<Checkout>,
}

/// A folder's place in a clone.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Checkout {
    pub repo: Repo,
    /// `None` if the folder was already gone, since it may have been a worktree of its own.
    pub worktree: Option<String>,
    pub main: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub folder_in_main: Option<String>,
    clone_id: String,
    config: (String, String),
    /// Set once the folder has left this checkout: the start of the last session that was seen in it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub until: Option<i64>,
}

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    version: u32,
    entries: T,
}

impl Repositories {
    /// Takes the text that [`Self::folders_text`] gave, and says whether it could.
    pub fn read_folders(&mut self, path: &str, text: &str) -> bool {
        self.read(path, text).map(|folders| self.folders = folders).is_some()
    }

    /// The same for [`Self::worktrees_text`]. It is a file apart, since it is larger and is needed less often.
    pub fn read_worktrees(&mut self, path: &str, text: &str) -> bool {
        self.read(path, text).map(|worktrees| self.worktrees = worktrees).is_some()
    }

    /// The repository of each folder, to be kept.
    pub fn folders_text(&self) -> String {
        serde_json::to_string(&Stored { version: VERSION, entries: &self.folders }).unwrap_or_default()
    }

    /// The branches of each worktree, to be kept.
    pub fn worktrees_text(&self) -> String {
        serde_json::to_string(&Stored { version: VERSION, entries: &self.worktrees }).unwrap_or_default()
    }

    /// Which of these folders the host should look at. If `need` is `None`, only those used since the last look.
    pub fn to_check(&self, folders: &BTreeMap<String, Activity>, need: Option<Need>) -> Vec<FolderToCheck> {
        let check = |(path, activity): (&String, &Activity)| {
            let known = self.folders.get(path);
            let idle = known.filter(|known| known.is_idle(activity));
            let current =
                idle.and_then(Folder::current).filter(|it| it.worktree.is_some() && need == Some(Need::Repos));
            let unless = current.map(|checkout| checkout.config.clone());
            (need.is_some() || idle.is_none()).then(|| FolderToCheck {
                folder: path.clone(),
                is_new: known.is_none(),
                is_idle: idle.is_some(),
                unless,
            })
        };
        folders.iter().filter_map(check).collect()
    }

    /// The config file of each clone that is known. A clone lists its worktrees, even those that have been deleted.
    pub fn config_paths(&self) -> Vec<String> {
        self.folders.values().filter_map(Folder::current).map(|checkout| checkout.config.0.clone()).collect()
    }

    /// The folders that clones were made from, and that have not been looked at.
    pub fn unseen_origins(&self) -> Vec<String> {
        let origin = |checkout: &Checkout| match &checkout.repo {
            Repo::Folder(path) if *path != checkout.main && !self.folders.contains_key(path) => Some(path.clone()),
            _ => None,
        };
        self.folders.values().filter_map(Folder::current).filter_map(origin).collect()
    }

    /// Takes in what the host found at `now`, and says whether any folder's entry has changed.
    pub fn learn(&mut self, info: &[FolderInfo], folders: &BTreeMap<String, Activity>, now: Time) -> bool {
        let mut branch_logs: FxHashMap<&str, BranchLogs> = FxHashMap::default();
        let mut has_changed = false;
        self.looked_at = Some(now);
        for FolderInfo { folder: path, is_gone, worktree, problem } in info {
            problem.iter().for_each(|problem| self.warn("unreadable-repository", path, problem.clone()));
            if problem.is_some() && worktree.is_none() {
                continue;
            }
            let before = self.folders.get(path).cloned();
            let folder = self.folders.entry(path.clone()).or_default();
            folder.learn(worktree.as_ref(), *is_gone == Some(true), folders.get(path).copied().unwrap_or_default());
            has_changed |= before.as_ref() != Some(folder);

            let Some((worktree, reflogs)) = worktree.as_ref().and_then(|it| Some((it, it.reflogs.as_ref()?))) else {
                continue;
            };
            let logs = branch_logs.entry(&worktree.config_path).or_default();
            logs.extend(reflogs.branch_logs.iter().flatten().map(|(name, log)| (name.as_str(), entries(log))));
            let history = self.worktrees.entry(worktree.root.clone()).or_default();
            *history = history.with(reflogs, logs, now.micros());
        }
        has_changed
    }

    /// Adds a warning to the answers that need repositories.
    pub fn warn(&mut self, code: &str, path: &str, message: String) {
        self.diagnostics.push(Diagnostic::new(Severity::Warning, code, Some(path), message));
    }

    fn read<T: DeserializeOwned>(&mut self, path: &str, text: &str) -> Option<T> {
        let stored = serde_json::from_str::<Stored<T>>(text).ok().filter(|stored| stored.version == VERSION);
        if stored.is_none() {
            let message = "It is damaged or from a later release, so deleted worktrees are not remembered. Upgrade, or delete it to start afresh.";
            self.warn("unreadable-repository", path, message.into());
        }
        stored.map(|stored| stored.entries)
    }
}

impl Folder {
    pub fn current(&self) -> Option<&Checkout> {
        self.checkouts.last().filter(|checkout| checkout.until.is_none())
    }

    /// Whether no new look is needed. In a linked worktree any use needs one, to read its reflog before it is deleted.
    fn is_idle(&self, activity: &Activity) -> bool {
        let is_linked = self.current().is_some_and(|checkout| checkout.folder_in_main.is_some());
        self.activity.begun >= activity.begun && (!is_linked || self.activity.used >= activity.used)
    }

    fn learn(&mut self, worktree: Option<&WorktreeInfo>, is_gone: bool, activity: Activity) {
        let last_begun = self.activity.begun;
        self.activity = Activity { begun: last_begun.max(activity.begun), used: self.activity.used.max(activity.used) };
        let was_seen = self.checkouts.last().is_some_and(|last| last.worktree.is_some());
        // A deleted folder keeps its known checkout, even if another worktree encloses its path.
        let Some(worktree) = worktree.filter(|_| !(is_gone && was_seen)) else {
            if let Some(last) = self.checkouts.last_mut().filter(|_| !is_gone) {
                last.until.get_or_insert(last_begun);
            }
            return;
        };
        let found = Checkout::of(worktree, is_gone);
        // A clone whose remote was changed is still the same repository, and its earlier sessions follow it.
        let is_same = |last: &mut Checkout| {
            (last.repo == found.repo || last.clone_id == found.clone_id) && last.worktree == found.worktree
        };
        if self.checkouts.pop_if(|last| !was_seen || is_same(last)).is_none()
            && let Some(last) = self.checkouts.last_mut()
        {
            last.until.get_or_insert(last_begun);
        }
        self.checkouts.push(found);
    }
}

impl Checkout {
    fn of(info: &WorktreeInfo, is_gone: bool) -> Self {
        let origin = git_config::origin_url(&info.configs).and_then(|url| remote::repo_at(&url, &info.main));
        Self {
            repo: origin.unwrap_or_else(|| Repo::Folder(info.main.clone())),
            worktree: (!is_gone).then(|| info.root.clone()),
            main: info.main.clone(),
            folder_in_main: (info.root != info.main).then(|| info.folder_in_main.clone()),
            clone_id: info.clone_id.clone(),
            config: (info.config_path.clone(), info.config_stamp.clone()),
            until: None,
        }
    }
}
