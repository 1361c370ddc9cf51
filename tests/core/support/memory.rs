use std::{cell::RefCell, collections::HashMap, rc::Rc};

use devin_ledger::{
    cache::{Entry, Memory},
    import::ByteSource,
    model::Time,
};

/// A cache that is held in memory.
#[derive(Default)]
pub struct Entries(pub RefCell<HashMap<Entry, Vec<u8>>>);

impl Memory for Entries {
    fn key(&self) -> String {
        "key".into()
    }

    fn open(&self, entry: Entry) -> Option<Rc<dyn ByteSource>> {
        Some(Rc::new(self.0.borrow().get(&entry)?.clone()))
    }

    fn write(&self, entry: Entry, bytes: &[u8], append: bool) {
        let mut entries = self.0.borrow_mut();
        let kept = entries.entry(entry).or_default();
        kept.truncate(if append { kept.len() } else { 0 });
        kept.extend(bytes);
    }

    fn stamp(&self) -> Option<String> {
        None
    }

    fn now(&self) -> Option<Time> {
        None
    }
}
