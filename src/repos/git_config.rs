//! Finds the URL of `origin` in git's config files.

/// The first URL of `origin`, with the longest `insteadOf` that fits applied to it, as git does.
pub fn origin_url(configs: &[String]) -> Option<String> {
    let settings: Vec<_> = configs.iter().flat_map(|text| settings_of(text)).collect();
    let url = &settings.iter().find(|it| it.is("remote", "url") && it.subsection == "origin")?.value;
    let rewrites = settings.iter().filter(|it| it.is("url", "insteadof"));
    let rewritten = rewrites.filter_map(|it| Some((url.strip_prefix(&it.value)?, it.subsection)));
    Some(rewritten.min_by_key(|(rest, _)| rest.len()).map_or(url.clone(), |(rest, base)| format!("{base}{rest}")))
}

struct Setting<'a> {
    section: &'a str,
    subsection: &'a str,
    key: &'a str,
    value: String,
}

impl Setting<'_> {
    fn is(&self, section: &str, key: &str) -> bool {
        self.section.eq_ignore_ascii_case(section) && self.key.eq_ignore_ascii_case(key)
    }
}

fn settings_of(text: &str) -> impl Iterator<Item = Setting<'_>> {
    let (mut section, mut subsection) = ("", "");
    text.trim_start_matches('\u{feff}').lines().filter_map(move |line| {
        let mut line = line.trim();
        if let Some(header) = line.strip_prefix('[') {
            let (header, rest) = header.split_once("\"]").or_else(|| header.split_once(']'))?;
            let (name, inner) = header.split_once([' ', '\t', '.']).unwrap_or((header, ""));
            (section, subsection, line) = (name, inner.trim_start().trim_start_matches('"'), rest);
        }
        let (key, value) = line.split_once('=')?;
        Some(Setting { section, subsection, key: key.trim(), value: unquoted(value) })
    })
}

fn unquoted(written: &str) -> String {
    let (mut value, mut is_quoted, mut characters) = (String::new(), false, written.chars());
    while let Some(character) = characters.next() {
        match character {
            '"' => is_quoted = !is_quoted,
            '#' | ';' if !is_quoted => break,
            '\\' => value.extend(characters.next()),
            _ => value.push(character),
        }
    }
    value.trim().into()
}
