//! What the host keeps for a database, or for a set of inputs: a header and then parts. Each is sealed by itself, so
//! that parts can be written and read one at a time.

use std::rc::Rc;

use serde::{Serialize, de::DeserializeOwned};

use super::{seal, unseal};
use crate::{import::ByteSource, model::Time};

/// A changed database under this size is read whole: that is quick, and rests on no assumption.
const LARGE_DATABASE_BYTES: u64 = 512 << 20;
const MAX_FRAME_BYTES: u32 = 256 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Entry {
    /// The calls, as of the last time that every message was read.
    Calls,
    /// How the database looked in the last run.
    Latest,
    /// What each session of a set of inputs came to.
    Sums,
}

impl Entry {
    pub fn name(self) -> &'static str {
        match self {
            Self::Calls => "calls",
            Self::Latest => "latest",
            Self::Sums => "sums",
        }
    }
}

/// The host's side of the cache, for one database or set of inputs.
pub trait Memory {
    /// Names this build and the inputs.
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

/// The parts of an entry, which are still to be read.
pub struct Parts {
    frames: Frames,
    /// Ties the parts to their header, so that those of two runs cannot mix.
    pub edition: u64,
}

impl Parts {
    pub fn read<T: DeserializeOwned>(&mut self, number: usize) -> Option<T> {
        unseal(&key_of_part(self.edition, number), self.frames.read(number + 1)?)
    }
}

/// Returns the entry's [edition](Parts::edition).
pub fn store(memory: &dyn Memory, entry: Entry, header: &impl Serialize, parts: &[impl Serialize]) -> u64 {
    let write = |sealed: &[u8], append| {
        memory.write(entry, &[&(sealed.len() as u32).to_le_bytes(), sealed].concat(), append);
    };
    let header = seal(&memory.key(), header);
    write(&header, false);
    let edition = edition_of(&header);
    parts.iter().enumerate().for_each(|(number, part)| write(&seal(&key_of_part(edition, number), part), true));
    edition
}

pub fn load<Header: DeserializeOwned>(memory: &dyn Memory, entry: Entry) -> Option<(Header, Parts)> {
    let mut frames = Frames { source: memory.open(entry)?, found: Vec::new(), buffer: Vec::new() };
    let sealed = frames.read(0)?;
    let (header, edition) = (unseal(&memory.key(), sealed)?, edition_of(sealed));
    Some((header, Parts { frames, edition }))
}

/// Its checksum.
fn edition_of(sealed_header: &[u8]) -> u64 {
    sealed_header.last_chunk().map_or(0, |&sum| u64::from_le_bytes(sum))
}

fn key_of_part(edition: u64, number: usize) -> String {
    format!("{edition} {number}")
}

struct Frames {
    source: Rc<dyn ByteSource>,
    /// The start and the length of each frame, as far as they have been looked for.
    found: Vec<(u64, u32)>,
    buffer: Vec<u8>,
}

impl Frames {
    fn read(&mut self, number: usize) -> Option<&[u8]> {
        while self.found.len() <= number {
            let (mut prefix, offset) =
                ([0; 4], self.found.last().map_or(0, |&(start, length)| start + u64::from(length)));
            self.source.fill(&mut prefix, offset).ok()?;
            let (start, length) = (offset + 4, u32::from_le_bytes(prefix));
            (length <= MAX_FRAME_BYTES && start + u64::from(length) <= self.source.size()).then_some(())?;
            self.found.push((start, length));
        }
        let &(start, length) = self.found.get(number)?;
        if self.buffer.len() < length as usize {
            self.buffer = vec![0; length as usize];
        }
        let frame = self.buffer.get_mut(..length as usize)?;
        let filled = self.source.fill(frame, start).ok()?;
        frame.get(..filled)
    }
}
