//! Collects the calls of a transcript's steps, and of the subagents' transcripts inside it.

use std::{cell::OnceCell, collections::hash_map::Entry};

use rustc_hash::FxHashMap;

use super::{Header, REMEDY, Refusal, conversation, salvage, system_text};
use crate::{
    formats::{
        ConversationRequest,
        message::{message_text, opens_like_summary},
        record::{Record, RecordLocation},
    },
    model::{CallRecord, Fingerprint, GapKind, InputKind, ParsedInput, Place, Source, Time, Tokens, join_key},
    source::json::{self, Fields, Object, Scalar, outline},
};

/// How deep subagents may be nested. Each level is parsed once more.
const MAX_SUBAGENT_DEPTH: usize = 16;

/// What the steps of one trajectory have given so far.
#[derive(Default)]
pub struct StepReader<'r> {
    pub parsed: ParsedInput,
    /// The position of the first step that is read.
    first: u64,
    /// If some steps are passed over, the time of the first that is not. Subagents' steps are read from then on.
    start: Option<Time>,
    /// The subagent's place in the file, such as "2" or "2.1". It is empty for the transcript itself.
    subagent: String,
    pub request: Option<&'r ConversationRequest>,
    pub messages: Vec<conversation::Step>,
    /// The first call of each `step_id`, as a position among the records.
    first_at: FxHashMap<Place, usize>,
    /// The tokens of all calls, repeats included, as Devin adds them up.
    pub sum: Tokens,
    pub copied_sum: Tokens,
    pub gaps: Vec<(GapKind, Option<Time>)>,
    pub directory: Option<String>,
    pub has_v14: bool,
    pub has_v17: bool,
    pub skipped_steps: u64,
    pub repeated_steps: Vec<u64>,
}

impl<'r> StepReader<'r> {
    pub fn new(path: &str, first: u64, request: Option<&'r ConversationRequest>) -> Self {
        Self { parsed: ParsedInput::new(path, InputKind::Transcript), first, request, ..Self::default() }
    }

