//! A transcript as a chain of nodes, with each tool result a node of its own, as it is in a store.

use super::{Conversation, Message, Node, Texts, message::name};
use crate::{
    import::{file_stem, json::outline},
    model::{Place, Source},
};

/// Goes by brackets, so that the whole steps of a damaged file are read like any others.
pub fn read(path: &str, text: &str, session_id: &str, texts: &mut Texts) -> Option<Conversation> {
    let members: Vec<_> = outline::parts(text).collect();
    let member = |key| members.iter().find_map(|member| outline::value_of(member, key));
    let written_id = member("session_id").and_then(|json| name(serde_json::from_str(json).ok()?));
    if written_id.as_deref().unwrap_or(file_stem(path)) != session_id {
        return None;
    }
    let steps = outline::parts(member("steps")?).take_while(|step| step.whole);
    let mut steps: Vec<_> = steps.filter_map(|step| Message::with_results(step.json, texts)).collect();
    put_summaries_in_order(&mut steps);

    let mut conversation = Conversation::new(Source::Transcript);
    let mut sidekick_tip = None;
    for (step, results) in steps {
        let tip = if step.is_sidekick { &mut sidekick_tip } else { &mut conversation.tip };
        for message in std::iter::once(step).chain(results) {
            let id = Place::Position(conversation.nodes.len() as u64);
            conversation.nodes.push(Node { id, parent: tip.replace(id), message });
        }
    }
    conversation.subagent_heads.extend(sidekick_tip);
    Some(conversation)
}

/// Devin writes a summary ahead of the steps that it carries over, which keep their old times and large contexts.
/// This moves it to where the context really shrank.
fn put_summaries_in_order(steps: &mut [(Message, Vec<Message>)]) {
    for start in (0..steps.len()).rev() {
        let Some(rest) = steps.get_mut(start..) else { continue };
        if let Some(moved) = carried_over(rest).and_then(|count| rest.get_mut(..=count)) {
            moved.rotate_left(1);
        }
    }
}

/// If the first step is a summary: how many of those after it are from before it.
fn carried_over(steps: &[(Message, Vec<Message>)]) -> Option<usize> {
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
