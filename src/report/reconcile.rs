//! Local ACUs by billing day, beside what Cognition says was consumed.

use itertools::Itertools;
use jiff::{
    civil::Date,
    tz::{self, TimeZone},
};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{ReportOptions, Selection};
use crate::{
    config::Config,
    formats::consumption::{self, BilledDay},
    ledger::{Call, CallStatus, Ledger, UsageSource},
    model::{Amount, AnyOf, Days, Diagnostic, Result, Severity, Time},
};

/// Billing days start at 08:00 UTC, all year.
const BILLING_ZONE: TimeZone = TimeZone::fixed(tz::offset(-8));
/// A difference below this many ACUs is the bill's rounding.
const ROUNDING: f64 = 0.005;

/// Which billing days and which local calls to compare with the bill.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, optional_fields))]
pub struct ReconcileOptions {
    /// The first billing day. Default: the first in the file.
    pub since: Option<String>,
    /// Default: the last in the file.
    pub until: Option<String>,
    /// The ISO 8601 time that `today` and `7d` go by. The library's default is the clock's.
    pub now: Option<Time>,
    /// Counts only this person's calls, to compare one user's bill with a team's exports.
    pub person: Option<String>,
    /// Several values of `person`, any of which may match.
    pub people: Option<AnyOf>,
    /// Dollars per ACU, in place of all the rates of the settings.
    pub acu_usd_rate: Option<f64>,
    /// Which inputs usage is taken from. Default: `all`.
    pub source: Option<UsageSource>,
    /// Counts hidden sessions as local usage, and not as a cause of the remainder.
    pub include_hidden: Option<bool>,
}

/// Local ACUs by billing day, beside what Cognition says was consumed.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct Reconciliation {
    /// Names this shape and its version.
    #[cfg_attr(test, ts(type = "'devin-ledger.reconcile.v1'"))]
    pub schema: &'static str,
    /// The days that are billed or have local calls, in order.
    pub days: Vec<ReconciledDay>,
    /// All those days, added.
    pub totals: Reconciled,
    /// What may be missing or wrong, and why.
    pub diagnostics: Vec<Diagnostic>,
}

/// The billed and the local ACUs of one billing day.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct ReconciledDay {
    /// The billing day that starts at 08:00 UTC on this date.
    #[cfg_attr(test, ts(type = "string"))]
    pub date: Date,
    #[serde(flatten)]
    pub figures: Reconciled,
}

/// Billed and local ACUs, and what may explain the difference.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct Reconciled {
    /// The ACUs billed for all products. `null` for a day that the file leaves out.
    pub billed_acu: Option<Amount>,
    /// The part billed as `terminal`, which is presumably the CLI.
    pub terminal_acu: Option<Amount>,
    /// `null` if there are calls and none records ACUs.
    pub local_acu: Option<Amount>,
    pub local_calls: u64,
    /// Billed less local, if either is known.
    pub remainder_acu: Option<Amount>,
    /// `remainderAcu` in dollars, at that day's rate.
    pub remainder_usd: Option<Amount>,
    /// Their ACUs add up to the remainder.
    pub causes: Vec<LikelyCause>,
}

/// One likely reason for a difference between the bill and the local calls.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct LikelyCause {
    pub code: CauseCode,
    /// `null` if its size cannot be known.
    pub acu: Option<Amount>,
    /// How many local calls it is about.
    pub calls: u64,
    pub message: &'static str,
}

/// The kind of a likely cause. Its `message` says what it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub enum CauseCode {
    OtherProducts,
    HiddenSessions,
    UnmatchedSteps,
    CallsWithoutAcus,
    NotLocal,
    NotBilled,
    Rounding,
}

impl CauseCode {
    fn message(self) -> &'static str {
        match self {
            Self::OtherProducts => "Billed for Devin's cloud or Cascade, which leave no files here.",
            Self::HiddenSessions => "Sessions that Devin hides. Reports leave them out, but they may be billed.",
            Self::UnmatchedSteps => "Transcript steps that their session's store does not have.",
            Self::CallsWithoutAcus => "Local calls that record no ACUs, which may have been billed all the same.",
            Self::NotLocal => "Not recorded here: other people or machines, or sessions that Devin has deleted.",
            Self::NotBilled => "Recorded here and not billed: another account, or hours that the file does not cover.",
            Self::Rounding => "Rounding.",
        }
    }
}

/// At most one of each code.
#[derive(Default)]
struct Causes(Vec<LikelyCause>);

/// What is known of one billing day. `acu` and `calls` are the local ones.
#[derive(Default)]
struct Day {
    billed: Option<BilledDay>,
    acu: Option<Amount>,
    calls: u64,
    causes: Causes,
}

