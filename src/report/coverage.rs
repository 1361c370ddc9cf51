//! Warns when a person's exports do not cover some of a report's days.

use itertools::Itertools;
use jiff::tz::TimeZone;
use rustc_hash::FxHashSet;
use serde::Serialize;

use crate::{
    ledger::CallTable,
    model::{Coverage, Days, Diagnostic, Severity, Time},
};

/// Exports older than this are stale. Four days allows for a machine that is off over a long weekend.
const STALE_SECONDS: f64 = 4.0 * 86_400.0;

/// The further fields of a person's row.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct PersonDetail {
    /// When they last exported. It is `null` for `(local)`, and in version 1 of the export, which does not say.
    pub last_export_at: Option<Time>,
    /// Their exports cover their calls up to this time.
    pub covered_until: Option<Time>,
}

impl PersonDetail {
    pub(super) fn of(person: &str, table: &CallTable) -> Self {
        let own = || table.coverage.iter().map(|(it, _)| it).filter(|it| it.person == person);
        Self { last_export_at: own().map(|it| it.exported_at).max(), covered_until: own().map(|it| it.until).max() }
    }
}

/// The time that a report is about.
pub(super) struct Span<'a> {
    pub days: Option<Days>,
    pub now: Option<Time>,
    pub zone: &'a TimeZone,
}

/// A warning for each stretch of the span that is missing from a wanted person's exports.
pub(super) fn warnings(table: &CallTable, is_wanted: impl Fn(&str) -> bool, span: &Span) -> Vec<Diagnostic> {
    if table.coverage.is_empty() {
        return Vec::new();
    }
    // Skip people whose Devin files are read too, since those have whatever their exports lack.
    let local = table.sessions.iter().filter(|session| session.origin != session.person());
    let local: FxHashSet<_> = local.filter_map(|session| session.exported_as.as_deref()).collect();
    let of_person = |all: &[(Coverage, String)]| {
        let (Coverage { person, .. }, path) = all.iter().max_by_key(|(it, path)| (it.until, path))?;
        let stretches = Coverage::merged(all.iter().map(|(it, _)| it.clone()));
        let warning = |(code, message): (_, String)| Diagnostic::new(Severity::Warning, code, Some(path), message);
        let is_checked = is_wanted(person) && !local.contains(person.as_str());
        is_checked.then(|| span.problems(person, &stretches).into_iter().map(warning).collect_vec())
    };
    table.coverage.chunk_by(|(one, _), (next, _)| one.person == next.person).filter_map(of_person).flatten().collect()
}

impl Span<'_> {
    fn problems(&self, person: &str, stretches: &[Coverage]) -> Vec<(&'static str, String)> {
        let Some((first, last)) = stretches.first().zip(stretches.last()) else { return Vec::new() };
        let (start, end) = self.days.map_or((None, None), |days| days.bounds(self.zone));
        let day = |time: Time| time.date_in(self.zone);
        let overlaps = |&(from, to): &(Time, Time)| from < to && start < Some(to) && end.is_none_or(|end| from < end);
        let holes = stretches.iter().tuple_windows().filter_map(|(one, next)| Some((one.until, next.since?)));
        let holes = start.zip(first.since).into_iter().chain(holes).filter(overlaps).map(|(from, to)| {
            let to = Time::from_micros(to.micros() - 1).unwrap_or(to);
            let problem = format!("The exports of {person} lack {} to {}", day(from), day(to));
            ("export-gap", format!("{problem}, so those days look cheaper than they were. Ask for an export of them."))
        });
        // A report on past days looks final, so warn of any shortfall, however recent the last export is.
        let is_late = |&now: &Time| now.seconds_from(last.until) > STALE_SECONDS || end.is_some_and(|end| end <= now);
        let stale = self.now.filter(is_late).filter(|&now| overlaps(&(last.until, now))).map(|_| {
            let problem = format!("The exports of {person} end on {}", day(last.until));
            ("stale-export", format!("{problem}, so later calls are missing. Ask for a new export."))
        });
        holes.chain(stale).collect()
    }
}
