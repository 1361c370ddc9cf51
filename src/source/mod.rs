//! Turns the host's bytes into text, JSON values and SQLite rows. It knows nothing of Devin's formats.

mod bytes;
pub mod json;
pub mod sqlite;

pub(crate) use bytes::text_reader;
pub use bytes::{ByteSource, MAX_DOCUMENT_BYTES, read_text};
