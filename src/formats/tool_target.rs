//! What a tool call was about, from its arguments, and whether a command failed.

use serde::Deserialize;

use super::command;
use crate::{
    model::Target,
    source::json::{self, Object, Scalar, quick_object},
};

const EXIT_CODE_LABEL: &[u8] = b"Exit code: ";
/// The label, the code and a line break or two are within this many bytes of a result's end.
const EXIT_CODE_BYTES: usize = 32;
const MAX_NAME_BYTES: usize = 1024;

/// The keys whose values [`target_of`] needs whole.
pub const NEEDED_KEYS: [&[u8]; 4] = [b"\"command\"", b"\"file_path\"", b"\"path\"", b"\"arguments\""];

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Arguments<'a> {
    command: Scalar<'a>,
    file_path: Scalar<'a>,
    path: Scalar<'a>,
    offset: Scalar<'a>,
    limit: Scalar<'a>,
    skill: Scalar<'a>,
    server_name: Scalar<'a>,
    tool_name: Scalar<'a>,
}
quick_object!(Arguments { command, file_path, path, offset, limit, skill, server_name, tool_name });

pub fn target_of(tool: &str, arguments: Scalar) -> Option<Target> {
    if let Some((server, tool)) = Target::split_mcp_name(tool) {
        return Some(Target::Mcp { server: server.into(), tool: Some(tool.into()) });
    }
    let (text, mut given) = (arguments.string_or_json()?, Object::<Arguments>::default());
    json::parse(&text, &mut given).ok()?;
    let is_name = |name: &str| (1..=MAX_NAME_BYTES).contains(&name.len()) && !json::is_measured(name);
    let name = |value: Scalar| value.string().filter(|name| is_name(name)).map(String::from);
    match tool {
        "exec" | "bash" | "shell" => command::name_of(&given.command.string()?).map(Target::Command),
        "skill" => name(given.skill).map(Target::Skill),
        "mcp_call_tool" | "mcp_list_tools" => {
            Some(Target::Mcp { server: name(given.server_name)?, tool: name(given.tool_name) })
        }
        "read" => {
            let is_whole = !given.offset.is_present() && !given.limit.is_present();
            Some(Target::File { path: name(given.file_path).or_else(|| name(given.path))?, is_read_whole: is_whole })
        }
        _ => name(given.file_path).map(|path| Target::File { path, is_read_whole: false }),
    }
}

/// Whether a result's text, or its JSON, ends with an exit code other than 0. A transcript has no other sign of one.
pub fn ends_with_failure(result: &[u8]) -> bool {
    let end = result.get(result.len().saturating_sub(EXIT_CODE_BYTES)..).unwrap_or_default();
    let code = memchr::memrchr(b'E', end).and_then(|at| end.get(at..)?.strip_prefix(EXIT_CODE_LABEL));
    matches!(code, Some([b'1'..=b'9', ..]))
}
