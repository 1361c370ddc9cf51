//! One session's rows of `message_nodes`: from the file, by its index on session and node, or from the caller.

use std::{borrow::Cow, io};

use rusqlite::{Connection, Row, params, types::ValueRef};
use serde::Deserialize;

use super::{
    Conversation, Message, Node, Texts,
    message::{name, place},
};
use crate::{
    import::{
        database::{Database, columns_of, select_list, snapshot::Reader},
        json::{Object, Scalar},
    },
    model::{Place, Source, sorted_by_key},
};

/// Few enough to be read between two of a running Devin's checkpoints.
const BATCH_ROWS: i64 = 256;

pub fn database(database: &dyn Database, session_id: &str, texts: &mut Texts) -> io::Result<Conversation> {
    let mut reader = Reader::new(database);
    let mut conversation = Conversation::new(Source::Database);
    let mut after = Some(i64::MIN);
    while let Some(start) = after {
        let batch = reader.steady(|connection| {
            let nodes = nodes_after(connection, session_id, start, texts)?;
            // The tips go with the last batch, so that they are of the same moment as the newest nodes.
            let is_last = (nodes.len() as i64) < BATCH_ROWS;
            Ok((nodes, is_last.then(|| tips(connection, session_id))))
        });
        let (nodes, tips) = batch.map_err(|failure| io::Error::other(failure.to_string()))?;
        after = nodes.last().map(|(key, _)| *key).filter(|&last| tips.is_none() && last > start);
        conversation.nodes.extend(nodes.into_iter().map(|(_, node)| node));
        (conversation.tip, conversation.subagent_heads) = tips.unwrap_or_default();
    }
    Ok(conversation)
}

fn nodes_after(connection: &Connection, id: &str, after: i64, texts: &mut Texts) -> rusqlite::Result<Vec<(i64, Node)>> {
    let columns = columns_of(connection, "message_nodes")?;
    if columns.is_empty() {
        return Ok(Vec::new());
    }
    let key = if columns.iter().any(|column| column == "node_id") { "node_id" } else { "rowid" };
    let list = select_list(&["parent_node_id", "chat_message", "metadata"], &columns);
    let mut statement = connection.prepare(&format!(
        "SELECT CAST({key} AS INTEGER), {list} FROM message_nodes WHERE session_id = ?1 AND {key} > ?2 ORDER BY {key} LIMIT ?3"
    ))?;
    let read = |row: &Row| {
        let key = row.get(0)?;
        let message = Message::stored(&text_at(row, 2).unwrap_or_default(), text_at(row, 3).as_deref(), texts);
        Ok((key, Node { id: Place::Number(key), parent: place_at(row, 1), message }))
    };
    statement.query_map(params![id, after, BATCH_ROWS], read)?.collect()
}

/// The newest node of the live conversation, and of each persistent subagent. Older schemas have neither.
fn tips(connection: &Connection, session_id: &str) -> (Option<Place>, Vec<Place>) {
    let places = |table, column, key| -> rusqlite::Result<Vec<Place>> {
        if columns_of(connection, table)?.is_empty() {
            return Ok(Vec::new());
        }
        let mut statement = connection.prepare(&format!("SELECT {column} FROM {table} WHERE {key} = ?1"))?;
        statement.query_map([session_id], |row| Ok(place_at(row, 0)))?.filter_map(Result::transpose).collect()
    };
    let main = places("sessions", "main_chain_id", "id").unwrap_or_default();
    (main.first().copied(), places("subagent_heads", "chain_node_id", "session_id").unwrap_or_default())
}

fn text_at<'a>(row: &'a Row, column: usize) -> Option<Cow<'a, str>> {
    row.get_ref(column).ok()?.as_bytes().ok().map(String::from_utf8_lossy)
}

fn place_at(row: &Row, column: usize) -> Option<Place> {
    match row.get_ref(column).ok()? {
        ValueRef::Integer(number) => Some(Place::Number(number)),
        _ => text_at(row, column).map(|id| Place::of(&id)),
    }
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct GivenRow<'a> {
    session_id: Scalar<'a>,
    node_id: Scalar<'a>,
    parent_node_id: Scalar<'a>,
    chat_message: Scalar<'a>,
    metadata: Scalar<'a>,
}

/// Reads rows that are each a JSON object, in any order.
pub fn rows(rows: impl Iterator<Item = String>, session_id: &str, texts: &mut Texts) -> Conversation {
    // A column holds JSON as text, unless the caller has parsed it.
    fn json_in(column: Scalar<'_>) -> Option<Cow<'_, str>> {
        column.string().or(column.json().map(Into::into))
    }
    let mut conversation = Conversation::new(Source::Database);
    for (json, position) in rows.zip(0..) {
        let row: Object<GivenRow> = serde_json::from_str(&json).unwrap_or_default();
        if name(row.session_id).as_deref() == Some(session_id) {
            let message = json_in(row.chat_message).unwrap_or_default();
            conversation.nodes.push(Node {
                id: place(row.node_id).unwrap_or(Place::Position(position)),
                parent: place(row.parent_node_id),
                message: Message::stored(&message, json_in(row.metadata).as_deref(), texts),
            });
        }
    }
    Conversation { nodes: sorted_by_key(conversation.nodes, |node| node.id), ..conversation }
}
