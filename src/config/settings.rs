//! Reads the settings one by one, so that a bad value leaves the others in force.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value, json};

use super::{Budget, Group, prices};
use crate::{
    model::{Amount, parse_date},
    pricing::{DatedRate, OwnPrices, RATE_RULE, TokenPrices, valid_rate},
};

pub const RATE_KEY: &str = "acuUsdRate";
pub const INVALID_ENFORCED_BUDGET: &str = "invalid-enforced-budget";
pub const KEYS: [&str; 7] = [RATE_KEY, "rates", "cycleStartDay", "prices", "budgets", "groups", "archive"];

/// The `devin` object of the config file.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct Settings {
    /// Dollars per ACU, before the first of `rates`.
    pub acu_usd_rate: Option<Amount>,
    /// Each prices the calls from its day on.
    pub rates: Vec<DatedRate>,
    /// The day of the month, 1 to 31, on which a billing cycle starts. Default: 1.
    pub cycle_start_day: Option<i8>,
    /// By model id or family. They replace the account's prices and the list's.
    #[cfg_attr(test, ts(as = "std::collections::BTreeMap<String, TokenPrices>"))]
    pub prices: OwnPrices,
    /// The limits that `budget` checks when it is given none.
    pub budgets: Vec<Budget>,
    /// Clients, teams or cost centres. A session is in the first that matches it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<Group>>", optional))]
    pub groups: Vec<Group>,
    /// Whether to keep the calls of sessions that Devin deletes, and go on counting them. Only in Node.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub archive: bool,
}

/// What is wrong with one value. The message starts with its key.
pub struct SettingError {
    pub code: &'static str,
    pub message: String,
}

impl Settings {
    pub(crate) fn read(values: &Map<String, Value>) -> (Self, Vec<SettingError>) {
        let mut reader = Reader::default();
        for (key, value) in values.iter().filter(|(_, value)| !value.is_null()) {
            match key.as_str() {
                RATE_KEY => reader.settings.acu_usd_rate = reader.rate(RATE_KEY, value),
                "rates" => reader.rates(value),
                "cycleStartDay" => reader.cycle_start_day(value),
                "prices" => reader.prices(value),
                "budgets" => reader.budgets(value),
                "groups" => reader.groups(value),
                "archive" => reader.archive(value),
                _ => {
                    let code = if enforces(&value.to_string()) { INVALID_ENFORCED_BUDGET } else { "invalid-config" };
                    reader.complain(code, format!("{key} is no setting. They are: {}.", KEYS.join(", ")));
                }
            }
        }
        (reader.settings, reader.errors)
    }

    pub(crate) fn cycle_start_day(&self) -> i8 {
        self.cycle_start_day.unwrap_or(1)
    }
}

#[derive(Default)]
struct Reader {
    settings: Settings,
    errors: Vec<SettingError>,
}

impl Reader {
    fn rate(&mut self, key: &str, value: &Value) -> Option<Amount> {
        let rate = value.as_f64().and_then(valid_rate);
        if rate.is_none() {
            self.complain("invalid-rate", format!("{key} is {value}, so ACUs are not priced. {RATE_RULE}"));
        }
        rate
    }

    fn rates(&mut self, value: &Value) {
        const FORM: &str = r#"{"from": "2026-12-01", "acuUsdRate": 3}"#;
        let Some(entries) = value.as_array() else {
            return self.complain("invalid-rate", format!("rates is no list, so ACUs are not priced. Write [{FORM}]."));
        };
        for (index, entry) in entries.iter().enumerate() {
            let key = format!("rates[{index}]");
            let fields = entry.as_object().filter(|fields| fields.len() == 2);
            let Some((from, rate)) = fields.and_then(|fields| fields.get("from").zip(fields.get(RATE_KEY))) else {
                self.complain("invalid-rate", format!("{key} is {entry}, so ACUs are not priced. Write {FORM}."));
                continue;
            };
            let rate = self.rate(&format!("{key}.{RATE_KEY}"), rate);
            let problem = match from.as_str().and_then(|from| parse_date("from", from).ok()) {
                None => "Write a day as \"YYYY-MM-DD\"",
                Some(from) if self.settings.rates.iter().any(|rate| rate.from == from) => "That day has a rate already",
                Some(from) => {
                    self.settings.rates.extend(rate.map(|acu_usd_rate| DatedRate { from, acu_usd_rate }));
                    continue;
                }
            };
            self.complain("invalid-rate", format!("{key}.from is {from}, so ACUs are not priced. {problem}."));
        }
        self.settings.rates.sort_by_key(|rate| rate.from);
    }

    fn cycle_start_day(&mut self, value: &Value) {
        let day = (1..=31).find(|&day| value.as_f64() == Some(day.into()));
        self.settings.cycle_start_day = day;
        if day.is_none() {
            let message = format!("cycleStartDay is {value}, so cycles start on the 1st. Give a day from 1 to 31.");
            self.complain("invalid-config", message);
        }
    }

