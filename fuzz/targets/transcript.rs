//! A transcript, whole or damaged.

#![no_main]

use devin_ledger_fuzz::{assert_same_reading, check, file, with_escaped_key};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let parts = file("a.json", bytes);
    check(&parts);
    assert_same_reading(&parts, &file("a.json", &with_escaped_key(bytes)));
});
