//! How fast usage is growing, and when that would use up what is left.

use serde::Serialize;

use crate::{
    config::Measure,
    ledger::Call,
    model::{Amount, Time},
    report::{Selection, Usage},
};

/// Long enough to span a slow build or a pause to read, and short enough to show that work has stopped.
const WINDOW_MINUTES: u64 = 15;
pub(super) const WINDOWS_PER_HOUR: u64 = 60 / WINDOW_MINUTES;
pub(super) const HOUR_SECONDS: f64 = 3600.0;

/// The usage of the last minutes, as a rate. A rate is `null` where no call of those minutes has such a figure.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct Burn {
    /// How far back it looks.
    pub minutes: u64,
    /// Cost and estimate together.
    pub usd_per_hour: Option<Amount>,
    /// As Devin recorded them.
    pub acu_per_hour: Option<Amount>,
    /// Input, output, cache read and cache write tokens together.
    pub tokens_per_hour: Option<Amount>,
    /// The usage of those minutes.
    pub usage: Usage,
}

/// The rate of spending that a forecast uses.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub enum Pace {
    /// The burn rate.
    Burn,
    /// The average over the period so far, including nights and pauses.
    Average,
}

/// A forecast of when nothing will be left.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct RunOut {
    /// The time, if the pace holds.
    pub at: Time,
    /// Which of the two paces is the faster, and so was used.
    pub pace: Pace,
}

impl Burn {
    pub(super) fn of<'a>(selection: &Selection, calls: impl Iterator<Item = Call<'a>>, now: Time) -> Self {
        let usage = selection.usage_of(calls.filter(|call| is_in_window(call, now)));
        let [usd_per_hour, acu_per_hour, tokens_per_hour] =
            [Measure::Usd, Measure::Acu, Measure::Tokens].map(|measure| per_hour(&usage, measure));
        Self { minutes: WINDOW_MINUTES, usd_per_hour, acu_per_hour, tokens_per_hour, usage }
    }

    pub(super) fn per_hour(&self, measure: Measure) -> f64 {
        per_hour(&self.usage, measure).map_or(0.0, Amount::to_f64)
    }
}

fn per_hour(usage: &Usage, measure: Measure) -> Option<Amount> {
    usage.measured(measure).map(|amount| amount * WINDOWS_PER_HOUR.into())
}

pub(super) fn is_in_window(call: &Call, now: Time) -> bool {
    is_within(call, WINDOW_MINUTES, now)
}

/// Whether a call is within `minutes` of now. Future times count too, since a clock may be a little ahead.
pub(super) fn is_within(call: &Call, minutes: u64, now: Time) -> bool {
    call.time().is_some_and(|time| now.seconds_from(time).abs() < minutes as f64 * 60.0)
}

impl RunOut {
    /// `burn` and `average` are per hour. `None` if nothing is left now, or if it would last until `end`.
    pub(super) fn of(left: f64, burn: f64, average: f64, now: Time, end: Option<Time>) -> Option<Self> {
        let (per_hour, pace) = if burn >= average { (burn, Pace::Burn) } else { (average, Pace::Average) };
        let seconds = (left > 0.0 && per_hour > 0.0).then(|| (left / per_hour * HOUR_SECONDS).round())?;
        let at = Time::from_micros(now.micros().checked_add((seconds * 1e6) as i64)?)?;
        end.is_none_or(|end| at < end).then_some(Self { at, pace })
    }
}