    fn archive(&mut self, value: &Value) {
        self.settings.archive = value == true;
        if !value.is_boolean() {
            self.complain("invalid-config", format!("archive is {value}, so no history is kept. Write true or false."));
        }
    }

    fn prices(&mut self, value: &Value) {
        const FORM: &str = r#"Write {"input": 2, "output": 10, "cacheRead": 0.2}, in dollars per million tokens"#;
        let Some(models) = value.as_object() else {
            return self.complain("invalid-price", format!("prices is not an object of model ids. {FORM}, for each."));
        };
        for (model, value) in models.iter().filter(|(_, value)| !value.is_null()) {
            // An invalid entry leaves the model unpriced, since the user did not want the list price.
            let prices = prices::read(value).unwrap_or_else(|problem| {
                self.complain("invalid-price", format!("prices.{model}{problem}, so it has no estimate. {FORM}."));
                TokenPrices::default()
            });
            self.settings.prices.insert(model.clone(), prices);
        }
    }

    fn budgets(&mut self, value: &Value) {
        let entries: Vec<_> = match value.as_array() {
            Some(entries) => entries.iter().enumerate().map(|(index, entry)| (Some(index), entry)).collect(),
            None => vec![(None, value)],
        };
        for (index, entry) in entries {
            let (key, read) = match index {
                Some(index) => (format!("budgets[{index}]"), checked_budget(entry)),
                None => ("budgets".into(), Err(r#" is no list. Write [{"acu": 100, "period": "month"}]."#.into())),
            };
            let code = if enforces(&entry.to_string()) { INVALID_ENFORCED_BUDGET } else { "invalid-budget" };
            match read {
                Ok(budget) => self.settings.budgets.push(budget),
                Err(problem) => self.complain(code, format!("{key}{problem} That budget cannot be checked.")),
            }
        }
    }

    fn groups(&mut self, value: &Value) {
        let Some(entries) = value.as_array() else {
            let message = r#"groups is no list. Write [{"name": "Acme", "repos": ["github.com/acme/*"]}]."#;
            return self.complain("invalid-group", message.into());
        };
        for (index, entry) in entries.iter().enumerate() {
            let read = typed::<Group>(entry).map_err(|problem| problem + ".");
            match read.and_then(|group| group.problem().map_or(Ok(group), |problem| Err(problem.into()))) {
                Ok(group) => self.settings.groups.push(group),
                Err(problem) => self.complain("invalid-group", format!("groups[{index}]{problem} It is left out.")),
            }
        }
    }

    fn complain(&mut self, code: &'static str, message: String) {
        self.errors.push(SettingError { code, message: format!("devin.{message}") });
    }
}

/// Whether invalid config text seems to hold an enforced budget without `"onError": "allow"`. The match is loose, so
/// that a typing error, such as `enforced` or `enfroce`, cannot turn enforcement off.
pub(super) fn enforces(text: &str) -> bool {
    let ends_word = |it: char| !it.is_alphabetic();
    let corrected = |piece: &str| {
        let word = piece.trim_end_matches(ends_word);
        if strsim::osa_distance(word, "enforce") == 1 { piece.replacen(word, "enforce", 1) } else { piece.into() }
    };
    let text: String = text.to_ascii_lowercase().split_inclusive(ends_word).map(corrected).collect();
    let bare = text.replace(|it: char| it.is_whitespace() || it == '"' || it == '\'', "");
    let is_on = |rest: &&str| {
        let value = rest.trim_start_matches(char::is_alphabetic).strip_prefix(':');
        value.map_or(rest.starts_with("true"), |value| !value.starts_with("false") && !value.starts_with("null"))
    };
    // Check each object separately, so that one budget's `onError` does not excuse another.
    bare.split(['{', '}'])
        .any(|it| it.split("enforce").skip(1).filter(is_on).count() > it.matches("onerror:allow").count())
}

pub(super) fn checked_budget(value: &Value) -> Result<Budget, String> {
    let budget: Budget = typed(value).map_err(|problem| problem + ".")?;
    budget.check().map_err(|error| format!(": {error}"))?;
    Ok(budget)
}

/// Reads an object whose keys are all optional. The error names the bad key, and is worded to follow the object's.
fn typed<T: DeserializeOwned>(value: &Value) -> Result<T, String> {
    let fields = value.as_object().ok_or_else(|| format!(" is {value}, and not an object"))?;
    for (key, field) in fields {
        let alone = json!({ key: field });
        T::deserialize(&alone)
            .map_err(|error| format!(".{key} is wrong ({})", error.to_string().replace("f64", "a number")))?;
    }
    T::deserialize(value).map_err(|error| format!(" is wrong ({error})"))
}
