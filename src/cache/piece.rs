//! A part of an input, whose calls may stay in the cache until they are needed.

use rustc_hash::FxHashSet;

use crate::model::{Facts, Sighting};

pub type Loader = Box<dyn FnOnce() -> Option<Facts>>;

pub struct Piece {
    /// All but its calls. It has a record for each session whose calls count.
    pub outline: Facts,
    /// Differs whenever its calls do. Without one, they are taken to differ in every run.
    pub version: Option<u64>,
    calls: Option<Facts>,
    loader: Option<Loader>,
}

impl Piece {
    pub fn read(facts: Facts, version: Option<u64>) -> Self {
        if facts.sightings.is_empty() {
            // Having no calls, it cannot differ in them.
            return Self { outline: facts, version: version.or(Some(0)), calls: Some(Facts::default()), loader: None };
        }
        Self { outline: facts.outline(), version, calls: Some(facts), loader: None }
    }

    pub fn kept(outline: Facts, version: u64, loader: Loader) -> Self {
        Self { outline, version: Some(version), calls: None, loader: Some(loader) }
    }

    /// `None` if its calls cannot be had after all.
    pub fn into_facts(mut self) -> Option<Facts> {
        let calls = self.take_calls(&|_| true)?;
        let mut facts = self.outline;
        (facts.names, facts.sightings) = (calls.names, calls.sightings);
        Some(facts)
    }

    /// Takes out what it says of the calls of some sessions.
    pub fn take_calls(&mut self, is_wanted: &dyn Fn(&str) -> bool) -> Option<Facts> {
        let ids: FxHashSet<&str> = self.outline.session_ids().filter(|id| is_wanted(id)).collect();
        let mut taken = self.outline.naming(ids.iter().copied());
        if ids.is_empty() {
            return Some(taken);
        }
        if let Some(load) = self.loader.take() {
            self.calls = load();
        }
        let calls = self.calls.as_mut()?;
        let runs = || calls.sightings.chunk_by(|one, next| one.session == next.session);
        let is_taken = |run: &[Sighting]| run.first().is_some_and(|it| ids.contains(calls.names.text(it.session)));
        if runs().all(is_taken) {
            (taken.names, taken.sightings) = (std::mem::take(&mut calls.names), std::mem::take(&mut calls.sightings));
        } else {
            runs().filter(|run| is_taken(run)).for_each(|run| taken.sightings.extend_from_slice(run));
            taken.names = calls.names.clone();
        }
        Some(taken)
    }
}
