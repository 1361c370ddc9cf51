//! Finds the parts of a damaged JSON document by its brackets alone, so that each can be parsed by itself.

/// One member of an object, or element of a list.
pub struct Part<'a> {
    pub json: &'a str,
    /// The part, and all the text after it.
    pub onward: &'a str,
}

/// The comma-separated parts of the object or list that `json` opens with.
pub fn parts(json: &str) -> impl Iterator<Item = Part<'_>> {
    let mut rest = json.trim_start().get(1..);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let (json, after) = text.split_at_checked(part_length(text))?;
        rest = after.strip_prefix(',');
        Some(Part { json: json.trim(), onward: text.trim_start() })
    })
    .filter(|part| !part.json.is_empty())
}

/// The value of a part that is an object's member with this key.
pub fn value_of<'a>(member: &Part<'a>, key: &str) -> Option<&'a str> {
    let after_key = member.json.strip_prefix('"')?.strip_prefix(key)?.strip_prefix('"')?;
    Some(after_key.trim_start().strip_prefix(':')?.trim_start())
}

/// The length of the part that `text` starts with.
pub fn part_length(text: &str) -> usize {
    let (mut depth, mut in_string) = (0_usize, false);
    let mut bytes = text.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match (in_string, byte) {
            (true, b'\\') => drop(bytes.next()),
            (_, b'"') => in_string = !in_string,
            (false, b',' | b'}' | b']') if depth == 0 => return at,
            (false, b'{' | b'[') => depth += 1,
            (false, b'}' | b']') => depth -= 1,
            _ => {}
        }
    }
    text.len()
}
