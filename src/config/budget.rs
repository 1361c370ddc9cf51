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
    /// Counts only this project: its key, its label or its folder's name.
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
    /// Whether the limit is for each session by itself.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub per_session: Option<bool>,
    /// Whether the runner refuses to start Devin once it is spent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub enforce: Option<bool>,
}

impl Budget {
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
