use wasm_bindgen::prelude::*;

use super::{
    config::CoreConfig,
    convert::{from_js, to_js},
    input::CoreInput,
};
use crate::{
    config::Config,
    ledger::Ledger,
    live::QuotaReadings,
    model::Result,
    report::{Lines, Report},
};

#[wasm_bindgen]
#[derive(Default)]
pub struct CoreLedger {
    pub(super) ledger: Ledger,
    pub(super) config: Config,
    pub(super) quota: QuotaReadings,
}

#[wasm_bindgen]
impl CoreLedger {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn configure(&mut self, config: &CoreConfig) {
        self.config = config.0.clone();
    }

    pub fn add(&mut self, input: CoreInput, origin: Option<String>) {
        input.0.into_iter().for_each(|part| self.ledger.add(part, origin.as_deref()));
    }

    pub fn replace(&mut self, path: &str, input: CoreInput, origin: Option<String>) {
        self.ledger.replace(path, origin.as_deref(), input.0);
    }

    pub fn remove(&mut self, path: &str, origin: Option<String>) -> bool {
        self.ledger.remove(path, origin.as_deref())
    }

    pub fn note(&mut self, diagnostic: JsValue) -> Result<()> {
        from_js(diagnostic).map(|diagnostic| self.ledger.note(diagnostic))
    }

    #[wasm_bindgen(js_name = clearNotes)]
    pub fn clear_notes(&mut self) {
        self.ledger.clear_notes();
    }

    pub fn report(&self, options: JsValue) -> Result<JsValue> {
        to_js(&Report::new(&self.ledger, &self.config, &from_js(options)?)?)
    }

    pub fn lines(&self, format: JsValue, options: JsValue) -> Result<CoreLines> {
        Lines::new(&self.ledger, &self.config, &from_js(options)?, from_js(format)?).map(CoreLines)
    }

    #[wasm_bindgen(js_name = hasInput)]
    pub fn has_input(&self) -> bool {
        self.ledger.has_input()
    }

    pub fn inputs(&self) -> Result<JsValue> {
        to_js(&self.ledger.inputs())
    }

    pub fn inspect(&self) -> Result<JsValue> {
        to_js(&self.ledger.inspect()?)
    }
}

#[wasm_bindgen]
pub struct CoreLines(Lines);

#[wasm_bindgen]
impl CoreLines {
    pub fn summary(&self) -> Result<JsValue> {
        to_js(&self.0.summary)
    }

    #[wasm_bindgen(js_name = nextChunk)]
    pub fn next_chunk(&mut self) -> Option<String> {
        self.0.next()
    }
}
