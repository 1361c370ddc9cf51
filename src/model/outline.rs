//! A session's messages without their text: who wrote each, how long it is and what it is about.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{xxh3_64, xxh3_128_with_seed};

use super::{Conversation, MessageNode, NamedLength, Place, SessionContexts, Source};

/// What one part of an input has of one session's messages. They stay packed until they are needed.
#[derive(Clone, Serialize, Deserialize)]
pub struct Outline {
    /// The session's id.
    pub session: String,
    /// The kind of input that it is from.
    pub source: Source,
    /// Only a transcript has them.
    pub tool_definitions: Vec<NamedLength>,
    /// A hash of the conversation that it was made of. It does not cover an export's contexts.
    pub checksum: u128,
    tip: Option<Place>,
    subagent_heads: Vec<Place>,
    #[serde(with = "super::packed::plain")]
    nodes: Vec<u8>,
    /// Only for an export, which has computed contexts in place of messages. `nodes` then has their calls.
    #[serde(with = "super::packed::plain")]
    contexts: Vec<u8>,
}

impl Outline {
    /// Packs a conversation, and drops whatever text it has.
    pub fn new(session: &str, conversation: Conversation) -> Self {
        let Conversation { source, nodes, tip, subagent_heads, tool_definitions } = conversation;
        // Writing to memory cannot fail.
        let mut nodes = postcard::to_stdvec(&nodes).unwrap_or_default();
        nodes.shrink_to_fit();
        let rest = postcard::to_stdvec(&(source, &tool_definitions, tip, &subagent_heads)).unwrap_or_default();
        let (session, checksum) = (session.into(), xxh3_128_with_seed(&nodes, xxh3_64(&rest)));
        Self { session, source, tool_definitions, checksum, tip, subagent_heads, nodes, contexts: Vec::new() }
    }

    /// `replies` has a node for each call of `contexts`.
    pub fn exported(session: &str, replies: Conversation, contexts: &SessionContexts) -> Self {
        let mut contexts = postcard::to_stdvec(contexts).unwrap_or_default();
        contexts.shrink_to_fit();
        Self { contexts, ..Self::new(session, replies) }
    }

    /// Empty unless it is from an export.
    pub fn packed_contexts(&self) -> &[u8] {
        &self.contexts
    }

    /// The contexts that an export carries.
    pub fn exported_contexts(&self) -> SessionContexts {
        postcard::from_bytes(&self.contexts).unwrap_or_default()
    }

    /// Joins outlines into one conversation. A database is read in chunks, and a node's parent can be in any of them.
    pub fn join(outlines: &[&Self]) -> Conversation {
        let Some(first) = outlines.first() else { return Conversation::default() };
        let unpack = |outline: &&Self| postcard::from_bytes::<Vec<MessageNode>>(&outline.nodes).unwrap_or_default();
        let mut nodes = outlines.iter().map(unpack).concat();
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
