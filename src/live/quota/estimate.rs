//! Estimates quota use. Devin gives only percentages, so the calls between two readings show what a percent costs.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::readings::Observation;
use crate::{
    config::{Config, Measure},
    ledger::{Call, Ledger},
    live::{
        RunOut,
        burn::{HOUR_SECONDS, WINDOWS_PER_HOUR, is_in_window},
    },
    model::{Days, Result, Time},
    report::{CountingOptions, ReportOptions, Selection},
};

/// Estimates from one window's readings and this machine's calls. Devin reports none of these figures.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct QuotaEstimate {
    /// The first of the readings. Nothing is known of the calls before it.
    pub since: Time,
    /// The latest reading, less what the calls since then took.
    pub remaining_percent: f64,
    /// `null` if it is spent, or would last until its reset.
    pub runs_out: Option<RunOut>,
    /// What each session took since the first reading, the most first.
    pub sessions: Vec<QuotaShare>,
    /// The percentage used while no call was made here: on another machine, say, or in the cloud.
    pub elsewhere_percent: f64,
}

/// The part of a quota that one session is estimated to have taken.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct QuotaShare {
    /// The key of its row in reports.
    pub key: String,
    /// As Devin shows it.
    pub title: Option<String>,
    /// Its project's folder.
    pub project_label: String,
    /// Its percentage of the whole quota, from 0 to 100.
    pub percent: f64,
}

impl QuotaEstimate {
    /// `None` unless the quota fell between two of the readings while calls were made.
    pub(super) fn new(
        ledger: &Ledger,
        config: &Config,
        series: &[Observation],
        counting: &CountingOptions,
    ) -> Result<Option<Self>> {
        let [first, .., latest] = series else { return Ok(None) };
        let (now, until) = (counting.now()?, counting.today()?);
        let days = Days { since: first.observed_at.date_in(&counting.zone()?).min(until), until };
        // Hidden sessions draw on the quota too.
        let selection =
            Selection::new(ledger, config, &ReportOptions { include_hidden: true, ..counting.for_days(days) })?;
        let calls = weighed_calls(&selection, first.observed_at);
        let between = |start: Time, end: Option<Time>| {
            let is_between = move |time: Time| start < time && end.is_none_or(|end| time <= end);
            calls.iter().filter(move |(call, _)| call.time().is_some_and(is_between))
        };
        let mut shares: FxHashMap<u32, f64> = FxHashMap::default();
        let mut share_out = |percent: f64, start, end| {
            let all: f64 = between(start, end).map(|(_, weight)| weight).sum();
            for (call, weight) in between(start, end) {
                *shares.entry(call.session_index).or_default() += percent * weight / all;
            }
            all
        };

        // Percentages are whole numbers, so skip unchanged readings. Their calls count towards the next drop.
        let falls = series.iter().dedup_by(|one, next| one.remaining_percent == next.remaining_percent);
        let (mut fallen, mut weight, mut elsewhere) = (0.0, 0.0, 0.0);
        for (before, after) in falls.tuple_windows() {
            let fall = (before.remaining_percent - after.remaining_percent).to_f64();
            let of_calls = share_out(fall, before.observed_at, Some(after.observed_at));
            *(if of_calls > 0.0 { &mut fallen } else { &mut elsewhere }) += fall;
            weight += of_calls;
        }
        if weight <= 0.0 {
            return Ok(None);
        }
        let percent_per_weight = fallen / weight;
        let since_latest: f64 = between(latest.observed_at, None).map(|(_, weight)| weight).sum();
        let taken = (since_latest * percent_per_weight).min(latest.remaining_percent.to_f64());
        share_out(taken, latest.observed_at, None);

        let left = latest.remaining_percent.to_f64() - taken;
        let recent: f64 = calls.iter().filter(|(call, _)| is_in_window(call, now)).map(|(_, weight)| weight).sum();
        let burn = recent * percent_per_weight * WINDOWS_PER_HOUR as f64;
        let hours = (now.seconds_from(first.observed_at) / HOUR_SECONDS).max(1.0);
        Ok(Some(Self {
            since: first.observed_at,
            remaining_percent: rounded(left),
            runs_out: RunOut::of(left, burn, (fallen + elsewhere + taken) / hours, now, Some(latest.resets_at)),
            sessions: largest_first(&selection, &shares),
            elsewhere_percent: rounded(elsewhere),
        }))
    }
}

/// This machine's calls after a time, each weighted by its dollars, since quota is drawn at the models' prices. A call
/// with no price is weighted by its tokens, at the other calls' mean price per token.
fn weighed_calls(selection: &Selection, after: Time) -> Vec<(Call<'_>, f64)> {
    let own = selection.calls().filter(|call| call.time() > Some(after) && call.session.exported_as.is_none());
    let dollars = |call: &Call| selection.usage_of_call(call).measured(Measure::Usd).map(|usd| usd.to_f64());
    let calls = own.map(|call| (call, dollars(&call), call.record.tokens.total() as f64)).collect_vec();
    let priced = calls.iter().filter_map(|&(_, usd, tokens)| Some((usd?, tokens)));
    let (usd, tokens) = priced.fold((0.0, 0.0), |sum, call| (sum.0 + call.0, sum.1 + call.1));
    let usd_per_token = if usd > 0.0 && tokens > 0.0 { usd / tokens } else { 1.0 };
    let weighed = calls.into_iter().map(|(call, usd, tokens)| (call, usd.unwrap_or(tokens * usd_per_token)));
    weighed.filter(|(_, weight)| *weight > 0.0).collect()
}

fn largest_first(selection: &Selection, shares: &FxHashMap<u32, f64>) -> Vec<QuotaShare> {
    let sessions = (0..).zip(&selection.table.sessions).filter_map(|(index, session)| {
        let (key, title, project_label) = (&session.key, &session.record.title, &session.project_label);
        let percent = rounded(*shares.get(&index)?);
        Some(QuotaShare { key: key.clone(), title: title.clone(), project_label: project_label.clone(), percent })
    });
    sessions.sorted_by(|one, other| other.percent.total_cmp(&one.percent)).collect()
}

/// Further digits would only be noise.
fn rounded(percent: f64) -> f64 {
    (percent * 100.0).round() / 100.0
}
