use jiff::{ToSpan, civil::Date, tz::TimeZone};

use crate::model::{Error, Result};

/// Reads `YYYY-MM-DD` or `YYYYMMDD`. `option` names the value in the error.
pub fn parse_date(option: &str, text: &str) -> Result<Date> {
    let is_only_a_date = matches!(text.len(), 8 | 10) && text.starts_with(|first: char| first.is_ascii_digit());
    text.parse().ok().filter(|_| is_only_a_date).ok_or_else(|| {
        Error::new(
            "invalid-date",
            format!("{option} is \"{text}\", which is not a date. Write YYYY-MM-DD or YYYYMMDD."),
        )
    })
}

pub fn parse_zone(name: &str) -> Result<TimeZone> {
    TimeZone::get(name).ok().filter(|zone| !zone.is_unknown()).ok_or_else(|| {
        Error::new(
            "invalid-timezone",
            format!("\"{name}\" is not a time zone. Give an IANA name, such as Europe/Berlin or UTC."),
        )
    })
}

pub fn monday_of(date: Date) -> Date {
    date.saturating_sub(i32::from(date.weekday().to_monday_zero_offset()).days())
}
