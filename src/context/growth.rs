//! Devin records no token count per message, so this divides each context's growth among its new messages.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::{
    CallChain,
    forest::Forest,
    is_compactor, opening,
    segments::{CHARACTERS_PER_TOKEN, Messages, Segment, SubjectKey, share_out},
    steps::{ResultOwners, Step},
};
use crate::model::{CacheBreak, CallContext, Cause, CauseKind, MessageRole, SessionContexts, Subject, Text};

/// Estimates a text's tokens from its length, for when the recorded counts do not give them.
pub fn estimated_tokens(text: &Text) -> u64 {
    text.length.div_ceil(CHARACTERS_PER_TOKEN)
}

/// Sizes the parts of every step's context, and gives each tool its `result_tokens`.
pub fn attribute<'a>(steps: &mut [Step<'a>], owners: &ResultOwners, forest: &'a Forest) -> SessionContexts {
    let mut builder = Builder::default();
    builder.subject(SubjectKey::new(CauseKind::Unknown, None));
    for position in 0..steps.len() {
        let segments = builder.add_call(Messages { steps, owners, forest }, position).unwrap_or_default();
        if steps.get(position).is_some_and(|step| !is_compactor(&step.call)) {
            segments.iter().for_each(|segment| note_result_tokens(steps, segment));
        }
    }
    let owned = |SubjectKey { kind, tool, name }| Subject {
        cause: Cause { kind, tool: tool.into() },
        name: name.map(Into::into),
    };
    SessionContexts { subjects: builder.subjects.into_iter().map(owned).collect(), ..builder.contexts }
}

/// Sets a tool's `result_tokens`. If several calls were sent the result, the first size above 0 is kept.
fn note_result_tokens(steps: &mut [Step], segment: &Segment) {
    let tool = segment.result.and_then(|(step, result)| steps.get_mut(step)?.tools.get_mut(result.tool_call as usize));
    if let Some(tool) = tool.filter(|tool| tool.result_tokens.is_none_or(|tokens| tokens == 0)) {
        tool.result_tokens = Some(segment.tokens);
    }
}

#[derive(Default)]
struct Builder<'a> {
    contexts: SessionContexts,
    subjects: IndexSet<SubjectKey<'a>, FxBuildHasher>,
    /// The tokens of setup in the session's first context.
    setup: Option<u64>,
}

impl<'a> Builder<'a> {
    /// Adds the context of the step at a position, and gives the segments by which it grew.
    fn add_call(&mut self, messages: Messages<'_, 'a>, position: usize) -> Option<Vec<Segment<'a>>> {
        let step = messages.steps.get(position)?;
        let previous = step.previous.and_then(|at| Some((at, messages.steps.get(at)?))).filter(|(_, previous)| {
            step.compaction.is_none()
                && step.context().min(previous.context()) > 0
                && !step.may_start_another_chain(previous)
        });
        let is_keep_alive =
            step.is_keep_alive(messages.forest) || previous.is_some_and(|it| seems_keep_alive(step, it.1));
        let own = if is_keep_alive { CauseKind::KeepAlive } else { CauseKind::Output };
        let mut context = CallContext {
            own_subject: self.subject(SubjectKey::new(own, Some(step.call.model()))),
            is_keep_alive,
            is_reverted: step.chain == Some(CallChain::Reverted),
            has_messages: step.first_node.is_some(),
            ..CallContext::default()
        };
        let segments = if let Some((at, previous)) = previous {
            (context.previous, context.carried) = (Some(at as u32), previous.context().min(step.context()));
            context.last_part = self.cut(at, context.carried);
            context.cache_break = step.cache_break_since(previous, messages.forest);
            if context.carried > step.tokens().cache_read {
                context.miss_subject =
                    self.subject(SubjectKey::new(CauseKind::CacheMiss, context.cache_break.map(name_of)));
            }
            growth(messages, (at, previous), step)
        } else if step.context() > 0 {
            self.opening(messages, position, step)
        } else {
            Vec::new()
        };
        for segment in segments.iter().filter(|segment| segment.tokens > 0) {
            let (subject, call) = (self.subject(segment.subject), segment.result.map_or(position, |(step, _)| step));
            let result = segment.result.map(|(_, result)| result);
            context.last_part =
                Some(self.contexts.push(context.last_part, segment.tokens, subject, call as u32, result));
        }
        self.contexts.calls.push(context);
        Some(segments)
    }

    fn opening(&mut self, messages: Messages<'_, 'a>, position: usize, step: &Step) -> Vec<Segment<'a>> {
        let mut segments = opening::segments(messages, position, step, self.setup.unwrap_or(0));
        // A result here is from an earlier context, so it must not count as a new one.
        segments.iter_mut().for_each(|segment| segment.result = None);
        let setup = segments.iter().filter(|segment| segment.subject.kind.is_setup());
        self.setup.get_or_insert(setup.map(|segment| segment.tokens).sum());
        segments
    }

    /// Cuts a call's context to its first `tokens`, and returns the last part left. A context that shrinks a little is
    /// assumed to lose its newest tokens.
    fn cut(&mut self, call: usize, tokens: u64) -> Option<u32> {
        let (index, &part) = self.contexts.part_at(self.contexts.calls.get(call)?.last_part, tokens.checked_sub(1)?)?;
        let shorter = || self.contexts.push(part.parent, tokens - part.start, part.subject, part.call, None);
        Some((part.end > tokens).then(shorter).unwrap_or(index))
    }

    fn subject(&mut self, key: SubjectKey<'a>) -> u32 {
        self.subjects.insert_full(key).0 as u32
    }
}

