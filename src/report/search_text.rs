//! Matches search text against titles and prompts.

use itertools::Itertools;

/// An excerpt starts this many characters before its match.
const LEAD_CHARACTERS: usize = 16;
const EXCERPT_CHARACTERS: usize = 120;

/// Ignores case and differences in whitespace, since the user cannot know where a prompt's lines break.
pub struct SearchText(String);

impl SearchText {
    pub fn new(text: &str) -> Self {
        Self(on_one_line(text).to_lowercase())
    }

    pub fn is_in(&self, text: &str) -> bool {
        on_one_line(text).to_lowercase().contains(&self.0)
    }

    /// The words around the first match, if there is one.
    pub fn excerpt(&self, text: &str) -> Option<String> {
        let line = on_one_line(text);
        let before = line.to_lowercase().split_once(&self.0)?.0.chars().count();
        let start = before.saturating_sub(LEAD_CHARACTERS);
        let is_mid_word =
            |(offset, character): &(usize, char)| start > 0 && start + offset < before && *character != ' ';
        let mut rest = line.chars().skip(start).enumerate().skip_while(is_mid_word).map(|(_, character)| character);
        let shown: String = rest.by_ref().take(EXCERPT_CHARACTERS).collect();
        let [opening, ending] = [start > 0, rest.next().is_some()].map(|is_cut| if is_cut { "…" } else { "" });
        Some(format!("{opening}{}{ending}", shown.trim()))
    }
}

fn on_one_line(text: &str) -> String {
    text.split_whitespace().join(" ")
}
