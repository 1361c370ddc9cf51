//! Merges several versions of a session's contexts: the one computed from its messages, and those in exports.

use std::cmp::Reverse;

use indexmap::IndexSet;
use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::matching::calls_of_nodes;
use crate::{
    ledger::Call,
    model::{CallContext, Cause, CauseKind, ContextPart, Outline, ResultInfo, SessionContexts, Subject},
};

/// Ranks versions of a context, lowest best: whether it was computed without messages, its [`vague_tokens`], and
/// whether the call that it continues was left out.
type Flaws = (bool, u64, bool);

/// One version of a session's contexts, and where its calls go in the merged result.
pub struct Candidate<'a> {
    pub contexts: &'a SessionContexts,
    /// For each of their calls, its position in the result, unless it is left out.
    pub positions: Vec<Option<u32>>,
}

/// The contexts of a session's calls. `own` computes them from the other inputs, and wins ties if `prefers_own`.
pub fn with_exported(
    exports: &[&Outline],
    calls: &[Call],
    own: impl FnOnce() -> SessionContexts,
    prefers_own: bool,
) -> SessionContexts {
    let unpacked = exports.iter().map(|&it| (Outline::join(&[it]), it.exported_contexts(), it));
    // Newest export first, since it knows of later reverts. The order must not depend on that of the inputs.
    let unpacked = unpacked
        .sorted_by_cached_key(|(replies, _, outline)| {
            let latest = replies.nodes.iter().filter_map(|node| node.message.time).max();
            (Reverse((latest, replies.nodes.len())), outline.packed_contexts())
        })
        .collect_vec();
    let mut candidates = Vec::new();
    let mut is_covered = vec![false; calls.len()];
    for (replies, contexts, _) in &unpacked {
        // Skip an exported context whose size differs from its call's, as when another input has larger counts.
        let position = |(found, context): (Option<usize>, &CallContext)| {
            let size = contexts.part(context.last_part).map_or(0, |part| part.end);
            (calls.get(found?)?.record.tokens.prompt() == size && context.carried <= size).then_some(())?;
            *is_covered.get_mut(found?)? = true;
            Some(found? as u32)
        };
        let positions = calls_of_nodes(replies, calls).into_iter().zip(&contexts.calls).map(position).collect();
        candidates.push(Candidate { contexts, positions });
    }
    let own = (prefers_own || is_covered.contains(&false)).then(own);
    if let Some(contexts) = &own {
        let candidate = Candidate { contexts, positions: (0..calls.len() as u32).map(Some).collect() };
        candidates.insert(if prefers_own { 0 } else { candidates.len() }, candidate);
    }
    combined(&candidates, calls.len())
}

/// Gives each of `count` calls its context with the fewest [`Flaws`]; on a tie, the first candidate wins. The result has
/// only the parts and subjects that those use, in the order of their first use.
pub fn combined(candidates: &[Candidate], count: usize) -> SessionContexts {
    let mut best: Vec<Option<(Flaws, usize, &CallContext)>> = vec![None; count];
    for (number, Candidate { contexts, positions }) in candidates.iter().enumerate() {
        let vague = vague_tokens(contexts);
        for (call, position) in contexts.calls.iter().zip(positions) {
            let vague = call.last_part.and_then(|it| vague.get(it as usize)).map_or(0, |&it| it);
            let flaws = (!call.has_messages, vague, call.carried > 0 && call.previous.is_none());
            if let Some(best) = position.and_then(|position| best.get_mut(position as usize))
                && best.is_none_or(|(known, ..)| flaws < known)
            {
                *best = Some((flaws, number, call));
            }
        }
    }
    let unknown = Subject { cause: Cause { kind: CauseKind::Unknown, tool: "".into() }, name: None };
    let mut builder = Builder::default();
    builder.subjects.insert(&unknown);
    for (best, position) in best.into_iter().zip(0..) {
        let copied = |(_, number, call)| Some(builder.call((number, candidates.get::<usize>(number)?), call, position));
        let call = best.and_then(copied).unwrap_or_default();
        builder.contexts.calls.push(call);
    }
    SessionContexts { subjects: builder.subjects.into_iter().cloned().collect(), ..builder.contexts }
}

/// For each part, how many tokens up to its end are unknown, or are setup that could not be split.
fn vague_tokens(contexts: &SessionContexts) -> Vec<u64> {
    let mut sums: Vec<u64> = Vec::with_capacity(contexts.parts.len());
    for part in &contexts.parts {
        let kind = contexts.subject(part.subject).map(|subject| subject.cause.kind);
        let own = if matches!(kind, Some(CauseKind::Unknown | CauseKind::Setup)) { part.tokens() } else { 0 };
        sums.push(own + part.parent.and_then(|parent| sums.get(parent as usize)).map_or(0, |&sum| sum));
    }
    sums
}

#[derive(Default)]
struct Builder<'a> {
    contexts: SessionContexts,
    subjects: IndexSet<&'a Subject, FxBuildHasher>,
    /// Maps a candidate's number and one of its parts to our copy of that part.
    copies: FxHashMap<(usize, u32), u32>,
    /// Our parts by their parent, size, subject and result, so that exports which overlap share theirs.
    known: FxHashMap<(Option<u32>, u64, u32, Option<ResultInfo>), u32>,
}

impl<'a> Builder<'a> {
    fn call(&mut self, (number, candidate): (usize, &Candidate<'a>), call: &CallContext, position: u32) -> CallContext {
        let own_subject = self.subject(candidate, call.own_subject);
        let miss_subject = self.subject(candidate, call.miss_subject);
        let chain = candidate.contexts.chain(call.last_part);
        let new = chain.take_while(|&(index, _)| !self.copies.contains_key(&(number, index))).collect_vec();
        let ours = |builder: &Self, theirs: Option<u32>| builder.copies.get(&(number, theirs?)).copied();
        for (index, part) in new.into_iter().rev() {
            let copy = self.part(candidate, part, ours(self, part.parent));
            self.copies.insert((number, index), copy);
        }
        let previous = call.previous.and_then(|previous| candidate.position_of(previous)).filter(|&it| it < position);
        CallContext { last_part: ours(self, call.last_part), previous, own_subject, miss_subject, ..*call }
    }

    fn part(&mut self, candidate: &Candidate<'a>, part: &ContextPart, parent: Option<u32>) -> u32 {
        let subject = self.subject(candidate, part.subject);
        let call = candidate.position_of(part.call).unwrap_or(ContextPart::NO_CALL);
        let key = (parent, part.tokens(), subject, part.result);
        if let Some(&index) = self.known.get(&key)
            && let Some(same) = self.contexts.parts.get_mut(index as usize)
            && (same.call == call || same.call.max(call) == ContextPart::NO_CALL)
        {
            same.call = same.call.min(call);
            return index;
        }
        let index = self.contexts.push(parent, part.tokens(), subject, call, part.result);
        self.known.insert(key, index);
        index
    }

    fn subject(&mut self, candidate: &Candidate<'a>, theirs: u32) -> u32 {
        candidate.contexts.subject(theirs).map_or(0, |subject| self.subjects.insert_full(subject).0 as u32)
    }
}

impl Candidate<'_> {
    fn position_of(&self, call: u32) -> Option<u32> {
        *self.positions.get(call as usize)?
    }
}
