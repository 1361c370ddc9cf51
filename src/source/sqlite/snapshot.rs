//! Consistent reads of a database that Devin may be writing to, without taking a lock.
//!
//! SQLite reads the WAL's commits once, when it opens the files. That view stays right while frames are only
//! appended. It goes wrong when a checkpoint rewrites the main file, or when the WAL starts over, which
//! changes its header. So every read is followed by a look at both, and is repeated if either changed.

use std::{
    cell::{OnceCell, RefCell},
    io,
    ops::Deref,
};

use rusqlite::{Connection, config::DbConfig};

use super::{Database, DatabaseFiles, pages::WAL_HEADER_BYTES, table::Table, vfs::Mount};

/// How often one read is tried before it settles for an unchecked result, and says so.
const MAX_TRIES: u32 = 2000;
/// Each try reads the whole WAL, so every this many bytes of WAL count as one more try.
const WAL_BYTES_PER_TRY: u64 = 2 << 20;
/// The byte of the main file's header that is 2 in WAL mode.
const WRITE_VERSION_OFFSET: u64 = 18;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    Host(#[from] io::Error),
    #[error("{0}")]
    Sqlite(#[from] rusqlite::Error),
}

/// A connection to the files as they were at one moment.
pub struct View {
    connection: Connection,
    pub files: DatabaseFiles,
    /// The main file's stamp at that moment.
    pub stamp: String,
    /// The table that is being scanned, once its layout has been looked up.
    pub table: OnceCell<Option<RefCell<Table>>>,
}

impl Deref for View {
    type Target = Connection;
    fn deref(&self) -> &Connection {
        &self.connection
    }
}

struct Snapshot {
    // Declared first, so that it closes before its files go.
    view: Option<View>,
    mount: Mount,
    files: DatabaseFiles,
    stamp: String,
    wal_header: [u8; WAL_HEADER_BYTES],
}

impl Snapshot {
    fn take(database: &dyn Database) -> io::Result<Self> {
        let stamp = database.stamp();
        let files = database.open()?;
        Ok(Self { view: None, mount: Mount::new(&files), wal_header: wal_header(&files), files, stamp })
    }

    fn read<T>(&mut self, read: impl FnOnce(&View) -> rusqlite::Result<T>) -> Result<T, Failure> {
        let result = self.connect().and_then(read);
        self.mount.take_host_error().map_or_else(|| Ok(result?), |error| Err(error.into()))
    }

    fn connect(&mut self) -> rusqlite::Result<&View> {
        let view = match self.view.take() {
            Some(view) => view,
            None => {
                let connection = self.mount.connect()?;
                connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
                // Exclusive locking lets SQLite apply the WAL with no -shm file. A writable schema makes it
                // read on past a cut-off file or a statement that it does not know; nothing can be written.
                connection.execute_batch("PRAGMA locking_mode = EXCLUSIVE; PRAGMA writable_schema = ON")?;
                View { connection, files: self.files.clone(), stamp: self.stamp.clone(), table: OnceCell::new() }
            }
        };
        Ok(self.view.insert(view))
    }

    fn wal_size(&self) -> u64 {
        self.files.wal.as_ref().map_or(0, |wal| wal.size())
    }

    fn still_holds(&self, database: &dyn Database) -> bool {
        wal_header(&self.files) == self.wal_header && database.stamp() == self.stamp
    }
}

fn wal_header(files: &DatabaseFiles) -> [u8; WAL_HEADER_BYTES] {
    let mut header = [0; WAL_HEADER_BYTES];
    match files.wal.as_ref().map(|wal| wal.fill(&mut header, 0)) {
        Some(Ok(WAL_HEADER_BYTES)) => header,
        _ => [0; WAL_HEADER_BYTES],
    }
}

pub struct Reader<'a> {
    database: &'a dyn Database,
    snapshot: Option<Snapshot>,
    openings: u32,
    gave_up: bool,
}

impl<'a> Reader<'a> {
    pub fn new(database: &'a dyn Database) -> Self {
        Self { database, snapshot: None, openings: 0, gave_up: false }
    }

    /// Runs `read` until the files have stood still for the whole of it.
    pub fn steady<T>(&mut self, read: impl FnMut(&View) -> rusqlite::Result<T>) -> Result<T, Failure> {
        let (result, held) = self.retry(if self.gave_up { 0 } else { MAX_TRIES }, read)?;
        self.gave_up |= !held;
        result
    }

    /// Like `steady`, for a read that is optional.
    pub fn steady_within<T>(&mut self, tries: u32, read: impl FnMut(&View) -> rusqlite::Result<T>) -> Option<T> {
        let (result, held) = self.retry(tries, read).ok()?;
        result.ok().filter(|_| held)
    }

    /// The last result, and whether the files stood still for it.
    fn retry<T>(
        &mut self,
        tries: u32,
        mut read: impl FnMut(&View) -> rusqlite::Result<T>,
    ) -> io::Result<(Result<T, Failure>, bool)> {
        let mut tries_left = u64::from(tries);
        loop {
            let database = self.database;
            let snapshot = self.snapshot()?;
            let result = snapshot.read(&mut read);
            if snapshot.still_holds(database) {
                return Ok((result, true));
            }
            tries_left = tries_left.saturating_sub(1 + snapshot.wal_size() / WAL_BYTES_PER_TRY);
            self.snapshot = None;
            if tries_left == 0 {
                return Ok((result, false));
            }
        }
    }

    fn snapshot(&mut self) -> io::Result<&mut Snapshot> {
        let snapshot = match self.snapshot.take() {
            Some(snapshot) => snapshot,
            None => {
                self.openings += 1;
                Snapshot::take(self.database)?
            }
        };
        Ok(self.snapshot.insert(snapshot))
    }

    /// The bytes of the database and its WAL, or 0 if they cannot be opened.
    pub fn size(&mut self) -> u64 {
        self.snapshot().map_or(0, |snapshot| snapshot.files.main.size() + snapshot.wal_size())
    }

    /// How often the files were opened. It rises when they change during a read.
    pub fn openings(&self) -> u32 {
        self.openings
    }

    /// Whether some result was returned although the files changed beneath it.
    pub fn gave_up(&self) -> bool {
        self.gave_up
    }

    /// Whether the database is in WAL mode, and came without that file.
    pub fn lacks_wal(&self) -> bool {
        let mut version = [0];
        self.snapshot.as_ref().is_some_and(|Snapshot { files, .. }| {
            files.wal.is_none() && files.main.fill(&mut version, WRITE_VERSION_OFFSET).is_ok() && version == [2]
        })
    }
}
