use wasm_bindgen::prelude::*;

use super::{
    config::config_file,
    convert::{from_js, to_js},
    host::HostFile,
    ledger::CoreLedger,
};
use crate::{
    config::ConfigFile,
    live::{QuotaReadings, Status, TypedQuota, Watch},
    model::Result,
};

#[wasm_bindgen]
impl CoreLedger {
    pub fn status(&self, options: JsValue, last_calls: usize) -> Result<JsValue> {
        to_js(&Status::new(&self.ledger, &self.config, &self.quota, &from_js(options)?, last_calls)?)
    }

    #[wasm_bindgen(js_name = addQuota)]
    pub fn add_quota(&mut self, path: &str, file: HostFile) -> bool {
        self.quota.add_file(ConfigFile { path, text: file.into_text().as_deref() })
    }

    #[wasm_bindgen(js_name = clearQuota)]
    pub fn clear_quota(&mut self) {
        self.quota = QuotaReadings::default();
    }

    #[wasm_bindgen(js_name = hasUnkeptQuota)]
    pub fn has_unkept_quota(&self) -> bool {
        self.quota.has_unkept()
    }

    /// The new text of the file of kept readings: the ledger's readings, those in `old`, and the `typed` one.
    #[wasm_bindgen(js_name = keptQuota)]
    pub fn kept_quota(&self, path: &str, old: Option<HostFile>, typed: JsValue) -> Result<String> {
        let (text, typed): (_, Option<TypedQuota>) = (old.map(HostFile::into_text), from_js(typed)?);
        self.quota.to_kept_file(config_file(path, &text), typed.as_ref())
    }
}

#[wasm_bindgen]
#[derive(Default)]
pub struct CoreWatch(Watch);

#[wasm_bindgen]
impl CoreWatch {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn update(&mut self, ledger: &CoreLedger, options: JsValue) -> Result<JsValue> {
        to_js(&self.0.update(&ledger.ledger, &ledger.config, &from_js(options)?)?)
    }

    #[wasm_bindgen(js_name = isNewDay)]
    pub fn is_new_day(&self, options: JsValue) -> Result<bool> {
        self.0.is_new_day(&from_js(options)?)
    }
}
