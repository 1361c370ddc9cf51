//! Finds the parts of a damaged JSON document by its brackets alone, so that each can be parsed by itself.

/// One member of an object, or element of a list.
pub struct Part<'a> {
    pub json: &'a str,
    /// False for a last part that the end of the text cuts short.
    pub whole: bool,
    /// The part, and all the text after it.
    pub onward: &'a str,
}

/// The comma-separated parts of the object or list that `json` opens with.
pub fn parts(json: &str) -> impl Iterator<Item = Part<'_>> {
    let mut rest = json.trim_start().get(1..);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let (length, whole) = measure_part(text);
        let (json, after) = text.split_at_checked(length)?;
        rest = after.strip_prefix(',');
        Some(Part { json: json.trim(), whole, onward: text.trim_start() })
    })
    .filter(|part| !part.json.is_empty())
}

/// The value of a part that is an object's member with this key.
pub fn value_of<'a>(member: &Part<'a>, key: &str) -> Option<&'a str> {
    let after_key = member.json.strip_prefix('"')?.strip_prefix(key)?.strip_prefix('"')?;
    Some(after_key.trim_start().strip_prefix(':')?.trim_start())
}

/// The length of the part that `text` starts with, and whether it is whole.
pub fn measure_part(text: &str) -> (usize, bool) {
    let (mut depth, mut in_string) = (0_usize, false);
    let mut bytes = text.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match (in_string, byte) {
            (true, b'\\') => drop(bytes.next()),
            (_, b'"') => in_string = !in_string,
            (false, b',' | b'}' | b']') if depth == 0 => return (at, true),
            (false, b'{' | b'[') => depth += 1,
            (false, b'}' | b']') => depth -= 1,
            _ => {}
        }
    }
    (text.len(), depth == 0 && !in_string && text.trim_end().ends_with(['}', ']', '"']))
}
