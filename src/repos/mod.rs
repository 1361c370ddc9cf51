//! Works out which repository a folder is in, and which branch it was on, from what the host found in git's files.

mod facts;
mod git_config;
mod history;
mod memory;
mod reflog;
mod remote;
mod renames;
mod whereabouts;

pub use facts::{FolderFacts, FolderToCheck, Need, Reflogs, WorktreeFacts};
pub(crate) use memory::Activity;
pub use memory::Repositories;
pub(crate) use remote::hosted_name;
pub(crate) use whereabouts::Finder;
