//! The core's behaviour, through its public functions.

#![allow(clippy::expect_used, clippy::indexing_slicing, clippy::panic, clippy::string_slice, clippy::unwrap_used)]

mod account_prices;
mod bad_json;
mod bad_values;
mod config_text;
mod database;
mod estimates;
mod fields;
mod file_store;
mod filters;
mod identity;
mod incremental;
mod matching;
mod money;
mod periods;
mod properties;
mod replacing;
mod reports;
mod sessions;
mod short_cut;
mod support;
mod table;
