//! The system messages that list rules and skills, and the definitions of tools.

use serde::Deserialize;
use serde_json::Value;

use crate::{
    model::{ListKind, NamedLength, SetupList},
    source::json::{self, List, Scalar},
};

/// The quotes and the colon or comma around a key or a value.
const PUNCTUATION_LENGTH: u64 = 3;
const MAX_NAME_BYTES: usize = 512;

/// The fields of `agent-ext/rules-loaded`, of `agent-ext/skills-loaded` and of each skill in that.
#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Loaded<'a> {
    rule_paths: Scalar<'a>,
    skills: Scalar<'a>,
    name: Scalar<'a>,
}

/// Parses a message as a list of rules or skills, if its opening tag says that it is one.
pub fn list_in(text: &str) -> Option<SetupList> {
    let tag = text.trim_start().strip_prefix('<')?;
    let (kind, entries) = if tag.starts_with("rules") {
        (ListKind::Rules, entries(text, "<rule ", |entry| attribute(entry, "path=\"").or(attribute(entry, "name=\""))))
    } else {
        let kinds = [("available_rules", ListKind::Rules), ("available_skills", ListKind::Skills)];
        let (_, kind) = kinds.into_iter().find(|(name, _)| tag.starts_with(name))?;
        (kind, entries(text, "\n- **", |entry| Some(entry.lines().next()?.split_once("**:")?.0)))
    };
    Some(SetupList { kind, entries })
}

/// The rules or skills in a stored message's extensions. No sizes are given, so they share its length equally.
pub fn list_marked(rules: Scalar, skills: Scalar, length: u64) -> Option<SetupList> {
    let (kind, names): (_, Vec<String>) = if rules.is_present() {
        (ListKind::Rules, rules.parse::<Loaded>().rule_paths.parse())
    } else {
        let skills = skills.is_present().then(|| skills.parse::<Loaded>().skills.parse::<List<Loaded>>())?;
        (ListKind::Skills, skills.iter().filter_map(|skill| Some(skill.name.string()?.into())).collect())
    };
    let length = length / names.len().max(1) as u64;
    let names = names.into_iter().filter(|name| !json::is_measured(name));
    Some(SetupList { kind, entries: names.map(|name| NamedLength { name, length }).collect() })
}

/// Splits a list at each `opening`. A piece with no valid name counts as part of the entry before it.
fn entries(text: &str, opening: &str, name_of: fn(&str) -> Option<&str>) -> Vec<NamedLength> {
    let mut entries: Vec<NamedLength> = Vec::new();
    for entry in text.split(opening).skip(1) {
        let length = (opening.len() + entry.chars().count()) as u64;
        match name_of(entry).filter(|name| name.len() <= MAX_NAME_BYTES) {
            Some(name) => entries.push(NamedLength { name: name.into(), length }),
            None => entries.last_mut().into_iter().for_each(|last| last.length += length),
        }
    }
    entries
}

fn attribute<'a>(element: &'a str, opening: &str) -> Option<&'a str> {
    let (tag, _) = element.split_once('>')?;
    Some(tag.split_once(opening)?.1.split_once('"')?.0).filter(|value| !value.is_empty())
}

/// A transcript's `agent.tool_definitions`, each with about the length of its JSON without white space.
pub fn tool_definitions(list: Scalar) -> Vec<NamedLength> {
    let named = |definition: &Value| {
        let name = definition.pointer("/function/name").or(definition.get("name"))?.as_str()?;
        Some(NamedLength { name: name.into(), length: length_of(definition) })
    };
    list.parse::<Vec<Value>>().iter().filter_map(named).collect()
}

fn length_of(value: &Value) -> u64 {
    let inner = match value {
        Value::String(text) => json::measured_length(text),
        Value::Array(items) => items.iter().map(length_of).sum(),
        Value::Object(members) => members.iter().map(|(key, value)| key.len() as u64 + length_of(value)).sum(),
        _ => 0,
    };
    inner + PUNCTUATION_LENGTH
}
