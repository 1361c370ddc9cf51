//! The boundary with JavaScript. It converts and delegates, and holds no rule.

mod codeburn;
mod config;
mod convert;
mod explain;
mod guard;
mod host;
mod input;
mod ledger;
mod libc;
mod live;
mod memory;
mod money;
mod repos;
mod request;
mod search;
