//! The boundary with JavaScript. It converts and delegates, and holds no rule.
//!
//! Answers cross as JSON text, which is faster than building objects field by field and cannot differ from
//! what native Rust writes.

mod cache;
mod codeburn;
mod config;
mod convert;
mod explain;
mod host;
mod import;
mod ledger;
mod libc;
mod memory;
mod money;
mod request;
