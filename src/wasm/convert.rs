use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use serde_wasm_bindgen::Serializer;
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
/// serde-wasm-bindgen would pass over a misspelt key and follow a cycle for ever, so they come in as JSON.
pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T> {
    let mut json = plain_data(&value)?;
    refuse_what_json_drops(&value)?;
    json.as_object_mut().into_iter().for_each(|options| options.retain(|_, value| !value.is_null()));
    serde_json::from_value(json).map_err(|error| refusal(&error))
}

/// Reads a value as it is.
pub fn plain_data(value: &JsValue) -> Result<Value> {
    let text = js_sys::JSON::stringify(value).map_err(|_| refusal(&"they must be plain data, with no cycle"))?;
    serde_json::from_str(text.as_string().as_deref().unwrap_or("null")).map_err(|error| refusal(&error))
}

fn refusal(reason: &dyn ToString) -> Error {
    let reason = reason.to_string();
    let reason = reason.rsplit_once(" at line ").map_or(reason.as_str(), |(reason, _)| reason);
    // serde says "variant", which means nothing to a JavaScript caller.
    Error::new("invalid-option", format!("Bad options: {}.", reason.replacen("unknown variant", "unknown value", 1)))
}

/// Refuses NaN, Infinity, functions and symbols, which JSON would silently turn into absent values.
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

/// An answer as plain objects, with `null` for what is not known.
pub fn to_js(answer: &impl Serialize) -> Result<JsValue> {
    answer.serialize(&Serializer::json_compatible()).map_err(|error| Error::new("internal", error.to_string()))
}
