//! The types that every other module shares.

mod amount;
mod calendar;
mod call_record;
mod conversation;
mod deferred;
mod diagnostic;
mod digits;
mod error;
mod interner;
pub(crate) mod packed;
mod parsed_input;
mod session;
mod text;
mod time;
mod tokens;

pub use amount::Amount;
pub use calendar::{Days, Period, parse_date, parse_zone};
pub use call_record::{CallRecord, ModelField, Place, Source};
pub use conversation::{Conversation, Message, MessageNode, MessageRole, ToolUse};
pub use deferred::{CallRecords, DeferredRecords, RecordsSummary, SessionSummary};
pub use diagnostic::{Diagnostic, Severity};
pub(crate) use digits::whole_number;
pub use error::{Error, Result};
pub use interner::{Fingerprint, Interner, Symbol};
pub use parsed_input::{CrossCheck, ExportedBy, InputFormat, InputKind, ParsedInput};
pub use session::{RecordedTotals, SessionRecord};
pub use text::{Text, TextMode, TextPool};
pub use time::Time;
pub use tokens::Tokens;
