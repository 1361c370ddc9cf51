//! Counts each kind of waste over all the selected sessions, to tell a pattern from a single case.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    AdviceKind,
    claims::{Thing, Topic},
    loops,
    waste::{Waste, thing_of_tool, wastes_in},
};
use crate::{
    model::{CauseKind, Subject},
    report::causes::attribution::SelectedSession,
};

/// How many make a pattern: large results or repeated reads, and then first reads of a large file.
const MIN_INSTANCES: u64 = 2;
const MIN_FIRST_READS: u64 = 3;
/// It takes this many sessions to conclude that something is never used.
const MIN_SESSIONS: u64 = 3;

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
        let contexts = session.contexts;
        let mut wastes = wastes_in(contexts);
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
