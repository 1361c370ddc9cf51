//! The few changes that would have saved the most. docs/causes.md gives each kind's method and thresholds.
//!
//! Each saving is a part of what `causes` attributes, and nothing is in two. Whole calls are claimed first, then cache
//! misses and parts of contexts, and a long context gets only what is left.

mod answer;
mod claims;
mod long_context;
mod loops;
mod survey;
mod waste;
mod wording;

use std::cmp::Reverse;

pub use answer::{Advice, AdviceKind, AdviceReport};
use claims::{Claim, Claims, Topic};
use itertools::Itertools;
use survey::Survey;
use waste::Waste;

use crate::{
    config::{Config, Measure},
    context::steps::is_large_miss,
    ledger::Ledger,
    model::{CacheBreak, Error, Result},
    report::{
        By, ReportOptions, Selection, Usage,
        causes::attribution::{self, PartCosts, PricedCall, SelectedCall, SelectedSession},
    },
};

/// Advice must save this share of the selection, and also `MIN_USD` or, without dollars, `MIN_TOKENS`.
const MIN_SHARE: f64 = 0.02;
const MIN_USD: f64 = 0.10;
const MIN_TOKENS: u64 = 50_000;

impl AdviceReport {
    /// Advises on the calls that `options` selects. `limit` keeps the largest savings. Grouping or sorting is an error.
    pub fn new(ledger: &Ledger, config: &Config, options: &ReportOptions) -> Result<Self> {
        if options.by != By::default()
            || options.split_by.is_some()
            || options.sort.is_some()
            || options.order.is_some()
        {
            return Err(Error::new("invalid-option", "Advice has no rows. Drop by, splitBy, sort and order."));
        }
        let selection = Selection::new(ledger, config, options)?;
        let (totals, pricing) = selection.totals();
        let sessions = attribution::sessions(&selection)?.collect_vec();
        let mut survey = Survey::default();
        let wastes = sessions.iter().map(|session| survey.add(session)).collect_vec();
        let mut claims = Claims::default();
        for (session, mut wastes) in sessions.iter().zip(wastes) {
            wastes.iter_mut().for_each(|waste| *waste = waste.filter(|waste| survey.confirms(waste)));
            claim_session(&selection, session, &wastes, &mut claims);
        }
        let worthwhile = claims.into_iter().filter_map(|(topic, claim)| advice(topic, &claim, &totals));
        let mut advice: Vec<_> = worthwhile
            .sorted_by_cached_key(|(saving, advice)| {
                (Reverse(saving.weight(totals.has_unrated_acus())), advice.subject.clone())
            })
            .map(|(_, advice)| advice)
            .collect();
        advice.truncate(options.limit.map_or(usize::MAX, |limit| limit as usize));
        let (timezone, diagnostics) = (selection.zone_name().into(), selection.diagnostics.clone());
        Ok(Self { schema: "devin-ledger.advice.v1", timezone, advice, totals, pricing, diagnostics })
    }
}

/// `wastes` has an entry for each part of the session's contexts.
fn claim_session<'a>(
    selection: &Selection,
    session: &SelectedSession<'a>,
    wastes: &[Option<Waste<'a>>],
    claims: &mut Claims<'a>,
) {
    let looping = loops::calls_in_loops(session.contexts, wastes);
    // Where no call has a cache count, there may be no cache to keep.
    let has_cache = session.calls.iter().any(|it| it.call.record.tokens.prompt() > it.call.record.tokens.input);
    let (mut parts, mut restarts) = (PartCosts::new(session.contexts), long_context::Restarts::new(session, wastes));
    for call in &session.calls {
        let (priced, step) = (call.priced(selection), (call.position, None));
        let reverted = call.context.is_reverted.then_some(Topic::of_kind(AdviceKind::RevertedWork));
        if let Some(topic) = reverted.or_else(|| looping.get(&call.position).copied()) {
            let claim = claims.add(topic, session, step, priced.whole);
            claim.note_instance(priced.usage.total_tokens);
            claim.note_name(call.call.model(), priced.whole);
        } else if !call.context.is_keep_alive {
            if has_cache {
                claim_miss(session, call, &priced, claims);
            }
            parts.add(call.context, &priced);
            restarts.add(selection, call, &priced);
        }
    }
    parts.drain(|index, part, cost, has_entered| {
        if let Some(Some(waste)) = wastes.get(index as usize) {
            let saving = cost.scaled(waste.tokens, part.tokens());
            let claim = claims.add(waste.topic, session, (part.call, part.result.map(|it| it.tool_call)), saving);
            waste.name.inspect(|name| claim.note_name(name, saving));
            if has_entered && waste.topic.kind != AdviceKind::FailingLoop {
                claim.note_instance(part.tokens());
            }
        }
    });
    restarts.finish(claims);
}

/// Without the miss, the tokens would still have cost a cache read, so only the difference is saved.
fn claim_miss<'a>(
    session: &SelectedSession<'a>,
    call: &SelectedCall<'a>,
    priced: &PricedCall,
    claims: &mut Claims<'a>,
) {
    let kind = match call.context.cache_break {
        Some(CacheBreak::Pause) => AdviceKind::MissAfterPause,
        Some(CacheBreak::Resume) => AdviceKind::MissAfterResume,
        Some(CacheBreak::ModelSwitch) => AdviceKind::MissAfterModelSwitch,
        Some(CacheBreak::Compaction) | None => return,
    };
    let missed = priced.missed(call.context);
    let tokens = missed.tokens.total();
    if is_large_miss(tokens, call.context.carried) {
        let saving = missed - (priced.each.cache_read * tokens).money_only();
        let claim = claims.add(Topic::of_kind(kind), session, (call.position, None), saving);
        claim.note_instance(tokens);
        claim.note_name(call.call.model(), saving);
    }
}

/// The advice and its saving, or `None` if the saving is too small.
fn advice(topic: Topic, claim: &Claim, totals: &Usage) -> Option<(Usage, Advice)> {
    let saving = claim.saving.usage();
    // Fall back to tokens, since the saving may be only in calls that have no price.
    let share_in = |measure| Some((measure, saving.share_in(measure, totals)?));
    let (measure, share) = share_in(totals.main_measure()).or_else(|| share_in(Measure::Tokens))?;
    let saving_usd = saving.measured(Measure::Usd);
    let is_enough = match saving_usd.filter(|_| measure == Measure::Usd) {
        Some(usd) => usd.to_f64() >= MIN_USD,
        None => saving.total_tokens >= MIN_TOKENS,
    };
    if share < MIN_SHARE || !is_enough {
        return None;
    }
    let (names, sessions) = (claim.names(), claim.occurrences.sessions());
    let words = wording::of(topic, claim, &names, sessions.len() as u64);
    let advice = Advice {
        kind: topic.kind,
        subject: words.subject,
        names: names.into_iter().map(Into::into).collect(),
        saving_usd,
        saving_acu: saving.acu,
        saving_tokens: saving.total_tokens,
        share,
        sessions,
        occurrences: claim.occurrences.listed(),
        title: words.title,
        message: words.message,
        action: words.action,
        assumption: words.assumption,
    };
    Some((saving, advice))
}
