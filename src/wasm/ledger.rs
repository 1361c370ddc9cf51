use wasm_bindgen::prelude::*;

use super::{
    config::CoreConfig,
    convert::{from_js, to_json},
    import::CoreFacts,
};
use crate::{
    config::Config,
    ledger::Ledger,
    model::Result,
    report::{Lines, Report},
};

#[wasm_bindgen]
#[derive(Default)]
pub struct CoreLedger {
    pub(super) ledger: Ledger,
    pub(super) config: Config,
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

    /// Takes over the facts, and says what kind of input they are of.
    pub fn add(&mut self, facts: CoreFacts, origin: Option<String>) -> Result<String> {
        let kind = facts.0.first().and_then(|facts| facts.about.kind);
        facts.0.into_iter().for_each(|part| self.ledger.add(part, origin.as_deref()));
        to_json(&kind)
    }

    pub fn note(&mut self, diagnostic: JsValue) -> Result<()> {
        from_js(diagnostic).map(|diagnostic| self.ledger.note(diagnostic))
    }

    pub fn report(&self, options: JsValue) -> Result<String> {
        to_json(&Report::new(&self.ledger, &self.config, &from_js(options)?)?)
    }

    pub fn lines(&self, format: JsValue, options: JsValue) -> Result<CoreLines> {
        Lines::new(&self.ledger, &self.config, &from_js(options)?, from_js(format)?).map(CoreLines)
    }

    #[wasm_bindgen(js_name = hasInput)]
    pub fn has_input(&self) -> bool {
        self.ledger.has_input()
    }

    pub fn inputs(&self) -> Result<String> {
        to_json(&self.ledger.inputs())
    }

    pub fn inspect(&self) -> Result<String> {
        to_json(&self.ledger.inspect())
    }
}

#[wasm_bindgen]
pub struct CoreLines(Lines);

#[wasm_bindgen]
impl CoreLines {
    pub fn summary(&self) -> Result<String> {
        to_json(&self.0.summary)
    }

    #[wasm_bindgen(js_name = nextChunk)]
    pub fn next_chunk(&mut self) -> Option<String> {
        self.0.next()
    }
}
