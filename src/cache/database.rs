//! Reads a database with the help of what an earlier run read of it. Its session rows are always read afresh.

use serde::{Deserialize, Serialize};

use super::{census::Census, seal, unseal};
use crate::{
    import::database::{self, Database, Scope, snapshot::Reader},
    model::{Facts, Time},
};

/// A changed database under this size is read whole: that is quick, and rests on no assumption.
pub const LARGE_DATABASE_BYTES: u64 = 512 << 20;

/// What the host keeps for one database.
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

pub trait Memory {
    /// Names this build and the database.
    fn key(&self) -> String;
    fn load(&self, entry: Entry) -> Option<Vec<u8>>;
    fn store(&self, entry: Entry, bytes: &[u8]);
    /// Changes whenever the database or its WAL does. `None` while a change could still go unnoticed.
    fn stamp(&self) -> Option<String>;
    fn now(&self) -> Option<Time>;

    fn large_database_bytes(&self) -> u64 {
        LARGE_DATABASE_BYTES
    }
}

#[derive(Serialize, Deserialize)]
struct Calls {
    stamp: Option<String>,
    parts: Vec<Facts>,
    census: Option<Census>,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Latest {
    stamp: Option<String>,
    outline: u64,
}

/// Gives the same facts as [`database::read`].
pub fn read(path: &str, database: &dyn Database, memory: &dyn Memory) -> Vec<Facts> {
    let stamp = memory.stamp();
    let reader = &mut Reader::new(database);
    let remembered: Option<Calls> = load(memory, Entry::Calls);
    let reused = remembered.and_then(|calls| {
        if stamp.is_some() && calls.stamp == stamp {
            unchanged(path, reader, calls.parts).filter(|_| memory.stamp() == stamp)
        } else {
            caught_up(path, reader, calls, memory, stamp.clone())
        }
    });
    reused.unwrap_or_else(|| read_whole(path, reader, memory, stamp))
}

fn unchanged(path: &str, reader: &mut Reader, parts: Vec<Facts>) -> Option<Vec<Facts>> {
    let head = database::read_head(path, reader, Scope::Sessions).ok()?;
    Some([head].into_iter().chain(parts).collect())
}

/// Reads again only the sessions that changed, if they account for the change.
fn caught_up(
    path: &str,
    reader: &mut Reader,
    calls: Calls,
    memory: &dyn Memory,
    stamp: Option<String>,
) -> Option<Vec<Facts>> {
    let census = calls.census.filter(|census| census.is_recent(memory.now()))?;
    let before: Latest = load(memory, Entry::Latest)?;
    let changes = census.changes(path, reader)?;
    let latest = Latest { stamp, outline: changes.outline };
    let is_same_file = latest.stamp.is_some() && latest.stamp == before.stamp;
    if !is_same_file {
        // Something was written, and if no session shows it, it could be anywhere.
        (latest.outline != before.outline).then(|| store(memory, Entry::Latest, &latest))?;
    }
    Some(changes.applied_to(calls.parts))
}

fn read_whole(path: &str, reader: &mut Reader, memory: &dyn Memory, stamp: Option<String>) -> Vec<Facts> {
    let is_large = reader.size() >= memory.large_database_bytes();
    let opening = is_large.then(|| Census::opening(path, reader, memory.now()?)).flatten();
    let mut whole = database::read_whole(path, reader);
    if whole.is_sound {
        if let Some(&(_, outline)) = opening.as_ref() {
            store(memory, Entry::Latest, &Latest { stamp: stamp.clone(), outline });
        }
        let census = opening.map(|(census, _)| census.with_rows(&whole.rows));
        let calls = Calls { stamp, parts: whole.messages, census };
        store(memory, Entry::Calls, &calls);
        whole.messages = calls.parts;
    }
    whole.into_parts()
}

fn load<T: serde::de::DeserializeOwned>(memory: &dyn Memory, entry: Entry) -> Option<T> {
    unseal(&memory.key(), &memory.load(entry)?)
}

fn store(memory: &dyn Memory, entry: Entry, value: &impl Serialize) {
    memory.store(entry, &seal(&memory.key(), value));
}
