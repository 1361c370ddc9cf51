use std::{fmt, num::NonZeroI64};

use jiff::{Timestamp, civil, tz::TimeZone};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

const MICROS_PER_SECOND: i64 = 1_000_000;
/// Stored times this large or larger are in milliseconds, and smaller ones in seconds.
const FIRST_MILLISECOND_VALUE: f64 = 10_000_000_000.0;
/// The start of the year 9000, which leaves date arithmetic room on any calendar.
const LAST_SECOND: i64 = 221_845_392_000;

/// An instant after 1970, cut to microseconds, since Devin writes the same instant with six or nine decimals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, type = "string"))]
pub struct Time(NonZeroI64);

impl Time {
    /// From microseconds since 1970. `None` unless that is after 1970 began and before the year 9000.
    pub fn from_micros(micros: i64) -> Option<Self> {
        NonZeroI64::new(micros).filter(|_| (1..LAST_SECOND * MICROS_PER_SECOND).contains(&micros)).map(Self)
    }

    /// Reads a number from the database, which is seconds or milliseconds by its size.
    pub fn from_epoch(number: f64) -> Option<Self> {
        let micros_per_unit = if number < FIRST_MILLISECOND_VALUE { 1e6 } else { 1e3 };
        Self::from_micros((number * micros_per_unit).round() as i64)
    }

    /// Reads ISO 8601 text, taken as UTC if it has no offset, or a number.
    pub fn parse(text: &str) -> Option<Self> {
        // Eight digits are a date.
        if let Some(number) = text.parse::<u64>().ok().filter(|_| text.len() != 8) {
            return Self::from_epoch(number as f64);
        }
        let in_utc = || TimeZone::UTC.to_timestamp(text.parse::<civil::DateTime>().ok()?).ok();
        match text.parse::<Timestamp>().ok().or_else(in_utc) {
            Some(instant) => Self::from_micros(instant.as_microsecond()),
            None => Self::from_epoch(text.parse().ok()?),
        }
    }

    /// Microseconds since 1970.
    pub fn micros(self) -> i64 {
        self.0.get()
    }

    /// Negative if `other` is later.
    pub fn seconds_from(self, other: Self) -> f64 {
        (self.micros() - other.micros()) as f64 / MICROS_PER_SECOND as f64
    }

    /// The day that it falls on in a zone.
    pub fn date_in(self, zone: &TimeZone) -> civil::Date {
        zone.to_datetime(self.timestamp()).date()
    }

    /// The same instant, as jiff's type.
    pub fn timestamp(self) -> Timestamp {
        Timestamp::from_microsecond(self.micros()).unwrap_or_default()
    }
}

/// As JavaScript's `toISOString` writes it.
impl fmt::Display for Time {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:.3}", self.timestamp())
    }
}

impl Serialize for Time {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() { serializer.collect_str(self) } else { self.micros().serialize(serializer) }
    }
}

impl<'de> Deserialize<'de> for Time {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let time = if deserializer.is_human_readable() {
            Self::parse(&String::deserialize(deserializer)?)
        } else {
            Self::from_micros(i64::deserialize(deserializer)?)
        };
        time.ok_or_else(|| de::Error::custom("expected a time such as 2026-12-20T12:00:00Z"))
    }
}
