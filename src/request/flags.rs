//! A list of flags for Devin, which can detect duplicates.

use indexmap::IndexMap;
use serde_json::Value;

use super::{is_plain_name, refusal};
use crate::model::Result;

const SHORT_FLAGS: [(char, &str); 3] = [('p', "--print"), ('r', "--resume"), ('c', "--continue")];

#[derive(Default)]
pub struct Flags(Vec<(String, Option<String>)>);

impl Flags {
    /// The flags that `providerFlags` spells out, in its order.
    pub fn of_caller(given: &IndexMap<String, Value>) -> Result<Self> {
        let mut flags = Self::default();
        for (flag, value) in given {
            if !flag.strip_prefix("--").or(flag.strip_prefix('-')).is_some_and(is_plain_name) {
                let rule = "Spell it as Devin does, such as \"--verbosity\", with the value apart";
                return Err(refusal(format!("The providerFlags key \"{flag}\" is not a flag. {rule}.")));
            }
            match value {
                Value::Bool(is_on) => flags.switch(flag, *is_on),
                Value::Array(items) => items.iter().try_for_each(|item| flags.checked_value(flag, item))?,
                single => flags.checked_value(flag, single)?,
            }
        }
        Ok(flags)
    }

    pub fn switch(&mut self, flag: &str, is_on: bool) {
        self.0.extend(is_on.then(|| (flag.into(), None)));
    }

    pub fn value(&mut self, flag: &str, value: Option<&str>) {
        self.0.extend(value.map(|value| (flag.into(), Some(value.into()))));
    }

    pub fn has(&self, long: &str) -> bool {
        self.0.iter().any(|(flag, _)| meanings(flag).contains(&long))
    }

    pub fn value_of(&self, long: &str) -> Option<&str> {
        self.0.iter().find(|(flag, _)| meanings(flag).contains(&long))?.1.as_deref()
    }

    pub fn followed_by(mut self, callers: Self) -> Result<Vec<String>> {
        if let Some((flag, _)) = callers.0.iter().find(|(flag, _)| meanings(flag).iter().any(|long| self.has(long))) {
            let remedy = "Use the parameter that sets it";
            return Err(refusal(format!("providerFlags has {flag}, which this request already passes. {remedy}.")));
        }
        self.0.extend(callers.0);
        Ok(self.0.into_iter().flat_map(|(flag, value)| [Some(flag), value]).flatten().collect())
    }

    fn checked_value(&mut self, flag: &str, value: &Value) -> Result<()> {
        let text = match value {
            Value::String(text) => text.clone(),
            Value::Number(number) => number.to_string(),
            _ => return Err(refusal(format!("providerFlags {flag} must be true, a string or a list of strings."))),
        };
        if text.starts_with('-') {
            return Err(refusal(format!("A value of providerFlags {flag} starts with \"-\", as only a flag may.")));
        }
        self.value(flag, Some(&text));
        Ok(())
    }
}

/// The long flags that a word stands for. One dash can start several short flags, as in `-cp`.
fn meanings(flag: &str) -> Vec<&str> {
    if flag.starts_with("--") {
        return vec![flag];
    }
    let long_form = |letter| SHORT_FLAGS.iter().find(|(short, _)| *short == letter).map(|(_, long)| *long);
    flag.chars().skip(1).map_while(long_form).collect()
}
