//! One table of the parameters, from which come both the tool's JSON Schema and the check of their types.

use serde_json::{Map, Value, json};

use super::refusal;
use crate::model::Result;

pub const MAX_PROMPT_CHARACTERS: usize = 100_000;
pub const MAX_RUN_MS: u32 = 3_600_000;
const MIN_RUN_MS: u32 = 30_000;
const MAX_CAP: f64 = 1e15;

#[derive(Clone, Copy)]
enum Kind {
    Prompt,
    Text,
    Switch,
    OneOf(&'static [&'static str]),
    /// The first is the default.
    Defaulting(&'static [&'static str]),
    Duration,
    Cap,
    Export,
    Worktree,
    Flags,
}

/// How the ACP transport treats a parameter.
#[derive(Clone, Copy)]
enum OverAcp {
    Accepted,
    OnlyFalse,
    Refused,
}

struct Parameter(&'static str, Kind, OverAcp, &'static str);

#[rustfmt::skip]
const PARAMETERS: [Parameter; 29] = {
    use {Kind::*, OverAcp::*};
    [
        Parameter("prompt", Prompt, Accepted,
            "What Devin is to do. Always needed, also with promptFile."),
        Parameter("model", Text, Accepted,
            "A model's name or alias, such as opus. latest and default leave the choice to Devin's own settings."),
        Parameter("transport", Defaulting(&["cli", "acp"]), Accepted,
            "cli runs `devin -p`. acp talks to `devin acp`, if config.toml turns on [acp] enabled and [acp.providers.devin] enabled and runtime_enabled; it takes prompt, model, sessionId, agentType, workspace and the caps, and refuses the CLI's controls."),
        Parameter("permissionMode", OneOf(&["auto", "accept-edits", "smart", "dangerous"]), Refused,
            "What Devin may do unasked: auto reads, accept-edits also edits the workspace, smart also runs what a fast model finds safe, dangerous does anything. Other tool calls are refused, so choose one for unattended work. Default: Devin's own."),
        Parameter("promptFile", Text, Refused,
            "A file whose text goes before the prompt. Local callers only."),
        Parameter("config", Text, Refused,
            "A Devin config file to use in place of the user's (--config). Local callers only."),
        Parameter("sandbox", Switch, OnlyFalse,
            "true confines Devin's shell commands (--sandbox). It is never on unless asked for."),
        Parameter("exportSession", Export, Refused,
            "Where the transcript goes (--export). By default a new private file under ~/.llm-cli-gateway/devin-transcripts, from which the session id and usage are read. false: nowhere. true: where Devin chooses. A string: that path (local callers only)."),
        Parameter("respectWorkspaceTrust", Switch, Refused,
            "Whether Devin checks that the directory is trusted (--respect-workspace-trust). Current versions check by default and refuse an untrusted one; older ones do not. false also lets the directory's own Devin config start commands."),
        Parameter("agentConfig", Text, Refused,
            "An agent config file (--agent-config), passed on as it is. Devin 3000.4.16 and later reject the flag. Local callers only."),
        Parameter("providerFlags", Flags, Refused,
            "Further flags, spelt as Devin spells them, such as {\"--verbosity\": \"2\"}. true gives the flag alone, and a list repeats it for each item. No value may start with '-', and a flag that the request already sets is refused. Local callers only."),
        Parameter("agentType", OneOf(&["summarizer", "review"]), Accepted,
            "With transport acp, the kind of agent: summarizer has no tools, and review reads and runs commands. Ignored with cli."),
        Parameter("sessionId", Text, Accepted,
            "The session to resume. With cli, Devin's own id from an earlier result (--resume), never a gw- id. With acp, only the gw- id from an earlier acp call."),
        Parameter("resumeLatest", Switch, OnlyFalse,
            "Resume the newest session of the working directory (--continue). Needs workingDir or a workspace. cli only."),
        Parameter("createNewSession", Switch, OnlyFalse,
            "Start a new session, whatever sessionId and resumeLatest say. cli only."),
        Parameter("workingDir", Text, Refused,
            "The directory that Devin works in. Local callers give any path, and need no workspace for it. Remote callers give a relative path inside a workspace. With neither this nor a workspace, Devin gets an empty temporary directory."),
        Parameter("workspace", Text, Accepted,
            "The alias of a registered workspace, for remote callers and for worktrees. To reach a local directory, use workingDir instead."),
        Parameter("worktree", Worktree, OnlyFalse,
            "Work in the session's own git worktree, <repo>/.worktrees/<name>, made on first use: true, or {name, ref} (default: a random name, and HEAD). Needs Devin's sessionId and a registered workspace, and excludes workingDir. The checkout runs no hooks or filters, so Git LFS files stay pointers. The answer starts with `[gateway] worktree=<path>`. Deleting the session removes the worktree. Add .worktrees/ to .gitignore."),
        Parameter("idleTimeoutMs", Duration, Refused,
            "The limit on the run's whole time, in milliseconds, however active it is: 30 seconds to 1 hour. Default: 1 hour."),
        Parameter("maxUsd", Cap, Accepted,
            "Stop the run once it has used this many dollars. The result then has its usage, its output so far and its sessionId."),
        Parameter("maxAcu", Cap, Accepted,
            "The same in ACUs."),
        Parameter("maxTokens", Cap, Accepted,
            "The same in tokens of all kinds, cache reads included."),
        Parameter("forceRefresh", Switch, OnlyFalse,
            "Run again even if an identical request ran recently, as when the files have changed since."),
        Parameter("correlationId", Text, Accepted,
            "Your own id for this request, which the result repeats. Default: a new UUID."),
        Parameter("approvalStrategy", Defaulting(&["legacy", "mcp_managed"]), Accepted,
            "Only legacy works. mcp_managed is refused on both transports."),
        Parameter("approvalPolicy", OneOf(&["strict", "balanced", "permissive"]), Refused,
            "Has no effect with cli, and is refused with acp."),
        Parameter("optimizePrompt", Switch, OnlyFalse,
            "Drop courtesies and spare white space from the prompt. Code and quotations stay as they are."),
        Parameter("optimizeResponse", Switch, OnlyFalse,
            "Drop filler and spare white space from an answer that comes inline. Code and quotations stay as they are."),
        Parameter("compressResponse", Switch, Refused,
            "Fold repeated lines, progress bars and colour codes in the answer. Default: [compression] enabled in config.toml, or off. Skipped when providerFlags ask for structured output."),
    ]
};

