//! The grouping engine: it adds each call's usage to its key's group, and makes a row of each key.

use itertools::Itertools;
use std::cmp::Reverse;

use indexmap::IndexMap;
use jiff::civil::Date;
use rustc_hash::FxBuildHasher;

use super::{
    BranchDetail, By, Detail, PersonDetail, Row, Selection, SessionDetail, Tally, ToolDetail, Usage,
    causes::{self, Share, occurrences::Occurrences},
};
use crate::{
    ledger::Call,
    model::{Amount, Cause, Error, Period, Result, Subject, Time, UNKNOWN_BRANCH},
    pricing::PricingNotes,
};

pub const UNDATED: &str = "undated";
const NO_TOOL: &str = "(none)";
/// A call's model is checked against only this many of the session's latest. Duplicates are removed at the end.
const RECENT_MODELS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key<'a> {
    /// The first day of a period.
    Date(Date),
    Undated,
    Name(&'a str),
    /// A repository, and a branch of it.
    Branch(&'a str, Option<&'a str>),
    /// A position among the groups of the settings.
    Group(Option<usize>),
    Call(u32),
    Cause(&'a Cause),
    Subject(&'a Subject),
}

struct Group<'a> {
    /// Any one of its calls, for what they have in common.
    example: Call<'a>,
    tally: Tally,
    uses: u64,
    times: Option<(Time, Time)>,
    models: Vec<&'a str>,
    occurrences: Occurrences<'a>,
    parts: Groups<'a>,
}

#[derive(Default)]
struct Groups<'a> {
    all: IndexMap<Key<'a>, Group<'a>, FxBuildHasher>,
    /// The position of the last group used. It saves a lookup, since consecutive calls often share a key.
    last: usize,
}

impl<'a> Groups<'a> {
    fn group_for(&mut self, key: Key<'a>, call: &Call<'a>) -> Option<&mut Group<'a>> {
        if self.all.get_index(self.last).is_none_or(|(last, _)| *last != key) {
            let entry = self.all.entry(key);
            self.last = entry.index();
            entry.or_insert_with(|| Group::new(*call));
        }
        self.all.get_index_mut(self.last).map(|(_, group)| group)
    }
}

/// The rows, and the totals and notes of the same calls, which are priced once for both.
pub fn rows(selection: &Selection, by: By, split_by: Option<By>) -> (Vec<Row>, (Usage, PricingNotes)) {
    let mut groups = Groups::default();
    let notes = selection.price_each(selection.calls(), |call, usage, rate| {
        add_call(selection, &mut groups, call, (usage, rate), None, by, split_by);
    });
    let mut totals = Tally::default();
    groups.all.values().for_each(|group| totals.include(&group.tally));
    // By tool, add up the totals afresh, since each call's dollars were rounded before being divided among its tools.
    let totals = if by == By::Tool { selection.usage_of(selection.calls()) } else { totals.usage() };
    (to_rows(selection, groups, by, split_by), (totals, notes))
}

/// Like [`rows`], for any grouping. Grouping by cause or subject can fail, since it needs the inputs' outlines.
pub fn try_rows(selection: &Selection, by: By, split_by: Option<By>) -> Result<(Vec<Row>, (Usage, PricingNotes))> {
    if !by.goes_by_context() && !split_by.is_some_and(By::goes_by_context) {
        return Ok(rows(selection, by, split_by));
    }
    let other = [Some(by), split_by].into_iter().flatten().find(|by| !by.goes_by_context());
    if other == Some(By::Tool) {
        let message = "Causes and tools divide a call in different ways, so neither can split the other. Split causes by subject.";
        return Err(Error::new("invalid-option", message));
    }
    let mut groups = Groups::default();
    causes::each_share(selection, |call| other.map(|by| key_of(selection, call, by)), &mut |share| {
        add_call(selection, &mut groups, &share.calls[0], (&share.usage, None), Some(&share), by, split_by);
    })?;
    let (mut rows, totals) = (to_rows(selection, groups, by, split_by), selection.totals());
    rows.iter_mut().for_each(|row| row.set_share(&totals.0, false));
    Ok((rows, totals))
}

/// With a share, `usage` is that share's, and `call` stands for all its calls.
fn add_call<'a>(
    selection: &Selection,
    groups: &mut Groups<'a>,
    call: &Call<'a>,
    (usage, rate): (&Usage, Option<Amount>),
    share: Option<&Share<'a>>,
    by: By,
    then: Option<By>,
) {
    let mut give = |key, usage: &Usage, rate, uses| {
        let Some(group) = groups.group_for(key, call) else { return };
        group.tally.add(call, usage, rate);
        group.uses += uses;
        if by == By::Session {
            group.note_time_and_model(call);
            share.inspect(|share| group.note_time_and_model(&share.calls[1]));
        } else if let Some(share) = share.filter(|_| by == By::Subject) {
            group.occurrences.add(call.session, share.cost);
        }
        if let Some(then) = then {
            add_call(selection, &mut group.parts, call, (usage, rate), share, then, None);
        }
    };
    if by == By::Tool && call.record.tools.is_some() {
        let (part, first_part) = usage.at_rate(rate).split(call.tools().count() as u64);
        let parts = std::iter::once(first_part).chain(std::iter::repeat(part));
        return call.tools().zip(parts).for_each(|(tool, part)| give(Key::Name(tool), &part, None, 1));
    }
    let key = match (by, share) {
        (By::Cause, Some(share)) => Key::Cause(&share.subject.cause),
        (By::Subject, Some(share)) => Key::Subject(share.subject),
        _ => key_of(selection, call, by),
    };
    give(key, usage, rate, share.map_or(0, |share| share.uses));
}

