use serde::{Deserialize, Serialize};

use crate::ledger::UsageSource;

/// What a report has a row for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub enum By {
    #[default]
    Day,
    Week,
    Month,
    Session,
    Project,
    Model,
    Person,
    Tool,
    Call,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, optional_fields))]
pub struct ReportOptions {
    /// Default: `day`.
    #[cfg_attr(test, ts(as = "Option<By>"))]
    pub by: By,
    /// Gives each row `parts`, grouped this second way.
    pub split_by: Option<By>,
    /// An IANA name. The library's default is the system's zone.
    pub timezone: Option<String>,
    /// The first day, as `YYYY-MM-DD` or `YYYYMMDD`.
    pub since: Option<String>,
    /// The last day, which is included.
    pub until: Option<String>,
    /// A project's key, its label or its folder's name.
    pub project: Option<String>,
    /// A model's exact id.
    pub model: Option<String>,
    /// A session's id, or its `id@origin`.
    pub session: Option<String>,
    /// Text that a session's title or id contains, in any case.
    pub search: Option<String>,
    /// Dollars per ACU. There is no default.
    pub acu_usd_rate: Option<f64>,
    /// Default: `all`.
    #[cfg_attr(test, ts(as = "Option<UsageSource>"))]
    pub source: UsageSource,
    #[cfg_attr(test, ts(as = "Option<bool>"))]
    pub include_hidden: bool,
}
