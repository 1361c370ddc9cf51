//! What one run cost. An export holds the whole session, so the run's own turn is cut out of it and then counted
//! like any transcript.

use serde::{Deserialize, Serialize};

use crate::{
    config::Config,
    formats::{
        message::message_text,
        transcript::{self, Header},
    },
    ledger::Ledger,
    model::{ParsedInput, Result, Time},
    report::{Report, ReportOptions, Usage},
};

/// How to find a run in its session's export.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Turn {
    /// The full prompt sent to Devin.
    pub prompt: String,
    /// Whether the export may hold earlier turns too.
    pub resumes: bool,
    /// Whether the run ended well.
    pub succeeded: bool,
    /// When it started, in ISO 8601.
    pub started_at: String,
}

/// What a session's export says about one run.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "internal/"))]
pub struct ExportedRun {
    /// Devin's id, with which the session can be resumed.
    pub session_id: Option<String>,
    /// The usage of this run alone, or `null` if it is not known.
    pub usage: Option<Usage>,
    /// Why the usage is missing or may be short.
    pub problem: Option<String>,
}

/// What is needed of a step to find where a turn starts.
struct Step {
    /// The text, if the step is the user's.
    prompt: Option<String>,
    time: Option<Time>,
}

/// Reads the export that Devin wrote for a run.
pub fn of_export(text: &str, turn: &Turn, config: &Config) -> Result<ExportedRun> {
    // With no file name to fall back on, a missing session_id comes back empty.
    let Some(whole) = transcript::read("", text, None) else {
        return Ok(ExportedRun { problem: Some("it is not a transcript".into()), ..ExportedRun::default() });
    };
    let session_id = whole.sessions.first().map(|session| session.id.clone()).filter(|id| !id.is_empty());
    let (is_clean, has_calls) = (whole.is_clean(), !whole.records.is_empty());
    let own = if turn.resumes { own_turn(text, turn) } else { Some(whole) };
    let usage = own.map(|own| usage_of(own, config)).transpose()?.flatten();
    let problem = match usage {
        Some(_) => (!is_clean).then_some("it is damaged, and only its whole steps are counted"),
        None if !has_calls => Some("it records no usage"),
        None => Some("it has no usage that is clearly this run's"),
    };
    Ok(ExportedRun { session_id, usage, problem: problem.map(Into::into) })
}

/// Gives `None` if no call is recorded: the usage is then unknown, not zero.
pub(super) fn usage_of(run: ParsedInput, config: &Config) -> Result<Option<Usage>> {
    let mut ledger = Ledger::default();
    ledger.add(run, None);
    let totals = Report::new(&ledger, config, &ReportOptions::default())?.totals;
    Ok((totals.calls > 0).then_some(totals))
}

fn own_turn(text: &str, turn: &Turn) -> Option<ParsedInput> {
    let (text, mut steps) = (text.trim_start_matches('\u{feff}'), Vec::new());
    let parsed = Header::parse(text, &mut |step, _| {
        let prompt = step.is_from_user().then(|| message_text(step.message));
        steps.push(Step { prompt, time: step.written_time().and_then(|time| Time::parse(&time)) });
    });
    transcript::read_from_step("", text, parsed.ok().and(start_of_turn(&steps, turn))? as u64 + 1, None)
}

/// Finds the turn's first step by its prompt. If Devin reworded that, as for a skill, a successful run takes the last
/// prompt. Times are the last resort, since steps need not have them.
fn start_of_turn(steps: &[Step], turn: &Turn) -> Option<usize> {
    let is_prompt = |step: &Step| step.prompt.as_ref().is_some_and(|text| text.trim() == turn.prompt.trim());
    let started_at = Time::parse(&turn.started_at)?;
    // For a failed run, the matching prompt may be from an earlier turn, so check the times too.
    let may_be_ours = |&start: &usize| {
        turn.succeeded
            || steps.iter().skip(start).filter_map(|step| step.time).max().is_none_or(|time| time >= started_at)
    };
    (steps.iter().rposition(is_prompt).filter(may_be_ours))
        .or_else(|| steps.iter().rposition(|step| step.prompt.is_some()).filter(|_| turn.succeeded))
        .or_else(|| steps.iter().position(|step| step.time >= Some(started_at)))
}
