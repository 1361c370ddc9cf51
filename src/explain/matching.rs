//! Finds, for each message that was read again, the call that the ledger made of it.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    import::conversation::{Conversation, Message, MessageRole},
    ledger::Call,
    model::{Fingerprint, Time, Tokens},
};

/// What a message without ids is known by: its counts, its tool calls' ids and its time.
type Likeness = (Tokens, Option<Fingerprint>, Option<Time>);

/// For each node, its call's position in `calls`, which are in time order.
pub fn calls_of_nodes(conversation: &Conversation, calls: &[Call]) -> Vec<Option<usize>> {
    let each = || calls.iter().zip(0..);
    let by_request: FxHashMap<_, _> = each().filter_map(|(call, at)| Some((call.request_id()?, at))).collect();
    let by_message: FxHashMap<_, _> = each().filter_map(|(call, at)| Some((call.facts.message_id?, at))).collect();
    let messages = || conversation.nodes.iter().map(|node| &node.message);
    let by_id = |message: &Message| {
        let by_request = message.request_id.as_deref().and_then(|id| by_request.get(id));
        by_request.or_else(|| by_message.get(&message.id?)).copied().filter(|_| message.role == MessageRole::Assistant)
    };
    let mut found: Vec<_> = messages().map(by_id).collect();

    // The rest pair off one to one, by less and less: a step's time is not that of its stored call.
    let blurs: [fn(Likeness) -> Likeness; 3] =
        [|all| all, |(tokens, tools, _)| (tokens, tools, None), |(tokens, _, _)| (tokens, None, None)];
    for blur in blurs {
        let taken: FxHashSet<_> = found.iter().flatten().copied().collect();
        let mut free: FxHashMap<Likeness, VecDeque<usize>> = FxHashMap::default();
        for (Call { facts, .. }, at) in each().filter(|(_, at)| !taken.contains(at)) {
            free.entry(blur((facts.tokens, facts.tool_call_ids, facts.time))).or_default().push_back(at);
        }
        for (message, call) in messages().zip(&mut found).filter(|(_, call)| call.is_none()) {
            let likeness = message.usage.map(|(tokens, tools)| blur((tokens, tools, message.time)));
            *call = likeness.and_then(|likeness| free.get_mut(&likeness)?.pop_front());
        }
    }
    found
}
