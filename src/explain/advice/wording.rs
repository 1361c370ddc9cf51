//! The sentences of each kind of advice.

use super::{
    AdviceKind,
    claims::{Claim, Thing, Topic},
    long_context::{HANDOVER_TOKENS, LONG_CONTEXT_TOKENS},
    loops::MIN_FAILURES,
    waste::TRIMMED_RESULT_TOKENS,
};
use crate::explain::findings::words::{count, plural};

const NAMES_IN_SUBJECT: usize = 3;

pub struct Wording {
    pub subject: String,
    pub title: String,
    pub message: String,
    pub action: String,
    pub assumption: String,
}

pub fn of(Topic { kind, thing }: Topic, claim: &Claim, names: &[&str], sessions: u64) -> Wording {
    let (subject, named) = match thing {
        Thing::Habit => (listed(names), String::new()),
        Thing::Command(command) => (command.into(), format!("`{command}`")),
        Thing::File(path) => (path.into(), path.into()),
        Thing::Server(server) => (server.into(), format!("the MCP server {server}")),
        Thing::Tool(tool) => (tool.into(), format!("the tool {tool}")),
    };
    let (times, sessions) = (times(claim.instances), plural(sessions, "session"));
    let average = claim.total_size / claim.instances.max(1);
    let (size, all_names) = (roughly(average), roughly(average * names.len() as u64));
    let miss = |when: &str| {
        format!("{when}, the whole context was paid for again: {times} in {sessions}, at about {size} tokens each.")
    };
    let as_read = "The missed tokens would have cost what a cache read does.".to_owned();
    let (message, action, assumption) = match kind {
        AdviceKind::LargeOutput => (
            format!("Results of about {size} tokens came from {named} {times} in {sessions}, and each later call sent them again."),
            trimming(thing),
            format!("Each of those results would have served at {} tokens.", count(TRIMMED_RESULT_TOKENS)),
        ),
        AdviceKind::RepeatedRead => (
            format!("{named} kept being read whole: {times} in {sessions}, at about {size} tokens each."),
            "Split the file, or say in AGENTS.md to find the place with grep, to read with an offset and a limit, and not to read it twice.".into(),
            "A read of a file that the context already held, at the same length, was not needed. Any other could have been half as long.".into(),
        ),
        AdviceKind::LargeRules => (
            format!("{named} added about {size} tokens to every call in {sessions}."),
            "Keep in it only what every task needs, and move the rest into skills, which Devin loads on demand. `devin rules` manages the always-on rules.".into(),
            "The file could be half as long.".into(),
        ),
        AdviceKind::UnusedSkills => (
            format!("The model never loaded {subject}. Listing them took up to about {all_names} tokens in every call in {sessions}."),
            "Remove those that you do not need, or move each into the project that needs it. `devin skills` manages them.".into(),
            "None of them is needed. A skill that you only start yourself, as a slash command, counts as never loaded.".into(),
        ),
        AdviceKind::UnusedTools => (
            format!("The model never called {named}, whose definitions took about {all_names} tokens in every call in {sessions}."),
            "Remove the MCP server that offers it with `devin mcp`, or configure it only in the projects that use it.".into(),
            "It is not needed in these sessions, and its definitions leave the context with it.".into(),
        ),
        AdviceKind::MissAfterPause => (
            miss("After a pause of five minutes or more"),
            "Answer within five minutes, while the cache lasts. After a longer break, start a new session unless you need the history.".into(),
            as_read,
        ),
        AdviceKind::MissAfterResume => (
            miss("After a session was resumed"),
            "Finish a task in one sitting. For a new task, start a new session and do not use `--continue` or `--resume`.".into(),
            as_read,
        ),
        AdviceKind::MissAfterModelSwitch => (
            miss("After a switch of model"),
            "Choose the model when you start, with `--model`. To use another one, start a new session.".into(),
            as_read,
        ),
        AdviceKind::LongContext => (
            format!("The context grew to as much as {} tokens in {sessions}, and every call sent all of it.{}", count(claim.peak_size), tiers(claim)),
            "Start a new session for each task, and give it a short summary of what it needs from the last one.".into(),
            format!(
                "A new session starts at {} tokens or at the model's price tier, and needs {} tokens of the history, which it pays for afresh.",
                count(LONG_CONTEXT_TOKENS),
                count(HANDOVER_TOKENS)
            ),
        ),
        AdviceKind::FailingLoop => (
            format!("{named} failed {MIN_FAILURES} or more times in a row in {sessions}, and was run {times} after its second failure."),
            "Put the command that works, and what it needs, in AGENTS.md. Say there to stop and ask after two failures.".into(),
            "The calls that ran it after its second failure, and their results, were not needed. The work between them is not counted.".into(),
        ),
        AdviceKind::RevertedWork => (
            format!("Work that was later reverted took {} in {sessions}.", plural(claim.instances, "call")),
            "Agree on the approach in plan mode before a large change, and interrupt a wrong one early rather than `/revert` it afterwards.".into(),
            "None of those calls would have been made.".into(),
        ),
    };
    Wording { title: title(kind, &named, names.len() as u64), subject, message, action, assumption }
}

fn title(kind: AdviceKind, named: &str, names: u64) -> String {
    match kind {
        AdviceKind::LargeOutput => format!("Trim the output of {named}"),
        AdviceKind::RepeatedRead => format!("Read less of {named}"),
        AdviceKind::LargeRules => format!("Shorten {named}"),
        AdviceKind::UnusedSkills => format!("Remove {}", plural(names, "unused skill")),
        AdviceKind::UnusedTools => format!("Remove {named}"),
        AdviceKind::MissAfterPause => "Do not leave a large session idle".into(),
        AdviceKind::MissAfterResume => "Resume large sessions less often".into(),
        AdviceKind::MissAfterModelSwitch => "Keep to one model in a session".into(),
        AdviceKind::LongContext => "Start a new session sooner".into(),
        AdviceKind::FailingLoop => format!("Stop retrying {named}"),
        AdviceKind::RevertedWork => "Plan before work that may be reverted".into(),
    }
}

fn trimming(thing: Thing) -> String {
    match thing {
        Thing::Command(command) => format!(
            "Say in AGENTS.md how to run `{command}` quietly: with a flag that prints only failures, or piped through `tail -n 40`."
        ),
        Thing::Server(_) => "Say in AGENTS.md to ask this server for fewer items and fields, or to call it from a subagent, whose context is dropped when it ends.".into(),
        _ => "Say in AGENTS.md to narrow what this tool is asked for, or to use it from a subagent, whose context is dropped when it ends.".into(),
    }
}

fn times(number: u64) -> String {
    match number {
        1 => "once".into(),
        2 => "twice".into(),
        _ => plural(number, "time"),
    }
}

/// To two significant digits, since sizes are inferred.
fn roughly(tokens: u64) -> String {
    let unit = 10_u64.pow(tokens.max(10).ilog10() - 1);
    count((tokens + unit / 2) / unit * unit)
}

fn tiers(claim: &Claim) -> String {
    let sentence = || format!(" The higher price of a long prompt applied to {}.", plural(claim.tiered_calls, "call"));
    (claim.tiered_calls > 0).then(sentence).unwrap_or_default()
}

fn listed(names: &[&str]) -> String {
    match names.split_at_checked(NAMES_IN_SUBJECT) {
        Some((first, rest)) if !rest.is_empty() => format!("{} and {} more", first.join(", "), rest.len()),
        _ => names.join(", "),
    }
}
