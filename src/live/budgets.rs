//! The budgets that are running, and when each would be spent.

use jiff::{ToSpan, civil::Date};
use serde::Serialize;

use super::{Burn, RunOut, burn::HOUR_SECONDS};
use crate::{
    config::{Budget, Config},
    ledger::Ledger,
    model::{Amount, Diagnostic, Result, Time},
    report::{Balance, BudgetStatus, CountingOptions},
};

/// A budget that covers today. With `perSession`, its balance and its `sessions` are those of the newest session alone.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct LiveBudget {
    /// Its status, as `budget` reports it.
    #[serde(flatten)]
    pub status: BudgetStatus,
    /// `used`, as a percentage of the limit and what was granted.
    pub used_percent: Option<Amount>,
    /// `null` if it is spent, or would last to the end of its last day.
    pub runs_out: Option<RunOut>,
}

impl LiveBudget {
    /// `newest` is the key of the newest session.
    pub(super) fn new(
        ledger: &Ledger,
        config: &Config,
        budget: &Budget,
        counting: &CountingOptions,
        newest: Option<&str>,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Result<Self> {
        // Check only the newest session. Otherwise one that went over last week would rank first all month.
        let session = Some(newest.unwrap_or_default());
        let (status, selection) = BudgetStatus::with_calls(ledger, config, budget, counting, session, diagnostics)?;
        let per_session = budget.is_per_session();
        let now = counting.now()?;
        let calls = selection.calls().filter(|call| !per_session || Some(call.session.key.as_str()) == newest);
        let burn = Burn::of(&selection, calls, now).per_hour(status.measure);
        let start_of = |day: Date| Time::from_micros(selection.zone.to_timestamp(day.into()).ok()?.as_microsecond());
        let end = status.until.and_then(|last| start_of(last.saturating_add(1.day())));
        let average = || Some(status.projected?.to_f64() / end?.seconds_from(start_of(status.since?)?) * HOUR_SECONDS);
        let Balance { used, left, granted, .. } = status.balance;
        Ok(Self {
            used_percent: used
                .and_then(|used| used.scaled(100.into(), status.limit + granted))
                .map(Amount::to_millionths),
            runs_out: left.and_then(|left| RunOut::of(left.to_f64(), burn, average().unwrap_or(0.0), now, end)),
            status,
        })
    }

    /// How used it is, for sorting. A budget that cannot be measured may be spent, so it counts as 100%.
    pub(super) fn share_used(&self) -> Amount {
        self.used_percent.unwrap_or(100.into())
    }
}
