//! The core's behaviour, through its public functions.

#![allow(clippy::expect_used, clippy::indexing_slicing, clippy::panic, clippy::string_slice, clippy::unwrap_used)]

mod bad_json;
mod bad_values;
mod database;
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
