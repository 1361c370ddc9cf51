//! Reads the Devin CLI's local files and reports what its use cost, with each request counted once.
//!
//! The crate touches no file, clock, environment or network: hosts bring bytes and show answers.

#![deny(missing_docs)]

pub mod cache;
pub mod codeburn;
pub mod config;
mod context;
pub mod explain;
pub mod formats;
pub mod guard;
pub mod ledger;
pub mod live;
pub mod model;
pub mod pricing;
pub mod report;
pub mod repos;
pub mod request;
pub mod source;
#[cfg(target_arch = "wasm32")]
mod wasm;
