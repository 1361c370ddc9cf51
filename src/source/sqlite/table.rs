//! Reads a table's b-tree pages directly, and notes which pages the rows came from, so that a later run can tell
//! whether they changed. At anything unexpected it gives up, and the caller asks SQLite.
//! Without it, the benchmark takes twice as long after one more call. tests/core/table.rs compares them.
//! The format: <https://sqlite.org/fileformat2.html>.

use std::{hash::BuildHasher, ops::Range};

use itertools::Itertools;
use rusqlite::{Connection, types::ValueRef};
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{
    DatabaseFiles,
    checksum::with_page,
    pages::{PageQuery, Pages},
};

const INTERIOR: u8 = 5;
const LEAF: u8 = 13;
const MAX_DEPTH: u32 = 20;
/// Longer rows are left to SQLite, which has limits of its own.
const MAX_ROW_BYTES: usize = 64 << 20;

/// The wanted columns of a row, and then nulls.
pub type Values<'a> = [ValueRef<'a>; MAX_WANTED];
const MAX_WANTED: usize = 6;

pub struct Table {
    pages: Pages,
    root: u32,
    /// The interior pages just above the leaves, in order. There are none if the root is a leaf.
    parents: Vec<Branch>,
    /// For each column, its position among the wanted ones.
    slots: Vec<Option<usize>>,
}

/// The pages that a range of rows was read from. The rows are the same for as long as the tree leads to the same
/// leaves and those pages have the same bytes.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PageSet {
    /// A hash of the list of leaves, and of where the wanted columns are in a row.
    pub leaves: u64,
    /// A hash of the leaves' parents, if the WAL held none of them.
    parents: Option<u64>,
    /// The leaves and their overflow pages.
    runs: Vec<Range<u32>>,
    /// A checksum of those pages' numbers and bytes.
    pub checksum: u64,
}

impl PageSet {
    /// Hashes that change whenever anything in the set does.
    pub fn hashes(&self) -> (u64, Option<u64>, u64) {
        (self.leaves, self.parents, self.checksum)
    }
}

/// A page's number, and the highest row id that may be in or below it.
type Branch = [i64; 2];

const ALL_ROWS: (i64, i64) = (i64::MIN, i64::MAX);

impl Table {
    /// `None` unless the columns are stored just as a query gives them. A key may be the row's id, a generated column
    /// may not be stored at all, and a REAL may be stored as an integer.
    pub fn plan(files: &DatabaseFiles, connection: &Connection, name: &str, wanted: &[&str]) -> Option<Self> {
        let query =
            "SELECT t.rootpage, lower(c.name), c.hidden, c.pk = 0 AND upper(c.type) IN ('TEXT', 'INTEGER', 'BLOB')
                     FROM sqlite_master t, pragma_table_xinfo(t.name) c WHERE t.type = 'table' AND t.name = ?1";
        let mut statement = connection.prepare(query).ok()?;
        let mut table = Self { pages: Pages::of(files, connection)?, root: 0, parents: Vec::new(), slots: Vec::new() };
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
        let (mut query, mut page) = (PageQuery::new(connection), Vec::new());
        let mut height = 0;
        table.pages.read(&mut query, table.root, &mut page)?;
        while let Some(right_child) = cells(&page, INTERIOR).map(|(_, child)| child).filter(|_| height < MAX_DEPTH) {
            table.pages.read(&mut query, right_child, &mut page)?;
            height += 1;
        }
        if height > 0 {
            let root = vec![[table.root.into(), i64::MAX]];
            table.parents = (1..height).try_fold(root, |level, _| table.children(&mut query, &level, ALL_ROWS))?;
        }
        Some(table)
    }

    /// Passes `take` the rows in a range of ids, in order. Returns their pages, and the lowest id that a later row may
    /// have.
    pub fn walk(
        &mut self,
        connection: &Connection,
        rows: (i64, i64),
        take: &mut dyn FnMut(i64, &Values),
    ) -> Option<(PageSet, Option<i64>)> {
        let mut query = PageQuery::new(connection);
        let leaves = self.leaves(&mut query, rows)?;
        let (hash, parents) = (self.hash_of(&leaves), self.hash_of_parents(rows));
        let (numbers, overflow, payload) = Default::default();
        let mut walk = Walk { table: self, query, rows, take, next: None, numbers, checksum: 0, overflow, payload };
        let (mut page, mut lower) = (Vec::new(), None);
        for &[number, highest] in &leaves {
            walk.leaf(number as u32, &mut page, lower.replace(highest), highest)?;
        }
        let runs = walk.numbers.into_iter().sorted_unstable().map(|number| number..number.saturating_add(1));
        let runs =
            runs.coalesce(|run, next| if run.end == next.start { Ok(run.start..next.end) } else { Err((run, next)) });
        let pages = PageSet { leaves: hash, parents, runs: runs.collect(), checksum: walk.checksum };
        Some((pages, walk.next.or(lower?.checked_add(1))))
    }

    /// Whether the rows are still in the same leaves, given that the main file is as it was. This reads nothing.
    pub fn has_same_parents(&self, rows: (i64, i64), pages: &PageSet) -> bool {
        pages.parents.is_some() && pages.parents == self.hash_of_parents(rows)
    }

    /// Whether the rows are still in the same leaves. This reads their parents, and notes them in `pages`.
    pub fn has_same_leaves(&mut self, connection: &Connection, rows: (i64, i64), pages: &mut PageSet) -> bool {
        pages.parents = self.hash_of_parents(rows);
        self.leaves(&mut PageQuery::new(connection), rows).is_some_and(|leaves| self.hash_of(&leaves) == pages.leaves)
    }

