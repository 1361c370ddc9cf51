//! Sizes a context that continues no earlier call: a conversation's first, or the first after a compaction.
//!
//! There is no growth to measure, so the context is divided by the lengths of its texts. Tokens that the texts cannot
//! account for count as setup or unknown.

use super::{
    CallChain,
    segments::{Messages, Segment, share_out},
    steps::{Evidence, Step},
};
use crate::model::CauseKind;

/// With fewer characters than this for each token, the texts cannot be all that the context held.
const MIN_CHARACTERS_PER_TOKEN: u64 = 3;

/// The segments of the context of the step at a position. `earlier_setup` is the size of the session's setup, if known.
pub fn segments<'a>(messages: Messages<'_, 'a>, position: usize, step: &Step, earlier_setup: u64) -> Vec<Segment<'a>> {
    let mut segments = texts(messages, step);
    if segments.iter().map(|segment| segment.length).sum::<u64>() >= step.context() * MIN_CHARACTERS_PER_TOKEN {
        share_out(step.context(), &mut segments);
        return segments;
    }
    let mut rest = step.context();
    for segment in &mut segments {
        segment.tokens = segment.estimated_tokens().min(rest);
        rest -= segment.tokens;
    }
    let setup = if is_start(messages, position, step, &segments) {
        rest
    } else if step.compaction.is_some() {
        let shown = segments.iter().filter(|segment| segment.subject.kind.is_setup()).map(|segment| segment.tokens);
        earlier_setup.saturating_sub(shown.sum()).min(rest)
    } else {
        0
    };
    segments.insert(0, Segment::of_tokens(CauseKind::Setup, setup));
    segments.push(Segment::of_tokens(CauseKind::Unknown, rest - setup));
    segments
}

/// The tool definitions and the messages above a step, less those that a compaction dropped.
fn texts<'a>(messages: Messages<'_, 'a>, step: &Step) -> Vec<Segment<'a>> {
    let (forest, mut kept, mut is_dropped) = (messages.forest, Vec::new(), false);
    let is_unmarked = step.compaction.is_some_and(|compaction| compaction.evidence != Evidence::Summary);
    for (index, node) in step.first_node.into_iter().flat_map(|first| forest.ancestors(first)) {
        is_dropped |= is_unmarked && node.call.is_some();
        kept.push((index, is_dropped));
        is_dropped |= node.message.is_summary;
    }
    // A subagent and a compactor have tools of their own, which no input lists.
    let has_tools = !kept.is_empty() && !matches!(step.chain, Some(CallChain::Subagent | CallChain::Compactor));
    let definitions = forest.tool_definitions.iter().filter(|_| has_tools);
    let mut segments: Vec<_> =
        definitions.map(|tool| Segment::new(CauseKind::ToolDefinitions, Some(&tool.name), tool.length)).collect();
    for (index, is_dropped) in kept.into_iter().rev() {
        let count = segments.len();
        messages.add(index, CauseKind::System, &mut segments);
        if is_dropped && segments.last().is_some_and(|segment| !segment.subject.kind.is_setup()) {
            segments.truncate(count);
        }
    }
    segments
}

/// Whether nothing but setup and prompts can have come before a step.
fn is_start(Messages { forest, .. }: Messages, position: usize, step: &Step, segments: &[Segment]) -> bool {
    let is_early = |segment: &Segment| segment.subject.kind.is_setup() || segment.subject.kind == CauseKind::Prompts;
    // A compacted transcript no longer has the history that its first steps were sent.
    let has_lost_history = forest.node(step.first_node).is_some_and(|own| {
        !own.source.is_store() && forest.nodes.iter().any(|node| node.root == own.root && node.message.is_summary)
    });
    (position == 0 || !segments.is_empty())
        && step.compaction.is_none()
        && step.chain != Some(CallChain::Compactor)
        && segments.iter().all(is_early)
        && !has_lost_history
}
