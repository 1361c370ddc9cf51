//! Decides whether the enforced budgets let a session go on.
//!
//! Missing usage or prices never let a session pass a budget, except that `onError: allow` excuses unreadable usage.

use itertools::Itertools;
use serde::Serialize;

use super::{Activity, OtherRun, running};
use crate::{
    config::{Budget, Config, Measure, OnError, UNGROUPED},
    ledger::{Call, Ledger},
    model::{Amount, AnyOf, Diagnostic, Result, Severity},
    report::{BudgetStatus, CountingOptions, Meter, Selection, no_bound},
};

/// Diagnostic codes that mean a whole file, or part of a database or of the archive, is missing from the totals.
const LOST_DATA: [&str; 7] = [
    "unreadable-file",
    "unreadable-database",
    "damaged-database",
    "file-too-large",
    "lone-wal",
    "damaged-export",
    "newer-export",
];
/// A run's next call is estimated as the mean of the budget's latest calls, up to this many.
const TYPICAL_OF_CALLS: usize = 20;

/// Why Devin must not go on.
#[derive(Debug, Serialize)]
#[serde(tag = "cause", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "internal/"))]
pub enum Refusal {
    /// An enforced budget has nothing left.
    Spent {
        /// The budget's status for this session.
        status: Box<BudgetStatus>,
        /// Usage that Devin has not stored yet, plus what is reserved for other runs' next calls.
        held: Amount,
        /// A suggested grant, in whole units, that would let the session go on.
        enough: Amount,
    },
    /// The usage under an enforced budget has no known upper bound.
    Unbounded {
        /// The budget's status for this session.
        status: Box<BudgetStatus>,
        /// Why, and the remedy.
        problem: String,
    },
    /// Usage could not be read.
    Unreadable {
        /// Why, and the remedy.
        problem: String,
        /// Whether the usage was needed for a run's cap, rather than for a budget.
        is_for_cap: bool,
    },
    /// A budget that was meant to be enforced could not be read.
    Invalid {
        /// The file, and what is wrong in it.
        problem: String,
    },
    /// A run has reached its own cap, or its usage has no known upper bound.
    Capped {
        /// The unit of the cap.
        measure: Measure,
        /// The cap.
        limit: Amount,
        /// The most that the run can have used, or `null` if there is no bound.
        at_most: Option<Amount>,
        /// How unmeasured calls were counted, or why they cannot be.
        bound: Option<String>,
    },
}

/// What the enforced budgets say of a session.
#[derive(Debug, Default)]
pub struct Verdict {
    /// `None` if it may go on.
    pub refusal: Option<Refusal>,
    /// Whether it shares a budget with an earlier run, and there is no call yet to estimate that run's next one from.
    pub should_wait: bool,
}

impl Verdict {
    /// `runs` are the runner's runs, which may have used more than Devin has stored.
    pub fn new(
        ledger: &Ledger,
        config: &Config,
        activity: &Activity,
        runs: &[OtherRun],
        counting: &CountingOptions,
    ) -> Result<Self> {
        let mut verdict = Self { refusal: invalid(config), should_wait: false };
        for budget in running(config, counting, Budget::is_enforced)? {
            if verdict.refusal.is_some() {
                break;
            }
            // A session that has not started gets the empty id, which matches no session, so its usage is 0.
            let session = Some(activity.session_id.as_deref().unwrap_or_default());
            let status_by = |counting: &CountingOptions| {
                BudgetStatus::with_calls(ledger, config, budget, counting, session, &mut Vec::new())
            };
            let (mut status, mut selection) = status_by(counting)?;
            // Hiding a session must not exempt it from the budget.
            if selection.table.sessions.iter().any(|it| it.record.hidden && activity.is_session(it)) {
                (status, selection) = status_by(&CountingOptions { include_hidden: Some(true), ..counting.clone() })?;
            }
            if !activity.is_bound_by(budget, ledger, config, &selection)? {
                continue;
            }
            let lost = (budget.on_error != Some(OnError::Allow)).then(|| lost_usage(ledger, activity, &selection));
            let mut runs_sharing = Vec::new();
            for run in runs {
                let is_own = run.activity.session_id.is_some() && run.activity.session_id == activity.session_id;
                let may_share = is_own || !budget.is_per_session();
                runs_sharing.extend(
                    (may_share && run.activity.is_bound_by(budget, ledger, config, &selection)?).then_some(run),
                );
            }
            let ahead = runs_sharing.iter().filter(|run| run.is_ahead).count() as u64;
            let typical = (ahead > 0).then(|| typical_call(&selection, status.measure, &runs_sharing)).flatten();
            verdict.should_wait |= ahead > 0 && typical.is_none();
            let unstored: Option<Amount> =
                runs_sharing.iter().map(|run| run.unstored(status.measure, &selection)).sum();
            let held = unstored.map(|unstored| unstored + typical.unwrap_or_default() * ahead.into());
            let has_acus = runs_sharing.iter().any(|run| run.reported.and_then(|it| it.acu).is_some());
            verdict.refusal = refusal_of(status, held, has_acus).or(lost.flatten().map(unreadable));
        }
        Ok(verdict)
    }

