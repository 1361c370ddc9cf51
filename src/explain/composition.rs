//! Adds up each call's context by cause.

use std::{collections::BTreeMap, rc::Rc};

use itertools::Itertools;

use super::CauseTokens;
use crate::model::{Cause, SessionContexts, Tokens};

pub struct Composition<'a> {
    contexts: &'a SessionContexts,
    /// The causes found in any context, sorted, each with its key.
    causes: Vec<(&'a Cause, Rc<str>)>,
    /// For each call, the tokens of each of `causes`.
    tokens: Vec<Vec<u64>>,
}

impl<'a> Composition<'a> {
    pub fn of(contexts: &'a SessionContexts) -> Self {
        let cause_of = |subject| contexts.subject(subject).map(|subject| &subject.cause);
        let causes = contexts.parts.iter().map(|part| part.subject).unique().filter_map(cause_of);
        let causes: Vec<_> = causes.sorted().dedup().map(|cause| (cause, Rc::from(cause.key()))).collect();
        let mut tokens: Vec<Vec<u64>> = Vec::with_capacity(contexts.calls.len());
        for call in &contexts.calls {
            // If a call carries over the whole previous context, start from that call's sums.
            let earlier = call.previous.and_then(|previous| tokens.get(previous as usize));
            let earlier = earlier.filter(|sums| sums.iter().sum::<u64>() == call.carried);
            let (mut sums, known) = earlier.map_or((vec![0; causes.len()], 0), |sums| (sums.clone(), call.carried));
            for (_, part) in contexts.chain(call.last_part).take_while(|(_, part)| part.end > known) {
                let found = causes.binary_search_by_key(&cause_of(part.subject), |(cause, _)| Some(cause));
                found.ok().and_then(|at| sums.get_mut(at)).into_iter().for_each(|sum| *sum += part.tokens());
            }
            tokens.push(sums);
        }
        Self { contexts, causes, tokens }
    }

    pub fn of_call(&self, position: usize) -> Vec<CauseTokens> {
        let held = self.causes.iter().zip(self.tokens.get(position).into_iter().flatten()).filter(|(_, it)| **it > 0);
        held.map(|((_, key), &tokens)| CauseTokens { cause: key.clone(), tokens }).collect()
    }

    pub fn missed_tokens(&self, position: usize, tokens: Tokens) -> u64 {
        self.contexts.calls.get(position).map_or(0, |call| call.missed(tokens).prompt())
    }

    pub fn labels(&self) -> BTreeMap<String, String> {
        self.causes.iter().map(|(cause, key)| (key.to_string(), cause.label())).collect()
    }
}
