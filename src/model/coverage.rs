//! The periods that a person's exports cover, so that missing data is not mistaken for no usage.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::Time;

/// A period for which an export has a person's calls.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Coverage {
    /// The name given at export.
    pub person: String,
    /// `None` if it goes back as far as Devin's files did.
    pub since: Option<Time>,
    /// The end of the period, which is not included.
    pub until: Time,
    /// The latest export that added to it.
    pub exported_at: Time,
}

impl Coverage {
    /// Joins the stretches that touch, and sorts them by person and time.
    pub fn merged(all: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let join = |one: Self, next: Self| {
            if one.person != next.person || next.since > Some(one.until) {
                return Err((one, next));
            }
            Ok(Self { until: one.until.max(next.until), exported_at: one.exported_at.max(next.exported_at), ..one })
        };
        all.into_iter().sorted().coalesce(join).collect()
    }

    /// The part of it between two times, if there is one.
    pub fn within(self, (since, until): (Option<Time>, Option<Time>)) -> Option<Self> {
        let (since, until) = (self.since.max(since), self.until.min(until.unwrap_or(self.until)));
        (since < Some(until)).then_some(Self { since, until, ..self })
    }
}
