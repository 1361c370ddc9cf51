//! The same tool, arguments and result, while the first result was still in the context.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::words::{count, plural};
use crate::explain::{
    CallChain, Finding, FindingKind,
    growth::estimated_tokens,
    steps::{Step, Tool},
};

/// Asking twice for something short is how an agent checks its work.
const MIN_REPEATED_TOKENS: u64 = 1000;

struct Repeat {
    call: usize,
    slot: usize,
    tokens: u64,
}

pub fn find(steps: &[Step]) -> Vec<Finding> {
    let mut repeats = IndexMap::<_, Vec<Repeat>, _>::with_hasher(FxBuildHasher);
    // For each step, the first of the context that it shares: reading again after a compaction or a revert is no waste.
    let mut contexts: Vec<usize> = Vec::with_capacity(steps.len());
    let is_main = |step: &Step| step.chain.is_some_and(CallChain::is_main);
    for (position, step) in steps.iter().enumerate() {
        let previous = step.continues().filter(|&previous| steps.get(previous).map(is_main) == Some(is_main(step)));
        let context = previous.and_then(|previous| contexts.get(previous).copied()).unwrap_or(position);
        contexts.push(context);
        for (slot, tool) in step.tools.iter().enumerate() {
            let Some((written, result)) = tool.written.zip(tool.result) else { continue };
            let repeat = step.index.map(|call| Repeat { call, slot, tokens: tokens_of(tool) });
            let key = (context, tool.name, written.arguments_fingerprint, result.fingerprint);
            repeats.entry(key).and_modify(|known| known.extend(repeat)).or_default();
        }
    }
    repeats.into_iter().filter_map(|((_, tool, _, _), repeats)| finding(tool, &repeats)).collect()
}

/// What else grew the context must not make a short result look costly, so it has at most a token a character.
fn tokens_of(tool: &Tool) -> u64 {
    let measured = tool.result_tokens.filter(|&tokens| tokens > 0);
    tool.result.map_or(0, |result| measured.map_or(estimated_tokens(result), |tokens| tokens.min(result.length)))
}

fn finding(tool: &str, repeats: &[Repeat]) -> Option<Finding> {
    let tokens = repeats.iter().map(|repeat| repeat.tokens).sum();
    let first = repeats.first().filter(|_| tokens >= MIN_REPEATED_TOKENS)?;
    let message = format!(
        "The same call of {tool} was made {} with the same result, which added about {} tokens.",
        plural(repeats.len() as u64, "more time"),
        count(tokens)
    );
    Some(Finding {
        tool_call: Some(first.slot),
        tool: Some(tool.into()),
        calls: repeats.chunk_by(|one, next| one.call == next.call).count() as u64,
        ..Finding::new(FindingKind::RepeatedCall, first.call, tokens, message)
    })
}
