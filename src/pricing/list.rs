//! The list prices that ship with the package.

use jiff::civil::Date;

use super::{PriceChange, PriceTier, UnitPrices, family::family_of};
use crate::model::Amount;

/// Searched as text and never parsed whole, since a report needs only a few of its models.
const LIST: &str = include_str!("list-prices.txt");

/// The day of the newest price.
pub fn date() -> &'static str {
    LIST.lines().filter(|line| line.starts_with('2')).filter_map(|line| line.get(..10)).max().unwrap_or_default()
}

/// The families and ids that are listed.
pub fn names() -> impl Iterator<Item = &'static str> {
    LIST.lines().filter(|line| line.starts_with(' ')).flat_map(str::split_ascii_whitespace)
}

/// A model's prices in each period, in order: its own, or else its family's. There are none if it is not listed.
pub fn periods_of(model: &str) -> Vec<PriceChange> {
    let own = periods_listed_as(model);
    if own.is_empty() { periods_listed_as(&family_of(model)) } else { own }
}

/// Every line of prices, whatever its models, day and tier.
pub fn all() -> impl Iterator<Item = UnitPrices> {
    LIST.lines().filter(|line| !line.starts_with(['#', ' '])).map(|line| label_and_prices(line).1)
}

fn periods_listed_as(name: &str) -> Vec<PriceChange> {
    let (mut periods, mut heading, mut tiers) = (Vec::new(), "", Vec::new());
    for line in LIST.lines().filter(|line| !line.starts_with('#')) {
        if let Some(tier) = line.strip_prefix('>') {
            tiers.push(tier);
        } else if !line.starts_with(' ') {
            heading = line;
            tiers.clear();
        } else if line.split_ascii_whitespace().any(|listed| listed == name) {
            let (day, base) = label_and_prices(heading);
            let tiers = tiers.iter().map(|line| label_and_prices(line));
            let tiers = tiers.filter_map(|(above, prices)| Some(PriceTier { above: above.parse().ok()?, prices }));
            periods.push(PriceChange { from: day.parse().unwrap_or(Date::MIN), base, tiers: tiers.collect() });
        }
    }
    periods
}

fn label_and_prices(line: &str) -> (&str, UnitPrices) {
    let mut words = line.split_ascii_whitespace();
    let label = words.next().unwrap_or_default();
    (label, std::array::from_fn(|_| words.next().and_then(Amount::parse)).into())
}
