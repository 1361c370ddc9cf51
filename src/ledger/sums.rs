//! Settled calls, added up as far as no report by day, session or model could tell. They hold nothing of a session's
//! row, a price or a time zone, so a later run can take them in place of the calls.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{
    Ledger, UsageSource, evidence,
    matching::Fate,
    sessions::SessionIndex,
    settled::{Settled, presences_in},
};
use crate::model::{Amount, Name, Sighting, Time, Tokens, packed};

/// Since 2020, every day of every zone has begun on a quarter of an hour. Earlier calls are not added up.
const QUARTER_MICROS: i64 = 900_000_000;
const YEAR_2020_MICROS: i64 = 1_577_836_800_000_000;
/// How far back a call looks for its sheaf. To miss it costs only room.
const RECENT_SHEAVES: usize = 16;

/// What the calls of one session id came to. A call that several share is with the first.
#[derive(Serialize, Deserialize)]
pub struct SessionSums {
    pub id: String,
    pub sheaves: Vec<Sheaf>,
}

/// Calls that differ only in their time and their size.
#[derive(Serialize, Deserialize)]
pub struct Sheaf {
    /// Each session's id, and how many sessions of that id come before it.
    pub(super) seen_in: Vec<(String, u32)>,
    pub(super) is_unmatched: bool,
    pub(super) model: Option<String>,
    /// Each is the sum of some calls in one quarter of an hour, with the time of the first.
    #[serde(with = "packed")]
    pub(super) sums: Vec<Sighting>,
    #[serde(with = "packed::plain")]
    pub(super) spans: Vec<Span>,
}

/// How many calls a sum is of, and the microseconds from the first to the last.
pub(super) type Span = [u32; 2];

#[derive(PartialEq)]
struct Kind<'a> {
    also_in: &'a [SessionIndex],
    is_unmatched: bool,
    model: Option<Name>,
    /// Which figures it has, since that decides whether it can be priced and measured.
    figures: [bool; 5],
}

impl Ledger {
    /// For each session id, its sums and its [evidence](evidence::of_sessions).
    pub fn sums(&self) -> Vec<(SessionSums, Vec<u64>)> {
        let settled = Settled::of(self, UsageSource::All);
        let sessions = &settled.sessions.list;
        let mut first_seen_in = vec![None; settled.calls.len()];
        let mut also_seen_in: FxHashMap<u32, Vec<SessionIndex>> = FxHashMap::default();
        for seen in &settled.presences {
            match first_seen_in.get_mut(seen.call as usize) {
                Some(first @ None) => *first = Some((seen.session, false)),
                Some(Some((_, is_shared))) => {
                    *is_shared = true;
                    also_seen_in.entry(seen.call).or_default().push(seen.session);
                }
                None => {}
            }
        }

        let mut all: Vec<(SessionSums, Vec<u64>)> = Vec::new();
        for ((session, index), evidence) in sessions.iter().zip(0..).zip(evidence::of_sessions(self, &settled)) {
            let mut sheaves: Vec<(Kind, Sheaf)> = Vec::new();
            for seen in presences_in(&settled.presences, index) {
                let first =
                    first_seen_in.get(seen.call as usize).copied().flatten().filter(|&(first, _)| first == index);
                let (Some((_, is_shared)), Some(call)) = (first, settled.calls.whole(seen.call as usize)) else {
                    continue;
                };
                let kind = Kind {
                    also_in: if is_shared { also_seen_in.get(&seen.call).map_or(&[], Vec::as_slice) } else { &[] },
                    is_unmatched: settled.fates.get(seen.call as usize) == Some(&Fate::Unmatched),
                    model: call.model,
                    figures: figures_of(&call),
                };
                if let Some((_, sheaf)) = sheaves.iter_mut().rev().take(RECENT_SHEAVES).find(|(its, _)| *its == kind) {
                    sheaf.add(&call);
                    continue;
                }
                let mut sheaf = Sheaf {
                    seen_in: [index]
                        .iter()
                        .chain(kind.also_in)
                        .filter_map(|&it| settled.sessions.address(it))
                        .collect(),
                    is_unmatched: kind.is_unmatched,
                    model: call.model.map(|model| self.names.text(model).into()),
                    sums: Vec::new(),
                    spans: Vec::new(),
                };
                sheaf.add(&call);
                sheaves.push((kind, sheaf));
            }
            let sheaves = sheaves.into_iter().map(|(_, sheaf)| sheaf);
            match all.last_mut().filter(|(last, _)| last.id == session.record.id) {
                Some((namesake, its_evidence)) => {
                    namesake.sheaves.extend(sheaves);
                    its_evidence.extend(evidence);
                }
                None => all.push((SessionSums { id: session.record.id.clone(), sheaves: sheaves.collect() }, evidence)),
            }
        }
        all
    }
}

impl Sheaf {
    fn add(&mut self, call: &Sighting) {
        let time = call.known_time();
        let last = self.sums.last_mut().zip(self.spans.last_mut());
        let Some((sum, [count, length])) = last.filter(|(sum, _)| quarter_of(sum.time) == quarter_of(time)) else {
            self.sums.push(Sighting { time, saved_at: None, request_id: None, tools: None, ..*call });
            return self.spans.push([1, 0]);
        };
        if let Some((first, time)) = sum.time.zip(time) {
            let last = time.micros().max(first.micros() + i64::from(*length));
            (sum.time, *length) = (Some(first.min(time)), (last - first.min(time).micros()) as u32);
        }
        *count += 1;
        sum.duplicates = sum.duplicates.saturating_add(call.duplicates);
        sum.tokens += call.tokens;
        sum.acu = sum.acu + call.acu;
        if let Some(credits) = call.credits.recorded() {
            sum.credits = sum.credits + credits;
        }
    }
}

fn quarter_of(time: Option<Time>) -> Option<i64> {
    time.map(Time::micros)
        .map(|micros| if micros < YEAR_2020_MICROS { micros } else { micros - micros % QUARTER_MICROS })
}

fn figures_of(call: &Sighting) -> [bool; 5] {
    let Tokens { input, output, cache_read, cache_creation } = call.tokens;
    match Amount::recorded(call.acu) {
        Some(_) => [true, call.tokens.total() > 0, false, false, false],
        None => [false, input > 0, output > 0, cache_read > 0, cache_creation > 0],
    }
}
