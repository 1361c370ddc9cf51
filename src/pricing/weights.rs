//! What each kind of token counts for, when a call's cost is divided among the parts of that call.

use crate::model::Tokens;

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
    /// The weights of input, output, cache reads and cache writes, in that order.
    pub fn each(&self) -> [u64; 4] {
        self.0
    }

    /// The tokens at these prices. Only the ratio of two such figures means anything.
    pub fn of(&self, tokens: Tokens) -> u128 {
        let products =
            counts(tokens).into_iter().zip(self.0).map(|(count, weight)| u128::from(count) * u128::from(weight));
        products.fold(0, u128::saturating_add)
    }
}

/// In the order of the weights.
pub fn counts(tokens: Tokens) -> [u64; 4] {
    [tokens.input, tokens.output, tokens.cache_read, tokens.cache_creation]
}
