//! A transcript step or a stored message. They have the same fields under nearly the same names,
//! so one reader serves both, and it tells the dialect from the fields of each record.

use std::borrow::Cow;

use serde::Deserialize;

use super::metrics::{Atif, AtifExtra, Metrics, Separate};
use crate::model::{
    Amount, CallRecord, Fingerprint, Gap, GapKind, Interner, ModelField, Place, Source, Symbol, Time, Tokens, join_key,
};
use crate::source::json::{self, Fields, List, Object, Scalar, quick_object};

/// The name of a tool call that has none.
const UNNAMED_TOOL: &str = "(unnamed)";

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
pub struct Record<'a> {
    pub step_id: Scalar<'a>,
    pub message: Scalar<'a>,
    pub message_id: Scalar<'a>,
    timestamp: Scalar<'a>,
    pub source: Scalar<'a>,
    pub role: Scalar<'a>,
    model_name: Scalar<'a>,
    pub tool_calls: List<ToolCall<'a>>,
    metrics: Object<Metrics<'a, Atif>>,
    pub metadata: Object<Metadata<'a>>,
    pub extra: Object<Extra<'a>>,
    pub is_copied_context: Scalar<'a>,
    pub llm_call_count: Scalar<'a>,
    // These are looked into only for a conversation.
    pub content: Scalar<'a>,
    pub reasoning_content: Scalar<'a>,
    pub thinking: Scalar<'a>,
    pub tool_call_id: Scalar<'a>,
    pub observation: Scalar<'a>,
}
quick_object!(Record {
    step_id,
    message,
    message_id,
    timestamp,
    source,
    role,
    model_name,
    tool_calls,
    metrics,
    metadata,
    extra,
    content,
    reasoning_content,
    thinking,
    tool_call_id,
    observation,
    is_copied_context,
    llm_call_count
});

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
pub struct ToolCall<'a> {
    pub tool_call_id: Scalar<'a>,
    pub function_name: Scalar<'a>,
    pub id: Scalar<'a>,
    pub name: Scalar<'a>,
    pub arguments: Scalar<'a>,
}
quick_object!(ToolCall { tool_call_id, function_name, id, name, arguments });

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
pub struct Metadata<'a> {
    pub is_user_input: Scalar<'a>,
    pub request_id: Scalar<'a>,
    created_at: Scalar<'a>,
    generation_model: Scalar<'a>,
    committed_acu_cost: Scalar<'a>,
    committed_credit_cost: Scalar<'a>,
    metrics: Object<Metrics<'a, Separate>>,
    finish_reason: Scalar<'a>,
    pub telemetry: Scalar<'a>,
    pub extensions: Scalar<'a>,
}
quick_object!(Metadata {
    is_user_input,
    request_id,
    created_at,
    generation_model,
    committed_acu_cost,
    committed_credit_cost,
    metrics,
    finish_reason,
    telemetry,
    extensions
});

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
pub struct Extra<'a> {
    pub generation_model: Scalar<'a>,
    pub sidekick_model: Scalar<'a>,
    pub telemetry: Scalar<'a>,
    committed_acu_cost: Scalar<'a>,
    committed_credit_cost: Scalar<'a>,
}
quick_object!(Extra { generation_model, sidekick_model, telemetry, committed_acu_cost, committed_credit_cost });

/// Where a record was found.
pub struct RecordLocation<'a> {
    pub session: &'a str,
    pub source: Source,
    pub place: Place,
}

impl<'a> Record<'a> {
    pub fn is_from_user(&self) -> bool {
        let names_user = |field: Scalar| field.string().is_some_and(|name| matches!(name.as_bytes(), b"user"));
        self.metadata.is_user_input.is_true() || names_user(self.source) || names_user(self.role)
    }

    /// Whether it has no text, tool call or result, and does not start a turn.
    pub fn is_blank(&self) -> bool {
        let texts = [self.message, self.content, self.observation];
        self.tool_calls.0.is_none() && !texts.into_iter().any(Scalar::is_present) && !self.is_from_user()
    }

