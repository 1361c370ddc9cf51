//! What `doctor` shows: what each input was, and how our sums compare with Devin's own.

use serde::Serialize;

use super::{Books, Call, Ledger, Session, Standing, UsageSource};
use crate::model::{About, Amount, CrossCheck, sorted_by_key, sorted_set};

/// Devin adds up its ACUs in 32-bit floats.
const ACU_TOLERANCE: f64 = 1e-4;
/// The model whose calls Devin leaves out of a session's token counters.
const COMPACTOR: &str = "compactor";

#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct InputSummary {
    pub path: String,
    /// `null` for a loose transcript.
    pub origin: Option<String>,
    #[serde(flatten)]
    pub about: About,
    /// How many steps or messages with usage it holds, before copies are merged.
    pub copies: u64,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct Inspection {
    pub inputs: Vec<InputSummary>,
    pub checks: Vec<CrossCheck>,
}

impl Ledger {
    pub fn inputs(&self) -> Vec<InputSummary> {
        // An input's number is given with its first part.
        let mut summaries = Vec::new();
        for (part, input) in self.parts.iter().filter_map(|part| Some((part, self.inputs.get_index(part.input)?))) {
            if part.input == summaries.len() {
                let (path, origin) = (input.path.clone(), input.origin.clone());
                summaries.push(InputSummary { path, origin, about: part.about.clone(), copies: 0 });
            }
            if let Some(summary) = summaries.get_mut(part.input) {
                summary.copies += part.sightings.iter().map(|copy| 1 + u64::from(copy.duplicates)).sum::<u64>();
            }
        }
        sorted_by_key(summaries, |summary| (summary.path.clone(), summary.origin.clone()))
    }

    pub fn inspect(&self) -> Inspection {
        let books = self.books(UsageSource::All);
        let of_transcripts = self.parts.iter().flat_map(|part| part.checks.iter().cloned());
        let of_sessions =
            books.sessions.iter().zip(0..).flat_map(|(session, index)| check_session(&books, session, index));
        Inspection { inputs: self.inputs(), checks: sorted_set(of_transcripts.chain(of_sessions)) }
    }
}

fn check_session(books: &Books, session: &Session, index: u32) -> Vec<CrossCheck> {
    let calls = books.calls_seen_in(index).filter(|call| call.standing != Standing::Unmatched);
    let check = |field: &str, recorded: Option<Amount>, tolerance: f64, of_call: &dyn Fn(&Call) -> Amount| {
        let recorded = recorded?;
        let is_close = |sum: &Amount| (*sum - recorded).to_f64().abs() <= recorded.to_f64() * tolerance;
        let seen: Amount = calls.clone().map(|call| of_call(&call)).sum();
        // Nobody knows whether a fork inherits its parent's totals, so either reading agrees.
        let own = calls.clone().filter(|call| call.session_index == index).map(|call| of_call(&call)).sum();
        let agreeing = [seen, own].into_iter().find(is_close);
        Some(CrossCheck {
            session_id: session.record.id.clone(),
            path: session.origin.clone(),
            field: format!("sessions.metadata.{field}"),
            recorded,
            counted: agreeing.unwrap_or(seen),
            agrees: agreeing.is_some(),
        })
    };
    let tokens = |call: &Call| if call.model() == COMPACTOR { Default::default() } else { call.facts.tokens };
    let totals = session.record.totals;
    [
        check("total_acu_cost", totals.acu, ACU_TOLERANCE, &|call| call.facts.acu),
        check("total_credit_cost", totals.credits, 0.0, &|call| call.facts.credits),
        check("input_tokens", totals.input_tokens.map(Into::into), 0.0, &|call| tokens(call).input.into()),
        check("output_tokens", totals.output_tokens.map(Into::into), 0.0, &|call| tokens(call).output.into()),
    ]
    .into_iter()
    .flatten()
    .collect()
}
