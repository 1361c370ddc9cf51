//! Works out which repository a folder is in, and which branch it was on, from what the host found in git's files.

mod finder;
mod folder_info;
mod git_config;
mod history;
mod memory;
mod reflog;
mod remote;
mod renames;

pub(crate) use finder::Finder;
pub use folder_info::{FolderInfo, FolderToCheck, Need, Reflogs, WorktreeInfo};
pub(crate) use memory::Activity;
pub use memory::Repositories;
pub(crate) use remote::hosted_name;
