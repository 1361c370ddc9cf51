//! Stored messages and sessions. Each line is read as a file of the file store, and as a caller's row.

#![no_main]

use devin_ledger::formats::rows;
use devin_ledger_fuzz::{assert_same_reading, check, file, with_escaped_key};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let lines = || text.lines().map(String::from);
    let mut parts = vec![rows::sessions(lines()), rows::messages(lines(), None)];
    let log = file("a/log.jsonl", text.as_bytes());
    let slow_log: Vec<_> = text.split_inclusive('\n').flat_map(|line| with_escaped_key(line.as_bytes())).collect();
    assert_same_reading(&log, &file("a/log.jsonl", &slow_log));
    parts.extend(log);
    // A line that is a transcript has its steps matched to the stored calls.
    parts.extend(text.lines().take(8).flat_map(|line| file("a/meta.json", line.as_bytes())));
    check(&parts);
});
