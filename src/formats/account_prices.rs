//! `model_configs_v5.<digest>.bin`, in which Devin caches the account's models and their prices.
//!
//! Only the ids and the prices are decoded.

use prost::Message;
use serde::{Deserialize, Serialize};

use super::cached_answer;
use crate::model::{Amount, Time};

/// The most that a million tokens can believably cost, in dollars.
pub const MAX_TOKEN_PRICE: u64 = 1_000_000;

/// One account's prices, as Devin fetched them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct AccountPrices {
    /// The file that they are from.
    pub path: String,
    /// When Devin fetched them.
    pub fetched_at: Time,
    /// Every model of the account, including the free ones.
    pub models: Vec<AccountModel>,
}

/// A model's prices, in dollars per million tokens. A free model has none.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct AccountModel {
    /// Its exact id.
    pub id: String,
    /// For fresh input.
    pub input: Option<Amount>,
    /// For output.
    pub output: Option<Amount>,
    /// For input that the cache served.
    pub cache_read: Option<Amount>,
}

#[derive(Message)]
struct Payload {
    #[prost(message, repeated, tag = "1")]
    models: Vec<ModelConfig>,
}

#[derive(Message)]
struct ModelConfig {
    #[prost(string, tag = "22")]
    id: String,
    #[prost(message, repeated, tag = "32")]
    prices: Vec<LabelledPrice>,
}

#[derive(Message)]
struct LabelledPrice {
    #[prost(string, tag = "1")]
    label: String,
    #[prost(float, tag = "2")]
    dollars_per_million: f32,
}

/// One wrong price casts doubt on the others, so any fault refuses the whole file. The error says what it is.
pub fn read(path: &str, text: &str) -> Result<AccountPrices, String> {
    let (fetched_at, Payload { models }) = cached_answer::read(text)?;
    let named = models.into_iter().filter(|model| !model.id.is_empty());
    let models = named.map(model_of).collect::<Result<Vec<_>, _>>()?;
    if models.is_empty() {
        return Err("it names no model".into());
    }
    Ok(AccountPrices { path: path.into(), fetched_at, models })
}

fn model_of(config: ModelConfig) -> Result<AccountModel, String> {
    let mut model = AccountModel { id: config.id, ..AccountModel::default() };
    for LabelledPrice { label, dollars_per_million } in config.prices {
        let slot = match label.to_ascii_lowercase().as_str() {
            "input" => &mut model.input,
            "output" => &mut model.output,
            "cached input" => &mut model.cache_read,
            _ => continue,
        };
        // The shortest digits that give the float are the price that was meant: 0.075, and not 0.075000003.
        let digits = dollars_per_million.to_string();
        let price = Amount::parse(&digits).filter(|price| price.is_within(MAX_TOKEN_PRICE));
        // Devin writes 0 for a promotion, and for no price.
        *slot = price.ok_or_else(|| format!("it has {digits} as a price of {}", model.id))?.recorded();
    }
    Ok(model)
}
