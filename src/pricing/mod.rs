//! Prices calls in dollars. Prices are applied when a report is made, and are never stored with usage.

mod family;
mod list;
mod notes;
mod sources;
mod tariff;
mod tiers;
mod token_prices;
mod weights;

use std::cell::{OnceCell, RefCell};

use jiff::{civil::Date, tz::TimeZone};
pub(crate) use notes::PricingNotesBuilder;
pub use notes::{PricingNotes, UnpricedModel, WhatIf};
use serde::Serialize;
pub use sources::OwnPrices;
pub(crate) use sources::{PriceSources, own_prices_of};
use tariff::{Tariff, Tariffs};
pub use token_prices::{PriceChange, PriceTier, TokenPrices, UnitPrices};
pub(crate) use weights::TokenWeights;

use crate::{
    ledger::Call,
    model::{Amount, Result, Tokens},
};

const MAX_RATE: f64 = 1e9;

/// How a call is priced, as far as that is known.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Charge {
    /// The dollars for each of its ACUs.
    pub rate: Option<Amount>,
    /// Its tokens at their prices, if it records no ACUs.
    pub estimated_usd: Option<Amount>,
    /// The position of its tariff in the [`Pricing`], if it records no ACUs.
    tariff: Option<usize>,
    /// It is estimated at another model's prices, and the ACUs that it records do not apply.
    pub is_repriced: bool,
    /// If so: its tokens at its own model's prices.
    own_prices_usd: Option<Amount>,
}

/// The dollars per ACU from one day on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct DatedRate {
    /// The first day, as `YYYY-MM-DD`.
    #[cfg_attr(test, ts(type = "string"))]
    pub from: Date,
    /// Dollars per ACU.
    pub acu_usd_rate: Amount,
}

/// The rates and prices that one report goes by.
pub(crate) struct Pricing {
    /// The rate before the first of the dated ones.
    pub acu_usd_rate: Option<Amount>,
    /// In order, each with the start of its day in microseconds.
    rates: Vec<(i64, DatedRate)>,
    /// The zone of the days on which rates and prices change.
    zone: TimeZone,
    sources: PriceSources,
    tariffs: RefCell<Tariffs>,
    /// If set, every call is estimated at this model's prices.
    as_model: Option<String>,
    highest: OnceCell<(UnitPrices, Tariff)>,
}

impl Pricing {
    /// `rates` must be in the order of their days.
    pub fn new(acu_usd_rate: Option<Amount>, rates: &[DatedRate], sources: PriceSources, zone: &TimeZone) -> Self {
        let rates = rates.iter().map(|rate| (start_of(rate.from, zone), *rate)).collect();
        let (tariffs, as_model, highest) = Default::default();
        Self { acu_usd_rate, rates, zone: zone.clone(), sources, tariffs, as_model, highest }
    }

    /// Estimates every call at one model's prices, if one is given. It fails if that model has none.
    pub fn with_model(self, model: Option<&str>) -> Result<Self> {
        Ok(Self { as_model: model.map(|model| self.sources.priced_model(model)).transpose()?, ..self })
    }

    /// The dollars per ACU on a day.
    pub fn rate_on(&self, day: Date) -> Option<Amount> {
        self.rate_at(start_of(day, &self.zone))
    }

    /// A call that records ACUs gets a rate, and any other an estimate. At another model's prices, all get an estimate.
    pub fn charge(&self, call: &Call) -> Charge {
        let is_repriced = self.as_model.is_some();
        if call.record.acu.recorded().is_some() && !is_repriced {
            return Charge { rate: self.rate_of(call), ..Charge::default() };
        }
        let estimate = |model| self.with_tariff(model, call, |tariff| tariff.cost_of(call.record.tokens)).unzip();
        let (tariff, estimated_usd) = estimate(self.model_of(call));
        let own_prices_usd = if is_repriced { estimate(call.model()).1.flatten() } else { None };
        Charge { rate: None, estimated_usd: estimated_usd.flatten(), tariff, is_repriced, own_prices_usd }
    }

    /// The weights for splitting the call's cost among its tokens: its model's prices, or else the default ratios.
    pub fn weights(&self, call: &Call) -> TokenWeights {
        let weights = self.with_tariff(self.model_of(call), call, |tariff| tariff.weights_for(call.record.tokens));
        weights.and_then(|(_, weights)| weights).unwrap_or_default()
    }

    /// The model whose prices apply to the call.
    fn model_of<'a>(&'a self, call: &Call<'a>) -> &'a str {
        self.as_model.as_deref().unwrap_or_else(|| call.model())
    }

    /// The position of the model's tariff that covers the call, and what `read` makes of that tariff.
    fn with_tariff<T>(&self, model: &str, call: &Call, read: impl FnOnce(&Tariff) -> T) -> Option<(usize, T)> {
        let mut tariffs = self.tariffs.borrow_mut();
        let positions = tariffs.of_model(model, &self.sources, &self.zone);
        let (position, tariff) = tariffs.covering(positions, call.time(), call.record.tokens.prompt())?;
        Some((position, read(tariff)))
    }

    /// The highest price of any model for each kind of token.
    pub fn highest_prices(&self) -> UnitPrices {
        self.highest().0
    }

    /// What the tokens come to at the [highest prices](Self::highest_prices), if there are any.
    pub fn at_highest_prices(&self, tokens: Tokens) -> Option<Amount> {
        self.highest().1.cost_of(tokens)
    }

    /// The estimate for a call that records no ACUs, with the highest prices for those that its model lacks.
    pub fn highest_estimate(&self, call: &Call) -> Option<Amount> {
        self.with_tariff(call.model(), call, |tariff| tariff.cost_or(&self.highest().1, call.record.tokens))?.1
    }

    /// Whether this is a model id with prices, which shows that it is not an alias.
    pub fn knows_model(&self, model: &str) -> bool {
        self.sources.has_prices(model)
    }

    fn highest(&self) -> &(UnitPrices, Tariff) {
        self.highest.get_or_init(|| {
            let prices = self.sources.highest();
            (prices, Tariff::flat(prices))
        })
    }

    /// The call's ACU rate. If there are dated rates, a call with no time has none.
    fn rate_of(&self, call: &Call) -> Option<Amount> {
        if self.rates.is_empty() { self.acu_usd_rate } else { self.rate_at(call.time()?.micros()) }
    }

    fn rate_at(&self, micros: i64) -> Option<Amount> {
        self.rates.iter().rfind(|(start, _)| *start <= micros).map(|(_, rate)| rate.acu_usd_rate).or(self.acu_usd_rate)
    }
}

/// When a day starts, in microseconds. Only the last days of the year 9999 have no instant.
fn start_of(day: Date, zone: &TimeZone) -> i64 {
    zone.to_timestamp(day.into()).map_or(i64::MAX, |start| start.as_microsecond())
}

pub(crate) const RATE_RULE: &str =
    "It must be a positive number of dollars per ACU, such as 2.25, and at most a billion.";

pub(crate) fn valid_rate(rate: f64) -> Option<Amount> {
    (rate > 0.0 && rate <= MAX_RATE).then(|| Amount::from_f64(rate)?.recorded())?
}
