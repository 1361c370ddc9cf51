//! Devin counts no tokens for a tool result. This attributes to each its part of the context's growth.

use super::{forest::Forest, steps::Step};
use crate::model::{MessageRole, Text};

const CHARACTERS_PER_TOKEN: u64 = 4;

/// For when the counts cannot tell.
pub fn estimated_tokens(text: &Text) -> u64 {
    text.length.div_ceil(CHARACTERS_PER_TOKEN)
}

pub fn attribute(steps: &mut [Step], forest: &Forest) {
    // Backwards, so that of several calls that continue one, the earliest one's figures are kept.
    for position in (0..steps.len()).rev() {
        let Some((earlier, [next, ..])) = steps.split_at_mut_checked(position) else { continue };
        if let Some(step) = next.continues().and_then(|previous| earlier.get_mut(previous)) {
            share_out(step, next, forest);
        }
    }
}

fn share_out(step: &mut Step, next: &Step, forest: &Forest) {
    if step.context() == 0 || next.context() == 0 {
        return;
    }
    let mut growth = next.context().saturating_sub(step.tokens().total());
    if next.first_node.is_none() {
        // Without messages, `next` may really continue another call. What it read from the cache is not new.
        growth = growth.min(next.context() - next.tokens().cache_read);
    }
    let length = |text: Option<&Text>| u128::from(text.map_or(0, |text| text.length));
    // The results that follow a reply with no usage are not this step's.
    let mut is_later = false;
    let others = next.nodes_since_previous(forest).filter(|node| {
        is_later |= node.message.role == MessageRole::Assistant;
        is_later || node.message.role != MessageRole::Tool
    });
    let texts = step.tools.iter().map(|tool| tool.result).chain(others.map(|node| Some(&node.message.text)));
    let (all, tools) = (texts.map(length).sum(), step.tools.len() as u64);
    let switches_model = step.call.model() != next.call.model();
    for tool in &mut step.tools {
        let share = (u128::from(growth) * length(tool.result)).checked_div(all).map_or(growth / tools, |it| it as u64);
        // Two models count the same context differently, and the difference is not the result's doing.
        tool.result_tokens =
            if switches_model { tool.result.map(|result| estimated_tokens(result).min(share)) } else { Some(share) };
    }
}
