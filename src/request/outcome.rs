//! What Devin's exit code and messages mean. Its wording is all there is to go by.

use serde::Serialize;

const MAX_LISTED_WARNINGS: usize = 20;
const MAX_QUOTED_CHARACTERS: usize = 4000;
const USAGE_EXIT_CODE: i32 = 2;
const TIMEOUT_EXIT_CODE: i32 = 124;
const NOT_FOUND_EXIT_CODE: i32 = 127;

/// Why a run of Devin did not end well.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "internal/"))]
pub struct RunFailure {
    /// One of llm-cli-gateway's kinds of failure.
    pub category: &'static str,
    /// The finer cause.
    pub reason: &'static str,
    /// What to do about it, and the end of what Devin said.
    pub message: String,
}

/// Something that Devin warned of on stderr.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct RunWarning {
    /// `tool_call_rejected`, `devin_warning` or `more_warnings`.
    pub code: &'static str,
    /// Devin's words, with a remedy if there is one.
    pub message: String,
}

struct Known {
    signs: &'static [&'static str],
    category: &'static str,
    reason: &'static str,
    advice: &'static str,
}

const KNOWN: [Known; 6] = [
    Known {
        signs: &["untrusted workspace"],
        category: "cli_error",
        reason: "untrusted-workspace",
        advice: "Devin does not trust this directory. Start `devin` there once and trust it, or pass respectWorkspaceTrust: false, which also lets the directory's own Devin config start commands.",
    },
    Known {
        signs: &[
            "login cancel",
            "not logged in",
            "not signed in",
            "auth login",
            "not authenticated",
            "authentication required",
        ],
        category: "auth_error",
        reason: "not-logged-in",
        advice: "Devin is not logged in. Run `devin auth login` as the user that this server runs as.",
    },
    Known {
        signs: &["unknown model"],
        category: "cli_error",
        reason: "unknown-model",
        advice: "Devin does not know this model. `devin models list` shows those of your account.",
    },
    Known {
        signs: &["no session found", "session not found"],
        category: "cli_error",
        reason: "unknown-session",
        advice: "Devin has no such session. Use the sessionId of an earlier result, or leave it out to start anew.",
    },
    Known {
        signs: &["session_locked"],
        category: "cli_error",
        reason: "session-locked",
        advice: "Another Devin process holds this session. Close it, or wait for it, and ask again.",
    },
    Known {
        signs: &["sandbox initialization failed"],
        category: "cli_error",
        reason: "sandbox-failed",
        advice: "Devin's sandbox could not start. On Linux, install bubblewrap and socat.",
    },
];

/// Explains a run that did not end well. There is no exit code if Devin was killed, or is still running.
pub fn failure(exit_code: Option<i32>, stdout: &str, stderr: &str) -> RunFailure {
    // Devin's builds print errors on either stream. Prefer stdout's `error` lines, as an answer may just mention one.
    let is_error_line = |line: &&str| line.trim_start().to_ascii_lowercase().starts_with("error");
    let printed_errors = stdout.lines().filter(is_error_line).collect::<Vec<_>>().join("\n");
    let said = format!("{}\n{printed_errors}", stderr.trim());
    let searched = if said.trim().is_empty() { stdout.to_ascii_lowercase() } else { said.to_ascii_lowercase() };
    let known = KNOWN.iter().find(|known| known.signs.iter().any(|sign| searched.contains(sign)));

    let (category, reason, advice) = match (known, exit_code) {
        (Some(known), _) => (known.category, known.reason, known.advice.into()),
        (_, Some(USAGE_EXIT_CODE)) if searched.contains("argument") || searched.contains("invalid value") => {
            ("cli_error", "rejected-flag", rejected_flag_advice(&searched).into())
        }
        (_, Some(TIMEOUT_EXIT_CODE)) => ("timeout", "timeout", "Devin timed out. Ask for less at once.".into()),
        (_, Some(NOT_FOUND_EXIT_CODE)) => {
            ("spawn_error", "not-started", "Devin could not start. Check that `devin --version` works.".into())
        }
        (_, Some(code)) => ("cli_error", "failed", format!("Devin failed with exit code {code}.")),
        (_, None) => ("cli_error", "failed", "Devin did not finish.".into()),
    };
    let message = match said.trim() {
        "" => advice,
        said => format!("{advice}\n\n{}", ending(said)),
    };
    RunFailure { category, reason, message }
}

fn rejected_flag_advice(said: &str) -> &'static str {
    if said.contains("'--agent-config") {
        "This Devin rejected --agent-config, which versions from 3000.4.16 no longer have. Leave agentConfig out."
    } else {
        "This Devin rejected a flag or its value. Compare the request with `devin --help`, and remove it or update Devin."
    }
}

/// Devin exits with 0 after refusing tool calls, and says so only on stderr.
pub fn warnings(stderr: &str) -> Vec<RunWarning> {
    let as_warning = |line: &str| {
        let lower = line.to_ascii_lowercase();
        if lower.contains("rejected a tool call") {
            let remedy = "That part of the work was not done. Choose a permissionMode that allows it.";
            Some(RunWarning { code: "tool_call_rejected", message: format!("{} ({remedy})", ending(line)) })
        } else {
            lower.starts_with("warning:").then(|| RunWarning { code: "devin_warning", message: ending(line) })
        }
    };
    let all = stderr.lines().map(str::trim).filter_map(as_warning);
    let (mut found, others): (Vec<_>, Vec<_>) = all.partition(|warning| warning.code == "tool_call_rejected");
    found.extend(others);
    if found.len() > MAX_LISTED_WARNINGS {
        let message = format!("Devin's stderr has {} more warnings.", found.len() - MAX_LISTED_WARNINGS);
        found.truncate(MAX_LISTED_WARNINGS);
        found.push(RunWarning { code: "more_warnings", message });
    }
    found
}

fn ending(text: &str) -> String {
    match text.chars().count().saturating_sub(MAX_QUOTED_CHARACTERS) {
        0 => text.into(),
        cut => format!("[{cut} earlier characters are cut] {}", text.chars().skip(cut).collect::<String>()),
    }
}
