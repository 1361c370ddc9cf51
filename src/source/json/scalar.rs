//! Single values, kept as they were written until it is known what they should be.

use std::borrow::Cow;

use serde::{Deserialize, Deserializer, de};
use serde_json::value::RawValue;

use super::{
    is_measured,
    skim::{LEFT_OUT, plain_length},
};
use crate::model::{Amount, ParsedInput, Time};

/// No model takes or writes anything near this many tokens in one call.
pub const MAX_COUNT: f64 = 1e10;
/// No call costs anything near this many ACUs or credits.
pub const MAX_AMOUNT: u64 = 100_000_000;
/// The decimal parser takes a stack frame for each digit, so longer numbers are read as floats.
const MAX_EXACT_DIGITS: usize = 64;
const MAX_PATH_BYTES: usize = 4096;
/// The most complaints that are kept about one step or row.
const MAX_COMPLAINTS: usize = 10;
const QUOTED_CHARACTERS: usize = 40;

/// One field of a JSON object, or one column of a row.
#[derive(Clone, Copy, Debug, Default)]
pub enum Scalar<'a> {
    /// Missing and `null` are the same.
    #[default]
    Missing,
    /// Valid JSON of any kind.
    Json(&'a str),
    /// A string that needs no unescaping, without its quotes.
    Text(&'a str),
}

impl<'de: 'a, 'a> Deserialize<'de> for Scalar<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Option::<&RawValue>::deserialize(deserializer)?.map_or(Self::Missing, |json| Self::Json(json.get())))
    }
}

impl<'a> Scalar<'a> {
    /// The JSON, unless the value is missing or is known to be a string.
    pub fn json(self) -> Option<&'a str> {
        if let Self::Json(json) = self { Some(json) } else { None }
    }

    pub fn is_present(self) -> bool {
        !matches!(self, Self::Missing)
    }

    pub fn is_true(self) -> bool {
        matches!(self, Self::Json("true"))
    }

    /// The value if it is a string. A lone surrogate becomes replacement characters.
    #[inline]
    pub fn string(self) -> Option<Cow<'a, str>> {
        match self {
            Self::Missing => None,
            Self::Text(text) => Some(text.into()),
            Self::Json(json) => unquoted(json),
        }
    }

    /// The text of a string, or the JSON of anything else. A column may hold JSON as text, or already parsed.
    pub fn string_or_json(self) -> Option<Cow<'a, str>> {
        self.string().or(self.json().map(Into::into))
    }

    /// Parses an object or a list that was passed over at first. Anything else gives the default.
    pub fn parse<T: Deserialize<'a> + Default>(self) -> T {
        self.json().and_then(|json| serde_json::from_str(json).ok()).unwrap_or_default()
    }

    /// The text of a string or the digits of a number.
    fn spelling(self) -> Option<Cow<'a, str>> {
        match self {
            Self::Json(LEFT_OUT) => None,
            Self::Json(digits) if matches!(digits.as_bytes(), [b'-' | b'0'..=b'9', ..]) => Some(digits.into()),
            _ => self.string().filter(|text| !is_measured(text)),
        }
    }
}

#[inline(never)]
fn unquoted(json: &str) -> Option<Cow<'_, str>> {
    match json.strip_prefix('"')?.strip_suffix('"')? {
        text if plain_length(text.as_bytes()) == text.len() => Some(text.into()),
        _ => serde_json::Deserializer::from_str(json).deserialize_bytes(LossyText).ok().map(Cow::Owned),
    }
}

struct LossyText;

impl de::Visitor<'_> for LossyText {
    type Value = String;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("a string")
    }

    fn visit_bytes<E>(self, bytes: &[u8]) -> Result<String, E> {
        Ok(String::from_utf8_lossy(bytes).into_owned())
    }
}

/// Reads the fields of one step, row or file, and keeps a complaint about each that is there but unusable.
#[derive(Default)]
pub struct Fields {
    complaints: Vec<String>,
    /// A first try may have had long strings left out.
    is_first_try: bool,
}

impl Fields {
    pub fn of_first_try() -> Self {
        Self { is_first_try: true, ..Self::default() }
    }

