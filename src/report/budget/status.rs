//! Where one budget stands.

use itertools::Itertools;
use jiff::{ToSpan, civil::Date, tz::TimeZone};
use serde::Serialize;

use super::{Meter, Reading};
use crate::{
    config::{Budget, Config, Grant, Measure},
    ledger::{Call, Ledger, Session},
    model::{Amount, Days, Diagnostic, Result, Severity, Time},
    pricing::PricingNotes,
    report::{CountingOptions, ReportOptions, Selection, Usage},
    repos::Need,
};

/// Forecasts assume that at least this much of the period has passed, since its first minutes are a poor guide.
const MIN_ELAPSED_SECONDS: i64 = 3600;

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
    /// What is used and left. With `perSession`, that of the session that has least left.
    #[serde(flatten)]
    pub balance: Balance,
    /// How `atMost` counts the unmeasured calls, or why it cannot, with the remedy. `null` if there are none.
    pub bound: Option<String>,
    /// What `budget allow` has added in these days.
    pub grants: Vec<Grant>,
    /// A forecast of `used` by the end of the last day, at the pace so far. `null` with `perSession`, with an open end,
    /// or if today is outside the budget's days.
    pub projected: Option<Amount>,
    /// With `perSession`: each session, those that have least left first.
    pub sessions: Vec<SessionBalance>,
    /// All the usage that the budget covers.
    pub usage: Usage,
    /// Which rates and prices the dollar figures use.
    pub pricing: PricingNotes,
}

/// What is used and left of a limit.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct Balance {
    /// `null` if there are calls and none has a figure in the measure.
    pub used: Option<Amount>,
    /// What is left of the limit plus `granted`. Negative when over.
    pub left: Option<Amount>,
    /// Whether `left` is negative.
    pub over: bool,
    /// Calls that have no figure in the measure. With any, `used` is a lower bound.
    pub unmeasured_calls: u64,
    /// `used`, plus an upper bound for the unmeasured calls. `null` if they have no bound. Enforcement uses this.
    pub at_most: Option<Amount>,
    /// What `budget allow` adds to the limit. Another session's grant counts only as far as that session has used it.
    pub granted: Amount,
    /// Whether it is enforced, and is spent or cannot be counted.
    pub blocks: bool,
}

/// What one session has used of a `perSession` limit.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct SessionBalance {
    /// Its id, or `id@origin`.
    pub key: String,
    /// Devin's title for it.
    pub title: Option<String>,
    /// What it has used and has left.
    #[serde(flatten)]
    pub balance: Balance,
    /// The part of a dollar figure that is an estimate.
    pub estimated_usd: Option<Amount>,
}

impl BudgetStatus {
    /// The status, and the calls that the budget covers. With the key or id of a `session`, the balance includes that
    /// session's own grants, and a per-session limit is checked for that session alone.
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
        if budget.project.is_some() || budget.projects.is_some() {
            ledger.need(Need::Repos)?;
        }
        let selection = Selection::new(ledger, config, &filters_of(budget, counting.for_days(days)))?;
        let (meter, (usage, pricing)) = (Meter::new(&selection, measure), selection.totals());
        let whole = meter.reading_of(usage, selection.calls());
        let grants = grants_of(budget, config, measure, |time| days.contains(time.date_in(&selection.zone)));
        let by_key = |key| selection.table.sessions.iter().find(|known| known.key == key);
        let session_id = session.map(|name| by_key(name).map_or(name, |found| found.record.id.as_str()));
        let open_to = |id: Option<&str>| -> Amount {
            let is_open = |grant: &&Grant| grant.session_id.is_none() || grant.session_id.as_deref() == id;
            grants.iter().filter(is_open).map(|grant| grant.amount).sum()
        };
        let balance_of = |reading, granted| Balance::new(reading, limit, granted, budget.is_enforced());

        let per_session = budget.is_per_session();
        let is_asked_for =
            |it: &Session| !per_session || session.is_none_or(|name| name == it.key || name == it.record.id);
        let calls = selection.calls().filter(|call| is_asked_for(call.session));
        let by_session = calls.clone().take_while(|_| per_session).into_group_map_by(|call| call.session_index);
        let sessions = by_session.into_values().filter_map(|calls| {
            let (session, reading) = (calls.first()?.session, meter.read(calls.iter().copied()));
            let balance = balance_of(reading, open_to(Some(&session.record.id)));
            let (key, title) = (session.key.clone(), session.record.title.clone());
            Some(SessionBalance { key, title, balance, estimated_usd: reading.usage.estimated_usd })
        });
        let order =
            |it: &SessionBalance| (!it.balance.over, !it.balance.blocks, it.balance.left.is_none(), it.balance.left);
        let sessions = sessions.sorted_by(|a, b| (order(a), &a.key).cmp(&(order(b), &b.key))).collect_vec();
        let balance = match sessions.first() {
            Some(tightest) if session.is_some() => tightest.balance,
            Some(tightest) => Balance { unmeasured_calls: whole.unmeasured_calls, ..tightest.balance },
            None if per_session => balance_of(meter.read(std::iter::empty()), open_to(session_id)),
            None => balance_of(whole, open_to(session_id) + used_by_others(&grants, session_id, &meter, &selection)),
        };
        let bound = (balance.unmeasured_calls > 0).then(|| meter.explain(calls)).flatten();
        let now = counting.now()?;
        let projected =
            balance.used.filter(|_| !per_session).and_then(|used| project(used, days, now, &selection.zone));

