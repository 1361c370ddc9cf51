//! The grouping engine: it adds each call's usage to its key's group, and makes a row of each key.

use itertools::Itertools;
use std::cmp::Reverse;

use jiff::civil::Date;
use rustc_hash::FxHashMap;

use super::{BranchDetail, By, Detail, Row, Selection, SessionDetail, Tally, ToolDetail, Usage};
use crate::{
    ledger::Call,
    model::{Amount, Period, Time, UNKNOWN_BRANCH},
    pricing::PricingNotes,
};

pub const UNDATED: &str = "undated";
const NO_TOOL: &str = "(none)";
/// A session's model is compared with only this many before it. Repeats that slip through are removed at the end.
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
}

struct Group<'a> {
    /// Any one of its calls, for what they have in common.
    example: Call<'a>,
    tally: Tally,
    uses: u64,
    times: Option<(Time, Time)>,
    models: Vec<&'a str>,
    parts: Groups<'a>,
}

type Groups<'a> = FxHashMap<Key<'a>, Group<'a>>;

/// The rows, and the totals and notes of the same calls, which are priced once for both.
pub fn rows(selection: &Selection, by: By, split_by: Option<By>) -> (Vec<Row>, (Usage, PricingNotes)) {
    let mut groups = Groups::default();
    let totals = selection.totals_and_each(selection.calls(), |call, usage, rate| {
        add_call(selection, &mut groups, call, (usage, rate), by, split_by);
    });
    (to_rows(selection, groups, by, split_by), totals)
}

fn add_call<'a>(
    selection: &Selection,
    groups: &mut Groups<'a>,
    call: Call<'a>,
    (usage, rate): (Usage, Option<Amount>),
    by: By,
    then: Option<By>,
) {
    let mut give = |key, share: Usage, rate, uses| {
        let group = groups.entry(key).or_insert_with(|| Group::new(call));
        group.tally.add(&call, &share, rate);
        group.uses += uses;
        if by == By::Session {
            group.note_time_and_model(&call);
        }
        if let Some(then) = then {
            add_call(selection, &mut group.parts, call, (share, rate), then, None);
        }
    };
    let key = match by {
        By::Day | By::Week | By::Month | By::Cycle => match by.period().zip(selection.date_of(&call)) {
            Some((period, date)) => Key::Date(period.start(date, selection.cycle_start_day)),
            None => Key::Undated,
        },
        By::Session => Key::Name(&call.session.key),
        By::Project => Key::Name(call.session.record.project()),
        By::Repo => Key::Name(call.session.repo_key()),
        By::Branch => Key::Branch(call.session.repo_key(), call.branch()),
        By::Group => Key::Group(selection.group_of(&call)),
        By::Model => Key::Name(call.model()),
        By::Person => Key::Name(call.session.person()),
        By::Call => Key::Call(call.index),
        By::Tool if call.record.tools.is_none() => Key::Name(NO_TOOL),
        By::Tool => {
            let (share, first_share) = usage.at_rate(rate).split(call.tools().count() as u64);
            let shares = std::iter::once(first_share).chain(std::iter::repeat(share));
            return call.tools().zip(shares).for_each(|(tool, share)| give(Key::Name(tool), share, None, 1));
        }
    };
    give(key, usage, rate, 0);
}

/// Periods come in calendar order, and everything else costliest first.
fn to_rows(selection: &Selection, groups: Groups, by: By, then: Option<By>) -> Vec<Row> {
    let rows: Vec<_> = groups.into_iter().map(|(key, group)| group.into_row(selection, key, by, then)).collect();
    let acus_first = rows.iter().any(|row| row.usage.has_unrated_acus());
    let order = |row: &Row| (by.period().is_none().then(|| Reverse(row.usage.weight(acus_first))), row.key.clone());
    rows.into_iter().sorted_by_cached_key(order).collect()
}

impl<'a> Group<'a> {
    fn new(example: Call<'a>) -> Self {
        Self { example, tally: Tally::default(), uses: 0, times: None, models: Vec::new(), parts: Groups::default() }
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
            _ => (by == By::Project).then(|| session.project_label.clone()),
        };
        let key = match key {
            Key::Date(date) if by == By::Month => format!("{:04}-{:02}", date.year(), date.month()),
            Key::Date(date) => date.to_string(),
            Key::Undated => UNDATED.into(),
            Key::Name(name) => name.into(),
            Key::Branch(repo, branch) => format!("{repo}@{}", branch.unwrap_or(UNKNOWN_BRANCH)),
            Key::Group(group) => selection.group_name(group).into(),
            Key::Call(_) => return Row { parts, ..Row::of_call(&self.example, usage) },
        };
        let label = label.unwrap_or_else(|| key.clone());
        let detail = match by {
            By::Branch => Some(Detail::Branch(BranchDetail {
                repo: session.repo_key().into(),
                branch: self.example.branch().map(Into::into),
            })),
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
        Row { key, label, detail, usage, parts }
    }
}
