//! What the context of each of a session's calls held, as plain figures.
//!
//! A call sends the context of the call before it, and a little more. So each part is held once, with a link to the part
//! that it follows, and a call's context is the chain of parts from its last one back.

use serde::{Deserialize, Serialize};

use super::{Subject, Tokens};

/// The contexts of one session. It depends on no price, filter or time zone, and its only names are in `subjects`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct SessionContexts {
    /// What its parts are about. The first is `unknown`.
    pub subjects: Vec<Subject>,
    /// Each comes after its parent.
    pub parts: Vec<ContextPart>,
    /// One for each call in time order, with those that a fork inherited.
    pub calls: Vec<CallContext>,
}

/// A message, or a piece of one, where it stands in a context.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct ContextPart {
    /// The part before it.
    pub parent: Option<u32>,
    /// The position of its first token in the context, and the position after its last.
    pub start: u64,
    pub end: u64,
    /// A position in [`SessionContexts::subjects`].
    pub subject: u32,
    /// The position of the call that asked for a result, or else of the first call that was sent the part.
    pub call: u32,
    /// Set for a result where it first enters a context, and not where a compaction carries it over.
    pub result: Option<ResultInfo>,
    /// `depth` counts the parts before it. `jump` points far back among them, to speed up [`SessionContexts::part_at`].
    depth: u32,
    jump: u32,
}

/// What advice needs to know of a tool's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ResultInfo {
    /// Its position among its call's tool calls.
    pub tool_call: u32,
    /// Whether it is a shell command's result. `has_failed` says whether the exit code was not 0.
    pub is_command: bool,
    pub has_failed: bool,
    /// Its length in characters, if it is that of a file that was read whole.
    pub whole_file_length: Option<u64>,
}

/// One call's context.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct CallContext {
    /// Its last part, unless it has no tokens.
    pub last_part: Option<u32>,
    /// The position of the call whose context it goes on from.
    pub previous: Option<u32>,
    /// How many tokens at the start of the context `previous` had already sent.
    pub carried: u64,
    /// Why the cache may have lost the carried tokens. A miss of them counts under `miss_subject`.
    pub cache_break: Option<CacheBreak>,
    pub miss_subject: u32,
    /// The subject of its output, or of all of a keep-alive call.
    pub own_subject: u32,
    /// It only renewed the cache.
    pub is_keep_alive: bool,
    /// It is on a branch that the user went back from.
    pub is_reverted: bool,
    /// It was worked out from messages, and not from the counts alone.
    pub has_messages: bool,
}

/// What can empty the cache between a call and the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum CacheBreak {
    Pause,
    Resume,
    ModelSwitch,
    /// The call wrote a summary, on a model of its own.
    Compaction,
}

impl CallContext {
    /// Of the call's tokens, those that the call before had sent and the cache did not serve. A keep-alive call has none.
    pub fn missed(&self, tokens: Tokens) -> Tokens {
        tokens.part_of_prompt(tokens.cache_read..if self.is_keep_alive { 0 } else { self.carried })
    }
}

impl ContextPart {
    /// The `call` of a part that came from a call which an export left out.
    pub const NO_CALL: u32 = u32::MAX;

    /// Its size.
    pub fn tokens(&self) -> u64 {
        self.end - self.start
    }
}

impl SessionContexts {
    /// The part at a position in `parts`.
    pub fn part(&self, index: impl Into<Option<u32>>) -> Option<&ContextPart> {
        self.parts.get(index.into()? as usize)
    }

    /// The subject at a position in `subjects`.
    pub fn subject(&self, index: u32) -> Option<&Subject> {
        self.subjects.get(index as usize)
    }

    /// A part and those before it, last first.
    pub fn chain(&self, last: Option<u32>) -> impl Iterator<Item = (u32, &ContextPart)> {
        let at = |index: Option<u32>| index.zip(self.part(index));
        std::iter::successors(at(last), move |(_, part)| at(part.parent))
    }

    /// The parts that first entered the context in this call, last first.
    pub fn new_parts(&self, call: &CallContext) -> impl Iterator<Item = (u32, &ContextPart)> {
        let carried = call.carried;
        self.chain(call.last_part).take_while(move |(_, part)| part.end > carried)
    }

    /// Of a part and those before it, the one that has the token at a position. It takes logarithmic time.
    pub fn part_at(&self, last: Option<u32>, position: u64) -> Option<(u32, &ContextPart)> {
        let mut index = last?;
        loop {
            let part = self.part(index)?;
            if part.start <= position {
                return Some((index, part));
            }
            index = if self.part(part.jump)?.end > position { part.jump } else { part.parent? };
        }
    }

    /// Adds a part after `parent`, and gives its position.
    pub fn push(
        &mut self,
        parent: Option<u32>,
        tokens: u64,
        subject: u32,
        call: u32,
        result: Option<ResultInfo>,
    ) -> u32 {
        let index = self.parts.len() as u32;
        let mut part = ContextPart { parent, end: tokens, subject, call, result, jump: index, ..Default::default() };
        if let Some((parent, above)) = parent.zip(self.part(parent)) {
            // If the parent's jump and the next have equal lengths, jump over both, as in Myers's skew-binary lists.
            let is_even = |far: &&ContextPart| {
                self.part(far.jump).is_some_and(|farther| above.depth - far.depth == far.depth - farther.depth)
            };
            part.jump = self.part(above.jump).filter(is_even).map_or(parent, |far| far.jump);
            (part.start, part.end, part.depth) = (above.end, above.end + tokens, above.depth + 1);
        }
        self.parts.push(part);
        index
    }
}
