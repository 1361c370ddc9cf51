//! Finds the parts of contexts that could have been smaller or absent.

use rustc_hash::FxHashMap;

use super::{
    AdviceKind,
    claims::{Thing, Topic},
};
use crate::model::{CauseKind, ContextPart, SessionContexts, Subject, Target};

/// A result this size or more is large. The saving assumes that `TRIMMED_RESULT_TOKENS` would have been enough.
const LARGE_RESULT_TOKENS: u64 = 4000;
pub const TRIMMED_RESULT_TOKENS: u64 = 1000;
const LARGE_RULES_TOKENS: u64 = 2000;
/// Devin's own definitions average about 400 tokens and cannot be removed, so only a far larger one is named.
const LARGE_DEFINITION_TOKENS: u64 = 2000;

/// How much of one part a change would have spared.
#[derive(Clone, Copy)]
pub struct Waste<'a> {
    pub topic: Topic<'a>,
    pub tokens: u64,
    /// The skill or the tool that the part describes.
    pub name: Option<&'a str>,
    /// It is a file that the context already held.
    pub is_repeat: bool,
}

impl<'a> Waste<'a> {
    pub fn new(kind: AdviceKind, thing: Thing<'a>, tokens: u64) -> Self {
        Self { topic: Topic { kind, thing }, tokens, name: None, is_repeat: false }
    }

    pub fn key(&self) -> (Topic<'a>, Option<&'a str>, bool) {
        (self.topic, self.name, self.is_repeat)
    }
}

/// For each part of a session's contexts, the waste that it may be.
pub fn wastes_in(contexts: &SessionContexts) -> Vec<Option<Waste<'_>>> {
    let mut reads = Reads::default();
    contexts.parts.iter().zip(0..).map(|(part, index)| waste_of(contexts, index, part, &mut reads)).collect()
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
pub fn thing_of_tool(tool: &str) -> Thing<'_> {
    Target::split_mcp_name(tool).map_or(Thing::Tool(tool), |(server, _)| Thing::Server(server))
}
