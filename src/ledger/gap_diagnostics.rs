//! Sums up the gaps that no input fills, in one diagnostic for each kind.

use std::collections::BTreeMap;

use itertools::Itertools;
use jiff::tz::TimeZone;

use super::{
    CallTable,
    gaps::{OpenGap, identity},
};
use crate::model::{Days, Diagnostic, Gap, GapKind};

/// The most sessions or fields that one diagnostic lists.
const NAMED: usize = 3;

impl CallTable {
    /// Diagnostics for usage that is missing from the totals, in the wanted sessions and on the given days.
    pub(crate) fn gap_diagnostics(
        &self,
        is_wanted: impl Fn(u32) -> bool,
        days: Option<Days>,
        zone: &TimeZone,
    ) -> Vec<Diagnostic> {
        let bears_on_days = |gap: &Gap| {
            days.zip(gap.time.map(|time| time.date_in(zone))).is_none_or(|(days, date)| match gap.kind {
                // The calls that a summary replaced can be of any day up to its own.
                GapKind::Compacted => days.since <= date,
                _ => days.contains(date),
            })
        };
        let mut by_code: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for open in self.gaps.iter().filter(|open| is_wanted(open.session) && bears_on_days(&open.gap)) {
            by_code.entry(code_of(&open.gap.kind)).or_default().push(open);
        }
        by_code.into_iter().filter_map(|(code, gaps)| self.summary(code, &gaps)).collect()
    }

    fn summary(&self, code: &str, gaps: &[&OpenGap]) -> Option<Diagnostic> {
        let first = gaps.first()?;
        let sessions = listed(gaps.iter().filter_map(|it| Some(self.sessions.get(it.session as usize)?.key.as_str())));
        let count = gaps.iter().map(|it| identity(it.session, &it.gap)).unique().count();
        let names = listed(gaps.iter().filter_map(|it| match &it.gap.kind {
            GapKind::UnknownField(name) | GapKind::ContinuedIn(name) => Some(name.as_str()),
            _ => None,
        }));
        let message = match first.gap.kind {
            GapKind::Unmeasured { .. } => format!(
                "Replies with no token counts or cost are not in the totals: {count}, in {sessions}. If they are recent, Devin's format may have changed: update devin-ledger."
            ),
            GapKind::UnknownField(_) => format!(
                "Token counts under unknown names are not in the totals: {names}, in {sessions}. Devin's format may have changed: update devin-ledger."
            ),
            GapKind::Compacted => format!(
                "A compacted transcript lacks its earlier calls, and they are not in the totals: {sessions}. Take usage from the sessions.db that has the session too, if there is one."
            ),
            GapKind::Copied(_) => format!(
                "Steps that were copied from an earlier transcript count only there, and it was not read: {count}, in {sessions}. Add that file."
            ),
            GapKind::ContinuedIn(_) => format!(
                "A transcript goes on in a file that was not read, so later calls are not in the totals: {names}, of {sessions}. Add that file, or its folder."
            ),
            GapKind::Combined(_) => format!(
                "Steps that stand for several model calls count as one call each: {count}, in {sessions}. Their tokens are whole, but an estimate may take them for one long prompt. Add the sessions.db that has the session, if there is one."
            ),
        };
        let path = gaps.iter().map(|it| it.path.as_str()).all_equal_value().ok();
        Some(Diagnostic::new(first.severity, code, path, message))
    }
}

fn code_of(kind: &GapKind) -> &'static str {
    match kind {
        GapKind::Unmeasured { .. } => "unmeasured-replies",
        GapKind::UnknownField(_) => "unknown-token-field",
        GapKind::Compacted => "compacted-transcript",
        GapKind::Copied(_) => "copied-steps",
        GapKind::ContinuedIn(_) => "missing-continuation",
        GapKind::Combined(_) => "combined-steps",
    }
}

fn listed<'a>(names: impl Iterator<Item = &'a str>) -> String {
    let names = names.sorted().dedup().collect_vec();
    let more = if names.len() > NAMED { format!(" and {} more", names.len() - NAMED) } else { String::new() };
    names.iter().take(NAMED).join(", ") + &more
}
