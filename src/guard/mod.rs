//! Enforces limits on Devin: whether it may go on, which alerts are due, and how its hooks are installed.
//!
//! The host reads the events, starts and stops the processes, and saves the files.

mod alerts;
mod allow;
mod cover;
pub mod hooks;
mod run;
mod spend;
mod verdict;

pub use alerts::{Alert, DueAlerts};
pub use allow::{Allowance, Allowed};
pub use cover::Activity;
pub use run::{RunGuard, RunOrder, RunState};
pub use spend::{OtherRun, Spend};
pub use verdict::{Refusal, Verdict};

use crate::{
    config::{Budget, Config},
    model::Result,
    report::CountingOptions,
};

/// The saved budgets that pass `is_wanted` and whose period includes today.
fn running<'a>(
    config: &'a Config,
    counting: &CountingOptions,
    is_wanted: impl Fn(&Budget) -> bool,
) -> Result<Vec<&'a Budget>> {
    let today = counting.today()?;
    let is_running = |budget: &&Budget| budget.days(today, 1).is_ok_and(|days| days.contains(today));
    Ok(config.settings.budgets.iter().filter(|budget| is_wanted(budget)).filter(is_running).collect())
}
