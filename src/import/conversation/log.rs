//! The file store's `log.jsonl`.

use std::io::{self, BufRead, BufReader, Read};

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde::Deserialize;

use super::{
    Conversation, Message, Node, Texts,
    message::{name, place},
};
use crate::{
    import::{
        ByteSource, MAX_DOCUMENT_BYTES, bytes,
        json::{self, Object, Scalar},
    },
    model::{Place, Source},
};

const READ_AHEAD_BYTES: usize = 1 << 18;

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Line<'a> {
    kind: Scalar<'a>,
    node: Object<LoggedNode<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct LoggedNode<'a> {
    id: Scalar<'a>,
    parent_id: Scalar<'a>,
    metadata: Scalar<'a>,
    message: Scalar<'a>,
}

pub fn read(source: &dyn ByteSource, texts: &mut Texts) -> io::Result<Conversation> {
    let mut reader = BufReader::with_capacity(READ_AHEAD_BYTES, bytes::text_reader(source));
    // A node can be appended again. It keeps its place, and its last record wins.
    let mut nodes = IndexMap::with_hasher(FxBuildHasher);
    let mut line = Vec::new();
    while reader.by_ref().take(MAX_DOCUMENT_BYTES).read_until(b'\n', &mut line)? > 0 {
        let text = String::from_utf8_lossy(&line);
        if let Some(node) = node_of(&json::repaired(text.trim_end()), nodes.len(), texts) {
            nodes.insert(node.id, node);
        }
        line.clear();
    }
    Ok(Conversation { nodes: nodes.into_values().collect(), ..Conversation::new(Source::FileStore) })
}

fn node_of(line: &str, position: usize, texts: &mut Texts) -> Option<Node> {
    let line: Object<Line> = serde_json::from_str(line).ok()?;
    let node = (name(line.kind)? == "node").then_some(&line.node)?;
    Some(Node {
        id: place(node.id).unwrap_or(Place::Position(position as u64)),
        parent: place(node.parent_id),
        message: Message::stored(node.message.json()?, node.metadata.json(), texts),
    })
}
