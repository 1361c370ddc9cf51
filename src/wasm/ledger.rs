use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::{
    config::CoreConfig,
    convert::{from_js, to_json},
    host::{HostDatabase, HostFile},
};
use crate::{
    config::Config,
    import::{
        self,
        database::{self, Scope},
    },
    ledger::Ledger,
    model::{Facts, Result},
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

    pub fn inputs(&self) -> Result<String> {
        to_json(&self.ledger.inputs())
    }

    pub fn inspect(&self) -> Result<String> {
        to_json(&self.ledger.inspect())
    }
}

/// What was read from one input, on its way to a ledger.
#[wasm_bindgen]
pub struct CoreFacts(pub(super) Vec<Facts>);

#[wasm_bindgen]
impl CoreFacts {
    #[wasm_bindgen(js_name = ofFile)]
    pub fn of_file(path: &str, file: HostFile, only_if_familiar: bool) -> Self {
        let source = file.into_source();
        Self(if only_if_familiar && !import::looks_familiar(&*source) {
            Vec::new()
        } else {
            import::file(path, source)
        })
    }

    #[wasm_bindgen(js_name = ofDatabase)]
    pub fn of_database(path: &str, files: &HostDatabase, sessions_only: bool) -> Self {
        Self(database::read(path, files, if sessions_only { Scope::Sessions } else { Scope::Everything }))
    }

    #[wasm_bindgen(js_name = ofSessionRows)]
    pub fn of_session_rows(rows: &Array) -> Self {
        Self(vec![import::rows::sessions(rows.iter().filter_map(|row| row.as_string()))])
    }

    #[wasm_bindgen(js_name = ofMessageRows)]
    pub fn of_message_rows(rows: &Array) -> Self {
        Self(vec![import::rows::messages(rows.iter().filter_map(|row| row.as_string()))])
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