    /// Whether the pages have the bytes that they had. This reads them all.
    pub fn has_same_bytes(&mut self, connection: &Connection, pages: &PageSet) -> bool {
        let (mut query, mut buffer) = (PageQuery::new(connection), Vec::new());
        let add = |sum, number| Some(with_page(sum, number, self.pages.get(&mut query, number, &mut buffer)?));
        pages.runs.iter().cloned().flatten().try_fold(0, add) == Some(pages.checksum)
    }

    /// Whether the WAL holds none of the pages.
    pub fn is_in_main_file(&self, pages: &PageSet) -> bool {
        !pages.runs.iter().any(|run| self.pages.any_in_wal(run.clone()))
    }

    fn hash_of(&self, branches: &[Branch]) -> u64 {
        xxh3_64_with_seed(bytemuck::cast_slice(branches), FxBuildHasher.hash_one(&self.slots))
    }

    fn hash_of_parents(&self, rows: (i64, i64)) -> Option<u64> {
        let parents = self.parents_of(rows);
        let is_in_wal = |&[number, _]: &Branch| self.pages.any_in_wal(number as u32..(number as u32).saturating_add(1));
        (!parents.is_empty() && !parents.iter().any(is_in_wal)).then(|| self.hash_of(parents))
    }

    fn parents_of(&self, (first, last): (i64, i64)) -> &[Branch] {
        let start = self.parents.partition_point(|&[_, highest]| highest < first);
        let end = self.parents.partition_point(|&[_, highest]| highest <= last) + 1;
        self.parents.get(start..end.min(self.parents.len())).unwrap_or_default()
    }

    /// The leaves that may hold the rows, or the row just after them.
    fn leaves(&mut self, query: &mut PageQuery, rows: (i64, i64)) -> Option<Vec<Branch>> {
        if self.parents.is_empty() {
            return Some(vec![[self.root.into(), i64::MAX]]);
        }
        let parents = self.parents_of(rows).to_vec();
        self.children(query, &parents, rows)
    }

    /// Of the children of some interior pages, those that may lead to the rows, or to the row just after them.
    fn children(&mut self, query: &mut PageQuery, level: &[Branch], (first, last): (i64, i64)) -> Option<Vec<Branch>> {
        let (mut children, mut lower, mut page) = (Vec::new(), None, Vec::new());
        for &[number, parents_highest] in level {
            self.pages.read(query, number as u32, &mut page)?;
            let (cells, right_child) = cells(page.get(..self.pages.usable)?, INTERIOR)?;
            let branches = cells.map(|cell| {
                let (child, mut key) = cell?.split_first_chunk()?;
                Some((u32::from_be_bytes(*child), varint(&mut key)? as i64))
            });
            for branch in branches.chain([Some((right_child, parents_highest))]) {
                let (child, highest) = branch?;
                (lower.replace(highest) < Some(highest) && highest <= parents_highest).then_some(())?;
                if highest >= first {
                    children.push([child.into(), highest]);
                }
                if highest > last {
                    break;
                }
            }
        }
        Some(children)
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
        // Give up on a row from before a column was added, since only SQLite knows that column's default.
        (body.is_empty() && slots.next().is_none()).then_some(())
    }
}

/// The cells of a page of this kind, and its rightmost child if it is an interior page.
fn cells(page: &[u8], wanted: u8) -> Option<(impl Iterator<Item = Option<&[u8]>> + use<'_>, u32)> {
    let &[kind, _, _, count_high, count_low, _, _, _, right_child @ ..] = page.first_chunk::<12>()?;
    let (pointers, _) = page.get(if kind == LEAF { 8 } else { 12 }..)?.as_chunks();
    let pointers = pointers.get(..u16::from_be_bytes([count_high, count_low]).into())?;
    let cells = pointers.iter().map(|&pointer| page.get(usize::from(u16::from_be_bytes(pointer))..));
    (kind == wanted && !pointers.is_empty()).then_some((cells, u32::from_be_bytes(right_child)))
}

struct Walk<'a> {
    table: &'a mut Table,
    query: PageQuery<'a>,
    rows: (i64, i64),
    take: &'a mut dyn FnMut(i64, &Values),
    /// The first id past `rows`.
    next: Option<i64>,
    /// The pages that were read.
    numbers: Vec<u32>,
    checksum: u64,
    overflow: Vec<u8>,
    payload: Vec<u8>,
}

impl Walk<'_> {
    /// The leaf's ids must rise from above `lower` to at most `highest`.
    fn leaf(&mut self, number: u32, page: &mut Vec<u8>, mut lower: Option<i64>, highest: i64) -> Option<()> {
        self.table.pages.read(&mut self.query, number, page)?;
        self.numbers.push(number);
        self.checksum = with_page(self.checksum, number, page);
        for cell in cells(page.get(..self.table.pages.usable)?, LEAF)?.0 {
            let mut cell = cell?;
            let (size, id) = (usize::try_from(varint(&mut cell)?).ok()?, varint(&mut cell)? as i64);
            (lower.replace(id) < Some(id) && id <= highest && size <= MAX_ROW_BYTES).then_some(())?;
            if id > self.rows.1 {
                self.next.get_or_insert(id);
            } else if id >= self.rows.0 {
                self.row(id, cell, size)?;
            }
        }
        Some(())
    }

    fn row(&mut self, id: i64, cell: &[u8], size: usize) -> Option<()> {
        let record = if size <= self.table.pages.usable.checked_sub(35)? {
            cell.get(..size)?
        } else {
            self.gather(cell, size)?;
            &self.payload
        };
        let mut values = [ValueRef::Null; MAX_WANTED];
        self.table.read_values(record, &mut values)?;
        (self.take)(id, &values);
        Some(())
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
            let page = self.table.pages.get(&mut self.query, next, &mut self.overflow)?;
            self.numbers.push(next);
            self.checksum = with_page(self.checksum, next, page);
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
