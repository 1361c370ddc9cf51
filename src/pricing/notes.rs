//! Says what a report's dollars rest on, and which calls have none.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::{Charge, DatedRate, LIST, Pricing};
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
    /// The dated rates of the settings, earliest first.
    pub rates: Vec<DatedRate>,
    /// Calls that record ACUs, and have no rate for their day.
    pub unrated_calls: u64,
    /// The calls behind `estimatedUsd`.
    pub estimated_calls: u64,
    /// The day of the newest list price. The list is second-hand, and ignores promotions and included quota.
    pub list_prices_date: &'static str,
    /// The models that were estimated at list prices.
    pub list_priced_models: Vec<String>,
    /// The models that were estimated at the prices in the settings.
    pub own_priced_models: Vec<String>,
    /// The models whose cache writes were estimated at their input price.
    pub assumed_cache_write_models: Vec<String>,
    /// The models with calls that could not be estimated.
    pub unpriced_models: Vec<UnpricedModel>,
}

/// A model with calls that record no ACUs and could not be estimated.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct UnpricedModel {
    /// The model's id, as `prices` needs it.
    pub model: String,
    /// How many of its calls have no estimate.
    pub calls: u64,
    /// The keys that `prices` needs for it. There are none if its calls record only credits.
    pub missing: Vec<&'static str>,
}

#[derive(Default)]
pub struct PricingNotesBuilder<'a> {
    unrated_calls: u64,
    models: FxHashMap<&'a str, ModelCalls>,
}

/// The calls of one model that record no ACUs.
#[derive(Default)]
struct ModelCalls {
    estimated: u64,
    estimated_cache_writes: bool,
    unpriced: u64,
    unpriced_tokens: Tokens,
}

impl<'a> PricingNotesBuilder<'a> {
    pub fn add(&mut self, call: &Call<'a>, charge: Charge) {
        if call.record.acu.recorded().is_some() {
            self.unrated_calls += u64::from(charge.rate.is_none());
            return;
        }
        let calls = self.models.entry(call.model()).or_default();
        if charge.estimated_usd.is_some() {
            calls.estimated += 1;
            calls.estimated_cache_writes |= call.record.tokens.cache_creation > 0;
        } else {
            calls.unpriced += 1;
            calls.unpriced_tokens += call.record.tokens;
        }
    }

    pub fn finish(self, pricing: &Pricing) -> PricingNotes {
        let mut notes = PricingNotes {
            acu_usd_rate: pricing.acu_usd_rate,
            rates: pricing.rates.clone(),
            unrated_calls: self.unrated_calls,
            list_prices_date: LIST.date,
            ..PricingNotes::default()
        };
        for (model, calls) in self.models.into_iter().sorted_by_key(|(model, _)| *model) {
            let prices = pricing.prices_of(model);
            notes.estimated_calls += calls.estimated;
            if calls.estimated > 0 {
                let is_own = pricing.own_prices.contains_key(model);
                if is_own { &mut notes.own_priced_models } else { &mut notes.list_priced_models }.push(model.into());
            }
            if calls.estimated_cache_writes && prices.cache_write.is_none() {
                notes.assumed_cache_write_models.push(model.into());
            }
            if calls.unpriced > 0 {
                let missing = prices.missing_for(calls.unpriced_tokens);
                notes.unpriced_models.push(UnpricedModel { model: model.into(), calls: calls.unpriced, missing });
            }
        }
        notes
    }
}
