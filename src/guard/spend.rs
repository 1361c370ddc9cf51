//! What runs have used that Devin has not stored yet.

use serde::{Deserialize, Serialize};

use super::Activity;
use crate::{
    config::{Config, Measure},
    ledger::Ledger,
    model::{Amount, ParsedInput, Result, Time},
    report::{CountingOptions, Meter, ReportOptions, Selection},
};

/// Upper bounds on the usage of the calls that a run reported over ACP. A figure is `null` if it has no bound.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "internal/"))]
pub struct Spend {
    /// The number of calls.
    pub calls: u64,
    /// Cost and estimate together.
    pub usd: Option<Amount>,
    /// Agent Compute Units.
    pub acu: Option<Amount>,
    /// Input, output, cache read and cache write tokens together.
    pub tokens: Option<Amount>,
}

/// A run that the runner started on this machine, as other runs see it.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "internal/"))]
pub struct OtherRun {
    /// Decides which budgets it shares.
    pub activity: Activity,
    /// When it started. Its session's calls from then on count as this run's.
    pub started_at: Time,
    /// Whether it started earlier and is still running. If so, budget is reserved for its next call.
    pub is_ahead: bool,
    /// What it has reported over ACP.
    pub reported: Option<Spend>,
}

impl Spend {
    pub(crate) fn of(run: ParsedInput, config: &Config, counting: &CountingOptions) -> Result<Self> {
        let mut ledger = Ledger::default();
        ledger.add(run, None);
        let options = ReportOptions { timezone: counting.timezone.clone(), ..ReportOptions::default() };
        let selection = Selection::new(&ledger, config, &options)?;
        let [usd, acu, tokens] = [Measure::Usd, Measure::Acu, Measure::Tokens]
            .map(|measure| Meter::new(&selection, measure).read(selection.calls()).at_most);
        Ok(Self { calls: selection.calls().count() as u64, usd, acu, tokens })
    }

    pub(super) fn figure(&self, measure: Measure) -> Option<Amount> {
        match measure {
            Measure::Usd => self.usd,
            Measure::Acu => self.acu,
            Measure::Tokens => self.tokens,
        }
    }

    /// The usage of the reported calls that are not stored yet, pro rata, or `None` if it has no bound.
    ///
    /// Calls with no figure count as 0 until two are reported and none is stored, since a stored copy may have it.
    pub(super) fn unstored(&self, measure: Measure, stored: u64) -> Option<Amount> {
        match self.figure(measure) {
            _ if self.calls <= stored => Some(Amount::ZERO),
            Some(figure) => figure.scaled((self.calls - stored).into(), self.calls.into()),
            None => (stored > 0 || self.calls < 2).then_some(Amount::ZERO),
        }
    }
}

impl OtherRun {
    /// The usage that it has reported and that is not in the selection's table yet.
    pub(super) fn unstored(&self, measure: Measure, selection: &Selection) -> Option<Amount> {
        let Some(reported) = self.reported else { return Some(Amount::ZERO) };
        // Some of Devin's times are in whole seconds.
        let is_since = |time: Time| time.seconds_from(self.started_at) > -1.0;
        let own = selection.table.calls().filter(|call| self.activity.is_session(call.session));
        reported.unstored(measure, own.filter(|call| call.time().is_some_and(is_since)).count() as u64)
    }
}
