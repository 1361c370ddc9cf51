//! Rows of `message_nodes`, and the queries that select them.

use rusqlite::{Connection, Row, params, types::ValueRef};

use super::column::Column;
use crate::{
    formats::{
        ConversationRequest,
        message::place,
        node::{Node, NodeReader},
    },
    model::{Conversation, InputKind, ParsedInput, Place, Time},
    source::sqlite::{Failure, Reader, Values, columns_of, select_list},
};

/// The first two are required. The last two are read only for conversations and outlines.
const COLUMNS: [&str; 6] = ["session_id", "chat_message", "node_id", "created_at", "parent_node_id", "metadata"];
/// Few enough to be read between two of a running Devin's checkpoints.
const CONVERSATION_BATCH_ROWS: i64 = 256;

/// The columns that [`add_values`] takes.
pub fn columns(has_links: bool) -> &'static [&'static str] {
    if has_links { &COLUMNS } else { &COLUMNS[..4] }
}

/// The start of a query for the rows that [`add_row`] takes, or `None` if there is no such table.
pub fn select_nodes(connection: &Connection, has_links: bool) -> rusqlite::Result<Option<String>> {
    let columns = columns_of(connection, "message_nodes")?;
    let optional = select_list(&COLUMNS[2..4], &columns);
    let links = select_list(&COLUMNS[4..], if has_links { &columns } else { &[] });
    let select = format!("SELECT rowid, session_id, chat_message, {optional}, {links} FROM message_nodes");
    Ok((!columns.is_empty()).then_some(select))
}

pub fn add_row(reader: &mut NodeReader, row: &Row) -> rusqlite::Result<()> {
    let values = [row.get_ref(1)?, row.get_ref(2)?, row.get_ref(3)?, row.get_ref(4)?, row.get_ref(5)?, row.get_ref(6)?];
    add_values(reader, row.get(0)?, &values);
    Ok(())
}

pub fn add_values(reader: &mut NodeReader, row_id: i64, values: &Values) {
    let &[session, message, node, saved_at, parent, metadata] = values;
    let place = match node {
        ValueRef::Integer(node) => Place::Number(node),
        ValueRef::Text(node) => Place::of(&String::from_utf8_lossy(node)),
        _ => Place::Position(row_id as u64),
    };
    let saved_at = match saved_at {
        ValueRef::Integer(number) => Time::from_epoch(number as f64),
        ValueRef::Real(number) => Time::from_epoch(number),
        value => value.as_str().ok().and_then(Time::parse),
    };
    let (session, parent, metadata) = (Column::from(session), Column::from(parent), Column::from(metadata));
    let node = Node { session: session.text(), place, saved_at, parent: parent.scalar(), metadata: metadata.scalar() };
    reader.add_json(&node, message.as_bytes().unwrap_or_default());
}

/// Reads one session by the index on session and node. The first part has the whole conversation.
pub fn read_session(
    path: &str,
    reader: &mut Reader,
    request: &ConversationRequest,
) -> Result<Vec<ParsedInput>, Failure> {
    let (mut parts, mut conversation) = (Vec::new(), Conversation::default());
    let mut after = Some(i64::MIN);
    while let Some(start) = after {
        let mut part;
        (part, after) = reader.steady(|connection| {
            let batch = nodes_after(path, connection, request, start)?;
            // These are read with each batch, so that they are of the same moment as the newest nodes.
            let places = |table, column, key| places(connection, table, column, key, request).unwrap_or_default();
            conversation.tip = places("sessions", "main_chain_id", "id").first().copied();
            conversation.subagent_heads = places("subagent_heads", "chain_node_id", "session_id");
            Ok(batch)
        })?;
        conversation.nodes.extend(part.conversation.take().into_iter().flatten().flat_map(|batch| batch.nodes));
        parts.push(part);
    }
    parts.iter_mut().take(1).for_each(|first| first.conversation = Some(Ok(std::mem::take(&mut conversation))));
    Ok(parts)
}

/// A batch, and the node that the next one starts after.
fn nodes_after(
    path: &str,
    connection: &Connection,
    request: &ConversationRequest,
    after: i64,
) -> rusqlite::Result<(ParsedInput, Option<i64>)> {
    let mut reader = NodeReader::new(path, InputKind::Database, Some(request));
    let (mut count, mut last) = (0, None);
    if let Some(select) = select_nodes(connection, true)? {
        let has_node_id = columns_of(connection, "message_nodes")?.iter().any(|column| column == "node_id");
        let (key, position) = if has_node_id { ("node_id", 3) } else { ("rowid", 0) };
        let query = format!("{select} WHERE session_id = ?1 AND {key} > ?2 ORDER BY {key} LIMIT ?3");
        let mut statement = connection.prepare(&query)?;
        let mut rows = statement.query(params![request.session_id(), after, CONVERSATION_BATCH_ROWS])?;
        while let Some(row) = rows.next()? {
            add_row(&mut reader, row)?;
            (count, last) = (count + 1, Column::from(row.get_ref(position)?).text().parse().ok());
        }
    }
    Ok((reader.finish(|nodes| nodes), last.filter(|&last| count == CONVERSATION_BATCH_ROWS && last > after)))
}

/// The node ids in a column of the session's rows of another table, which older schemas lack.
fn places(
    connection: &Connection,
    table: &str,
    column: &str,
    key: &str,
    request: &ConversationRequest,
) -> rusqlite::Result<Vec<Place>> {
    if columns_of(connection, table)?.is_empty() {
        return Ok(Vec::new());
    }
    let mut statement = connection.prepare(&format!("SELECT {column} FROM {table} WHERE {key} = ?1"))?;
    let places =
        statement.query_map([request.session_id()], |row| Ok(place(Column::from(row.get_ref(0)?).scalar())))?;
    places.filter_map(Result::transpose).collect()
}
