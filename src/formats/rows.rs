//! Rows that the caller took from `sessions.db` with an SQLite of their own.

use itertools::Itertools;
use serde::Deserialize;

use super::{
    ConversationRequest,
    node::{Node, NodeReader},
    session_row::SessionRow,
};
use crate::{
    model::{Fingerprint, InputKind, ParsedInput, Place},
    source::json::{Fields, Object, Scalar},
};

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct MessageRow<'a> {
    row_id: Scalar<'a>,
    session_id: Scalar<'a>,
    node_id: Scalar<'a>,
    chat_message: Scalar<'a>,
    created_at: Scalar<'a>,
    parent_node_id: Scalar<'a>,
    metadata: Scalar<'a>,
}

/// Reads rows of `sessions`, each a JSON object.
pub fn sessions(rows: impl Iterator<Item = String>) -> ParsedInput {
    let mut parsed = ParsedInput::new("sessions rows", InputKind::Rows);
    for (json, position) in rows.zip(1..) {
        let row: Object<SessionRow> = serde_json::from_str(&json).unwrap_or_default();
        if row.id.is_present() {
            row.add_to(&mut parsed, None);
        } else {
            parsed.warn("bad-row", format!("Row {position} lacks an id, and is skipped. Select it from sessions."));
        }
    }
    parsed
}

/// Reads rows of `message_nodes`, each a JSON object, in any order.
pub fn messages(rows: impl Iterator<Item = String>, request: Option<&ConversationRequest>) -> ParsedInput {
    let mut reader = NodeReader::new("message_nodes rows", InputKind::Rows, request);
    for (json, position) in rows.zip(1..) {
        let row: Object<MessageRow> = serde_json::from_str(&json).unwrap_or_default();
        let mut fields = Fields::default();
        let Some((session, message)) = fields.text("session_id", row.session_id).zip(row.chat_message.string_or_json())
        else {
            let remedy = "Select both from message_nodes, with node_id and created_at.";
            let message = format!("Row {position} lacks session_id or chat_message, and is skipped. {remedy}");
            reader.parsed.warn("bad-row", message);
            continue;
        };
        let id = fields.id("node_id", row.node_id).or_else(|| fields.id("row_id", row.row_id));
        // Hash the row, since rows can come in several batches and a position would not be unique.
        let place = id.map_or_else(|| Place::Text(Fingerprint::of(&json)), |id| Place::of(&id));
        let saved_at = fields.time("created_at", row.created_at);
        fields.report(&mut reader.parsed, || format!("Row {position}"));
        let node = Node { session: &session, place, saved_at, parent: row.parent_node_id, metadata: row.metadata };
        reader.add_json(&node, message.as_bytes());
    }
    // Rows with no numbered id stay in the order that they came in.
    let number = |id| if let Place::Number(number) = id { number } else { i64::MAX };
    reader.finish(|nodes| nodes.into_iter().sorted_by_key(|node| number(node.id)).collect())
}
