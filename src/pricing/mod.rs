//! Puts dollars on calls. Prices are applied when a report is made, and are never stored with usage.

mod list;
mod notes;
mod token_prices;

use indexmap::IndexMap;
use jiff::{civil::Date, tz::TimeZone};
use list::LIST;
pub(crate) use notes::PricingNotesBuilder;
pub use notes::{PricingNotes, UnpricedModel};
use rustc_hash::FxBuildHasher;
use serde::Serialize;
pub use token_prices::TokenPrices;

use crate::{ledger::Call, model::Amount};

const MAX_RATE: f64 = 1e9;

/// How a call is priced, as far as that is known.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Charge {
    /// The dollars for each of its ACUs.
    pub rate: Option<Amount>,
    /// Its tokens at list prices, if it records no ACUs.
    pub estimated_usd: Option<Amount>,
}

/// The dollars per ACU from one day on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct DatedRate {
    /// The first day that it applies to, as `YYYY-MM-DD`.
    #[cfg_attr(test, ts(type = "string"))]
    pub from: Date,
    /// Dollars per ACU.
    pub acu_usd_rate: Amount,
}

/// The rates and prices that one report goes by.
pub(crate) struct Pricing {
    /// The rate before the first of `rates`.
    pub acu_usd_rate: Option<Amount>,
    /// In order of their days.
    pub rates: Vec<DatedRate>,
    /// The zone of those days.
    pub zone: TimeZone,
    /// The user's prices, by model.
    pub own_prices: IndexMap<String, TokenPrices, FxBuildHasher>,
}

impl Pricing {
    pub fn rate_on(&self, day: Date) -> Option<Amount> {
        self.rates.iter().rfind(|rate| rate.from <= day).map(|rate| rate.acu_usd_rate).or(self.acu_usd_rate)
    }

    pub fn charge(&self, call: &Call) -> Charge {
        match call.record.acu.recorded() {
            Some(_) => Charge { rate: self.rate_of(call), estimated_usd: None },
            None => Charge { rate: None, estimated_usd: self.prices_of(call.model()).of(call.record.tokens) },
        }
    }

    /// The user's prices for a model replace all of the list's, so that the two are never mixed.
    pub fn prices_of(&self, model: &str) -> TokenPrices {
        self.own_prices.get(model).or_else(|| LIST.prices.get(model)).copied().unwrap_or_default()
    }

    /// Where rates go by the day, a call with no time has none.
    fn rate_of(&self, call: &Call) -> Option<Amount> {
        if self.rates.is_empty() { self.acu_usd_rate } else { self.rate_on(call.time()?.date_in(&self.zone)) }
    }
}

pub(crate) const RATE_RULE: &str =
    "It must be a positive number of dollars per ACU, such as 2.25, and at most a billion.";

pub(crate) fn valid_rate(rate: f64) -> Option<Amount> {
    (rate > 0.0 && rate <= MAX_RATE).then(|| Amount::from_f64(rate)?.recorded())?
}
