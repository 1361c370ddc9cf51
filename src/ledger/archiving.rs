//! Tells which sessions have changed since they were archived, without loading their calls.

use std::hash::BuildHasher;

use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::Ledger;
use crate::model::{Fingerprint, Time};

/// The sessions of one id in Devin's files.
pub struct UnarchivedSession {
    pub id: String,
    /// Changes whenever those files' data about the sessions does.
    pub digest: Fingerprint,
    /// The earliest and the latest time of their calls, as far as those are known.
    pub times: Option<(Time, Time)>,
}

impl Ledger {
    /// The sessions that have calls, and whose digest is in no file of the archive.
    pub(crate) fn unarchived_sessions(&self) -> Vec<UnarchivedSession> {
        let inputs = self.inputs.borrow();
        let live = || inputs.parts.iter().filter(|part| part.exported_by.is_none());
        let mut sums = FxHashMap::<&str, (u64, Option<(Time, Time)>)>::default();
        for run in live().flat_map(|part| &part.summary(&inputs.names).sessions) {
            let (sum, times) = sums.entry(&run.id).or_default();
            *sum = sum.wrapping_add(run.digest);
            *times = times.iter().chain(&run.times).flat_map(|&(first, last)| [first, last]).minmax().into_option();
        }
        for row in live().flat_map(|part| &part.sessions) {
            let kept = (&row.working_directory, &row.model, row.created_at, row.last_activity_at, row.hidden);
            if let Some((sum, _)) = sums.get_mut(row.id.as_str()) {
                *sum = sum.wrapping_add(FxBuildHasher.hash_one((kept, row.main_chain_tip)));
            }
        }
        let archived = inputs.parts.iter().filter(|part| part.is_archive()).flat_map(|part| &part.sessions);
        let archived: FxHashSet<_> = archived.filter_map(|it| Some((it.id.as_str(), it.digest?))).collect();
        let unarchived = sums.into_iter().filter_map(|(id, (sum, times))| {
            let digest = Fingerprint::of(&sum.to_string());
            (!archived.contains(&(id, digest))).then(|| UnarchivedSession { id: id.into(), digest, times })
        });
        unarchived.collect()
    }
}
