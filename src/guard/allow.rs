//! `budget allow`: chooses the budgets that a grant raises.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Activity, running};
use crate::{
    config::{Budget, Config, ConfigFile, Grant, with_grants},
    ledger::Ledger,
    model::{Amount, Error, Result},
    report::{BudgetStatus, CountingOptions},
};

/// How much more to allow: exactly one of `acu`, `usd` and `tokens`.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Allowance {
    acu: Option<Amount>,
    usd: Option<Amount>,
    tokens: Option<Amount>,
    /// The budget's name. Default: the spent budgets in that unit, or all in that unit if none is spent.
    name: Option<String>,
    /// The one session that may use it.
    session_id: Option<String>,
}

/// The result of granting an [`Allowance`].
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "internal/"))]
pub struct Allowed {
    /// The new text of the record of grants.
    pub text: String,
    /// The budgets that got more, as they now stand.
    pub budgets: Vec<BudgetStatus>,
}

impl Allowance {
    /// `record` is the file of earlier grants.
    pub fn grant(
        &self,
        ledger: &Ledger,
        config: &Config,
        record: ConfigFile,
        counting: &CountingOptions,
    ) -> Result<Allowed> {
        let refuse = |problem: &str| Error::new("invalid-option", format!("Nothing was granted. {problem}"));
        let asked = Budget { acu: self.acu, usd: self.usd, tokens: self.tokens, ..Budget::default() };
        let (measure, amount) = asked.limit().map_err(|_| refuse("Give one of usd, acu and tokens, above 0."))?;
        let session = self.session_id.as_deref();
        let status_of = |config: &Config, budget: &Budget| {
            BudgetStatus::with_calls(ledger, config, budget, counting, session, &mut Vec::new())
        };
        let fits = |budget: &Budget| {
            budget.limit().is_ok_and(|(unit, _)| unit == measure) && (self.name.is_none() || budget.name == self.name)
        };
        let activity = Activity { session_id: self.session_id.clone(), ..Activity::default() };
        let mut found = Vec::new();
        for budget in running(config, counting, fits)? {
            let (status, selection) = status_of(config, budget)?;
            if let Some(id) = session.filter(|_| !selection.table.sessions.iter().any(|it| activity.is_session(it))) {
                return Err(refuse(&format!("No session has the id \"{id}\". The sessions report lists them.")));
            }
            if session.is_none() || activity.is_bound_by(budget, ledger, config, &selection)? {
                found.push(((status.balance.blocks, status.balance.over), budget));
            }
        }
        let need = |(blocks, over): (bool, bool)| (blocks, over && !blocks);
        let most_blocking = found.into_iter().max_set_by_key(|(state, _)| need(*state));
        if most_blocking.is_empty() {
            let named = self.name.as_ref().map(|name| format!(" named \"{name}\"")).unwrap_or_default();
            let covered = if session.is_some() { "today and that session" } else { "today" };
            let unit = measure.key();
            return Err(refuse(&format!(
                "No budget{named} in {unit} covers {covered}. `devin-ledger budget` lists them."
            )));
        }
        let granted_at = counting.now()?;
        let grant = |budget| Grant { granted_at, budget, measure, amount, session_id: self.session_id.clone() };
        let grants = most_blocking.iter().map(|(_, budget)| budget.identity()).unique().map(grant).collect_vec();
        let text = with_grants(record, &grants)?;
        let mut after = config.clone();
        after.add_grants(ConfigFile::new(record.path, &text));
        let budgets =
            most_blocking.iter().map(|(_, budget)| Ok(status_of(&after, budget)?.0)).collect::<Result<_>>()?;
        Ok(Allowed { text, budgets })
    }
}
