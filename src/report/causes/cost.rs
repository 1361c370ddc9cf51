//! Tokens and money as whole numbers, so that a call can be cut into any number of parts that add up to it exactly.

use std::ops;

use crate::{
    model::{Amount, Tokens},
    pricing::TokenWeights,
    report::Usage,
};

/// Some tokens of some calls, and their cost.
#[derive(Clone, Copy, Default)]
pub struct Cost {
    pub tokens: Tokens,
    /// [`Usage::amounts`], in [units](Amount::to_units).
    units: [u128; 4],
    /// One bit for each of `units`, set if any of the calls has that amount.
    known: u8,
}

impl Cost {
    pub fn of(usage: &Usage) -> Self {
        let mut cost = Self { tokens: usage.tokens(), ..Self::default() };
        for (bit, (units, amount)) in cost.units.iter_mut().zip(usage.amounts()).enumerate() {
            if let Some(amount) = amount {
                (*units, cost.known) = (amount.to_units(), cost.known | 1 << bit);
            }
        }
        cost
    }

    /// Converts it to a `Usage` with 0 calls.
    pub fn usage(&self) -> Usage {
        let mut known = (0..).map(|bit| self.known & 1 << bit != 0);
        let [acu, credits, cost_usd, estimated_usd] =
            self.units.map(|units| (known.next() == Some(true)).then(|| Amount::from_units(units)));
        Usage { acu, credits, cost_usd, estimated_usd, ..Usage::of_tokens(self.tokens) }
    }

    /// Orders by expense: dollars, then ACUs, then tokens.
    pub fn weight(&self) -> (u128, u128, u64) {
        let [acu, _, cost_usd, estimated_usd] = self.units;
        (cost_usd + estimated_usd, acu, self.tokens.total())
    }

    pub fn is_empty(&self) -> bool {
        self.known == 0 && self.tokens.total() == 0
    }

    /// Adds another cost a number of times.
    pub fn add_times(&mut self, each: &Self, times: u64) {
        self.tokens += each.tokens.map(|count| count * times);
        self.known |= each.known;
        for (sum, &units) in self.units.iter_mut().zip(&each.units) {
            if units > 0 {
                *sum = sum.saturating_add(units.saturating_mul(times.into()));
            }
        }
    }

    /// The same money, for no tokens.
    pub fn money_only(self) -> Self {
        Self { tokens: Tokens::default(), ..self }
    }

    /// What other tokens would have cost at this call's prices. `self` must be the cost of one call.
    pub fn for_other_tokens(self, tokens: Tokens, weights: &TokenWeights) -> Self {
        let units = self.units.map(|units| fraction(units, weights.of(tokens), weights.of(self.tokens)));
        Self { tokens, units, ..self }
    }

    /// The cost times a fraction, rounded down. A fraction above 1 counts as 1.
    pub fn scaled(self, numerator: u64, denominator: u64) -> Self {
        let part = |whole| fraction(whole, numerator.min(denominator).into(), denominator.into());
        Self { tokens: self.tokens.map(|count| part(count.into()) as u64), units: self.units.map(part), ..self }
    }
}

/// Rounded down.
fn fraction(whole: u128, numerator: u128, denominator: u128) -> u128 {
    if whole == 0 || denominator == 0 {
        return 0;
    }
    whole
        .checked_mul(numerator)
        .map_or_else(|| (whole / denominator).saturating_mul(numerator), |product| product / denominator)
}

impl ops::AddAssign<&Self> for Cost {
    fn add_assign(&mut self, other: &Self) {
        self.tokens += other.tokens;
        self.known |= other.known;
        let ([acu, credits, cost_usd, estimated_usd], its) = (&mut self.units, &other.units);
        *acu += its[0];
        *credits += its[1];
        *cost_usd += its[2];
        *estimated_usd += its[3];
    }
}

impl ops::AddAssign for Cost {
    fn add_assign(&mut self, other: Self) {
        *self += &other;
    }
}

/// No figure goes below zero.
impl ops::Sub for Cost {
    type Output = Self;
    fn sub(mut self, other: Self) -> Self {
        self.units.iter_mut().zip(other.units).for_each(|(rest, units)| *rest = rest.saturating_sub(units));
        Self { tokens: self.tokens.saturating_sub(other.tokens), ..self }
    }
}

impl ops::Mul<u64> for Cost {
    type Output = Self;
    fn mul(self, times: u64) -> Self {
        let mut product = Self::default();
        product.add_times(&self, times);
        product
    }
}

/// What one token of each kind of input cost in one call. Each is rounded down, and the remainder counts as output.
#[derive(Clone, Copy, Default)]
pub struct TokenCosts {
    pub input: Cost,
    pub cache_read: Cost,
    pub cache_creation: Cost,
}

impl TokenCosts {
    /// Divides a call's amounts in proportion to the weights of its tokens.
    pub fn new(call: &Cost, weights: &TokenWeights) -> Self {
        let (whole, mut costs) = (weights.of(call.tokens), Self::default());
        let [input, _, cache_read, cache_creation] = weights.each();
        let divide = |cost: &mut Cost, weight: u64| {
            cost.known = call.known;
            for (part, &units) in cost.units.iter_mut().zip(&call.units) {
                if units > 0 {
                    *part = fraction(units, weight.into(), whole);
                }
            }
        };
        if call.tokens.input > 0 {
            costs.input.tokens.input = 1;
            divide(&mut costs.input, input);
        }
        if call.tokens.prompt() > 0 {
            costs.cache_read.tokens.cache_read = 1;
            divide(&mut costs.cache_read, cache_read);
        }
        if call.tokens.cache_creation > 0 {
            costs.cache_creation.tokens.cache_creation = 1;
            divide(&mut costs.cache_creation, cache_creation);
        }
        costs
    }

    /// The cost of some of the call's input.
    pub fn of(&self, tokens: Tokens) -> Cost {
        let mut cost = Cost::default();
        self.add_to(&mut cost, tokens);
        cost
    }

    /// Adds the cost of some of the call's input to `sum`.
    pub fn add_to(&self, sum: &mut Cost, tokens: Tokens) {
        let mut add = |each, count| (count > 0).then(|| sum.add_times(each, count));
        add(&self.input, tokens.input);
        add(&self.cache_read, tokens.cache_read);
        add(&self.cache_creation, tokens.cache_creation);
    }
}
