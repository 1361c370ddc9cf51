use wasm_bindgen::prelude::*;

use super::{
    convert::{from_js, to_js},
    host::{HostDatabase, HostFile},
    ledger::CoreLedger,
};
use crate::{explain::PromptSearch, model::Result};

#[wasm_bindgen]
pub struct CorePromptSearch(PromptSearch);

#[wasm_bindgen]
impl CorePromptSearch {
    #[wasm_bindgen(constructor)]
    pub fn new(ledger: &CoreLedger, options: JsValue) -> Result<Self> {
        PromptSearch::new(&ledger.ledger, &ledger.config, &from_js(options)?).map(Self)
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

    #[wasm_bindgen(js_name = noteUnreadable)]
    pub fn note_unreadable(&mut self, path: &str, reason: &str) {
        self.0.note_unreadable(path, reason);
    }

    /// Answers, and frees the search.
    pub fn finish(self) -> Result<JsValue> {
        to_js(&self.0.finish())
    }
}
