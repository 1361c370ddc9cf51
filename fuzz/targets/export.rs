//! A team export, whole or damaged. What is read from it must survive being exported again.

#![no_main]

use devin_ledger::{
    config::Config,
    report::{By, ExportOptions, TeamExport},
};
use devin_ledger_fuzz::{check, file, report};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let ledger = check(&file("export.json", bytes));
    let options = ExportOptions { name: "someone".into(), ..ExportOptions::default() };
    let text = TeamExport::new(&ledger, &Config::default(), &options, None).unwrap().text;
    let again = report(&check(&file("again.json", text.as_bytes())), By::Day);
    assert_eq!(again.totals.tokens(), report(&ledger, By::Day).totals.tokens());
    assert!(again.diagnostics.iter().all(|diagnostic| diagnostic.path.is_none()));
});
