//! Facts as bytes, so that a later run need not read an input again. Hosts keep the bytes and say when a file changed.
//!
//! The bytes hold usage and identities: no message text, session row, price or time zone.

mod census;
pub mod database;
mod entry;
mod kept;
mod piece;
mod sums;

pub use entry::{Entry, Memory};
pub use piece::Piece;
use serde::{Serialize, de::DeserializeOwned};
pub use sums::Summing;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use crate::model::{Facts, InputKind};

const CHECKSUM_BYTES: usize = 8;

/// Bytes that [`unseal`] opens with the same key only. The key names this build, since the layout may change.
pub fn seal(key: &str, value: &impl Serialize) -> Vec<u8> {
    // Writing to memory cannot fail, and no bytes would not open.
    let mut bytes = postcard::to_stdvec(value).unwrap_or_default();
    bytes.extend_from_slice(&checksum(key, &bytes));
    bytes
}

/// `None` for bytes that are damaged, half written or sealed with another key.
pub fn unseal<T: DeserializeOwned>(key: &str, bytes: &[u8]) -> Option<T> {
    let (content, sum) = bytes.split_last_chunk::<CHECKSUM_BYTES>()?;
    (*sum == checksum(key, content)).then(|| postcard::from_bytes(content).ok())?
}

/// Whether the facts of a file may be kept: it was read, and it holds no session's title.
pub fn may_keep(parts: &[Facts]) -> bool {
    let is_usage = |facts: &Facts| matches!(facts.about.kind, Some(InputKind::Transcript | InputKind::SessionLog));
    !parts.is_empty() && parts.iter().all(is_usage)
}

fn checksum(key: &str, content: &[u8]) -> [u8; CHECKSUM_BYTES] {
    xxh3_64_with_seed(content, xxh3_64(key.as_bytes())).to_le_bytes()
}
