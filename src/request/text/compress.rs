//! Folds repeated and redrawn lines. The markers are llm-cli-gateway's, which its clients know.

use serde::de::IgnoredAny;

use super::{Line, lines};

const ESCAPE: char = '\u{1b}';
const MIN_FOLDED_LINES: usize = 3;
const LEGEND: &str =
    "repeat: the line above came count times. cr: it was redrawn. lit: the rest of the line is literal.";

/// Gives the text back as it is unless the result is shorter.
pub fn compress(text: &str) -> String {
    let compressed = if is_json(text) { Some(minify(text)) } else { fold(text) };
    compressed.filter(|shorter| shorter.len() < text.len()).unwrap_or_else(|| text.into())
}

fn is_json(text: &str) -> bool {
    text.trim_start().starts_with(['{', '[']) && serde_json::from_str::<IgnoredAny>(text).is_ok()
}

/// Strips white space by hand, since parsing and rewriting the JSON would reorder keys and round numbers.
fn minify(json: &str) -> String {
    let (mut in_string, mut is_escaped) = (false, false);
    let is_needed = |&character: &char| {
        in_string ^= character == '"' && !is_escaped;
        is_escaped = character == '\\' && !is_escaped;
        in_string || !character.is_ascii_whitespace()
    };
    json.chars().filter(is_needed).collect()
}

/// A line as a terminal would leave it.
#[derive(PartialEq)]
struct Shown {
    text: String,
    frames: usize,
    is_code: bool,
}

/// Gives `None` if the text moves the cursor, since only a terminal could say what that leaves.
fn fold(text: &str) -> Option<String> {
    let shown: Vec<_> = lines(text).iter().map(show).collect::<Option<_>>()?;
    let (mut kept, mut folded, mut escaped) = (Vec::new(), 0, 0);
    for run in shown.chunk_by(PartialEq::eq) {
        let Shown { text, frames, is_code } = run.first()?;
        let is_folded = !is_code && run.len() >= MIN_FOLDED_LINES;
        for _ in 0..if is_folded { 1 } else { run.len() } {
            let looks_like_marker = !is_code && text.trim_start().starts_with("[[gateway-");
            kept.push(if looks_like_marker { format!("[[gateway-lit:v1]] {text}") } else { text.clone() });
            kept.extend((*frames > 1).then(|| format!("[[gateway-cr:v1 frames={frames}]]")));
            escaped += usize::from(looks_like_marker);
            folded += usize::from(*frames > 1);
        }
        if is_folded && !text.is_empty() {
            kept.push(format!("[[gateway-repeat:v1 lines=1 count={}]]", run.len()));
            folded += 1;
        }
    }
    if folded + escaped > 0 {
        kept.insert(0, format!("[[gateway-note:v1 folded={folded} escaped={escaped}]] {LEGEND}"));
    }
    Some(kept.join("\n"))
}

fn show(line: &Line) -> Option<Shown> {
    if line.is_code {
        return Some(Shown { text: line.text.into(), frames: 1, is_code: true });
    }
    let plain = without_colour(line.text)?;
    let (mut view, mut frames): (Vec<char>, _) = (Vec::new(), 0);
    for frame in plain.split('\r').filter(|frame| !frame.is_empty()) {
        view.splice(..frame.chars().count().min(view.len()), frame.chars());
        frames += 1;
    }
    Some(Shown { text: String::from_iter(view).trim_end().into(), frames, is_code: false })
}

fn without_colour(line: &str) -> Option<String> {
    let mut pieces = line.split(ESCAPE);
    let first = pieces.next();
    let after_colour = pieces.map(|piece| {
        piece
            .strip_prefix('[')?
            .trim_start_matches(|digit: char| digit.is_ascii_digit() || digit == ';')
            .strip_prefix('m')
    });
    std::iter::once(first).chain(after_colour).collect()
}
