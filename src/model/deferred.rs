//! Call records that stay in the cache until a query needs them, and the summary used to decide that.

use std::{hash::BuildHasher, rc::Rc};

use itertools::Itertools;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use super::{CallRecord, Interner, Outline, TextsSummary, Time, packed};

/// Call records, the texts of their symbols, and the outlines of their sessions if text was measured.
#[derive(Serialize, Deserialize)]
pub struct CallRecords(pub Interner, #[serde(with = "packed")] pub Vec<CallRecord>, pub Vec<Rc<Outline>>);

/// Stands in for the call records of a parsed input.
#[derive(Clone)]
pub struct DeferredRecords {
    /// What the records are about.
    pub summary: Rc<RecordsSummary>,
    /// What loading them will add to the ledger's texts.
    pub texts: Rc<TextsSummary>,
    /// The checksum of their cache entry. Equal records have equal checksums.
    pub checksum: [u8; 8],
    /// Reads them, or gives `None` if their cache entry is gone or damaged.
    pub load: Rc<dyn Fn() -> Option<CallRecords>>,
}

/// What must be known of some call records without loading them.
#[derive(Serialize, Deserialize)]
pub struct RecordsSummary {
    /// How many steps or messages they were read from.
    pub copies: u64,
    /// One for each run of records of a session.
    pub sessions: Vec<SessionSummary>,
    /// The ids of the sessions that have an outline here. They need not have a record here.
    pub outlined: Vec<String>,
}

/// The records of one session within a [`RecordsSummary`].
#[derive(Serialize, Deserialize)]
pub struct SessionSummary {
    /// The session's id.
    pub id: String,
    /// The earliest and the latest time, or `None` if a record has none and so could be of any day.
    pub times: Option<(Time, Time)>,
    /// Hashes of every request id and message id. These and the next are the join keys: the counting rules join records
    /// of different sessions only if one is equal.
    #[serde(with = "packed::plain")]
    pub id_keys: Vec<u32>,
    /// Hashes of every set of token counts.
    #[serde(with = "packed::plain")]
    pub count_keys: Vec<u32>,
    /// Whether a record is a transcript's. Equal counts never join two stored calls.
    pub has_steps: bool,
    /// The sum of the records' hashes. The archive uses it to detect changes.
    pub digest: u64,
}

/// The [join keys](SessionSummary::id_keys) that a record would have.
pub mod join_key {
    use std::hash::BuildHasher;

    use rustc_hash::FxBuildHasher;

    use crate::model::{Fingerprint, Tokens, interner::hash_of};

    pub fn of_request(id: &str) -> u32 {
        hash_of(id)
    }

    pub fn of_message(id: Fingerprint) -> u32 {
        id.0.get() as u32
    }

    pub fn of_tokens(tokens: Tokens) -> u32 {
        FxBuildHasher.hash_one(tokens) as u32
    }
}

impl RecordsSummary {
    /// Summarises records whose symbols are those of `names`.
    pub fn of(records: &[CallRecord], names: &Interner, outlines: &[Rc<Outline>]) -> Self {
        let id_keys = |run: &[CallRecord]| {
            let mut keys = Vec::with_capacity(2 * run.len());
            for record in run {
                record.request_id.inspect(|&id| keys.push(names.hash(id)));
                record.message_id.inspect(|&id| keys.push(join_key::of_message(id)));
            }
            keys
        };
        let hash = |it: &CallRecord| {
            let texts = [it.request_id, it.model].map(|name| name.map_or(0, |name| names.hash(name)));
            FxBuildHasher.hash_one((texts, it.known_time(), it.tokens, it.acu.to_words(), it.credits.to_words()))
        };
        let session = |run: &[CallRecord]| {
            let times = run.iter().map(CallRecord::known_time).minmax().into_option();
            Some(SessionSummary {
                id: names.text(run.first()?.session).into(),
                times: times.and_then(|(first, last)| first.zip(last)),
                id_keys: id_keys(run),
                count_keys: run.iter().map(|record| join_key::of_tokens(record.tokens)).collect(),
                has_steps: run.iter().any(|record| !record.source.is_store()),
                digest: run.iter().map(hash).fold(0, u64::wrapping_add),
            })
        };
        Self {
            copies: Self::copies_in(records),
            outlined: outlines.iter().map(|outline| outline.session.clone()).collect(),
            sessions: records.chunk_by(|one, next| one.session == next.session).filter_map(session).collect(),
        }
    }

    /// How many steps or messages some records were read from.
    pub fn copies_in(records: &[CallRecord]) -> u64 {
        records.iter().map(|record| 1 + u64::from(record.duplicates)).sum()
    }
}
