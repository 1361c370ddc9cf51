//! Adds up the savings of each change across sessions.

use std::cmp::Reverse;

use indexmap::IndexMap;
use itertools::Itertools;
use rustc_hash::FxBuildHasher;

use super::AdviceKind;
use crate::report::causes::{
    attribution::SelectedSession,
    cost::Cost,
    occurrences::{CostAndPeak, Occurrences, StepIndex},
};

/// What one advice is about.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Topic<'a> {
    pub kind: AdviceKind,
    pub thing: Thing<'a>,
}

/// What a user would have to change.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Thing<'a> {
    /// No one thing: all waste of this kind becomes one piece of advice.
    Habit,
    Command(&'a str),
    File(&'a str),
    Server(&'a str),
    Tool(&'a str),
}

impl Topic<'_> {
    pub fn of_kind(kind: AdviceKind) -> Self {
        Self { kind, thing: Thing::Habit }
    }
}

/// What one change would have saved.
#[derive(Default)]
pub struct Claim<'a> {
    pub saving: Cost,
    pub occurrences: Occurrences<'a>,
    /// How often it happened, and the sum and the largest of its sizes in tokens.
    pub instances: u64,
    pub total_size: u64,
    pub peak_size: u64,
    /// The calls that were in a price tier that the change would have avoided.
    pub tiered_calls: u64,
    names: IndexMap<&'a str, Cost, FxBuildHasher>,
}

impl<'a> Claim<'a> {
    pub fn note_instance(&mut self, tokens: u64) {
        (self.instances, self.total_size) = (self.instances + 1, self.total_size + tokens);
        self.peak_size = self.peak_size.max(tokens);
    }

    /// Attributes part of the saving to a skill, tool or model.
    pub fn note_name(&mut self, name: &'a str, saving: Cost) {
        *self.names.entry(name).or_default() += saving;
    }

    /// Costliest first.
    pub fn names(&self) -> Vec<&'a str> {
        self.names
            .iter()
            .sorted_by_key(|(name, saving)| (Reverse(saving.weight()), **name))
            .map(|(name, _)| *name)
            .collect()
    }
}

#[derive(Default)]
pub struct Claims<'a>(IndexMap<Topic<'a>, Claim<'a>, FxBuildHasher>);

impl<'a> Claims<'a> {
    /// `step` has the call's position among the session's contexts.
    pub fn add(
        &mut self,
        topic: Topic<'a>,
        session: &SelectedSession<'a>,
        step: StepIndex,
        saving: Cost,
    ) -> &mut Claim<'a> {
        let claim = self.0.entry(topic).or_default();
        claim.saving += saving;
        claim.occurrences.add(session.session, CostAndPeak::new(saving, session.step_index(step)));
        claim
    }

    pub fn into_iter(self) -> impl Iterator<Item = (Topic<'a>, Claim<'a>)> {
        self.0.into_iter()
    }
}
