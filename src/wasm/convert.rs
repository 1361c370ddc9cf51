use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::model::{Error, Result};

/// Becomes an `Error` with a `code`, which js/core.ts turns into a `LedgerError`.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.message);
        thrown.set_name("CoreError");
        let _ = js_sys::Reflect::set(&thrown, &"code".into(), &error.code.into());
        thrown.into()
    }
}

/// Reads a caller's options. A key set to `undefined` or `null` is as good as absent.
///
/// They go by way of JSON text, so that a misspelt key is refused and their depth is limited.
pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T> {
    serde_json::from_str(&options_as_json(&value)?).map_err(|error| refusal(&error))
}

fn options_as_json(value: &JsValue) -> Result<String> {
    let text = js_sys::JSON::stringify(value).map_err(|_| refusal(&"they must be plain data, with no cycle"))?;
    refuse_what_json_drops(value)?;
    let mut json =
        serde_json::from_str(text.as_string().as_deref().unwrap_or("null")).map_err(|error| refusal(&error))?;
    if let Value::Object(options) = &mut json {
        options.retain(|_, value| !value.is_null());
    }
    Ok(json.to_string())
}

fn refusal(reason: &dyn ToString) -> Error {
    let reason = reason.to_string();
    let reason = reason.rsplit_once(" at line ").map_or(reason.as_str(), |(reason, _)| reason);
    Error::new("invalid-option", format!("Bad options: {reason}."))
}

/// JSON has no NaN, Infinity or function, so they would pass for absent.
fn refuse_what_json_drops(options: &JsValue) -> Result<()> {
    let entries = options.dyn_ref().map(js_sys::Object::entries).unwrap_or_default();
    for entry in entries.iter().map(JsCast::unchecked_into::<js_sys::Array>) {
        let (key, value) = (entry.get(0).as_string().unwrap_or_default(), entry.get(1));
        if let Some(number) = value.as_f64().filter(|number| !number.is_finite()) {
            let code = if key == "acuUsdRate" { "invalid-rate" } else { "invalid-option" };
            return Err(Error::new(code, format!("{key} is {number}. It must be a finite number.")));
        }
        if value.is_function() || value.is_symbol() {
            return Err(refusal(&format!("{key} must be plain data")));
        }
    }
    Ok(())
}

pub fn to_json(answer: &impl Serialize) -> Result<String> {
    serde_json::to_string(answer).map_err(|error| Error::new("internal", error.to_string()))
}
