//! Rows that the caller took from `sessions.db` with an SQLite of their own.

use std::borrow::Cow;

use serde::Deserialize;

use super::{
    json::{Fields, Object, Scalar},
    stored::{Node, Scratch, SessionRow},
};
use crate::model::{Facts, Fingerprint, InputKind, Place, Source};

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct MessageRow<'a> {
    row_id: Scalar<'a>,
    session_id: Scalar<'a>,
    node_id: Scalar<'a>,
    chat_message: Scalar<'a>,
    created_at: Scalar<'a>,
}

/// Reads rows of `sessions`, each a JSON object.
pub fn sessions(rows: impl Iterator<Item = String>) -> Facts {
    let mut facts = Facts::new("sessions rows", InputKind::Rows);
    for (json, position) in rows.zip(1..) {
        let row: Object<SessionRow> = serde_json::from_str(&json).unwrap_or_default();
        if row.id.is_present() {
            row.add_to(&mut facts, None);
        } else {
            facts.warn("bad-row", format!("Row {position} lacks an id, and is skipped. Select it from sessions."));
        }
    }
    facts
}

/// Reads rows of `message_nodes`, each a JSON object.
pub fn messages(rows: impl Iterator<Item = String>) -> Facts {
    let mut facts = Facts::new("message_nodes rows", InputKind::Rows);
    let mut scratch = Scratch::default();
    for (json, position) in rows.zip(1..) {
        let row: Object<MessageRow> = serde_json::from_str(&json).unwrap_or_default();
        let mut fields = Fields::default();
        let message = row.chat_message.string().or(row.chat_message.json().map(Cow::from));
        let (Some(session), Some(message)) = (fields.text("session_id", row.session_id), message) else {
            let remedy = "Select both from message_nodes, with node_id and created_at.";
            facts.warn("bad-row", format!("Row {position} lacks session_id or chat_message, and is skipped. {remedy}"));
            continue;
        };
        let id = fields.id("node_id", row.node_id).or_else(|| fields.id("row_id", row.row_id));
        // Rows can come in several lots, so a position would not tell them apart.
        let place = id.map_or_else(|| Place::Text(Fingerprint::of(&json)), |id| Place::of(&id));
        let saved_at = fields.time("created_at", row.created_at);
        fields.report(&mut facts, || format!("Row {position}"));
        Node { session: &session, source: Source::Database, place, saved_at }.add_json(
            message.as_bytes(),
            &mut facts,
            &mut scratch,
        );
    }
    facts
}
