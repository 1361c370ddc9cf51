//! Decides which mentions of one session id are the same session. An id is unique only within its origin,
//! but a session can be copied to another origin, and is then still one session.

use std::ops::Range;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{inputs::Part, merge::FORK_WINDOW_SECONDS};
use crate::model::{CallRecord, InputKind, LOCAL_PERSON, SessionRecord, Time};

/// The origin for transcripts that came by themselves and cannot be assigned to exactly one other origin.
const LOOSE_ORIGIN: &str = "loose";

/// What one part of an input says under a session's id.
pub struct Mention<'a> {
    pub part: &'a Part,
    /// The part's position among all parts.
    pub position: u32,
    pub records: Vec<&'a SessionRecord>,
    /// The positions of its call records in the part.
    pub runs: Vec<Range<u32>>,
    /// Whether it has call records that are still in the cache.
    pub is_deferred: bool,
    pub has_gaps: bool,
}

impl<'a> Mention<'a> {
    /// An empty mention.
    pub fn new(part: &'a Part, position: u32) -> Self {
        Self { part, position, records: Vec::new(), runs: Vec::new(), is_deferred: false, has_gaps: false }
    }

    pub fn has_stored_calls(&self) -> bool {
        self.is_deferred && self.part.format.kind != Some(InputKind::Transcript)
            || self.copies().any(|record| record.source.is_store())
    }

    fn copies(&self) -> impl Iterator<Item = &'a CallRecord> {
        self.runs.iter().flat_map(|run| self.part.records_at(run))
    }
}

/// The mentions of one session.
pub struct Group<'a> {
    /// The origin of the mentions that are not from exports.
    pub live_origin: Option<&'a str>,
    pub person: Option<&'a str>,
    pub mentions: Vec<Mention<'a>>,
}

/// Groups the mentions of one id into sessions, in an order that does not depend on the order of inputs.
pub fn sessions_among(mut mentions: Vec<Mention>) -> Vec<Group> {
    let exported = mentions.extract_if(.., |it| it.part.exported_by.is_some()).collect_vec();
    let mut groups = if mentions.is_empty() { Vec::new() } else { live_groups(mentions) };
    if !exported.is_empty() {
        groups.extend(exported_groups(exported));
        groups = with_archived_joined(groups);
        groups = joined(groups, |one, other| one.may_be(other) && one.shares_a_call_with(other));
        groups = joined(groups, |one, other| {
            let start = one.created_at().next();
            one.may_be(other)
                && one.person.is_some()
                && one.person == other.person
                && start.is_some()
                && start == other.created_at().next()
        });
    }
    groups.sort_by_key(Group::origin);
    groups
}

/// Each origin has its own session, unless it is a copy of another origin's. A file with no origin joins the session
/// that it shares a call with, or else the only session, if there is just one.
fn live_groups(mut placed: Vec<Mention>) -> Vec<Group> {
    let group = |live_origin, mentions| Group { live_origin, person: None, mentions };
    let loose = placed.extract_if(.., |it| it.part.origin().is_none()).collect_vec();
    let mut groups =
        by_origin(placed, LOOSE_ORIGIN).into_iter().map(|(origin, all)| group(Some(origin), all)).collect_vec();
    let has_several_origins = groups.len() > 1;
    groups.extend(loose.into_iter().sorted_by_key(|it| &it.part.path).map(|it| group(None, vec![it])));
    if has_several_origins {
        groups = joined_by_start(without_repeated_rows(joined(groups, Group::shares_a_call_with)));
    }
    let loose = groups.extract_if(.., |it| it.live_origin.is_none()).flat_map(|group| group.mentions).collect_vec();
    match groups.as_mut_slice() {
        [only] => only.mentions.extend(loose),
        _ if loose.is_empty() => {}
        _ => groups.push(group(Some(LOOSE_ORIGIN), loose)),
    }
    groups
}

/// Merges a group that has no calls into another origin's group that has all its session rows.
fn without_repeated_rows(mut groups: Vec<Group>) -> Vec<Group> {
    for position in (0..groups.len()).rev() {
        let group = groups.remove(position);
        let has_its_rows = |other: &&mut Group| {
            other.live_origin.is_some() && group.rows().all(|row| other.rows().any(|theirs| theirs == row))
        };
        match groups.iter_mut().find(has_its_rows).filter(|_| !group.has_calls()) {
            Some(original) => original.mentions.extend(group.mentions),
            None => groups.insert(position, group),
        }
    }
    groups
}

/// Joins groups with the same start time, as copies of one session, unless two of them have calls and share none.
fn joined_by_start(groups: Vec<Group>) -> Vec<Group> {
    let starts_with_calls = groups.iter().filter(|it| it.has_calls()).filter_map(|it| it.created_at().min()).counts();
    joined(groups, |one, other| {
        let start = one.created_at().min().filter(|start| starts_with_calls.get(start).is_none_or(|&count| count == 1));
        start.is_some() && start == other.created_at().min()
    })
}

