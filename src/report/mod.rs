//! One engine groups the table by anything, and its writers put the rows out as CSV or JSON lines.

mod budget;
mod compare;
mod export;
mod grouping;
mod options;
mod reconcile;
mod row;
mod selection;
mod usage;
mod writer;

pub use budget::{BudgetOptions, BudgetReport, BudgetStatus, PlannedRun, spent_budgets};
pub use compare::{CompareOptions, Comparison};
pub use export::{ExportOptions, TeamExport};
pub use options::{By, CountingOptions, ReportOptions};
pub use reconcile::{ReconcileOptions, Reconciliation};
pub use row::{CallDetail, Detail, Row, SessionDetail, ToolDetail};
pub use selection::{Audit, Selection};
use serde::Serialize;
pub use usage::{Tally, Usage};
pub use writer::{LineFormat, Lines, write_lines};

use crate::{
    config::Config,
    ledger::Ledger,
    model::{Amount, Diagnostic, Result},
    pricing::PricingNotes,
};

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct Report {
    #[cfg_attr(test, ts(type = "'devin-ledger.report.v1'"))]
    pub schema: &'static str,
    pub by: By,
    pub timezone: String,
    /// The dollars per ACU that `costUsd` was worked out with, before the first of `pricing.rates`.
    pub acu_usd_rate: Option<Amount>,
    pub rows: Vec<Row>,
    pub totals: Usage,
    pub pricing: PricingNotes,
    pub audit: Audit,
    pub diagnostics: Vec<Diagnostic>,
}

impl Report {
    pub fn new(ledger: &Ledger, config: &Config, options: &ReportOptions) -> Result<Self> {
        let selection = Selection::new(ledger, config, options)?;
        Ok(Self {
            rows: grouping::rows(&selection, options.by, options.split_by),
            ..Self::summary(&selection, options.by)
        })
    }

    /// The report without its rows.
    pub fn summary(selection: &Selection, by: By) -> Self {
        let (totals, pricing) = selection.totals();
        Self {
            schema: "devin-ledger.report.v1",
            by,
            timezone: selection.zone_name().into(),
            acu_usd_rate: selection.pricing.acu_usd_rate,
            rows: Vec::new(),
            totals,
            pricing,
            audit: selection.audit,
            diagnostics: selection.diagnostics.clone(),
        }
    }
}
