//! The orders that a report's rows can be asked for in.

use serde::Deserialize;

/// What rows can be sorted by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub enum SortKey {
    /// Dollars, of cost and estimate together, or ACUs if they have no rate, and then tokens.
    Cost,
    /// Recorded ACUs.
    Acu,
    /// Tokens of all four kinds.
    Tokens,
    /// Fresh input tokens.
    Input,
    /// Output tokens.
    Output,
    /// Tokens that the cache served.
    CacheRead,
    /// Tokens that were written to the cache.
    CacheWrite,
    /// The number of calls.
    Calls,
    /// The number of sessions.
    Sessions,
    /// How often a tool was used.
    Uses,
    /// The period, the call's time, or the time of the session's last call.
    #[serde(alias = "date")]
    Time,
    /// The label, in any case.
    Name,
}

/// Which way rows are sorted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub enum SortOrder {
    /// The smallest, earliest or A first.
    Asc,
    /// The largest, latest or Z first.
    Desc,
}
