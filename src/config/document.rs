//! The text of a config file: JSON that may have comments and trailing commas. Edits preserve the rest of the text.

use jsonc_parser::{
    ParseOptions,
    cst::{CstArray, CstInputValue, CstNode, CstObject, CstObjectProp, CstRootNode},
};
use serde_json::{Map, Value};

/// Allows only comments and trailing commas. The parser's other extensions could hide a typing error.
const SYNTAX: ParseOptions = ParseOptions {
    allow_comments: true,
    allow_trailing_commas: true,
    allow_loose_object_property_names: false,
    allow_missing_commas: false,
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

pub struct Document(CstRootNode);

impl Document {
    /// The error says what is wrong, and on which line.
    pub fn parse(text: &str) -> Result<Self, String> {
        CstRootNode::parse(text, &SYNTAX).map(Self).map_err(|error| error.to_string())
    }

    /// `None` if the text has nothing but comments and white space.
    pub fn value(&self) -> Option<Value> {
        self.0.to_serde_value()
    }

    pub fn text(&self) -> String {
        self.0.to_string()
    }

    /// Sets or removes the member `key` of the object at `path`. It fails if something on the way is no object.
    pub fn set(&self, path: &[&str], key: &str, value: Option<&Value>) -> Result<(), String> {
        match (self.object_at(path, value.is_some())?, value) {
            (Some(object), Some(value)) => set_member(&object, key, value),
            (Some(object), None) => remove_members(&object, |name| name == key),
            (None, _) => {}
        }
        Ok(())
    }

    /// The list that is the member `key` of the object at `path`, if there is one.
    pub fn list(&self, path: &[&str], key: &str) -> Option<CstArray> {
        member_of(&self.object_at(path, false).ok()??, key)?.array_value()
    }

    /// Whether the member is an empty list or object, with not even a comment in it.
    pub fn is_blank(&self, path: &[&str], key: &str) -> bool {
        let value = self.object_at(path, false).ok().flatten().and_then(|object| member_of(&object, key)?.value());
        value.is_some_and(|value| ["[]", "{}"].contains(&value.to_string().replace(char::is_whitespace, "").as_str()))
    }

    /// Changes one object of a list in place, so that the comments inside it stay.
    pub fn set_item(&self, path: &[&str], key: &str, index: usize, members: &Map<String, Value>) -> Option<()> {
        self.list(path, key)?.elements().get(index)?.as_object().map(|object| set_members(&object, members))
    }

    fn object_at(&self, path: &[&str], creates: bool) -> Result<Option<CstObject>, String> {
        let mut object = self.0.object_value_or_create().ok_or("it holds something else")?;
        for name in path {
            let member = member_of(&object, name);
            let inner = member.as_ref().and_then(CstObjectProp::value).filter(|it| it.as_null_keyword().is_none());
            object = match inner {
                Some(inner) => inner.as_object().ok_or_else(|| format!("its \"{name}\" is not an object"))?,
                None if !creates => return Ok(None),
                None => member.unwrap_or_else(|| object.append(name, CstInputValue::Null)).object_value_or_set(),
            };
        }
        Ok(Some(object))
    }
}

/// Of a repeated key, the last is the one that is read.
fn member_of(object: &CstObject, key: &str) -> Option<CstObjectProp> {
    object.properties().into_iter().rfind(|member| member.decoded_name().as_deref() == Some(key))
}

fn remove_members(object: &CstObject, is_unwanted: impl Fn(&str) -> bool) {
    let members = object.properties().into_iter();
    members.filter(|member| member.decoded_name().is_some_and(|key| is_unwanted(&key))).for_each(CstObjectProp::remove);
}

/// An object or a list is changed in place, so that the comments inside it stay.
fn set_member(object: &CstObject, key: &str, value: &Value) {
    let Some(member) = member_of(object, key) else {
        object.append(key, input_value(value));
        return;
    };
    match (value, member.object_value(), member.array_value()) {
        (Value::Object(members), Some(old), _) => set_members(&old, members),
        (Value::Array(items), _, Some(old)) => set_items(&old, items),
        _ => member.set_value(input_value(value)),
    }
}

fn set_members(object: &CstObject, members: &Map<String, Value>) {
    members.iter().for_each(|(key, value)| set_member(object, key, value));
    remove_members(object, |key| !members.contains_key(key));
}

/// Items that are still wanted stay where they are, each with its comments.
fn set_items(array: &CstArray, items: &[Value]) {
    for (index, item) in items.iter().enumerate() {
        let mut rest: Vec<_> = array.elements().into_iter().skip(index).collect();
        match rest.iter().position(|old| old.to_serde_value().as_ref() == Some(item)) {
            Some(found) => rest.drain(..found).for_each(CstNode::remove),
            None => drop(array.insert(index, input_value(item))),
        }
    }
    array.elements().into_iter().skip(items.len()).for_each(CstNode::remove);
}

pub fn input_value(value: &Value) -> CstInputValue {
    match value {
        Value::Null => CstInputValue::Null,
        Value::Bool(flag) => CstInputValue::Bool(*flag),
        Value::Number(number) => CstInputValue::Number(number.to_string().trim_end_matches(".0").into()),
        Value::String(text) => CstInputValue::String(text.clone()),
        Value::Array(items) => CstInputValue::Array(items.iter().map(input_value).collect()),
        Value::Object(members) => {
            CstInputValue::Object(members.iter().map(|(key, value)| (key.clone(), input_value(value))).collect())
        }
    }
}