        diagnostics.extend(selection.diagnostics.iter().cloned().map(|mut diagnostic| {
            // Make it a warning, since a budget for a misspelt project would always pass.
            if diagnostic.code == "no-match" {
                diagnostic.severity = Severity::Warning;
            }
            diagnostic
        }));
        diagnostics.extend((whole.unmeasured_calls > 0).then(|| incomplete(measure, &whole)));
        let (budget, since, until) = (budget.clone(), days.first(), days.last());
        let status =
            Self { budget, measure, limit, since, until, balance, bound, grants, projected, sessions, usage, pricing };
        Ok((status, selection))
    }
}

impl Balance {
    fn new(
        Reading { used, at_most, unmeasured_calls, .. }: Reading,
        limit: Amount,
        granted: Amount,
        is_enforced: bool,
    ) -> Self {
        let allowed = limit + granted;
        let blocks = is_enforced && at_most.is_none_or(|most| most >= allowed);
        let left = used.map(|used| allowed - used);
        Self { used, left, over: used > Some(allowed), unmeasured_calls, at_most, granted, blocks }
    }
}

/// Converts a budget's filters to report options.
pub fn filters_of(budget: &Budget, rest: ReportOptions) -> ReportOptions {
    ReportOptions {
        project: budget.project.clone(),
        model: budget.model.clone(),
        person: budget.person.clone(),
        projects: budget.projects.clone(),
        models: budget.models.clone(),
        people: budget.people.clone(),
        repo: budget.repo.clone(),
        repos: budget.repos.clone(),
        branch: budget.branch.clone(),
        branches: budget.branches.clone(),
        group: budget.group.clone(),
        groups: budget.groups.clone(),
        whole_projects: true,
        ..rest
    }
}

/// The budget's grants in its days. Only saved budgets have grants.
fn grants_of(budget: &Budget, config: &Config, measure: Measure, is_in_days: impl Fn(Time) -> bool) -> Vec<Grant> {
    if config.grants.is_empty() || !config.settings.budgets.contains(budget) {
        return Vec::new();
    }
    let identity = budget.identity();
    let applies = |grant: &&Grant| grant.budget == identity && grant.measure == measure && is_in_days(grant.granted_at);
    config.grants.iter().filter(applies).cloned().collect()
}

/// What other sessions have spent of their own grants. It does not count against the shared limit.
fn used_by_others<'a>(grants: &[Grant], own: Option<&str>, meter: &Meter<'a>, selection: &'a Selection) -> Amount {
    let others =
        grants.iter().filter_map(|grant| Some((grant.session_id.as_deref().filter(|id| Some(*id) != own)?, grant)));
    let used = |(id, grants): (&str, Vec<&Grant>)| {
        let first = grants.iter().map(|grant| grant.granted_at).min();
        let is_since = |call: &Call| call.session.record.id == id && call.time() >= first;
        let granted: Amount = grants.iter().map(|grant| grant.amount).sum();
        granted.min(meter.read(selection.calls().filter(is_since)).at_most.unwrap_or_default())
    };
    others.into_group_map().into_iter().map(used).sum()
}

fn project(used: Amount, days: Days, now: Time, zone: &TimeZone) -> Option<Amount> {
    let second_of = |day: Date| zone.to_timestamp(day.into()).ok().map(|start| start.as_second());
    let (start, end) = (second_of(days.first()?)?, second_of(days.last()?.saturating_add(1.day()))?);
    let now = Some(now.timestamp().as_second()).filter(|now| (start..end).contains(now))?;
    let seconds = |count: i64| Amount::from(count.unsigned_abs());
    used.scaled(seconds(end - start), seconds((now - start).max(MIN_ELAPSED_SECONDS)))
}

fn incomplete(measure: Measure, reading: &Reading) -> Diagnostic {
    let (lack, remedy) = match measure {
        Measure::Usd => {
            ("cannot be priced", "Set devin.acuUsdRate for ACUs, and devin.prices for models with no price.")
        }
        Measure::Acu => ("record no ACUs", "A budget in dollars or tokens can count them."),
        Measure::Tokens => ("record no tokens", "A budget in dollars or ACUs can count them."),
    };
    let (unmeasured, calls) = (reading.unmeasured_calls, reading.usage.calls);
    let message =
        format!("{unmeasured} of {calls} calls {lack}, so more of the budget may be used than is shown. {remedy}");
    Diagnostic::new(Severity::Warning, "incomplete-budget", None, message)
}
