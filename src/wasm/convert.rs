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
pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T> {
    let refuse = |reason: &dyn std::fmt::Display| Error::new("invalid-option", format!("Bad options: {reason}."));
    refuse_non_finite(&value)?;
    // serde-wasm-bindgen ignores unknown fields, so a misspelt option would vanish without this step.
    let mut json: Value = serde_wasm_bindgen::from_value(value).map_err(|error| refuse(&error))?;
    if let Value::Object(options) = &mut json {
        options.retain(|_, value| !value.is_null());
    }
    serde_json::from_str(&json.to_string()).map_err(|error| {
        let reason = error.to_string();
        refuse(&reason.rsplit_once(" at line ").map_or(reason.as_str(), |(reason, _)| reason))
    })
}

/// JSON has no NaN and no Infinity, so they would pass for absent.
fn refuse_non_finite(options: &JsValue) -> Result<()> {
    let entries = options.dyn_ref().map(js_sys::Object::entries).unwrap_or_default();
    for entry in entries.iter().map(JsCast::unchecked_into::<js_sys::Array>) {
        if let Some((key, number)) = entry.get(0).as_string().zip(entry.get(1).as_f64().filter(|it| !it.is_finite())) {
            let code = if key == "acuUsdRate" { "invalid-rate" } else { "invalid-option" };
            return Err(Error::new(code, format!("{key} is {number}. It must be a finite number.")));
        }
    }
    Ok(())
}

pub fn to_json(answer: &impl Serialize) -> Result<String> {
    serde_json::to_string(answer).map_err(|error| Error::new("internal", error.to_string()))
}
