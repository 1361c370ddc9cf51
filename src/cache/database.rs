//! Reads a database with the help of what an earlier run read of it. Its session rows are always read afresh.

use serde::{Deserialize, Serialize};

use super::{
    census::{Census, Changes},
    entry::{Entry, Memory, load, store},
};
use crate::{
    import::database::{self, Database, Scope, snapshot::Reader},
    model::Facts,
};

#[derive(Serialize, Deserialize)]
struct Calls {
    stamp: Option<String>,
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
    let reused = load::<Calls>(memory, Entry::Calls).and_then(|(calls, parts)| {
        if stamp.is_some() && calls.stamp == stamp {
            unchanged(path, reader, parts.read()?).filter(|_| memory.stamp() == stamp)
        } else {
            Some(changes(path, reader, calls.census?, memory, stamp.clone())?.applied_to(parts.read()?))
        }
    });
    reused.unwrap_or_else(|| read_whole(path, reader, memory, stamp))
}

fn unchanged(path: &str, reader: &mut Reader, parts: Vec<Facts>) -> Option<Vec<Facts>> {
    let head = database::read_head(path, reader, Scope::Sessions).ok()?;
    Some([head].into_iter().chain(parts).collect())
}

/// Reads again only the sessions that changed, if they account for the change.
fn changes(
    path: &str,
    reader: &mut Reader,
    census: Census,
    memory: &dyn Memory,
    stamp: Option<String>,
) -> Option<Changes> {
    let (before, _) = load::<Latest>(memory, Entry::Latest).filter(|_| census.is_recent(memory.now()))?;
    let changes = census.changes(path, reader)?;
    let latest = Latest { stamp, outline: changes.outline };
    let is_same_file = latest.stamp.is_some() && latest.stamp == before.stamp;
    if !is_same_file {
        // Something was written, and if no session shows it, it could be anywhere.
        (latest.outline != before.outline).then(|| store(memory, Entry::Latest, &latest, &[]))?;
    }
    Some(changes)
}

fn read_whole(path: &str, reader: &mut Reader, memory: &dyn Memory, stamp: Option<String>) -> Vec<Facts> {
    let is_large = reader.size() >= memory.large_database_bytes();
    let opening = is_large.then(|| Census::opening(path, reader, memory.now()?)).flatten();
    let whole = database::read_whole(path, reader);
    if whole.is_sound {
        if let Some(&(_, outline)) = opening.as_ref() {
            store(memory, Entry::Latest, &Latest { stamp: stamp.clone(), outline }, &[]);
        }
        let census = opening.map(|(census, _)| census.with_rows(&whole.rows));
        store(memory, Entry::Calls, &Calls { stamp, census }, &whole.messages);
    }
    whole.into_parts()
}
