//! Devin's opt-in file store: `sessions/<id>/meta.json` and `sessions/<id>/log.jsonl`.

use std::io::{self, BufRead, BufReader, Read};

use indexmap::IndexMap;
use serde::Deserialize;

use super::{
    ConversationRequest, file_name, file_stem,
    node::{Node, NodeReader},
    record::Record,
    session_row::SessionRow,
};
use crate::{
    model::{InputKind, ParsedInput, Place, SessionRecord, Severity},
    source::{
        ByteSource,
        json::{self, Object, Scalar, quick_object},
        text_reader,
    },
};

const READ_AHEAD_BYTES: usize = 1 << 18;
const MAX_LINE_BYTES: u64 = 128 << 20;

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Line<'a> {
    kind: Scalar<'a>,
    at: Scalar<'a>,
    node: Object<LoggedNode<'a>>,
}
quick_object!(Line { kind, at, node });

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct LoggedNode<'a> {
    id: Scalar<'a>,
    parent_id: Scalar<'a>,
    metadata: Scalar<'a>,
    message: Object<Record<'a>>,
}
quick_object!(LoggedNode { id, parent_id, metadata, message });

/// Reads a `meta.json`, or gives `None` if the text is something else.
pub fn meta(path: &str, text: &str) -> Option<ParsedInput> {
    let row: Object<SessionRow> = serde_json::from_str(text).unwrap_or_default();
    let is_named_so = file_name(path) == "meta.json";
    if !row.present {
        let message = "It is not a whole JSON object, so its session has no project, and counts even if it is hidden. If Devin is not writing it just now, restore the file.";
        return is_named_so.then(|| ParsedInput::failure(path, Severity::Error, "unrecognised-file", message));
    }
    (is_named_so || row.working_directory.is_present() && row.last_activity_at.is_present()).then(|| {
        let mut parsed = ParsedInput::new(path, InputKind::SessionMeta);
        row.add_to(&mut parsed, Some(session_of(path)));
        parsed
    })
}

pub fn starts_like_log(text: &str) -> bool {
    let first: Option<Object<Line>> = text.lines().next().and_then(|line| serde_json::from_str(line).ok());
    first.is_some_and(|line| line.kind.is_present() && (line.at.is_present() || line.node.present))
}

/// Reads a `log.jsonl`, a line at a time.
pub fn log(path: &str, source: &dyn ByteSource, request: Option<&ConversationRequest>) -> io::Result<ParsedInput> {
    let session = session_of(path);
    let mut nodes = NodeReader::new(path, InputKind::SessionLog, request.filter(|it| it.covers(session)));
    nodes.parsed.sessions.push(SessionRecord { id: session.into(), ..SessionRecord::default() });
    let mut reader = BufReader::with_capacity(READ_AHEAD_BYTES, text_reader(source));
    let mut line = Vec::new();
    for number in 1.. {
        line.clear();
        if reader.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)? == 0 {
            break;
        }
        if line.len() as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
            reader.skip_until(b'\n')?;
            let message = format!(
                "Line {number} is over the limit of 128 MiB, and is skipped. If it is a call, shorten its text."
            );
            nodes.parsed.warn("bad-row", message);
        } else if !line.trim_ascii().is_empty() {
            add_line(&line, number, session, &mut nodes);
        }
    }
    // A node can be appended again. It keeps its place, and its last record wins.
    Ok(nodes
        .finish(|all| all.into_iter().map(|node| (node.id, node)).collect::<IndexMap<_, _>>().into_values().collect()))
}

fn add_line(line: &[u8], number: u64, session: &str, nodes: &mut NodeReader) {
    let read = nodes.parse(line, |nodes, text, fields| {
        let mut line = Object::<Line>::default();
        json::parse(text, &mut line).map_err(|_| "it is not valid JSON")?;
        let is_node = line.kind.string().is_some_and(|kind| kind == "node");
        if !line.present || is_node && !line.node.message.present {
            return Err("it holds no message".into());
        }
        if !is_node && line.node.message.present {
            return Err("it holds a message, but its kind is not \"node\"".into());
        }
        if is_node {
            let place = fields.id("node.id", line.node.id).map_or(Place::Position(number), |id| Place::of(&id));
            let (parent, metadata) = (line.node.parent_id, line.node.metadata);
            let node = Node { session, place, saved_at: fields.time("at", line.at), parent, metadata };
            nodes.add(&node, &line.node.message, fields);
        }
        Ok(())
    });
    let parsed = &mut nodes.parsed;
    match read {
        Ok(fields) => fields.report(parsed, || format!("Line {number}")),
        Err(_) if !line.ends_with(b"\n") => parsed.warn(
            "truncated-log",
            format!(
                "The last line, {number}, is unfinished, and is skipped. If Devin is still writing it, run this again."
            ),
        ),
        Err(reason) => parsed.warn(
            "bad-row",
            format!("Line {number} is skipped: {reason}. Correct it or restore the file, in case it was a call."),
        ),
    }
}

/// The folder's name is the session's id.
fn session_of(path: &str) -> &str {
    path.rsplit(['/', '\\']).nth(1).filter(|folder| !folder.is_empty()).unwrap_or(file_stem(path))
}
