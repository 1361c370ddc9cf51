//! Finds the budget thresholds that have been reached and have had no alert yet.

use jiff::{ToSpan, civil::Date};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::running;
use crate::{
    config::{Budget, Config, Measure},
    ledger::Ledger,
    model::{Amount, Fingerprint, Result, Time},
    report::{Balance, BudgetStatus, CountingOptions},
};

const SCHEMA: &str = "devin-ledger.alerts-sent.v1";
/// Only sessions this recent get alerts. Otherwise a new per-session limit would alert for the whole month's.
const RECENT_SESSION_SECONDS: f64 = 86_400.0;

/// What a budget's `notify` command gets on its stdin, beside a `message`.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct Alert {
    /// Names this shape and its version.
    #[cfg_attr(test, ts(type = "'devin-ledger.alert.v1'"))]
    pub schema: &'static str,
    /// When it was noticed.
    pub now: Time,
    /// The percentage of the limit that was reached.
    pub threshold: Amount,
    /// The budget, as it is saved in the config.
    pub budget: Budget,
    /// The unit of `limit` and `used`.
    pub measure: Measure,
    /// The budget's `acu`, `usd` or `tokens`.
    pub limit: Amount,
    /// The first day, or `null` for an open end.
    #[cfg_attr(test, ts(type = "string | null"))]
    pub since: Option<Date>,
    /// The last day, or `null` for an open end.
    #[cfg_attr(test, ts(type = "string | null"))]
    pub until: Option<Date>,
    /// With `perSession`, the session's key.
    pub session: Option<String>,
    /// With `perSession`, the session's title.
    pub title: Option<String>,
    /// What is used and left.
    #[serde(flatten)]
    pub balance: Balance,
}

/// The alerts to send, once `text` has been saved.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "internal/"))]
pub struct DueAlerts {
    /// In the order of the budgets, and of their thresholds.
    pub alerts: Vec<Alert>,
    /// The new text of the file that records sent alerts.
    pub text: String,
}

#[derive(Default, Serialize, Deserialize)]
struct SentFile {
    schema: String,
    /// Each alert's key, and the last day of its period.
    sent: Vec<(String, Option<Date>)>,
}

impl DueAlerts {
    /// `record` lists the alerts already sent. If it is damaged, they are sent again rather than risk losing one.
    pub fn new(ledger: &Ledger, config: &Config, record: &str, counting: &CountingOptions) -> Result<Self> {
        let mut sent = serde_json::from_str::<SentFile>(record).unwrap_or_default().sent;
        let mut alerts = Vec::new();
        for budget in running(config, counting, |budget| budget.notify.is_some())? {
            alerts.extend(reached(ledger, config, budget, counting)?);
        }
        let mut keys: FxHashSet<_> = sent.iter().map(|(key, _)| key.clone()).collect();
        alerts.retain(|alert| keys.insert(alert.key()));
        // Another process may be in a zone where the period is still running.
        let cutoff = counting.today()?.saturating_sub(2.days());
        sent.retain(|(_, until)| until.is_none_or(|until| until >= cutoff));
        sent.extend(alerts.iter().map(|alert| (alert.key(), alert.until)));
        let text = serde_json::to_string(&SentFile { schema: SCHEMA.into(), sent }).unwrap_or_default() + "\n";
        Ok(Self { alerts, text })
    }
}

impl Alert {
    /// Identifies an alert, so that it is sent once. Changing the limit or the `notify` command makes it a new alert.
    fn key(&self) -> String {
        let Self { budget, limit, since, session, threshold, .. } = self;
        let identity = json!([budget.identity(), budget.notify, limit, since, session, threshold]);
        Fingerprint::of(&identity.to_string()).to_string()
    }
}

fn reached(ledger: &Ledger, config: &Config, budget: &Budget, counting: &CountingOptions) -> Result<Vec<Alert>> {
    let (status, selection) = BudgetStatus::with_calls(ledger, config, budget, counting, None, &mut Vec::new())?;
    let (now, BudgetStatus { measure, limit, since, until, .. }) = (counting.now()?, &status);
    let mut balances = vec![(status.balance, None, None)];
    if budget.is_per_session() {
        let is_recent = |time: Time| now.seconds_from(time) < RECENT_SESSION_SECONDS;
        let calls = selection.calls().filter(|call| call.time().is_some_and(is_recent));
        let recent: FxHashSet<_> = calls.map(|call| &call.session.key).collect();
        let sessions = status.sessions.iter().filter(|session| recent.contains(&session.key));
        balances = sessions.map(|it| (it.balance, Some(it.key.clone()), it.title.clone())).collect();
    }
    let mut alerts = Vec::new();
    for (balance, session, title) in balances {
        // An enforced budget stops Devin at the upper bound of its usage, so its alerts use that bound too.
        let used = balance.at_most.filter(|_| budget.is_enforced()).or(balance.used).unwrap_or_default();
        let thresholds = budget.thresholds().into_iter().filter(|&percent| used * 100.into() >= *limit * percent);
        alerts.extend(thresholds.map(|threshold| Alert {
            schema: "devin-ledger.alert.v1",
            now,
            threshold,
            budget: budget.clone(),
            measure: *measure,
            limit: *limit,
            since: *since,
            until: *until,
            session: session.clone(),
            title: title.clone(),
            balance,
        }));
    }
    Ok(alerts)
}
