//! The short cut of the scan: walks a table's b-tree itself, which in wasm is much quicker than a query.
//! At anything that it does not expect it gives up, and SQLite decides. The format: <https://sqlite.org/fileformat2.html>.

use rusqlite::{Connection, types::ValueRef};

use super::{
    StillDatabase,
    pages::{PageQuery, Pages},
};

const INTERIOR: u8 = 5;
const LEAF: u8 = 13;
const MAX_DEPTH: u32 = 20;
/// Longer rows are left to SQLite, which has limits of its own.
const MAX_ROW_BYTES: usize = 64 << 20;

/// The wanted columns of a row.
pub type Values<'a> = [ValueRef<'a>; WANTED];
const WANTED: usize = 4;

pub struct Table {
    pages: Pages,
    root: u32,
    /// For each column, its position among the wanted ones.
    slots: Vec<Option<usize>>,
}

impl Table {
    /// `None` unless the columns are stored just as a query gives them. A key may be the row's id, a generated column
    /// may not be stored at all, and a REAL may be stored as an integer.
    pub fn plan(files: &StillDatabase, connection: &Connection, name: &str, wanted: [&str; WANTED]) -> Option<Self> {
        let query =
            "SELECT t.rootpage, lower(c.name), c.hidden, c.pk = 0 AND upper(c.type) IN ('TEXT', 'INTEGER', 'BLOB')
                     FROM sqlite_master t, pragma_table_xinfo(t.name) c WHERE t.type = 'table' AND t.name = ?1";
        let mut statement = connection.prepare(query).ok()?;
        let mut table = Self { pages: Pages::of(files, connection)?, root: 0, slots: Vec::new() };
        let mut columns = statement.query([name]).ok()?;
        while let Some(column) = columns.next().ok()? {
            let (name, is_hidden, is_plain): (String, bool, bool) =
                (column.get(1).ok()?, column.get(2).ok()?, column.get(3).ok()?);
            let slot = wanted.iter().position(|wanted| *wanted == name);
            (!is_hidden && name != "rowid" && (is_plain || slot.is_none())).then_some(())?;
            table.root = column.get(0).ok()?;
            table.slots.push(slot);
        }
        table.slots.truncate(table.slots.iter().rposition(Option::is_some)? + 1);
        Some(table)
    }

    /// Hands on the rows from one id to another in order, for as long as `take` wants more.
    pub fn walk(
        &mut self,
        connection: &Connection,
        (first, last): (i64, i64),
        take: &mut dyn FnMut(i64, &Values) -> bool,
    ) -> Option<()> {
        let (overflow, payload) = Default::default();
        let (root, query) = (self.root, PageQuery::new(connection));
        let mut walk = Walk { table: self, query, first, last, take, previous: None, overflow, payload };
        walk.subtree(root, &mut Vec::new(), 0).map(drop)
    }

    fn read_values<'a>(&self, record: &'a [u8], values: &mut Values<'a>) -> Option<()> {
        let mut rest = record;
        let header_length = usize::try_from(varint(&mut rest)?).ok()?;
        let (header, mut body) = (record.get(..header_length)?, record.get(header_length..)?);
        let mut kinds = header.get(record.len() - rest.len()..)?;
        let mut slots = self.slots.iter();
        while !kinds.is_empty() {
            let kind = usize::try_from(varint(&mut kinds)?).ok()?;
            let length = match kind {
                0..=4 => kind,
                5 => 6,
                6 | 7 => 8,
                8 | 9 => 0,
                _ => kind.checked_sub(12)? / 2,
            };
            let bytes = body.get(..length)?;
            body = body.get(length..)?;
            let Some(&Some(slot)) = slots.next() else { continue };
            *values.get_mut(slot)? = match kind {
                0 => ValueRef::Null,
                1..=6 => {
                    let sign = i64::from(*bytes.first()? as i8) >> 8;
                    ValueRef::Integer(bytes.iter().fold(sign, |number, &byte| number << 8 | i64::from(byte)))
                }
                7 => ValueRef::Real(Some(f64::from_be_bytes(*bytes.first_chunk()?)).filter(|real| !real.is_nan())?),
                8 | 9 => ValueRef::Integer(kind as i64 - 8),
                _ if kind % 2 == 0 => ValueRef::Blob(bytes),
                _ => ValueRef::Text(bytes),
            };
        }
        // A row from before a column was added has that column's default.
        (body.is_empty() && slots.next().is_none()).then_some(())
    }
}

