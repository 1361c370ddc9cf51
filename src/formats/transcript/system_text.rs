//! The two system messages whose text a report needs: `<system_info>`, and the summary of a compaction.

use memchr::{arch::all::is_suffix, memmem::Finder};

use crate::{
    formats::message::{OPENING_BYTES, SUMMARY_OPENING, key_ending},
    source::json,
};

const SYSTEM_INFO: &str = "system_info";
const DIRECTORIES_HEADING: &str = "Current workspace directories:";
const CURRENT_MARK: &str = " (cwd)";

/// The transcript without its long strings, except messages that start like `<system_info>` or a summary.
pub fn skim(transcript: &[u8]) -> Vec<u8> {
    let signs = [SYSTEM_INFO, SUMMARY_OPENING].map(Finder::new);
    json::skim_except(transcript, |before, text| {
        let key = key_ending(before);
        (is_suffix(key, b"\"message\"") || is_suffix(key, b"\"text\""))
            && signs.iter().any(|sign| sign.find(text.get(..OPENING_BYTES).unwrap_or(text)).is_some())
    })
}

/// The directory that a `<system_info>` message marks as the current one, or else the first that it lists.
pub fn working_directory(message: &str) -> Option<&str> {
    let info = message.trim_start().strip_prefix('<')?.strip_prefix(SYSTEM_INFO)?;
    let lines = info.split_once(DIRECTORIES_HEADING)?.1.lines().skip(1);
    let mut listed = lines.take_while(|line| line.starts_with([' ', '\t'])).map(str::trim);
    listed.clone().find_map(|line| line.strip_suffix(CURRENT_MARK)).or_else(|| listed.next())
}
