use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::{
    host::{HostDatabase, HostFile},
    import::CoreFacts,
    ledger::CoreLedger,
};
use crate::{
    cache::{self, Entry, Memory, Summing},
    import::ByteSource,
    model::{Error, Result, Time},
};

#[wasm_bindgen]
extern "C" {
    /// The object of js/node/cache.ts. None of its methods throws.
    #[wasm_bindgen(typescript_type = "object")]
    pub type HostMemory;
    #[wasm_bindgen(method, getter, js_name = key)]
    fn host_key(this: &HostMemory) -> String;
    #[wasm_bindgen(method, js_name = open)]
    fn host_open(this: &HostMemory, entry: &str) -> Option<HostFile>;
    #[wasm_bindgen(method, js_name = write)]
    fn host_write(this: &HostMemory, entry: &str, bytes: &[u8], append: bool);
    #[wasm_bindgen(method, js_name = stamp)]
    fn host_stamp(this: &HostMemory) -> Option<String>;

    /// A file whose facts may be asked for later. It gives none if it has changed by then.
    #[wasm_bindgen(typescript_type = "{ facts(): CoreFacts | undefined }")]
    pub type HostRecalled;
    #[wasm_bindgen(method, catch)]
    fn facts(this: &HostRecalled) -> std::result::Result<Option<CoreFacts>, JsValue>;
}

impl Memory for HostMemory {
    fn key(&self) -> String {
        self.host_key()
    }

    fn open(&self, entry: Entry) -> Option<Rc<dyn ByteSource>> {
        self.host_open(entry.name()).map(HostFile::into_source)
    }

    fn write(&self, entry: Entry, bytes: &[u8], append: bool) {
        self.host_write(entry.name(), bytes, append);
    }

    fn stamp(&self) -> Option<String> {
        self.host_stamp()
    }

    fn now(&self) -> Option<Time> {
        Time::from_epoch(js_sys::Date::now())
    }
}

#[wasm_bindgen]
impl CoreFacts {
    #[wasm_bindgen(js_name = ofRememberedDatabase)]
    pub fn of_remembered_database(path: &str, files: &HostDatabase, memory: &HostMemory) -> Self {
        Self(cache::database::read(path, files, memory))
    }

    #[wasm_bindgen(js_name = fromCache)]
    pub fn from_cache(key: &str, bytes: &[u8]) -> Option<Self> {
        cache::unseal(key, bytes).map(Self)
    }

    #[wasm_bindgen(js_name = toCache)]
    pub fn to_cache(&self, key: &str) -> Option<Vec<u8>> {
        cache::may_keep(&self.0).then(|| cache::seal(key, &self.0))
    }

    /// For another instance of the same build.
    pub fn encode(&self) -> Vec<u8> {
        cache::seal("", &self.0)
    }

    pub fn decode(bytes: &[u8]) -> Result<Self> {
        Self::from_cache("", bytes).ok_or_else(|| Error::new("internal", "The usage did not arrive whole. Try again."))
    }
}

#[wasm_bindgen]
pub struct CoreSumming(Summing);

#[wasm_bindgen]
impl CoreSumming {
    #[wasm_bindgen(constructor)]
    pub fn new(memory: &HostMemory) -> Self {
        Self(Summing::new(memory))
    }

    #[wasm_bindgen(js_name = recallFile)]
    pub fn recall_file(&mut self, key: &str, origin: Option<String>, file: HostRecalled) -> bool {
        self.0.recall_file(key, origin.as_deref(), Box::new(move || file.facts().ok()??.0.pop()))
    }

    /// Says whether to go on.
    #[wasm_bindgen(js_name = addFile)]
    pub fn add_file(&mut self, key: Option<String>, origin: Option<String>, facts: CoreFacts) -> bool {
        self.0.add_file(key.as_deref(), origin.as_deref(), facts.0);
        !self.0.has_export
    }

    #[wasm_bindgen(js_name = addDatabase)]
    pub fn add_database(&mut self, path: &str, origin: Option<String>, files: &HostDatabase, memory: &HostMemory) {
        self.0.add_pieces(origin.as_deref(), cache::database::read_pieces(path, files, memory));
    }

    /// Gives the ledger its inputs, and says whether it could.
    pub fn finish(&mut self, memory: &HostMemory, into: &mut CoreLedger) -> bool {
        std::mem::take(&mut self.0).finish(memory).map(|ledger| into.ledger = ledger).is_some()
    }
}
