//! What the core asks the host to look at, and what the host answers.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// What a query needs to know about the folders that sessions ran in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "internal/"))]
pub enum Need {
    /// Their repositories.
    Repos,
    /// Their branches too.
    Branches,
}

/// A folder that the host should look at.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "internal/"))]
pub struct FolderToCheck {
    /// As Devin recorded it.
    pub folder: String,
    /// Whether it has never been looked at.
    pub is_new: bool,
    /// Whether it has been looked at, and has had no new session since.
    pub is_idle: bool,
    /// The config file of its repository, and that file's stamp. If the stamp is the same, there is no need to look.
    pub unless: Option<(String, String)>,
}

/// What the host found at one folder.
#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "internal/", optional_fields))]
pub struct FolderInfo {
    /// As it was asked for.
    pub folder: String,
    /// Whether the folder is missing. If so, `worktree` is only the one that encloses its path.
    pub is_gone: Option<bool>,
    /// The worktree that it is in, if any.
    pub worktree: Option<WorktreeInfo>,
    /// Why it, or a part of it, could not be read, with the remedy.
    pub problem: Option<String>,
}

/// One worktree. Its paths have no links in them.
#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "internal/", optional_fields))]
pub struct WorktreeInfo {
    /// Its top folder.
    pub root: String,
    /// The top folder of the clone's main worktree.
    pub main: String,
    /// Where the folder would be in the main worktree.
    pub folder_in_main: String,
    /// Differs for two clones that were made at one path.
    pub clone_id: String,
    /// The clone's config file.
    pub config_path: String,
    /// Changes whenever that file does.
    pub config_stamp: String,
    /// The text of the user's git config, and then of the clone's.
    pub configs: Vec<String>,
    /// Absent if they were not read, or came with an earlier folder.
    pub reflogs: Option<Reflogs>,
}

/// The git files that show which branches one worktree has been on.
#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "internal/", optional_fields))]
pub struct Reflogs {
    /// The text of `HEAD`.
    pub head: String,
    /// The text of `logs/HEAD`.
    pub head_log: String,
    /// The `head-name` of a rebase that is under way.
    pub rebasing: Option<String>,
    /// The reflog of each of the clone's branches, by name. Absent if they came with an earlier worktree.
    pub branch_logs: Option<BTreeMap<String, String>>,
}
