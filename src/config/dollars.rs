//! Dollars as people type them.

use crate::model::{Error, Result};

const CURRENCY_MARKS: [&str; 3] = ["us$", "usd", "$"];

/// Reads `2.25`, `$2.25`, `2,25 USD` or `1,250.50`. `name` stands for the value in the error.
///
/// A lone point is always the decimal mark. A lone comma is too, unless it could separate thousands.
pub fn parse_dollars(name: &str, typed: &str) -> Result<f64> {
    let refuse = |problem: &str| Error::new("invalid-option", format!("{name} is \"{typed}\", {problem}."));
    let lower_case = typed.trim().to_ascii_lowercase();
    let unmarked = |mark| lower_case.strip_prefix(mark).or_else(|| lower_case.strip_suffix(mark));
    let text = CURRENCY_MARKS.into_iter().find_map(unmarked).unwrap_or(&lower_case).trim();
    let plain = match (text.rsplit_once(','), text.rsplit_once('.')) {
        (None, _) => Some(text.into()),
        (Some((whole, places)), None) if !whole.contains(',') => match ungrouped(text, ',') {
            Some(thousands) => {
                return Err(refuse(&format!("which is ambiguous. Write {whole}.{places} or {thousands}")));
            }
            None => Some(format!("{whole}.{places}")),
        },
        (Some(_), None) => ungrouped(text, ','),
        (Some((whole, places)), Some(_)) if !places.contains('.') => ungrouped(whole, '.').map(|it| it + "." + places),
        (Some(_), Some((whole, places))) => ungrouped(whole, ',').map(|whole| whole + "." + places),
    };
    let dollars = plain.and_then(|plain: String| plain.parse().ok()).filter(|dollars: &f64| dollars.is_finite());
    dollars.ok_or_else(|| refuse("which is no amount of dollars. Give a plain number, such as 2.25"))
}

/// The digits of a whole number, if `separator` parts its thousands.
fn ungrouped(text: &str, separator: char) -> Option<String> {
    let (first, others) = text.split_once(separator)?;
    let is_grouped = (1..=3).contains(&first.len()) && others.split(separator).all(|group| group.len() == 3);
    let digits = text.replace(separator, "");
    (is_grouped && !first.starts_with('0') && digits.bytes().all(|byte| byte.is_ascii_digit())).then_some(digits)
}
