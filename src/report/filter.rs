//! Which sessions and calls the filters of a report ask for, apart from its days.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::{ReportOptions, SearchText};
use crate::{
    ledger::{Call, CallTable, Session},
    model::{AnyOf, SessionRecord, names_folder},
};

const SEPARATORS: [char; 2] = ['/', '\\'];

/// A call must pass each filter that has values, by matching any of them.
pub(super) struct Filter<'a> {
    options: &'a ReportOptions,
    table: &'a CallTable,
    projects: Vec<ProjectName<'a>>,
    models: Vec<&'a str>,
    people: Vec<&'a str>,
    search: Option<SearchText>,
    prompt_matches: FxHashSet<&'a str>,
}

impl<'a> Filter<'a> {
    pub fn new(options: &'a ReportOptions, table: &'a CallTable) -> Self {
        let projects = AnyOf::values(&options.project, &options.projects);
        Self {
            options,
            table,
            projects: projects
                .into_iter()
                .map(|name| ProjectName::among(name, &table.sessions, options.whole_projects))
                .collect(),
            models: AnyOf::values(&options.model, &options.models),
            people: AnyOf::values(&options.person, &options.people),
            search: options.search.as_deref().map(SearchText::new),
            prompt_matches: options.prompt_matches.iter().flatten().map(String::as_str).collect(),
        }
    }

    pub fn takes_session(&self, session: &Session) -> bool {
        let record = &session.record;
        let mentions = |text: &SearchText| {
            let mut names = record.title.iter().chain([&record.id]);
            self.prompt_matches.contains(session.key.as_str()) || names.any(|name| text.is_in(name))
        };
        (self.projects.is_empty() || self.projects.iter().any(|name| name.matches(session)))
            && self.takes_person(session.person())
            && self.options.session.as_ref().is_none_or(|name| [&session.key, &record.id].contains(&name))
            && self.search.as_ref().is_none_or(mentions)
    }

    pub fn takes_person(&self, name: &str) -> bool {
        self.people.is_empty() || self.people.contains(&name)
    }

    /// Whether a call passes. Its session must have passed already.
    pub fn takes_call(&self, call: &Call) -> bool {
        self.takes_every_model() || self.models.contains(&call.model())
    }

    pub fn takes_every_model(&self) -> bool {
        self.models.is_empty()
    }

    pub fn takes_every_project(&self) -> bool {
        self.projects.is_empty()
    }

    /// Each filter that has values, in words.
    pub fn in_words(&self) -> Vec<String> {
        let filters = [
            ("project", self.projects.iter().map(|project| project.name).collect()),
            ("model", self.models.clone()),
            ("person", self.people.clone()),
            ("session", self.options.session.as_deref().into_iter().collect()),
            ("text", self.options.search.as_deref().into_iter().collect()),
        ];
        filters.into_iter().filter_map(|(kind, values)| in_words(kind, values)).collect()
    }

    /// Describes the filter values that match nothing. Otherwise a misspelt value in a list would go unnoticed.
    pub fn unknown_values(&self) -> Vec<String> {
        let sessions = || self.table.sessions.iter();
        let projects = self.projects.iter().filter(|name| !sessions().any(|session| name.matches(session)));
        let models = self.models.iter().filter(|&&model| !self.table.calls().any(|call| call.model() == model));
        let people = self.people.iter().filter(|&&name| !sessions().any(|session| session.person() == name));
        let filters = [
            ("project", projects.map(|project| project.name).collect()),
            ("model", models.copied().collect()),
            ("person", people.copied().collect()),
        ];
        filters.into_iter().filter_map(|(kind, values)| in_words(kind, values)).collect()
    }
}

pub(super) fn in_words(kind: &str, values: Vec<&str>) -> Option<String> {
    (!values.is_empty()).then(|| format!("the {kind} \"{}\"", values.into_iter().unique().join("\" or \"")))
}

/// A project's name, as the user gave it.
struct ProjectName<'a> {
    name: &'a str,
    /// Some project has exactly this label, so `api` does not mean `old/api` too.
    is_label: bool,
    /// Whether it includes the project's subfolders and git worktrees.
    is_whole: bool,
}

impl<'a> ProjectName<'a> {
    fn among(name: &'a str, sessions: &[Session], is_whole: bool) -> Self {
        Self { name, is_whole, is_label: sessions.iter().any(|session| is_label_of(name, session)) }
    }

    fn matches(&self, session: &Session) -> bool {
        let is_named = if self.is_label {
            is_label_of(self.name, session)
        } else {
            names_project(self.name, &session.record) || session.exported_label.as_deref() == Some(self.name)
        };
        let folders = [&session.record.working_directory, &session.folder_in_main];
        is_named || self.is_whole && folders.into_iter().flatten().any(|folder| covers_folder(self.name, folder))
    }
}

/// Whether `name` is the project's label. A trailing separator, as shell completion adds, is ignored.
fn is_label_of(name: &str, session: &Session) -> bool {
    name.trim_end_matches(SEPARATORS).split(SEPARATORS).eq(session.project_label.split(SEPARATORS))
}

/// Whether `name` is the project's key, or the last folders of its path.
fn names_project(name: &str, record: &SessionRecord) -> bool {
    let name = name.trim_end_matches(SEPARATORS);
    name == record.project().trim_end_matches(SEPARATORS)
        || record.folders().ends_with(&name.split(SEPARATORS).collect::<Vec<_>>())
        || record.working_directory.as_deref().is_some_and(|path| names_folder(name, path))
}

/// Whether `name` names `folder` or one of its ancestors, by its full path or its last folders.
pub(crate) fn covers_folder(name: &str, folder: &str) -> bool {
    let above = folder.match_indices(SEPARATORS).filter_map(|(end, _)| folder.get(..end));
    above.chain([folder]).any(|path| names_folder(name, path))
}