/// Joins archived sessions to local ones by start time. Most are archived, so comparing calls would load them all.
fn with_archived_joined(groups: Vec<Group>) -> Vec<Group> {
    let has_one_origin = groups.iter().filter(|group| group.live_origin.is_some()).count() == 1;
    joined(groups, |one, other| {
        has_one_origin
            && one.live_origin.or(other.live_origin).is_some()
            && one.person.or(other.person) == Some(LOCAL_PERSON)
            && one.may_be(other)
            && one.created_at().min() == other.created_at().min()
    })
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

fn by_origin<'a>(mut mentions: Vec<Mention<'a>>, of_loose: &'a str) -> Vec<(&'a str, Vec<Mention<'a>>)> {
    let origin_of = |mention: &Mention<'a>| mention.part.origin().unwrap_or(of_loose);
    let order = |mention: &Mention<'a>| (origin_of(mention), &mention.part.path, &mention.part.exported_by);
    // Fast path: most mentions are from one database, and sorting by long paths is slow.
    let is_one_input = mentions.iter().map(|it| (it.part.input, &it.part.exported_by)).all_equal();
    if let Some(origin) = mentions.first().filter(|_| is_one_input).map(origin_of) {
        return vec![(origin, mentions)];
    }
    mentions.sort_by_key(order);
    let mut origins = Vec::new();
    while let Some(origin) = mentions.first().map(origin_of) {
        let others = mentions.split_off(mentions.partition_point(|it| origin_of(it) == origin));
        origins.push((origin, std::mem::replace(&mut mentions, others)));
    }
    origins
}

fn joined<'a>(mut groups: Vec<Group<'a>>, is_same: impl Fn(&Group<'a>, &Group<'a>) -> bool) -> Vec<Group<'a>> {
    let mut at = 0;
    while let Some([session, later @ ..]) = groups.get_mut(at..) {
        match later.iter_mut().zip(at + 1..).find(|(other, _)| is_same(session, other)) {
            Some((other, position)) => {
                (session.live_origin, session.person) =
                    (session.live_origin.or(other.live_origin), session.person.or(other.person));
                session.mentions.append(&mut other.mentions);
                groups.remove(position);
            }
            None => at += 1,
        }
    }
    groups
}

impl<'a> Group<'a> {
    pub fn origin(&self) -> &'a str {
        self.live_origin.or(self.person).unwrap_or_default()
    }

    pub fn has_calls(&self) -> bool {
        self.mentions.iter().any(|mention| mention.is_deferred || !mention.runs.is_empty())
    }

    /// The session records with real details. Those of transcripts and logs have little more than the id.
    fn rows(&self) -> impl Iterator<Item = &'a SessionRecord> {
        let has_rows =
            |it: &&Mention| !matches!(it.part.format.kind, Some(InputKind::Transcript | InputKind::SessionLog));
        self.mentions.iter().filter(has_rows).flat_map(|mention| mention.records.iter().copied())
    }

    /// Whether the two may be one session. Not if they are from two folders or two people, or one export lists both.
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
        self.mentions.iter().flat_map(Mention::copies)
    }

    fn created_at(&self) -> impl Iterator<Item = Time> {
        self.mentions.iter().flat_map(|mention| &mention.records).filter_map(|record| record.created_at)
    }

    /// For each exported mention, its input and its number among that input's sessions of this id.
    fn export_numbers(&self) -> impl Iterator<Item = (u32, u32)> {
        self.mentions.iter().filter_map(|it| Some((it.part.input, it.part.exported_by.as_ref()?.number)))
    }
}

/// Whether two copies with equal token counts would count as one call if they were in the same session.
fn looks_like(one: &CallRecord, other: &CallRecord) -> bool {
    let has_other_id = one.request_id.and(other.request_id).is_some();
    match (one.source.is_store(), other.source.is_store()) {
        _ if has_other_id => false,
        (true, true) => {
            let known_by = |it: &CallRecord| (it.place, it.time, it.acu);
            one.message_id.or(other.message_id).is_none() && known_by(one) == known_by(other)
        }
        (false, false) => {
            one.signature() == other.signature()
                && (one.time.is_some() || (one.place, one.acu) == (other.place, other.acu))
        }
        _ => {
            let is_near = |(one, other): (Time, Time)| one.seconds_from(other).abs() <= FORK_WINDOW_SECONDS;
            one.time.zip(other.time).is_none_or(is_near)
                && one.tool_call_ids.zip(other.tool_call_ids).is_none_or(|(one, other)| one == other)
        }
    }
}
