//! Makes prompts and answers shorter without changing what they say. Code is never touched.

mod compress;
mod optimize;

pub use compress::compress;
pub use optimize::optimize;

/// A line without its `\n`, and whether it is part of a fenced or indented block.
struct Line<'a> {
    text: &'a str,
    is_code: bool,
}

impl Line<'_> {
    fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }
}

fn lines(text: &str) -> Vec<Line<'_>> {
    let mut open_fence: Option<(char, usize)> = None;
    let mut lines = Vec::new();
    for text in text.split('\n') {
        let is_indented = text.starts_with(['\t']) || text.starts_with("    ");
        let was_open = open_fence.is_some();
        open_fence = match open_fence {
            Some(fence) => Some(fence).filter(|&fence| !closes(text, fence)),
            None => opening_fence(text),
        };
        lines.push(Line { text, is_code: was_open || open_fence.is_some() || is_indented && !text.trim().is_empty() });
    }
    // Blank lines between two lines of an indented block are part of it.
    let mut end_of_code = None;
    for index in 0..lines.len() {
        let Some(line) = lines.get(index).filter(|line| line.is_code || !line.is_blank()) else { continue };
        let is_indented_code = line.is_code && line.text.starts_with([' ', '\t']);
        if let Some(start) = end_of_code.filter(|_| is_indented_code) {
            lines.get_mut(start..index).into_iter().flatten().for_each(|blank| blank.is_code = true);
        }
        end_of_code = is_indented_code.then_some(index + 1);
    }
    lines
}

/// A fence may follow a list's marker or a few words, as long as it does not close on the same line.
fn opening_fence(line: &str) -> Option<(char, usize)> {
    ['`', '~'].into_iter().find_map(|mark| {
        let fence = line.get(line.find(&mark.to_string().repeat(3))?..)?;
        let info = fence.trim_start_matches(mark);
        (!info.contains(mark)).then_some((mark, fence.len() - info.len()))
    })
}

fn closes(line: &str, (mark, length): (char, usize)) -> bool {
    let fence = line.trim_start_matches([' ', '\t', '>']).trim_end();
    fence.len() >= length && fence.chars().all(|character| character == mark)
}
