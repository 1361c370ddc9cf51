//! Reads the prices in what `devin models list --format json` prints.

use serde::Deserialize;

use crate::{model::Amount, pricing::UnitPrices};

#[derive(Deserialize)]
struct ModelList {
    families: Vec<Family>,
}

#[derive(Deserialize)]
struct Family {
    #[serde(default)]
    variants: Vec<Variant>,
}

#[derive(Deserialize)]
struct Variant {
    model_uid: Option<String>,
    /// Such as `$0.5 / 1M Input · $0.2 / 1M Cached input · $2.5 / 1M Output`. A free model has none.
    cost_summary: Option<String>,
}

/// Each model's id, with its prices if the list has any.
pub fn read(text: &str) -> serde_json::Result<Vec<(String, Option<UnitPrices>)>> {
    let variants = serde_json::from_str::<ModelList>(text)?.families.into_iter().flat_map(|family| family.variants);
    Ok(variants.filter_map(|model| Some((model.model_uid?, model.cost_summary.as_deref().and_then(prices)))).collect())
}

fn prices(summary: &str) -> Option<UnitPrices> {
    let mut prices = UnitPrices::default();
    for (kind, price) in summary.split('·').filter_map(labelled_price) {
        match kind.to_lowercase().as_str() {
            "input" | "in" => prices.input = Some(price),
            "output" | "out" => prices.output = Some(price),
            "cached input" => prices.cache_read = Some(price),
            // Ignore a sidekick's prices: its calls are priced under its own model id.
            _ => {}
        }
    }
    Some(prices).filter(|prices| !prices.is_empty())
}

fn labelled_price(part: &str) -> Option<(&str, Amount)> {
    let (price, rest) = part.trim().strip_prefix('$')?.split_once('/')?;
    let (unit, kind) = rest.trim().split_once(' ')?;
    let price = Amount::parse(price.trim()).filter(|price| *price >= Amount::ZERO)?;
    matches!(unit, "1M" | "MTok").then_some((kind, price))
}