/// The key of a call that is not divided among several.
fn key_of<'a>(selection: &Selection, call: &Call<'a>, by: By) -> Key<'a> {
    match by {
        By::Day | By::Week | By::Month | By::Cycle => match by.period().zip(selection.date_of(call)) {
            Some((period, date)) => Key::Date(period.start(date, selection.cycle_start_day)),
            None => Key::Undated,
        },
        By::Session => Key::Name(&call.session.key),
        By::Project => Key::Name(call.session.record.project()),
        By::Repo => Key::Name(call.session.repo_key()),
        By::Branch => Key::Branch(call.session.repo_key(), call.branch()),
        By::Group => Key::Group(selection.group_of(call)),
        By::Model => Key::Name(call.model()),
        By::Person => Key::Name(call.session.person()),
        By::Call => Key::Call(call.index),
        By::Tool | By::Cause | By::Subject => Key::Name(NO_TOOL),
    }
}

/// Periods come in calendar order, and everything else costliest first.
fn to_rows(selection: &Selection, groups: Groups, by: By, then: Option<By>) -> Vec<Row> {
    let rows: Vec<_> = groups.all.into_iter().map(|(key, group)| group.into_row(selection, key, by, then)).collect();
    let acus_first = rows.iter().any(|row| row.usage.has_unrated_acus());
    let order = |row: &Row| (by.period().is_none().then(|| Reverse(row.usage.weight(acus_first))), row.key.clone());
    rows.into_iter().sorted_by_cached_key(order).collect()
}

impl<'a> Group<'a> {
    fn new(example: Call<'a>) -> Self {
        let (tally, uses, times, models, occurrences, parts) = Default::default();
        Self { example, tally, uses, times, models, occurrences, parts }
    }

    fn note_time_and_model(&mut self, call: &Call<'a>) {
        if let Some(time) = call.time() {
            self.times = Some(self.times.map_or((time, time), |(first, last)| (first.min(time), last.max(time))));
        }
        if !self.models.iter().rev().take(RECENT_MODELS).any(|model| *model == call.model()) {
            self.models.push(call.model());
        }
    }

    fn into_row(self, selection: &Selection, key: Key, by: By, then: Option<By>) -> Row {
        let (usage, session) = (self.tally.usage(), self.example.session);
        let parts = then.map(|then| to_rows(selection, self.parts, then, None));
        let label = match key {
            Key::Date(date) if by == By::Cycle => {
                Some(format!("{date}..{}", Period::Cycle.around(date, selection.cycle_start_day).until))
            }
            Key::Cause(cause) => Some(cause.label()),
            _ => (by == By::Project).then(|| session.project_label.clone()),
        };
        let key = match key {
            Key::Date(date) if by == By::Month => format!("{:04}-{:02}", date.year(), date.month()),
            Key::Date(date) => date.to_string(),
            Key::Undated => UNDATED.into(),
            Key::Name(name) => name.into(),
            Key::Branch(repo, branch) => format!("{repo}@{}", branch.unwrap_or(UNKNOWN_BRANCH)),
            Key::Group(group) => selection.group_name(group).into(),
            Key::Cause(cause) => cause.key(),
            Key::Subject(subject) => {
                return Row { parts, ..Row::of_subject(subject, usage, self.uses, self.occurrences.listed()) };
            }
            Key::Call(_) => return Row { parts, ..Row::of_call(&self.example, usage) },
        };
        let label = label.unwrap_or_else(|| key.clone());
        let detail = match by {
            By::Branch => Some(Detail::Branch(BranchDetail {
                repo: session.repo_key().into(),
                branch: self.example.branch().map(Into::into),
            })),
            By::Cause => Some(Detail::Cause(Default::default())),
            By::Tool => Some(Detail::Tool(ToolDetail { uses: self.uses })),
            By::Session => Some(Detail::Session(SessionDetail {
                session_id: session.record.id.clone(),
                origin: session.origin.clone(),
                person: session.person().into(),
                title: session.record.title.clone(),
                project: session.record.project().into(),
                project_label: session.project_label.clone(),
                hidden: session.record.hidden,
                first_call_at: self.times.map(|(first, _)| first),
                last_call_at: self.times.map(|(_, last)| last),
                models: self.models.into_iter().sorted().dedup().map(Into::into).collect(),
            })),
            _ => None,
        };
        let person = (by == By::Person).then(|| PersonDetail::of(&key, &selection.table));
        Row { key, label, detail, usage, person, of_cause: None, parts }
    }
}
