//! Two ranges of days side by side, with the change broken down so that the parts add up to it.

use itertools::Itertools;
use std::cmp::Reverse;

use jiff::{ToSpan, civil::Date};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{By, CountingOptions, ReportOptions, Selection, Usage, grouping};
use crate::{
    config::{Config, Measure},
    ledger::Ledger,
    model::{Amount, AnyOf, Days, Diagnostic, Error, Period, Result},
    pricing::PricingNotes,
};

const NAMED_SESSIONS: usize = 10;
const OTHER_SESSIONS: &str = "(others)";

/// Which two ranges of days to compare, and which calls.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, optional_fields))]
pub struct CompareOptions {
    /// Compares the current day, week, month or cycle with the one before it. Default: `month`.
    pub period: Option<Period>,
    /// In place of a period: the first day of the current range.
    pub since: Option<String>,
    /// Default: today.
    pub until: Option<String>,
    /// The range to compare with. Default: the month, cycle or equal number of days before `since`.
    pub previous_since: Option<String>,
    /// The last day of the range to compare with. It goes with `previousSince`.
    pub previous_until: Option<String>,
    /// Cuts the previous range to as many days as have passed of the current one.
    pub to_date: Option<bool>,
    /// What rows are ranked by. Default: dollars, or ACUs if they have no rate, or else tokens.
    pub measure: Option<Measure>,
    /// Counts only this project: its key, its label or its folder's name.
    pub project: Option<String>,
    /// Several values of `project`, any of which may match.
    pub projects: Option<AnyOf>,
    /// Counts only the model with this exact id.
    pub model: Option<String>,
    /// Several values of `model`, any of which may match.
    pub models: Option<AnyOf>,
    /// Counts only this person: a name given at export, or `(local)`.
    pub person: Option<String>,
    /// Several values of `person`, any of which may match.
    pub people: Option<AnyOf>,
    /// A repository: its key, the end of that such as `acme/api`, its URL, or the absolute path of a folder in it.
    pub repo: Option<String>,
    /// Several values of `repo`, any of which may match.
    pub repos: Option<AnyOf>,
    /// A branch's name, `(unknown)`, or the key of its row.
    pub branch: Option<String>,
    /// Several values of `branch`, any of which may match.
    pub branches: Option<AnyOf>,
    /// The name of a group of the settings, or `(ungrouped)`.
    pub group: Option<String>,
    /// Several values of `group`, any of which may match.
    pub groups: Option<AnyOf>,
    /// Breaks the change down by `repo`, `branch` or `group` too.
    pub split_by: Option<By>,
    /// Estimates every call at this model's token prices, as in a report.
    pub as_model: Option<String>,
    /// How usage is counted and priced.
    #[serde(flatten)]
    pub counting: CountingOptions,
}

/// Two ranges of days side by side, with what the change is made of.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct Comparison {
    /// Names this shape and its version.
    #[cfg_attr(test, ts(type = "'devin-ledger.compare.v1'"))]
    pub schema: &'static str,
    /// The IANA zone of the days.
    pub timezone: String,
    /// The unit of `measured`, by which rows are ranked.
    pub measure: Measure,
    /// The range that was asked about.
    pub current: ComparedRange,
    /// The range that it is compared with.
    pub previous: ComparedRange,
    /// Current less previous.
    pub change: UsageChange,
    /// Both ranges and the change, in `measure`.
    pub measured: Measured,
    /// With dated rates: the part of the change in `costUsd` that is due to the rate, and not to more or fewer ACUs.
    pub rate_effect_usd: Option<Amount>,
    /// The change by project, biggest first. The rows add up to `change`.
    pub projects: Vec<ChangeRow>,
    /// The same by model.
    pub models: Vec<ChangeRow>,
    /// The same by person.
    pub people: Vec<ChangeRow>,
    /// The same by repository, or `null` unless `splitBy` asks for it.
    pub repos: Option<Vec<ChangeRow>>,
    /// The same by branch, or `null` unless `splitBy` asks for it.
    pub branches: Option<Vec<ChangeRow>>,
    /// The same by group, or `null` unless `splitBy` asks for it.
    pub groups: Option<Vec<ChangeRow>>,
    /// The ten sessions that changed most, and then all the rest as `(others)`.
    pub sessions: Vec<ChangeRow>,
    /// Which rates and prices the dollar figures of both ranges use.
    pub pricing: PricingNotes,
    /// What may be missing or wrong, and why.
    pub diagnostics: Vec<Diagnostic>,
}

/// One side of a comparison. Both its first and its last day are included.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct ComparedRange {
    #[cfg_attr(test, ts(type = "string"))]
    pub since: Date,
    #[cfg_attr(test, ts(type = "string"))]
    pub until: Date,
    pub days: i32,
    /// How many of its days have begun.
    pub days_elapsed: i32,
    pub usage: Usage,
}

