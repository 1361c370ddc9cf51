//! A loop is a command that fails in call after call, with no success and no prompt in between.

use rustc_hash::FxHashMap;

use super::{
    AdviceKind,
    claims::{Thing, Topic},
    waste::Waste,
};
use crate::model::{CauseKind, SessionContexts};

/// A test that fails three times and then passes is ordinary work.
pub const MIN_FAILURES: usize = 4;
/// The first failures of a loop, which do not count as waste.
const NEEDED_FAILURES: usize = 2;

/// These commands exit with 1 when nothing is found or something differs, which is not a failure.
const ANSWER_BY_EXIT_CODE: [&str; 9] = ["grep", "egrep", "rg", "git grep", "diff", "git diff", "cmp", "which", "pgrep"];

/// Marks the results of a loop's needless runs as waste, replacing any other waste that they were marked as.
pub fn mark<'a>(contexts: &'a SessionContexts, wastes: &mut [Option<Waste<'a>>]) {
    let loops = failures_in_a_row(contexts).into_iter().filter(|failures| failures.len() >= MIN_FAILURES);
    for index in loops.flat_map(|failures| failures.into_iter().skip(NEEDED_FAILURES)) {
        if let Some((part, waste)) = contexts.part(index).zip(wastes.get_mut(index as usize))
            && let Some(command) = contexts.subject(part.subject).and_then(|subject| subject.name.as_deref())
            && !ANSWER_BY_EXIT_CODE.contains(&command)
        {
            *waste = Some(Waste::new(AdviceKind::FailingLoop, Thing::Command(command), part.tokens()));
        }
    }
}

/// The calls that made those runs, by their positions.
pub fn calls_in_loops<'a>(contexts: &SessionContexts, wastes: &[Option<Waste<'a>>]) -> FxHashMap<u32, Topic<'a>> {
    let topics = contexts.parts.iter().zip(wastes).filter_map(|(part, waste)| Some((part.call, waste.as_ref()?.topic)));
    topics.filter(|(_, topic)| topic.kind == AdviceKind::FailingLoop).collect()
}

/// The parts of each run of failures of one command.
fn failures_in_a_row(contexts: &SessionContexts) -> Vec<Vec<u32>> {
    let (mut open, mut ended) = (FxHashMap::<_, Vec<u32>>::default(), Vec::new());
    // For each part, the prompt that it follows, or else the first part of its context.
    let mut turns: Vec<u32> = Vec::with_capacity(contexts.parts.len());
    for (part, index) in contexts.parts.iter().zip(0..) {
        let is_prompt = contexts.subject(part.subject).is_some_and(|it| it.cause.kind == CauseKind::Prompts);
        let turn = part.parent.filter(|_| !is_prompt).and_then(|parent| turns.get(parent as usize).copied());
        turns.push(turn.unwrap_or(index));
        match part.result.filter(|result| result.is_command) {
            Some(result) if result.has_failed => {
                let failures = open.entry((turn, part.subject)).or_default();
                // Several failures in one call count as one try.
                if contexts.part(failures.last().copied()).is_none_or(|last| last.call != part.call) {
                    failures.push(index);
                }
            }
            Some(_) => ended.extend(open.remove(&(turn, part.subject))),
            None => {}
        }
    }
    ended.extend(open.into_values());
    ended
}
