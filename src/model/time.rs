use std::{fmt, num::NonZeroI64};

use jiff::{
    Timestamp, civil,
    tz::{Offset, TimeZone},
};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::whole_number;

const MICROS_PER_SECOND: i64 = 1_000_000;
/// Stored numbers from here on are milliseconds.
const FIRST_MILLISECOND_VALUE: f64 = 10_000_000_000.0;
/// The start of the year 9000, which leaves date arithmetic room on any calendar.
const LAST_SECOND: i64 = 221_845_392_000;

/// An instant after 1970, to the microsecond: Devin writes the same one with six or nine digits.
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
        if let Some(micros) = micros_in_utc(text.as_bytes()) {
            return Self::from_micros(micros);
        }
        // Eight digits are a date.
        if let Some(number) = whole_number(text.as_bytes()).filter(|_| text.len() != 8) {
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

/// The one form that Devin writes, `2026-12-20T12:00:00.123456Z`. jiff's parser is slow in wasm.
fn micros_in_utc(text: &[u8]) -> Option<i64> {
    let ([clock @ .., b'Z'] | [clock @ .., b'+', b'0', b'0', b':', b'0', b'0']) = text else { return None };
    let (clock @ [_, _, _, _, b'-', _, _, b'-', _, _, b'T', _, _, b':', _, _, b':', _, _, b'.'], fraction) =
        clock.split_first_chunk()?
    else {
        return None;
    };
    let pair = |at: usize| whole_number(clock.get(at..at + 2)?).map(|number| number as i8);
    let year = i16::from(pair(0)?) * 100 + i16::from(pair(2)?);
    let time = civil::DateTime::new(year, pair(5)?, pair(8)?, pair(11)?, pair(14)?, pair(17)?, 0).ok()?;
    let nanos = whole_number(fraction)? * 10_u64.pow(9_u32.checked_sub(fraction.len() as u32)?);
    Some(Offset::UTC.to_timestamp(time).ok()?.as_second() * MICROS_PER_SECOND + nanos as i64 / 1000)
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
