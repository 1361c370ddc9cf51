//! The spend while Devin runs: where things stand now, how fast they move, and which calls are new.

mod budgets;
mod burn;
mod calls;
mod quota;
mod sessions;
mod status;
mod watch;

pub use budgets::LiveBudget;
pub use burn::{Burn, Pace, RunOut};
pub use calls::FlaggedCall;
pub use quota::{Quota, QuotaEstimate, QuotaReadings, QuotaShare, QuotaWindow, TypedQuota};
pub use sessions::LiveSession;
pub use status::Status;
pub use watch::{Watch, WatchEvent};
