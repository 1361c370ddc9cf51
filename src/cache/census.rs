//! Finds the sessions of a large database that changed since it was read whole, without reading the others.
//!
//! `row_id` is AUTOINCREMENT, so a row that was added or saved again has an id past the last one seen, and a
//! row that was deleted shows in the count. An edit in place shows in neither. So a session is also read again
//! if its own row changed, or if it was in use at the time; and all of them are, once a day.

use rusqlite::Connection;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::{
    import::database::{
        self, Scope,
        batch::{self, RowCounts},
        snapshot::Reader,
    },
    model::{Facts, Fingerprint, SessionRecord, Time},
};

const MAX_AGE_SECONDS: f64 = 24.0 * 3600.0;
const IN_USE_SECONDS: f64 = 3600.0;
/// When more than one row in this many must be read again, it is time to read them all and start afresh.
const MAX_CHANGED_PART: u64 = 4;
/// Past this, the whole read is the better way, since its batches can be as small as need be.
const MAX_TRIES: u32 = 20;

#[derive(Clone, Serialize, Deserialize)]
pub struct Census {
    taken_at: Time,
    last_row_id: i64,
    sessions: Vec<(String, SessionMark)>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct SessionMark {
    /// Of its row in `sessions`, if it has one.
    digest: Option<u64>,
    was_in_use: bool,
    rows: u64,
    has_diagnostics: bool,
}

pub struct Changes {
    /// Differs whenever a session or the set of rows does.
    pub outline: u64,
    pub head: Facts,
    pub sessions: FxHashSet<String>,
    /// The calls of those sessions.
    pub messages: Facts,
}

impl Census {
    /// To be taken before a whole read, so that what changes during it counts as changed. It comes with the outline.
    pub fn opening(path: &str, reader: &mut Reader, now: Time) -> Option<(Self, u64)> {
        let state = reader.steady_within(MAX_TRIES, |connection| State::read(path, connection))?;
        let mark = |session: &SessionRecord, digest| SessionMark {
            digest: Some(digest),
            was_in_use: session.last_activity_at.is_some_and(|time| now.seconds_from(time).abs() < IN_USE_SECONDS),
            ..SessionMark::default()
        };
        let sessions = state.sessions().map(|(session, digest)| (session.id.clone(), mark(session, digest))).collect();
        Some((Self { taken_at: now, last_row_id: state.last_row_id, sessions }, state.outline()))
    }

    /// Adds what the whole read found.
    pub fn with_rows(self, counts: &RowCounts) -> Self {
        let mut sessions: FxHashMap<_, _> = self.sessions.into_iter().collect();
        for (id, count) in counts {
            let mark: &mut SessionMark = sessions.entry(id.clone()).or_default();
            mark.rows += count.rows;
            mark.has_diagnostics |= count.has_diagnostics;
        }
        Self { sessions: sessions.into_iter().collect(), ..self }
    }

    pub fn is_recent(&self, now: Option<Time>) -> bool {
        now.is_some_and(|now| (0.0..MAX_AGE_SECONDS).contains(&now.seconds_from(self.taken_at)))
    }

    /// `None` if the database must be read whole.
    pub fn changes(&self, path: &str, reader: &mut Reader) -> Option<Changes> {
        let mut changes = reader.steady_within(MAX_TRIES, |connection| self.read_changes(path, connection))??;
        changes.head.about.lacks_wal = reader.lacks_wal();
        Some(changes)
    }

    fn read_changes(&self, path: &str, connection: &Connection) -> rusqlite::Result<Option<Changes>> {
        let state = State::read(path, connection)?;
        let most_rows = state.rows / MAX_CHANGED_PART;
        let mut with_new_rows = connection.prepare("SELECT session_id FROM message_nodes WHERE rowid > ?1 LIMIT ?2")?;
        let with_new_rows = with_new_rows.query_map([self.last_row_id, most_rows as i64], |row| row.get(0))?;
        let mut changed: FxHashSet<String> = with_new_rows.collect::<Result<_, _>>()?;

        let digests: FxHashMap<_, _> = state.sessions().map(|(row, digest)| (&row.id, digest)).collect();
        let mut kept_rows = 0;
        for (id, mark) in &self.sessions {
            if !changed.contains(id) && !mark.was_in_use && mark.digest == digests.get(id).copied() {
                kept_rows += mark.rows;
            } else if mark.has_diagnostics {
                // They are kept with those of other sessions, and may no longer hold.
                return Ok(None);
            } else {
                changed.insert(id.clone());
            }
        }
        if state.last_row_id < self.last_row_id || state.rows.saturating_sub(kept_rows) >= most_rows {
            return Ok(None);
        }
        let (messages, rows) = batch::read_sessions(path, connection, changed.iter().map(String::as_str))?;
        let outline = state.outline();
        Ok((kept_rows + rows == state.rows).then_some(Changes {
            outline,
            head: state.head,
            sessions: changed,
            messages,
        }))
    }
}

/// What can be learnt of a database without reading its messages.
struct State {
    head: Facts,
    /// Of each of its sessions.
    digests: Vec<u64>,
    last_row_id: i64,
    rows: u64,
}

impl State {
    /// Fails for a table that is not AUTOINCREMENT.
    fn read(path: &str, connection: &Connection) -> rusqlite::Result<Self> {
        let number = |query| connection.query_row(query, [], |row| row.get::<_, i64>(0));
        let head = database::head_of(path, connection, Scope::Sessions)?;
        Ok(Self {
            last_row_id: number("SELECT seq FROM sqlite_sequence WHERE name = 'message_nodes'")?,
            rows: number("SELECT count(*) FROM message_nodes")? as u64,
            digests: head.sessions.iter().map(digest_of).collect(),
            head,
        })
    }

    fn outline(&self) -> u64 {
        let rows = Fingerprint::of(&format!("{} {}", self.last_row_id, self.rows)).0.get();
        self.digests.iter().copied().fold(rows, u64::wrapping_add)
    }

    fn sessions(&self) -> impl Iterator<Item = (&SessionRecord, u64)> {
        self.head.sessions.iter().zip(self.digests.iter().copied())
    }
}

fn digest_of(session: &SessionRecord) -> u64 {
    xxh3_64(&postcard::to_stdvec(session).unwrap_or_default())
}
