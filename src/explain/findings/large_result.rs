//! A tool result stays in the context, so it is paid for in every later call.

use super::words::{count, plural};
use crate::explain::{Finding, FindingKind, steps::Step};

/// More than a file read gives at Devin's default limit of 20,000 characters.
const MIN_RESULT_TOKENS: u64 = 8000;

pub fn find(steps: &[Step]) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (position, step) in steps.iter().enumerate() {
        for (slot, tool) in step.tools.iter().enumerate() {
            let Some(size) = tool.result_tokens.filter(|&size| size >= MIN_RESULT_TOKENS) else { continue };
            // A context that is back near its old size no longer holds the result.
            let carriers = carriers(steps, position, step.context() + size / 2);
            let Some(&first) = carriers.first() else { continue };
            let calls = carriers.len() as u64;
            let message = format!(
                "A result of {} grew the context by about {} tokens, and was sent in {}.",
                tool.name,
                count(size),
                plural(calls, "later call")
            );
            findings.push(Finding {
                tool_call: step.index.map(|_| slot),
                tool: Some(tool.name.into()),
                calls,
                ..Finding::new(FindingKind::LargeToolResult, step.index.unwrap_or(first), size * calls, message)
            });
        }
    }
    findings
}

/// The indexes of the session's own calls that go on from the step at `start`, with at least this context.
fn carriers(steps: &[Step], start: usize, min_context: u64) -> Vec<usize> {
    let (mut carries, mut indexes) = (vec![true], Vec::new());
    for step in steps.iter().skip(start + 1) {
        let follows = step.continues().and_then(|previous| carries.get(previous.checked_sub(start)?));
        let is_carrier = follows == Some(&true) && step.context() >= min_context;
        carries.push(is_carrier);
        indexes.extend(step.index.filter(|_| is_carrier));
    }
    indexes
}
