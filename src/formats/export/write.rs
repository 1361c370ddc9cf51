//! Makes an export of call records, and writes it as text.

use indexmap::IndexSet;
use itertools::Itertools;
use serde::Serialize;

use super::format::{COLUMNS, Call, Digits, Document, Hex, SCHEMA, Session, Text, WirePlace};
use crate::model::{CallRecord, Interner, Symbol, Time, Tokens};

/// Numbers models and lists of tools in the order of their first use.
pub struct DocumentBuilder<'a> {
    names: &'a Interner,
    models: IndexSet<Symbol>,
    tools: IndexSet<Symbol>,
}

impl<'a> DocumentBuilder<'a> {
    pub fn new(names: &'a Interner) -> Self {
        Self { names, models: IndexSet::new(), tools: IndexSet::new() }
    }

    pub fn call(&mut self, copy: &CallRecord) -> Call<'a> {
        let Tokens { input, output, cache_read, cache_creation } = copy.tokens;
        Call {
            source: copy.source,
            place: WirePlace(copy.place),
            request_id: copy.request_id.map(|id| Text(self.names.text(id).into())),
            message_id: copy.message_id.map(Hex),
            lookalike: copy.lookalike,
            time: copy.time.map(Time::micros),
            saved_at: copy.saved_at.map(Time::micros),
            model: copy.model.map(|model| self.models.insert_full(model).0),
            model_field: copy.model_field,
            tokens: [input, output, cache_read, cache_creation],
            acu: copy.acu.recorded().map(Digits),
            credits: copy.credits.recorded().map(Digits),
            tools: copy.tools.map(|list| self.tools.insert_full(list).0),
            tool_call_ids: copy.tool_call_ids.map(Hex),
        }
    }

    pub fn finish(self, sessions: Vec<Session<Vec<Call<'a>>>>) -> Document<'a> {
        let models = self.models.iter().map(|&model| self.names.text(model).into()).collect();
        let tools = self.tools.iter().map(|&list| self.names.list(Some(list)).map(Into::into).collect()).collect();
        Document { models, tools, sessions }
    }
}

impl Document<'_> {
    /// One line for each session and each call, so that files diff well.
    pub fn to_text(&self) -> String {
        let session = |session: &Session<Vec<Call>>| {
            let calls = session.calls.iter().flatten().map(json).join(",\n");
            format!("\n{},\"calls\":[\n{calls}\n]}}", json(session).trim_end_matches('}'))
        };
        let (columns, models, tools) = (json(&COLUMNS), json(&self.models), json(&self.tools));
        let sessions = self.sessions.iter().map(session).join(",");
        format!(
            "{{\"schema\":\"{SCHEMA}\",\n\"columns\":{columns},\n\"models\":{models},\n\"tools\":{tools},\n\"sessions\":[{sessions}\n]}}\n"
        )
    }
}

/// Strings, numbers and lists of them cannot fail to be written.
fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
