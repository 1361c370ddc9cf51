//! Puts a report's rows in the order that was asked for, and keeps as many as were asked for.

use itertools::Itertools;

use super::{By, Detail, ReportOptions, Row, Selection, SortKey, SortOrder, Usage, grouping::UNDATED, usage::Weight};
use crate::model::{Amount, Error, Result, Time};

/// The rows that are kept, and how many are not.
pub struct Limited<Item> {
    pub items: Vec<Item>,
    pub omitted: usize,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum SortValue {
    Weight(Weight),
    Figure(Amount),
    Time(Time),
    Text(String),
}

/// Sorts and limits rows that are in their grouping's default order.
pub fn rows(rows: Vec<Row>, options: &ReportOptions) -> Result<Limited<Row>> {
    let acus_first = rows.iter().any(|row| row.usage.has_unrated_acus());
    let value = |key, position: usize| row_value(key, rows.get(position)?, options.by, acus_first);
    let kept = positions(rows.len(), options, &value)?;
    let mut rows: Vec<_> = rows.into_iter().map(Some).collect();
    Ok(Limited { items: kept.items.iter().filter_map(|&at| rows.get_mut(at)?.take()).collect(), omitted: kept.omitted })
}

/// Sorts and limits calls by their positions in the table, so that millions of calls need not be rows at once.
pub fn calls(selection: &Selection, options: &ReportOptions, totals: &Usage) -> Result<Limited<u32>> {
    let calls = selection.in_time_order();
    if options.sort.is_none() && options.order.is_none() && options.limit.is_none() {
        return Ok(Limited { items: calls, omitted: 0 });
    }
    let value = |key, position: usize| {
        let call = selection.table.call(*calls.get(position)?)?;
        match key {
            SortKey::Time => call.time().map(SortValue::Time),
            SortKey::Name => Some(SortValue::Text(call.id().to_lowercase())),
            _ => usage_value(key, &selection.usage_of_call(&call), totals.has_unrated_acus()),
        }
    };
    let kept = positions(calls.len(), options, &value)?;
    Ok(Limited { items: kept.items.iter().filter_map(|&at| calls.get(at).copied()).collect(), omitted: kept.omitted })
}

fn positions(
    count: usize,
    options: &ReportOptions,
    value: &dyn Fn(SortKey, usize) -> Option<SortValue>,
) -> Result<Limited<usize>> {
    let is_in_time_order = options.by.period().is_some() || options.by == By::Call;
    let limit = options.limit.map_or(count, |limit| count.min(limit as usize));
    let sorted = |key, order| {
        let values = (0..count).map(|position| value(key, position)).collect_vec();
        // Rows with no such value come last, whichever way the rest go. Ties stay in the grouping's order.
        (0..count).sorted_by(|&one, &other| match (values.get(one), values.get(other)) {
            (Some(Some(one)), Some(Some(other))) if order == SortOrder::Asc => one.cmp(other),
            (one, other) => other.cmp(&one),
        })
    };
    let items = match (options.sort, options.order) {
        (None, None) if !is_in_time_order => (0..limit).collect(),
        // For rows in time order, `limit` keeps the latest.
        (None, None) => {
            let mut is_kept = vec![false; count];
            let latest = sorted(SortKey::Time, SortOrder::Desc).take(limit);
            latest.for_each(|position| is_kept.get_mut(position).into_iter().for_each(|kept| *kept = true));
            sorted(SortKey::Time, SortOrder::Asc).filter(|&position| is_kept.get(position) == Some(&true)).collect()
        }
        (key, order) => {
            let key = key.unwrap_or(if is_in_time_order { SortKey::Time } else { SortKey::Cost });
            check(key, options.by, is_in_time_order)?;
            let usual = if key == SortKey::Name { SortOrder::Asc } else { SortOrder::Desc };
            sorted(key, order.unwrap_or(usual)).take(limit).collect()
        }
    };
    Ok(Limited { items, omitted: count - limit })
}

fn check(key: SortKey, by: By, is_in_time_order: bool) -> Result<()> {
    let problem = match key {
        SortKey::Time if !is_in_time_order && by != By::Session => "time: only periods, sessions and calls have one",
        SortKey::Uses if !matches!(by, By::Tool | By::Subject) => "uses: only tools and subjects have them",
        _ => return Ok(()),
    };
    Err(Error::new("invalid-option", format!("These rows cannot be sorted by {problem}. Try cost, tokens or name.")))
}

fn row_value(key: SortKey, row: &Row, by: By, acus_first: bool) -> Option<SortValue> {
    match (key, &row.detail) {
        (SortKey::Name, _) => Some(SortValue::Text(row.label.to_lowercase())),
        (SortKey::Uses, Some(Detail::Tool(tool))) => Some(SortValue::Figure(tool.uses.into())),
        (SortKey::Uses, Some(Detail::Subject(subject))) => subject.uses.map(|uses| SortValue::Figure(uses.into())),
        (SortKey::Time, Some(Detail::Session(session))) => session.last_call_at.map(SortValue::Time),
        (SortKey::Time, Some(Detail::Call(call))) => call.time.map(SortValue::Time),
        (SortKey::Time, _) => by.period().filter(|_| row.key != UNDATED).map(|_| SortValue::Text(row.key.clone())),
        _ => usage_value(key, &row.usage, acus_first),
    }
}

fn usage_value(key: SortKey, usage: &Usage, acus_first: bool) -> Option<SortValue> {
    let count = match key {
        SortKey::Cost => return Some(SortValue::Weight(usage.weight(acus_first))),
        SortKey::Acu => return usage.acu.map(SortValue::Figure),
        SortKey::Tokens => usage.total_tokens,
        SortKey::Input => usage.input_tokens,
        SortKey::Output => usage.output_tokens,
        SortKey::CacheRead => usage.cache_read_tokens,
        SortKey::CacheWrite => usage.cache_creation_tokens,
        SortKey::Calls => usage.calls,
        SortKey::Sessions => usage.sessions,
        SortKey::Uses | SortKey::Time | SortKey::Name => return None,
    };
    Some(SortValue::Figure(count.into()))
}
