//! The core with no wasm and no JavaScript. Prints a report by session, and the latest session's explanation.
//!
//! `cargo run --example native -- ORIGIN FILE...`

use std::{env, error::Error, fs, rc::Rc};

use devin_ledger::{
    config::Config,
    explain::{ExplainSettings, Explainer},
    formats,
    ledger::Ledger,
    report::{By, Report, ReportOptions},
};

const ACU_USD_RATE: Option<f64> = Some(2.25);
const TIMEZONE: &str = "Europe/Berlin";

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1);
    let origin = arguments.next().ok_or("Give a name for the origin, and then the files.")?;
    let (mut ledger, config) = (Ledger::default(), Config::default());
    for path in arguments {
        for parsed in formats::file(&path, Rc::new(fs::read(&path)?), None) {
            ledger.add(parsed, Some(&origin));
        }
    }

    let (acu_usd_rate, timezone) = (ACU_USD_RATE, Some(TIMEZONE.to_owned()));
    let options = ReportOptions { by: By::Session, acu_usd_rate, timezone: timezone.clone(), ..Default::default() };
    println!("{}", serde_json::to_string(&Report::new(&ledger, &config, &options)?)?);

    let settings = ExplainSettings { acu_usd_rate, timezone, ..Default::default() };
    let mut explainer = Explainer::new(&ledger, &config, "latest", settings)?;
    for path in explainer.paths().to_vec() {
        explainer.add_file(&path, Rc::new(fs::read(&path)?));
    }
    println!("{}", serde_json::to_string(&explainer.finish())?);
    Ok(())
}
