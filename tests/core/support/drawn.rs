//! Inputs that are drawn from few values, so that calls collide in every way.

use std::rc::Rc;

use devin_ledger::{
    formats::{self, ConversationRequest, rows},
    model::ParsedInput,
};
use proptest::{collection::vec, option, prelude::*, sample::select};

use super::*;

#[derive(Clone, Debug)]
pub struct Input {
    pub origin: Option<&'static str>,
    pub session: &'static str,
    pub content: Content,
}

#[derive(Clone, Debug)]
pub enum Content {
    Transcript(Vec<Value>),
    Log(Vec<Value>),
    Rows(Vec<Value>),
    Session(Value),
}

fn any_call() -> impl Strategy<Value = Call> {
    let minutes = select(vec![0, 1, 20, 800, 20_000]);
    let tools = vec(select(vec!["read", "exec"]), 0..4);
    let acu = option::of(select(vec![0.1, 1.0 / 3.0, 0.020_761_499_181_389_81]));
    (0..12, minutes, select(vec!["one", "two"]), 0..3_u64, acu, tools).prop_map(
        |(id, minutes, model, size, acu, tools)| Call {
            id: format!("request-{id}"),
            model,
            tokens: [size * 100, size, size * 7, 0],
            acu,
            tools,
            ..call(minutes)
        },
    )
}

/// Calls in one of `forms`, some with an id, a time or a model missing.
fn any_records(forms: Vec<fn(&Call) -> Value>) -> impl Strategy<Value = Vec<Value>> {
    let gaps = [
        json!({}),
        json!({ "metadata": { "request_id": null } }),
        json!({ "metadata": { "request_id": null }, "message_id": null }),
        json!({ "metadata": { "created_at": null }, "timestamp": null }),
        json!({ "metadata": { "generation_model": null }, "extra": { "generation_model": null } }),
        json!({ "metadata": { "metrics": null, "finish_reason": "stop" }, "metrics": null }),
        json!({ "metadata": { "metrics": { "audio_tokens": 3 } } }),
    ];
    let record = (any_call(), select(forms), vec(select(gaps.to_vec()), 0..3));
    vec(record.prop_map(|(call, form, gaps)| gaps.into_iter().fold(form(&call), Value::with)), 0..6)
}

pub fn any_inputs() -> impl Strategy<Value = Vec<Input>> {
    let time = || option::of(select(vec![NOON, NOON + 3000]));
    let session = (any::<bool>(), time(), time(), option::of(select(vec!["/a/api", "/b/api"])));
    let content = prop_oneof![
        3 => any_records(vec![Call::v14, Call::v17]).prop_map(Content::Transcript),
        1 => any_records(vec![Call::reply]).prop_map(Content::Log),
        2 => any_records(vec![Call::reply]).prop_map(Content::Rows),
        2 => session.prop_map(|(hidden, created, last, folder)| Content::Session(json!({
            "hidden": hidden, "created_at": created, "last_activity_at": last, "working_directory": folder,
        }))),
    ];
    let input = (select(vec![None, Some("home"), Some("home"), Some("work")]), select(vec!["a", "b", "c"]), content);
    vec(input.prop_map(|(origin, session, content)| Input { origin, session, content }), 1..10)
}

impl Input {
    pub fn parsed(&self, number: usize) -> Vec<ParsedInput> {
        self.parsed_for(number, None)
    }

    pub fn parsed_for(&self, number: usize, request: Option<&ConversationRequest>) -> Vec<ParsedInput> {
        let file = |name, text: String| {
            formats::file(&format!("{number}/{}/{name}", self.session), Rc::new(text.into_bytes()), request)
        };
        match self.content.clone() {
            Content::Transcript(steps) => file("export.json", transcript(self.session, steps).to_string()),
            Content::Log(messages) => file("log.jsonl", log(messages)),
            Content::Session(row) => file("meta.json", row.to_string()),
            Content::Rows(messages) => vec![rows::messages(
                messages.into_iter().zip(1..).map(|(message, node)| {
                    json!({ "session_id": self.session, "node_id": node, "chat_message": message }).to_string()
                }),
                request,
            )],
        }
    }
}

pub fn ledger_of<'a>(numbered: impl IntoIterator<Item = (usize, &'a Input)>) -> Inputs {
    numbered.into_iter().fold(inputs(), |ledger, (number, input)| ledger.parsed(input.origin, input.parsed(number)))
}
