//! Finds the parts of contexts that could have been smaller or absent, and then which of them are a pattern.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    AdviceKind,
    claims::{Thing, Topic},
    loops,
};
use crate::{
    model::{CauseKind, ContextPart, SessionContexts, Subject, Target},
    report::causes::attribution::SelectedSession,
};

/// A result this size or more is large. The saving assumes that `TRIMMED_RESULT_TOKENS` would have been enough.
const LARGE_RESULT_TOKENS: u64 = 4000;
pub const TRIMMED_RESULT_TOKENS: u64 = 1000;
const LARGE_RULES_TOKENS: u64 = 2000;
/// Devin's own definitions average about 400 tokens and cannot be removed, so only a far larger one is named.
const LARGE_DEFINITION_TOKENS: u64 = 2000;
/// How many make a pattern: large results or repeated reads, and then first reads of a large file.
const MIN_INSTANCES: u64 = 2;
const MIN_FIRST_READS: u64 = 3;
/// It takes this many sessions to conclude that something is never used.
const MIN_SESSIONS: u64 = 3;

/// How much of one part a change would have spared.
#[derive(Clone, Copy)]
pub struct Waste<'a> {
    pub topic: Topic<'a>,
    pub tokens: u64,
    /// The skill or the tool that the part describes.
    pub name: Option<&'a str>,
    /// It is a file that the context already held.
    is_repeat: bool,
}

impl<'a> Waste<'a> {
    pub fn new(kind: AdviceKind, thing: Thing<'a>, tokens: u64) -> Self {
        Self { topic: Topic { kind, thing }, tokens, name: None, is_repeat: false }
    }

    fn key(&self) -> (Topic<'a>, Option<&'a str>, bool) {
        (self.topic, self.name, self.is_repeat)
    }
}

/// What all the selected sessions show together.
#[derive(Default)]
pub struct Survey<'a> {
    /// How often each waste entered a context. A skill or a definition counts once in a session.
    counts: FxHashMap<(Topic<'a>, Option<&'a str>, bool), u64>,
    used_skills: FxHashSet<&'a str>,
    used: FxHashSet<Thing<'a>>,
}

impl<'a> Survey<'a> {
    /// Returns the possible waste in each part of the session's contexts.
    pub fn add(&mut self, session: &SelectedSession<'a>) -> Vec<Option<Waste<'a>>> {
        let (contexts, mut reads) = (session.contexts, Reads::default());
        let waste = |(part, index)| waste_of(contexts, index, part, &mut reads);
        let mut wastes: Vec<_> = contexts.parts.iter().zip(0..).map(waste).collect();
        loops::mark(contexts, &mut wastes);

        let mut listed = FxHashSet::default();
        for call in &session.calls {
            self.used.extend(call.call.tools().map(thing_of_tool));
            let entered = contexts.new_parts(call.context).filter_map(|(index, _)| *wastes.get(index as usize)?);
            for waste in entered.filter(|waste| waste.name.is_none() || listed.insert(waste.key())) {
                *self.counts.entry(waste.key()).or_default() += 1;
            }
        }
        for Subject { cause, name } in &contexts.subjects {
            match cause.kind {
                CauseKind::ToolResult if &*cause.tool == "skill" => self.used_skills.extend(name.as_deref()),
                CauseKind::McpResult => drop(self.used.insert(Thing::Server(&cause.tool))),
                _ => {}
            }
        }
        wastes
    }

    /// Whether a possible waste holds up across all the sessions.
    pub fn confirms(&self, waste: &Waste<'a>) -> bool {
        let count = self.counts.get(&waste.key()).copied().unwrap_or(0);
        match waste.topic.kind {
            AdviceKind::UnusedSkills => {
                count >= MIN_SESSIONS && waste.name.is_some_and(|it| !self.used_skills.contains(it))
            }
            AdviceKind::UnusedTools => count >= MIN_SESSIONS && !self.used.contains(&waste.topic.thing),
            AdviceKind::LargeRules | AdviceKind::FailingLoop => true,
            AdviceKind::RepeatedRead if !waste.is_repeat => count >= MIN_FIRST_READS,
            _ => count >= MIN_INSTANCES,
        }
    }
}

/// Maps a file's subject and length to the part with its latest whole read.
type Reads = FxHashMap<(u32, u64), u32>;

fn waste_of<'a>(contexts: &'a SessionContexts, index: u32, part: &ContextPart, reads: &mut Reads) -> Option<Waste<'a>> {
    let Subject { cause, name } = contexts.subject(part.subject)?;
    let (name, tokens) = (name.as_deref(), part.tokens());
    let named = |kind, thing| Some(Waste { name, ..Waste::new(kind, thing, tokens) });
    match (cause.kind, name, part.result) {
        (CauseKind::Rules, Some(path), _) if tokens >= LARGE_RULES_TOKENS => {
            Some(Waste::new(AdviceKind::LargeRules, Thing::File(path), tokens / 2))
        }
        (CauseKind::Skills, Some(_), _) => named(AdviceKind::UnusedSkills, Thing::Habit),
        (CauseKind::ToolDefinitions, Some(tool), _) => match thing_of_tool(tool) {
            Thing::Tool(_) if tokens < LARGE_DEFINITION_TOKENS => None,
            thing => named(AdviceKind::UnusedTools, thing),
        },
        (_, Some(path), Some(result)) if result.whole_file_length.is_some() => {
            let earlier = reads.insert((part.subject, result.whole_file_length?), index);
            let is_repeat = earlier.is_some_and(|earlier| holds(contexts, part.parent, earlier));
            let waste =
                Waste::new(AdviceKind::RepeatedRead, Thing::File(path), if is_repeat { tokens } else { tokens / 2 });
            (is_repeat || tokens >= LARGE_RESULT_TOKENS).then_some(Waste { is_repeat, ..waste })
        }
        (kind, _, Some(result)) if tokens >= LARGE_RESULT_TOKENS => {
            let thing = match name {
                _ if kind == CauseKind::McpResult => Thing::Server(&cause.tool),
                Some(command) if result.is_command => Thing::Command(command),
                _ => Thing::Tool(&cause.tool),
            };
            Some(Waste::new(AdviceKind::LargeOutput, thing, tokens - TRIMMED_RESULT_TOKENS))
        }
        _ => None,
    }
}

/// Whether the context that ends with one part holds another.
fn holds(contexts: &SessionContexts, last: Option<u32>, index: u32) -> bool {
    contexts.part(index).and_then(|part| contexts.part_at(last, part.start)).is_some_and(|(found, _)| found == index)
}

/// An MCP tool maps to its server, since a server's tools can only be removed together.
fn thing_of_tool(tool: &str) -> Thing<'_> {
    Target::split_mcp_name(tool).map_or(Thing::Tool(tool), |(server, _)| Thing::Server(server))
}
