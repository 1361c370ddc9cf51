//! The user's own history: an export for each month, of the sessions that began in it.

use itertools::Itertools;
use jiff::tz::TimeZone;
use rustc_hash::FxHashMap;

use super::{
    document::{Author, document},
    merged_document, read_whole,
};
use crate::{
    formats::export::{
        self,
        format::{Hex, Version},
    },
    ledger::{Ledger, UnarchivedSession, UsageSource},
    model::{Days, LOCAL_PERSON, Result},
    report::grouping::UNDATED,
    repos::Need,
};

const AUTHOR: Author = Author { name: LOCAL_PERSON, omit: &[] };

/// The months, as `2026-12` or `undated`, in which a session has something that the ledger's archive lacks.
pub fn unarchived_months(ledger: &Ledger) -> Vec<String> {
    ledger.unarchived_sessions().iter().map(month_of).sorted().dedup().collect()
}

/// The new text of a month's file. `earlier` is the path and the text of the file that it is to replace.
pub fn archive_of_month(ledger: &Ledger, month: &str, earlier: Option<(&str, &str)>) -> Result<String> {
    let (mut file, _) = read_whole(earlier)?;
    let sessions = ledger.unarchived_sessions().into_iter().filter(|it| month_of(it) == month).collect_vec();
    let digests: FxHashMap<_, _> = sessions.iter().map(|it| (it.id.as_str(), it.digest)).collect();
    let days = days_of(&sessions);
    ledger.load(days)?;
    ledger.need(Need::Branches)?;
    let table = ledger.call_table(UsageSource::All, days)?;
    table.outlines.check_measured()?;
    let mut copies = ledger.distinct_copies(UsageSource::All, days, |_| true)?;
    copies.retain(|copy| {
        let session = table.sessions.get(copy.session as usize);
        session.is_some_and(|it| it.exported_as.is_none() && digests.contains_key(it.record.id.as_str()))
    });
    export::parts_of("", document(&table, copies, AUTHOR)).into_iter().for_each(|part| file.add(part, None));

    let merged = file.call_table(UsageSource::All, None)?;
    let mut document = merged_document(&file, &merged, AUTHOR)?;
    for session in &mut document.sessions {
        session.digest = digests.get(session.id.as_str()).copied().map(Hex).or(session.digest);
    }
    Ok(super::text_of(&document, Version::Two))
}

fn month_of(session: &UnarchivedSession) -> String {
    let date = session.times.map(|(first, _)| first.date_in(&TimeZone::UTC));
    date.map_or_else(|| UNDATED.into(), |date| format!("{:04}-{:02}", date.year(), date.month()))
}

/// A range of days with a call of each session. Loading that range loads those sessions in full.
fn days_of(sessions: &[UnarchivedSession]) -> Option<Days> {
    let last_days = sessions.iter().map(|it| it.times.map(|(_, last)| last.date_in(&TimeZone::UTC)));
    let (since, until) = last_days.minmax().into_option()?;
    Some(Days { since: since?, until: until? })
}