    /// Reads undamaged JSON. On failure, the reader is reset.
    pub fn read_whole<'a>(&mut self, text: &'a str) -> Result<Header<'a>, Refusal> {
        if let Some(header) = Header::parse_quickly(text, &mut |step, position| self.add(Some(step), position)) {
            return Ok(header);
        }
        self.restart();
        Header::parse(text, &mut |step, position| self.add(Some(step), position)).inspect_err(|_| self.restart())
    }

    /// `text` must be [`repaired`](crate::source::json::repaired).
    pub fn read_damaged<'a>(&mut self, text: &'a str) -> Result<Header<'a>, Refusal> {
        salvage::with_whole_steps(text, &mut |step, position| self.add(step, position))
    }

    fn restart(&mut self) {
        let fresh = Self::new(&self.parsed.path, self.first, self.request);
        *self = Self { start: self.start, subagent: std::mem::take(&mut self.subagent), ..fresh };
    }

    fn add(&mut self, step: Option<&Object<Record>>, position: u64) {
        if position < self.first {
            return;
        }
        // A reply that another step follows is no longer being generated.
        if let Some((GapKind::Unmeasured { is_finished, .. }, _)) = self.gaps.last_mut() {
            *is_finished = true;
        }
        let Some(step) = step.filter(|step| step.present) else {
            let fault = if step.is_some() { "is not an object" } else { "cannot be parsed" };
            self.skipped_steps += 1;
            let message = format!("{} {fault}, and is skipped. {REMEDY}", describe(position, &self.subagent));
            return self.parsed.warn("bad-step", message);
        };
        if self.first > 1 && self.start.is_none() {
            self.start = step.time(&mut Fields::default());
        } else if !self.subagent.is_empty() && self.start.is_some() && step.time(&mut Fields::default()) < self.start {
            return;
        }
        let mut fields = Fields::default();
        let place = fields.id("step_id", step.step_id).map_or(Place::Position(position), |id| Place::of(&id));
        let at = RecordLocation { session: "", source: Source::Transcript, place };
        let mut call = step.call(&at, &mut self.parsed.names, &mut fields);
        if step.is_copied_context.is_true() {
            // It was paid for in the transcript that it was copied from.
            if let Some(copy) = call.take() {
                self.copied_sum += copy.tokens;
                self.gaps.push((GapKind::Copied(join_key::of_tokens(copy.tokens)), copy.time));
            }
        } else {
            self.add_gaps(step, &at, call.as_ref(), &mut fields);
        }
        // Outlines skip blank steps: they add nothing to a context, and a `Message` is a hundred times their size.
        let is_blank = call.is_none() && step.is_blank();
        if let Some(request) = self.request.filter(|request| !(is_blank && request.is_for_outlines())) {
            self.messages.push((step.to_message(call.as_ref(), request), step.tool_results(request)));
        }
        if let Some(call) = call {
            *(if step.has_prompt_metrics() { &mut self.has_v17 } else { &mut self.has_v14 }) = true;
            self.sum += call.tokens;
            self.keep_unless_repeated(call, position);
        } else if step.source.string().is_some_and(|source| source == "system") {
            self.add_system_text(step);
        }
        fields.report(&mut self.parsed, || describe(position, &self.subagent));
    }

    fn add_gaps(&mut self, step: &Record, at: &RecordLocation, call: Option<&CallRecord>, fields: &mut Fields) {
        match (fields.count("llm_call_count", step.llm_call_count), call) {
            // The agent took this step without asking a model.
            (Some(0), None) => return,
            (Some(2..), Some(call)) => self.gaps.push((GapKind::Combined(at.place), call.time)),
            _ => {}
        }
        self.gaps.extend(step.gaps(at, call.is_some()).into_iter().map(|gap| (gap.kind, gap.time)));
    }

    fn add_system_text(&mut self, step: &Record) {
        let (text, fields) = (message_text(step.message), &mut Fields::default());
        if opens_like_summary(&text) {
            self.gaps.push((GapKind::Compacted, step.time(fields)));
        } else if self.directory.is_none() {
            let named = system_text::working_directory(&text);
            self.directory = named.and_then(|path| fields.path("", Scalar::Text(path))).map(Into::into);
        }
    }

    /// If a `step_id` repeats, only the first step counts, unless the repeat has a request id.
    fn keep_unless_repeated(&mut self, call: CallRecord, position: u64) {
        let calls = &mut self.parsed.records;
        match self.first_at.entry(call.place) {
            Entry::Occupied(first) if call.request_id.is_none() => {
                calls.get_mut(*first.get()).into_iter().for_each(|first| first.duplicates += 1);
                self.repeated_steps.push(position);
            }
            entry => {
                entry.or_insert(calls.len());
                calls.push(call);
            }
        }
    }

    /// Fills in the calls from the trajectory's top-level fields, and adds its subagents' calls.
    pub fn complete(&mut self, header: &Header, depth: usize, fields: &mut Fields) {
        let agent_model = header.agent_model(fields).map(|model| self.parsed.names.add(&model));
        // Each trajectory numbers its steps from 1, so add its name to the place that identifies a step with no time.
        let name = fields.text("trajectory_id", header.trajectory_id).or(header.continued_trajectory_ref.string());
        let name = name.as_deref().unwrap_or(&self.subagent);
        let within = |place: &mut Place| {
            if !name.is_empty() {
                *place = Place::Text(Fingerprint::of(&format!("{name} {place:?}")));
            }
        };
        for call in &mut self.parsed.records {
            call.model = call.model.or(agent_model);
            call.time.is_none().then(|| within(&mut call.place));
        }
        for (kind, _) in &mut self.gaps {
            if let GapKind::Unmeasured { place, .. } | GapKind::Combined(place) = kind {
                within(place);
            }
        }

        match header.subagent_trajectories {
            Scalar::Missing | Scalar::Json("null") => {}
            // When resuming with no start time, skip the subagents: there is no way to tell which of them are new.
            _ if self.first > 1 && self.start.is_none() => {}
            Scalar::Json(list) if list.starts_with('[') => {
                (1..).zip(outline::parts(list)).for_each(|(number, part)| self.add_subagent(part.json, number, depth));
            }
            _ => fields.complain("subagent_trajectories is not a list".into()),
        }
    }

    /// A subagent's calls are its parent session's, as they are in a store.
    fn add_subagent(&mut self, text: &str, number: u64, depth: usize) {
        let name = if self.subagent.is_empty() { number.to_string() } else { format!("{}.{number}", self.subagent) };
        let mut inner = Self { start: self.start, subagent: name, ..Self::new(&self.parsed.path, 1, self.request) };
        let repaired = OnceCell::new();
        let header =
            inner.read_whole(text).or_else(|_| inner.read_damaged(repaired.get_or_init(|| json::repaired(text))));
        let Some(header) = header.ok().filter(|_| depth < MAX_SUBAGENT_DEPTH) else {
            let fault = "has no list of steps or is past a limit";
            return self
                .parsed
                .warn("bad-step", format!("Subagent {} {fault}, and is skipped. {REMEDY}", inner.subagent));
        };
        let mut fields = Fields::default();
        inner.complete(&header, depth + 1, &mut fields);
        fields.report(&mut inner.parsed, || format!("Subagent {}", inner.subagent));

        let new_symbol = self.parsed.names.absorb(&inner.parsed.names);
        inner.parsed.records.iter_mut().for_each(|call| call.rename(&new_symbol));
        inner.messages.iter_mut().for_each(|(message, _)| message.is_sidekick = true);
        self.parsed.records.append(&mut inner.parsed.records);
        self.parsed.take_diagnostics(&mut inner.parsed);
        self.messages.append(&mut inner.messages);
        self.gaps.append(&mut inner.gaps);
        self.repeated_steps.append(&mut inner.repeated_steps);
        self.sum += inner.sum;
        self.has_v14 |= inner.has_v14;
        self.has_v17 |= inner.has_v17;
    }
}

fn describe(position: u64, subagent: &str) -> String {
    let owner = if subagent.is_empty() { String::new() } else { format!(" of subagent {subagent}") };
    format!("The step at position {position}{owner}")
}
