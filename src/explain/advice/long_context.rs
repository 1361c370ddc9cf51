//! Replays a session as if a new one had been started whenever its context grew very large, or entered a price tier.

use super::{
    AdviceKind,
    claims::{Claims, Topic},
    waste::Waste,
};
use crate::{
    model::Tokens,
    report::{
        Selection,
        causes::{
            attribution::{PricedCall, SelectedCall, SelectedSession},
            cost::Cost,
        },
    },
};

pub const LONG_CONTEXT_TOKENS: u64 = 150_000;
/// What a new session needs of the old one's history: a summary, and some files read again.
pub const HANDOVER_TOKENS: u64 = 20_000;
/// The part of that which the model has to write.
const SUMMARY_TOKENS: u64 = 2000;

pub struct Restarts<'s, 'a> {
    session: &'s SelectedSession<'a>,
    /// For each part, what the context holds up to its end.
    held: Vec<TokensByKind>,
    restarts: Vec<Restart<'a>>,
    /// For each call, the latest restart at it or at a call that it continues. It is filled in lazily.
    latest: Vec<Option<usize>>,
}

/// A context's tokens, by kind. The remainder is setup, which a new session sends too.
#[derive(Clone, Copy, Default)]
struct TokensByKind {
    /// The tokens that other advice covers. They are left out of the replay.
    claimed: u64,
    history: u64,
}

struct Restart<'a> {
    position: u32,
    model: &'a str,
    /// The history that it leaves behind.
    dropped: u64,
    handover: Cost,
    spared: Cost,
    tiered_calls: u64,
    peak: u64,
}

impl<'s, 'a> Restarts<'s, 'a> {
    pub fn new(session: &'s SelectedSession<'a>, wastes: &[Option<Waste>]) -> Self {
        let (contexts, mut held) = (session.contexts, Vec::<TokensByKind>::with_capacity(wastes.len()));
        for (part, waste) in contexts.parts.iter().zip(wastes) {
            let mut sums = part.parent.and_then(|parent| held.get(parent as usize)).copied().unwrap_or_default();
            if waste.is_some() {
                sums.claimed += part.tokens();
            } else if contexts.subject(part.subject).is_some_and(|subject| !subject.cause.kind.is_setup()) {
                sums.history += part.tokens();
            }
            held.push(sums);
        }
        Self { session, held, restarts: Vec::new(), latest: Vec::new() }
    }

    /// Replays one call. Pass the calls in order, without those that other advice claims in full.
    pub fn add(&mut self, selection: &Selection, call: &SelectedCall<'a>, priced: &PricedCall) {
        self.inherit_up_to(call.position);
        let tokens = priced.whole.tokens;
        let [all, carried, read] =
            [tokens.prompt(), call.context.carried, tokens.cache_read].map(|end| self.held_before(call, end));
        let tier = selection.pricing.tier_of(&call.call);
        let limit = tier.unwrap_or(u64::MAX).min(LONG_CONTEXT_TOKENS);
        let replayed =
            |dropped: u64| (tokens.prompt() - all.claimed).saturating_sub(dropped.saturating_sub(HANDOVER_TOKENS));
        let dropped = self.current().map_or(0, |restart| restart.dropped);
        if replayed(dropped) >= limit && carried.history >= dropped + 2 * HANDOVER_TOKENS {
            let needed = Tokens { input: HANDOVER_TOKENS, output: SUMMARY_TOKENS, ..Tokens::default() };
            let handover = priced.whole.for_other_tokens(needed, &selection.pricing.weights(&call.call)).money_only();
            let (position, model, dropped) = (call.position, call.call.model(), carried.history);
            self.latest.last_mut().into_iter().for_each(|latest| *latest = Some(self.restarts.len()));
            self.restarts.push(Restart {
                position,
                model,
                dropped,
                handover,
                spared: Cost::default(),
                tiered_calls: 0,
                peak: 0,
            });
        }
        let Some(restart) = self.current() else { return };
        let unread = restart.dropped.min(read.history).saturating_sub(HANDOVER_TOKENS);
        restart.spared.add_times(&priced.each.cache_read, unread);
        restart.peak = restart.peak.max(tokens.prompt());
        if tier.is_some_and(|start| replayed(restart.dropped) < start) {
            let is_new_unclaimed = all.claimed == carried.claimed;
            let new = tokens.part_of_prompt(
                call.context.carried.max(tokens.cache_read)..if is_new_unclaimed { u64::MAX } else { 0 },
            );
            let mut rest =
                priced.each.of(Tokens { cache_read: tokens.cache_read.saturating_sub(unread + read.claimed), ..new });
            rest += priced.output();
            let (surcharge, whole) = selection.pricing.tier_surcharge(&call.call, rest.tokens).unwrap_or_default();
            restart.spared += rest.scaled(surcharge, whole).money_only();
            restart.tiered_calls += 1;
        }
    }

    /// Claims the restarts that would have saved more than their handover cost.
    pub fn finish(self, claims: &mut Claims<'a>) {
        for restart in self.restarts.into_iter().filter(|it| it.spared.weight() > it.handover.weight()) {
            let (topic, saving) = (Topic::of_kind(AdviceKind::LongContext), restart.spared - restart.handover);
            let claim = claims.add(topic, self.session, (restart.position, None), saving);
            claim.note_instance(restart.peak);
            claim.note_name(restart.model, saving);
            claim.tiered_calls += restart.tiered_calls;
        }
    }

    fn inherit_up_to(&mut self, position: u32) {
        for call in self.session.contexts.calls.iter().take(position as usize + 1).skip(self.latest.len()) {
            self.latest.push(call.previous.and_then(|previous| *self.latest.get(previous as usize)?));
        }
    }

    fn current(&mut self) -> Option<&mut Restart<'a>> {
        self.restarts.get_mut((*self.latest.last()?)?)
    }

    /// The claimed and history tokens among the first `end` tokens of a call's context.
    fn held_before(&self, call: &SelectedCall, end: u64) -> TokensByKind {
        let found = end.checked_sub(1).and_then(|last| self.session.contexts.part_at(call.context.last_part, last));
        let Some((index, part)) = found else { return TokensByKind::default() };
        let at =
            |index: Option<u32>| index.and_then(|index| self.held.get(index as usize)).copied().unwrap_or_default();
        let (before, whole) = (at(part.parent), at(Some(index)));
        let within = |before: u64, whole: u64| whole.min(before + end - part.start);
        TokensByKind { claimed: within(before.claimed, whole.claimed), history: within(before.history, whole.history) }
    }
}
