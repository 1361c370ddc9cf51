//! Drops filler words and spare white space. Anything that might be meant literally stays.

use super::{Line, lines};

/// Dropped from the start of a sentence, if a lower-case word follows.
const OPENERS: [&str; 10] = [
    "Please note that ",
    "Please kindly ",
    "Please ",
    "Kindly ",
    "In conclusion, ",
    "To sum up, ",
    "Needless to say, ",
    "It is worth noting that ",
    "It's worth noting that ",
    "It should be noted that ",
];
/// An opener followed by one of these is the sentence's subject, as in "Please is a word", and is kept.
const SUBJECT_VERBS: [&str; 5] = ["is ", "was ", "means ", "and ", "or "];
const SHORTER: [(&str, &str); 3] = [
    (" due to the fact that ", " because "),
    (" in spite of the fact that ", " although "),
    (" at this point in time", " now"),
];
const CODE_SIGNS: [char; 10] = ['{', '}', '=', '|', '\t', '<', '>', '$', '\\', '\u{1b}'];

/// Shortens prose, and leaves code and quotations as they are.
pub fn optimize(text: &str) -> String {
    let lines = lines(text);
    let mut kept: Vec<String> = Vec::new();
    let is_gap = |line: &Line| line.is_blank() && !line.is_code;
    for block in lines.chunk_by(|one, next| one.is_code == next.is_code && is_gap(one) == is_gap(next)) {
        let joined = block.iter().map(|line| line.text).collect::<Vec<_>>().join("\n");
        kept.push(match block.first() {
            Some(first) if first.is_code => joined,
            Some(first) if is_gap(first) => first.text.trim_matches([' ', '\t']).into(),
            _ => paragraph(&joined),
        });
    }
    kept.join("\n")
}

fn paragraph(text: &str) -> String {
    let parts = split_at_quotes(text);
    let has_code_signs = parts.iter().any(|&(part, is_quoted)| !is_quoted && part.contains(CODE_SIGNS));
    let is_laid_out = |line: &str| line.starts_with([' ', '+', '@']) || line.trim_end().ends_with(';');
    if has_code_signs || text.lines().any(is_laid_out) {
        return text.into();
    }
    let mut shorter = String::new();
    for (part, is_quoted) in parts {
        if is_quoted { shorter.push_str(part) } else { push_prose(&mut shorter, part) }
    }
    shorter.trim_end_matches(' ').into()
}

fn push_prose(shorter: &mut String, mut rest: &str) {
    loop {
        let starts_sentence = shorter.is_empty() || [". ", "! ", "? ", "\n"].iter().any(|end| shorter.ends_with(end));
        if let Some(after) = after_opener(rest).filter(|_| starts_sentence) {
            rest = after;
        } else if let Some((after, word)) = SHORTER.iter().find_map(|(long, word)| Some((after(rest, long)?, word))) {
            shorter.truncate(shorter.trim_end_matches(' ').len());
            shorter.push_str(word);
            rest = after;
        } else {
            let mut characters = rest.chars();
            let Some(character) = characters.next() else { return };
            rest = characters.as_str();
            if character != ' ' || !rest.starts_with([' ', '\n']) {
                shorter.push(character);
            }
        }
    }
}

fn after<'a>(text: &'a str, phrase: &str) -> Option<&'a str> {
    text.strip_prefix(phrase).filter(|rest| phrase.ends_with(' ') || !rest.starts_with(char::is_alphanumeric))
}

fn after_opener(text: &str) -> Option<&str> {
    let rest = OPENERS.iter().find_map(|opener| text.strip_prefix(opener))?.trim_start_matches(' ');
    let goes_on = rest.starts_with(char::is_lowercase) && !SUBJECT_VERBS.iter().any(|verb| rest.starts_with(verb));
    goes_on.then_some(rest)
}

/// Cuts text into parts, and says of each whether it is inline code or a quotation. An unclosed one runs to the end.
fn split_at_quotes(mut text: &str) -> Vec<(&str, bool)> {
    let mut parts = Vec::new();
    while let Some((prose, quoted)) = opening_quote(text).and_then(|start| text.split_at_checked(start)) {
        let (quoted, rest) = quoted.split_at_checked(quoted_length(quoted)).unwrap_or((quoted, ""));
        parts.extend([(prose, false), (quoted, true)]);
        text = rest;
    }
    parts.push((text, false));
    parts
}

fn opening_quote(text: &str) -> Option<usize> {
    let follows_word = |at: usize| text.get(..at).is_some_and(|before| before.ends_with(char::is_alphanumeric));
    let mut marks = text.match_indices(['`', '"', '“', '‘', '\'']);
    marks.find(|&(at, mark)| mark != "'" || !follows_word(at)).map(|(at, _)| at)
}

fn quoted_length(quoted: &str) -> usize {
    let ticks = quoted.len() - quoted.trim_start_matches('`').len();
    let (opening, closing) = match quoted.chars().next() {
        Some('`') => (ticks, "`".repeat(ticks)),
        Some('“') => ('“'.len_utf8(), "”".into()),
        Some('‘') => ('‘'.len_utf8(), "’".into()),
        other => (1, other.into_iter().collect()),
    };
    let is_end = |&at: &usize| {
        let is_escaped = ticks == 0 && quoted.get(..at).is_some_and(|before| before.ends_with('\\'));
        let is_apostrophe = quoted.get(at + closing.len()..).is_some_and(|rest| rest.starts_with(char::is_alphabetic));
        at >= opening && !is_escaped && (ticks > 0 || !is_apostrophe)
    };
    quoted.match_indices(&closing).map(|(at, _)| at).find(is_end).map_or(quoted.len(), |at| at + closing.len())
}
