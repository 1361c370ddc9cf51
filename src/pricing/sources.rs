//! Where a model's prices come from: the user's settings, then the account, then the list.

use std::rc::Rc;

use indexmap::IndexMap;
use itertools::Itertools;
use jiff::{civil::Date, tz::TimeZone};
use rustc_hash::FxBuildHasher;

use super::{PriceChange, PriceTier, TokenPrices, UnitPrices, family::family_of, list};
use crate::{
    formats::account_prices::{AccountModel, AccountPrices},
    model::{Amount, Error, Result},
};

/// The most models that one error lists.
const NAMED_MODELS: usize = 12;

/// The `prices` of the settings, by model id or family.
pub type OwnPrices = IndexMap<String, TokenPrices, FxBuildHasher>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PriceSource {
    Own,
    Account,
    List,
}

/// The prices that rank above the list.
#[derive(Default)]
pub struct PriceSources {
    /// The user's. An entry replaces all other prices of its models, so that the two are never mixed.
    pub own: OwnPrices,
    /// Those that Devin cached.
    pub account: Option<Rc<AccountPrices>>,
}

impl PriceSources {
    /// The families and ids that have prices, sorted. Devin's old `MODEL_…` ids are left out.
    pub fn priced_models(&self) -> Vec<String> {
        let account = self.account.iter().flat_map(|account| &account.models).map(|model| family_of(&model.id));
        let names = list::names().map(Into::into).chain(self.own.keys().cloned()).chain(account);
        names.filter(|name| !name.starts_with("MODEL_") && self.has_prices(name)).sorted().dedup().collect()
    }

    /// The id of the model that a user means, who may write `Claude Opus 5.5`. It must have prices.
    pub(super) fn priced_model(&self, typed: &str) -> Result<String> {
        let plain = typed.trim().to_lowercase().replace(['.', ' '], "-");
        if let Some(id) = [typed.trim(), &plain].into_iter().find(|id| self.has_prices(id)) {
            return Ok(id.into());
        }
        let known = self.priced_models();
        let shared = |name: &String| plain.split('-').filter(|word| name.split('-').contains(word)).count();
        let closest = known.iter().max_set_by_key(|name| shared(name));
        let closest = closest.into_iter().rev().take(NAMED_MODELS).rev().join(", ");
        let remedy = "Give one that has, or set its prices with: devin-ledger config set prices.<model>";
        let message = format!("No prices are known for the model \"{typed}\". {remedy}. Some that have: {closest}.");
        Err(Error::new("invalid-option", message))
    }

    pub(super) fn has_prices(&self, model: &str) -> bool {
        self.periods_of(model, &TimeZone::UTC).iter().any(|(_, period)| !period.base.is_empty())
    }

    /// The highest price that any source has for each kind of token.
    pub(super) fn highest(&self) -> UnitPrices {
        let periods = self.own.values().flat_map(TokenPrices::periods);
        let own = periods.flat_map(|period| period.tiers.into_iter().map(|tier| tier.prices).chain([period.base]));
        let models = self.account.iter().flat_map(|account| &account.models);
        let account = models.map(|it| UnitPrices::from([it.input, it.output, it.cache_read, None]));
        list::all().chain(own).chain(account).fold(UnitPrices::default(), |most, prices| UnitPrices {
            input: most.input.max(prices.input),
            output: most.output.max(prices.output),
            cache_read: most.cache_read.max(prices.cache_read),
            cache_write: most.cache_write.max(prices.cache_write).max(prices.input),
        })
    }

    /// A model's prices in each period, in order. There is at least one, though its prices may all be unknown.
    pub(super) fn periods_of(&self, model: &str, zone: &TimeZone) -> Vec<(PriceSource, PriceChange)> {
        if let Some(own) = own_prices_of(&self.own, model) {
            return own.periods().into_iter().map(|period| (PriceSource::Own, period)).collect();
        }
        let mut periods: Vec<_> = list::periods_of(model).into_iter().map(|it| (PriceSource::List, it)).collect();
        if periods.is_empty() {
            let unknown = PriceChange { from: Date::MIN, base: UnitPrices::default(), tiers: Vec::new() };
            periods.push((PriceSource::List, unknown));
        }
        if let Some(account) = &self.account
            && let Some(prices) = account_prices_of(account, model)
        {
            // The account's prices replace only the period in which they were fetched, and later ones.
            let fetched_on = account.fetched_at.date_in(zone);
            periods.truncate(periods.partition_point(|(_, period)| period.from <= fetched_on).max(1));
            if let Some((source, period)) = periods.last_mut() {
                (*source, *period) = (PriceSource::Account, in_proportion(prices, period));
            }
        }
        periods
    }
}

/// The user's entry for a model: its own, or else its family's. Devin spells a family `swe-2.1`, and its ids `swe-2-1`.
pub fn own_prices_of<'a>(own: &'a OwnPrices, model: &str) -> Option<&'a TokenPrices> {
    let named = |name: &str| {
        own.get(name).or_else(|| own.iter().find(|(key, _)| key.replace('.', "-") == name).map(|(_, prices)| prices))
    };
    named(model).or_else(|| named(&family_of(model)))
}

/// A free model has no prices, since that is often a promotion. An unlisted one gets the highest in its family.
fn account_prices_of(account: &AccountPrices, model: &str) -> Option<UnitPrices> {
    let prices_of = |it: &AccountModel| UnitPrices::from([it.input, it.output, it.cache_read, None]);
    let of_siblings = || {
        let family = family_of(model);
        account.models.iter().filter(|it| family_of(&it.id) == family).map(prices_of).max()
    };
    let own = account.models.iter().filter(|it| it.id == model).map(prices_of).max();
    own.or_else(of_siblings).filter(|prices| !prices.is_empty())
}

/// The account's file has no cache-write price and no tiers, so those are scaled from the list's. An account that pays
/// list prices then gets the same estimate with the file as without it.
fn in_proportion(account: UnitPrices, listed: &PriceChange) -> PriceChange {
    let scaled = |price: Option<Amount>, ours: Option<Amount>, theirs: Option<Amount>| price?.scaled(ours?, theirs?);
    let lacking = |price| scaled(price, account.input, listed.base.input).or(price);
    let theirs = listed.base;
    let base = UnitPrices {
        input: account.input.or(theirs.input),
        output: account.output.or_else(|| lacking(theirs.output)),
        cache_read: account.cache_read.or_else(|| lacking(theirs.cache_read)),
        cache_write: lacking(theirs.cache_write),
    };
    let tier = |&PriceTier { above, prices }: &PriceTier| PriceTier {
        above,
        prices: UnitPrices {
            input: scaled(prices.input, base.input, theirs.input),
            output: scaled(prices.output, base.output, theirs.output),
            cache_read: scaled(prices.cache_read, base.cache_read, theirs.cache_read),
            cache_write: scaled(prices.cache_write, base.cache_write, theirs.cache_write),
        },
    };
    PriceChange { from: listed.from, base, tiers: listed.tiers.iter().map(tier).collect() }
}
