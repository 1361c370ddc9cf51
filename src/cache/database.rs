//! Reads a database with the help of what an earlier run read of it. Its session rows are always read afresh.

use std::{cell::RefCell, rc::Rc};

use serde::{Deserialize, Serialize};

use super::{
    census::{Census, Changes},
    entry::{Entry, Memory, Parts, load, store},
    piece::Piece,
};
use crate::{
    import::database::{self, Database, Scope, snapshot::Reader},
    model::Facts,
};

const NO_PARTS: &[Facts] = &[];

#[derive(Serialize, Deserialize)]
struct Calls {
    stamp: Option<String>,
    census: Option<Census>,
    /// Of the entry's parts.
    outlines: Vec<Facts>,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Latest {
    stamp: Option<String>,
    outline: u64,
}

/// Gives the same facts as [`database::read`].
pub fn read(path: &str, database: &dyn Database, memory: &dyn Memory) -> Vec<Facts> {
    let (stamp, reader) = (memory.stamp(), &mut Reader::new(database));
    let facts_of = |pieces: Vec<Piece>| pieces.into_iter().map(Piece::into_facts).collect::<Option<_>>();
    let reused = reuse(path, reader, memory, &stamp).and_then(facts_of);
    reused.or_else(|| facts_of(read_whole(path, reader, memory, stamp))).unwrap_or_default()
}

/// The same, but calls stay in the cache until they are needed.
pub fn read_pieces(path: &str, database: &dyn Database, memory: &dyn Memory) -> Vec<Piece> {
    let (stamp, reader) = (memory.stamp(), &mut Reader::new(database));
    reuse(path, reader, memory, &stamp).unwrap_or_else(|| read_whole(path, reader, memory, stamp))
}

fn reuse(path: &str, reader: &mut Reader, memory: &dyn Memory, stamp: &Option<String>) -> Option<Vec<Piece>> {
    let (mut calls, parts) = load::<Calls>(memory, Entry::Calls)?;
    let (head, messages) = if stamp.is_some() && calls.stamp == *stamp {
        let head = database::read_head(path, reader, Scope::Sessions).ok().filter(|_| memory.stamp() == *stamp)?;
        (head, None)
    } else {
        let Changes { head, sessions, messages, .. } = changes(path, reader, calls.census?, memory, stamp.clone())?;
        calls.outlines.iter_mut().for_each(|part| part.sessions.retain(|record| !sessions.contains(&record.id)));
        (head, Some(messages))
    };
    let mut pieces = vec![Piece::read(head, None)];
    pieces.extend(kept(calls.outlines, parts));
    pieces.extend(messages.map(|facts| Piece::read(facts, None)));
    Some(pieces)
}

fn kept(outlines: Vec<Facts>, parts: Parts) -> impl Iterator<Item = Piece> {
    let (edition, parts) = (parts.edition, Rc::new(RefCell::new(parts)));
    outlines.into_iter().enumerate().map(move |(number, outline)| {
        let parts = parts.clone();
        Piece::kept(outline, edition, Box::new(move || parts.try_borrow_mut().ok()?.read(number)))
    })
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
        (latest.outline != before.outline).then(|| store(memory, Entry::Latest, &latest, NO_PARTS))?;
    }
    Some(changes)
}

fn read_whole(path: &str, reader: &mut Reader, memory: &dyn Memory, stamp: Option<String>) -> Vec<Piece> {
    let is_large = reader.size() >= memory.large_database_bytes();
    let opening = is_large.then(|| Census::opening(path, reader, memory.now()?)).flatten();
    let whole = database::read_whole(path, reader);
    let mut edition = None;
    if whole.is_sound && (stamp.is_some() || opening.is_some()) {
        if let Some(&(_, outline)) = opening.as_ref() {
            store(memory, Entry::Latest, &Latest { stamp: stamp.clone(), outline }, NO_PARTS);
        }
        let census = opening.map(|(census, _)| census.with_rows(&whole.rows));
        let outlines = whole.messages.iter().map(Facts::outline).collect();
        edition = Some(store(memory, Entry::Calls, &Calls { stamp, census, outlines }, &whole.messages));
    }
    let heads = whole.heads.into_iter().map(|facts| Piece::read(facts, None));
    heads.chain(whole.messages.into_iter().map(|facts| Piece::read(facts, edition))).collect()
}
