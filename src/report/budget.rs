//! How much of a budget is used, and where it is heading.

use itertools::Itertools;
use std::cmp::Reverse;

use jiff::{ToSpan, civil::Date, tz::TimeZone};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{By, CountingOptions, ReportOptions, Selection, Usage, filter::names_project, grouping};
use crate::{
    config::{Budget, Config, Measure},
    ledger::{Ledger, UsageSource},
    model::{Amount, AnyOf, Days, Diagnostic, Error, Result, SessionRecord, Severity, Time},
    pricing::PricingNotes,
};

/// The pace of a period's first minutes says little, so at least this much of it is taken to have passed.
const MIN_ELAPSED_SECONDS: i64 = 3600;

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

/// How much of one budget is used, and where it is heading.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct BudgetStatus {
    /// As it was given.
    pub budget: Budget,
    /// The unit of `limit`, `used`, `left` and `projected`.
    pub measure: Measure,
    /// The budget's `acu`, `usd` or `tokens`.
    pub limit: Amount,
    /// The first day, or `null` for an open end.
    #[cfg_attr(test, ts(type = "string | null"))]
    pub since: Option<Date>,
    /// The last day, or `null` for an open end.
    #[cfg_attr(test, ts(type = "string | null"))]
    pub until: Option<Date>,
    /// What is used and left. With `perSession`, that of the session that used most.
    #[serde(flatten)]
    pub balance: Balance,
    /// A forecast of `used` by the end of the last day, if the pace so far holds. `null` unless the days are running.
    pub projected: Option<Amount>,
    /// With `perSession`: each session, those that used most first.
    pub sessions: Vec<SessionBalance>,
    /// All the usage that the budget covers.
    pub usage: Usage,
    /// What the dollars rest on.
    pub pricing: PricingNotes,
}

/// What is used and left of a limit.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct Balance {
    /// `null` if there are calls and none has a figure in the measure.
    pub used: Option<Amount>,
    /// Negative when over.
    pub left: Option<Amount>,
    pub over: bool,
    /// Calls that have no figure in the measure. With any, `used` is a lower bound.
    pub unmeasured_calls: u64,
}

/// What one session has used of a limit that is for each session.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct SessionBalance {
    pub key: String,
    pub title: Option<String>,
    #[serde(flatten)]
    pub balance: Balance,
    /// The part of a dollar figure that is an estimate.
    pub estimated_usd: Option<Amount>,
}

/// A run of Devin that is about to start.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct PlannedRun {
    /// Decides which project's budgets apply.
    pub working_directory: Option<String>,
    /// The session that it resumes.
    pub session_id: Option<String>,
    /// How usage is counted and priced.
    #[serde(flatten)]
    pub counting: CountingOptions,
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
        let check = |budget| BudgetStatus::new(ledger, config, budget, &options.counting, None, &mut diagnostics);
        let budgets = budgets.iter().map(check).collect::<Result<Vec<_>>>()?;
        let source = options.counting.source.unwrap_or_default();
        let is_unused = budgets.iter().all(|status| status.usage.calls == 0);
        // Asking the inputs first spares a quiet period the loading of every call.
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

/// The enforced budgets that bind a run and have nothing left.
pub fn spent_budgets(ledger: &Ledger, config: &Config, run: &PlannedRun) -> Result<Vec<BudgetStatus>> {
    let today = run.counting.today()?;
    let place = SessionRecord { working_directory: run.working_directory.clone(), ..SessionRecord::default() };
    let mut spent = Vec::new();
    for budget in config.settings.budgets.iter().filter(|budget| budget.enforce == Some(true)) {
        let session = run.session_id.as_deref().filter(|_| budget.per_session == Some(true));
        let projects = AnyOf::values(&budget.project, &budget.projects);
        let binds = (budget.per_session != Some(true) || session.is_some())
            && (projects.is_empty() || projects.iter().any(|name| names_project(name, &place)))
            && budget.fixed_days(Some(today))?.is_none_or(|days| days.contains(today));
        if binds {
            let status = BudgetStatus::new(ledger, config, budget, &run.counting, session, &mut Vec::new())?;
            spent.extend(status.balance.left.is_some_and(|left| left <= Amount::ZERO).then_some(status));
        }
    }
    Ok(spent)
}