struct Walk<'a> {
    table: &'a mut Table,
    query: PageQuery<'a>,
    first: i64,
    last: i64,
    take: &'a mut dyn FnMut(i64, &Values) -> bool,
    /// Ids must rise, which also ends the walk of a damaged tree that leads in a circle.
    previous: Option<i64>,
    overflow: Vec<u8>,
    payload: Vec<u8>,
}

impl Walk<'_> {
    /// Says whether to go on. `buffer` is for the page.
    fn subtree(&mut self, number: u32, buffer: &mut Vec<u8>, depth: u32) -> Option<bool> {
        self.table.pages.read(&mut self.query, number, buffer)?;
        let page = buffer.get(..self.table.pages.usable)?;
        let &[kind, _, _, count_high, count_low, _, _, _, ref right_child @ ..] = page.first_chunk::<12>()?;
        let count = usize::from(u16::from_be_bytes([count_high, count_low]));
        (depth < MAX_DEPTH && (count > 0 || depth == 0) && matches!(kind, INTERIOR | LEAF)).then_some(())?;
        let (pointers, _) = page.get(if kind == LEAF { 8 } else { 12 }..)?.as_chunks();
        let mut child = Vec::new();
        for &pointer in pointers.get(..count)? {
            let cell = page.get(usize::from(u16::from_be_bytes(pointer))..)?;
            let goes_on = if kind == LEAF { self.row(cell)? } else { self.branch(cell, &mut child, depth)? };
            if !goes_on {
                return Some(false);
            }
        }
        if kind == LEAF { Some(true) } else { self.subtree(u32::from_be_bytes(*right_child), &mut child, depth + 1) }
    }

    /// The cell names a child, and the highest id that may be in it.
    fn branch(&mut self, cell: &[u8], buffer: &mut Vec<u8>, depth: u32) -> Option<bool> {
        let (child, mut key) = cell.split_first_chunk()?;
        let highest = varint(&mut key)? as i64;
        let goes_on = highest < self.first || self.subtree(u32::from_be_bytes(*child), buffer, depth + 1)?;
        (self.previous.replace(highest) <= Some(highest)).then_some(goes_on)
    }

    fn row(&mut self, mut cell: &[u8]) -> Option<bool> {
        let (size, id) = (usize::try_from(varint(&mut cell)?).ok()?, varint(&mut cell)? as i64);
        (self.previous.replace(id) < Some(id) && size <= MAX_ROW_BYTES).then_some(())?;
        if id < self.first || id > self.last {
            return Some(id < self.first);
        }
        let record = if size <= self.table.pages.usable.checked_sub(35)? {
            cell.get(..size)?
        } else {
            self.gather(cell, size)?;
            &self.payload
        };
        let mut values = [ValueRef::Null; WANTED];
        self.table.read_values(record, &mut values)?;
        Some((self.take)(id, &values))
    }

    /// Puts together a record that runs on into overflow pages.
    fn gather(&mut self, cell: &[u8], size: usize) -> Option<()> {
        let usable = self.table.pages.usable;
        let least = ((usable - 12) * 32 / 255).checked_sub(23)?;
        let local = Some(least + (size - least) % (usable - 4)).filter(|&local| local <= usable - 35).unwrap_or(least);
        let (start, link) = cell.split_at_checked(local)?;
        let mut next = u32::from_be_bytes(*link.first_chunk()?);
        self.payload.clear();
        self.payload.extend_from_slice(start);
        while self.payload.len() < size {
            let page = match self.table.pages.at_hand(next) {
                Some(page) => page,
                None => self.table.pages.read(&mut self.query, next, &mut self.overflow).map(|()| &self.overflow)?,
            };
            let (link, content) = page.split_first_chunk()?;
            self.payload.extend_from_slice(content.get(..(size - self.payload.len()).min(usable - 4))?);
            next = u32::from_be_bytes(*link);
        }
        (next == 0).then_some(())
    }
}

#[inline(always)]
fn varint(bytes: &mut &[u8]) -> Option<u64> {
    let (number, length) = match **bytes {
        [only @ 0..0x80, ..] => (only.into(), 1),
        [high, low @ 0..0x80, ..] => (u64::from(high & 0x7f) << 7 | u64::from(low), 2),
        _ => long_varint(bytes)?,
    };
    *bytes = bytes.get(length..)?;
    Some(number)
}

fn long_varint(bytes: &[u8]) -> Option<(u64, usize)> {
    let mut number = 0;
    for length in 1..9 {
        let byte = *bytes.get(length - 1)?;
        number = number << 7 | u64::from(byte & 0x7f);
        if byte < 0x80 {
            return Some((number, length));
        }
    }
    Some((number << 8 | u64::from(*bytes.get(8)?), 9))
}
