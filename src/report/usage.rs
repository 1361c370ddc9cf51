use std::ops::AddAssign;

use rustc_hash::FxHashSet;
use serde::Serialize;

use crate::{
    config::Measure,
    ledger::Call,
    model::{Amount, Tokens},
    pricing::{Charge, TokenWeights},
};

/// What [`Usage::weight`] orders by.
pub type Weight = (Option<Amount>, Amount, Option<Amount>, u64);

/// The total usage and cost of some calls. An amount is `null` if no call has one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct Usage {
    /// Model calls, each counted once.
    pub calls: u64,
    /// How many sessions those calls are in.
    pub sessions: u64,
    /// Fresh input: neither read from the cache nor written to it.
    pub input_tokens: u64,
    /// What the models wrote.
    pub output_tokens: u64,
    /// Input that the cache served.
    pub cache_read_tokens: u64,
    /// Input that was written to the cache.
    pub cache_creation_tokens: u64,
    /// The four counts, added.
    pub total_tokens: u64,
    /// Agent Compute Units, as Devin recorded them.
    pub acu: Option<Amount>,
    /// As Devin wrote them. Their unit is unknown, so they are never priced.
    pub credits: Option<Amount>,
    /// ACUs at the user's rate.
    pub cost_usd: Option<Amount>,
    /// An estimate, at token list prices, for the calls that record no ACUs. It is not included in `costUsd`.
    pub estimated_usd: Option<Amount>,
    /// Calls with neither a cost nor an estimate.
    pub unpriced_calls: u64,
}

impl Usage {
    /// The usage of one call.
    pub(crate) fn of(call: &Call, charge: Charge) -> Self {
        Self::unrated(call, &charge).at_rate(charge.rate)
    }

    pub(crate) fn at_rate(self, rate: Option<Amount>) -> Self {
        Self { cost_usd: self.acu.zip(rate).map(|(acu, rate)| acu * rate).or(self.cost_usd), ..self }
    }

    /// The usage of one call without `cost_usd`, which a [`Tally`] works out.
    #[inline]
    pub(crate) fn unrated(call: &Call, charge: &Charge) -> Self {
        Self {
            calls: 1,
            sessions: 1,
            acu: call.record.acu.recorded().filter(|_| !charge.is_repriced),
            credits: call.record.credits.recorded().filter(|_| !charge.is_repriced),
            estimated_usd: charge.estimated_usd,
            unpriced_calls: (charge.rate.is_none() && charge.estimated_usd.is_none()).into(),
            ..Self::of_tokens(call.record.tokens)
        }
    }

    /// The four token counts.
    pub fn tokens(&self) -> Tokens {
        Tokens {
            input: self.input_tokens,
            output: self.output_tokens,
            cache_read: self.cache_read_tokens,
            cache_creation: self.cache_creation_tokens,
        }
    }

    /// Splits it into `parts` shares. Returns a plain share, and the first, which also has the remainder and the call.
    pub fn split(self, parts: u64) -> (Self, Self) {
        let share = |tokens, pick: fn((Amount, Amount)) -> Amount| {
            let [acu, credits, cost_usd, estimated_usd] =
                self.amounts().map(|amount| amount.map(|amount| pick(amount.split(parts))));
            Self { acu, credits, cost_usd, estimated_usd, ..Self::of_tokens(tokens) }
        };
        let (tokens, first_tokens) = self.tokens().split(parts);
        let first = share(first_tokens, |(_, first)| first);
        (share(tokens, |(other, _)| other), Self { calls: self.calls, unpriced_calls: self.unpriced_calls, ..first })
    }

    /// The usage of some of one call's tokens, with its amounts scaled by their weight. Its `calls` is 0.
    pub(crate) fn part(&self, tokens: Tokens, weights: &TokenWeights) -> Self {
        let [part, whole] = [tokens, self.tokens()].map(|tokens| Amount::from_fixed_point(weights.of(tokens), 0));
        let [acu, credits, cost_usd, estimated_usd] = self.amounts().map(|amount| amount?.scaled(part?, whole?));
        Self { acu, credits, cost_usd, estimated_usd, ..Self::of_tokens(tokens) }
    }

    /// Orders by expense: dollars, then ACUs, then tokens. Set `acus_first` if any of the rows has unrated ACUs, or a
    /// one-cent estimate would outrank any number of them.
    pub fn weight(&self, acus_first: bool) -> Weight {
        let usd = self.measured(Measure::Usd).unwrap_or_default();
        (self.acu.filter(|_| acus_first), usd, self.acu, self.total_tokens)
    }

