//! Decides which sessions there are. An id is unique only within its origin.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::{Ledger, Part, Session};
use crate::model::{Name, SessionRecord};

/// The origin of the loose transcripts that no single other origin claims.
const LOOSE_ORIGIN: &str = "loose";

/// A position in the list of sessions, which is sorted by id and origin, and so is the same for any order of inputs.
pub type SessionIndex = u32;

pub struct Sessions {
    pub list: Vec<Session>,
    by_input: FxHashMap<(usize, Name), SessionIndex>,
}

impl Sessions {
    pub fn of(ledger: &Ledger) -> Self {
        let mentions: Vec<_> =
            ledger.parts.iter().flat_map(|part| ids_in(ledger, part).map(move |id| (part, id))).collect();
        let mut origins: FxHashMap<&str, BTreeSet<&str>> = FxHashMap::default();
        for &(part, id) in &mentions {
            origins.entry(id).or_default().extend(ledger.origin_of(part));
        }
        let origin_of = |part, id| {
            let sole_claimant = || origins.get(id).filter(|claimants| claimants.len() == 1)?.first().copied();
            ledger.origin_of(part).or_else(sole_claimant).unwrap_or(LOOSE_ORIGIN)
        };

        let mut found: BTreeMap<_, (Vec<&SessionRecord>, BTreeSet<usize>)> = BTreeMap::new();
        for &(part, id) in &mentions {
            found.entry((id, origin_of(part, id))).or_default().1.insert(part.input);
        }
        for part in &ledger.parts {
            for record in &part.sessions {
                found.entry((&record.id, origin_of(part, &record.id))).or_default().0.push(record);
            }
        }

        let mut sessions = Self { list: Vec::new(), by_input: FxHashMap::default() };
        for (((id, origin), (records, inputs)), index) in found.into_iter().zip(0..) {
            if let Some(name) = ledger.names.find(id) {
                sessions.by_input.extend(inputs.iter().map(|&input| ((input, name), index)));
            }
            let is_shared = origins.get(id).is_some_and(|claimants| claimants.len() > 1);
            let paths = inputs.iter().filter_map(|&input| Some(ledger.inputs.get_index(input)?.path.clone()));
            sessions.list.push(Session {
                key: if is_shared { format!("{id}@{origin}") } else { id.into() },
                origin: origin.into(),
                exported_as: None,
                record: SessionRecord { id: id.into(), ..SessionRecord::merged(records) },
                project_label: String::new(),
                paths: paths.collect(),
            });
        }
        label_projects(&mut sessions.list);
        sessions
    }

    pub fn find(&self, part: &Part, id: Name) -> SessionIndex {
        self.by_input.get(&(part.input, id)).copied().unwrap_or_default()
    }
}

/// The ids of the sessions that a part mentions, some perhaps more than once.
fn ids_in<'a>(ledger: &'a Ledger, part: &'a Part) -> impl Iterator<Item = &'a str> {
    let runs = part.sightings.chunk_by(|one, next| one.session == next.session);
    let with_calls = runs.filter_map(<[_]>::first).map(|sighting| ledger.names.text(sighting.session));
    part.sessions.iter().map(|record| record.id.as_str()).chain(with_calls)
}

/// A project's label is its folder's name, with as much of its path as tells it from every other project.
fn label_projects(sessions: &mut [Session]) {
    let projects: BTreeMap<&str, Vec<&str>> =
        sessions.iter().map(|session| (session.record.project(), session.record.folders())).collect();
    let mut users_of_label: FxHashMap<String, usize> = FxHashMap::default();
    for label in projects.iter().flat_map(|(key, folders)| possible_labels(key, folders)) {
        *users_of_label.entry(label).or_default() += 1;
    }
    let labels: FxHashMap<String, String> = projects
        .iter()
        .filter_map(|(&key, folders)| {
            let label = possible_labels(key, folders).find(|label| users_of_label.get(label) == Some(&1))?;
            Some((key.to_owned(), label))
        })
        .collect();
    for session in sessions {
        let key = session.record.project();
        session.project_label = labels.get(key).map_or(key, String::as_str).into();
    }
}

/// Shortest first. A project that is only a title has no other label.
fn possible_labels<'a>(key: &'a str, folders: &'a [&str]) -> impl Iterator<Item = String> + 'a {
    let endings = (0..folders.len()).rev().filter_map(|start| Some(folders.get(start..)?.join("/")));
    endings.chain(folders.is_empty().then(|| key.into()))
}
