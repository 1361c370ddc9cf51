//! Every call once, with the sessions that it was seen in. Which of them owns it is for the books to say.

use super::{
    Ledger, UsageSource,
    calls::Calls,
    identity::{self, Identified, Presence},
    matching::{self, Fate},
    sessions::Sessions,
    sums::Span,
};

pub struct Settled {
    pub sessions: Sessions,
    pub calls: Calls,
    pub fates: Vec<Fate>,
    /// Sorted, with one for each session and call.
    pub presences: Vec<Presence>,
    /// One for each call, if the ledger holds sums.
    pub spans: Vec<Span>,
}

impl Settled {
    pub fn of(ledger: &Ledger, source: UsageSource) -> Self {
        let sessions = Sessions::of(ledger);
        if !ledger.has_each_call() {
            return Self::of_sums(ledger, sessions);
        }
        let mut identified = identity::identify(ledger, &sessions, source);
        let fates = matching::match_steps(&mut identified, &ledger.names);
        let Identified { calls, mut presences } = identified;
        presences.sort_unstable();
        presences.dedup_by(|next, kept| {
            let is_same = (next.session, next.call) == (kept.session, kept.call);
            kept.in_store |= is_same && next.in_store;
            is_same
        });
        Self { sessions, calls, fates, presences, spans: Vec::new() }
    }

    fn of_sums(ledger: &Ledger, sessions: Sessions) -> Self {
        let (mut calls, mut fates, mut presences, mut spans) = (Calls::default(), vec![], vec![], vec![]);
        for (sheaf, sums) in &ledger.sheaves {
            let range = calls.len() as u32..(calls.len() + sums.len()) as u32;
            for session in sheaf.seen_in.iter().filter_map(|address| sessions.at(address)) {
                presences.extend(range.clone().map(|call| Presence { session, call, in_store: false }));
            }
            calls.push_all(sums.clone());
            fates.resize(calls.len(), if sheaf.is_unmatched { Fate::Unmatched } else { Fate::Counts });
            spans.extend_from_slice(&sheaf.spans);
        }
        identity::sort_by_number(&mut presences, |presence| presence.session);
        Self { sessions, calls, fates, presences, spans }
    }
}

pub fn presences_in(all: &[Presence], session: u32) -> &[Presence] {
    let end_of = |session| all.partition_point(|seen| seen.session < session);
    all.get(end_of(session)..end_of(session + 1)).unwrap_or_default()
}
