//! A tool result stays in the context, so it is paid for in every later call.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::{
    cache_miss::Miss,
    finder::{Event, Finder},
};
use crate::{explain::steps::Step, model::Tokens};

/// One tool call's result.
#[derive(Clone, Copy)]
pub struct ToolResult {
    /// The position of its step.
    pub step: usize,
    /// Its position in that step's tools.
    pub slot: usize,
    pub tokens: u64,
}

/// Works out what results cost in the calls that carry them, and remembers which it has counted.
pub struct CarriedResults<'a> {
    finder: &'a Finder<'a>,
    misses: &'a [Option<Miss>],
    counted: FxHashSet<(usize, usize)>,
    /// For each step, the tokens of the counted results in its context.
    tokens: Vec<u64>,
}

impl<'a> CarriedResults<'a> {
    pub fn new(finder: &'a Finder<'a>, misses: &'a [Option<Miss>]) -> Self {
        Self { finder, misses, counted: FxHashSet::default(), tokens: vec![0; finder.steps.len()] }
    }

    pub fn is_counted(&self, result: &ToolResult) -> bool {
        self.counted.contains(&(result.step, result.slot))
    }

    /// The tokens of the counted results in the context of the step at a position.
    pub fn tokens_in(&self, position: usize) -> u64 {
        self.tokens.get(position).copied().unwrap_or(0)
    }

    /// Counts the results as one event, which points at the first. `None` if none of the session's own calls sent them.
    pub fn count(&mut self, results: &[ToolResult]) -> Option<Event> {
        let (steps, first) = (self.finder.steps, results.first()?);
        let mut sent: Vec<Option<Tokens>> = vec![None; steps.len()];
        for result in results {
            self.counted.insert((result.step, result.slot));
            let step = steps.get(result.step)?;
            let earlier_results = step.tools.iter().take(result.slot).filter_map(|tool| tool.result_tokens);
            let start = step.tokens().total() + earlier_results.sum::<u64>();
            // A context that is back near its old size no longer holds the result.
            for position in steps_continuing(steps, result.step, step.context() + result.tokens / 2) {
                *sent.get_mut(position)?.get_or_insert_default() += self.sent(position, start..start + result.tokens);
                *self.tokens.get_mut(position)? += result.tokens;
            }
        }
        let result_tokens = results.iter().map(|result| result.tokens).sum();
        let mut event = Event { step: first.step, slot: Some(first.slot), result_tokens, ..Event::default() };
        for (step, tokens) in steps.iter().zip(sent).filter_map(|(step, tokens)| Some((step, tokens?))) {
            event.calls.extend(step.index);
            event.usage += &self.finder.part(step, tokens);
        }
        Some(event).filter(|event| event.usage.total_tokens > 0)
    }

    /// A stretch of a step's context, less what missed the cache, which has a finding of its own.
    pub fn sent(&self, position: usize, stretch: Range<u64>) -> Tokens {
        let tokens = self.finder.steps.get(position).map(Step::tokens).unwrap_or_default();
        let missed = self.misses.get(position).and_then(Option::as_ref).map_or(0..0, |miss| miss.stretch.clone());
        let mut sent = tokens.part_of_prompt(stretch.start..stretch.end.min(missed.start));
        sent += tokens.part_of_prompt(stretch.start.max(missed.end)..stretch.end);
        sent
    }
}

/// The positions of the session's own steps that continue the one at `start`, with at least `min_context` tokens.
fn steps_continuing(steps: &[Step], start: usize, min_context: u64) -> Vec<usize> {
    let (mut carries, mut positions) = (vec![true], Vec::new());
    for (position, step) in steps.iter().enumerate().skip(start + 1) {
        let follows = step.continues().and_then(|previous| carries.get(previous.checked_sub(start)?));
        let is_carrier = follows == Some(&true) && step.context() >= min_context;
        carries.push(is_carrier);
        positions.extend((is_carrier && step.index.is_some()).then_some(position));
    }
    positions
}
