//! What `doctor` shows: what each input was, and how our totals compare with Devin's own.

use itertools::Itertools;
use serde::Serialize;

use super::{Call, CallStatus, CallTable, Ledger, Session, UsageSource, inputs::Part};
use crate::model::{Amount, CrossCheck, InputFormat, RecordsSummary, Result};

/// The relative tolerance for ACU totals, since Devin adds them up in 32-bit floats.
const ACU_TOLERANCE: f64 = 1e-4;
/// The model whose calls Devin leaves out of a session's token counters.
const COMPACTOR: &str = "compactor";

/// What one input turned out to be.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct InputSummary {
    /// The path or name that it was added under.
    pub path: String,
    /// The `cli` folder that it is from, or an export's person. `null` for a transcript that came by itself.
    pub origin: Option<String>,
    /// Its kind and version.
    #[serde(flatten)]
    pub format: InputFormat,
    /// How many steps or messages with usage it holds, before copies are merged.
    pub copies: u64,
}

/// The inputs, and how the ledger's totals compare with Devin's own.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct Inspection {
    /// In the order of their paths.
    pub inputs: Vec<InputSummary>,
    /// One for each total that Devin recorded.
    pub checks: Vec<CrossCheck>,
}

impl Ledger {
    /// What each input turned out to be, in the order of their paths.
    pub fn inputs(&self) -> Vec<InputSummary> {
        let inputs = self.inputs.borrow();
        let parts = inputs.parts.iter().sorted_by_key(|part| (&part.path, part.origin()));
        let copies_in = |part: &&Part| match &part.deferred {
            Some(deferred) => deferred.summary.copies,
            None => RecordsSummary::copies_in(&part.records),
        };
        let summary = |parts: &[&Part]| {
            let (first, copies) = (parts.first()?, parts.iter().map(copies_in).sum());
            let origin = first.origin().map(Into::into);
            Some(InputSummary { path: first.path.clone(), origin, format: first.format.clone(), copies })
        };
        parts.as_slice().chunk_by(|one, next| one.input == next.input).filter_map(summary).collect()
    }

    /// The inputs, and Devin's own totals beside ours.
    pub fn inspect(&self) -> Result<Inspection> {
        let (table, inputs) = (self.call_table(UsageSource::All, None)?, self.inputs.borrow());
        let of_transcripts = inputs.parts.iter().flat_map(|part| part.checks.iter().cloned());
        let of_sessions =
            table.sessions.iter().zip(0..).flat_map(|(session, index)| check_session(&table, session, index));
        Ok(Inspection { inputs: self.inputs(), checks: of_transcripts.chain(of_sessions).sorted().dedup().collect() })
    }
}

fn check_session(table: &CallTable, session: &Session, index: u32) -> Vec<CrossCheck> {
    let calls = table.calls_seen_in(index).filter(|call| call.status != CallStatus::Unmatched);
    let check = |field: &str, recorded: Option<Amount>, tolerance: f64, of_call: &dyn Fn(&Call) -> Amount| {
        let recorded = recorded?;
        let is_close = |sum: &Amount| (*sum - recorded).to_f64().abs() <= recorded.to_f64() * tolerance;
        let seen: Amount = calls.clone().map(|call| of_call(&call)).sum();
        // It is unknown whether Devin's totals for a fork include its parent's calls, so accept either sum.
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
    let tokens = |call: &Call| if call.model() == COMPACTOR { Default::default() } else { call.record.tokens };
    let totals = session.record.totals;
    [
        check("total_acu_cost", totals.acu, ACU_TOLERANCE, &|call| call.record.acu),
        check("total_credit_cost", totals.credits, 0.0, &|call| call.record.credits),
        check("input_tokens", totals.input_tokens.map(Into::into), 0.0, &|call| tokens(call).input.into()),
        check("output_tokens", totals.output_tokens.map(Into::into), 0.0, &|call| tokens(call).output.into()),
    ]
    .into_iter()
    .flatten()
    .collect()
}