/// The JSON Schema of `devin_request`'s parameters.
pub fn schema() -> Value {
    let describe = |Parameter(name, kind, _, description): &Parameter| {
        let mut property = kind.schema();
        property.as_object_mut().map(|property| property.insert("description".into(), (*description).into()));
        (name.to_string(), property)
    };
    // `collect` would add a sort to the wasm file.
    let mut properties = Map::new();
    properties.extend(PARAMETERS.iter().map(describe));
    json!({ "type": "object", "properties": properties, "additionalProperties": false })
}

/// Refuses an unknown name, a value of the wrong type, and a NUL, which no command line can hold.
pub fn check_types(given: &Map<String, Value>) -> Result<()> {
    for (name, value) in given.iter().filter(|(_, value)| !value.is_null()) {
        let Some(Parameter(_, kind, ..)) = PARAMETERS.iter().find(|known| known.0 == name) else {
            let names: Vec<_> = PARAMETERS.iter().map(|known| known.0).collect();
            return Err(refusal(format!("There is no parameter \"{name}\". They are: {}.", names.join(", "))));
        };
        if let Some(expected) = kind.expectation_unmet_by(value) {
            return Err(refusal(format!("{name} must be {expected}.")));
        }
        if holds_nul(value) {
            return Err(refusal(format!("{name} holds a NUL character, which no program can be given. Remove it.")));
        }
    }
    Ok(())
}

/// The parameters that are given and that only the CLI transport has.
pub fn cli_only(given: &Map<String, Value>) -> Vec<&'static str> {
    let is_refused = |Parameter(name, _, over_acp, _): &&Parameter| match (given.get(*name), over_acp) {
        (None | Some(Value::Null), _) | (_, OverAcp::Accepted) => false,
        (Some(value), OverAcp::OnlyFalse) => value != false,
        (Some(_), OverAcp::Refused) => true,
    };
    PARAMETERS.iter().filter(is_refused).map(|parameter| parameter.0).collect()
}

impl Kind {
    fn schema(self) -> Value {
        let of_type = |name: &str| json!({ "type": name });
        match self {
            Self::Prompt => json!({ "type": "string", "minLength": 1, "maxLength": MAX_PROMPT_CHARACTERS }),
            Self::Text => of_type("string"),
            Self::Switch => of_type("boolean"),
            Self::OneOf(words) => json!({ "type": "string", "enum": words }),
            Self::Defaulting(words) => json!({ "type": "string", "enum": words, "default": words.first() }),
            Self::Duration => json!({ "type": "integer", "minimum": MIN_RUN_MS, "maximum": MAX_RUN_MS }),
            Self::Cap => of_type("number"),
            Self::Export => json!({ "anyOf": [of_type("boolean"), of_type("string")] }),
            Self::Worktree => {
                let properties = json!({ "name": of_type("string"), "ref": of_type("string") });
                let wish = json!({ "type": "object", "properties": properties, "additionalProperties": false });
                json!({ "anyOf": [of_type("boolean"), wish] })
            }
            Self::Flags => {
                let list = json!({ "type": "array", "items": of_type("string") });
                let values = [of_type("boolean"), of_type("string"), of_type("number"), list];
                json!({ "type": "object", "additionalProperties": { "anyOf": values } })
            }
        }
    }

    fn expectation_unmet_by(self, value: &Value) -> Option<String> {
        let (is_met, expected) = match self {
            Self::Prompt | Self::Text => (value.is_string(), "a string".into()),
            Self::Switch => (value.is_boolean(), "true or false".into()),
            Self::OneOf(words) | Self::Defaulting(words) => {
                (words.iter().any(|word| value == word), format!("one of: {}", words.join(", ")))
            }
            Self::Duration => (
                value.as_u64().is_some_and(|ms| (MIN_RUN_MS.into()..=MAX_RUN_MS.into()).contains(&ms)),
                format!("a whole number of milliseconds from {MIN_RUN_MS} to {MAX_RUN_MS}"),
            ),
            Self::Cap => (value.as_f64().is_some_and(|cap| cap > 0.0 && cap <= MAX_CAP), "a number above 0".into()),
            Self::Export => (value.is_boolean() || value.is_string(), "true, false or a path".into()),
            Self::Worktree => {
                let is_part = |(key, part): (&String, &Value)| {
                    ["name", "ref"].contains(&key.as_str()) && (part.is_string() || part.is_null())
                };
                let is_wish = value.as_object().is_some_and(|wish| wish.iter().all(is_part));
                (value.is_boolean() || is_wish, "true, false or an object with the strings name and ref".into())
            }
            Self::Flags => (value.is_object(), "an object, such as {\"--verbosity\": \"2\"}".into()),
        };
        (!is_met).then_some(expected)
    }
}

fn holds_nul(value: &Value) -> bool {
    match value {
        Value::String(text) => text.contains('\0'),
        Value::Array(items) => items.iter().any(holds_nul),
        Value::Object(fields) => fields.values().any(holds_nul),
        _ => false,
    }
}
