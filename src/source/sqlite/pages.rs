//! The pages of a database as SQLite sees them, but for the most part read straight from the file.

use std::{collections::BTreeSet, ops::Range};

use rusqlite::{Connection, Statement};

use super::{
    DatabaseFiles,
    read_ahead::ReadAhead,
    wal::{FRAME_HEADER_BYTES, WAL_HEADER_BYTES},
};

const UTF_8: [u8; 4] = [0, 0, 0, 1];

pub struct Pages {
    main: ReadAhead,
    size: usize,
    count: u32,
    /// The bytes of a page that are not reserved for an extension.
    pub usable: usize,
    /// The pages that some frame of the WAL holds. Only SQLite knows which frames count, so it is asked for these.
    in_wal: BTreeSet<u32>,
}

/// Gets a page from SQLite.
pub struct PageQuery<'a> {
    connection: &'a Connection,
    statement: Option<Statement<'a>>,
}

impl Pages {
    pub fn of(files: &DatabaseFiles, connection: &Connection) -> Option<Self> {
        // Let SQLite read the WAL first, so that our scan below sees every frame that SQLite knows of.
        let mut first = Vec::new();
        PageQuery::new(connection).read(1, &mut first)?;
        let header: &[u8; 60] = first.first_chunk()?;
        (header.last_chunk() == Some(&UTF_8)).then_some(())?;
        let (size, usable) = (first.len(), first.len().checked_sub(header[20].into())?);
        let count = u32::from_be_bytes(*header.get(28..)?.first_chunk()?);
        let in_wal = files.wal.clone().map_or(Some(BTreeSet::default()), |wal| framed(ReadAhead::new(wal), size))?;
        Some(Self { main: ReadAhead::new(files.main.clone()), size, count, usable, in_wal })
    }

    /// Whether the WAL may hold a newer version of any of these pages.
    pub fn any_in_wal(&self, pages: Range<u32>) -> bool {
        self.in_wal.range(pages.start..).next().is_some_and(|page| pages.contains(page))
    }

    /// Borrows the page from the read-ahead buffer if it is there, or else copies it into `buffer`.
    pub fn get<'a>(&'a mut self, query: &mut PageQuery, number: u32, buffer: &'a mut Vec<u8>) -> Option<&'a [u8]> {
        match self.offset_in_main(number).filter(|&offset| self.main.buffered(offset, self.size).is_some()) {
            Some(offset) => self.main.buffered(offset, self.size),
            None => self.read(query, number, buffer).map(|()| &buffer[..]),
        }
    }

    pub fn read(&mut self, query: &mut PageQuery, number: u32, into: &mut Vec<u8>) -> Option<()> {
        let Some(offset) = self.offset_in_main(number) else {
            return self.in_wal.contains(&number).then(|| query.read(number, into))?;
        };
        if into.len() != self.size {
            *into = vec![0; self.size];
        }
        (self.main.read(into, offset).ok()? == self.size).then_some(())
    }

    fn offset_in_main(&self, number: u32) -> Option<u64> {
        let is_there = number <= self.count && (self.in_wal.is_empty() || !self.in_wal.contains(&number));
        is_there.then_some(u64::from(number.checked_sub(1)?) * self.size as u64)
    }
}

impl<'a> PageQuery<'a> {
    pub fn new(connection: &'a Connection) -> Self {
        Self { connection, statement: None }
    }

    fn read(&mut self, number: u32, into: &mut Vec<u8>) -> Option<()> {
        if self.statement.is_none() {
            self.statement = self.connection.prepare("SELECT data FROM sqlite_dbpage WHERE pgno = ?1").ok();
        }
        let mut rows = self.statement.as_mut()?.query([i64::from(number)]).ok()?;
        into.clear();
        into.extend_from_slice(rows.next().ok()??.get_ref(0).ok()?.as_blob().ok()?);
        Some(())
    }
}

/// The pages in the WAL's frames. Frames without the header's salt are from before its last restart, and are skipped.
fn framed(mut wal: ReadAhead, page_size: usize) -> Option<BTreeSet<u32>> {
    let (mut salt, mut frame, mut pages) = ([0; 8], [0; FRAME_HEADER_BYTES], BTreeSet::default());
    wal.read(&mut salt, 16).ok()?;
    for offset in (WAL_HEADER_BYTES as u64..).step_by(FRAME_HEADER_BYTES + page_size) {
        if wal.read(&mut frame, offset).ok()? < FRAME_HEADER_BYTES || frame[8..16] != salt {
            break;
        }
        pages.insert(u32::from_be_bytes(*frame.first_chunk()?));
    }
    Some(pages)
}
