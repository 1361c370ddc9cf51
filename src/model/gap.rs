//! Signs that an input has usage which its call records lack.

use serde::{Deserialize, Serialize};

use super::{Place, Time};

/// A sign of missing usage. Another input may have that usage, so the ledger decides whether it is really missing.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Gap {
    /// The id of its session.
    pub session: String,
    /// What was found.
    pub kind: GapKind,
    /// The time of its step or message, if that shows which days it affects.
    pub time: Option<Time>,
}

/// What a [`Gap`] is. Its keys are [join keys](super::SessionSummary::id_keys).
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum GapKind {
    /// A reply with no token counts, ACUs or credits.
    Unmeasured {
        /// The keys of its request id and its message id.
        keys: [Option<u32>; 2],
        /// Tells apart the replies that have neither id.
        place: Place,
        /// If not, it is still being generated, or was interrupted.
        is_finished: bool,
    },
    /// A token count under this name, which no rule reads.
    UnknownField(String),
    /// The summary that replaced a transcript's earlier steps.
    Compacted,
    /// A step with usage that was copied from an earlier transcript. It holds the key of its token counts.
    Copied(u32),
    /// The transcript goes on in the file that has this name.
    ContinuedIn(String),
    /// A step whose usage is that of several model calls.
    Combined(Place),
}
