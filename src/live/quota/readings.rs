//! Quota readings: Devin's latest, and the earlier ones that we keep because Devin overwrites its own.

use serde::{Deserialize, Serialize};

use super::PERIODS;
use crate::{
    config::ConfigFile,
    formats::quota::{self, QuotaPeriod, QuotaReading, QuotaSource, Remainder},
    model::{Amount, Diagnostic, Error, Result, Severity, Time},
};

const SCHEMA: &str = "devin-ledger.quota-readings.v1";
const SCHEMA_FAMILY: &str = "\"devin-ledger.quota-readings.";
/// Devin fetches the quota every 20 minutes, and only changes are kept, so this covers a busy week.
const MAX_KEPT_READINGS: usize = 250;
/// A reading more than this far in the future is ignored. Its time is wrong, and it would stay the latest.
const MAX_SECONDS_AHEAD: f64 = 300.0;

/// Every reading that is known.
#[derive(Default)]
pub struct QuotaReadings {
    /// In time order.
    kept: Vec<QuotaReading>,
    /// The latest of Devin's files.
    fetched: Option<QuotaReading>,
    pub(in crate::live) diagnostics: Vec<Diagnostic>,
}

/// What Devin's own display says is left, as the user typed it: `62`, `62%` or `62,5`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TypedQuota {
    /// Of the day's quota.
    pub daily: Option<String>,
    /// Of the week's.
    pub weekly: Option<String>,
    /// When it was typed.
    pub now: Time,
}

/// One reading of one window.
#[derive(Clone, Copy)]
pub(super) struct Observation {
    pub observed_at: Time,
    pub source: QuotaSource,
    pub remaining_percent: Amount,
    pub resets_at: Time,
}

#[derive(Serialize, Deserialize)]
struct ReadingsFile {
    schema: String,
    readings: Vec<QuotaReading>,
}

impl QuotaReadings {
    /// Reads Devin's quota file or our file of kept readings, told apart by content, and returns whether it could.
    /// Devin has a file for each account that has logged in, and the one fetched last is used.
    pub fn add_file(&mut self, file: ConfigFile) -> bool {
        self.diagnostics.retain(|diagnostic| diagnostic.path.as_deref() != Some(file.path));
        let problem = match text_of(file) {
            Ok(text) if text.contains(SCHEMA_FAMILY) => {
                read_kept(text).map(|readings| self.kept = without_useless([&*self.kept, &readings].concat())).err()
            }
            text => text.and_then(|text| quota::read(file.path, text)).map(|reading| self.add_fetched(reading)).err(),
        };
        let Some(problem) = problem else { return true };
        let message =
            format!("No quota is taken from it, because {problem}. You can delete it, and lose only its readings.");
        self.diagnostics.push(Diagnostic::new(Severity::Warning, "bad-quota-file", Some(file.path), message));
        false
    }

    /// Whether Devin's file has a reading that is worth keeping, and is not kept.
    pub fn has_unkept(&self) -> bool {
        self.fetched.is_some() && self.all() != self.kept
    }

    /// The new text of the file of kept readings. One that cannot be read is refused, so that it is not overwritten.
    pub fn to_kept_file(&self, old: Option<ConfigFile>, typed: Option<&TypedQuota>) -> Result<String> {
        let mut readings = self.all();
        if let Some(file) = old.filter(|file| !file.text.is_ok_and(|text| text.trim().is_empty())) {
            readings.extend(text_of(file).and_then(read_kept).map_err(|problem| {
                let message = format!("{} was left as it is, because {problem}. Correct it or delete it.", file.path);
                Error::new("unreadable-file", message)
            })?);
        }
        readings = without_useless(readings);
        if let Some(typed) = typed {
            readings.push(typed.to_reading(&readings)?);
        }
        let file = ReadingsFile { schema: SCHEMA.into(), readings: without_useless(readings) };
        Ok(serde_json::to_string(&file).unwrap_or_default() + "\n")
    }

    /// The earliest time whose calls the estimates need, or `None` if no estimate can be made.
    pub(in crate::live) fn first_of_estimates(&self, now: Time) -> Option<Time> {
        let first = |period| match self.series(period, now).as_slice() {
            [first, .., latest] if now < latest.resets_at => Some(first.observed_at),
            _ => None,
        };
        PERIODS.into_iter().filter_map(first).min()
    }

