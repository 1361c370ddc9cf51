//! Model calls, and each form in which Devin writes one down.

use std::ops::Range;

use serde_json::{Value, json};

/// 2026-12-20T12:00:00Z, a Sunday.
pub const NOON: i64 = 1_797_768_000;

#[derive(Clone, Debug)]
pub struct Call {
    pub id: String,
    /// In seconds since 1970.
    pub at: i64,
    pub model: &'static str,
    /// Fresh input, output, cache reads and cache writes.
    pub tokens: [u64; 4],
    pub acu: Option<f64>,
    pub tools: Vec<&'static str>,
}

/// The call of the nth minute after noon. It has 100 input tokens, and 10 + n of output.
pub fn call(n: u32) -> Call {
    let (at, tokens) = (NOON + 60 * i64::from(n), [100, 10 + u64::from(n), 0, 0]);
    Call { id: format!("request-{n}"), at, model: "test-model", tokens, acu: None, tools: Vec::new() }
}

pub fn calls(minutes: Range<u32>) -> Vec<Call> {
    minutes.map(call).collect()
}

pub fn time(seconds: i64) -> String {
    jiff::Timestamp::from_second(seconds).unwrap().to_string()
}

impl Call {
    /// As a `chat_message`.
    pub fn reply(&self) -> Value {
        json!({
            "message_id": format!("message-of-{}", self.id), "role": "assistant", "content": "Done.",
            "tool_calls": self.tool_calls("id", "name"), "metadata": self.metadata(),
        })
    }

    pub fn v14(&self) -> Value {
        let tool_calls = self.tool_calls("tool_call_id", "function_name");
        json!({ "source": "agent", "message": "Done.", "tool_calls": tool_calls, "metadata": self.metadata() })
    }

    /// It has no request id, and is stamped two seconds before the stored message.
    pub fn v17(&self) -> Value {
        let [input, output, read, written] = self.tokens;
        json!({
            "source": "agent", "timestamp": time(self.at - 2).replace('Z', ".000000+00:00"), "message": "Done.",
            "tool_calls": self.tool_calls("tool_call_id", "function_name"),
            "metrics": {
                "prompt_tokens": input + read + written, "completion_tokens": output, "cached_tokens": read,
                "extra": { "cache_creation_input_tokens": written },
            },
            "extra": { "generation_model": self.model, "committed_acu_cost": self.acu },
        })
    }

    fn tool_calls(&self, id_key: &str, name_key: &str) -> Value {
        let tool_call = |(n, name)| json!({ id_key: format!("{}-{n}", self.id), name_key: name, "arguments": {} });
        self.tools.iter().enumerate().map(tool_call).collect()
    }

    fn metadata(&self) -> Value {
        let [input, output, read, written] = self.tokens;
        json!({
            "request_id": self.id, "created_at": time(self.at), "generation_model": self.model,
            "committed_acu_cost": self.acu, "is_user_input": null,
            "metrics": {
                "input_tokens": input, "output_tokens": output,
                "cache_read_tokens": read, "cache_creation_tokens": written,
            },
        })
    }
}

pub fn v14(calls: &[Call]) -> Vec<Value> {
    calls.iter().map(Call::v14).collect()
}

pub fn v17(calls: &[Call]) -> Vec<Value> {
    calls.iter().map(Call::v17).collect()
}

/// Numbers the steps that do not mention a `step_id`.
pub fn transcript(session: &str, steps: impl IntoIterator<Item = Value>) -> Value {
    let number = |(step, id): (Value, u64)| json!({ "step_id": id }).with(step);
    json!({
        "schema_version": "ATIF-v1.7", "session_id": session,
        "agent": { "name": "devin", "version": "3000.11.3", "model_name": "Agent Label" },
        "steps": steps.into_iter().zip(1..).map(number).collect::<Value>(),
    })
}

/// A `log.jsonl` with a node for each message.
pub fn log(messages: impl IntoIterator<Item = Value>) -> String {
    let line = |(message, id): (Value, u64)| {
        format!("{}\n", json!({ "kind": "node", "at": NOON, "node": { "id": id, "message": message } }))
    };
    messages.into_iter().zip(1..).map(line).collect()
}

pub trait With {
    /// Puts `changes` over the value, at any depth.
    fn with(self, changes: Value) -> Value;
}

impl With for Value {
    fn with(self, changes: Value) -> Value {
        match (self, changes) {
            (Value::Object(mut object), Value::Object(changes)) => {
                for (key, change) in changes {
                    let slot = object.entry(key).or_insert(Value::Null);
                    *slot = slot.take().with(change);
                }
                object.into()
            }
            (_, replacement) => replacement,
        }
    }
}