    pub fn is_first_try(&self) -> bool {
        self.is_first_try
    }

    /// Whether there is a complaint, which may be due only to a string that was left out.
    pub fn needs_second_try(&self) -> bool {
        self.is_first_try && !self.complaints.is_empty()
    }

    /// Reads an id or a name. A blank one counts as missing.
    pub fn text<'a>(&mut self, field: &str, value: Scalar<'a>) -> Option<Cow<'a, str>> {
        let starts_visibly = |text: &str| matches!(text.as_bytes(), [b'!'..=b'~', ..]);
        self.read(field, value, "text", Some).filter(|text| starts_visibly(text) || !text.trim().is_empty())
    }

    /// A step's or a node's id, in which 7.0 is 7.
    pub fn id<'a>(&mut self, field: &str, value: Scalar<'a>) -> Option<Cow<'a, str>> {
        let decimal = value.json().filter(|json| json.bytes().any(|byte| matches!(byte, b'.' | b'e' | b'E')));
        match decimal.and_then(|digits| digits.parse::<f64>().ok()) {
            Some(number) => Some(number.to_string().into()),
            None => self.text(field, value),
        }
    }

    pub fn path<'a>(&mut self, field: &str, value: Scalar<'a>) -> Option<Cow<'a, str>> {
        let fits = |path: Cow<'a, str>| (path.len() <= MAX_PATH_BYTES).then_some(path);
        self.read(field, value, "a path of at most 4096 bytes", fits).filter(|path| !path.trim().is_empty())
    }

    pub fn count(&mut self, field: &str, value: Scalar) -> Option<u64> {
        if let Some(plain) = value.json().and_then(|json| json.parse::<u32>().ok()) {
            return Some(plain.into());
        }
        self.read(field, value, "a whole number from 0 to 10 billion", |digits| {
            let count: f64 = digits.parse().ok()?;
            ((0.0..=MAX_COUNT).contains(&count) && count.fract() == 0.0).then_some(count as u64)
        })
    }

    pub fn amount(&mut self, field: &str, value: Scalar) -> Option<Amount> {
        self.read(field, value, "a number from 0 to 100 million", |digits| {
            let is_short = digits.len() <= MAX_EXACT_DIGITS;
            let amount = if is_short { Amount::parse(&digits) } else { Amount::from_f64(digits.parse().ok()?) };
            amount.filter(|amount| amount.is_within(MAX_AMOUNT))
        })
    }

    /// Reads a time. Zero and the empty string mean that there is none.
    pub fn time(&mut self, field: &str, value: Scalar) -> Option<Time> {
        if matches!(value, Scalar::Json("0" | "\"\"") | Scalar::Text("")) {
            return None;
        }
        self.read(field, value, "a time", |text| Time::parse(&text))
    }

    pub fn complain(&mut self, complaint: String) {
        if self.complaints.len() < MAX_COMPLAINTS {
            self.complaints.push(complaint);
        }
    }

    /// Turns the complaints into one warning about `place`.
    pub fn report(self, parsed: &mut ParsedInput, place: impl FnOnce() -> String) {
        if !self.complaints.is_empty() {
            let complaints = self.complaints.join("; ");
            let remedy = "That is ignored, and the rest counts. Correct it or restore the file.";
            parsed.warn("bad-value", format!("{}: {complaints}. {remedy}", place()));
        }
    }

    fn read<'a, T>(
        &mut self,
        field: &str,
        value: Scalar<'a>,
        expected: &str,
        convert: impl FnOnce(Cow<'a, str>) -> Option<T>,
    ) -> Option<T> {
        let converted = value.is_present().then(|| value.spelling().and_then(convert))?;
        if converted.is_none() {
            self.refuse(field, value, expected);
        }
        converted
    }

    #[cold]
    fn refuse(&mut self, field: &str, value: Scalar, expected: &str) {
        let json = value.json().map_or_else(|| serde_json::json!(value.string()).to_string(), Into::into);
        let quoted: String = json.chars().take(QUOTED_CHARACTERS).collect();
        self.complain(format!("{field} is {quoted}, not {expected}"));
    }
}
