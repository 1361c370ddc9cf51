//! Makes an export of call records, and writes it as text.

use indexmap::IndexSet;
use itertools::Itertools;
use serde::Serialize;

use super::format::{Call, Digits, Document, Hex, Session, Stretch, Text, Version, WirePlace};
use crate::model::{CallRecord, Coverage, Interner, Symbol, Time, Tokens};

/// Numbers models, lists of tools and branches in the order of their first use.
pub struct DocumentBuilder<'a> {
    names: &'a Interner,
    models: IndexSet<Symbol>,
    tools: IndexSet<Symbol>,
    branches: IndexSet<&'a str>,
}

impl<'a> DocumentBuilder<'a> {
    pub fn new(names: &'a Interner) -> Self {
        Self { names, models: IndexSet::new(), tools: IndexSet::new(), branches: IndexSet::new() }
    }

    pub fn call(&mut self, copy: &CallRecord, branch: Option<&'a str>) -> Call<'a> {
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
            branch: branch.map(|name| self.branches.insert_full(name).0),
        }
    }

    pub fn finish(self, sessions: Vec<Session<Vec<Call<'a>>>>) -> Document<'a> {
        let models = self.models.iter().map(|&model| self.names.text(model).into()).collect();
        let tools = self.tools.iter().map(|&list| self.names.list(Some(list)).map(Into::into).collect()).collect();
        let branches = self.branches.into_iter().map(Into::into).collect();
        Document { coverage: Vec::new(), models, tools, branches, sessions }
    }
}

impl From<Coverage> for Stretch {
    fn from(Coverage { person, since, until, exported_at }: Coverage) -> Self {
        Self { person, since: since.map(Time::micros), until: until.micros(), exported_at: exported_at.micros() }
    }
}

impl Document<'_> {
    /// One line for each session and each call, so that files diff well. For version 1 it must have no later fields.
    pub fn to_text(&self, version: Version) -> String {
        let session = |session: &Session<Vec<Call>>| {
            let calls = session.calls.iter().flatten().map(json).join(",\n");
            let contexts: String = session.contexts.iter().map(|it| format!(",\n\"contexts\":{}", json(it))).collect();
            format!("\n{},\"calls\":[\n{calls}\n]{contexts}}}", json(session).trim_end_matches('}'))
        };
        let if_new = |value| (version == Version::Two).then_some(value);
        let members = [
            ("schema", Some(json(&version.schema()))),
            ("coverage", if_new(json(&self.coverage))),
            ("columns", Some(json(&version.columns().collect_vec()))),
            ("models", Some(json(&self.models))),
            ("tools", Some(json(&self.tools))),
            ("branches", if_new(json(&self.branches))),
        ];
        let head = members.into_iter().filter_map(|(key, value)| Some(format!("\"{key}\":{}", value?))).join(",\n");
        format!("{{{head},\n\"sessions\":[{}\n]}}\n", self.sessions.iter().map(session).join(","))
    }
}

/// Strings, numbers and lists of them cannot fail to be written.
fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