/// How the usage of one project, model, person or session changed.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct ChangeRow {
    pub key: String,
    pub label: String,
    /// A session's title.
    pub title: Option<String>,
    pub current: Usage,
    pub previous: Usage,
    pub change: UsageChange,
    pub measured: Measured,
}

/// Current less previous. An amount is `null` where neither has one.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct UsageChange {
    pub calls: i64,
    pub input_tokens: i64,
    pub output_tokens: i64,
    pub cache_read_tokens: i64,
    pub cache_creation_tokens: i64,
    pub total_tokens: i64,
    pub acu: Option<Amount>,
    pub credits: Option<Amount>,
    pub cost_usd: Option<Amount>,
    pub estimated_usd: Option<Amount>,
    pub unpriced_calls: i64,
}

/// What is known of the usage in the comparison's measure. Calls that have no figure in it add nothing.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct Measured {
    pub previous: Amount,
    pub current: Amount,
    pub change: Amount,
}

impl Comparison {
    /// Compares the two ranges that `options` describes.
    pub fn new(ledger: &Ledger, config: &Config, options: &CompareOptions) -> Result<Self> {
        let today = options.counting.today()?;
        let (current_days, previous_days) = options.ranges(today, config.settings.cycle_start_day())?;
        let is_offered =
            |by| matches!(by, By::Repo | By::Branch | By::Group | By::Project | By::Model | By::Person | By::Session);
        if !options.split_by.is_none_or(is_offered) {
            let message =
                "A comparison is by project, model, person and session. It can also be split by repo, branch or group.";
            return Err(Error::new("invalid-option", message));
        }
        // Both ranges are loaded first, so that the calls are merged only once.
        ledger.load(Some(current_days)).and_then(|()| ledger.load(Some(previous_days)))?;
        let select = |days| {
            let filters = ReportOptions {
                project: options.project.clone(),
                projects: options.projects.clone(),
                model: options.model.clone(),
                models: options.models.clone(),
                person: options.person.clone(),
                people: options.people.clone(),
                repo: options.repo.clone(),
                repos: options.repos.clone(),
                branch: options.branch.clone(),
                branches: options.branches.clone(),
                group: options.group.clone(),
                groups: options.groups.clone(),
                split_by: options.split_by,
                as_model: options.as_model.clone(),
                ..options.counting.for_days(days)
            };
            Selection::new(ledger, config, &filters)
        };
        let (current, previous) = (select(current_days)?, select(previous_days)?);
        let earlier_only =
            previous.calls().filter(|call| !current.date_of(call).is_some_and(|day| current_days.contains(day)));
        let (both, pricing) = current.totals_of(current.calls().chain(earlier_only));
        let measure = options.measure.unwrap_or(match both.measured(Measure::Usd) {
            Some(_) if pricing.unrated_calls == 0 => Measure::Usd,
            _ if both.acu.is_some() => Measure::Acu,
            _ => Measure::Tokens,
        });
        let range = |days: Days, selection: &Selection| ComparedRange {
            since: days.since,
            until: days.until,
            days: days.count(),
            days_elapsed: days.up_to(today).count(),
            usage: selection.usage_of(selection.calls()),
        };
        let (now, before) = (range(current_days, &current), range(previous_days, &previous));
        let rows = |by| change_rows(&current, &previous, by, measure);
        let if_asked = |by| (options.split_by == Some(by)).then(|| rows(by));
        let diagnostics = current.diagnostics.iter().chain(&previous.diagnostics).cloned().sorted().dedup().collect();
        let rates_differ = !pricing.rates.is_empty() && pricing.unrated_calls == 0;
        Ok(Self {
            schema: "devin-ledger.compare.v1",
            timezone: current.zone_name().into(),
            measure,
            change: UsageChange::between(&before.usage, &now.usage),
            measured: Measured::between(&before.usage, &now.usage, measure),
            rate_effect_usd: rate_effect(&before.usage, &now.usage).filter(|_| rates_differ),
            current: now,
            previous: before,
            projects: rows(By::Project),
            models: rows(By::Model),
            people: rows(By::Person),
            repos: if_asked(By::Repo),
            branches: if_asked(By::Branch),
            groups: if_asked(By::Group),
            sessions: with_rest_as_one(rows(By::Session), measure),
            pricing,
            diagnostics,
        })
    }
}

