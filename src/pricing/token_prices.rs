use serde::{Deserialize, Serialize};

use crate::model::{Amount, Tokens};

/// A model's prices, in dollars per million tokens. One that is absent is unknown, and 0 is free.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, optional_fields))]
pub struct TokenPrices {
    /// For input that no cache served or stored.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub input: Option<Amount>,
    /// For what the model writes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub output: Option<Amount>,
    /// For input that the cache serves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cache_read: Option<Amount>,
    /// For input that is written to the cache. Default: the input price.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cache_write: Option<Amount>,
}

impl TokenPrices {
    /// What the tokens come to, if there are some and each kind among them has a price. Nothing is rounded but the
    /// prices, so calls cost the same singly and added up.
    pub fn of(&self, tokens: Tokens) -> Option<Amount> {
        let used = self.lines(tokens).into_iter().filter(|(_, count, _)| *count > 0);
        let millionths: Amount =
            used.map(|(_, count, price)| Some(price?.as_price() * count.into())).sum::<Option<_>>()?;
        (tokens.total() > 0).then(|| millionths * Amount::MILLIONTH)
    }

    /// The names of the prices that the tokens need and that are not known.
    pub fn missing_for(&self, tokens: Tokens) -> Vec<&'static str> {
        let lacking = self.lines(tokens).into_iter().filter(|(_, count, price)| *count > 0 && price.is_none());
        lacking.map(|(name, _, _)| name).collect()
    }

    fn lines(&self, tokens: Tokens) -> [(&'static str, u64, Option<Amount>); 4] {
        [
            ("input", tokens.input, self.input),
            ("output", tokens.output, self.output),
            ("cacheRead", tokens.cache_read, self.cache_read),
            ("cacheWrite", tokens.cache_creation, self.cache_write.or(self.input)),
        ]
    }
}
