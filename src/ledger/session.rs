//! A session, and the repository that it is in.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::{
    model::{Branches, LOCAL_PERSON, Repo, SessionRecord},
    repos::{Finder, Repositories},
};

/// One session, with what all its inputs say about it.
#[derive(Default)]
pub struct Session {
    /// Its id, or `id@origin` where two origins have that id.
    pub key: String,
    /// The `cli` folder that it is from, or its person if it is only in exports.
    pub origin: String,
    /// The name that it was exported under.
    pub exported_as: Option<String>,
    /// The records of its inputs, merged.
    pub record: SessionRecord,
    /// What reports show for its project.
    pub project_label: String,
    /// The label that an export gave its project, if nothing else is known of that.
    pub exported_label: Option<String>,
    /// Its repository, if any. This and the next two are reliable only after [`Ledger::need`](super::Ledger::need).
    pub repo: Option<Repo>,
    /// In a linked worktree: where its folder would be in the main one.
    pub folder_in_main: Option<String>,
    /// The branches of its worktree on this machine.
    pub branches: Option<Rc<Branches>>,
    /// The inputs that mention it.
    pub paths: Vec<String>,
    /// Their [numbers](super::inputs::Part::input).
    pub(super) inputs: Vec<u32>,
    /// Whether any input has a call of this session. `has_stored_calls` is the same for stores alone.
    pub(crate) has_calls: bool,
    pub(super) has_stored_calls: bool,
}

impl Session {
    /// The key of its repository, or else of its project.
    pub fn repo_key(&self) -> &str {
        self.repo.as_ref().map_or(self.record.project(), Repo::key)
    }

    /// The name that it was exported under, or [`LOCAL_PERSON`].
    pub fn person(&self) -> &str {
        self.exported_as.as_deref().unwrap_or(LOCAL_PERSON)
    }
}

/// Sets each session's repository. What this machine knows of its folder wins over what an export says.
pub fn find_repositories(sessions: &mut [Session], known: &Repositories) {
    let finder = Finder::new(known);
    for session in sessions.iter_mut() {
        let record = &session.record;
        match record.working_directory.as_deref().and_then(|folder| finder.find(folder, record.created_at)) {
            Some(found) => {
                session.repo = Some(found.repo);
                (session.folder_in_main, session.branches) = (found.folder_in_main, found.branches);
            }
            None => session.repo.clone_from(&record.repo),
        }
    }
    unify_spellings(sessions);
}

/// Git hosts ignore case in repository names, so clones may differ in it. Picks one spelling, preferring lower case.
fn unify_spellings(sessions: &mut [Session]) {
    let mut spellings: FxHashMap<String, String> = FxHashMap::default();
    for session in sessions.iter() {
        if let Some(Repo::Named(name)) = &session.repo {
            let best = spellings.entry(name.to_ascii_lowercase()).or_default();
            if *name > *best {
                best.clone_from(name);
            }
        }
    }
    for session in sessions {
        if let Some(Repo::Named(name)) = &mut session.repo {
            spellings.get(&name.to_ascii_lowercase()).inspect(|best| name.clone_from(best));
        }
    }
}
