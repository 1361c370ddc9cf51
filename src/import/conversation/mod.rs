//! Reads one session again with its text, which the other importers pass over.

mod database;
mod log;
mod message;
mod text;
mod transcript;

use std::{io, rc::Rc};

pub use database::{database, rows};
pub use message::{Message, MessageRole, ToolUse};
pub use text::{Text, Texts};

use super::{
    ByteSource,
    database::{StillDatabase, has_signature},
    file_name, file_store, read_text,
};
use crate::model::{Place, Source};

/// A session's messages, as one input has them: a forest, in the order in which they were stored.
pub struct Conversation {
    pub source: Source,
    pub nodes: Vec<Node>,
    /// The newest node of the live conversation, if the input says.
    pub tip: Option<Place>,
    /// The newest node of each subagent that no tool result leads to.
    pub subagent_heads: Vec<Place>,
}

pub struct Node {
    pub id: Place,
    pub parent: Option<Place>,
    pub message: Message,
}

impl Conversation {
    fn new(source: Source) -> Self {
        Self { source, nodes: Vec::new(), tip: None, subagent_heads: Vec::new() }
    }
}

/// Reads a file of any kind. Gives `None` if it holds no messages of this session.
pub fn file(path: &str, source: Rc<dyn ByteSource>, id: &str, texts: &mut Texts) -> io::Result<Option<Conversation>> {
    if has_signature(&*source) {
        return database(&StillDatabase { main: source, wal: None }, id, texts).map(Some);
    }
    if file_name(path) != "log.jsonl" {
        let bytes = read_text(&*source)?;
        let text = String::from_utf8_lossy(&bytes);
        if !file_store::starts_like_log(&text) {
            return Ok(transcript::read(path, &text, id, texts));
        }
    }
    (file_store::session_of(path) == id).then(|| log::read(&*source, texts)).transpose()
}