impl CompareOptions {
    /// The current range, and the previous.
    fn ranges(&self, today: Date, cycle_start_day: i8) -> Result<(Days, Days)> {
        let refuse = |message| Err(Error::new("invalid-option", message));
        let around = |period: Period, day| period.around(day, cycle_start_day);
        let current = match Days::parse(self.since.as_deref(), self.until.as_deref(), Some(today))? {
            None => around(self.period.unwrap_or_default(), today),
            Some(_) if self.period.is_some() => return refuse("Compare a period, or since and until: not both."),
            Some(days) if days.first().is_none() => {
                return refuse("A range to compare needs its first day: give since.");
            }
            Some(days) => Days { until: days.last().unwrap_or(today.max(days.since)), ..days },
        };
        let day_before = current.since.saturating_sub(1.day());
        let whole = [Period::Month, Period::Cycle].into_iter().find(|&period| around(period, current.since) == current);
        let given = Days::parse(self.previous_since.as_deref(), self.previous_until.as_deref(), Some(today))?;
        let previous = match (given, whole) {
            (Some(days), _) if days.first().and(days.last()).is_some() => days,
            (Some(_), _) => return refuse("The previous range needs both its first day and its last."),
            (None, Some(period)) => around(self.period.unwrap_or(period), day_before),
            (None, None) => Days { since: current.since.saturating_sub(current.count().days()), until: day_before },
        };
        if self.to_date != Some(true) {
            return Ok((current, previous));
        }
        let elapsed = current.up_to(today).count().max(1);
        Ok((current, previous.up_to(previous.since.saturating_add((elapsed - 1).days()))))
    }
}

fn change_rows(current: &Selection, previous: &Selection, by: By, measure: Measure) -> Vec<ChangeRow> {
    let mut rows: FxHashMap<String, ChangeRow> = FxHashMap::default();
    for (selection, is_current) in [(current, true), (previous, false)] {
        for row in grouping::rows(selection, by, None).0 {
            let change = rows.entry(row.key.clone()).or_default();
            change.title = row.title().map(Into::into);
            *(if is_current { &mut change.current } else { &mut change.previous }) = row.usage;
            (change.key, change.label) = (row.key, row.label);
        }
    }
    let size = |row: &ChangeRow| Reverse((row.measured.change.abs(), row.change.total_tokens.unsigned_abs()));
    rows.into_values()
        .map(|row| row.worked_out(measure))
        .sorted_by_cached_key(|row| (size(row), row.key.clone()))
        .collect()
}

fn with_rest_as_one(mut sessions: Vec<ChangeRow>, measure: Measure) -> Vec<ChangeRow> {
    if sessions.len() > NAMED_SESSIONS {
        let mut others = ChangeRow { key: OTHER_SESSIONS.into(), label: OTHER_SESSIONS.into(), ..ChangeRow::default() };
        for session in sessions.drain(NAMED_SESSIONS..) {
            others.current += &session.current;
            others.previous += &session.previous;
        }
        sessions.push(others.worked_out(measure));
    }
    sessions
}

/// The current cost, less what its ACUs would have cost at the previous range's mean rate.
fn rate_effect(previous: &Usage, current: &Usage) -> Option<Amount> {
    Some((current.cost_usd? - previous.cost_usd?.scaled(current.acu?, previous.acu?)?).to_millionths())
}

impl ChangeRow {
    fn worked_out(self, measure: Measure) -> Self {
        let change = UsageChange::between(&self.previous, &self.current);
        Self { change, measured: Measured::between(&self.previous, &self.current, measure), ..self }
    }
}

impl UsageChange {
    fn between(previous: &Usage, current: &Usage) -> Self {
        let count = |of: fn(&Usage) -> u64| of(current).wrapping_sub(of(previous)).cast_signed();
        let amount = |of: fn(&Usage) -> Option<Amount>| {
            of(current).or(of(previous)).map(|_| of(current).unwrap_or_default() - of(previous).unwrap_or_default())
        };
        Self {
            calls: count(|usage| usage.calls),
            input_tokens: count(|usage| usage.input_tokens),
            output_tokens: count(|usage| usage.output_tokens),
            cache_read_tokens: count(|usage| usage.cache_read_tokens),
            cache_creation_tokens: count(|usage| usage.cache_creation_tokens),
            total_tokens: count(|usage| usage.total_tokens),
            acu: amount(|usage| usage.acu),
            credits: amount(|usage| usage.credits),
            cost_usd: amount(|usage| usage.cost_usd),
            estimated_usd: amount(|usage| usage.estimated_usd),
            unpriced_calls: count(|usage| usage.unpriced_calls),
        }
    }
}

impl Measured {
    fn between(previous: &Usage, current: &Usage, measure: Measure) -> Self {
        let [previous, current] = [previous, current].map(|usage| usage.measured(measure).unwrap_or_default());
        Self { previous, current, change: current - previous }
    }
}
