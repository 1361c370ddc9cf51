//! Holds the parsed inputs, and merges their records into a table of calls that has each request once.

mod archiving;
mod call_table;
mod export_records;
mod gap_diagnostics;
mod gaps;
mod identity;
mod inputs;
mod inspection;
mod loading;
mod matching;
mod merge;
mod merged_records;
mod outlines;
mod places;
mod session;
mod session_identity;
mod sessions;

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

pub(crate) use archiving::UnarchivedSession;
pub(crate) use call_table::{Call, CallStatus, CallTable};
pub(crate) use export_records::ExportedCopy;
use inputs::Inputs;
pub use inspection::{InputSummary, Inspection};
use serde::Deserialize;
pub(crate) use session::Session;

use crate::{
    cache::CacheStore,
    model::{Days, Diagnostic, InputKind, ParsedInput, Result, Source},
};

/// Which inputs usage is taken from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub enum UsageSource {
    /// The stores and the transcripts.
    #[default]
    All,
    /// Only the transcripts. The stores then supply just projects, fallback values and which sessions are hidden.
    Transcripts,
}

impl UsageSource {
    /// Whether usage is taken from records of this source.
    pub(crate) fn includes(self, source: Source) -> bool {
        self == Self::All || !source.is_store()
    }
}

/// The inputs that reports are made of. They can be added, replaced and removed in any order.
#[derive(Default)]
pub struct Ledger {
    /// In a `RefCell`, since a query may load records that were left in the cache.
    inputs: RefCell<Inputs>,
    notes: Vec<Diagnostic>,
    places: RefCell<places::Places>,
    /// The last table, which is kept until an input changes.
    table: RefCell<Option<(UsageSource, Rc<CallTable>)>>,
    /// Days whose records are all loaded. Remembered, since checking again would scan every session.
    loaded_days: Cell<Option<Days>>,
    context_store: Option<Rc<dyn CacheStore>>,
}

impl Ledger {
    /// Adds an input, or one part of it. `origin` names the `cli` folder that it is from.
    pub fn add(&mut self, parsed: ParsedInput, origin: Option<&str>) {
        self.table.take();
        self.loaded_days.take();
        self.inputs.get_mut().add(parsed, origin);
    }

    /// Replaces whatever was added under this path and origin with new parts.
    pub fn replace(&mut self, path: &str, origin: Option<&str>, parts: Vec<ParsedInput>) {
        self.table.take();
        self.loaded_days.take();
        self.inputs.get_mut().replace(
            |part| part.path == path && part.given_origin.as_deref() == origin,
            parts,
            origin,
        );
    }

    /// Removes the input with this path from one origin, or else from every origin. Says whether there was one.
    pub fn remove(&mut self, path: &str, origin: Option<&str>) -> bool {
        self.table.take();
        let is_of_origin = |origins: [Option<&str>; 2]| origin.is_none() || origins.contains(&origin);
        self.inputs
            .get_mut()
            .remove(|part| part.path == path && is_of_origin([part.given_origin.as_deref(), part.origin()]))
    }

    /// Caches each session's contexts in `store`, so that later runs of `causes` and `advice` reuse them.
    pub fn keep_contexts_in(&mut self, store: Rc<dyn CacheStore>) {
        self.table.take();
        self.context_store = Some(store);
    }

    /// Adds a diagnostic of the host's own, which every report then shows.
    pub fn note(&mut self, diagnostic: Diagnostic) {
        self.table.take();
        self.notes.push(diagnostic);
    }

    /// Removes every [`note`](Self::note).
    pub fn clear_notes(&mut self) {
        self.table.take();
        self.notes.clear();
    }

    /// Whether any input was in a recognised format.
    pub fn has_input(&self) -> bool {
        self.inputs.borrow().parts.iter().any(|part| part.format.kind.is_some())
    }

    /// Whether Devin's own files were read, with no error that could have lost a whole store's calls.
    pub(crate) fn has_whole_stores(&self) -> bool {
        let inputs = self.inputs.borrow();
        let is_lost =
            |it: &Diagnostic| matches!(&*it.code, "unreadable-file" | "unreadable-database" | "unstable-database");
        inputs.parts.iter().any(|part| part.format.kind.is_some_and(|kind| kind != InputKind::Export))
            && !inputs.parts.iter().flat_map(|part| &part.diagnostics).any(is_lost)
    }

    /// Loads from the cache what is needed for the calls of some days, or for all calls.
    ///
    /// It fails with the code `stale-cache`, and the input's path as the message, if a cache entry has gone since the
    /// input was added. The host must then replace that input.
    pub fn load(&self, days: Option<Days>) -> Result<()> {
        let covers = |(loaded, days): (Days, Days)| loaded.contains(days.since) && loaded.contains(days.until);
        if self.loaded_days.get().zip(days).is_some_and(covers) {
            return Ok(());
        }
        let inputs = &mut *self.inputs.borrow_mut();
        let parts = loading::parts_to_load(inputs, days);
        if !parts.is_empty() {
            self.table.take();
        }
        inputs.load(&parts)?;
        self.loaded_days.set(days);
        Ok(())
    }

    /// Applies the counting rules. With `days`, calls outside them may be missing or incomplete.
    pub fn call_table(&self, source: UsageSource, days: Option<Days>) -> Result<Rc<CallTable>> {
        self.load(days)?;
        let kept = self.table.take().filter(|(kept, _)| *kept == source).map(|(_, table)| table);
        let table = kept.unwrap_or_else(|| {
            let mut table = CallTable::new(&self.inputs.borrow(), &self.places.borrow().known, &self.notes, source);
            table.context_store = self.context_store.clone();
            Rc::new(table)
        });
        self.table.replace(Some((source, table.clone())));
        Ok(table)
    }
}
