//! A file system for SQLite whose files are the host's [`ByteSource`](crate::source::ByteSource)s.
//! It cannot write, lock or delete, so nothing done through it can change Devin's folder.

use std::{
    cell::{Cell, RefCell},
    io,
    rc::Rc,
    sync::Once,
    time::Duration,
};

use rsqlite_vfs::{
    AccessMode, DeviceCharacteristics, FileKind, LockLevel, OpenOptions, OpenRequest, OpenedFile, OsCallback,
    SQLiteIoMethods, SQLiteVfs, SyncOptions, VfsError, VfsErrorCode, VfsFile, VfsResult, VfsStore,
};
use rusqlite::{Connection, OpenFlags};

use super::{DatabaseFiles, read_ahead::ReadAhead};

const VFS_NAME: &str = "devin-ledger";

/// What we saw during SQLite's reads, and SQLite does not report.
#[derive(Default)]
struct Observed {
    host_error: RefCell<Option<io::Error>>,
    wal_read_to: Cell<u64>,
}

type Mounted = (DatabaseFiles, Rc<Observed>);

thread_local! {
    static MOUNTED: RefCell<Vec<(String, Mounted)>> = RefCell::default();
}

/// Makes a database's files known to SQLite for as long as it lives.
pub struct Mount {
    name: String,
    observed: Rc<Observed>,
}

impl Mount {
    pub fn new(files: &DatabaseFiles) -> Self {
        let observed = Rc::<Observed>::default();
        let name = format!("{:p}", Rc::as_ptr(&observed));
        MOUNTED.with_borrow_mut(|mounted| mounted.push((name.clone(), (files.clone(), observed.clone()))));
        Self { name, observed }
    }

    pub fn connect(&self) -> rusqlite::Result<Connection> {
        static REGISTER: Once = Once::new();
        // SAFETY: `Once` serialises the registration, the callbacks are the library's defaults, and the VFS
        // is never unregistered. Should registration fail, opening reports a missing VFS.
        REGISTER.call_once(|| drop(unsafe { rsqlite_vfs::register_vfs::<HostFiles, HostFiles>(VFS_NAME, (), false) }));
        Connection::open_with_flags_and_vfs(&self.name, OpenFlags::SQLITE_OPEN_READ_ONLY, VFS_NAME)
    }

    pub fn take_host_error(&self) -> Option<io::Error> {
        self.observed.host_error.take()
    }

    /// The end of the last frame that SQLite has looked at. It reads none past the first that is invalid.
    pub fn wal_read_to(&self) -> u64 {
        self.observed.wal_read_to.get()
    }
}

impl Drop for Mount {
    fn drop(&mut self) {
        MOUNTED.with_borrow_mut(|mounted| mounted.retain(|(name, _)| *name != self.name));
    }
}

fn mounted(file_name: &str) -> Option<Mounted> {
    let wanted = file_name.strip_suffix("-wal").unwrap_or(file_name);
    MOUNTED.with_borrow(|mounted| mounted.iter().find(|(name, _)| name == wanted).map(|(_, files)| files.clone()))
}

fn refuse<T>(code: VfsErrorCode) -> VfsResult<T> {
    Err(VfsError::new(code, "the ledger only reads the files that it is given".into()))
}

struct HostFile {
    bytes: ReadAhead,
    is_wal: bool,
    observed: Rc<Observed>,
}

impl VfsFile for HostFile {
    fn read(&mut self, into: &mut [u8], offset: u64) -> VfsResult<usize> {
        if self.is_wal {
            self.observed.wal_read_to.update(|end| end.max(offset + into.len() as u64));
        }
        self.bytes.read(into, offset).or_else(|error| {
            self.observed.host_error.replace(Some(error));
            refuse(VfsErrorCode::IoRead)
        })
    }

    fn size(&self) -> VfsResult<u64> {
        Ok(self.bytes.size())
    }

    /// Lets SQLite read long messages straight into place, past its page cache.
    fn device_characteristics(&self) -> DeviceCharacteristics {
        DeviceCharacteristics::SUBPAGE_READ
    }

    fn write(&mut self, _: &[u8], _: u64) -> VfsResult<()> {
        refuse(VfsErrorCode::ReadOnly)
    }

    fn truncate(&mut self, _: u64) -> VfsResult<()> {
        refuse(VfsErrorCode::ReadOnly)
    }

    fn sync(&mut self, _: SyncOptions) -> VfsResult<()> {
        Ok(())
    }

    fn lock(&mut self, _: LockLevel) -> VfsResult<()> {
        Ok(())
    }

    fn unlock(&mut self, _: LockLevel) -> VfsResult<()> {
        Ok(())
    }

    fn check_reserved_lock(&self) -> VfsResult<bool> {
        Ok(false)
    }
}

struct HostFiles;

impl VfsStore for HostFiles {
    type File = HostFile;
    type AppData = ();

    fn open_file((): &(), request: OpenRequest<'_>) -> VfsResult<OpenedFile<HostFile>> {
        let Some((files, observed)) = request.filename.and_then(|name| mounted(name.path())) else {
            return refuse(VfsErrorCode::CantOpen);
        };
        let (source, is_wal) = match request.options.kind() {
            Some(FileKind::MainDb) => (files.main, false),
            Some(FileKind::Wal) => (files.wal.unwrap_or_else(|| Rc::new(Vec::new())), true),
            _ => return refuse(VfsErrorCode::CantOpen),
        };
        Ok(OpenedFile {
            file: HostFile { bytes: ReadAhead::new(source), is_wal, observed },
            access: request.options.access(),
        })
    }

    fn close_file((): &(), _: Option<&str>, _: HostFile, _: OpenOptions) -> VfsResult<()> {
        Ok(())
    }

    fn access((): &(), name: &str, _: AccessMode) -> VfsResult<bool> {
        Ok(mounted(name).is_some_and(|(files, _)| !name.ends_with("-wal") || files.wal.is_some()))
    }

    fn full_pathname((): &(), name: &str) -> VfsResult<String> {
        Ok(name.into())
    }

    /// SQLite deletes the WAL of an empty database. Report success, and delete nothing.
    fn delete_file((): &(), _: &str, _: bool) -> VfsResult<()> {
        Ok(())
    }
}

impl SQLiteIoMethods for HostFiles {
    type Store = Self;
}

impl SQLiteVfs<Self> for HostFiles {
    type Os = Self;

    fn os((): &()) -> &Self {
        &Self
    }
}

/// A reader needs no clock and no randomness.
impl OsCallback for HostFiles {
    fn sleep(&self, _: Duration) {}

    fn random(&self, _: &mut [u8]) -> usize {
        0
    }

    fn epoch_timestamp_in_ms(&self) -> VfsResult<i64> {
        Ok(0)
    }
}
