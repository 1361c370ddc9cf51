//! Makes the list of sessions, and gives each its key and its project.

use std::ops::Range;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Inputs,
    inputs::Part,
    session::{Session, find_repositories},
    session_identity::{self, Group, Mention},
};
use crate::{
    model::{CallRecord, Gap, LOCAL_PERSON, SessionRecord, folder_identity, spelling_order},
    repos::Repositories,
};

/// A position in the list of sessions, which is sorted by id and origin, and so is the same for any order of inputs.
pub type SessionIndex = u32;

/// Records of one session that lie together in a part.
pub struct Run {
    pub session: SessionIndex,
    /// The part's position among all parts.
    pub part: u32,
    pub positions: Range<u32>,
}

impl Run {
    /// Orders runs as they lie in the inputs.
    pub fn start(&self) -> (u32, u32) {
        (self.part, self.positions.start)
    }

    pub fn records<'a>(&self, inputs: &'a Inputs) -> &'a [CallRecord] {
        inputs.parts.get(self.part as usize).map_or(&[], |part| part.records_at(&self.positions))
    }
}

#[derive(Default)]
pub struct Sessions {
    pub list: Vec<Session>,
    /// Every record is in one of these, in the order of their sessions, and then of the inputs.
    pub runs: Vec<Run>,
    /// The parts that have gaps in each session.
    parts_with_gaps: Vec<(SessionIndex, u32)>,
}

/// A gap, with its session and the part that has it.
pub type FoundGap<'a> = (SessionIndex, &'a Part, &'a Gap);

impl Sessions {
    pub fn of(inputs: &Inputs, known: &Repositories) -> Self {
        let by_id = mentions_by_id(inputs);
        let mut sessions = Self { list: Vec::with_capacity(by_id.len()), ..Self::default() };
        for (id, mentions) in by_id.into_iter().sorted_unstable_by_key(|(id, _)| *id) {
            sessions.add(id, mentions);
        }
        find_repositories(&mut sessions.list, known);
        unify_spellings(&mut sessions.list);
        label_projects(&mut sessions.list);
        sessions
    }

    /// Adds the session with this id, or several sessions if they share it.
    #[inline(never)] // So that V8 can optimise it between ids.
    fn add(&mut self, id: &str, mentions: Vec<Mention>) {
        let groups = session_identity::sessions_among(mentions);
        for same_origin in groups.chunk_by(|one, next| one.origin() == next.origin()) {
            for (group, number) in same_origin.iter().zip(1..) {
                let key = match (groups.len(), number) {
                    (1, _) => id.into(),
                    (_, 1) => format!("{id}@{}", group.origin()),
                    _ => format!("{id}@{}#{number}", group.origin()),
                };
                let (session, first_run) = (self.list.len() as SessionIndex, self.runs.len());
                for &Mention { position: part, ref runs, has_gaps, .. } in &group.mentions {
                    self.runs.extend(runs.iter().map(|run| Run { session, part, positions: run.clone() }));
                    self.parts_with_gaps.extend(has_gaps.then_some((session, part)));
                }
                self.runs.get_mut(first_run..).unwrap_or_default().sort_by_key(Run::start);
                self.list.push(session_of(group, id, key));
            }
        }
    }

    /// Every gap of the inputs that these sessions were made of.
    pub fn gaps<'a>(&self, inputs: &'a Inputs) -> Vec<FoundGap<'a>> {
        let of_part = |&(index, part): &(SessionIndex, u32)| {
            let (id, part) = (&self.list.get(index as usize)?.record.id, inputs.parts.get(part as usize)?);
            let gaps = part.gaps.iter().skip(part.gaps.partition_point(|gap| gap.session < *id));
            Some(gaps.take_while(move |gap| gap.session == *id).map(move |gap| (index, part, gap)))
        };
        self.parts_with_gaps.iter().filter_map(of_part).flatten().collect()
    }
}

fn mentions_by_id<'a>(inputs: &'a Inputs) -> FxHashMap<&'a str, Vec<Mention<'a>>> {
    let mut all = FxHashMap::default();
    all.reserve(inputs.parts.iter().map(|part| part.sessions.len()).sum());
    for (part, position) in inputs.parts.iter().zip(0..) {
        let mut note = |id, change: &dyn Fn(&mut Mention<'a>)| {
            let mentions: &mut Vec<Mention> = all.entry(id).or_insert_with(|| Vec::with_capacity(1));
            if mentions.last().is_none_or(|last| last.position != position) {
                mentions.push(Mention::new(part, position));
            }
            mentions.last_mut().map(change);
        };
        part.sessions.iter().for_each(|record| note(record.id.as_str(), &|it| it.records.push(record)));
        for (start, end) in [0].iter().chain(&part.run_ends).copied().tuple_windows() {
            let id = part.records.get(start as usize).map_or("", |first| inputs.names.text(first.session));
            note(id, &|it| it.runs.push(start..end));
        }
        for session in part.deferred.iter().flat_map(|deferred| &deferred.summary.sessions) {
            note(&session.id, &|it| it.is_deferred = true);
        }
        part.gaps.iter().for_each(|gap| note(&gap.session, &|it| it.has_gaps = true));
    }
    all
}

