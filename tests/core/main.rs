//! The core's behaviour, through its public functions.

#![allow(clippy::expect_used, clippy::indexing_slicing, clippy::panic, clippy::string_slice, clippy::unwrap_used)]

mod account_prices;
mod advice;
mod atif;
mod bad_json;
mod bad_values;
mod causes;
mod config_text;
mod copies;
mod database;
mod estimates;
mod fields;
mod file_store;
mod filters;
mod gaps;
mod identity;
mod incremental;
mod journal;
mod live;
mod matching;
mod money;
mod ordering;
mod periods;
mod projects;
mod properties;
mod quota;
mod replacing;
mod reports;
mod sessions;
mod short_cut;
mod support;
mod table;
mod what_if;
