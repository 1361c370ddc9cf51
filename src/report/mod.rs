//! Reports, budgets, comparisons and exports, all computed from the calls of a ledger.

mod budget;
pub(crate) mod causes;
mod compare;
mod coverage;
mod export;
mod filter;
mod grouping;
mod options;
mod ordering;
mod place_filter;
mod reconcile;
mod row;
mod search_text;
mod selection;
mod sort_key;
mod usage;
mod writer;

pub use budget::{Balance, BudgetOptions, BudgetReport, BudgetStatus, SessionBalance};
pub(crate) use budget::{Meter, filters_of, no_bound};
pub use causes::occurrences::SessionOccurrence;
pub use compare::{CompareOptions, Comparison};
pub use coverage::PersonDetail;
pub use export::{ExportOptions, Omission, TeamExport, archive_of_month, unarchived_months};
pub(crate) use filter::covers_folder;
pub use options::{By, CountingOptions, ReportOptions};
pub use place_filter::PlaceFilter;
pub use reconcile::{ReconcileOptions, Reconciliation};
pub(crate) use row::Detail;
pub use row::{BranchDetail, CallDetail, CauseDetail, Row, SessionDetail, SubjectDetail, ToolDetail};
pub(crate) use search_text::SearchText;
pub use selection::Audit;
pub(crate) use selection::Selection;
use serde::Serialize;
pub use sort_key::{SortKey, SortOrder};
pub(crate) use usage::Tally;
pub use usage::Usage;
pub use writer::{LineFormat, Lines, write_lines};

use crate::{
    config::Config,
    ledger::Ledger,
    model::{Amount, Diagnostic, Result},
    pricing::PricingNotes,
};

type Rows = Box<dyn Iterator<Item = Row>>;

/// Usage in rows, with its totals, pricing notes and diagnostics.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct Report {
    /// Names this shape and its version.
    #[cfg_attr(test, ts(type = "'devin-ledger.report.v1'"))]
    pub schema: &'static str,
    /// What the rows are grouped by.
    pub by: By,
    /// The IANA zone of its days.
    pub timezone: String,
    /// The dollars per ACU that `costUsd` was worked out with, before the first of `pricing.rates`.
    pub acu_usd_rate: Option<Amount>,
    /// Without `sort`, periods and calls are in time order, and all else is costliest first.
    pub rows: Vec<Row>,
    /// How many rows `limit` left out.
    pub omitted_rows: usize,
    /// The usage of all the rows, including those that `limit` left out.
    pub totals: Usage,
    /// Which rates and prices the dollar figures use.
    pub pricing: PricingNotes,
    /// What was left out of the totals.
    pub audit: Audit,
    /// What may be missing or wrong, and why.
    pub diagnostics: Vec<Diagnostic>,
}

impl Report {
    /// Selects the calls that `options` asks for, prices them and groups them.
    pub fn new(ledger: &Ledger, config: &Config, options: &ReportOptions) -> Result<Self> {
        let (summary, rows) = Self::summary_and_rows(ledger, config, options)?;
        Ok(Self { rows: rows.collect(), ..summary })
    }

    /// The report without its rows, and the rows. Rows for single calls are made lazily.
    fn summary_and_rows(ledger: &Ledger, config: &Config, options: &ReportOptions) -> Result<(Self, Rows)> {
        let selection = Selection::new(ledger, config, options)?;
        if (options.by, options.split_by) == (By::Call, None) {
            let summary = Self::summary(&selection, options.by, selection.totals());
            let calls = ordering::calls(&selection, options, &summary.totals)?;
            let rows = calls.items.into_iter().filter_map(move |index| {
                selection.table.call(index).map(|call| Row::of_call(&call, selection.usage_of_call(&call)))
            });
            return Ok((Self { omitted_rows: calls.omitted, ..summary }, Box::new(rows)));
        }
        let (rows, totals) = grouping::try_rows(&selection, options.by, options.split_by)?;
        let rows = ordering::rows(rows, options)?;
        let summary = Self { omitted_rows: rows.omitted, ..Self::summary(&selection, options.by, totals) };
        Ok((summary, Box::new(rows.items.into_iter())))
    }

    /// The report without its rows.
    pub(crate) fn summary(selection: &Selection, by: By, (totals, pricing): (Usage, PricingNotes)) -> Self {
        Self {
            schema: "devin-ledger.report.v1",
            by,
            timezone: selection.zone_name().into(),
            acu_usd_rate: selection.pricing.acu_usd_rate,
            rows: Vec::new(),
            omitted_rows: 0,
            totals,
            pricing,
            audit: selection.audit,
            diagnostics: selection.diagnostics.clone(),
        }
    }
}
