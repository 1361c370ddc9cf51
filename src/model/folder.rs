//! Decides whether two paths name the same folder.

/// The same for every spelling of one folder. Windows ignores letter case and the kind of slash, and POSIX does not.
pub fn folder_identity(path: &str) -> String {
    let slashed = path.replace('\\', "/");
    let (is_share, rest) = match slashed.strip_prefix("//?/").or_else(|| slashed.strip_prefix("//./")) {
        Some(rest) => match rest.split_at_checked(4) {
            Some((unc, share)) if unc.eq_ignore_ascii_case("unc/") => (true, share),
            _ => (false, rest),
        },
        None => (slashed.starts_with("//"), slashed.as_str()),
    };
    let has_drive =
        matches!(rest.as_bytes(), [letter, b':'] | [letter, b':', b'/', ..] if letter.is_ascii_alphabetic());
    if !is_share && !has_drive {
        return path.trim_end_matches('/').into();
    }
    let mut parts: Vec<String> = rest.split('/').filter(|part| !part.is_empty()).map(Into::into).collect();
    // In a WSL path, everything after the distribution's name is a Linux path, so case matters there.
    let is_wsl = |host: &String| ["wsl$", "wsl.localhost"].iter().any(|name| host.eq_ignore_ascii_case(name));
    let caseless = if parts.first().is_some_and(is_wsl) { 2 } else { parts.len() };
    parts.iter_mut().take(caseless).for_each(|part| *part = part.to_lowercase());
    format!("{}{}", if is_share { r"\\" } else { "" }, parts.join(r"\"))
}

/// Whether `name` is a spelling of the folder at `path`, or of the last folders of that path.
pub fn names_folder(name: &str, path: &str) -> bool {
    let folder = folder_identity(path);
    // Swap the name in for the path's last folders, so that the comparison uses the path's rules for case and slashes.
    let ending = name.trim_end_matches(['/', '\\']).replace('\\', "/");
    // The core cannot expand `~`, so only the folders after it are matched.
    let ending = ending.strip_prefix("~/").unwrap_or(&ending);
    let start = folder.rmatch_indices(['/', '\\']).nth(ending.matches('/').count());
    let whole = start.and_then(|(at, _)| folder.get(..=at)).map(|start| format!("{start}{ending}"));
    folder_identity(name) == folder || whole.is_some_and(|whole| folder_identity(&whole) == folder)
}

/// A sort key for the spellings of one folder. The first, which Windows itself would write, is the one shown.
pub fn spelling_order(path: &str) -> impl Ord + use<'_> {
    // Verbatim prefixes and trailing slashes make a path longer, and capitals sort before small letters.
    (path.len(), path.matches('/').count(), path)
}
