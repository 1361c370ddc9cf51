//! Recovers what is whole in a transcript that is not valid JSON.

use std::borrow::Cow;

use serde::Deserialize;

use super::Transcript;
use crate::{
    import::json::{self, List, Object, outline},
    model::Facts,
};

/// Parses each part of `text` by itself, warns of what is lost, and hands the rest to `gather`.
/// Gives `None` if no list of steps is to be found.
pub fn with_whole_steps(text: &str, facts: &mut Facts, gather: impl FnOnce(&Transcript, &mut Facts)) -> Option<()> {
    let first_error = json::syntax_error(text);
    let text: Cow<str> = json::without_control_characters(text);
    let members: Vec<_> = outline::parts(&text).take_while(|_| text.trim_start().starts_with('{')).collect();
    let member = |key| members.iter().find_map(|member| outline::value_of(member, key));
    let steps = member("steps").filter(|steps| steps.starts_with('['))?;

    let mut whole_steps = Vec::new();
    for (step, position) in outline::parts(steps).take_while(|step| step.whole).zip(1..) {
        whole_steps.push(serde_json::from_str(step.json).unwrap_or_else(|error| {
            let remedy = "Restore the file, or export the session again.";
            facts.warn(
                "bad-step",
                format!(
                    "The step at position {position} is not valid JSON ({error} of the step), and is skipped. {remedy}"
                ),
            );
            Object { present: true, ..Object::default() }
        }));
    }

    let count = whole_steps.len();
    match first_error {
        Some(error) if error.is_eof() => facts.warn(
            "truncated-transcript",
            format!("The file ends early, at line {}. Its {count} whole steps count. If Devin is not still writing it, export the session again.", error.line()),
        ),
        Some(error) => facts.warn(
            "damaged-transcript",
            format!("The JSON is broken ({error}). {count} steps were found, and any others are lost. Restore the file, or export the session again."),
        ),
        None => {}
    }
    let transcript = Transcript {
        schema_version: parse_or_default(member("schema_version")),
        session_id: parse_or_default(member("session_id")),
        agent: parse_or_default(member("agent")),
        steps: List(Some(whole_steps)),
        final_metrics: parse_or_default(member("final_metrics")),
    };
    gather(&transcript, facts);
    Some(())
}

fn parse_or_default<'a, T: Deserialize<'a> + Default>(json: Option<&'a str>) -> T {
    json.and_then(|json| serde_json::from_str(json).ok()).unwrap_or_default()
}
