//! Has the host look at sessions' folders when a query needs their repositories or branches.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{Ledger, Session, session::find_repositories};
use crate::{
    model::{Diagnostic, Error, Result, SessionRecord, Time},
    repos::{Activity, Need, Repositories},
};

const MICROS_PER_MINUTE: i64 = 60_000_000;
/// A time later than any real session, in epoch seconds: the year 2255.
const AFTER_EVERY_SESSION: f64 = 9e9;

#[derive(Default)]
pub struct Places {
    pub known: Repositories,
    /// Whether the host looks at folders when it is asked to.
    can_look: bool,
    /// `met` is the need that the host's last look satisfied. `asked` is the highest need that a query has had.
    met: Option<Need>,
    asked: Option<Need>,
    /// Folders that queries named, whether or not they have a session.
    named: BTreeSet<String>,
}

impl Ledger {
    /// Makes sure that sessions have their repositories, or their branches too.
    ///
    /// After [`Self::expect_look`], it fails with the code `needs-repositories` until the host has looked.
    pub fn need(&self, need: Need) -> Result<()> {
        let places = &mut *self.places.borrow_mut();
        places.asked = places.asked.max(Some(need));
        if places.can_look && places.met < Some(need) {
            let need = if places.asked == Some(Need::Branches) { "branches" } else { "repos" };
            return Err(Error::new("needs-repositories", need));
        }
        Ok(())
    }

    /// Whether an export names a repository. If so, local repositories are needed to match its projects with ours.
    pub(crate) fn has_repos_to_compare(&self) -> bool {
        let inputs = self.inputs.borrow();
        let mut exported = inputs.parts.iter().filter(|part| part.is_shared_export()).flat_map(|part| &part.sessions);
        exported.any(|record| record.repo.is_some()) && local_records(&inputs).next().is_some()
    }

    /// Says that the host can look at folders, and that what it last found may be out of date.
    pub fn expect_look(&mut self) {
        let places = self.places.get_mut();
        (places.can_look, places.met, places.asked) = (true, None, None);
    }

    /// Takes what the host found in answer to a need.
    pub fn use_repositories(&mut self, known: Repositories, need: Need) {
        self.table.take();
        let places = self.places.get_mut();
        (places.known, places.met) = (known, Some(need));
    }

    /// All that is known of repositories, for another ledger of the same inputs.
    pub fn repositories(&self) -> Repositories {
        self.places.borrow().known.clone()
    }

    /// What went wrong in finding repositories.
    pub fn repository_diagnostics(&self) -> Vec<Diagnostic> {
        self.places.borrow().known.diagnostics.clone()
    }

    /// When the host last looked at folders.
    pub fn looked_at(&self) -> Option<Time> {
        self.places.borrow().known.looked_at
    }

    /// An empty session, with the repository and branches that one started in `folder` now would have.
    pub fn session_in(&self, folder: &str, need: Need) -> Result<Session> {
        if self.places.borrow_mut().named.insert(folder.into()) {
            self.places.borrow_mut().met = None;
        }
        self.need(need)?;
        let (working_directory, created_at) = (Some(folder.into()), Time::from_epoch(AFTER_EVERY_SESSION));
        let record = SessionRecord { working_directory, created_at, ..SessionRecord::default() };
        let mut sessions = [Session { record, ..Session::default() }];
        find_repositories(&mut sessions, &self.places.borrow().known);
        let [session] = sessions;
        Ok(session)
    }

    /// The folders that sessions ran in on this machine, and those that queries named.
    pub fn folders(&self) -> BTreeMap<String, Activity> {
        let mut folders: FxHashMap<&str, Activity> = FxHashMap::default();
        let (inputs, places) = (self.inputs.borrow(), self.places.borrow());
        for (folder, record) in local_records(&inputs) {
            let Activity { begun, used } = folders.entry(folder).or_default();
            *begun = record.created_at.map_or(0, Time::micros).max(*begun);
            *used = record.last_activity_at.map_or(0, Time::micros).max(*used);
        }
        places.named.iter().for_each(|folder| _ = folders.entry(folder).or_default());
        folders.into_iter().map(|(folder, activity)| (folder.into(), activity)).collect()
    }

    /// A hash that changes with each new session, every ten minutes while one is active, and once when it pauses.
    /// `None` if no session has a folder.
    pub fn folders_stamp(&self, now: Time) -> Option<u64> {
        let inputs = self.inputs.borrow();
        let hashes = local_records(&inputs).map(|(folder, record)| {
            let used = record.last_activity_at.map_or(0, Time::micros);
            let goes_on = now.micros() - used < MICROS_PER_MINUTE;
            let mark = if goes_on { used / (10 * MICROS_PER_MINUTE) } else { used };
            xxh3_64_with_seed(folder.as_bytes(), mark.cast_unsigned())
        });
        hashes.reduce(u64::wrapping_add)
    }
}

fn local_records(inputs: &super::Inputs) -> impl Iterator<Item = (&str, &SessionRecord)> {
    let records = inputs.parts.iter().filter(|part| part.exported_by.is_none()).flat_map(|part| &part.sessions);
    records.filter_map(|it| Some((it.working_directory.as_deref().or(it.transcript_directory.as_deref())?, it)))
}
