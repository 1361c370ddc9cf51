use serde::{Deserialize, Serialize};

/// The values of a filter, any of which may match.
///
/// An empty list is refused, since it could mean everything or nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct AnyOf(Vec<String>);

impl TryFrom<Vec<String>> for AnyOf {
    type Error = &'static str;

    fn try_from(values: Vec<String>) -> Result<Self, Self::Error> {
        if values.is_empty() {
            Err("a filter's list is empty; give a value, or leave it out")
        } else {
            Ok(Self(values))
        }
    }
}

impl AnyOf {
    /// All the values of a filter that can be given singly and as a list. With none, it does not filter.
    pub(crate) fn values<'a>(one: &'a Option<String>, list: &'a Option<Self>) -> Vec<&'a str> {
        one.iter().chain(list.iter().flat_map(|list| &list.0)).map(String::as_str).collect()
    }
}