impl Reconciliation {
    /// `path` and `text` are those of a saved answer of the daily consumption API.
    pub fn new(ledger: &Ledger, config: &Config, path: &str, text: &str, options: &ReconcileOptions) -> Result<Self> {
        let today = options.now.map(|now| now.date_in(&BILLING_ZONE));
        let asked = Days::parse(options.since.as_deref(), options.until.as_deref(), today)?;
        let counting = ReportOptions {
            person: options.person.clone(),
            people: options.people.clone(),
            acu_usd_rate: options.acu_usd_rate,
            source: options.source.unwrap_or_default(),
            ..ReportOptions::default()
        };
        let selection = Selection::new(ledger, config, &counting)?;
        let bill = consumption::read(path, text)?;
        let mut diagnostics = selection.diagnostics.clone();
        let mut warn = |code, path, message| diagnostics.push(Diagnostic::new(Severity::Warning, code, path, message));
        let sum: Amount = bill.days.iter().map(|day| day.acu).sum();
        if let Some(total) = bill.total_acu.filter(|total| !is_rounding(*total - sum)) {
            let message = format!("Its total_acus is {total}, and its days add up to {sum}. The days are used.");
            warn("inconsistent-consumption", Some(path), message);
        }
        if bill.days.is_empty() {
            let message = "It has no days. Check the time_after and time_before of the request.";
            warn("empty-consumption", Some(path), message.into());
        }

        let is_wanted = |day: Date| {
            let since = asked.and_then(Days::first).or(bill.days.first().map(|day| day.date));
            let until = asked.and_then(Days::last).or(bill.days.last().map(|day| day.date));
            since.zip(until).is_some_and(|(since, until)| Days { since, until }.contains(day))
        };
        let mut days: FxHashMap<Date, Day> = FxHashMap::default();
        bill.days.iter().for_each(|day| days.entry(day.date).or_default().billed = Some(*day));
        let mut undated = 0;
        let is_theirs = |call: &Call| selection.has_session(call.session_index);
        for call in selection.table.calls().filter(is_theirs) {
            match call.time().map(|time| time.date_in(&BILLING_ZONE)) {
                Some(day) => days.entry(day).or_default().add(&call, options.include_hidden == Some(true)),
                None => undated += 1,
            }
        }
        if undated > 0 {
            warn("undated-calls", None, format!("Calls with no time are on no billing day: {undated} left out."));
        }

        let days = (days.into_iter().filter(|(date, _)| is_wanted(*date)))
            .map(|(date, day)| ReconciledDay { date, figures: day.reconciled(selection.pricing.rate_on(date)) });
        let days = days.sorted_by_key(|day| day.date).collect_vec();
        Ok(Self { schema: "devin-ledger.reconcile.v1", totals: Reconciled::total_of(&days), days, diagnostics })
    }
}

impl Day {
    fn add(&mut self, call: &Call, include_hidden: bool) {
        let acu = call.record.acu.recorded();
        match call.status {
            CallStatus::Unmatched => self.causes.add(CauseCode::UnmatchedSteps, acu, 1),
            CallStatus::Hidden if !include_hidden => self.causes.add(CauseCode::HiddenSessions, acu, 1),
            CallStatus::Hidden | CallStatus::Counted => {
                (self.acu, self.calls) = (Amount::known_sum([self.acu, acu]), self.calls + 1);
                if acu.is_none() {
                    self.causes.add(CauseCode::CallsWithoutAcus, None, 1);
                }
            }
        }
    }

    fn reconciled(self, rate: Option<Amount>) -> Reconciled {
        let billed = self.billed;
        let (billed_acu, terminal_acu) = (billed.map(|day| day.acu), billed.and_then(|day| day.terminal_acu));
        let remainder_acu = billed_acu.unwrap_or_default() - self.acu.unwrap_or_default();
        let mut causes = self.causes;
        if let Some(others) = billed_acu.zip(terminal_acu).and_then(|(all, terminal)| (all - terminal).recorded()) {
            causes.add(
                if is_rounding(others) { CauseCode::Rounding } else { CauseCode::OtherProducts },
                Some(others),
                0,
            );
        }
        if let Some(rest) = (remainder_acu - causes.0.iter().filter_map(|cause| cause.acu).sum()).recorded() {
            let code = match rest {
                _ if is_rounding(rest) => CauseCode::Rounding,
                _ if rest > Amount::ZERO => CauseCode::NotLocal,
                _ => CauseCode::NotBilled,
            };
            causes.add(code, Some(rest), 0);
        }
        let remainder_acu = billed_acu.or(self.acu).map(|_| remainder_acu);
        Reconciled {
            billed_acu,
            terminal_acu,
            local_acu: self.acu.or((self.calls == 0).then_some(Amount::ZERO)),
            local_calls: self.calls,
            remainder_acu,
            remainder_usd: remainder_acu.zip(rate).map(|(acu, rate)| acu * rate),
            causes: causes.into_list(),
        }
    }
}

impl Reconciled {
    fn total_of(days: &[ReconciledDay]) -> Self {
        let each = || days.iter().map(|day| &day.figures);
        let mut causes = Causes::default();
        each().flat_map(|day| &day.causes).for_each(|cause| causes.add(cause.code, cause.acu, cause.calls));
        let local_calls = each().map(|day| day.local_calls).sum();
        let local_acu = Amount::known_sum(each().map(|day| day.local_acu));
        Self {
            billed_acu: Amount::known_sum(each().map(|day| day.billed_acu)),
            terminal_acu: Amount::known_sum(each().map(|day| day.terminal_acu)),
            local_acu: local_acu.filter(|acu| local_calls == 0 || acu.recorded().is_some()),
            local_calls,
            remainder_acu: Amount::known_sum(each().map(|day| day.remainder_acu)),
            remainder_usd: Amount::known_sum(each().map(|day| day.remainder_usd))
                .filter(|_| each().all(|day| day.remainder_usd.is_some() || day.remainder_acu.is_none())),
            causes: causes.into_list(),
        }
    }
}

impl Causes {
    fn add(&mut self, code: CauseCode, acu: Option<Amount>, calls: u64) {
        match self.0.iter_mut().find(|cause| cause.code == code) {
            Some(cause) => (cause.acu, cause.calls) = (Amount::known_sum([cause.acu, acu]), cause.calls + calls),
            None => self.0.push(LikelyCause { code, acu, calls, message: code.message() }),
        }
    }

    fn into_list(self) -> Vec<LikelyCause> {
        self.0.into_iter().sorted_by_key(|cause| cause.code).collect()
    }
}

fn is_rounding(difference: Amount) -> bool {
    difference.abs().to_f64() < ROUNDING
}
