//! Puts dollars on calls. Prices are applied when a report is made, and are never stored with usage.

use crate::{
    config::Config,
    ledger::Call,
    model::{Amount, Error, Result},
};

const MAX_RATE: f64 = 1e9;

/// What one call cost, as far as that is known.
#[derive(Clone, Copy, Debug, Default)]
pub struct Charge {
    /// Its ACUs at the user's rate.
    pub cost_usd: Option<Amount>,
    /// Its tokens at list prices, if it records no ACUs.
    pub estimated_usd: Option<Amount>,
}

pub struct Pricing {
    acu_usd_rate: Option<Amount>,
}

impl Pricing {
    /// A rate that is given outright comes before the configured one.
    pub fn new(config: &Config, given_rate: Option<f64>) -> Result<Self> {
        let refuse = |rate| Error::new("invalid-rate", format!("The rate is {rate}. {RATE_RULE}"));
        let given_rate = given_rate.map(|rate| valid_rate(rate).ok_or_else(|| refuse(rate))).transpose()?;
        Ok(Self { acu_usd_rate: given_rate.or(config.acu_usd_rate) })
    }

    pub fn acu_usd_rate(&self) -> Option<Amount> {
        self.acu_usd_rate
    }

    pub fn charge(&self, call: &Call) -> Charge {
        let cost_usd = call.facts.acu.recorded().zip(self.acu_usd_rate).map(|(acu, rate)| acu * rate);
        Charge { cost_usd, estimated_usd: None }
    }
}

pub(crate) const RATE_RULE: &str =
    "It must be a positive number of dollars per ACU, such as 2.25, and at most a billion.";

pub(crate) fn valid_rate(rate: f64) -> Option<Amount> {
    (rate > 0.0 && rate <= MAX_RATE).then(|| Amount::from_f64(rate)?.recorded())?
}
