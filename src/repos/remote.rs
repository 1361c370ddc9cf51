//! Normalises a remote's URL to one name, with no credentials in it.

use itertools::Itertools;

use crate::model::Repo;

/// The repository that a clone is of. `main` is the folder that a relative path starts from.
pub fn repo_at(url: &str, main: &str) -> Option<Repo> {
    // A remote helper's address, as in `hg::https://…`, may be anything, even a command.
    let url = match url.split_once("::") {
        Some((helper, address)) if !helper.contains(['/', '[', ':']) => {
            Some(address).filter(|it| it.contains("://"))?
        }
        _ => url,
    };
    match url.strip_prefix("file://") {
        Some(path) => folder_at(path, main),
        None if split_host(url).is_some() => hosted_name(url).map(Repo::Named),
        None => folder_at(url, main),
    }
}

/// `host/owner/name`, if the URL is of a host.
pub fn hosted_name(url: &str) -> Option<String> {
    let (host, path) = split_host(url)?;
    let path = path.split(['?', '#']).next()?.trim_end_matches('/');
    let parts = path.strip_suffix(".git").unwrap_or(path).split('/').filter(|part| !part.is_empty()).collect_vec();
    let host = host.to_lowercase();
    // These hosts have another address for SSH.
    let (host, parts) = match (host.as_str(), parts.as_slice()) {
        ("ssh.github.com", _) => ("github.com", parts),
        ("altssh.gitlab.com", _) => ("gitlab.com", parts),
        ("altssh.bitbucket.org", _) => ("bitbucket.org", parts),
        ("ssh.dev.azure.com", ["v3", rest @ ..]) => ("dev.azure.com", rest.to_vec()),
        ("dev.azure.com", [owner, project, "_git", name]) => ("dev.azure.com", vec![*owner, *project, *name]),
        (host, _) => (host, parts),
    };
    (!host.is_empty() && !parts.is_empty()).then(|| format!("{host}/{}", parts.join("/")))
}

/// Parses `scheme://user:password@host:port/path` and `user@host:path`. A password may hold any character, so
/// everything before the last `@` is dropped.
fn split_host(url: &str) -> Option<(&str, &str)> {
    fn without_user(text: &str) -> &str {
        text.rsplit_once('@').map_or(text, |(_, rest)| rest)
    }
    if let Some((_, rest)) = url.split_once("://") {
        let (authority, path) = without_user(rest).split_once('/')?;
        let port = authority.rsplit_once(':').filter(|(_, port)| port.bytes().all(|byte| byte.is_ascii_digit()));
        return Some((port.map_or(authority, |(host, _)| host), path));
    }
    // One letter before the colon is a Windows drive, not a host.
    url.split_once(':').filter(|(start, _)| start.len() > 1 && !start.contains(['/', '\\']))?;
    without_user(url).split_once(':')
}

fn folder_at(path: &str, main: &str) -> Option<Repo> {
    const SEPARATORS: [char; 2] = ['/', '\\'];
    let is_absolute = path.starts_with(SEPARATORS) || path.get(1..2) == Some(":");
    let start = if is_absolute { None } else { Some(main) };
    let mut parts = Vec::new();
    for part in start.into_iter().chain([path]).flat_map(|path| path.split(SEPARATORS)) {
        match part {
            ".." => drop(parts.pop()),
            "." | ".git" => {}
            "" if parts.iter().any(|part: &&str| !part.is_empty()) => {}
            _ => parts.push(part),
        }
    }
    (!path.is_empty()).then(|| Repo::Folder(parts.join(if main.contains('\\') { "\\" } else { "/" })))
}
