//! `user_status.<digest>.bin`, in which Devin caches what is left of the account's quota.
//!
//! The file also has the user's name, e-mail address and ids. The messages below name none of those, so they are never decoded.

use prost::Message;
use serde::{Deserialize, Serialize};

use super::{cached_answer, file_stem};
use crate::model::{Amount, Fingerprint, Time};

const DAY_MICROS: i64 = 86_400_000_000;
/// A Sunday at 08:00 UTC, when both windows are reported to reset.
const USUAL_RESET_MICROS: i64 = 3 * DAY_MICROS + DAY_MICROS / 3;

/// One of a plan's two quotas.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub enum QuotaPeriod {
    /// The one that is renewed each day.
    Daily,
    /// The one that is renewed each week.
    Weekly,
}

/// Where a reading of the quota came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub enum QuotaSource {
    /// The file that Devin caches.
    Devin,
    /// `devin-ledger quota set`.
    Typed,
}

/// What was left of the quota at one moment. Users keep these in a file, so its fields cannot change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct QuotaReading {
    /// When Devin fetched it, or the user typed it.
    pub observed_at: Time,
    /// Which of those it was.
    pub source: QuotaSource,
    /// A short hash of the file's name, which only keeps the readings of two accounts apart.
    pub account: Option<u16>,
    /// `None` if the plan lacks or hides it, or it was not typed.
    pub daily: Option<Remainder>,
    /// The same, for the week.
    pub weekly: Option<Remainder>,
}

/// What is left of one window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Remainder {
    /// From 0 to 100.
    pub remaining_percent: Amount,
    /// When the window resets.
    pub resets_at: Time,
}

impl QuotaReading {
    /// What it says of one window.
    pub fn of(&self, period: QuotaPeriod) -> Option<Remainder> {
        if period == QuotaPeriod::Daily { self.daily } else { self.weekly }
    }
}

impl QuotaPeriod {
    /// The first reset after a time, on the schedule of a `known` reset, or else on the usual schedule.
    pub fn next_reset(self, after: Time, known: Option<Time>) -> Time {
        let length = if self == Self::Daily { DAY_MICROS } else { 7 * DAY_MICROS };
        let passed = (after.micros() - known.map_or(USUAL_RESET_MICROS, Time::micros)).rem_euclid(length);
        Time::from_micros(after.micros() - passed + length).unwrap_or(after)
    }
}

#[derive(Message)]
struct UserStatus {
    #[prost(message, optional, tag = "13")]
    plan_status: Option<PlanStatus>,
}

#[derive(Message)]
struct PlanStatus {
    #[prost(message, optional, tag = "1")]
    plan: Option<Plan>,
    #[prost(int32, tag = "14")]
    daily_percent: i32,
    #[prost(int32, tag = "15")]
    weekly_percent: i32,
    #[prost(int64, tag = "17")]
    daily_reset: i64,
    #[prost(int64, tag = "18")]
    weekly_reset: i64,
}

#[derive(Message)]
struct Plan {
    #[prost(bool, tag = "36")]
    hides_daily: bool,
    #[prost(bool, tag = "37")]
    hides_weekly: bool,
}

/// The error says what is wrong, and quotes nothing of the payload but a percentage.
pub fn read(path: &str, text: &str) -> Result<QuotaReading, String> {
    let (observed_at, UserStatus { plan_status }) = cached_answer::read(text)?;
    let mut status = plan_status.unwrap_or_default();
    let plan = status.plan.take().unwrap_or_default();
    let remainder = |period: QuotaPeriod, percent: i32, reset: i64, is_hidden: bool| {
        let reset = Time::from_epoch(reset as f64);
        // Protobuf leaves out a 0, so a reset with no percentage is a window that is spent. -1 stands for no limit.
        match u64::try_from(percent).ok().filter(|&percent| !is_hidden && (percent > 0 || reset.is_some())) {
            Some(101..) => Err(format!("it has {percent}% left")),
            percent => Ok(percent.map(|percent| Remainder {
                remaining_percent: percent.into(),
                resets_at: reset.unwrap_or_else(|| period.next_reset(observed_at, None)),
            })),
        }
    };
    Ok(QuotaReading {
        observed_at,
        source: QuotaSource::Devin,
        account: Some(Fingerprint::of(file_stem(path)).0.get() as u16),
        daily: remainder(QuotaPeriod::Daily, status.daily_percent, status.daily_reset, plan.hides_daily)?,
        weekly: remainder(QuotaPeriod::Weekly, status.weekly_percent, status.weekly_reset, plan.hides_weekly)?,
    })
}
