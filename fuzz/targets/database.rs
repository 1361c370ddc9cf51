//! The bytes of a database, followed by those of its WAL if it has one.

#![no_main]

use std::rc::Rc;

use devin_ledger::{
    formats::database::{self, Scope},
    source::sqlite::DatabaseFiles,
};
use devin_ledger_fuzz::check;

/// Less its last byte, which names the byte order.
const WAL_MAGIC: &[u8] = b"\x37\x7f\x06";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (main, wal) = bytes.split_at(memchr::memmem::find(bytes, WAL_MAGIC).unwrap_or(bytes.len()));
    // The second part serves as either file: its first bytes decide which of the two is valid.
    let second = Rc::new(wal.to_vec());
    let files = DatabaseFiles { main: Rc::new(main.to_vec()), wal: Some(second.clone()), journal: Some(second) };
    check(&database::read("sessions.db", &files, Scope::Everything(Default::default())));
});
