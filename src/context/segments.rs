//! Says which cause and subject each message counts under, and how long it is.

use super::{
    forest::{Forest, NodeIndex},
    steps::{ResultOwners, Step},
};
use crate::model::{CauseKind, ListKind, MessageRole, ResultInfo, Target};

pub const CHARACTERS_PER_TOKEN: u64 = 4;

/// A [`Subject`](crate::model::Subject) that borrows its names.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SubjectKey<'a> {
    pub kind: CauseKind,
    pub tool: &'a str,
    pub name: Option<&'a str>,
}

impl<'a> SubjectKey<'a> {
    pub fn new(kind: CauseKind, name: Option<&'a str>) -> Self {
        Self { kind, tool: "", name }
    }
}

/// A message, or one entry of a list, that will become a part of a context.
#[derive(Clone, Copy)]
pub struct Segment<'a> {
    pub subject: SubjectKey<'a>,
    /// In characters, which is 0 if the text is not known.
    pub length: u64,
    /// It is 0 until the segment is sized.
    pub tokens: u64,
    /// For a result: the position of its step, and what is known of it.
    pub result: Option<(usize, ResultInfo)>,
}

impl<'a> Segment<'a> {
    pub fn new(kind: CauseKind, name: Option<&'a str>, length: u64) -> Self {
        Self { subject: SubjectKey::new(kind, name), length, tokens: 0, result: None }
    }

    /// A segment whose size comes from the counts.
    pub fn of_tokens(kind: CauseKind, tokens: u64) -> Self {
        Self { tokens, ..Self::new(kind, None, 0) }
    }

    pub fn estimated_tokens(&self) -> u64 {
        self.length.div_ceil(CHARACTERS_PER_TOKEN)
    }
}

/// A session's steps and messages.
#[derive(Clone, Copy)]
pub struct Messages<'s, 'a> {
    pub steps: &'s [Step<'a>],
    pub owners: &'s ResultOwners,
    pub forest: &'a Forest,
}

impl<'a> Messages<'_, 'a> {
    pub fn owner(&self, node: NodeIndex) -> Option<(usize, usize)> {
        self.owners.get(node).copied().flatten()
    }

    /// The result of one of a step's tool calls.
    pub fn result(&self, position: usize, slot: usize) -> Option<Segment<'a>> {
        let tool = self.steps.get(position)?.tools.get(slot)?;
        let (target, length) = (tool.written.and_then(|it| it.target.as_ref()), tool.result.map_or(0, |it| it.length));
        let own = |name| SubjectKey { kind: CauseKind::ToolResult, tool: tool.name, name };
        let of_server = |tool, name| SubjectKey { kind: CauseKind::McpResult, tool, name };
        let subject = match target {
            Some(Target::Command(name) | Target::Skill(name) | Target::File { path: name, .. }) => own(Some(name)),
            Some(Target::Mcp { server, tool }) => of_server(server, tool.as_deref()),
            None => Target::split_mcp_name(tool.name).map_or(own(None), |(server, tool)| of_server(server, Some(tool))),
        };
        let info = ResultInfo {
            tool_call: slot as u32,
            is_command: matches!(target, Some(Target::Command(_))),
            has_failed: tool.has_failed,
            whole_file_length: matches!(target, Some(Target::File { is_read_whole: true, .. })).then_some(length),
        };
        Some(Segment { subject, length, tokens: 0, result: Some((position, info)) })
    }

    /// Adds the segments of a message. `system` is what a system message counts as if nothing marks it.
    pub fn add(&self, index: NodeIndex, system: CauseKind, segments: &mut Vec<Segment<'a>>) {
        let Some(node) = self.forest.node(index) else { return };
        let (message, mut length) = (&node.message, node.message.text.length);
        let kind = match (message.role, &message.list) {
            _ if message.is_summary => CauseKind::Summaries,
            (_, Some(list)) => {
                let kind = if let ListKind::Rules = list.kind { CauseKind::Rules } else { CauseKind::Skills };
                segments.extend(list.entries.iter().map(|entry| Segment::new(kind, Some(&entry.name), entry.length)));
                length = length.saturating_sub(list.entries.iter().map(|entry| entry.length).sum());
                kind
            }
            (MessageRole::System, _) => system,
            (MessageRole::User, _) => CauseKind::Prompts,
            (MessageRole::Assistant, _) => {
                // A reply's text lacks its tool calls, so its output tokens are a better measure of its size.
                length = message.usage.map_or(length, |(tokens, _)| tokens.output * CHARACTERS_PER_TOKEN);
                CauseKind::Replies
            }
            (MessageRole::Tool, _) => match self.owner(index).and_then(|(step, slot)| self.result(step, slot)) {
                Some(result) => return segments.push(Segment { length, ..result }),
                None => CauseKind::Unknown,
            },
        };
        segments.push(Segment::new(kind, None, length));
    }
}

/// Divides tokens among segments in proportion to their lengths, and loses none to rounding unless no segment has a length.
pub fn share_out(tokens: u64, segments: &mut [Segment]) {
    let (mut tokens_left, mut length_left) = (tokens, segments.iter().map(|segment| segment.length).sum::<u64>());
    for segment in segments.iter_mut().filter(|segment| segment.length > 0) {
        segment.tokens = (u128::from(tokens_left) * u128::from(segment.length) / u128::from(length_left)) as u64;
        (tokens_left, length_left) = (tokens_left - segment.tokens, length_left - segment.length);
    }
}