/// The segments by which a context grew from that of `previous`, the step at `at`.
fn growth<'a>(messages: Messages<'_, 'a>, (at, previous): (usize, &Step), step: &Step) -> Vec<Segment<'a>> {
    let added = step.context().saturating_sub(previous.context());
    let reply = previous.tokens().output.min(added);
    let mut growth = added - reply;
    if step.first_node.is_none() {
        // Without messages, `step` may really continue another call. What it read from the cache is not new.
        growth = growth.min(step.context() - step.tokens().cache_read);
    }
    let mut segments: Vec<_> = (0..previous.tools.len()).filter_map(|slot| messages.result(at, slot)).collect();
    // The results that follow a reply with no usage are not those of `previous`.
    let mut is_later = false;
    for (&index, node) in step.since_previous.iter().zip(step.nodes_since_previous(messages.forest)) {
        is_later |= node.message.role == MessageRole::Assistant;
        let is_unpaired = node.message.role == MessageRole::Tool && !is_later;
        if !messages.owner(index).map_or(is_unpaired, |(owner, _)| owner == at) {
            messages.add(index, CauseKind::Unknown, &mut segments);
        }
    }
    if step.call.model() != previous.call.model() {
        // Models count tokens differently, so after a switch a message gets no more than its estimated size.
        share_out(growth, &mut segments);
        segments.retain(|segment| segment.length > 0);
        segments.iter_mut().for_each(|segment| segment.tokens = segment.tokens.min(segment.estimated_tokens()));
    } else {
        if segments.iter().all(|segment| segment.length == 0) {
            segments.iter_mut().take(previous.tools.len()).for_each(|result| result.length = 1);
        }
        share_out(growth, &mut segments);
    }
    let unexplained = added - reply - segments.iter().map(|segment| segment.tokens).sum::<u64>();
    segments.splice(
        ..0,
        [Segment::of_tokens(CauseKind::Replies, reply), Segment::of_tokens(CauseKind::Unknown, unexplained)],
    );
    segments
}

/// Detects a keep-alive call without messages: one token of output, no tools, and a mostly cached context.
fn seems_keep_alive(step: &Step, previous: &Step) -> bool {
    let is_cached = step.tokens().cache_read >= previous.context() / 2;
    step.first_node.is_none() && step.tokens().output == 1 && step.tools.is_empty() && is_cached
}

fn name_of(cache_break: CacheBreak) -> &'static str {
    match cache_break {
        CacheBreak::Pause => "after a pause",
        CacheBreak::Resume => "after a resume",
        CacheBreak::ModelSwitch => "after a model switch",
        CacheBreak::Compaction => "in a compaction",
    }
}
