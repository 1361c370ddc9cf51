//! Prices in the form that calls are charged by. A report can price millions of calls, so each model is resolved once,
//! and a call then costs four multiplications of whole numbers.

use std::ops::Range;

use indexmap::IndexMap;
use jiff::tz::TimeZone;
use memchr::arch::all::is_equal;
use rustc_hash::FxBuildHasher;

use super::{PriceSources, TokenWeights, UnitPrices, sources::PriceSource, start_of, weights::counts};
use crate::model::{Amount, Time, Tokens};

/// Every list price fits in these places, and amounts with the same places are the quickest to add up.
const MIN_DECIMALS: u32 = 3;
/// With these, the highest price that may be set still fits in 64 bits.
const MAX_DECIMALS: u32 = 13;
/// Prices are per million tokens.
const MILLION_DIGITS: u32 = 6;

/// One model's prices in one period and one tier.
pub struct Tariff {
    pub source: PriceSource,
    /// Whether cache writes use the input price because they have none of their own.
    pub assumes_cache_write: bool,
    /// The fewest tokens in a prompt that it applies to: 0, unless it is a tier.
    pub min_prompt: u64,
    /// When its period starts, in microseconds.
    start: i64,
    /// The prices as whole numbers of `10^-decimals`, in the order of [`UnitPrices::KEYS`].
    units: [Option<u64>; 4],
    decimals: u32,
}

impl Tariff {
    fn new(source: PriceSource, start: i64, min_prompt: u64, stated: UnitPrices) -> Self {
        let prices = UnitPrices { cache_write: stated.cache_write.or(stated.input), ..stated }.to_array();
        let decimals = prices.iter().flatten().map(|price| price.decimals()).fold(MIN_DECIMALS, u32::max);
        let decimals = decimals.min(MAX_DECIMALS);
        let units = prices.map(|price| price?.to_fixed_point(decimals));
        Self { source, assumes_cache_write: stated.cache_write.is_none(), min_prompt, start, units, decimals }
    }

    /// These prices on any day, for a prompt of any size.
    pub fn flat(prices: UnitPrices) -> Self {
        Self::new(PriceSource::List, i64::MIN, 0, prices)
    }

    /// The cost of the tokens, using the prices of `other` for any that this tariff lacks.
    pub fn cost_or(&self, other: &Self, tokens: Tokens) -> Option<Amount> {
        let (Tokens { input, output, cache_read, cache_creation }, none) = (tokens, Tokens::default());
        let kinds = [
            Tokens { input, ..none },
            Tokens { output, ..none },
            Tokens { cache_read, ..none },
            Tokens { cache_creation, ..none },
        ];
        Amount::known_sum(kinds.map(|kind| self.cost_of(kind).or_else(|| other.cost_of(kind))))
    }

    /// What the tokens come to, if there are some and each kind among them has a price. Nothing is rounded but the
    /// prices, so calls cost the same singly and added up.
    pub fn cost_of(&self, tokens: Tokens) -> Option<Amount> {
        let (_, sum) = self.weighed(tokens)?;
        Amount::from_fixed_point(sum, self.decimals + MILLION_DIGITS).filter(|_| tokens.total() > 0)
    }

    /// Its prices as weights, if the tokens cost more than 0 at them.
    pub fn weights_for(&self, tokens: Tokens) -> Option<TokenWeights> {
        self.weighed(tokens).and_then(|(weights, sum)| (sum > 0).then_some(weights))
    }

    /// Its prices and what the tokens come to in units, if each kind among them has a price.
    #[inline]
    fn weighed(&self, tokens: Tokens) -> Option<(TokenWeights, u128)> {
        let price = |units: Option<u64>, count| units.or((count == 0).then_some(0));
        let weights = TokenWeights([
            price(self.units[0], tokens.input)?,
            price(self.units[1], tokens.output)?,
            price(self.units[2], tokens.cache_read)?,
            price(self.units[3], tokens.cache_creation)?,
        ]);
        Some((weights, weights.of(tokens)))
    }

    /// The keys of the prices that the tokens need and that are not known.
    pub fn missing_for(&self, tokens: Tokens) -> impl Iterator<Item = &'static str> {
        let kinds = UnitPrices::KEYS.into_iter().zip(counts(tokens)).zip(self.units);
        kinds.filter(|((_, count), units)| *count > 0 && units.is_none()).map(|((key, _), _)| key)
    }
}

/// The tariffs of the models that have been met so far.
#[derive(Default)]
pub struct Tariffs {
    /// Each model's are together, in the order of their periods, and within one in the order of their tiers.
    pub all: Vec<Tariff>,
    /// Each model's positions in `all`.
    pub models: IndexMap<Box<str>, Range<usize>, FxBuildHasher>,
    /// The position in `models` of the last one used. It saves a lookup, since consecutive calls often share a model.
    last_model: usize,
}

impl Tariffs {
    /// The positions of a model's tariffs.
    pub fn of_model(&mut self, model: &str, sources: &PriceSources, zone: &TimeZone) -> Range<usize> {
        if self.models.get_index(self.last_model).is_none_or(|(last, _)| !is_equal(last.as_bytes(), model.as_bytes())) {
            self.last_model = self.models.get_index_of(model).unwrap_or_else(|| self.resolve(model, sources, zone));
        }
        self.models.get_index(self.last_model).map_or(0..0, |(_, positions)| positions.clone())
    }

    /// The one among a model's that covers a call, with its position. A call with no time has the newest prices.
    pub fn covering(&self, positions: Range<usize>, time: Option<Time>, prompt: u64) -> Option<(usize, &Tariff)> {
        let time = time.map_or(i64::MAX, Time::micros);
        let mut tariffs = positions.clone().zip(self.all.get(positions)?);
        tariffs.rfind(|(_, tariff)| tariff.start <= time && tariff.min_prompt <= prompt)
    }

    #[cold]
    fn resolve(&mut self, model: &str, sources: &PriceSources, zone: &TimeZone) -> usize {
        let first = self.all.len();
        for (source, period) in sources.periods_of(model, zone) {
            // A model's first known price also applies to all earlier days.
            let start = if self.all.len() == first { i64::MIN } else { start_of(period.from, zone) };
            self.all.push(Tariff::new(source, start, 0, period.base));
            for tier in period.tiers {
                self.all.push(Tariff::new(source, start, tier.above.saturating_add(1), tier.prices));
            }
        }
        self.models.insert_full(model.into(), first..self.all.len()).0
    }
}