    /// Whether the counts are ATIF's, as Devin writes them since v1.7.
    pub fn has_prompt_metrics(&self) -> bool {
        let [prompt, completion, cached, _] = self.metrics.values;
        self.metrics.present
            && ([prompt, completion, cached].into_iter().any(Scalar::is_present)
                || self.metrics_extra().values[0].is_present())
    }

    fn metrics_extra(&self) -> Metrics<'a, AtifExtra> {
        let mut extra = Object::default();
        let is_read = self.metrics.values[3].json().is_some_and(|text| json::parse(text, &mut extra).is_ok());
        if is_read { extra.inner } else { Metrics::default() }
    }

    /// Signs of usage that its call lacks: token counts under unknown names, or a reply with no usage at all.
    pub fn gaps(&self, at: &RecordLocation, is_call: bool) -> Vec<Gap> {
        let gap = |kind, time| Gap { session: at.session.into(), kind, time };
        let metadata = &self.metadata;
        let of_extra = if self.metrics.present { self.metrics_extra().unknown } else { Vec::new() };
        let unknown = [&self.metrics.unknown, &metadata.metrics.unknown, &of_extra];
        if unknown.iter().any(|names| !names.is_empty()) && !self.is_from_user() {
            return unknown.into_iter().flatten().map(|name| gap(GapKind::UnknownField(name.clone()), None)).collect();
        }
        if is_call || !self.is_reply() || self.has_figures() {
            return Vec::new();
        }
        // No figure depends on these fields, so a bad one draws no complaint.
        let fields = &mut Fields::default();
        let request = fields.text("", metadata.request_id).map(|id| join_key::of_request(&id));
        let message = fields.text("", self.message_id).map(|id| join_key::of_message(Fingerprint::of(&id)));
        let is_finished = fields.text("", metadata.finish_reason).is_some();
        vec![gap(GapKind::Unmeasured { keys: [request, message], place: at.place, is_finished }, self.time(fields))]
    }

    fn is_reply(&self) -> bool {
        let names_model = |field: Scalar| field.string().is_some_and(|name| matches!(&*name, "assistant" | "agent"));
        (names_model(self.role) || names_model(self.source)) && !self.is_from_user()
    }

    /// Whether it has any token counts. Zeros count, and so do invalid values, which get their own warning.
    fn has_figures(&self) -> bool {
        let metrics = &self.metadata.metrics;
        self.has_prompt_metrics()
            || metrics.values.into_iter().any(Scalar::is_present)
            || self.metrics.wrong_kind
            || self.metadata.wrong_kind
            || metrics.wrong_kind
    }

    /// The record's own time, exactly as it is written.
    pub fn written_time(&self) -> Option<Cow<'a, str>> {
        [self.metadata.created_at, self.timestamp].into_iter().filter_map(Scalar::string).find(|text| !text.is_empty())
    }

    /// The record's own time.
    pub fn time(&self, fields: &mut Fields) -> Option<Time> {
        fields.time("created_at", self.metadata.created_at).or_else(|| fields.time("timestamp", self.timestamp))
    }

    /// The call that this record is, unless it is the user's or has no usage.
    pub fn call(&self, at: &RecordLocation, names: &mut Interner, fields: &mut Fields) -> Option<CallRecord> {
        if !self.may_have_usage() || self.is_from_user() {
            return None;
        }
        let (metadata, extra) = (&self.metadata, &self.extra);
        let tokens = self.tokens(fields);
        let mut first_amount = |field, values: [Scalar; 2]| {
            values.into_iter().find_map(|value| fields.amount(field, value)?.recorded()).unwrap_or_default()
        };
        let acu = first_amount("committed_acu_cost", [metadata.committed_acu_cost, extra.committed_acu_cost]);
        let credits =
            first_amount("committed_credit_cost", [metadata.committed_credit_cost, extra.committed_credit_cost]);
        if tokens.total() == 0 && acu == Amount::ZERO && credits == Amount::ZERO {
            return None;
        }
        let (model, model_field) = match self.model(fields) {
            Some((model, field)) => (Some(names.add_common(&model)), field),
            None => (None, ModelField::Agent),
        };
        let (tools, tool_call_ids) = self.tools(names, fields);
        Some(CallRecord {
            session: names.add_common(at.session),
            source: at.source,
            place: at.place,
            request_id: fields.text("request_id", metadata.request_id).map(|id| names.add(&id)),
            message_id: fields.text("message_id", self.message_id).map(|id| Fingerprint::of(&id)),
            lookalike: 0,
            duplicates: 0,
            time: self.time(fields),
            saved_at: None,
            model,
            model_field,
            tokens,
            acu,
            credits,
            tools,
            tool_call_ids,
        })
    }

    /// A quick test that rules out most records that are no call. It never rules out one with a bad value to report.
    fn may_have_usage(&self) -> bool {
        let (metadata, extra) = (&self.metadata, &self.extra);
        self.metrics.is_there()
            || metadata.metrics.is_there()
            || metadata.wrong_kind
            || extra.present
            || metadata.committed_acu_cost.is_present()
            || metadata.committed_credit_cost.is_present()
    }

    fn tokens(&self, fields: &mut Fields) -> Tokens {
        let objects = [
            ("metrics", self.metrics.wrong_kind),
            ("metadata", self.metadata.wrong_kind),
            ("metadata.metrics", self.metadata.metrics.wrong_kind),
        ];
        for (field, _) in objects.into_iter().filter(|(_, wrong_kind)| *wrong_kind) {
            fields.complain(format!("{field} is not an object"));
        }
        let mut count = |field, value| fields.count(field, value).unwrap_or(0);
        if self.has_prompt_metrics() {
            let [prompt, completion, cached, _] = self.metrics.values;
            let cache_read = count("cached_tokens", cached);
            let cache_creation = count("cache_creation_input_tokens", self.metrics_extra().values[0]);
            let input = count("prompt_tokens", prompt).saturating_sub(cache_read + cache_creation);
            Tokens { input, output: count("completion_tokens", completion), cache_read, cache_creation }
        } else {
            let [input, output, cache_read, cache_creation] = self.metadata.metrics.values;
            Tokens {
                input: count("input_tokens", input),
                output: count("output_tokens", output),
                cache_read: count("cache_read_tokens", cache_read),
                cache_creation: count("cache_creation_tokens", cache_creation),
            }
        }
    }

    fn model(&self, fields: &mut Fields) -> Option<(Cow<'a, str>, ModelField)> {
        [
            ("generation_model", self.metadata.generation_model, ModelField::Generation),
            ("generation_model", self.extra.generation_model, ModelField::Generation),
            ("model_name", self.model_name, ModelField::Step),
        ]
        .into_iter()
        .find_map(|(name, value, field)| Some((fields.text(name, value)?, field)))
    }

    /// The names of the tools called, and a fingerprint of the calls' ids.
    fn tools(&self, names: &mut Interner, fields: &mut Fields) -> (Option<Symbol>, Option<Fingerprint>) {
        if let Some([only @ Object { present: true, .. }]) = self.tool_calls.0.as_deref() {
            let (tool, id) = only.name_and_id(fields);
            return (names.add_list(&[tool]), id.map(|id| Fingerprint::of(&id)));
        }
        let (mut tools, mut ids) = (Vec::new(), Vec::new());
        for (tool, id) in self.tool_calls.iter().filter(|call| call.present).map(|call| call.name_and_id(fields)) {
            tools.push(tool);
            ids.extend(id);
        }
        (names.add_list(&tools), (!ids.is_empty()).then(|| Fingerprint::of(&ids.join("\n"))))
    }
}

impl<'a> ToolCall<'a> {
    fn name_and_id(&self, fields: &mut Fields) -> (Cow<'a, str>, Option<Cow<'a, str>>) {
        let mut either = |what, one, other| fields.text(what, one).or_else(|| fields.text(what, other));
        let name = either("a tool's name", self.function_name, self.name);
        (name.unwrap_or(UNNAMED_TOOL.into()), either("a tool call's id", self.tool_call_id, self.id))
    }
}
