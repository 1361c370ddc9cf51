//! Consistent reads of a database that Devin may be writing to, without taking a lock.
//!
//! SQLite reads the WAL's commits once, when it opens the files. That view stays right while frames are only
//! appended. It goes wrong when a checkpoint rewrites the main file, or when the WAL starts over, which
//! changes its header. So every read is followed by a look at both, and is repeated if either changed.
//! In rollback mode, the journal is laid over the main file, and its header is watched in the same way.

use std::{
    cell::{OnceCell, RefCell},
    io,
    ops::Deref,
    rc::Rc,
};

use rusqlite::{Connection, config::DbConfig};

use super::{
    Database, DatabaseFiles,
    journal::RolledBack,
    table::Table,
    vfs::Mount,
    wal::{self, WAL_HEADER_BYTES},
};

/// How many times a read is tried. After that, the last result is used, with a warning.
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
    /// The main file's stamp at that moment. If a journal was laid over the file, it is changed to match no host stamp.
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
    headers: Headers,
    is_rolled_back: bool,
    has_partial_journal: bool,
}

impl Snapshot {
    fn take(database: &dyn Database) -> io::Result<Self> {
        let stamp = database.stamp();
        let mut files = database.open()?;
        let headers = headers_of(&files);
        let rolled_back = files.journal.as_ref().map_or(Ok(None), |journal| RolledBack::of(&files.main, journal))?;
        let (is_rolled_back, has_partial_journal) =
            rolled_back.as_ref().map_or((false, false), |it| (true, it.is_partial));
        if let Some(main) = rolled_back {
            files.main = Rc::new(main);
        }
        Ok(Self { view: None, mount: Mount::new(&files), files, stamp, headers, is_rolled_back, has_partial_journal })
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
                // A commit only removes the journal, so the pages change while the main file's stamp does not.
                let stamp =
                    if self.is_rolled_back { format!("{} {:?}", self.stamp, self.headers) } else { self.stamp.clone() };
                View { connection, files: self.files.clone(), stamp, table: OnceCell::new() }
            }
        };
        Ok(self.view.insert(view))
    }

    fn wal_size(&self) -> u64 {
        self.files.wal.as_ref().map_or(0, |wal| wal.size())
    }

    fn still_holds(&self, database: &dyn Database) -> bool {
        headers_of(&self.files) == self.headers && database.stamp() == self.stamp
    }
}

/// The starts of the WAL and of the journal. Each has a random number, which is new whenever the file starts over.
type Headers = [[u8; WAL_HEADER_BYTES]; 2];

fn headers_of(files: &DatabaseFiles) -> Headers {
    [&files.wal, &files.journal].map(|file| {
        let mut header = [0; WAL_HEADER_BYTES];
        match file.as_ref().map(|file| file.fill(&mut header, 0)) {
            Some(Ok(WAL_HEADER_BYTES)) => header,
            _ => [0; WAL_HEADER_BYTES],
        }
    })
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

    /// Retries `read` until the files do not change during it.
    pub fn steady<T>(&mut self, read: impl FnMut(&View) -> rusqlite::Result<T>) -> Result<T, Failure> {
        let (result, held) = self.retry(if self.gave_up { 0 } else { MAX_TRIES }, read)?;
        self.gave_up |= !held;
        result
    }

    /// Like `steady`, for an optional read: it gives `None` after `tries` tries.
    pub fn steady_within<T>(&mut self, tries: u32, read: impl FnMut(&View) -> rusqlite::Result<T>) -> Option<T> {
        let (result, held) = self.retry(tries, read).ok()?;
        result.ok().filter(|_| held)
    }

    /// The last result, and whether the files were unchanged during it.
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

    /// Whether damage to the WAL hid commits from the last read. False if the WAL has restarted since.
    pub fn has_damaged_wal(&self) -> bool {
        self.snapshot.as_ref().is_some_and(|Snapshot { files, mount, headers, .. }| {
            let has_lost = |wal| wal::has_lost_commits(wal, mount.wal_read_to()).unwrap_or(false);
            files.wal.as_ref().is_some_and(has_lost) && headers_of(files) == *headers
        })
    }

    /// Whether the last read could undo only a part of a transaction that was never committed.
    pub fn has_damaged_journal(&self) -> bool {
        self.snapshot.as_ref().is_some_and(|snapshot| snapshot.has_partial_journal)
    }

    /// Whether the database is in WAL mode, and came without that file.
    pub fn lacks_wal(&self) -> bool {
        let mut version = [0];
        self.snapshot.as_ref().is_some_and(|Snapshot { files, .. }| {
            files.wal.is_none() && files.main.fill(&mut version, WRITE_VERSION_OFFSET).is_ok() && version == [2]
        })
    }
}
