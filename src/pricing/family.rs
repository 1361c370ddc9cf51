//! Which model ids have the same price.

const EFFORTS: [&str; 7] = ["none", "minimal", "low", "medium", "high", "xhigh", "max"];
/// Like an effort, these change no price.
const MODES: [&str; 2] = ["thinking", "1m"];
/// These change the price, by a factor that differs from model to model.
const SPEEDS: [&str; 3] = ["fast", "priority", "lightning"];

/// The id less the suffixes that change no price: `swe-2-high-lightning` is of the family `swe-2-lightning`.
pub fn family_of(model: &str) -> String {
    let separator = if model.starts_with("MODEL_") { '_' } else { '-' };
    let (mut stem, mut speeds, mut has_effort) = (model, String::new(), false);
    while let Some((rest, suffix)) = stem.rsplit_once(separator) {
        let is_among = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(suffix));
        if is_among(&SPEEDS) {
            speeds = format!("{separator}{suffix}{speeds}");
        } else if is_among(&EFFORTS) && !has_effort {
            // Strip only one effort. A second is part of the name, as `MAX` is in `MODEL_GPT_5_1_CODEX_MAX_HIGH`.
            has_effort = true;
        } else if !is_among(&MODES) {
            break;
        }
        stem = rest;
    }
    format!("{stem}{speeds}")
}
