//! Picks the calls that a report is about, and accounts for those that it leaves out.

use std::{cmp::Ordering, rc::Rc};

use itertools::Itertools;
use jiff::{civil::Date, tz::TimeZone};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use super::{PlaceFilter, ReportOptions, Tally, Usage, coverage, filter::Filter};
use crate::{
    config::{Config, UNGROUPED},
    ledger::{Call, CallStatus, CallTable, Ledger},
    model::{Amount, Dates, Days, Diagnostic, Error, Result, Severity, parse_zone},
    pricing::{Pricing, PricingNotes, PricingNotesBuilder},
};

/// The most sessions that one diagnostic lists.
const NAMED_SESSIONS: usize = 5;

/// What is not in the totals, among the calls that pass the report's filters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct Audit {
    /// Extra copies of calls. A call counts once, however many copies it has.
    pub duplicate_calls: u64,
    /// Transcript steps that their session's store should have, and does not.
    pub unmatched_steps: u64,
    /// Sessions that Devin hides, and that were left out.
    pub hidden_sessions: u64,
    /// The calls of those sessions.
    pub hidden_calls: u64,
}

pub struct Selection {
    pub table: Rc<CallTable>,
    pub pricing: Pricing,
    pub zone: TimeZone,
    dates: Dates,
    pub cycle_start_day: i8,
    pub audit: Audit,
    pub diagnostics: Vec<Diagnostic>,
    /// For each session of the table, whether it passes the filters.
    wanted_sessions: Vec<bool>,
    chosen: Vec<u32>,
    /// For each session, its group's position in `group_names`. It is empty unless the options are about groups.
    groups: Vec<Option<usize>>,
    group_names: Vec<String>,
}

impl Selection {
    pub fn new(ledger: &Ledger, config: &Config, options: &ReportOptions) -> Result<Self> {
        let zone = parse_zone(options.timezone.as_deref())?;
        let today = options.now.map(|now| now.date_in(&zone));
        let days = Days::parse(options.since.as_deref(), options.until.as_deref(), today)?;
        let days = match (options.period, today, days) {
            (None, _, _) => days,
            (Some(period), Some(today), None) => Some(period.around(today, config.settings.cycle_start_day())),
            (Some(_), None, _) => return Err(Error::new("invalid-option", "The core has no clock. Give now.")),
            _ => return Err(Error::new("invalid-option", "Give a period, or since and until: not both.")),
        };
        let places = PlaceFilter::new(ledger, config, options)?;
        let select = |table: Rc<CallTable>| {
            let mut selection = Self {
                diagnostics: [table.diagnostics.clone(), places.diagnostics(ledger, &table.sessions)].concat(),
                groups: places.groups_of(&table.sessions),
                group_names: config.settings.groups.iter().map(|group| group.name.clone()).collect(),
                table,
                pricing: config.pricing(options.acu_usd_rate, &zone)?.with_model(options.as_model.as_deref())?,
                zone: zone.clone(),
                dates: Dates::new(zone.clone()),
                cycle_start_day: config.settings.cycle_start_day(),
                audit: Audit::default(),
                wanted_sessions: Vec::new(),
                chosen: Vec::new(),
            };
            selection.diagnostics.extend(config.diagnostics_for(options.acu_usd_rate.is_some()).cloned());
            selection.choose(options, &places, days);
            selection.diagnostics.sort();
            Ok(selection)
        };
        let selection = select(ledger.call_table(options.source, days)?)?;
        // If a filter matches nothing in these days, load all days to tell a misspelling from a quiet period.
        let may_be_misspelt = || {
            let filter = Filter::new(options, &selection.table);
            selection.chosen.is_empty() && !(filter.in_words().is_empty() && places.in_words().is_empty())
                || !(filter.unknown_values().is_empty() && places.unknown_values(&selection.table).is_empty())
        };
        if !selection.table.is_complete && may_be_misspelt() {
            return select(ledger.call_table(options.source, None)?);
        }
        Ok(selection)
    }

