//! Converts times to dates, caching the last answer. Asking the zone each time took a quarter of a daily report.

use std::cell::Cell;

use jiff::{civil::Date, tz::TimeZone};

use super::Time;

const MICROS_PER_SECOND: i64 = 1_000_000;
const MICROS_PER_DAY: i64 = 86_400 * MICROS_PER_SECOND;

/// Does what [`Time::date_in`] does, for one zone.
pub struct Dates {
    zone: TimeZone,
    /// The last date, and the half-open range of microseconds that it is known to cover.
    last: Cell<(Date, i64, i64)>,
}

impl Dates {
    pub fn new(zone: TimeZone) -> Self {
        Self { zone, last: Cell::new((Date::ZERO, 0, 0)) }
    }

    pub fn of(&self, time: Time) -> Date {
        let (date, from, until) = self.last.get();
        if (from..until).contains(&time.micros()) { date } else { self.look_up(time) }
    }

    /// The answer holds until midnight, unless the clocks change first.
    fn look_up(&self, time: Time) -> Date {
        let (date, micros) = (time.date_in(&self.zone), time.micros());
        let local = micros + i64::from(self.zone.to_offset(time.timestamp()).seconds()) * MICROS_PER_SECOND;
        let midnight = micros - local.rem_euclid(MICROS_PER_DAY) + MICROS_PER_DAY;
        let change = self.zone.following(time.timestamp()).next().map(|change| change.timestamp().as_microsecond());
        self.last.set((date, micros, midnight.min(change.unwrap_or(midnight))));
        date
    }
}

#[cfg(test)]
mod tests {
    use jiff::tz::TimeZone;
    use proptest::{collection::vec, prelude::*, sample::select};

    use super::{Dates, MICROS_PER_SECOND, Time};

    /// Some of these have changed their clocks at midnight, or across it, or by a whole day.
    const ZONES: [&str; 6] = [
        "America/St_Johns",
        "America/Sao_Paulo",
        "Pacific/Apia",
        "Australia/Lord_Howe",
        "Europe/Berlin",
        "Asia/Tehran",
    ];

    proptest! {
        #[test]
        fn it_agrees_with_the_zone_around_changes_of_the_clocks(
            name in select(&ZONES[..]),
            after in 100_000_000..1_300_000_000_i64,
            steps in vec((-5..40_i64, -1..=1_i64), 200),
        ) {
            let zone = TimeZone::get(name)?;
            let change = zone.following(jiff::Timestamp::from_second(after)?).next();
            let mut second = change.map_or(after, |change| change.timestamp().as_second()) - 90_000;
            let dates = Dates::new(zone.clone());
            for (minutes, micro) in steps {
                second += minutes * 60;
                let time = Time::from_micros(second * MICROS_PER_SECOND + micro);
                prop_assert_eq!(time.map(|time| dates.of(time)), time.map(|time| time.date_in(&zone)));
            }
        }
    }
}