    /// The latest reading of a window, and those before it with no reset or refill in between, in time order.
    pub(super) fn series(&self, period: QuotaPeriod, now: Time) -> Vec<Observation> {
        let (mut series, mut account) = (Vec::<Observation>::new(), None);
        for reading in self.all().iter().rev().skip_while(|it| it.observed_at.seconds_from(now) > MAX_SECONDS_AHEAD) {
            if reading.account.is_some_and(|own| own != *account.get_or_insert(own)) {
                continue;
            }
            let QuotaReading { observed_at, source, .. } = *reading;
            let Some(Remainder { remaining_percent, resets_at }) = reading.of(period) else {
                // If Devin's reading lacks a window, the plan has none. A typed reading may just have left it out.
                if source == QuotaSource::Devin { break } else { continue }
            };
            if series
                .last()
                .is_some_and(|next| resets_at <= next.observed_at || remaining_percent < next.remaining_percent)
            {
                break;
            }
            series.push(Observation { observed_at, source, remaining_percent, resets_at });
        }
        series.reverse();
        series
    }

    fn add_fetched(&mut self, reading: QuotaReading) {
        let rank = |reading: &QuotaReading| (reading.observed_at, reading.account);
        if self.fetched.as_ref().is_none_or(|known| rank(known) <= rank(&reading)) {
            self.fetched = Some(reading);
        }
    }

    fn all(&self) -> Vec<QuotaReading> {
        without_useless([&*self.kept, self.fetched.as_slice()].concat())
    }
}

impl TypedQuota {
    fn to_reading(&self, earlier: &[QuotaReading]) -> Result<QuotaReading> {
        let remainder = |period: QuotaPeriod, name: &str, text: &String| {
            let percent = Amount::parse(&text.trim().trim_end_matches('%').trim_end().replace(',', "."));
            let remaining_percent = percent.filter(|percent| percent.is_within(100)).ok_or_else(|| {
                let message = format!("{name} is \"{text}\". Give the percentage that is left, from 0 to 100.");
                Error::new("invalid-option", message)
            })?;
            let known = earlier.iter().rev().find_map(|reading| reading.of(period)).map(|it| it.resets_at);
            Ok(Remainder { remaining_percent, resets_at: period.next_reset(self.now, known) })
        };
        let daily = self.daily.as_ref().map(|text| remainder(QuotaPeriod::Daily, "daily", text)).transpose()?;
        let weekly = self.weekly.as_ref().map(|text| remainder(QuotaPeriod::Weekly, "weekly", text)).transpose()?;
        if daily.or(weekly).is_none() {
            return Err(Error::new("invalid-option", "Give the percentage that is left of the daily or weekly quota."));
        }
        Ok(QuotaReading { observed_at: self.now, source: QuotaSource::Typed, account: None, daily, weekly })
    }
}

fn text_of<'a>(file: ConfigFile<'a>) -> std::result::Result<&'a str, String> {
    file.text.map_err(|error| format!("it could not be read ({error})"))
}

fn read_kept(text: &str) -> std::result::Result<Vec<QuotaReading>, String> {
    let file: ReadingsFile = serde_json::from_str(text).map_err(|error| format!("it is damaged ({error})"))?;
    let is_possible = |remainder: Remainder| remainder.remaining_percent.is_within(100);
    if file.schema != SCHEMA {
        Err(format!("it is {}, and this version knows only {SCHEMA}", file.schema))
    } else if !file.readings.iter().flat_map(|reading| [reading.daily, reading.weekly]).flatten().all(is_possible) {
        Err("it has a percentage outside 0 to 100".into())
    } else {
        Ok(file.readings)
    }
}

/// Sorts the readings and drops the useless ones: repeats other than the latest, and those from before the plan first
/// had a quota.
fn without_useless(mut readings: Vec<QuotaReading>) -> Vec<QuotaReading> {
    readings.sort_by_key(|reading| (reading.observed_at, reading.source));
    readings.dedup();
    let content = |reading: &QuotaReading| (reading.source, reading.account, reading.daily, reading.weekly);
    let mut kept: Vec<QuotaReading> = Vec::new();
    for reading in readings.into_iter().skip_while(|reading| reading.daily.or(reading.weekly).is_none()) {
        if matches!(kept.as_slice(), [.., before, last] if content(before) == content(last) && last.source == reading.source)
        {
            kept.pop();
        }
        kept.push(reading);
    }
    kept.split_off(kept.len().saturating_sub(MAX_KEPT_READINGS))
}
