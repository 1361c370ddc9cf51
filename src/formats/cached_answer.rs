//! The wrapper in which Devin caches an answer of its server: JSON, whose `payload` is a protobuf message in base64.

use base64::{Engine, prelude::BASE64_STANDARD};
use prost::Message;
use serde_json::Value;

use crate::model::Time;

/// When the answer was fetched, and those of its fields that `Payload` names. The error says what is wrong.
pub fn read<Payload: Message + Default>(text: &str) -> Result<(Time, Payload), String> {
    let wrapper: Value = serde_json::from_str(text).map_err(|error| format!("it is not valid JSON ({error})"))?;
    if let Some(version) = wrapper.get("version").filter(|version| **version != 1) {
        return Err(format!("its version is {version}, and only 1 is known"));
    }
    let fetched_at = wrapper.get("fetched_at_secs").and_then(Value::as_f64).and_then(Time::from_epoch);
    let fetched_at = fetched_at.ok_or("it does not say when it was fetched")?;
    let payload = wrapper.get("payload").and_then(Value::as_str).ok_or("it has no payload")?;
    let payload = BASE64_STANDARD.decode(payload).ok().and_then(|bytes| Payload::decode(&*bytes).ok());
    Ok((fetched_at, payload.ok_or("its payload is damaged")?))
}
