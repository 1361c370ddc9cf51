//! Recovers what is whole in a transcript that is not valid JSON.

use memchr::memmem;
use serde::Deserialize;

use super::{Header, Refusal};
use crate::{
    formats::record::Record,
    source::json::{MAX_LIST_ITEMS, Object, Scalar, outline},
};

/// The key that Devin starts each step with. Its quotes would be escaped inside a string.
const FIRST_KEY: &str = "\"step_id\"";

/// Parses each part of `text` by itself, and hands on each step, or `None` for one that is broken.
/// `text` must be [`repaired`](crate::source::json::repaired), which also makes one line of it.
pub fn with_whole_steps<'a>(
    text: &'a str,
    on_step: &mut dyn FnMut(Option<&Object<Record>>, u64),
) -> Result<Header<'a>, Refusal> {
    let (mut header, mut steps) = (Header::default(), None);
    for member in outline::parts(text).take_while(|_| text.trim_start().starts_with('{')) {
        parse_member(&member, "schema_version", &mut header.schema_version);
        parse_member(&member, "session_id", &mut header.session_id);
        parse_member(&member, "agent", &mut header.agent);
        parse_member(&member, "final_metrics", &mut header.final_metrics);
        parse_member(&member, "trajectory_id", &mut header.trajectory_id);
        parse_member(&member, "continued_trajectory_ref", &mut header.continued_trajectory_ref);
        if let Some(subagents) = outline::value_of(&member, "subagent_trajectories") {
            header.subagent_trajectories = Scalar::Json(subagents);
            // Cut the subagents off `steps`, so that their steps are not read as this transcript's.
            steps = steps.and_then(|steps: &str| steps.strip_suffix(member.onward));
        }
        // Damage can put the end of the list anywhere, so the steps run on to the end of the text.
        steps = steps.or(outline::value_of(&outline::Part { json: member.onward, ..member }, "steps"));
    }
    let list = steps.and_then(|steps| steps.strip_prefix('[')).ok_or(Refusal::NotATranscript)?;

    let (mut openings, mut at) = (step_openings(list), 0);
    while let Some(rest) = list.get(at..).map(|rest| rest.trim_start_matches([' ', ','])) {
        let start = list.len() - rest.len();
        let mut values = serde_json::Deserializer::from_str(rest).into_iter();
        let step = match values.next().filter(|_| !rest.starts_with(']')) {
            Some(Ok(step)) => {
                at = start + values.byte_offset();
                Some(step)
            }
            Some(Err(error)) if !error.is_eof() => {
                let next = openings.find(|opening| opening.brace > start && opening.key_end >= start + error.column());
                at = next.map_or_else(|| start + outline::part_length(rest) + 1, |opening| opening.brace);
                None
            }
            _ => break,
        };
        header.step_count += 1;
        if header.step_count > MAX_LIST_ITEMS {
            return Err(Refusal::TooManySteps);
        }
        on_step(step.as_ref(), header.step_count);
    }
    Ok(header)
}

struct Opening {
    brace: usize,
    key_end: usize,
}

/// Where reading can go on after damage that leaves quotes or brackets unbalanced.
fn step_openings(list: &str) -> impl Iterator<Item = Opening> {
    memmem::find_iter(list.as_bytes(), FIRST_KEY).filter_map(|key| {
        let before_brace = list.get(..key)?.trim_end().strip_suffix('{')?;
        Some(Opening { brace: before_brace.len(), key_end: key + FIRST_KEY.len() })
    })
}

fn parse_member<'a, T: Deserialize<'a>>(member: &outline::Part<'a>, key: &str, into: &mut T) {
    if let Some(value) = outline::value_of(member, key).and_then(|json| serde_json::from_str(json).ok()) {
        *into = value;
    }
}
