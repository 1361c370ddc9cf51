//! A transcript's `final_metrics` is the sum of its steps, so a difference means that the file was changed.

use super::Header;
use crate::{
    model::{Amount, CrossCheck, ParsedInput, Severity, Tokens},
    source::json::Fields,
};

/// ATIF leaves open whether copied steps and subagents are in the total, so it may be any of `sums`.
pub fn compare(header: &Header, session: &str, sums: [Tokens; 4], parsed: &mut ParsedInput, fields: &mut Fields) {
    let totals = &header.final_metrics;
    let mut differences = Vec::new();
    for (field, recorded, readings) in [
        ("total_prompt_tokens", totals.total_prompt_tokens, sums.map(Tokens::prompt)),
        ("total_completion_tokens", totals.total_completion_tokens, sums.map(|sum| sum.output)),
        ("total_cached_tokens", totals.total_cached_tokens, sums.map(|sum| sum.cache_read)),
        ("total_steps", totals.total_steps, [header.step_count; 4]),
    ] {
        let Some(recorded) = fields.text(field, recorded).and_then(|digits| Amount::from_f64(digits.parse().ok()?))
        else {
            continue;
        };
        let counted = readings.into_iter().find(|&sum| recorded == sum.into()).unwrap_or(readings[0]);
        let agrees = recorded == counted.into();
        if !agrees {
            differences.push(format!("{field} is {recorded}, but the steps come to {counted}"));
        }
        parsed.checks.push(CrossCheck {
            session_id: session.into(),
            path: parsed.path.clone(),
            field: format!("final_metrics.{field}"),
            recorded,
            counted: counted.into(),
            agrees,
        });
    }
    if !differences.is_empty() {
        let message = format!("In final_metrics, {}. The steps are what counts.", differences.join("; "));
        parsed.note(Severity::Info, "totals-mismatch", message);
    }
}
