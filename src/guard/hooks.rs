//! Our entries among the hooks in a config file of Devin's. A change keeps the other hooks, and every comment.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    config::{ConfigFile, Document, input_value},
    model::{Error, Result},
};

/// The only events that the hook ever blocks. Blocking `Stop` would prolong the turn.
const EVENTS: [&str; 2] = ["UserPromptSubmit", "PreToolUse"];
/// The only file whose events are at the top level, rather than under `hooks`.
const BARE_FILE: &str = "hooks.v1.json";
const PRODUCT: &str = "devin-ledger";

/// The hook of this copy of the program.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Hook {
    /// The command line that Devin is to run.
    command: String,
    /// The part of `command` that names this copy. Other copies are recognised by the product's name.
    script: String,
    /// If the hook takes longer than this, Devin lets the action through.
    timeout_seconds: u32,
}

/// How our hook is installed in a file.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "internal/"))]
pub struct FoundHook {
    /// The command lines. There are none if it is not installed.
    pub commands: Vec<String>,
    /// The events for which the hook is missing, or runs only for some tools.
    pub missing_events: Vec<&'static str>,
}

impl Hook {
    /// Looks for our hook, whichever copy of the program installed it.
    pub fn find(&self, file: ConfigFile) -> Result<FoundHook> {
        let (document, mut found) = (parse(file)?, FoundHook::default());
        for event in EVENTS {
            let entries = self.entries(&document, file, event);
            found.missing_events.extend((!entries.iter().any(|(is_for_all, _)| *is_for_all)).then_some(event));
            for command in entries.iter().filter_map(|(_, entry)| entry.get("command")?.as_str()) {
                if !found.commands.iter().any(|known| known == command) {
                    found.commands.push(command.into());
                }
            }
        }
        Ok(found)
    }

    /// The file's new text, with this hook in the place of any other copy's.
    pub fn install(&self, file: ConfigFile) -> Result<String> {
        let (document, path) = (parse(file)?, events_path(file));
        for event in EVENTS {
            let earlier = self.entries(&document, file, event);
            let entry = self.entry(&earlier);
            if earlier == [(true, entry.clone())] {
                continue;
            }
            self.remove(&document, file, event);
            let group = json!({ "hooks": [entry] });
            match document.list(path, event) {
                Some(groups) => drop(groups.append(input_value(&group))),
                None if groups_of(&document, file, event).is_null() => {
                    document.set(path, event, Some(&json!([group]))).map_err(|problem| refusal(file, &problem))?;
                }
                None => return Err(refusal(file, &format!("its \"{event}\" is not a list"))),
            }
        }
        Ok(document.text())
    }

    /// The file's new text, or `None` if it has no hook of ours. Lists and objects left empty are removed too.
    pub fn uninstall(&self, file: ConfigFile) -> Result<Option<String>> {
        if self.find(file)?.commands.is_empty() {
            return Ok(None);
        }
        let (document, path) = (parse(file)?, events_path(file));
        let unset = |path, key| document.set(path, key, None).map_err(|problem| refusal(file, &problem));
        for event in EVENTS {
            self.remove(&document, file, event);
            if document.is_blank(path, event) {
                unset(path, event)?;
            }
        }
        if document.is_blank(&[], "hooks") {
            unset(&[], "hooks")?;
        }
        Ok(Some(document.text()))
    }

    /// Our entries for an event, each with whether its group matches every tool.
    fn entries(&self, document: &Document, file: ConfigFile, event: &str) -> Vec<(bool, Value)> {
        let mut found = Vec::new();
        for group in groups_of(document, file, event).as_array().into_iter().flatten() {
            let is_for_all = group.get("matcher").and_then(Value::as_str).is_none_or(|it| ["", ".*"].contains(&it));
            let entries = group.get("hooks").and_then(Value::as_array).into_iter().flatten();
            found.extend(entries.filter(|entry| self.is_ours(entry)).map(|entry| (is_for_all, entry.clone())));
        }
        found
    }

