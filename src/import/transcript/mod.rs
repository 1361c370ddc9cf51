//! ATIF transcripts: `transcripts/<id>.json`, and whatever `devin --export` writes.

mod checksum;
mod salvage;

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::{
    file_stem,
    json::{Fields, List, Object, Scalar},
    record::{Record, Whereabouts},
};
use crate::model::{Facts, InputKind, Place, SessionRecord, Severity, Sighting, Source};

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
pub struct Transcript<'a> {
    schema_version: Scalar<'a>,
    session_id: Scalar<'a>,
    agent: Object<Agent<'a>>,
    pub steps: List<Record<'a>>,
    final_metrics: Object<checksum::FinalMetrics<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Agent<'a> {
    name: Scalar<'a>,
    version: Scalar<'a>,
    model_name: Scalar<'a>,
}

impl<'a> Transcript<'a> {
    /// Parses an undamaged JSON object that has a list of steps.
    pub fn parse(text: &'a str) -> Option<Self> {
        let document: Object<Self> = serde_json::from_str(text).ok()?;
        document.steps.0.is_some().then_some(document.inner)
    }

    pub fn session_id(&self, path: &str, fields: &mut Fields) -> String {
        fields.text("session_id", self.session_id).unwrap_or(file_stem(path).into()).into_owned()
    }

    pub fn agent_model(&self, fields: &mut Fields) -> Option<String> {
        fields.text("agent.model_name", self.agent.model_name).map(Into::into)
    }
}

/// Reads a transcript, whole or damaged, or gives `None` if the text is something else.
pub fn read(path: &str, text: &str) -> Option<Facts> {
    let mut facts = Facts::new(path, InputKind::Transcript);
    match Transcript::parse(text) {
        Some(transcript) => gather(&transcript, &mut facts),
        None => salvage::with_whole_steps(text, &mut facts, gather)?,
    }
    Some(facts)
}

fn gather(transcript: &Transcript, facts: &mut Facts) {
    let mut fields = Fields::default();
    let session = transcript.session_id(&facts.path, &mut fields);
    let agent_model = transcript.agent_model(&mut fields);
    facts.about.schema_version = fields.text("schema_version", transcript.schema_version).map(Into::into);
    facts.about.devin_version = fields.text("agent.version", transcript.agent.version).map(Into::into);
    let agent = fields.text("agent.name", transcript.agent.name);
    if let Some(agent) = agent.filter(|name| !name.to_ascii_lowercase().contains("devin")) {
        let message = format!(
            "It was written by \"{agent}\", not by Devin, and its calls count. Leave it out if they should not."
        );
        facts.warn("other-agent", message);
    }

    let mut calls = Vec::new();
    for (step, position) in transcript.steps.iter().zip(1..) {
        if !step.present {
            facts.warn("bad-step", format!("The step at position {position} is not an object, and is skipped. Restore the file, or export the session again."));
            continue;
        }
        let mut fields = Fields::default();
        let place = fields.text("step_id", step.step_id).map_or(Place::Position(position), |id| Place::of(&id));
        let at =
            Whereabouts { session: &session, source: Source::Transcript, place, agent_model: agent_model.as_deref() };
        if let Some(call) = step.call(&at, &mut facts.names, &mut fields) {
            let dialect = if step.has_prompt_metrics() { "v1.7" } else { "v1.4" };
            if !facts.about.dialects.contains(dialect) {
                facts.about.dialects.insert(dialect.into());
            }
            calls.push((position, call));
        }
        fields.report(facts, || format!("The step at position {position}"));
    }

    checksum::compare(transcript, &session, calls.iter().map(|(_, call)| call), facts, &mut fields);
    fields.report(facts, || "At the top level".into());
    keep_first_of_each_step(calls, facts);
    number_lookalikes(&mut facts.sightings);
    facts.sessions.push(SessionRecord { id: session, ..SessionRecord::default() });
}

/// Of a repeated `step_id` the first counts, unless a request id says that the repeat is another call.
fn keep_first_of_each_step(calls: Vec<(u64, Sighting)>, facts: &mut Facts) {
    let mut first_at: FxHashMap<Place, usize> = FxHashMap::default();
    facts.sightings.reserve_exact(calls.len());
    for (position, call) in calls {
        match first_at.entry(call.place) {
            Entry::Occupied(first) if call.request_id.is_none() => {
                facts.sightings.get_mut(*first.get()).into_iter().for_each(|first| first.duplicates += 1);
                let message =
                    format!("The step at position {position} repeats an earlier step_id. Only the first counts.");
                facts.note(Severity::Info, "repeated-step", message);
            }
            entry => {
                entry.or_insert(facts.sightings.len());
                facts.sightings.push(call);
            }
        }
    }
}

fn number_lookalikes(steps: &mut [Sighting]) {
    let mut seen = FxHashMap::default();
    for step in steps {
        if let Some(signature) = step.signature() {
            step.lookalike = *seen.entry(signature).and_modify(|count| *count += 1).or_insert(0);
        }
    }
}
