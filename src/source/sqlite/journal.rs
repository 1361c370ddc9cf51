//! A hot rollback journal holds the old content of the pages that an unfinished transaction has overwritten.
//! SQLite would write them back. This lays them over the main file instead, and so changes nothing on disk.

use std::{io, rc::Rc};

use rustc_hash::FxHashMap;

use super::{number_at, read_ahead::ReadAhead};
use crate::source::ByteSource;

const JOURNAL_HEADER_BYTES: usize = 28;
/// SQLite writes it before it touches the main file, and removes it when it commits.
const MAGIC: [u8; 8] = [0xd9, 0xd5, 0x05, 0xf9, 0x20, 0xa1, 0x63, 0xd7];
/// A page count that means "until the end of the file".
const UNCOUNTED: u32 = u32::MAX;
/// A page's checksum adds up one byte in this many.
const CHECKSUM_STEP: usize = 200;

/// A database as it was before the transaction.
pub struct RolledBack {
    main: Rc<dyn ByteSource>,
    journal: Rc<dyn ByteSource>,
    size: u64,
    page_size: u64,
    /// Where the journal has each page, by its position in the main file.
    offsets: FxHashMap<u64, u64>,
    /// Whether the journal lacks pages that it says it has.
    pub is_partial: bool,
}

impl RolledBack {
    /// Gives `None` unless the journal is hot.
    pub fn of(main: &Rc<dyn ByteSource>, journal: &Rc<dyn ByteSource>) -> io::Result<Option<Self>> {
        let mut bytes = ReadAhead::new(journal.clone());
        let Some(header) = header_at(&mut bytes, 0)?.filter(|_| main.size() > 0) else { return Ok(None) };
        let [pages, sector, page_size] = [16, 20, 24].map(|at| u64::from(number_at(&header, at)));
        let is_size = |size: u64, least| size.is_power_of_two() && (least..=65_536).contains(&size);
        let (main, journal, offsets) = (main.clone(), journal.clone(), FxHashMap::default());
        let mut view = Self { size: main.size(), main, journal, page_size: 512, offsets, is_partial: true };
        if is_size(page_size, 512) && is_size(sector, 32) {
            (view.size, view.page_size) = (pages * page_size, page_size);
            view.is_partial = !view.find_pages(&mut bytes, sector)?;
        }
        Ok(Some(view))
    }

    /// The journal is a series of headers, each at the start of a sector and followed by pages. Says whether all are there.
    fn find_pages(&mut self, bytes: &mut ReadAhead, sector: u64) -> io::Result<bool> {
        let (mut record, mut at) = (vec![0; self.page_size as usize + 8], 0);
        while let Some(header) = header_at(bytes, at)? {
            let (count, nonce) = (number_at(&header, 8), number_at(&header, 12));
            at += sector;
            for _ in 0..count {
                if bytes.read(&mut record, at)? < record.len() {
                    // If the journal has grown since it was opened, it is still being written, and is not truncated.
                    let has_grown = self.journal.read_at(&mut [0], bytes.size()).is_ok_and(|count| count > 0);
                    return Ok(count == UNCOUNTED || has_grown);
                }
                let page = record.get(4..record.len() - 4).unwrap_or_default();
                let samples = page.iter().rev().skip(CHECKSUM_STEP - 1).step_by(CHECKSUM_STEP);
                let checksum = samples.fold(nonce, |sum, &byte| sum.wrapping_add(byte.into()));
                let position = number_at(&record, 0).checked_sub(1);
                let Some(position) = position.filter(|_| checksum == number_at(&record, record.len() - 4)) else {
                    return Ok(count == UNCOUNTED);
                };
                self.offsets.entry(position.into()).or_insert(at + 4);
                at += record.len() as u64;
            }
            at = at.next_multiple_of(sector);
        }
        Ok(true)
    }
}

fn header_at(bytes: &mut ReadAhead, offset: u64) -> io::Result<Option<[u8; JOURNAL_HEADER_BYTES]>> {
    let mut header = [0; JOURNAL_HEADER_BYTES];
    Ok((bytes.read(&mut header, offset)? == header.len() && header.starts_with(&MAGIC)).then_some(header))
}

impl ByteSource for RolledBack {
    fn size(&self) -> u64 {
        self.size
    }

    fn read_at(&self, into: &mut [u8], offset: u64) -> io::Result<usize> {
        let (position, within) = (offset / self.page_size, offset % self.page_size);
        let length = into.len().min((self.page_size - within) as usize);
        let piece = into.get_mut(..length).unwrap_or_default();
        match self.offsets.get(&position) {
            Some(start) => self.journal.fill(piece, start + within),
            None => self.main.fill(piece, offset),
        }
    }
}
