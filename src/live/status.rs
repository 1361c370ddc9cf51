//! The current status. It loads only the days that it needs, so it stays fast as history grows.

use std::cmp::Reverse;

use itertools::Itertools;
use jiff::{ToSpan, civil::Date};
use rustc_hash::FxHashSet;
use serde::Serialize;

use super::{Burn, FlaggedCall, LiveBudget, LiveSession, Quota, QuotaReadings, burn::is_within, calls::last_flagged};
use crate::{
    config::Config,
    ledger::{Call, Ledger},
    model::{Days, Diagnostic, Result, Time},
    pricing::PricingNotes,
    report::{CountingOptions, ReportOptions, Selection, Usage},
};

/// A session is active for this long after a call.
const ACTIVE_MINUTES: u64 = 30;
/// The search for the newest call looks back this many days, in turn, before it loads everything.
const SEARCHED_DAYS: [i32; 3] = [7, 31, 366];

/// Today's usage, the newest session, the burn rate, the budgets and the quota.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct Status {
    /// Names this shape and its version.
    #[cfg_attr(test, ts(type = "'devin-ledger.status.v1'"))]
    pub schema: &'static str,
    /// The time of this status.
    pub now: Time,
    /// The IANA zone of its days.
    pub timezone: String,
    /// The totals of today's report.
    pub today: Usage,
    /// The session with the newest call, however old that is.
    pub session: Option<LiveSession>,
    /// Those with a call in the last half hour, newest first.
    pub active_sessions: Vec<LiveSession>,
    /// The latest calls of today and yesterday, as many as were asked for, in time order.
    pub last_calls: Vec<FlaggedCall>,
    /// How fast usage is growing.
    pub burn: Burn,
    /// The saved budgets that cover today, the most used first. No filter applies to them.
    pub budgets: Vec<LiveBudget>,
    /// `null` where none is known. No filter applies to it.
    pub quota: Option<Quota>,
    /// Which rates and prices today's dollar figures use.
    pub pricing: PricingNotes,
    /// What may be missing or wrong, and why.
    pub diagnostics: Vec<Diagnostic>,
}

impl Status {
    /// Uses the filters and prices in `options`, and ignores its days and grouping.
    pub fn new(
        ledger: &Ledger,
        config: &Config,
        readings: &QuotaReadings,
        options: &ReportOptions,
        last_calls: usize,
    ) -> Result<Self> {
        let counting = counting_of(options);
        let (now, zone, today) = (counting.now()?, counting.zone()?, counting.today()?);
        let select = |since: Option<Date>| {
            let (since, until) = (since.map(|day| day.to_string()), since.map(|_| today.to_string()));
            Selection::new(ledger, config, &ReportOptions { since, until, ..options.clone() })
        };
        let days_ago = |days: i32| today.saturating_sub(days.days());
        let mut running = Vec::new();
        for budget in &config.settings.budgets {
            let days = budget.days(today, config.settings.cycle_start_day())?;
            running.extend(days.contains(today).then_some((budget, days)));
        }
        // The calls are merged again after each load, so all the days are loaded at once.
        let recent_days = Days { since: days_ago(1), until: today };
        let span = |all: Days, days: Days| Days { since: all.since.min(days.since), until: all.until.max(days.until) };
        let quota_days =
            readings.first_of_estimates(now).map(|first| Days { since: first.date_in(&zone), until: today });
        ledger.load(Some(running.iter().map(|(_, days)| *days).chain(quota_days).fold(recent_days, span)))?;

        let recent = select(Some(recent_days.since))?;
        let mut session = newest_session(&recent);
        for since in SEARCHED_DAYS.into_iter().map(|days| Some(days_ago(days))).chain([None]) {
            if session.is_none() {
                session = newest_session(&select(since)?);
            }
        }
        let mut diagnostics = [recent.diagnostics.as_slice(), &readings.diagnostics].concat();
        let newest = session.as_ref().map(|session| session.key.as_str());
        let check = |(budget, _)| LiveBudget::new(ledger, config, budget, &counting, newest, &mut diagnostics);
        let mut budgets = running.into_iter().map(check).collect::<Result<Vec<_>>>()?;
        budgets.sort_by_key(|budget| Reverse(budget.share_used()));
        let (usage, pricing) = recent.totals_of(recent.calls().filter(|call| recent.date_of(call) == Some(today)));
        Ok(Self {
            schema: "devin-ledger.status.v1",
            now,
            timezone: recent.zone_name().into(),
            today: usage,
            session,
            active_sessions: active_sessions(&recent, now),
            last_calls: if last_calls == 0 { Vec::new() } else { last_flagged(&recent, recent.calls(), last_calls) },
            burn: Burn::of(&recent, recent.calls(), now),
            budgets,
            quota: Quota::new(ledger, config, readings, &counting)?,
            pricing,
            diagnostics: diagnostics.into_iter().sorted().dedup().collect(),
        })
    }
}

fn counting_of(options: &ReportOptions) -> CountingOptions {
    CountingOptions {
        now: options.now,
        timezone: options.timezone.clone(),
        acu_usd_rate: options.acu_usd_rate,
        source: Some(options.source),
        include_hidden: Some(options.include_hidden),
    }
}

fn newest_session(selection: &Selection) -> Option<LiveSession> {
    selection.calls().max_by(Call::time_order).map(|call| LiveSession::of(selection, &call))
}

fn active_sessions(selection: &Selection, now: Time) -> Vec<LiveSession> {
    let calls = selection.calls().filter(|call| is_within(call, ACTIVE_MINUTES, now)).sorted_by(Call::time_order);
    let mut seen = FxHashSet::default();
    calls.rev().filter(|call| seen.insert(call.session_index)).map(|call| LiveSession::of(selection, &call)).collect()
}
