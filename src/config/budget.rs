use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::model::{Amount, AnyOf, Days, Error, Period, Result};

/// What a budget limits, or a comparison ranks by. `usd` is `costUsd` and `estimatedUsd` together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub enum Measure {
    /// Dollars, estimates included.
    Usd,
    /// Agent Compute Units, as Devin recorded them.
    Acu,
    /// All four kinds of token, added.
    Tokens,
}

impl Measure {
    /// The key of a limit in this measure.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Usd => "usd",
            Self::Acu => "acu",
            Self::Tokens => "tokens",
        }
    }
}

/// A limit on usage: exactly one of `acu`, `usd` and `tokens`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, optional_fields))]
pub struct Budget {
    /// What to call it in reports.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The most ACUs that may be used.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub acu: Option<Amount>,
    /// The most dollars that may be used, estimates included.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub usd: Option<Amount>,
    /// The most tokens that may be used, of all kinds together.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tokens: Option<Amount>,
    /// The limit is for the current day, week, month or cycle. Default: `month`, unless `since` or `until` is given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub period: Option<Period>,
    /// In place of a period: the first day, as `YYYY-MM-DD`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub since: Option<String>,
    /// In place of a period: the last day, which is included.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub until: Option<String>,
    /// Counts only this project, with its subfolders and git worktrees: its key, its label or its folder's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub project: Option<String>,
    /// Several values of `project`, any of which may match.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub projects: Option<AnyOf>,
    /// Counts only the model with this exact id.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub model: Option<String>,
    /// Several values of `model`, any of which may match.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub models: Option<AnyOf>,
    /// Counts only this person: a name given at export, or `(local)`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub person: Option<String>,
    /// Several values of `person`, any of which may match.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub people: Option<AnyOf>,
    /// Counts only this repository: its key, the end of that, or a folder in it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub repo: Option<String>,
    /// Several values of `repo`, any of which may match.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub repos: Option<AnyOf>,
    /// Counts only this branch.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub branch: Option<String>,
    /// Several values of `branch`, any of which may match.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub branches: Option<AnyOf>,
    /// Counts only this one of the `groups` of the settings.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group: Option<String>,
    /// Several values of `group`, any of which may match.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub groups: Option<AnyOf>,
    /// Whether the limit is for each session by itself.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub per_session: Option<bool>,
    /// Whether the hook and the runner stop Devin once it is spent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub enforce: Option<bool>,
    /// What an enforced budget does when usage or the budget itself cannot be read. Default: `block`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub on_error: Option<OnError>,
    /// A command that runs once a period for each `warnAt` threshold that is reached, with JSON on its stdin.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub notify: Option<NotifyCommand>,
    /// Percentages of the limit. They are fractions if any is below 1 and none is above 2. Default: 80 and 100.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub warn_at: Option<Vec<Amount>>,
}

/// What an enforced budget does when it cannot be checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub enum OnError {
    /// It stops Devin.
    Block,
    /// It checks only the usage that could be read.
    Allow,
}

/// A line for the system's shell, or a program and its arguments, which need no shell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, expecting = "give a command line, or a list of a program and its arguments")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub enum NotifyCommand {
    /// For the shell.
    Line(String),
    /// The program comes first.
    Words(Vec<String>),
}

impl Budget {
    pub(crate) fn is_enforced(&self) -> bool {
        self.enforce == Some(true)
    }

    pub(crate) fn is_per_session(&self) -> bool {
        self.per_session == Some(true)
    }

    /// The percentages at which `notify` is run, in order.
    pub(crate) fn thresholds(&self) -> Vec<Amount> {
        let mut given = self.warn_at.clone().unwrap_or_else(|| vec![80.into(), 100.into()]);
        given.sort();
        given.dedup();
        let is_below_one = |threshold: &Amount| *threshold < 1.into();
        let are_fractions = given.iter().any(is_below_one) && given.iter().all(|threshold| threshold.is_within(2));
        let factor = if are_fractions { 100 } else { 1 };
        given.into_iter().map(|threshold| threshold * factor.into()).collect()
    }

    /// Identifies the budget: its name, or else its unit and scope. Changing its limit or actions does not change this.
    pub(crate) fn identity(&self) -> String {
        let scope = || {
            let is_fixed = self.since.is_some() || self.until.is_some();
            let (acu, usd, tokens, enforce, on_error, notify, warn_at) = Default::default();
            let (period, per_session) = (self.period.unwrap_or_default(), self.per_session.filter(|each| *each));
            let period = (!is_fixed).then_some(period);
            let scope =
                Self { acu, usd, tokens, enforce, on_error, notify, warn_at, period, per_session, ..self.clone() };
            let unit = self.limit().map_or("", |(measure, _)| measure.key());
            format!("{unit} {}", serde_json::to_string(&scope).unwrap_or_default())
        };
        self.name.clone().unwrap_or_else(scope)
    }

    /// Fails if the budget is not valid for saving.
    pub(super) fn check(&self) -> Result<()> {
        self.limit().and(self.fixed_days(None))?;
        let program = self.notify.as_ref().map(|command| match command {
            NotifyCommand::Line(line) => line.as_str(),
            NotifyCommand::Words(words) => words.first().map_or("", String::as_str),
        });
        if program.is_some_and(|program| program.trim().is_empty()) {
            return Err(Error::new("invalid-option", "notify is empty. Give a command, or leave it out."));
        }
        if self.thresholds().first().is_none_or(|least| *least <= Amount::ZERO) {
            return Err(Error::new("invalid-option", "warnAt must list percentages above 0, such as [50, 80, 100]."));
        }
        Ok(())
    }

    pub(crate) fn limit(&self) -> Result<(Measure, Amount)> {
        let limits = [(Measure::Acu, self.acu), (Measure::Usd, self.usd), (Measure::Tokens, self.tokens)];
        let given: Vec<_> = limits.into_iter().filter_map(|(measure, limit)| Some((measure, limit?))).collect();
        match given[..] {
            [(measure, limit)] if limit > Amount::ZERO => Ok((measure, limit)),
            [(_, limit)] => Err(Error::new("invalid-option", format!("A budget must be above 0, and is {limit}."))),
            _ => Err(Error::new("invalid-option", "A budget needs exactly one of acu, usd and tokens.")),
        }
    }

    /// The days that it is for, as of `today`.
    pub(crate) fn days(&self, today: Date, cycle_start_day: i8) -> Result<Days> {
        Ok(self.fixed_days(Some(today))?.unwrap_or(self.period.unwrap_or_default().around(today, cycle_start_day)))
    }

    /// Its days, if they are given outright and not as a period.
    pub(crate) fn fixed_days(&self, today: Option<Date>) -> Result<Option<Days>> {
        let days = Days::parse(self.since.as_deref(), self.until.as_deref(), today)?;
        if days.is_some() && self.period.is_some() {
            return Err(Error::new("invalid-option", "A budget is for a period, or for since and until: not both."));
        }
        Ok(days)
    }
}
