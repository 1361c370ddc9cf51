//! Turns the host's bytes into text, JSON values and SQLite rows. It knows nothing of Devin's formats.

mod bytes;
pub mod json;
pub mod sqlite;

pub use bytes::{ByteSource, MAX_DOCUMENT_BYTES, read_text};
pub(crate) use bytes::{lossy_text, text_reader};
