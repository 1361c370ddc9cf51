//! What is left of a plan's daily and weekly quota.

mod estimate;
mod readings;

pub use estimate::{QuotaEstimate, QuotaShare};
pub use readings::{QuotaReadings, TypedQuota};
use serde::Serialize;

use crate::{
    config::Config,
    formats::quota::{QuotaPeriod, QuotaSource},
    ledger::Ledger,
    model::{Amount, Result, Time},
    report::CountingOptions,
};

const PERIODS: [QuotaPeriod; 2] = [QuotaPeriod::Daily, QuotaPeriod::Weekly];

/// The latest readings. A figure is `null` if the plan lacks or hides that window, or if it has reset since.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct Quota {
    /// What was left of the day's quota, from 0 to 100.
    pub daily_remaining_percent: Option<Amount>,
    /// What was left of the week's quota, from 0 to 100.
    pub weekly_remaining_percent: Option<Amount>,
    /// When the daily quota resets.
    pub daily_resets_at: Option<Time>,
    /// When the weekly quota resets.
    pub weekly_resets_at: Option<Time>,
    /// When the older of the two percentages was read. If both are `null`, the time of the last reading.
    pub observed_at: Time,
    /// The windows that the plan has, the daily one first.
    pub windows: Vec<QuotaWindow>,
}

/// The latest reading of one window, and what the calls since suggest.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct QuotaWindow {
    /// Which window it is.
    pub period: QuotaPeriod,
    /// From 0 to 100, or `null` if the window has reset since it was read.
    pub remaining_percent: Option<Amount>,
    /// The first reset after the reading. For one that was typed, it is worked out from the usual times.
    pub resets_at: Time,
    /// When it was read.
    pub observed_at: Time,
    /// Where it was read.
    pub source: QuotaSource,
    /// `null` until the quota has dropped between two readings of this window, with calls between them.
    pub estimate: Option<QuotaEstimate>,
}

impl Quota {
    /// `None` if no reading has a window.
    pub(super) fn new(
        ledger: &Ledger,
        config: &Config,
        readings: &QuotaReadings,
        counting: &CountingOptions,
    ) -> Result<Option<Self>> {
        let (now, mut windows) = (counting.now()?, Vec::new());
        for period in PERIODS {
            let series = readings.series(period, now);
            let Some(latest) = series.last() else { continue };
            let is_current = now < latest.resets_at;
            windows.push(QuotaWindow {
                period,
                remaining_percent: is_current.then_some(latest.remaining_percent),
                resets_at: latest.resets_at,
                observed_at: latest.observed_at,
                source: latest.source,
                estimate: if is_current { QuotaEstimate::new(ledger, config, &series, counting)? } else { None },
            });
        }
        let current = || windows.iter().filter(|window| window.remaining_percent.is_some());
        let [daily, weekly] = PERIODS.map(|period| current().find(|window| window.period == period));
        let last_reading = windows.iter().map(|window| window.observed_at).max();
        let Some(observed_at) = current().map(|window| window.observed_at).min().or(last_reading) else {
            return Ok(None);
        };
        Ok(Some(Self {
            daily_remaining_percent: daily.and_then(|window| window.remaining_percent),
            weekly_remaining_percent: weekly.and_then(|window| window.remaining_percent),
            daily_resets_at: daily.map(|window| window.resets_at),
            weekly_resets_at: weekly.map(|window| window.resets_at),
            observed_at,
            windows,
        }))
    }
}
