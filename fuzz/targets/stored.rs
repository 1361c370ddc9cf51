//! Stored messages and sessions. Each line is read as a file of the file store, and as a caller's row.

#![no_main]

use devin_ledger::import::rows;
use devin_ledger_fuzz::{check, file};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let lines = || text.lines().map(String::from);
    let mut parts = vec![rows::sessions(lines()), rows::messages(lines())];
    parts.extend(file("sessions/a/log.jsonl", bytes));
    // A line that is a transcript has its steps matched to the stored calls.
    parts.extend(text.lines().take(8).flat_map(|line| file("sessions/a/meta.json", line.as_bytes())));
    check(&parts);
});
