//! Reads one model's entry in `prices`.
//!
//! An error's text is appended to the entry's key, so it starts with the rest of the path to the bad value.

use serde_json::{Map, Value};

use crate::{
    formats::account_prices::MAX_TOKEN_PRICE,
    model::{Amount, parse_date},
    pricing::{PriceChange, PriceTier, TokenPrices, UnitPrices},
};

type Fields = Map<String, Value>;

pub fn read(entry: &Value) -> Result<TokenPrices, String> {
    let (base, fields) = unit_prices(entry, &["tiers", "changes"])?;
    let changes = ordered_list(fields, "changes", change, |change| change.from)?;
    Ok(TokenPrices { base, tiers: tiers(fields)?, changes })
}

fn change(value: &Value) -> Result<PriceChange, String> {
    let (base, fields) = unit_prices(value, &["from", "tiers"])?;
    let from = required(fields, "from", "a day such as \"2026-12-01\"", |day| parse_date("from", day.as_str()?).ok())?;
    Ok(PriceChange { from, base, tiers: tiers(fields)? })
}

fn tiers(fields: &Fields) -> Result<Vec<PriceTier>, String> {
    let tier = |value: &Value| {
        let (prices, fields) = unit_prices(value, &["above"])?;
        let count = |count: &Value| count.as_f64().filter(|it| *it >= 1.0 && it.fract() == 0.0).map(|it| it as u64);
        Ok(PriceTier { above: required(fields, "above", "a number of tokens such as 200000", count)?, prices })
    };
    ordered_list(fields, "tiers", tier, |tier| tier.above)
}

/// The prices in an object, which may have `other_keys` too.
fn unit_prices<'a>(value: &'a Value, other_keys: &[&str]) -> Result<(UnitPrices, &'a Fields), String> {
    let fields = value.as_object().ok_or_else(|| format!(" is {value}, and not an object"))?;
    let keys = [&UnitPrices::KEYS, other_keys].concat();
    if let Some(key) = fields.keys().find(|key| !keys.contains(&key.as_str())) {
        return Err(format!(".{key} is not one of {}", keys.join(", ")));
    }
    let mut prices = [None; 4];
    for (price, key) in prices.iter_mut().zip(UnitPrices::KEYS) {
        if let Some(value) = fields.get(key).filter(|value| !value.is_null()) {
            let number = value.as_f64().filter(|number| (0.0..=MAX_TOKEN_PRICE as f64).contains(number));
            *price = Some(number.and_then(Amount::from_f64).ok_or_else(|| format!(".{key} is {value}"))?);
        }
    }
    Ok((prices.into(), fields))
}

fn required<T>(fields: &Fields, key: &str, form: &str, read: impl Fn(&Value) -> Option<T>) -> Result<T, String> {
    let value = fields.get(key).ok_or_else(|| format!(".{key} is missing, and must be {form}"))?;
    read(value).ok_or_else(|| format!(".{key} is {value}, and must be {form}"))
}

/// Reads an optional list, sorted by `start`. Two items with the same start are an error.
fn ordered_list<T, Start: Ord + ToString>(
    fields: &Fields,
    key: &str,
    read: impl Fn(&Value) -> Result<T, String>,
    start: fn(&T) -> Start,
) -> Result<Vec<T>, String> {
    let mut items = Vec::new();
    let Some(list) = fields.get(key).filter(|list| !list.is_null()) else { return Ok(items) };
    for (index, value) in list.as_array().ok_or_else(|| format!(".{key} is no list"))?.iter().enumerate() {
        let item = read(value).map_err(|problem| format!(".{key}[{index}]{problem}"))?;
        match items.binary_search_by_key(&start(&item), start) {
            Ok(_) => return Err(format!(".{key}[{index}] repeats {}", start(&item).to_string())),
            Err(position) => items.insert(position, item),
        }
    }
    Ok(items)
}
