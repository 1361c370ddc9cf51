//! Collects the facts of all inputs, and settles them into [`Books`] in which each request stands once.

mod books;
mod calls;
pub(crate) mod evidence;
mod extract;
mod identity;
mod inspection;
mod matching;
mod merge;
mod namesakes;
mod sessions;
mod settled;
mod sums;

use std::{cell::RefCell, rc::Rc};

pub use books::{Books, Call, LOCAL_PERSON, Session, Standing};
use indexmap::IndexSet;
pub use inspection::{InputSummary, Inspection};
use rustc_hash::FxBuildHasher;
use serde::Deserialize;
pub use sums::SessionSums;
use sums::Sheaf;

use crate::model::{About, CrossCheck, Diagnostic, ExportedBy, Facts, InputKind, Names, SessionRecord, Sighting};

/// The origin of a store that was given none.
pub const DEFAULT_ORIGIN: &str = "local";

/// Which inputs usage is taken from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub enum UsageSource {
    #[default]
    All,
    /// The stores then give only projects, fallbacks and which sessions are hidden.
    Transcripts,
}

/// One file of one origin. A transcript with no origin is loose.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Input {
    path: String,
    origin: Option<String>,
}

/// The facts of one part of an input, under the ledger's names.
struct Part {
    /// Its position among the parts.
    number: u32,
    input: usize,
    about: About,
    exported_by: Option<ExportedBy>,
    sessions: Vec<SessionRecord>,
    sightings: Rc<Vec<Sighting>>,
    checks: Vec<CrossCheck>,
}

#[derive(Default)]
pub struct Ledger {
    names: Rc<Names>,
    inputs: IndexSet<Input, FxBuildHasher>,
    parts: Vec<Part>,
    /// In place of the parts' calls, each with its sums.
    sheaves: Vec<(Sheaf, Rc<Vec<Sighting>>)>,
    diagnostics: Vec<Diagnostic>,
    settled: RefCell<Option<(UsageSource, Rc<Books>)>>,
}

impl Ledger {
    pub fn add(&mut self, mut facts: Facts, origin: Option<&str>) {
        self.settled.take();
        self.diagnostics.extend(facts.diagnostics());
        let new_name = Rc::make_mut(&mut self.names).absorb(&facts.names);
        facts.sightings.iter_mut().for_each(|sighting| sighting.rename(&new_name));
        let may_be_loose =
            matches!(facts.about.kind, None | Some(InputKind::Transcript | InputKind::Export | InputKind::SessionMeta));
        let origin = facts.exported_by.as_ref().map(|by| by.person.as_str()).or(origin);
        let origin = origin.or((!may_be_loose).then_some(DEFAULT_ORIGIN)).map(Into::into);
        let (input, _) = self.inputs.insert_full(Input { path: facts.path, origin });
        let Facts { about, exported_by, sessions, sightings, checks, .. } = facts;
        let number = self.parts.len() as u32;
        self.parts.push(Part { number, input, about, exported_by, sessions, sightings: sightings.into(), checks });
    }

    /// Adds sums, to a ledger whose inputs mention their sessions and have no calls.
    pub fn add_sums(&mut self, session: SessionSums) {
        self.settled.take();
        for mut sheaf in session.sheaves {
            let model = sheaf.model.as_ref().map(|model| Rc::make_mut(&mut self.names).add(model));
            let mut sums = std::mem::take(&mut sheaf.sums);
            sums.iter_mut().for_each(|sum| sum.model = model);
            self.sheaves.push((sheaf, sums.into()));
        }
    }

    /// Whether it knows of single calls and their tools.
    pub fn has_each_call(&self) -> bool {
        self.sheaves.is_empty()
    }

    /// Records something that the host or the configuration has to say.
    pub fn note(&mut self, diagnostic: Diagnostic) {
        self.settled.take();
        self.diagnostics.push(diagnostic);
    }

    /// Whether any input was of use.
    pub fn has_input(&self) -> bool {
        self.parts.iter().any(|part| part.about.kind.is_some())
    }

    /// Applies the counting rules. The result is kept until the next input arrives.
    pub fn books(&self, source: UsageSource) -> Rc<Books> {
        let mut settled = self.settled.borrow_mut();
        let books = settled.take().filter(|(kept, _)| *kept == source).map(|(_, books)| books);
        let books = books.unwrap_or_else(|| Rc::new(Books::settle(self, source)));
        settled.insert((source, books)).1.clone()
    }
}
