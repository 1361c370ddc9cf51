//! Decides which budgets apply to a session. If unsure, the budget applies.

use serde::Deserialize;

use crate::{
    config::{Budget, Config},
    context::is_compactor,
    ledger::{Ledger, Session},
    model::{AnyOf, LOCAL_PERSON, Result},
    report::{PlaceFilter, ReportOptions, Selection, covers_folder, filters_of},
    repos::Need,
};

/// A session of Devin on this machine, which is about to spend more.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "internal/", optional_fields = nullable))]
pub struct Activity {
    /// Where it works, with and without links resolved.
    #[cfg_attr(test, ts(as = "Option<Vec<String>>"))]
    pub folders: Vec<String>,
    /// Devin's id for the session, or `null` if it has not started.
    pub session_id: Option<String>,
    /// The model that it was asked to use, which may be an alias.
    pub model: Option<String>,
    /// Whether it is in the middle of a turn, and so has made a call.
    #[cfg_attr(test, ts(as = "Option<bool>"))]
    pub is_in_turn: bool,
}

impl Activity {
    /// Whether the budget can apply to the local user. This check needs no usage data.
    pub(super) fn may_be_bound_by(budget: &Budget) -> bool {
        let people = AnyOf::values(&budget.person, &budget.people);
        people.is_empty() || people.contains(&LOCAL_PERSON)
    }

    /// Whether the budget applies to this session. `selection` has the budget's calls.
    pub(super) fn is_bound_by(
        &self,
        budget: &Budget,
        ledger: &Ledger,
        config: &Config,
        selection: &Selection,
    ) -> Result<bool> {
        let models = AnyOf::values(&budget.model, &budget.models);
        Ok(Self::may_be_bound_by(budget)
            && (models.is_empty() || self.model_in(selection).is_none_or(|model| models.contains(&model)))
            && self.is_in_places(budget, ledger, config, selection)?)
    }

    pub(super) fn is_session(&self, session: &Session) -> bool {
        self.session_id.as_ref() == Some(&session.record.id)
    }

    /// Whether the session passes the budget's place filters, in any of `folders` or the folder that Devin stored.
    fn is_in_places(&self, budget: &Budget, ledger: &Ledger, config: &Config, selection: &Selection) -> Result<bool> {
        let filters = filters_of(budget, ReportOptions::default());
        let places = PlaceFilter::new(ledger, config, &filters)?;
        let mut folders: Vec<&String> = self.folders.iter().collect();
        for (index, session) in (0..).zip(&selection.table.sessions).filter(|(_, session)| self.is_session(session)) {
            if selection.has_session(index) && places.takes_every_branch() {
                return Ok(true);
            }
            folders.extend(&session.record.working_directory);
        }
        let projects = AnyOf::values(&budget.project, &budget.projects);
        let is_covered = |folder: &String| projects.iter().any(|name| covers_folder(name, folder));
        for folder in &folders {
            let is_in_project = projects.is_empty()
                || is_covered(folder)
                || ledger.session_in(folder, Need::Repos)?.folder_in_main.as_ref().is_some_and(is_covered);
            if is_in_project && places.takes_folder(ledger, folder)? {
                return Ok(true);
            }
        }
        Ok(folders.is_empty())
    }

    /// The model of its next call. Between turns the user may have switched, so the named model beats the last used.
    fn model_in<'a>(&'a self, selection: &'a Selection) -> Option<&'a str> {
        let table = &selection.table;
        let own_calls = table.calls().filter(|call| self.is_session(call.session) && !is_compactor(call));
        let latest = own_calls.max_by_key(|call| call.time()).map(|call| call.model());
        let stored = || table.sessions.iter().find(|session| self.is_session(session))?.record.model.as_deref();
        let is_id = |model: &&str| selection.pricing.knows_model(model) || table.calls().any(|it| it.model() == *model);
        let named = self.model.as_deref().or_else(stored).filter(is_id);
        if self.is_in_turn { latest.or(named) } else { named.or(latest) }
    }
}
