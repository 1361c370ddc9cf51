//! A transcript, whole or damaged.

#![no_main]

use devin_ledger_fuzz::{check, file};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check(&file("a.json", bytes));
});
