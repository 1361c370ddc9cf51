//! Results that are large enough to matter by themselves.

use super::{
    carried::{CarriedResults, ToolResult},
    finder::{Event, EventGroup, count_calls, group_events},
    words::{count, plural},
};
use crate::explain::{FindingKind, steps::Step};

/// More than a file read gives at Devin's default limit of 20,000 characters.
pub const MIN_RESULT_TOKENS: u64 = 8000;

/// One group for each tool.
pub fn find(steps: &[Step], carried: &mut CarriedResults) -> Vec<EventGroup> {
    let mut events = Vec::new();
    for (position, step) in steps.iter().enumerate() {
        for (slot, tool) in step.tools.iter().enumerate() {
            let result = ToolResult { step: position, slot, tokens: tool.result_tokens.unwrap_or(0) };
            if result.tokens >= MIN_RESULT_TOKENS && !carried.is_counted(&result) {
                events.extend(carried.count(&[result]).map(|event| (tool.name, event)));
            }
        }
    }
    group_events(events).into_iter().map(|(tool, events)| group(tool, events)).collect()
}

fn group(tool: &str, events: Vec<Event>) -> EventGroup {
    let size = count(events.iter().map(|event| event.result_tokens).sum());
    let calls = plural(count_calls(&events), "later call");
    let message = match events.len() as u64 {
        1 => format!("A result of {tool} grew the context by about {size} tokens, and was sent in {calls}."),
        many => format!(
            "{} large results of {tool} grew the context by about {size} tokens in all, and were sent in {calls}.",
            count(many)
        ),
    };
    EventGroup { kind: FindingKind::LargeToolResult, cause: None, events, message }
}