    fn remove(&self, document: &Document, file: ConfigFile, event: &str) {
        for group in document.list(events_path(file), event).iter().flat_map(|groups| groups.elements()) {
            let mut entries =
                group.as_object().and_then(|it| it.array_value("hooks")).map_or(vec![], |it| it.elements());
            let count = entries.len();
            entries.retain(|entry| entry.to_serde_value().is_some_and(|entry| self.is_ours(&entry)));
            if count > 0 && entries.len() == count {
                group.remove();
            } else {
                entries.into_iter().for_each(|entry| entry.remove());
            }
        }
    }

    fn is_ours(&self, entry: &Value) -> bool {
        self.flags_of(entry).is_some()
    }

    /// The flags after `hook`, if the entry only runs a copy of this program. `None` means that it is the user's own.
    fn flags_of(&self, entry: &Value) -> Option<Vec<String>> {
        let words = words_of(entry.get("command")?.as_str()?)?;
        let (start, rest) = words.split_at_checked(words.iter().position(|word| word == "hook")?)?;
        let (program, launcher) = start.split_last()?;
        let is_program = words_of(&self.script)?.contains(program)
            || file_name(program).trim_end_matches(".cmd").split('@').next() == Some(PRODUCT)
            || program.contains(PRODUCT) && matches!(file_name(program), "cli.cjs" | "cli.js");
        let own_words = words_of(&self.command)?;
        let is_launcher = |word: &String| {
            own_words.first() == Some(word) || ["node", "npx"].iter().any(|name| file_name(word).starts_with(name))
        };
        let is_launched = launcher.iter().all(|word| is_launcher(word) || word.starts_with('-'));
        let flags = rest.get(1..)?;
        (is_program && is_launched && flags.first().is_none_or(|flag| flag.starts_with("--"))).then(|| flags.to_vec())
    }

    /// The entry to install, with the timeout that the user gave an earlier one.
    fn entry(&self, earlier: &[(bool, Value)]) -> Value {
        let seconds_of = |(_, entry): &(bool, Value)| {
            self.flags_of(entry)?.join("=").strip_prefix("--timeout=")?.parse::<u32>().ok()
        };
        let seconds = earlier.iter().find_map(seconds_of);
        let command = seconds.map_or_else(|| self.command.clone(), |it| format!("{} --timeout {it}", self.command));
        json!({ "type": "command", "command": command, "timeout": seconds.unwrap_or(self.timeout_seconds) })
    }
}

/// A command's words, without their quotes. `None` if it is more than one plain command.
fn words_of(command: &str) -> Option<Vec<String>> {
    let (mut words, mut quote, mut letters) = (vec![String::new()], None, command.trim().chars().peekable());
    while let Some(letter) = letters.next() {
        match (quote, letter) {
            (None, '\'' | '"') => quote = Some(letter),
            (Some(open), _) if open == letter => quote = None,
            (None, ';' | '&' | '|' | '<' | '>' | '(' | '`' | '\n') => return None,
            (None, ' ' | '\t') => words.push(String::new()),
            // A backslash escapes only a quote or a space. Any other is part of a Windows path.
            (None, '\\') => {
                words.last_mut()?.push(letters.next_if(|next| ['\'', ' '].contains(next)).unwrap_or(letter))
            }
            _ => words.last_mut()?.push(letter),
        }
    }
    words.retain(|word| !word.is_empty());
    Some(words)
}

fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

fn events_path(file: ConfigFile) -> &'static [&'static str] {
    if file.path.ends_with(BARE_FILE) { &[] } else { &["hooks"] }
}

fn groups_of(document: &Document, file: ConfigFile, event: &str) -> Value {
    let pointer: String = events_path(file).iter().chain([&event]).flat_map(|key| ["/", key]).collect();
    document.value().and_then(|root| root.pointer(&pointer).cloned()).unwrap_or_default()
}

fn parse(file: ConfigFile) -> Result<Document> {
    let text = file.text.map_err(|error| refusal(file, &format!("it could not be read ({error})")))?;
    Document::parse(text).map_err(|error| refusal(file, &format!("it is not valid JSON ({error})")))
}

fn refusal(file: ConfigFile, problem: &str) -> Error {
    Error::new("invalid-config", format!("{} was left as it is, because {problem}. Correct it first.", file.path))
}
