//! The list prices that ship with the package.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::TokenPrices;
use crate::model::Amount;

pub static LIST: LazyLock<PriceList> = LazyLock::new(|| PriceList::parse(include_str!("list-prices.txt")));

#[derive(Default)]
pub struct PriceList {
    /// The day of its newest price.
    pub date: &'static str,
    pub prices: FxHashMap<&'static str, TokenPrices>,
}

impl PriceList {
    fn parse(text: &'static str) -> Self {
        let (mut list, mut prices) = (Self::default(), TokenPrices::default());
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            let mut words = line.split_whitespace();
            if line.starts_with(' ') {
                list.prices.extend(words.map(|model| (model, prices)));
            } else if let Some(date) = words.next() {
                list.date = list.date.max(date);
                let mut next = || words.next().and_then(Amount::parse);
                prices = TokenPrices { input: next(), output: next(), cache_read: next(), cache_write: next() };
            }
        }
        list
    }
}