    pub(crate) fn has_unrated_acus(&self) -> bool {
        self.acu.is_some() && self.cost_usd.is_none()
    }

    /// The unit for shares of these totals: dollars, or ACUs if they have no rate, or else tokens.
    pub(crate) fn main_measure(&self) -> Measure {
        match self.measured(Measure::Usd).and_then(Amount::recorded) {
            _ if self.has_unrated_acus() => Measure::Acu,
            Some(_) => Measure::Usd,
            None => Measure::Tokens,
        }
    }

    /// Its share of some totals, if both have a figure in the measure.
    pub(crate) fn share_in(&self, measure: Measure, totals: &Self) -> Option<f64> {
        Some(self.measured(measure)?.scaled(1.into(), totals.measured(measure)?)?.to_f64())
    }

    /// The figure in a measure, if any call has one.
    pub fn measured(&self, measure: Measure) -> Option<Amount> {
        match measure {
            Measure::Usd => Amount::known_sum([self.cost_usd, self.estimated_usd]),
            Measure::Acu => self.acu,
            Measure::Tokens => Amount::from(self.total_tokens).recorded(),
        }
    }

    pub(super) fn amounts(&self) -> [Option<Amount>; 4] {
        [self.acu, self.credits, self.cost_usd, self.estimated_usd]
    }

    pub(super) fn of_tokens(tokens: Tokens) -> Self {
        Self {
            input_tokens: tokens.input,
            output_tokens: tokens.output,
            cache_read_tokens: tokens.cache_read,
            cache_creation_tokens: tokens.cache_creation,
            total_tokens: tokens.total(),
            ..Self::default()
        }
    }
}

/// Every sum of usage that the product shows is made here. `sessions` is right only if the two share none.
impl AddAssign<&Self> for Usage {
    fn add_assign(&mut self, other: &Self) {
        self.calls += other.calls;
        self.sessions += other.sessions;
        self.unpriced_calls += other.unpriced_calls;
        self.input_tokens += other.input_tokens;
        self.output_tokens += other.output_tokens;
        self.cache_read_tokens += other.cache_read_tokens;
        self.cache_creation_tokens += other.cache_creation_tokens;
        self.total_tokens += other.total_tokens;
        add_known(&mut self.acu, &other.acu);
        add_known(&mut self.credits, &other.credits);
        add_known(&mut self.cost_usd, &other.cost_usd);
        add_known(&mut self.estimated_usd, &other.estimated_usd);
    }
}

#[inline]
fn add_known(sum: &mut Option<Amount>, amount: &Option<Amount>) {
    if let Some(amount) = *amount {
        *sum = Some(sum.unwrap_or_default() + amount);
    }
}

/// Adds up the usage of calls, and counts their sessions.
#[derive(Default)]
pub struct Tally {
    sum: Usage,
    /// The ACUs at each rate. They are priced last, so that rounding does not depend on how calls were grouped.
    rated: Vec<(Amount, Amount)>,
    sessions: FxHashSet<u32>,
    /// Saves a set lookup, since consecutive calls are usually in the same session.
    last_session: Option<u32>,
}

impl Tally {
    /// Adds all or a share of the usage of `call`. With a rate, that must be [unrated](Usage::unrated).
    pub fn add(&mut self, call: &Call, usage: &Usage, rate: Option<Amount>) {
        self.sum += usage;
        if let (Some(rate), Some(acu)) = (rate, usage.acu) {
            self.add_rated(rate, acu);
        }
        if self.last_session.replace(call.session_index) != Some(call.session_index) {
            self.sessions.insert(call.session_index);
        }
    }

    /// Adds all that was added to another.
    pub fn include(&mut self, other: &Self) {
        self.sum += &other.sum;
        other.rated.iter().for_each(|&(rate, acu)| self.add_rated(rate, acu));
        self.sessions.extend(&other.sessions);
    }

    fn add_rated(&mut self, rate: Amount, acu: Amount) {
        match self.rated.iter_mut().rfind(|(known, _)| *known == rate) {
            Some((_, sum)) => *sum = *sum + acu,
            None => self.rated.push((rate, acu)),
        }
    }

    pub fn usage(&self) -> Usage {
        let cost_usd =
            Amount::known_sum(self.rated.iter().map(|&(rate, acu)| Some(acu * rate)).chain([self.sum.cost_usd]));
        Usage { sessions: self.sessions.len() as u64, cost_usd, ..self.sum }
    }
}
