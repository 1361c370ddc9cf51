//! A session's messages without their text: who wrote each, how long it is and what it is about.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Conversation, MessageNode, NamedLength, Place, Source};

/// What one part of an input has of one session's messages. They stay packed until they are needed.
#[derive(Clone, Serialize, Deserialize)]
pub struct Outline {
    /// The session's id.
    pub session: String,
    /// The kind of input that it is from.
    pub source: Source,
    /// Only a transcript has them.
    pub tool_definitions: Vec<NamedLength>,
    tip: Option<Place>,
    subagent_heads: Vec<Place>,
    #[serde(with = "super::packed::plain")]
    nodes: Vec<u8>,
}

impl Outline {
    /// Packs a conversation, and drops whatever text it has.
    pub fn new(session: &str, conversation: Conversation) -> Self {
        let Conversation { source, nodes, tip, subagent_heads, tool_definitions } = conversation;
        // Writing to memory cannot fail.
        let mut nodes = postcard::to_stdvec(&nodes).unwrap_or_default();
        nodes.shrink_to_fit();
        Self { session: session.into(), source, tool_definitions, tip, subagent_heads, nodes }
    }

    /// The conversation of which these are the pieces. A database is read in chunks, and a parent can be in any.
    pub fn join(pieces: &[&Self]) -> Conversation {
        let Some(first) = pieces.first() else { return Conversation::default() };
        let unpack = |piece: &&Self| postcard::from_bytes::<Vec<MessageNode>>(&piece.nodes).unwrap_or_default();
        let mut nodes = pieces.iter().map(unpack).concat();
        let number = |node: &MessageNode| if let Place::Number(number) = node.id { number } else { i64::MAX };
        if first.source == Source::Database && !nodes.is_sorted_by(|one, next| number(one) < number(next)) {
            // A row that was saved again during the read is there twice, and the later one wins.
            nodes.sort_by_cached_key(number);
            nodes.dedup_by(|later, kept| (later.id == kept.id).then(|| std::mem::swap(later, kept)).is_some());
        }
        let (source, tip, subagent_heads) = (first.source, first.tip, first.subagent_heads.clone());
        Conversation { source, nodes, tip, subagent_heads, tool_definitions: Vec::new() }
    }
}
