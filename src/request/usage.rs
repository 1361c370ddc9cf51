//! What one run cost. An export holds the whole session, so the run's own turn is cut out of it and then counted
//! like any transcript.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::{
    config::Config,
    import::{
        record::{Record, message_text},
        transcript,
    },
    ledger::Ledger,
    model::{Result, Time},
    report::{Report, ReportOptions, Usage},
};

/// How to find a run in its session's export.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Turn {
    pub prompt: String,
    pub resumes: bool,
    pub succeeded: bool,
    pub started_at: String,
}

#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "internal/"))]
pub struct ExportedRun {
    pub session_id: Option<String>,
    pub usage: Option<Usage>,
    /// Why the usage is missing or may be short.
    pub problem: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Export<'a> {
    #[serde(borrow)]
    agent: Option<&'a RawValue>,
    steps: Vec<&'a RawValue>,
}

pub fn of_export(text: &str, turn: &Turn, config: &Config) -> Result<ExportedRun> {
    // With no file name to fall back on, a missing session_id comes back empty.
    let Some(whole) = transcript::read("", text) else {
        return Ok(ExportedRun { problem: Some("it is not a transcript".into()), ..ExportedRun::default() });
    };
    let session_id = whole.sessions.first().map(|session| session.id.clone()).filter(|id| !id.is_empty());
    let usage = match turn.resumes {
        false => of_transcript(text, config)?,
        true => own_turn(text, turn).map(|own| of_transcript(&own, config)).transpose()?.flatten(),
    };
    let problem = match usage {
        Some(_) => (!whole.is_clean()).then_some("it is damaged, and only its whole steps are counted"),
        None if whole.sightings.is_empty() => Some("it records no usage"),
        None => Some("it has no usage that is clearly this run's"),
    };
    Ok(ExportedRun { session_id, usage, problem: problem.map(Into::into) })
}

/// Gives `None` if no call is recorded: the usage is then unknown, and not nothing.
pub(super) fn of_transcript(text: &str, config: &Config) -> Result<Option<Usage>> {
    let mut ledger = Ledger::default();
    transcript::read("run", text).into_iter().for_each(|facts| ledger.add(facts, None));
    let totals = Report::new(&ledger, config, &ReportOptions::default())?.totals;
    Ok((totals.calls > 0).then_some(totals))
}

fn own_turn(text: &str, turn: &Turn) -> Option<String> {
    let mut export: Export = serde_json::from_str(text.trim_start_matches('\u{feff}')).ok()?;
    let steps: Vec<Record> =
        export.steps.iter().map(|step| serde_json::from_str(step.get()).unwrap_or_default()).collect();
    export.steps.drain(..start_of_turn(&steps, turn)?);
    serde_json::to_string(&export).ok()
}

/// The turn starts at its prompt. Devin may have reworded that, as for a skill, and then it is the last one of a run
/// that went well. Clocks come last, since steps need not have times.
fn start_of_turn(steps: &[Record], turn: &Turn) -> Option<usize> {
    let is_prompt = |step: &Record| step.is_from_user() && message_text(step.message).trim() == turn.prompt.trim();
    let started_at = Time::parse(&turn.started_at)?;
    let time_of = |step: &Record| Time::parse(&step.written_time()?);
    // A run that failed may have added nothing to a session that was given the same prompt before.
    let may_be_ours = |&start: &usize| {
        turn.succeeded || steps.iter().skip(start).filter_map(time_of).max().is_none_or(|time| time >= started_at)
    };
    (steps.iter().rposition(is_prompt).filter(may_be_ours))
        .or_else(|| steps.iter().rposition(Record::is_from_user).filter(|_| turn.succeeded))
        .or_else(|| steps.iter().position(|step| time_of(step).is_some_and(|time| time >= started_at)))
}
