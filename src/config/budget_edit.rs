//! Saves and removes one budget of a config file. It goes by the entries as they are written, valid or not.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::{
    Budget, ConfigFile, Document,
    edit::{refusal, rewritten},
    input_value,
    settings::checked_budget,
};
use crate::model::Result;

const PATH: &[&str] = &["devin"];
const KEY: &str = "budgets";
/// Each pair is two ways to say one thing, so giving one drops the other.
const ALTERNATIVES: [(&[&str], &[&str]); 9] = [
    (&["usd"], &["acu", "tokens"]),
    (&["acu"], &["tokens"]),
    (&["period"], &["since", "until"]),
    (&["project"], &["projects"]),
    (&["model"], &["models"]),
    (&["person"], &["people"]),
    (&["repo"], &["repos"]),
    (&["branch"], &["branches"]),
    (&["group"], &["groups"]),
];

/// The file's new text, and the budget as it now is. `changes` has the keys to set, with `null` for one to remove.
///
/// They update the budget with the same name or, with no name, the same unit and scope. If there is none, they add one.
/// Keys that they omit are kept, so raising a limit never turns its enforcement off.
pub fn with_budget(file: ConfigFile, changes: &Map<String, Value>) -> Result<(String, Budget)> {
    let checked = |entry: &Map<String, Value>| {
        checked_budget(&entry.clone().into()).map_err(|problem| refusal(&format!("The budget{problem}")))
    };
    let entries = entries_of(file)?;
    let position = match changes.get("name") {
        Some(name) => entries.iter().position(|entry| entry.get("name") == Some(name)),
        None => {
            let identity = checked(&changed(Map::new(), changes))?.identity();
            entries.iter().position(|entry| Budget::deserialize(entry).is_ok_and(|it| it.identity() == identity))
        }
    };
    let old = position.and_then(|position| entries.get(position)?.as_object().cloned());
    let entry = changed(old.unwrap_or_default(), changes);
    let budget = checked(&entry)?;
    let text = rewritten(file, |document| {
        match (position, document.list(PATH, KEY)) {
            (Some(position), _) => drop(document.set_item(PATH, KEY, position, &entry)),
            (None, Some(list)) => drop(list.append(input_value(&entry.into()))),
            (None, None) => document.set(PATH, KEY, Some(&Value::Array(vec![entry.into()])))?,
        }
        Ok(())
    })?;
    Ok((text, budget))
}

/// The file's new text, and the entry that was removed. `which` is its name or its number, unless there is only one.
pub fn without_budget(file: ConfigFile, which: Option<&str>) -> Result<(String, String)> {
    let entries = entries_of(file)?;
    let position = match which {
        Some(which) => (entries.iter().position(|entry| entry.get("name").is_some_and(|name| name == which)))
            .or_else(|| which.parse::<usize>().ok()?.checked_sub(1)),
        None => (entries.len() == 1).then_some(0),
    };
    let Some((position, entry)) = position.and_then(|position| Some((position, entries.get(position)?))) else {
        let listed: Vec<_> = (1..).zip(&entries).map(|(number, entry)| format!("{number} is {entry}")).collect();
        return Err(refusal(&match listed.as_slice() {
            [] => format!("{} has no budget.", file.path),
            listed => format!("Give the name or the number of a budget: {}.", listed.join("; ")),
        }));
    };
    let text = rewritten(file, |document| {
        let node = document.list(PATH, KEY).and_then(|list| list.elements().into_iter().nth(position));
        node.into_iter().for_each(|node| node.remove());
        Ok(())
    })?;
    Ok((text, entry.to_string()))
}

fn entries_of(file: ConfigFile) -> Result<Vec<Value>> {
    let mut entries = Vec::new();
    rewritten(file, |document: &Document| {
        match document.value().as_mut().and_then(|root| root.pointer_mut("/devin/budgets")).map(Value::take) {
            Some(Value::Array(list)) => entries = list,
            None | Some(Value::Null) => {}
            Some(_) => return Err("its \"budgets\" is not a list".into()),
        }
        Ok(())
    })?;
    Ok(entries)
}

fn changed(mut entry: Map<String, Value>, changes: &Map<String, Value>) -> Map<String, Value> {
    for (given, others) in ALTERNATIVES.into_iter().flat_map(|(one, other)| [(one, other), (other, one)]) {
        if given.iter().any(|key| changes.contains_key(*key)) {
            entry.retain(|key, _| !others.contains(&key.as_str()));
        }
    }
    entry.extend(changes.clone());
    entry.retain(|_, value| !value.is_null());
    entry
}
