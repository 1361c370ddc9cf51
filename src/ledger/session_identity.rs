//! Decides which mentions of one session id are the same session. An id is unique only within its origin.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{inputs::Part, matching::FORK_WINDOW_SECONDS};
use crate::model::{CallRecord, SessionRecord, Time};

/// The origin of the loose transcripts that no single other origin claims.
const LOOSE_ORIGIN: &str = "loose";

/// What one part of an input says under a session's id.
pub struct Mention<'a> {
    pub part: &'a Part,
    /// The part's position among all parts.
    pub position: u32,
    pub records: Vec<&'a SessionRecord>,
    pub runs: Vec<&'a [CallRecord]>,
}

/// The mentions of one session.
pub struct Group<'a> {
    /// The origin of the mentions that are not from exports.
    pub live_origin: Option<&'a str>,
    pub person: Option<&'a str>,
    pub mentions: Vec<Mention<'a>>,
}

/// The sessions come in an order that does not depend on the order of inputs.
pub fn sessions_among(mentions: Vec<Mention>) -> Vec<Group> {
    let (exported, live): (Vec<_>, Vec<_>) = mentions.into_iter().partition(|it| it.part.exported_by.is_some());
    let mut groups = live_groups(live);
    if !exported.is_empty() {
        groups.extend(exported_groups(exported));
        groups = joined(groups, Group::shares_a_call_with);
        groups = joined(groups, |one, other| {
            let start = one.created_at().next();
            one.person.is_some() && one.person == other.person && start.is_some() && start == other.created_at().next()
        });
    }
    groups.sort_by_key(Group::origin);
    groups
}

fn live_groups(mentions: Vec<Mention>) -> Vec<Group> {
    let claimants = || mentions.iter().filter_map(|mention| mention.part.origin());
    let of_loose = claimants().next().filter(|first| claimants().all(|origin| origin == *first));
    let groups = by_origin(mentions, of_loose.unwrap_or(LOOSE_ORIGIN)).into_iter();
    groups.map(|(origin, mentions)| Group { live_origin: Some(origin), person: None, mentions }).collect()
}

/// One person's exports are one origin, unless they show that the person had two sessions of this id.
fn exported_groups(mentions: Vec<Mention>) -> Vec<Group> {
    let groups = by_origin(mentions, LOOSE_ORIGIN).into_iter().flat_map(|(person, mentions)| {
        let person = Some(person);
        let all = Group { live_origin: None, person, mentions };
        if all.export_numbers().all(|(_, number)| number == 1) && all.created_at().min() == all.created_at().max() {
            return vec![all];
        }
        all.mentions.into_iter().map(|it| Group { live_origin: None, person, mentions: vec![it] }).collect()
    });
    groups.collect()
}

fn by_origin<'a>(mentions: Vec<Mention<'a>>, of_loose: &'a str) -> Vec<(&'a str, Vec<Mention<'a>>)> {
    let origin_of = |mention: &Mention<'a>| mention.part.origin().unwrap_or(of_loose);
    let mut origins: Vec<(_, Vec<_>)> = Vec::new();
    for mention in mentions.into_iter().sorted_by_key(|it| (origin_of(it), &it.part.path, &it.part.exported_by)) {
        match origins.last_mut().filter(|(origin, _)| *origin == origin_of(&mention)) {
            Some((_, same)) => same.push(mention),
            None => origins.push((origin_of(&mention), vec![mention])),
        }
    }
    origins
}

fn joined<'a>(mut groups: Vec<Group<'a>>, is_same: fn(&Group<'a>, &Group<'a>) -> bool) -> Vec<Group<'a>> {
    let mut sessions = Vec::new();
    while !groups.is_empty() {
        let mut session = groups.remove(0);
        while let Some(index) = groups.iter().position(|other| session.may_be(other) && is_same(&session, other)) {
            let other = groups.remove(index);
            (session.live_origin, session.person) =
                (session.live_origin.or(other.live_origin), session.person.or(other.person));
            session.mentions.extend(other.mentions);
        }
        sessions.push(session);
    }
    sessions
}

impl<'a> Group<'a> {
    pub fn origin(&self) -> &'a str {
        self.live_origin.or(self.person).unwrap_or_default()
    }

    /// Two folders' sessions stay apart, as do two people's, and two that one export lists apart.
    fn may_be(&self, other: &Self) -> bool {
        let is_listed_apart = |(input, number)| other.export_numbers().any(|it| it.0 == input && it.1 != number);
        self.live_origin.and(other.live_origin).is_none()
            && self.person.zip(other.person).is_none_or(|(one, other)| one == other)
            && !self.export_numbers().any(is_listed_apart)
    }

    fn shares_a_call_with(&self, other: &Self) -> bool {
        let requests: FxHashSet<_> = other.copies().filter_map(|copy| copy.request_id).collect();
        let messages: FxHashSet<_> = other.copies().filter_map(|copy| copy.message_id).collect();
        let mut by_tokens: FxHashMap<_, Vec<_>> = FxHashMap::default();
        other.copies().for_each(|copy| by_tokens.entry(copy.tokens).or_default().push(copy));
        self.copies().any(|copy| {
            copy.request_id.is_some_and(|id| requests.contains(&id))
                || copy.message_id.is_some_and(|id| messages.contains(&id))
                || by_tokens.get(&copy.tokens).into_iter().flatten().any(|other| looks_like(copy, other))
        })
    }

    fn copies(&self) -> impl Iterator<Item = &'a CallRecord> {
        self.mentions.iter().flat_map(|mention| mention.runs.iter().copied().flatten())
    }

    fn created_at(&self) -> impl Iterator<Item = Time> {
        self.mentions.iter().flat_map(|mention| &mention.records).filter_map(|record| record.created_at)
    }

    /// For each exported mention, its input and its number among that input's sessions of this id.
    fn export_numbers(&self) -> impl Iterator<Item = (u32, u32)> {
        self.mentions.iter().filter_map(|it| Some((it.part.input, it.part.exported_by.as_ref()?.number)))
    }
}

/// Whether two copies with equal token counts would be one call, were they in one session.
fn looks_like(one: &CallRecord, other: &CallRecord) -> bool {
    let has_other_id = one.request_id.and(other.request_id).is_some();
    match (one.source.is_store(), other.source.is_store()) {
        _ if has_other_id => false,
        (true, true) => {
            one.message_id.or(other.message_id).is_none() && (one.place, one.time) == (other.place, other.time)
        }
        (false, false) => one.signature() == other.signature() && (one.time.is_some() || one.place == other.place),
        _ => {
            let is_near = |(one, other): (Time, Time)| one.seconds_from(other).abs() <= FORK_WINDOW_SECONDS;
            one.time.zip(other.time).is_none_or(is_near)
                && one.tool_call_ids.zip(other.tool_call_ids).is_none_or(|(one, other)| one == other)
        }
    }
}
