//! A conversation can be costly with no one thing to blame, since each call sends all that came before it.

use super::{
    carried::CarriedResults,
    finder::{Event, EventGroup, Finder},
    words::{count, plural},
};
use crate::explain::{CallChain, FindingKind};

/// Context beyond this many tokens is blamed on the length of the session.
const LONG_CONTEXT_TOKENS: u64 = 100_000;
/// The finding is reported if it is at least 1/`MIN_PART` of the session's tokens.
const MIN_PART: u64 = 20;

pub fn find(finder: &Finder, carried: &CarriedResults) -> Option<EventGroup> {
    let (mut event, mut peak) = (None, 0);
    for (position, step) in finder.steps.iter().enumerate() {
        let excess = step.context().saturating_sub(LONG_CONTEXT_TOKENS + carried.tokens_in(position));
        let Some(index) = step.index.filter(|_| excess > 0 && step.chain.is_none_or(CallChain::is_main)) else {
            continue;
        };
        let event = event.get_or_insert_with(|| Event { step: position, ..Event::default() });
        event.calls.push(index);
        // A new session would be without the oldest tokens, which are the cheapest, since the cache serves them.
        event.usage += &finder.part(step, carried.sent(position, 0..excess));
        peak = peak.max(step.context());
    }
    let event = event.filter(|event| event.usage.total_tokens >= finder.totals.total_tokens / MIN_PART)?;
    let message = format!(
        "The context grew to {} tokens, and {} paid for what it held beyond {}.",
        count(peak),
        plural(event.calls.len() as u64, "call"),
        count(LONG_CONTEXT_TOKENS)
    );
    Some(EventGroup { kind: FindingKind::LongContext, cause: None, events: vec![event], message })
}
