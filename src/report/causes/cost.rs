//! Tokens and money as whole numbers, so that a call can be cut into any number of parts that add up to it exactly.

use std::ops;

use crate::{
    model::{Amount, Tokens, product},
    pricing::TokenWeights,
    report::Usage,
};

/// Some tokens of some calls, and what they came to.
#[derive(Clone, Copy, Default)]
pub struct Cost {
    pub tokens: Tokens,
    /// [`Usage::amounts`], in [units](Amount::to_units).
    units: [u128; 4],
    /// A bit for each of those that any of the calls has.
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

    /// It counts as no call.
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

    /// The same money, for no tokens.
    pub fn money_only(self) -> Self {
        Self { tokens: Tokens::default(), ..self }
    }

    /// What other tokens would have cost in the one call that this is the cost of.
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
    product(whole, numerator)
        .map_or_else(|| (whole / denominator).saturating_mul(numerator), |product| product / denominator)
}

impl ops::AddAssign for Cost {
    fn add_assign(&mut self, other: Self) {
        self.tokens += other.tokens;
        self.known |= other.known;
        self.units.iter_mut().zip(other.units).for_each(|(sum, units)| *sum += units);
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
        let units = self.units.map(|units| product(units, times.into()).unwrap_or(u128::MAX));
        Self { tokens: self.tokens.map(|count| count * times), units, ..self }
    }
}

/// What one token of each kind of input cost in one call. Each is rounded down, and the output has the rest.
#[derive(Clone, Copy)]
pub struct TokenCosts {
    pub input: Cost,
    pub cache_read: Cost,
    pub cache_creation: Cost,
}

impl TokenCosts {
    /// Divides a call's amounts in proportion to the weights of its tokens.
    pub fn new(call: &Cost, weights: &TokenWeights) -> Self {
        let (whole, none) = (weights.of(call.tokens), Tokens::default());
        let of = |tokens, is_needed: bool| {
            let weight = if is_needed { weights.of(tokens) } else { return Cost::default() };
            Cost { tokens, units: call.units.map(|units| fraction(units, weight, whole)), known: call.known }
        };
        Self {
            input: of(Tokens { input: 1, ..none }, call.tokens.input > 0),
            cache_read: of(Tokens { cache_read: 1, ..none }, call.tokens.prompt() > 0),
            cache_creation: of(Tokens { cache_creation: 1, ..none }, call.tokens.cache_creation > 0),
        }
    }

    /// The cost of some of the call's input.
    pub fn of(&self, tokens: Tokens) -> Cost {
        let mut cost = Cost::default();
        let kinds = [&self.input, &self.cache_read, &self.cache_creation];
        for (each, count) in kinds.into_iter().zip([tokens.input, tokens.cache_read, tokens.cache_creation]) {
            if count > 0 {
                cost += *each * count;
            }
        }
        cost
    }
}
