//! The export file, as docs/export-format.md describes it. Released files are read for ever, so a change is a new version.

use std::{borrow::Cow, num::NonZeroU64};

use serde::{Deserialize, Serialize, Serializer, ser::SerializeSeq};
use serde_json::value::RawValue;

use super::contexts::Contexts;
use crate::model::{Amount, Fingerprint, ModelField, Place, Source};

/// What every version's `schema` starts with.
pub const FAMILY: &str = "devin-ledger.export.v";
/// For people who open the file. The reader goes by position.
const COLUMNS: [&str; 15] = [
    "source",
    "place",
    "requestId",
    "messageId",
    "lookalike",
    "time",
    "savedAt",
    "model",
    "modelField",
    "tokens",
    "acu",
    "credits",
    "tools",
    "toolCallIds",
    "branch",
];
/// Beyond this, a program that reformats JSON may round a number.
const MAX_EXACT_NUMBER: u64 = 1 << 53;

/// Version 2 adds the fields that have a serde default in this file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Version {
    One = 1,
    Two = 2,
}

impl Version {
    pub fn of(schema: &str) -> Option<Self> {
        [Self::One, Self::Two].into_iter().find(|version| version.schema() == schema)
    }

    pub fn schema(self) -> String {
        format!("{FAMILY}{}", self as u8)
    }

    pub fn columns(self) -> impl Iterator<Item = &'static str> {
        COLUMNS.into_iter().filter(move |&column| self == Self::Two || column != "branch")
    }
}

/// The whole file, less its `schema` and `columns`.
#[derive(Deserialize)]
pub struct Document<'a> {
    #[serde(default)]
    pub coverage: Vec<Stretch>,
    pub models: Vec<String>,
    pub tools: Vec<Vec<String>>,
    #[serde(default)]
    pub branches: Vec<String>,
    #[serde(borrow)]
    pub sessions: Vec<Session<Vec<Call<'a>>>>,
}

/// A [`Coverage`](crate::model::Coverage). Times are microseconds since 1970.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Stretch {
    pub person: String,
    pub since: Option<i64>,
    pub until: i64,
    pub exported_at: i64,
}

/// Times are microseconds since 1970.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Session<Calls> {
    pub person: String,
    pub id: String,
    pub project: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub repo: Option<String>,
    pub hidden: bool,
    pub model: Option<String>,
    pub created_at: Option<i64>,
    pub last_activity_at: Option<i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub digest: Option<Hex>,
    #[serde(skip_serializing)]
    pub calls: Option<Calls>,
    #[serde(default, skip_serializing)]
    pub contexts: Option<Contexts>,
}

/// One copy of a call. It is written as a list, in the order of [`COLUMNS`].
#[derive(Deserialize)]
pub struct Call<'a> {
    pub source: Source,
    pub place: WirePlace,
    #[serde(borrow)]
    pub request_id: Option<Text<'a>>,
    pub message_id: Option<Hex>,
    pub lookalike: u32,
    pub time: Option<i64>,
    pub saved_at: Option<i64>,
    /// A position in the document's `models`.
    pub model: Option<usize>,
    pub model_field: ModelField,
    /// Input, output, cache read, cache creation.
    pub tokens: [u64; 4],
    pub acu: Option<Digits>,
    pub credits: Option<Digits>,
    /// A position in the document's `tools`.
    pub tools: Option<usize>,
    pub tool_call_ids: Option<Hex>,
    /// A position in the document's `branches`. It is left off if it is not known.
    #[serde(default)]
    pub branch: Option<usize>,
}

impl Serialize for Call<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(None)?;
        list.serialize_element(&self.source)?;
        list.serialize_element(&self.place)?;
        list.serialize_element(&self.request_id)?;
        list.serialize_element(&self.message_id)?;
        list.serialize_element(&self.lookalike)?;
        list.serialize_element(&self.time)?;
        list.serialize_element(&self.saved_at)?;
        list.serialize_element(&self.model)?;
        list.serialize_element(&self.model_field)?;
        list.serialize_element(&self.tokens)?;
        list.serialize_element(&self.acu)?;
        list.serialize_element(&self.credits)?;
        list.serialize_element(&self.tools)?;
        list.serialize_element(&self.tool_call_ids)?;
        self.branch.iter().try_for_each(|branch| list.serialize_element(branch))?;
        list.end()
    }
}

/// A string that is borrowed from the file unless it has escapes, so that reading a call allocates nothing.
#[derive(Serialize, Deserialize)]
pub struct Text<'a>(#[serde(borrow)] pub Cow<'a, str>);

/// A fingerprint, as 16 hexadecimal digits.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "&str", into = "String")]
pub struct Hex(pub Fingerprint);

impl TryFrom<&str> for Hex {
    type Error = &'static str;

    fn try_from(digits: &str) -> Result<Self, Self::Error> {
        let number = u64::from_str_radix(digits, 16).ok().and_then(NonZeroU64::new);
        number.map(|number| Self(Fingerprint(number))).ok_or("expected a fingerprint")
    }
}

impl From<Hex> for String {
    fn from(hex: Hex) -> Self {
        hex.0.to_string()
    }
}

/// An amount as a string, which keeps the digits that a float would lose.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "&str", into = "String")]
pub struct Digits(pub Amount);

impl TryFrom<&str> for Digits {
    type Error = &'static str;

    fn try_from(digits: &str) -> Result<Self, Self::Error> {
        Amount::parse(digits).map(Self).ok_or("expected a decimal number")
    }
}

impl From<Digits> for String {
    fn from(digits: Digits) -> Self {
        digits.0.to_string()
    }
}

/// A node or step number, `"#3"` for a position, or `"~"` and a fingerprint for an id that is text.
#[derive(Clone, Copy)]
pub struct WirePlace(pub Place);

impl Serialize for WirePlace {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Place::Number(number) if number.unsigned_abs() <= MAX_EXACT_NUMBER => number.serialize(serializer),
            Place::Number(number) => serializer.collect_str(&number),
            Place::Position(position) => serializer.collect_str(&format_args!("#{position}")),
            Place::Text(text) => serializer.collect_str(&format_args!("~{text}")),
        }
    }
}

impl<'de> Deserialize<'de> for WirePlace {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = <&RawValue>::deserialize(deserializer)?.get().trim_matches('"');
        let place = match text.split_at_checked(1) {
            Some(("#", position)) => position.parse().ok().map(Place::Position),
            Some(("~", digits)) => Hex::try_from(digits).ok().map(|hex| Place::Text(hex.0)),
            _ => text.parse().ok().map(Place::Number),
        };
        place.map(Self).ok_or_else(|| serde::de::Error::custom("expected a place"))
    }
}
