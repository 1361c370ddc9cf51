//! Reports which rates and prices a report used, and which calls could not be priced.

use itertools::Itertools;
use serde::Serialize;

use super::{Charge, DatedRate, Pricing, UnitPrices, list, sources::PriceSource, tariff::Tariff};
use crate::{
    ledger::Call,
    model::{Amount, Tokens},
};

/// The rates and prices behind a report's dollars, and the calls that have none.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct PricingNotes {
    /// The dollars per ACU before the first of `rates`.
    pub acu_usd_rate: Option<Amount>,
    /// The changes of rate, in order.
    pub rates: Vec<DatedRate>,
    /// Calls that record ACUs, and have no rate for their day.
    pub unrated_calls: u64,
    /// The calls behind `estimatedUsd`.
    pub estimated_calls: u64,
    /// Those of them whose prompt put them in a higher tier.
    pub long_prompt_calls: u64,
    /// The day of the newest list price. The list is second-hand, and ignores promotions and included quota.
    pub list_prices_date: &'static str,
    /// The models that were estimated at list prices.
    pub list_priced_models: Vec<String>,
    /// The file of the account's prices that Devin cached, if there is one.
    pub account_prices_path: Option<String>,
    /// The day on which Devin fetched them.
    pub account_prices_date: Option<String>,
    /// The models that were estimated at the account's prices.
    pub account_priced_models: Vec<String>,
    /// The models that were estimated at the prices in the settings.
    pub own_priced_models: Vec<String>,
    /// The models whose cache writes were estimated at their input price.
    pub assumed_cache_write_models: Vec<String>,
    /// The models with calls that could not be estimated.
    pub unpriced_models: Vec<UnpricedModel>,
    /// Present with `asModel`. The dollars are then an estimate that assumes the same tokens.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub what_if: Option<WhatIf>,
}

/// The model that calls were repriced at, and the figure to compare the result with.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct WhatIf {
    /// Its id.
    pub model: String,
    /// The repriced calls at their own models' token prices, whether or not they record ACUs.
    pub own_prices_usd: Option<Amount>,
    /// The repriced calls that `ownPricesUsd` leaves out, since their own models have no prices.
    pub calls_without_own_prices: u64,
}

/// A model with calls that record no ACUs and could not be estimated.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct UnpricedModel {
    /// Its id.
    pub model: String,
    /// How many such calls it has.
    pub calls: u64,
    /// The keys that `prices` needs for it. There are none if its calls record no tokens.
    pub missing: Vec<&'static str>,
}

/// Collects the [`PricingNotes`] of calls that one [`Pricing`] charged.
#[derive(Default)]
pub struct PricingNotesBuilder {
    unrated_calls: u64,
    /// By the position of their tariff.
    calls: Vec<TariffCalls>,
    what_if: WhatIf,
}

#[derive(Clone, Default)]
struct TariffCalls {
    estimated: u64,
    estimated_cache_writes: bool,
    unpriced: u64,
    unpriced_tokens: Tokens,
}

impl PricingNotesBuilder {
    /// Counts one call.
    pub fn add(&mut self, call: &Call, charge: &Charge) {
        let Some(position) = charge.tariff else {
            self.unrated_calls += u64::from(charge.rate.is_none());
            return;
        };
        if self.calls.len() <= position {
            self.calls.resize(position + 1, TariffCalls::default());
        }
        let Some(calls) = self.calls.get_mut(position) else { return };
        if charge.estimated_usd.is_some() {
            calls.estimated += 1;
            calls.estimated_cache_writes |= call.record.tokens.cache_creation > 0;
            if charge.is_repriced {
                self.what_if.own_prices_usd = Amount::known_sum([self.what_if.own_prices_usd, charge.own_prices_usd]);
                self.what_if.calls_without_own_prices += u64::from(charge.own_prices_usd.is_none());
            }
        } else {
            calls.unpriced += 1;
            calls.unpriced_tokens += call.record.tokens;
        }
    }

    /// The notes, with their models in alphabetical order.
    pub fn finish(self, pricing: &Pricing) -> PricingNotes {
        let account = pricing.sources.account.as_deref();
        let mut notes = PricingNotes {
            acu_usd_rate: pricing.acu_usd_rate,
            rates: pricing.rates.iter().map(|(_, rate)| *rate).collect(),
            unrated_calls: self.unrated_calls,
            list_prices_date: list::date(),
            account_prices_path: account.map(|account| account.path.clone()),
            account_prices_date: account.map(|account| account.fetched_at.date_in(&pricing.zone).to_string()),
            what_if: pricing.as_model.clone().map(|model| WhatIf { model, ..self.what_if }),
            ..PricingNotes::default()
        };
        let tariffs = pricing.tariffs.borrow();
        for (model, positions) in tariffs.models.iter().sorted_by_key(|(model, _)| *model) {
            let used = positions.clone().filter_map(|at| tariffs.all.get(at).zip(self.calls.get(at)));
            notes.add_model(model, &used.collect_vec());
        }
        notes
    }
}

impl PricingNotes {
    fn add_model(&mut self, model: &str, used: &[(&Tariff, &TariffCalls)]) {
        let name_in = |models: &mut Vec<String>| {
            if models.last().is_none_or(|last| last != model) {
                models.push(model.into());
            }
        };
        for (tariff, calls) in used.iter().filter(|(_, calls)| calls.estimated > 0) {
            self.estimated_calls += calls.estimated;
            self.long_prompt_calls += if tariff.min_prompt > 0 { calls.estimated } else { 0 };
            name_in(match tariff.source {
                PriceSource::Own => &mut self.own_priced_models,
                PriceSource::Account => &mut self.account_priced_models,
                PriceSource::List => &mut self.list_priced_models,
            });
            if calls.estimated_cache_writes && tariff.assumes_cache_write {
                name_in(&mut self.assumed_cache_write_models);
            }
        }
        let calls = used.iter().map(|(_, calls)| calls.unpriced).sum();
        if calls > 0 {
            let missing =
                used.iter().flat_map(|(tariff, calls)| tariff.missing_for(calls.unpriced_tokens)).collect_vec();
            let missing = UnitPrices::KEYS.into_iter().filter(|key| missing.contains(key)).collect();
            self.unpriced_models.push(UnpricedModel { model: model.into(), calls, missing });
        }
    }
}
