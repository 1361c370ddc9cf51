//! The types that every other module shares.

mod amount;
mod any_of;
mod calendar;
mod call_record;
mod conversation;
mod deferred;
mod diagnostic;
mod error;
mod interner;
pub(crate) mod packed;
mod parsed_input;
mod session;
mod text;
mod time;
mod tokens;

pub use amount::Amount;
pub use any_of::AnyOf;
pub use calendar::Period;
pub(crate) use calendar::{Days, parse_date, parse_zone};
pub use call_record::Source;
pub(crate) use call_record::{CallRecord, ModelField, Place};
pub use conversation::MessageRole;
pub(crate) use conversation::{Conversation, Message, MessageNode, ToolUse};
pub(crate) use deferred::{CallRecords, DeferredRecords, RecordsSummary, SessionSummary};
pub use diagnostic::{Diagnostic, Severity};
pub use error::{Error, Result};
pub use interner::Fingerprint;
pub(crate) use interner::{Interner, Symbol};
pub(crate) use parsed_input::ExportedBy;
pub use parsed_input::{CrossCheck, InputFormat, InputKind, ParsedInput};
pub(crate) use session::{RecordedTotals, SessionRecord};
pub use text::TextMode;
pub(crate) use text::{Text, TextPool};
pub use time::Time;
pub use tokens::Tokens;
