//! A model's prices, as the settings and the list state them.

use jiff::civil::Date;
use serde::Serialize;

use crate::model::Amount;

/// Dollars per million tokens of each kind. A price that is absent is unknown, and 0 is free.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct UnitPrices {
    /// For fresh input.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub input: Option<Amount>,
    /// For output.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub output: Option<Amount>,
    /// For input that the cache served.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cache_read: Option<Amount>,
    /// For input that the cache stored. Default: the input price.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cache_write: Option<Amount>,
}

/// A model's prices, in dollars per million tokens. One that is absent is unknown, and 0 is free.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct TokenPrices {
    /// The prices before the first of `changes`.
    #[serde(flatten)]
    pub base: UnitPrices,
    /// What long prompts cost before the first of `changes`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<PriceTier>>", optional))]
    pub tiers: Vec<PriceTier>,
    /// Each replaces all the prices and tiers from its day on. With no base prices, the first covers earlier days too.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<PriceChange>>", optional))]
    pub changes: Vec<PriceChange>,
}

/// The prices of a whole request whose prompt is long.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct PriceTier {
    /// It applies to a prompt of more tokens than this, fresh and cached together.
    pub above: u64,
    /// They replace all the base prices.
    #[serde(flatten)]
    pub prices: UnitPrices,
}

/// A model's prices from one day on.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct PriceChange {
    /// The first day, as `YYYY-MM-DD`.
    #[cfg_attr(test, ts(type = "string"))]
    pub from: Date,
    /// The prices for a prompt that is in no tier.
    #[serde(flatten)]
    pub base: UnitPrices,
    /// What long prompts cost.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<PriceTier>>", optional))]
    pub tiers: Vec<PriceTier>,
}

impl UnitPrices {
    /// The keys in the settings, in the order of [`to_array`](Self::to_array).
    pub const KEYS: [&str; 4] = ["input", "output", "cacheRead", "cacheWrite"];

    /// Whether no price is known.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The four prices, in the order of the fields.
    pub fn to_array(self) -> [Option<Amount>; 4] {
        [self.input, self.output, self.cache_read, self.cache_write]
    }
}

impl From<[Option<Amount>; 4]> for UnitPrices {
    fn from([input, output, cache_read, cache_write]: [Option<Amount>; 4]) -> Self {
        Self { input, output, cache_read, cache_write }
    }
}

impl TokenPrices {
    /// The prices of each period, in order. There is at least one.
    pub(super) fn periods(&self) -> Vec<PriceChange> {
        let has_own = !self.base.is_empty() || !self.tiers.is_empty() || self.changes.is_empty();
        let first = has_own.then(|| PriceChange { from: Date::MIN, base: self.base, tiers: self.tiers.clone() });
        first.into_iter().chain(self.changes.iter().cloned()).collect()
    }
}
