//! Measures calls in the unit of a limit, with an upper bound for those that have no figure in it.

use std::cell::OnceCell;

use itertools::Itertools;

use crate::{
    config::Measure,
    ledger::Call,
    model::Amount,
    report::{Selection, Usage},
};

const NAMED_MODELS: usize = 5;

/// What some calls have used.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reading {
    pub usage: Usage,
    /// `None` if there are calls and none has a figure.
    pub used: Option<Amount>,
    /// With the unmeasured calls at their bounds. `None` if one has no bound.
    pub at_most: Option<Amount>,
    pub unmeasured_calls: u64,
}

/// Measures calls in one unit. A call that prices cannot bound gets its bound from the selection's other calls.
pub struct Meter<'a> {
    selection: &'a Selection,
    measure: Measure,
    largest_call: OnceCell<Option<Amount>>,
    /// The most ACUs that a call recorded for each dollar of its tokens at the highest prices.
    acus_per_dollar: OnceCell<Option<Amount>>,
}

impl<'a> Meter<'a> {
    pub fn new(selection: &'a Selection, measure: Measure) -> Self {
        Self { selection, measure, largest_call: OnceCell::new(), acus_per_dollar: OnceCell::new() }
    }

    pub fn read(&self, calls: impl Iterator<Item = Call<'a>> + Clone) -> Reading {
        self.reading_of(self.selection.usage_of(calls.clone()), calls)
    }

    /// Like [`Self::read`], for calls whose usage has been added up already.
    pub fn reading_of(&self, usage: Usage, calls: impl Iterator<Item = Call<'a>>) -> Reading {
        let used = usage.measured(self.measure).or((usage.calls == 0).then_some(Amount::ZERO));
        let mut reading = Reading { usage, used, at_most: Some(used.unwrap_or_default()), unmeasured_calls: 0 };
        if self.measure != Measure::Usd || usage.unpriced_calls > 0 {
            for call in calls.filter(|call| self.figure_of(call).is_none()) {
                reading.unmeasured_calls += 1;
                reading.at_most = reading.at_most.and_then(|sum| Some(sum + self.bound_of(&call)?));
            }
        }
        reading
    }

    /// Explains how the calls with no figure are counted, or why they cannot be, with the remedy.
    pub fn explain(&self, calls: impl Iterator<Item = Call<'a>>) -> Option<String> {
        let unmeasured = calls.filter(|call| self.figure_of(call).is_none()).collect_vec();
        if let Some(call) = unmeasured.iter().find(|call| self.bound_of(call).is_none()) {
            return Some(no_bound(self.measure, call.record.acu.recorded().is_some()).into());
        }
        let (sized, others): (Vec<&Call>, Vec<_>) = unmeasured.iter().partition(|it| it.record.tokens.total() > 0);
        let of_sized = || match self.measure {
            Measure::Usd => {
                let models = sized.iter().map(|call| call.model()).unique().take(NAMED_MODELS).join(", ");
                let [input, output, read, write] =
                    self.selection.pricing.highest_prices().to_array().map(Option::unwrap_or_default);
                format!(
                    "Tokens with no price ({models}) count at the highest prices of any model: ${input} for input, ${output} for output, ${read} for cache reads and ${write} for cache writes, per million. To count them at their own, run: devin-ledger config set prices.<model> <prices>."
                )
            }
            _ => "A call with no ACUs counts at the most ACUs that another call recorded for its size.".into(),
        };
        let of_others = || "A call with no token counts is taken to be as large as the largest.".to_owned();
        let notes = [(!sized.is_empty()).then(of_sized), (!others.is_empty()).then(of_others)];
        Some(notes.into_iter().flatten().join(" ")).filter(|notes| !notes.is_empty())
    }

    fn figure_of(&self, call: &Call) -> Option<Amount> {
        self.selection.usage_of_call(call).measured(self.measure)
    }

    fn bound_of(&self, call: &Call) -> Option<Amount> {
        let pricing = &self.selection.pricing;
        let size_of = |call: &Call| pricing.at_highest_prices(call.record.tokens);
        let calls = || self.selection.calls();
        match self.measure {
            Measure::Usd if call.record.acu.recorded().is_some() => None,
            Measure::Usd if call.record.tokens.total() > 0 => pricing.highest_estimate(call),
            Measure::Acu if call.record.tokens.total() > 0 => {
                let ratio = |call: Call| call.record.acu.recorded()?.scaled(1.into(), size_of(&call)?);
                let ratio = self.acus_per_dollar.get_or_init(|| calls().filter_map(ratio).max());
                Some(size_of(call)? * (*ratio)?)
            }
            _ => *self.largest_call.get_or_init(|| calls().filter_map(|call| self.figure_of(&call)).max()),
        }
    }
}

/// Why calls cannot be counted in a measure, and the remedy.
pub fn no_bound(measure: Measure, has_acus: bool) -> &'static str {
    match measure {
        Measure::Usd if has_acus => {
            "Devin records ACUs, and there is no rate to turn them into dollars. Set yours: devin-ledger config set acuUsdRate <dollars>."
        }
        Measure::Usd => "The calls record neither ACUs nor tokens, so they cannot be priced. Remove the limit.",
        Measure::Acu => "No call records ACUs, as on a plan with a quota. Set the limit in dollars or tokens instead.",
        Measure::Tokens => "No call records tokens. Set the limit in dollars or ACUs instead.",
    }
}
