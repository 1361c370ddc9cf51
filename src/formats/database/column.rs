//! An SQL value as a [`Scalar`], so that a row takes the same path as a `meta.json` or a caller's own row.

use std::borrow::Cow;

use rusqlite::types::ValueRef;

use crate::source::json::Scalar;

pub enum Column<'a> {
    Null,
    Number(String),
    Text(Cow<'a, str>),
}

impl<'a> From<ValueRef<'a>> for Column<'a> {
    fn from(value: ValueRef<'a>) -> Self {
        match value {
            ValueRef::Null => Self::Null,
            ValueRef::Integer(number) => Self::Number(number.to_string()),
            ValueRef::Real(number) => {
                serde_json::Number::from_f64(number).map_or(Self::Null, |it| Self::Number(it.to_string()))
            }
            ValueRef::Text(bytes) | ValueRef::Blob(bytes) => Self::Text(String::from_utf8_lossy(bytes)),
        }
    }
}

impl Column<'_> {
    pub fn scalar(&self) -> Scalar<'_> {
        match self {
            Self::Null => Scalar::Missing,
            Self::Number(digits) => Scalar::Json(digits),
            Self::Text(text) => Scalar::Text(text),
        }
    }

    pub fn text(&self) -> &str {
        match self {
            Self::Null => "",
            Self::Number(digits) => digits,
            Self::Text(text) => text,
        }
    }
}
