//! How much of a budget is used, and where it is heading.

mod meter;
mod status;

use itertools::Itertools;
pub(crate) use meter::{Meter, Reading, no_bound};
use serde::{Deserialize, Serialize};
pub(crate) use status::filters_of;
pub use status::{Balance, BudgetStatus, SessionBalance};

use super::CountingOptions;
use crate::{
    config::{Budget, Config},
    ledger::{Ledger, UsageSource},
    model::{Diagnostic, Error, Result, Severity, Time},
};

/// With no `acu`, `usd` or `tokens`, the budgets of the settings are checked.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct BudgetOptions {
    /// The budget to check.
    #[serde(flatten)]
    pub budget: Budget,
    /// How usage is counted and priced.
    #[serde(flatten)]
    pub counting: CountingOptions,
}

/// How much of each budget is used.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct BudgetReport {
    /// Names this shape and its version.
    #[cfg_attr(test, ts(type = "'devin-ledger.budget.v1'"))]
    pub schema: &'static str,
    /// The IANA zone of the budgets' days.
    pub timezone: String,
    /// The time that decided the current period.
    pub now: Time,
    /// Whether any budget is exceeded.
    pub over: bool,
    /// One for each budget that was checked.
    pub budgets: Vec<BudgetStatus>,
    /// What may be missing or wrong, and why.
    pub diagnostics: Vec<Diagnostic>,
}

impl BudgetReport {
    /// Checks the budget in `options`, or else those of the settings. It fails if there is none.
    pub fn new(ledger: &Ledger, config: &Config, options: &BudgetOptions) -> Result<Self> {
        let is_given = options.budget != Budget::default();
        let budgets = if is_given { std::slice::from_ref(&options.budget) } else { &config.settings.budgets };
        if budgets.is_empty() {
            let problems = config.diagnostics.iter().map(|problem| format!(" {problem}"));
            let remedy = "There is no budget to check. Give acu, usd or tokens, or set devin.budgets in the config.";
            return Err(Error::new("invalid-option", problems.fold(remedy.to_owned(), |all, one| all + &one)));
        }
        let mut diagnostics = Vec::new();
        let check =
            |budget| Ok(BudgetStatus::with_calls(ledger, config, budget, &options.counting, None, &mut diagnostics)?.0);
        let budgets = budgets.iter().map(check).collect::<Result<Vec<_>>>()?;
        let source = options.counting.source.unwrap_or_default();
        let is_unused = budgets.iter().all(|status| status.usage.calls == 0);
        // Check the inputs' summaries first, so that a period with no calls does not load every call.
        let has_records = || source == UsageSource::All && ledger.inputs().iter().any(|input| input.copies > 0);
        if is_unused && !has_records() && ledger.call_table(source, None)?.calls().next().is_none() {
            diagnostics.push(no_data());
        }
        Ok(Self {
            schema: "devin-ledger.budget.v1",
            timezone: options.counting.zone()?.iana_name().unwrap_or("UTC").into(),
            now: options.counting.now()?,
            over: budgets.iter().any(|status| status.balance.over),
            budgets,
            diagnostics: diagnostics.into_iter().sorted().dedup().collect(),
        })
    }
}

/// Warns that there is no data. Otherwise a budget checked against the wrong folder would always pass.
fn no_data() -> Diagnostic {
    let message = "No call was found on any day, so the budget was checked against nothing. Check what is being read.";
    Diagnostic::new(Severity::Warning, "no-data", None, message)
}
