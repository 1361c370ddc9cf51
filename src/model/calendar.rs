//! Days, zones, and the periods that days fall into.

use jiff::{ToSpan, civil::Date, tz::TimeZone};
use serde::{Deserialize, Serialize};

use super::{Error, Result, Time};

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

/// Reads a date as [`parse_date`] does, or one that is counted back from `today`.
fn parse_day(option: &str, text: &str, today: Option<Date>) -> Result<Date> {
    let refuse = |problem| Error::new("invalid-date", format!("{option} is \"{text}\", which {problem}"));
    let Some(days) = days_before_today(&text.trim().to_ascii_lowercase()) else {
        let forms = "is not a date. Write YYYY-MM-DD or YYYYMMDD, today, yesterday, or a length such as 7d or 2w.";
        return parse_date(option, text).map_err(|error| if today.is_some() { refuse(forms) } else { error });
    };
    let today = today.ok_or_else(|| refuse("is another day each day. Write YYYY-MM-DD or YYYYMMDD."))?;
    Ok(today.saturating_sub(days.days()))
}

/// How many days back a relative date is. `7d` gives 6, since the last seven days include today.
fn days_before_today(text: &str) -> Option<i32> {
    let (count, unit) = match text {
        "today" => return Some(0),
        "yesterday" => return Some(1),
        _ => text.strip_suffix('d').map(|count| (count, 1)).or(text.strip_suffix('w').map(|count| (count, 7)))?,
    };
    let count: u16 = count.parse().ok().filter(|&count| count > 0)?;
    Some(i32::from(count) * unit - 1)
}

/// Without a name, it is UTC.
pub fn parse_zone(name: Option<&str>) -> Result<TimeZone> {
    let name = name.unwrap_or("UTC");
    TimeZone::get(name).ok().filter(|zone| !zone.is_unknown()).ok_or_else(|| {
        Error::new(
            "invalid-timezone",
            format!("\"{name}\" is not a time zone. Give an IANA name, such as Europe/Berlin or UTC."),
        )
    })
}

/// A week starts on Monday, and a billing cycle on the `cycleStartDay` of the settings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub enum Period {
    /// A calendar day.
    Day,
    /// Monday to Sunday.
    Week,
    /// A calendar month.
    #[default]
    Month,
    /// A billing cycle.
    Cycle,
}

impl Period {
    /// The first day of the period that `date` is in.
    pub fn start(self, date: Date, cycle_start_day: i8) -> Date {
        let in_month_of = |date: Date| date.with().day(cycle_start_day.min(date.days_in_month())).build();
        match self {
            Self::Day => date,
            Self::Week => date.saturating_sub(i32::from(date.weekday().to_monday_zero_offset()).days()),
            Self::Month => date.first_of_month(),
            Self::Cycle => {
                let this_months = in_month_of(date).ok().filter(|start| *start <= date);
                this_months.or_else(|| in_month_of(date.saturating_sub(1.month())).ok()).unwrap_or(date)
            }
        }
    }

    /// The period that `date` is in.
    pub fn around(self, date: Date, cycle_start_day: i8) -> Days {
        let since = self.start(date, cycle_start_day);
        let longest = match self {
            Self::Day => 1,
            Self::Week => 7,
            Self::Month | Self::Cycle => 31,
        };
        let next = self.start(since.saturating_add(longest.days()), cycle_start_day);
        Days { since, until: next.saturating_sub(1.day()) }
    }
}

/// A range of days, with both ends included. An open end is `Date::MIN` or `Date::MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Days {
    pub since: Date,
    pub until: Date,
}

impl Days {
    /// Gives `None` if neither end is given. Without `today`, an end such as `7d` is refused.
    pub fn parse(since: Option<&str>, until: Option<&str>, today: Option<Date>) -> Result<Option<Self>> {
        let parse = |option, text: Option<&str>| text.map(|text| parse_day(option, text, today)).transpose();
        match (parse("since", since)?, parse("until", until)?) {
            (None, None) => Ok(None),
            (Some(since), Some(until)) if since > until => {
                Err(Error::new("invalid-date", format!("since ({since}) is after until ({until}). Swap them.")))
            }
            (since, until) => Ok(Some(Self { since: since.unwrap_or(Date::MIN), until: until.unwrap_or(Date::MAX) })),
        }
    }

    pub fn contains(self, date: Date) -> bool {
        (self.since..=self.until).contains(&date)
    }

    /// The first day, unless that end is open.
    pub fn first(self) -> Option<Date> {
        Some(self.since).filter(|since| *since != Date::MIN)
    }

    pub fn last(self) -> Option<Date> {
        Some(self.until).filter(|until| *until != Date::MAX)
    }

    /// Their first moment and the first one after them, unless that end is open.
    pub fn bounds(self, zone: &TimeZone) -> (Option<Time>, Option<Time>) {
        // No time is before 1970.
        let start = |day: Date| Time::from_micros(zone.to_timestamp(day.at(0, 0, 0, 0)).ok()?.as_microsecond().max(1));
        (self.first().and_then(start), self.until.tomorrow().ok().and_then(start))
    }

    pub fn count(self) -> i32 {
        self.since.until(self.until).map_or(0, |span| span.get_days() + 1).max(0)
    }

    /// Those of the days that are not after `day`.
    pub fn up_to(self, day: Date) -> Self {
        Self { until: self.until.min(day), ..self }
    }
}
