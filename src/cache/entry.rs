//! What the host keeps for a database: a header and then facts, each sealed by itself, so that neither writing
//! nor reading an entry takes memory in proportion to it.

use std::rc::Rc;

use serde::{Serialize, de::DeserializeOwned};
use xxhash_rust::xxh3::xxh3_64;

use super::{seal, unseal};
use crate::{
    import::ByteSource,
    model::{Facts, Time},
};

/// A changed database under this size is read whole: that is quick, and rests on no assumption.
const LARGE_DATABASE_BYTES: u64 = 512 << 20;
const MAX_FRAME_BYTES: u32 = 256 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Entry {
    /// The calls, as of the last time that every message was read.
    Calls,
    /// How the database looked in the last run.
    Latest,
}

impl Entry {
    pub fn name(self) -> &'static str {
        match self {
            Self::Calls => "calls",
            Self::Latest => "latest",
        }
    }
}

/// The host's side of the cache, for one database.
pub trait Memory {
    /// Names this build and the database.
    fn key(&self) -> String;
    fn open(&self, entry: Entry) -> Option<Rc<dyn ByteSource>>;
    /// Starts the entry afresh, or adds to its end.
    fn write(&self, entry: Entry, bytes: &[u8], append: bool);
    /// Changes whenever the database or its WAL does. `None` while a change could still go unnoticed.
    fn stamp(&self) -> Option<String>;
    fn now(&self) -> Option<Time>;

    fn large_database_bytes(&self) -> u64 {
        LARGE_DATABASE_BYTES
    }
}

/// The facts of an entry, which are still to be read.
pub struct Parts {
    frames: Frames,
    count: usize,
    key: String,
}

impl Parts {
    pub fn read(mut self) -> Option<Vec<Facts>> {
        (0..self.count).map(|number| unseal(&format!("{} {number}", self.key), self.frames.next()?)).collect()
    }
}

pub fn store(memory: &dyn Memory, entry: Entry, header: &impl Serialize, parts: &[Facts]) {
    let write = |sealed: &[u8], append| {
        memory.write(entry, &[&(sealed.len() as u32).to_le_bytes(), sealed].concat(), append);
    };
    let header = seal(&memory.key(), &(header, parts.len()));
    write(&header, false);
    let key = key_of_parts(&header);
    parts.iter().enumerate().for_each(|(number, part)| write(&seal(&format!("{key} {number}"), part), true));
}

pub fn load<Header: DeserializeOwned>(memory: &dyn Memory, entry: Entry) -> Option<(Header, Parts)> {
    let mut frames = Frames { source: memory.open(entry)?, offset: 0, buffer: Vec::new() };
    let sealed = frames.next()?;
    let ((header, count), key) = (unseal(&memory.key(), sealed)?, key_of_parts(sealed));
    Some((header, Parts { frames, count, key }))
}

/// Ties the parts to their header, so that those of two runs cannot mix.
fn key_of_parts(sealed_header: &[u8]) -> String {
    xxh3_64(sealed_header).to_string()
}

struct Frames {
    source: Rc<dyn ByteSource>,
    offset: u64,
    buffer: Vec<u8>,
}

impl Frames {
    fn next(&mut self) -> Option<&[u8]> {
        let mut prefix = [0; 4];
        self.offset += self.source.fill(&mut prefix, self.offset).ok()? as u64;
        let length = u32::from_le_bytes(prefix);
        (length <= MAX_FRAME_BYTES && u64::from(length) <= self.source.size()).then_some(())?;
        if self.buffer.len() < length as usize {
            self.buffer = vec![0; length as usize];
        }
        let frame = self.buffer.get_mut(..length as usize)?;
        let filled = self.source.fill(frame, self.offset).ok()?;
        self.offset += filled as u64;
        frame.get(..filled)
    }
}
