use jiff::{civil::Date, tz::TimeZone};
use serde::{Deserialize, Serialize};

use super::{SortKey, SortOrder};
use crate::{
    ledger::UsageSource,
    model::{AnyOf, Days, Error, Period, Result, Time, parse_zone},
};

/// What a report's rows are grouped by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub enum By {
    /// The calendar day.
    #[default]
    Day,
    /// The week, by its Monday.
    Week,
    /// The calendar month.
    Month,
    /// The billing cycle, by its first day.
    Cycle,
    /// The session that a call belongs to.
    Session,
    /// The session's working directory, or else its title.
    Project,
    /// The repository, with its subfolders, worktrees and clones.
    Repo,
    /// The repository, and the branch that the call's worktree had checked out at the time.
    Branch,
    /// The first group of the settings that matches the session.
    Group,
    /// The model's id.
    Model,
    /// The name given at export, or `(local)`.
    Person,
    /// The tool. A call's usage is shared equally among the tools that it called.
    Tool,
    /// Each call by itself.
    Call,
    /// What was in the context. Each call's usage is divided among the causes.
    Cause,
    /// The commands, files, rules, skills and so on within each cause.
    Subject,
}

impl By {
    pub(crate) fn goes_by_context(self) -> bool {
        matches!(self, Self::Cause | Self::Subject)
    }

    pub(crate) fn period(self) -> Option<Period> {
        match self {
            Self::Day => Some(Period::Day),
            Self::Week => Some(Period::Week),
            Self::Month => Some(Period::Month),
            Self::Cycle => Some(Period::Cycle),
            _ => None,
        }
    }
}

/// Which calls a report covers, and how it groups and prices them.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, optional_fields))]
pub struct ReportOptions {
    /// Default: `day`.
    #[cfg_attr(test, ts(as = "Option<By>"))]
    pub by: By,
    /// Gives each row `parts`, grouped this second way.
    pub split_by: Option<By>,
    /// For `lines` with `splitBy`: writes a line for each part, in place of each row.
    #[cfg_attr(test, ts(as = "Option<bool>"))]
    pub flatten_parts: bool,
    /// Default: periods and calls are in time order, and all else is costliest first. `parts` always use the default.
    pub sort: Option<SortKey>,
    /// Default with `sort`: `asc` for names, and `desc` for all else.
    pub order: Option<SortOrder>,
    /// Keeps only this many rows: the first, or the latest for unsorted periods and calls. The totals cover all rows.
    pub limit: Option<u32>,
    /// An IANA name. The library's default is the system's zone.
    pub timezone: Option<String>,
    /// The first day, as `YYYY-MM-DD`, `YYYYMMDD`, `today`, `yesterday`, or `7d` or `2w` for the last 7 days or 2 weeks.
    pub since: Option<String>,
    /// The last day, which is included.
    pub until: Option<String>,
    /// In place of `since` and `until`: the current day, week, month or cycle.
    pub period: Option<Period>,
    /// The ISO 8601 time that `today` and `7d` go by. The library's default is the clock's.
    pub now: Option<Time>,
    /// A project's label. If no project has that label: its key, or the last folders of its path.
    pub project: Option<String>,
    /// Several values of `project`, any of which may match.
    pub projects: Option<AnyOf>,
    /// Whether a project includes its subfolders and git worktrees, as it does in a budget.
    #[serde(skip)]
    pub whole_projects: bool,
    /// A model's exact id.
    pub model: Option<String>,
    /// Several values of `model`, any of which may match.
    pub models: Option<AnyOf>,
    /// A name given at export, or `(local)`.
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
    /// A session's id, or its `id@origin`.
    pub session: Option<String>,
    /// Text that a session's title or id contains, in any case.
    pub search: Option<String>,
    /// The keys of further sessions that `search` keeps: those that `searchPrompts` found the text in.
    pub prompt_matches: Option<Vec<String>>,
    /// Dollars per ACU. It overrides all the rates in the settings, and has no default.
    pub acu_usd_rate: Option<f64>,
    /// Estimates every call at this model's token prices, as if it had used the same tokens. ACUs are then left out.
    pub as_model: Option<String>,
    /// Default: `all`.
    #[cfg_attr(test, ts(as = "Option<UsageSource>"))]
    pub source: UsageSource,
    /// Counts the sessions that Devin hides too.
    #[cfg_attr(test, ts(as = "Option<bool>"))]
    pub include_hidden: bool,
}

/// Options for a query about the current period. They mean the same as a report's options of the same names.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, optional_fields))]
pub struct CountingOptions {
    /// An ISO 8601 time. The library's default is the clock's.
    pub now: Option<Time>,
    /// An IANA name. The library's default is the system's zone.
    pub timezone: Option<String>,
    /// Dollars per ACU, in place of all the rates of the settings.
    pub acu_usd_rate: Option<f64>,
    /// Which inputs usage is taken from. Default: `all`.
    pub source: Option<UsageSource>,
    /// Counts the sessions that Devin hides too.
    pub include_hidden: Option<bool>,
}

impl CountingOptions {
    pub(crate) fn now(&self) -> Result<Time> {
        self.now.ok_or_else(|| Error::new("invalid-option", "The core has no clock. Give now."))
    }

    pub(crate) fn zone(&self) -> Result<TimeZone> {
        parse_zone(self.timezone.as_deref())
    }

    pub(crate) fn today(&self) -> Result<Date> {
        Ok(self.now()?.date_in(&self.zone()?))
    }

    pub(crate) fn for_days(&self, days: Days) -> ReportOptions {
        ReportOptions {
            since: days.first().map(|day| day.to_string()),
            until: days.last().map(|day| day.to_string()),
            now: self.now,
            timezone: self.timezone.clone(),
            acu_usd_rate: self.acu_usd_rate,
            source: self.source.unwrap_or_default(),
            include_hidden: self.include_hidden == Some(true),
            ..ReportOptions::default()
        }
    }
}