impl BudgetStatus {
    fn new(
        ledger: &Ledger,
        config: &Config,
        budget: &Budget,
        counting: &CountingOptions,
        session: Option<&str>,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Result<Self> {
        Ok(Self::with_calls(ledger, config, budget, counting, session, diagnostics)?.0)
    }

    /// Also gives the calls that the budget covers.
    pub(crate) fn with_calls(
        ledger: &Ledger,
        config: &Config,
        budget: &Budget,
        counting: &CountingOptions,
        session: Option<&str>,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Result<(Self, Selection)> {
        let (measure, limit) = budget.limit()?;
        let days = budget.days(counting.today()?, config.settings.cycle_start_day())?;
        let options = ReportOptions {
            project: budget.project.clone(),
            model: budget.model.clone(),
            person: budget.person.clone(),
            projects: budget.projects.clone(),
            models: budget.models.clone(),
            people: budget.people.clone(),
            session: session.map(Into::into),
            ..counting.for_days(days)
        };
        let selection = Selection::new(ledger, config, &options)?;
        let (usage, pricing) = selection.totals();
        let mut unmeasured: FxHashMap<&str, u64> = FxHashMap::default();
        for call in selection.calls().filter(|call| selection.usage_of_call(call).measured(measure).is_none()) {
            *unmeasured.entry(&call.session.key).or_default() += 1;
        }
        let unmeasured_calls = unmeasured.values().sum();
        let balance_of = |usage: &Usage, unmeasured_calls| {
            let used = usage.measured(measure).or((usage.calls == 0).then_some(Amount::ZERO));
            Balance { used, left: used.map(|used| limit - used), over: used > Some(limit), unmeasured_calls }
        };

        let per_session = budget.per_session == Some(true);
        let rows = if per_session { grouping::rows(&selection, By::Session, None).0 } else { Vec::new() };
        let sessions = (rows.into_iter()).map(|row| SessionBalance {
            title: row.title().map(Into::into),
            balance: balance_of(&row.usage, unmeasured.get(row.key.as_str()).copied().unwrap_or(0)),
            estimated_usd: row.usage.estimated_usd,
            key: row.key,
        });
        let sessions = sessions.sorted_by_key(|session| Reverse(session.balance.used)).collect_vec();
        let balance = balance_of(&usage, unmeasured_calls);
        let balance = sessions.first().map_or(balance, |largest| Balance { unmeasured_calls, ..largest.balance });
        let now = counting.now()?;
        let projected =
            balance.used.filter(|_| !per_session).and_then(|used| project(used, days, now, &selection.zone));

        diagnostics.extend(selection.diagnostics.iter().cloned().map(|mut diagnostic| {
            // A budget for a misspelt project would be within its limit for ever.
            if diagnostic.code == "no-match" {
                diagnostic.severity = Severity::Warning;
            }
            diagnostic
        }));
        diagnostics.extend((unmeasured_calls > 0).then(|| incomplete(measure, unmeasured_calls, usage.calls)));
        let (budget, since, until) = (budget.clone(), days.first(), days.last());
        Ok((Self { budget, measure, limit, since, until, balance, projected, sessions, usage, pricing }, selection))
    }
}

fn project(used: Amount, days: Days, now: Time, zone: &TimeZone) -> Option<Amount> {
    let second_of = |day: Date| zone.to_timestamp(day.into()).ok().map(|start| start.as_second());
    let (start, end) = (second_of(days.first()?)?, second_of(days.last()?.saturating_add(1.day()))?);
    let now = Some(now.timestamp().as_second()).filter(|now| (start..end).contains(now))?;
    let seconds = |count: i64| Amount::from(count.unsigned_abs());
    used.scaled(seconds(end - start), seconds((now - start).max(MIN_ELAPSED_SECONDS)))
}

/// A budget that is checked against the wrong folder would be within its limit for ever.
fn no_data() -> Diagnostic {
    let message = "No call was found on any day, so the budget was checked against nothing. Check what is being read.";
    Diagnostic::new(Severity::Warning, "no-data", None, message)
}

fn incomplete(measure: Measure, unmeasured: u64, calls: u64) -> Diagnostic {
    let (lack, remedy) = match measure {
        Measure::Usd => {
            ("cannot be priced", "Set devin.acuUsdRate for ACUs, and devin.prices for models with no price.")
        }
        Measure::Acu => ("record no ACUs", "A budget in dollars or tokens can count them."),
        Measure::Tokens => ("record no tokens", "A budget in dollars or ACUs can count them."),
    };
    let message =
        format!("{unmeasured} of {calls} calls {lack}, so more of the budget may be used than is shown. {remedy}");
    Diagnostic::new(Severity::Warning, "incomplete-budget", None, message)
}
