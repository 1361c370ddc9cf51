//! A stored message, which the database, its rows and the file store all hold in the same form.

use indexmap::IndexMap;
use memchr::arch::all::is_equal;
use rustc_hash::FxBuildHasher;

use super::{
    ConversationRequest,
    message::{add_node_metadata, measure, place},
    record::{Record, RecordLocation},
};
use crate::{
    model::{CallRecord, Conversation, InputKind, Message, MessageNode, ParsedInput, Place, Source, Time},
    source::json::{self, Fields, Object, Scalar},
};

/// What a store says about a message, apart from the message itself.
pub struct Node<'a> {
    pub session: &'a str,
    pub place: Place,
    pub saved_at: Option<Time>,
    /// This and `metadata` are needed only for messages.
    pub parent: Scalar<'a>,
    pub metadata: Scalar<'a>,
}

/// Collects the calls of stored messages, and on request the messages.
pub struct NodeReader<'r> {
    pub parsed: ParsedInput,
    source: Source,
    request: Option<&'r ConversationRequest>,
    /// The messages of each session that was asked for.
    nodes: IndexMap<String, Vec<MessageNode>, FxBuildHasher>,
    skimmed: Vec<u8>,
    /// The last call and its JSON. Devin stores most replies twice, and the twin need not be parsed.
    last_call: Option<CallRecord>,
    last_json: Vec<u8>,
    last_reply: Message,
}

impl<'r> NodeReader<'r> {
    pub fn new(path: &str, kind: InputKind, request: Option<&'r ConversationRequest>) -> Self {
        let source = if kind == InputKind::SessionLog { Source::FileStore } else { Source::Database };
        let (nodes, skimmed, last_call, last_json, last_reply) = Default::default();
        Self { parsed: ParsedInput::new(path, kind), source, request, nodes, skimmed, last_call, last_json, last_reply }
    }

    /// Gives `read` the JSON of one message or line, without its long strings unless their text is wanted. If that
    /// fails or finds a bad value, `read` runs again on the full, repaired JSON.
    pub fn parse(
        &mut self,
        json: &[u8],
        mut read: impl FnMut(&mut Self, &str, &mut Fields) -> Result<(), String>,
    ) -> Result<Fields, String> {
        let mut skimmed = std::mem::take(&mut self.skimmed);
        let first_try = match self.request {
            None => json::skim_into(json, &mut skimmed),
            Some(request) if request.is_for_outlines() => measure(json, &mut skimmed),
            Some(_) => json,
        };
        let mut fields = Fields::of_first_try();
        let is_read = simdutf8::basic::from_utf8(first_try).is_ok_and(|text| read(self, text, &mut fields).is_ok());
        self.skimmed = skimmed;
        if is_read && !fields.needs_second_try() {
            return Ok(fields);
        }
        let mut fields = Fields::default();
        read(self, &json::repaired(&String::from_utf8_lossy(json)), &mut fields).map(|()| fields)
    }

    /// Adds a message from within [`Self::parse`], and returns the call that it is, unless it has gaps too.
    pub fn add(&mut self, node: &Node, record: &Record, fields: &mut Fields) -> Option<CallRecord> {
        let at = RecordLocation { session: node.session, source: self.source, place: node.place };
        let call = record.call(&at, &mut self.parsed.names, fields);
        if fields.needs_second_try() {
            return None;
        }
        if let Some(request) = self.request.filter(|request| request.covers(node.session)) {
            let message = record.to_message(call.as_ref(), request);
            if call.is_some() {
                // `add_json` sets `last_call` again if this reply can be reused for its duplicate.
                (self.last_call, self.last_reply) = (None, message.clone());
            }
            self.add_message(node, message);
        }
        call.inspect(|&call| self.parsed.push_stored(CallRecord { saved_at: node.saved_at, ..call }));
        let gaps = record.gaps(&at, call.is_some());
        if gaps.is_empty() {
            return call;
        }
        self.parsed.gaps.extend(gaps);
        None
    }

    /// Adds a `chat_message` column.
    pub fn add_json(&mut self, node: &Node, json: &[u8]) {
        if self.request.is_some_and(|request| request.only_prompts) && !self.may_be_from_user(json) {
            return;
        }
        if let Some(&twin) = self.last_call.as_ref().filter(|_| is_equal(json, &self.last_json)) {
            if self.request.is_some() {
                self.add_message(node, self.last_reply.clone());
            }
            let session = self.parsed.names.add_common(node.session);
            return self.parsed.push_stored(CallRecord { session, place: node.place, saved_at: node.saved_at, ..twin });
        }
        let read = self.parse(json, |reader, text, fields| {
            let mut record = Object::<Record>::default();
            json::parse(text, &mut record).map_err(|error| error.to_string())?;
            record.present.then_some(()).ok_or("it is not an object")?;
            let call = reader.add(node, &record, fields);
            if call.is_some() && fields.is_first_try() && reader.request.is_none_or(|it| it.is_for_outlines()) {
                reader.last_call = call;
                json.clone_into(&mut reader.last_json);
            }
            Ok(())
        });
        let describe = || match node.place {
            Place::Number(number) => format!("Session {}, node {number}", node.session),
            _ => format!("A message of session {}", node.session),
        };
        match read {
            Ok(fields) => fields.report(&mut self.parsed, describe),
            Err(reason) => {
                // Keep an empty node in its place, since it may be the parent of other nodes.
                self.add_message(node, Message::default());
                self.parsed.warn(
                    "bad-row",
                    format!("{}: chat_message cannot be read ({reason}), and is skipped. If it was a call, it is missing unless another copy exists. Restore the database from a backup to get it back.", describe()),
                );
            }
        }
    }

    /// `arrange` puts the nodes in the order of the conversation.
    pub fn finish(mut self, arrange: impl Fn(Vec<MessageNode>) -> Vec<MessageNode>) -> ParsedInput {
        self.parsed.records.shrink_to_fit();
        if let Some(request) = self.request {
            for (session, nodes) in self.nodes {
                let conversation = Conversation { source: self.source, nodes: arrange(nodes), ..Default::default() };
                request.answer(&mut self.parsed, &session, conversation);
            }
        }
        self.parsed
    }

    fn may_be_from_user(&mut self, json: &[u8]) -> bool {
        let mut record = Object::<Record>::default();
        let skimmed = simdutf8::basic::from_utf8(json::skim_into(json, &mut self.skimmed));
        !skimmed.is_ok_and(|text| json::parse(text, &mut record).is_ok()) || record.is_from_user()
    }

    fn add_message(&mut self, node: &Node, mut message: Message) {
        if self.request.is_some_and(|request| request.covers(node.session)) {
            add_node_metadata(&mut message, node.metadata);
            let nodes = match self.nodes.last_mut() {
                Some((session, nodes)) if session == node.session => nodes,
                _ => self.nodes.entry(node.session.into()).or_default(),
            };
            nodes.push(MessageNode { id: node.place, parent: place(node.parent), message });
        }
    }
}