    /// The refusal for every session when no usage can be read. The host fills in the `problem`.
    pub fn without_usage(config: &Config, counting: &CountingOptions) -> Result<Option<Refusal>> {
        let blocks = |budget: &Budget| {
            budget.is_enforced() && budget.on_error != Some(OnError::Allow) && Activity::may_be_bound_by(budget)
        };
        let is_bound = !running(config, counting, blocks)?.is_empty();
        Ok(invalid(config).or_else(|| is_bound.then(|| unreadable(String::new()))))
    }
}

fn invalid(config: &Config) -> Option<Refusal> {
    // A group that is mistyped is left out, and a budget for it would then count nothing.
    let strict = config.settings.budgets.iter().filter(|it| it.is_enforced() && it.on_error != Some(OnError::Allow));
    let is_defined = |name: &&str| *name == UNGROUPED || config.settings.groups.iter().any(|group| group.name == *name);
    let unknown = strict.flat_map(|budget| AnyOf::values(&budget.group, &budget.groups)).find(|name| !is_defined(name));
    let of_group =
        unknown.map(|name| format!("It is for the group \"{name}\", and devin.groups has no valid one of that name."));
    config.broken_enforcement().map(Diagnostic::to_string).or(of_group).map(|problem| Refusal::Invalid { problem })
}

fn unreadable(problem: String) -> Refusal {
    Refusal::Unreadable { problem, is_for_cap: false }
}

fn refusal_of(status: BudgetStatus, held: Option<Amount>, has_acus: bool) -> Option<Refusal> {
    let Some((at_most, held)) = status.balance.at_most.zip(held) else {
        let of_stored = status.bound.clone().filter(|_| status.balance.at_most.is_none());
        let problem = of_stored.unwrap_or_else(|| no_bound(status.measure, has_acus).into());
        return Some(Refusal::Unbounded { status: status.into(), problem });
    };
    let excess = at_most + held - status.limit - status.balance.granted;
    let enough = Amount::from((excess.to_f64() + status.limit.to_f64() / 5.0).ceil() as u64);
    (excess >= Amount::ZERO).then(|| Refusal::Spent { status: status.into(), held, enough })
}

/// Why the totals cannot be trusted, if they cannot.
pub(super) fn lost_usage(ledger: &Ledger, activity: &Activity, selection: &Selection) -> Option<String> {
    let table = &selection.table;
    let is_loss = |it: &&Diagnostic| {
        // Ignore a transcript's parse errors: it fails briefly while Devin writes it, and the store has its calls.
        let is_of_database = it.severity == Severity::Error && it.path.as_ref().is_some_and(|it| it.ends_with(".db"));
        is_of_database || LOST_DATA.contains(&it.code.as_str())
    };
    if let Some(loss) = table.diagnostics.iter().find(is_loss) {
        return Some(loss.to_string());
    }
    if activity.is_in_turn && !ledger.has_input() {
        return Some(
            "Devin is at work, and none of its files were found. `devin-ledger doctor` shows where it looked.".into(),
        );
    }
    // If none of a session's replies has usage, Devin is probably writing a format that this version does not know.
    let is_own =
        |index: u32| table.sessions.get(index as usize).is_some_and(|it| activity.is_session(it) && !it.has_calls);
    let gaps = table.gap_diagnostics(is_own, None, &selection.zone);
    gaps.into_iter().find(|gap| gap.code == "unmeasured-replies").map(|gap| gap.message)
}

fn typical_call(selection: &Selection, measure: Measure, runs: &[&OtherRun]) -> Option<Amount> {
    let latest = selection.calls().k_largest_by_key(TYPICAL_OF_CALLS, Call::time).collect_vec();
    let reading = Meter::new(selection, measure).read(latest.into_iter());
    let mean = |sum: Option<Amount>, calls: u64| sum?.scaled(1.into(), calls.into());
    let of_reports =
        || runs.iter().filter_map(|run| run.reported).filter_map(|it| mean(it.figure(measure), it.calls)).max();
    mean(reading.at_most, reading.usage.calls).or_else(of_reports)
}
