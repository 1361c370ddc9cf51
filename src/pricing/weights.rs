//! What each kind of token counts for, when a call's cost is divided among the parts of that call.

use super::tariff::counts;
use crate::model::{Tokens, product};

/// The relative prices of input, output, cache reads and cache writes.
#[derive(Clone, Copy)]
pub struct TokenWeights(pub(super) [u64; 4]);

/// For a model without prices: 1, 5, 0.1 and 1.25, which most of the listed models are close to.
impl Default for TokenWeights {
    fn default() -> Self {
        Self([20, 100, 2, 25])
    }
}

impl TokenWeights {
    /// The tokens at these prices. Only the ratio of two such figures means anything.
    pub fn of(&self, tokens: Tokens) -> u128 {
        let kinds = counts(tokens).into_iter().zip(self.0);
        kinds.fold(0, |sum, (count, weight)| {
            sum.saturating_add(product(count.into(), weight.into()).unwrap_or(u128::MAX))
        })
    }
}
