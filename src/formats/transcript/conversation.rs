//! A transcript as a chain of nodes, with each tool result a node of its own, as it is in a store.

use crate::model::{Conversation, Message, MessageNode, Place, Source};

/// A step, and the tool results that it holds.
pub type Step = (Message, Vec<Message>);

pub fn of_steps(mut steps: Vec<Step>) -> Conversation {
    put_summaries_in_order(&mut steps);
    let mut conversation = Conversation { source: Source::Transcript, ..Conversation::default() };
    let mut sidekick_tip = None;
    for (step, results) in steps {
        let tip = if step.is_sidekick { &mut sidekick_tip } else { &mut conversation.tip };
        for message in std::iter::once(step).chain(results) {
            let id = Place::Position(conversation.nodes.len() as u64);
            conversation.nodes.push(MessageNode { id, parent: tip.replace(id), message });
        }
    }
    conversation.subagent_heads.extend(sidekick_tip);
    conversation
}

/// Devin writes a summary ahead of the steps that it carries over, which keep their old times and large contexts.
/// This moves it to where the context really shrank.
fn put_summaries_in_order(steps: &mut [Step]) {
    for start in (0..steps.len()).rev() {
        let Some(rest) = steps.get_mut(start..) else { continue };
        if let Some(moved) = carried_over(rest).and_then(|count| rest.get_mut(..=count)) {
            moved.rotate_left(1);
        }
    }
}

/// If the first step is a summary: how many of the steps after it really happened before it.
fn carried_over(steps: &[Step]) -> Option<usize> {
    let ((summary, _), after) = steps.split_first().filter(|((first, _), _)| first.is_summary)?;
    let mut context = 0;
    for (count, (step, _)) in after.iter().enumerate().filter(|(_, (step, _))| !step.is_sidekick) {
        let Some((tokens, _)) = step.usage else { continue };
        if tokens.prompt() < context {
            return Some(count);
        }
        if step.time? >= summary.time? {
            break;
        }
        context = tokens.prompt();
    }
    None
}
