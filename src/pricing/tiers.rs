//! What a call paid for having a long prompt.

use super::Pricing;
use crate::{
    ledger::Call,
    model::{Amount, Tokens},
};

/// The places to which two costs are compared.
const DECIMALS: u32 = 9;

impl Pricing {
    /// If the call is in a price tier: the prompt size at which that tier starts.
    pub fn tier_of(&self, call: &Call) -> Option<u64> {
        self.with_tariff(self.model_of(call), call, |tariff| tariff.min_prompt)
            .map(|(_, start)| start)
            .filter(|&it| it > 0)
    }

    /// The fraction of the cost of some of the call's tokens that is due to its tier, as numerator and denominator.
    pub fn tier_surcharge(&self, call: &Call, tokens: Tokens) -> Option<(u64, u64)> {
        let mut tariffs = self.tariffs.borrow_mut();
        let positions = tariffs.of_model(self.model_of(call), &self.sources, &self.zone);
        let cost_at = |prompt| {
            let (_, tariff) = tariffs.covering(positions.clone(), call.time(), prompt)?;
            tariff.cost_of(tokens).and_then(|cost| Amount::to_fixed_point(cost, DECIMALS))
        };
        let paid = cost_at(call.record.tokens.prompt())?;
        Some((paid.saturating_sub(cost_at(0)?), paid))
    }
}