    pub fn calls(&self) -> impl Iterator<Item = Call<'_>> + Clone {
        self.chosen.iter().filter_map(|&index| self.table.call(index))
    }

    /// The calls' positions in the table, in time order, with undated calls last.
    pub fn in_time_order(&self) -> Vec<u32> {
        let time = |call: &Call| call.time().map_or(i64::MAX, |time| time.micros());
        let mut calls: Vec<_> = self.calls().map(|call| (time(&call), call.index)).collect();
        calls.sort_unstable();
        for ties in calls.chunk_by_mut(|one, next| one.0 == next.0).filter(|ties| ties.len() > 1) {
            ties.sort_by(|one, other| {
                let pair = self.table.call(one.1).zip(self.table.call(other.1));
                pair.map_or(Ordering::Equal, |(one, other)| one.time_order(&other))
            });
        }
        calls.into_iter().map(|(_, index)| index).collect()
    }

    pub fn has_session(&self, index: u32) -> bool {
        self.wanted_sessions.get(index as usize) == Some(&true)
    }

    /// The position of a call's group among those of the settings.
    pub fn group_of(&self, call: &Call) -> Option<usize> {
        self.groups.get(call.session_index as usize).copied().flatten()
    }

    pub fn group_name(&self, group: Option<usize>) -> &str {
        group.and_then(|index| self.group_names.get(index)).map_or(UNGROUPED, String::as_str)
    }

    pub fn date_of(&self, call: &Call) -> Option<Date> {
        call.time().map(|time| self.dates.of(time))
    }

    pub fn usage_of_call(&self, call: &Call) -> Usage {
        Usage::of(call, self.pricing.charge(call))
    }

    pub fn usage_of<'a>(&self, calls: impl Iterator<Item = Call<'a>>) -> Usage {
        let mut tally = Tally::default();
        for call in calls {
            let charge = self.pricing.charge(&call);
            tally.add(&call, &Usage::unrated(&call, &charge), charge.rate);
        }
        tally.usage()
    }

    /// The usage of all the calls, and the notes on how it was priced.
    pub fn totals(&self) -> (Usage, PricingNotes) {
        self.totals_of(self.calls())
    }

    pub fn totals_of<'a>(&self, calls: impl Iterator<Item = Call<'a>>) -> (Usage, PricingNotes) {
        let mut tally = Tally::default();
        let notes = self.price_each(calls, |call, usage, rate| tally.add(call, usage, rate));
        (tally.usage(), notes)
    }

    /// Passes each call to `each`, with its [unrated](Usage::unrated) usage and its rate.
    pub fn price_each<'a>(
        &self,
        calls: impl Iterator<Item = Call<'a>>,
        mut each: impl FnMut(&Call<'a>, &Usage, Option<Amount>),
    ) -> PricingNotes {
        let mut notes = PricingNotesBuilder::default();
        calls.for_each(|call| {
            let charge = self.pricing.charge(&call);
            notes.add(&call, &charge);
            each(&call, &Usage::unrated(&call, &charge), charge.rate);
        });
        notes.finish(&self.pricing)
    }

    pub fn zone_name(&self) -> &str {
        self.zone.iana_name().unwrap_or("UTC")
    }

    fn choose(&mut self, options: &ReportOptions, places: &PlaceFilter, days: Option<Days>) {
        let table = self.table.clone();
        let filter = Filter::new(options, &table);
        let in_place = table.sessions.iter().zip(places.takes_sessions(&table.sessions, &self.groups));
        let wanted: Vec<_> = in_place.map(|(session, is_in)| is_in && filter.takes_session(session)).collect();
        let takes_every_call = days.is_none() && filter.takes_every_model() && places.takes_every_branch();
        let mut hidden_sessions: Vec<_> = (table.sessions.iter().zip(&wanted))
            .map(|(session, &wanted)| session.record.hidden && wanted && takes_every_call)
            .collect();
        let (mut undated, mut unmatched, mut filter_matches) = (0, FxHashMap::<&str, u64>::default(), false);

        self.chosen.reserve(if takes_every_call { table.call_count() } else { 0 });
        table.calls().for_each(|call| {
            let session = call.session_index as usize;
            if wanted.get(session) != Some(&true) || !filter.takes_call(&call) || !places.takes_call(&call) {
                return;
            }
            filter_matches = true;
            let counts =
                call.status == CallStatus::Counted || call.status == CallStatus::Hidden && options.include_hidden;
            if let Some(days) = days {
                let date = self.date_of(&call);
                undated += u64::from(date.is_none() && counts);
                if !date.is_some_and(|date| days.contains(date)) {
                    return;
                }
            }
            self.audit.duplicate_calls += u64::from(call.duplicates);
            if counts {
                self.chosen.push(call.index);
            } else if call.status == CallStatus::Hidden {
                self.audit.hidden_calls += 1;
                hidden_sessions.get_mut(session).into_iter().for_each(|left_out| *left_out = true);
            } else {
                self.audit.unmatched_steps += 1;
                *unmatched.entry(call.session.key.as_str()).or_insert(0) += 1;
            }
        });

        let is_counted = |index: u32| {
            let session = wanted.get(index as usize).zip(table.sessions.get(index as usize));
            session.is_some_and(|(&wanted, session)| wanted && (options.include_hidden || !session.record.hidden))
        };
        self.diagnostics.extend(table.gap_diagnostics(is_counted, days, &self.zone));
        if options.session.is_none() {
            let span = coverage::Span { days, now: options.now, zone: &self.zone };
            self.diagnostics.extend(coverage::warnings(&table, |person| filter.takes_person(person), &span));
        }
        self.wanted_sessions = wanted;
        if !options.include_hidden {
            self.audit.hidden_sessions = hidden_sessions.into_iter().map(u64::from).sum();
        }
        if undated > 0 {
            let message = format!(
                "Calls with no time are outside every range of days: {undated} left out. Drop the range to see them."
            );
            self.note(Severity::Warning, "undated-calls", message);
        }
        if !unmatched.is_empty() {
            let unmatched = unmatched.into_iter().sorted().collect_vec();
            let named: Vec<_> =
                unmatched.iter().take(NAMED_SESSIONS).map(|(key, count)| format!("{count} in {key}")).collect();
            let more = if unmatched.len() > NAMED_SESSIONS { ", and more" } else { "" };
            let message = format!(
                "Some transcript steps match no stored call, and the store is believed: {}{more}. Take usage from transcripts alone to see them.",
                named.join(", ")
            );
            self.note(Severity::Info, "unmatched-steps", message);
        }
        let filters = if filter_matches {
            [filter.unknown_values(), places.unknown_values(&table)].concat().join(", or ")
        } else {
            [filter.in_words(), places.in_words()].concat().join(" and ")
        };
        self.note_unknown_branches(places, &filter, days);
        if !filters.is_empty() && table.calls().next().is_some() {
            let listed = if places.in_words().is_empty() {
                "projects, models, people and sessions"
            } else {
                "repos, branches, groups and so on"
            };
            let message = format!("No call has {filters}. The reports of {listed} list them.");
            self.note(Severity::Info, "no-match", message);
        }
    }

    /// The cost of a branch is a lower bound if its repository has calls whose branch cannot be told.
    fn note_unknown_branches(&mut self, places: &PlaceFilter, filter: &Filter, days: Option<Days>) {
        if places.takes_every_branch() {
            return;
        }
        let repos: FxHashSet<_> = self.calls().map(|call| call.session.repo_key()).collect();
        let is_in_days = |call: &Call| days.is_none_or(|days| self.date_of(call).is_some_and(|day| days.contains(day)));
        let is_left_out = |call: &Call| {
            (call.status == CallStatus::Counted && self.has_session(call.session_index) && filter.takes_call(call))
                && (repos.contains(call.session.repo_key()) && is_in_days(call))
                && (call.branch().is_none() && !places.takes_call(call))
        };
        let count = self.table.calls().filter(is_left_out).count();
        if count > 0 {
            let message = format!("Calls in the same repository whose branch cannot be told: {count} left out.");
            self.note(Severity::Info, "unknown-branch", message);
        }
    }

    fn note(&mut self, severity: Severity, code: &str, message: String) {
        self.diagnostics.push(Diagnostic::new(severity, code, None, message));
    }
}
