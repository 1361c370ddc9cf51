use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::{
    convert::{from_js, to_js},
    host::{HostCache, HostDatabase, HostFile},
    ledger::CoreLedger,
};
use crate::{
    explain::{self, AdviceReport, Explainer},
    model::Result,
};

#[wasm_bindgen]
impl CoreLedger {
    pub fn advice(&self, options: JsValue) -> Result<JsValue> {
        to_js(&AdviceReport::new(&self.ledger, &self.config, &from_js(options)?)?)
    }

    #[wasm_bindgen(js_name = keepContextsIn)]
    pub fn keep_contexts_in(&mut self, cache: HostCache) {
        self.ledger.keep_contexts_in(cache.into_store());
    }

    /// The key of the session that `explain` would take a name to mean.
    #[wasm_bindgen(js_name = sessionKey)]
    pub fn session_key(&self, name: &str, source: JsValue) -> Result<String> {
        explain::session_key(&self.ledger, name, from_js(source)?)
    }
}

#[wasm_bindgen]
pub struct CoreExplainer(Explainer);

#[wasm_bindgen]
impl CoreExplainer {
    #[wasm_bindgen(constructor)]
    pub fn new(ledger: &CoreLedger, session: &str, settings: JsValue) -> Result<Self> {
        Explainer::new(&ledger.ledger, &ledger.config, session, from_js(settings)?).map(Self)
    }

    pub fn paths(&self) -> Result<JsValue> {
        to_js(&self.0.paths())
    }

    #[wasm_bindgen(js_name = addFile)]
    pub fn add_file(&mut self, path: &str, file: HostFile) {
        self.0.add_file(path, file.into_source());
    }

    #[wasm_bindgen(js_name = addDatabase)]
    pub fn add_database(&mut self, path: &str, files: &HostDatabase) {
        self.0.add_database(path, files);
    }

    #[wasm_bindgen(js_name = addMessageRows)]
    pub fn add_message_rows(&mut self, rows: &Array) {
        self.0.add_message_rows(rows.iter().filter_map(|row| row.as_string()));
    }

    #[wasm_bindgen(js_name = noteUnreadable)]
    pub fn note_unreadable(&mut self, path: &str, reason: &str) {
        self.0.note_unreadable(path, reason);
    }

    /// Answers, and frees the explainer.
    pub fn finish(self) -> Result<JsValue> {
        to_js(&self.0.finish())
    }
}
