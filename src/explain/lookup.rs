//! Finds a session from the name that a user typed.

use crate::{
    ledger::{CallStatus, CallTable, Session},
    model::{Error, Result},
};

const LATEST: &str = "latest";
/// The most sessions that one error lists.
const NAMED_SESSIONS: usize = 8;

/// The session with this id, `id@origin` or start of either, or the `latest`, and its position in the table.
pub fn find<'a>(table: &'a CallTable, name: &str) -> Result<(u32, &'a Session)> {
    let matching = |fits: &dyn Fn(&Session) -> bool| -> Vec<(u32, &Session)> {
        (0..).zip(&table.sessions).filter(|(_, session)| fits(session)).collect()
    };
    let in_full = |session: &Session| format!("{}@{}", session.record.id, session.origin);
    let mut found = matching(&|session| session.record.id == name || session.key == name || in_full(session) == name);
    if found.is_empty() && name == LATEST {
        return latest(table).ok_or_else(|| unknown("No session has a call yet, so none is the latest."));
    }
    if found.is_empty() && !name.is_empty() {
        found = matching(&|session| in_full(session).starts_with(name));
        // A hidden session is in no list that the user saw, so it must not make a prefix ambiguous.
        if found.iter().any(|(_, session)| !session.record.hidden) {
            found.retain(|(_, session)| !session.record.hidden);
        }
    }
    match found.as_slice() {
        [] => Err(unknown(&format!("No session's id is or starts with \"{name}\"."))),
        [only] => Ok(*only),
        several => {
            let keys: Vec<_> = several.iter().take(NAMED_SESSIONS).map(|(_, session)| session.key.as_str()).collect();
            let more = if several.len() > NAMED_SESSIONS { ", and more" } else { "" };
            let (count, keys) = (several.len(), keys.join(", "));
            Err(Error::new("ambiguous-session", format!("\"{name}\" fits {count} sessions: {keys}{more}. Give one.")))
        }
    }
}

fn latest(table: &CallTable) -> Option<(u32, &Session)> {
    let counted = table.calls().filter(|call| call.status == CallStatus::Counted);
    counted.max_by_key(|call| (call.time(), call.session_index)).map(|call| (call.session_index, call.session))
}

fn unknown(problem: &str) -> Error {
    Error::new("unknown-session", format!("{problem} The sessions report lists the ids."))
}
