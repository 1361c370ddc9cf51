//! The rules of `devin_request`: what may be asked, the command line that asks it, and what the answer means.
//!
//! The host spawns the processes and stores the jobs.

pub mod acp;
mod check;
mod fields;
mod flags;
pub mod outcome;
mod parameters;
mod plan;
pub mod text;
pub mod usage;

pub use check::check;
pub use fields::DevinRequest;
pub use parameters::schema;
pub use plan::{RunPlan, RunSetting};

use crate::model::Error;

fn refusal(message: impl Into<String>) -> Error {
    Error::new("invalid-request", message)
}

fn too_large(message: impl Into<String>) -> Error {
    Error::new("request-too-large", message)
}

/// Whether a name is safe as a folder, a branch or a flag: letters, digits and `._-`, and no `.` or `-` first.
fn is_plain_name(name: &str) -> bool {
    let is_plain = |character: char| character.is_ascii_alphanumeric() || "._-".contains(character);
    !name.is_empty() && name.chars().all(is_plain) && !name.starts_with(['.', '-'])
}
