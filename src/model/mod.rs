//! The vocabulary that every other module shares.

mod amount;
mod calendar;
mod diagnostic;
mod digits;
mod error;
mod facts;
mod names;
mod order;
pub(crate) mod packed;
mod session;
mod sighting;
mod time;
mod tokens;

pub use amount::Amount;
pub use calendar::{Days, Period, parse_date, parse_zone};
pub use diagnostic::{Diagnostic, Severity};
pub(crate) use digits::whole_number;
pub use error::{Error, Result};
pub use facts::{About, CrossCheck, ExportedBy, Facts, InputKind};
pub use names::{Fingerprint, Name, Names};
pub use order::{sort_by, sorted_by_key, sorted_set};
pub use session::{RecordedTotals, SessionRecord};
pub use sighting::{ModelField, Place, Sighting, Source};
pub use time::Time;
pub use tokens::Tokens;
