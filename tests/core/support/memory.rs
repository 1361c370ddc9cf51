use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    rc::Rc,
};

use devin_ledger::cache::CacheStore;

/// A cache for one input that is held in memory, and notes which call records are read and written.
#[derive(Default)]
pub struct MemoryStore {
    pub entries: RefCell<HashMap<String, Vec<u8>>>,
    pub stamp: RefCell<Option<String>>,
    pub main_stamp: RefCell<Option<String>>,
    pub reads: Cell<u32>,
    pub writes: Cell<u32>,
    pub index_bytes_written: Cell<usize>,
}

impl MemoryStore {
    pub fn shared(self: &Rc<Self>) -> Rc<dyn CacheStore> {
        self.clone()
    }
}

impl CacheStore for MemoryStore {
    fn key(&self) -> String {
        "key".into()
    }

    fn read(&self, name: &str) -> Option<Vec<u8>> {
        self.reads.set(self.reads.get() + u32::from(!name.starts_with("index")));
        self.entries.borrow().get(name).cloned()
    }

    fn write(&self, name: &str, bytes: &[u8]) {
        self.writes.set(self.writes.get() + u32::from(!name.starts_with("index")));
        self.index_bytes_written.update(|sum| sum + if name.starts_with("index") { bytes.len() } else { 0 });
        self.entries.borrow_mut().insert(name.into(), bytes.into());
    }

    fn stamp(&self) -> Option<String> {
        self.stamp.borrow().clone()
    }

    fn main_stamp(&self) -> Option<String> {
        self.main_stamp.borrow().clone()
    }
}
