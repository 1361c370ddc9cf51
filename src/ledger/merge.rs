//! Merges the copies of a call. Every choice is a minimum or a maximum, so their order cannot matter.

use std::cmp::Reverse;

use crate::model::{Amount, CallRecord, Interner, ModelField, Place, Source, Symbol};

/// The most time between a fork's step and the stored call, in another session, that it copies.
pub const FORK_WINDOW_SECONDS: f64 = 15.0 * 60.0;

/// Joins all the copies of one call, or gives `None` if there are none.
pub fn merged<'a>(mut copies: impl Iterator<Item = &'a CallRecord> + Clone, names: &Interner) -> Option<CallRecord> {
    let all = copies.clone();
    let first = *copies.next()?;
    if copies.next().is_none() {
        return Some(first);
    }
    let each = || all.clone();
    // Prefer a store's value to a transcript's, and then the smaller value.
    let is_transcript = |copy: &CallRecord| copy.source == Source::Transcript;
    let best_name = |field: fn(&CallRecord) -> Option<Symbol>| {
        let named = each().filter_map(|copy| Some((is_transcript(copy), field(copy)?)));
        named.min_by_key(|&(is_transcript, name)| (is_transcript, names.text(name))).map(|(_, name)| name)
    };
    let model = each()
        .filter_map(|copy| Some((is_transcript(copy), copy.model_field, copy.model?)))
        .min_by_key(|&(is_transcript, field, model)| (is_transcript, field, names.text(model)));
    let (source, place, lookalike): (Source, Place, u32) =
        each().map(|copy| (copy.source, copy.place, copy.lookalike)).min()?;
    Some(CallRecord {
        session: best_name(|copy| Some(copy.session))?,
        source,
        place,
        lookalike,
        request_id: best_name(|copy| copy.request_id),
        message_id: each().filter_map(|copy| copy.message_id).min(),
        time: each().filter_map(|copy| copy.time).min(),
        saved_at: each().filter_map(|copy| copy.saved_at).min(),
        model: model.map(|(_, _, model)| model),
        model_field: model.map_or(ModelField::Agent, |(_, field, _)| field),
        tokens: each().max_by_key(|copy| (copy.tokens.total(), Reverse((is_transcript(copy), copy.tokens))))?.tokens,
        acu: each().map(|copy| copy.acu).max()?,
        credits: each().map(|copy| copy.credits).max()?,
        tools: best_name(|copy| copy.tools),
        tool_call_ids: each()
            .filter_map(|copy| Some((is_transcript(copy), copy.tool_call_ids?)))
            .min()
            .map(|(_, ids)| ids),
        ..first
    })
}

/// Gives a stored call what it lacks from the transcript step that was matched to it.
pub fn fill_in(stored: &mut CallRecord, step: &CallRecord) {
    let either = |ours: Amount, theirs| ours.recorded().unwrap_or(theirs);
    stored.acu = either(stored.acu, step.acu);
    stored.credits = either(stored.credits, step.credits);
    stored.time = stored.time.or(step.time);
    stored.request_id = stored.request_id.or(step.request_id);
    stored.tools = stored.tools.or(step.tools);
    stored.tool_call_ids = stored.tool_call_ids.or(step.tool_call_ids);
    if stored.model.is_none() {
        (stored.model, stored.model_field) = (step.model, step.model_field);
    }
    stored.duplicates = stored.duplicates.saturating_add(step.duplicates).saturating_add(1);
}
