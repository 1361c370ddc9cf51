use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::{
    host::{HostDatabase, HostFile},
    import::CoreFacts,
};
use crate::{
    cache::{self, Entry, Memory},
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
