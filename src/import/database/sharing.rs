//! Shares the scan of a large database with a helper on another thread. The scan goes up the table and the helper
//! down it, and the scan skips what the helper has delivered. So it never waits, and needs no helper to finish.

use serde::{Deserialize, Serialize};

use super::{Database, Whole, messages::Scan, snapshot::Reader};

/// About how many stretches a table is cut into. The two threads may both read one of them.
const STRETCHES: u64 = 100;

/// A range of row ids, as the helper read it.
#[derive(Serialize, Deserialize)]
pub struct Stretch {
    pub(super) rows: (i64, i64),
    pub(super) read: Whole,
    /// The table's highest row id, unless the database has changed under the helper.
    pub(super) last_row: Option<i64>,
}

/// The helper's work.
pub fn read_from_the_end(path: &str, database: &dyn Database, deliver: &mut dyn FnMut(Stretch)) -> Option<()> {
    let reader = &mut Reader::new(database);
    let scan = Scan::plan(path, reader).ok()??;
    for rows in stretches(scan.rows).into_iter().rev() {
        let mut read = Whole { is_sound: true, ..Whole::default() };
        scan.read_rows(reader, &mut read, rows).ok()?;
        // What is damaged or will not hold still is left to the scan, which says so.
        (read.is_sound && !reader.gave_up()).then_some(())?;
        deliver(Stretch { rows, read, last_row: (reader.openings() == 1).then_some(scan.rows.1) });
    }
    Some(())
}

/// Their ends are multiples of a power of two, so that they stay where they are when a few rows come or go.
pub(super) fn stretches((first, last): (i64, i64)) -> Vec<(i64, i64)> {
    let mask = ((last.abs_diff(first) / STRETCHES).next_power_of_two() - 1) as i64;
    let starts = std::iter::successors(Some(first), |start| (start | mask).checked_add(1).filter(|&next| next <= last));
    starts.map(|start| (start, last.min(start | mask))).collect()
}