/// Merges a group into a session. `project_label` is left empty, unless only an export knows the project.
fn session_of(group: &Group, id: &str, key: String) -> Session {
    let merged = |is_wanted: fn(&&Mention) -> bool| {
        SessionRecord::merged(group.mentions.iter().filter(is_wanted).flat_map(|it| &it.records).copied().collect())
    };
    let mut record = merged(|_| true);
    id.clone_into(&mut record.id);
    let mut project_label = None;
    let exported_as = group.person.filter(|&person| person != LOCAL_PERSON);
    if exported_as.is_some() {
        let live = merged(|mention| mention.part.exported_by.is_none()).working_directory;
        project_label =
            std::mem::replace(&mut record.working_directory, live).filter(|_| record.working_directory.is_none());
    }
    let inputs = || group.mentions.iter().map(|mention| mention.part).dedup_by(|one, next| one.input == next.input);
    let mut paths = inputs().map(|part| part.path.clone()).collect_vec();
    paths.sort();
    paths.dedup();
    Session {
        key,
        origin: group.origin().into(),
        exported_as: exported_as.map(Into::into),
        record,
        exported_label: project_label.clone(),
        project_label: project_label.unwrap_or_default(),
        paths,
        inputs: inputs().map(|part| part.input).collect(),
        has_calls: group.has_calls(),
        has_stored_calls: group.mentions.iter().any(Mention::has_stored_calls),
        ..Session::default()
    }
}

/// Gives the sessions of one folder the same spelling of its path, so that they are one project.
fn unify_spellings(sessions: &mut [Session]) {
    let spellings = sessions.iter().filter_map(|session| session.record.working_directory.as_deref());
    let folders = spellings.unique().into_group_map_by(|path| folder_identity(path));
    let mut shown: FxHashMap<String, String> = FxHashMap::default();
    for spellings in folders.into_values().filter(|spellings| spellings.len() > 1) {
        let best = spellings.iter().min_by_key(|path| spelling_order(path)).copied().unwrap_or_default();
        shown.extend(spellings.into_iter().map(|path| (path.into(), best.into())));
    }
    for path in sessions.iter_mut().filter_map(|session| session.record.working_directory.as_mut()) {
        shown.get(path).inspect(|best| path.clone_from(best));
    }
}

/// A project's label is its folder's name, with enough of its path to make it unique.
fn label_projects(sessions: &mut [Session]) {
    let (mut sessions, exported): (Vec<_>, Vec<_>) = sessions.iter_mut().partition(|it| it.project_label.is_empty());
    let examples: FxHashMap<_, _> = sessions.iter().map(|it| (it.record.project(), &it.record)).collect();
    let projects: Vec<_> = examples.into_iter().map(|(key, record)| (key, record.folders())).collect();
    let mut users_of_label: FxHashMap<String, usize> = FxHashMap::default();
    for label in projects.iter().flat_map(|(key, folders)| possible_labels(key, folders)) {
        *users_of_label.entry(label).or_default() += 1;
    }
    let labels: FxHashMap<String, String> = projects
        .iter()
        .filter_map(|&(key, ref folders)| {
            let label = possible_labels(key, folders).find(|label| users_of_label.get(label) == Some(&1))?;
            Some((key.to_owned(), label))
        })
        .collect();
    for session in &mut sessions {
        let key = session.record.project();
        session.project_label = labels.get(key).map_or(key, String::as_str).into();
    }
    if !exported.is_empty() {
        place_exported(exported, &sessions);
    }
}

/// Joins each exported session to the local project with the same label, if there is one. If several repositories use
/// that label, such as two clients' `api`, the repository must match too.
fn place_exported(exported: Vec<&mut Session>, local: &[&mut Session]) {
    let repo_of = |session: &Session| session.repo.as_ref().map(|repo| repo.shareable().to_owned());
    let mut repos = FxHashMap::<String, FxHashSet<String>>::default();
    for session in local.iter().chain(&exported) {
        repos.entry(session.project_label.clone()).or_default().extend(repo_of(session));
    }
    let distinction =
        |session: &Session| repos.get(&session.project_label).filter(|it| it.len() > 1).map(|_| repo_of(session));
    let keys: FxHashMap<_, _> =
        local.iter().map(|it| ((it.project_label.clone(), distinction(it)), it.record.project())).collect();
    for session in exported {
        let project = (session.project_label.clone(), distinction(session));
        let key = keys.get(&project);
        if let (None, (label, Some(Some(repo)))) = (key, &project) {
            session.project_label = format!("{label} ({repo})");
        }
        session.record.working_directory = Some(key.map_or(session.project_label.as_str(), |key| key).into());
    }
}

/// Shortest first. A project that is only a title has no other label.
fn possible_labels<'a>(key: &'a str, folders: &'a [&str]) -> impl Iterator<Item = String> + 'a {
    let endings = (0..folders.len()).rev().filter_map(|start| Some(folders.get(start..)?.join("/")));
    endings.chain(folders.is_empty().then(|| key.into()))
}
