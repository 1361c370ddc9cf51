//! A saved answer of Cognition's daily consumption API.

use jiff::{civil::Date, tz::TimeZone};
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::model::{Amount, Error, Result, Time, parse_date};

/// The product that the CLI's use is presumably billed under.
const CLI_PRODUCT: &str = "terminal";

pub struct Consumption {
    pub total_acu: Option<Amount>,
    /// In order, and each once.
    pub days: Vec<BilledDay>,
}

#[derive(Clone, Copy)]
pub struct BilledDay {
    pub date: Date,
    pub acu: Amount,
    /// `None` if the answer does not go by product.
    pub terminal_acu: Option<Amount>,
}

#[derive(Deserialize)]
struct Answer {
    total_acus: Option<Amount>,
    consumption_by_date: Vec<Day>,
}

#[derive(Deserialize)]
struct Day {
    date: Value,
    acus: Amount,
    acus_by_product: Option<Map<String, Value>>,
}

/// A bill with a day missing would mislead, so any fault refuses the whole file.
pub fn read(path: &str, text: &str) -> Result<Consumption> {
    let refuse = |problem: String| {
        let remedy = "Save the answer of https://api.devin.ai/v3/enterprise/consumption/daily, and give that.";
        Error::new("unrecognised-file", format!("{path} is no daily consumption ({problem}). {remedy}"))
    };
    let answer: Answer = serde_json::from_str(text).map_err(|error| refuse(error.to_string()))?;
    let mut days = Vec::new();
    for day in answer.consumption_by_date {
        let date = date_of(&day.date).ok_or_else(|| refuse(format!("{} is not a date", day.date)))?;
        let products = day.acus_by_product.filter(|products| !products.is_empty());
        let terminal_acu = products.and_then(|products| match products.get(CLI_PRODUCT) {
            None | Some(Value::Null) => Some(Amount::ZERO),
            Some(acus) => Amount::from_f64(acus.as_f64()?),
        });
        days.push(BilledDay { date, acu: day.acus, terminal_acu });
    }
    days.sort_by_key(|day| day.date);
    match days.iter().zip(days.iter().skip(1)).find(|(one, next)| one.date == next.date) {
        Some((day, _)) => Err(refuse(format!("it has {} twice", day.date))),
        None => Ok(Consumption { total_acu: answer.total_acus, days }),
    }
}

/// Reads a day given as a date or as its start time. A billing day starts on the same date in UTC.
fn date_of(date: &Value) -> Option<Date> {
    let start = match date.as_str().map(|text| parse_date("date", text).map_err(|_| text)) {
        Some(Ok(date)) => return Some(date),
        Some(Err(text)) => Time::parse(text),
        None => Time::from_epoch(date.as_f64()?),
    };
    start.map(|start| start.date_in(&TimeZone::UTC))
}
