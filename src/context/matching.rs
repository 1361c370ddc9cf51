//! Matches each message that was read again to its call in the ledger.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    ledger::Call,
    model::{Conversation, Fingerprint, Message, MessageRole, Time, Tokens},
};

/// The key for matching a message without ids: its token counts, its tool calls' ids and its time.
type MatchKey = (Tokens, Option<Fingerprint>, Option<Time>);

/// For each node, its call's position in `calls`, which are in time order.
pub fn calls_of_nodes(conversation: &Conversation, calls: &[Call]) -> Vec<Option<usize>> {
    if conversation.nodes.is_empty() {
        return Vec::new();
    }
    let each = || calls.iter().zip(0..);
    let by_request: FxHashMap<_, _> =
        each().filter_map(|(call, at)| Some((Fingerprint::of(call.request_id()?), at))).collect();
    let by_message: FxHashMap<_, _> = each().filter_map(|(call, at)| Some((call.record.message_id?, at))).collect();
    let messages = || conversation.nodes.iter().map(|node| &node.message);
    let by_id = |message: &Message| {
        let by_request = message.request_id.and_then(|id| by_request.get(&id));
        by_request.or_else(|| by_message.get(&message.id?)).copied().filter(|_| message.role == MessageRole::Assistant)
    };
    let mut found: Vec<_> = messages().map(by_id).collect();

    // Pair the rest one to one, on fewer fields in each round, since a step's time differs from its stored call's.
    let key_parts: [fn(MatchKey) -> MatchKey; 3] =
        [|all| all, |(tokens, tools, _)| (tokens, tools, None), |(tokens, _, _)| (tokens, None, None)];
    for part_of in key_parts {
        if messages().zip(&found).all(|(message, call)| call.is_some() || message.usage.is_none()) {
            break;
        }
        let taken: FxHashSet<_> = found.iter().flatten().copied().collect();
        let mut free: FxHashMap<MatchKey, VecDeque<usize>> = FxHashMap::default();
        for (Call { record, .. }, at) in each().filter(|(_, at)| !taken.contains(at)) {
            free.entry(part_of((record.tokens, record.tool_call_ids, record.time))).or_default().push_back(at);
        }
        for (message, call) in messages().zip(&mut found).filter(|(_, call)| call.is_none()) {
            let key = message.usage.map(|(tokens, tools)| part_of((tokens, tools, message.time)));
            *call = key.and_then(|key| free.get_mut(&key)?.pop_front());
        }
    }
    found
}
