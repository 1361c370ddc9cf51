//! Transcripts that are damaged, and files that are no transcripts.

use std::{io, rc::Rc};

use devin_ledger::{formats, source::ByteSource};

use crate::support::*;

/// The nth step as Devin lays it out, with its id first.
fn step(n: u32) -> String {
    format!("{{\n \"step_id\": {n},{}", &serde_json::to_string_pretty(&call(n).v17()).unwrap()[1..])
}

fn document(steps: &[String]) -> String {
    format!("{{\n\"session_id\": \"named\",\n\"steps\": [\n{}\n],\n\"final_metrics\": {{}}\n}}", steps.join(",\n"))
}

#[test]
fn the_whole_steps_of_a_cut_off_transcript_count() {
    let text = document(&[step(1), step(2), step(3)]);
    let ledger = inputs().file("cut.json", &text[..text.rfind("completion_tokens").unwrap()]);
    assert_eq!(ledger.calls_by("session"), json!({ "named": 2 }));
    assert_eq!(ledger.codes(), ["truncated-transcript"]);
    ledger.assert_says("truncated-transcript", "cut.json", &["line", "2 whole steps", "export the session again"]);
}

#[test]
fn so_do_those_before_the_zeros_that_a_crash_leaves() {
    let text = document(&[step(1), step(2)]);
    let ledger = inputs().file("a.json", format!("{}{}", &text[..text.rfind("Done").unwrap()], "\0".repeat(500)));
    assert_has(ledger.totals(), json!({ "calls": 1 }));
    ledger.assert_says("damaged-transcript", "a.json", &["1 whole steps"]);
}

#[test]
fn a_step_that_is_no_object_costs_only_itself() {
    for odd in ["null", "7", "\"step\"", "[]"] {
        let ledger = inputs().file("a.json", document(&[step(1), odd.into(), step(3)]));
        assert_has(ledger.totals(), json!({ "calls": 2 }));
        assert_eq!(ledger.codes(), ["bad-step"]);
        ledger.assert_says("bad-step", "a.json", &["position 2", "Restore the file"]);
    }
}

#[test]
fn so_does_a_step_that_is_broken_json() {
    let whole = step(2);
    for broken in [
        whole.replace("\"Done.\"", "NaN"),
        whole.replace("Done.", "an \" unescaped quote"),
        whole.replace("Done.\"", ""),
        whole.replace("\"message\"", "\"source\": 1, \"source\""),
        whole.replacen('}', "", 1),
        whole.replacen('}', "]", 1),
        whole[..whole.find("ompletion_tokens").unwrap()].into(),
    ] {
        let ledger = inputs().file("a.json", document(&[step(1), broken.clone(), step(3), step(4)]));
        assert_eq!(ledger.totals()["outputTokens"], 11 + 13 + 14, "{broken}");
        ledger.assert_says("bad-step", "a.json", &["cannot be parsed"]);
    }
}

#[test]
fn a_broken_step_is_passed_over_by_its_brackets_when_no_step_starts_with_its_id() {
    let steps = [0, 1, 2].map(|n| call(n).v17().to_string().replace(":11,", ":NaN,"));
    assert_has(inputs().file("a.json", document(&steps)).totals(), json!({ "outputTokens": 10 + 12 }));
}

#[test]
fn damage_outside_the_steps_costs_no_call() {
    let text = document(&[step(1), step(2)]);
    for damaged in [format!("{text}\nSaved."), text.replace("\n]", ",\n]"), text.replacen('{', "{\"notes\": NaN,", 1)] {
        let ledger = inputs().file("a.json", damaged);
        assert_eq!(ledger.calls_by("session"), json!({ "named": 2 }));
        assert_eq!(ledger.codes(), ["damaged-transcript"]);
    }
}

#[test]
fn a_file_of_another_kind_says_what_it_is_and_costs_only_itself() {
    for (content, cause) in [
        ("", "empty"),
        (" \r\n", "empty"),
        ("# Notes", "neither JSON nor"),
        ("[]", "steps"),
        (r#"{"steps":{}}"#, "no list of steps"),
        (r#"{"inner":{"steps":[]}}"#, "no list of steps"),
        (r#"{"session_id":"a","agent":{"na"#, "broken"),
    ] {
        let ledger = of_steps([call(0).v17()]).file("b.json", content);
        assert_has(ledger.totals(), json!({ "calls": 1 }));
        ledger.assert_says("unrecognised-file", "b.json", &[cause]);
    }
}

/// A file of any size, of which only the start can be read.
struct OnlyAStart(&'static str, u64);

impl ByteSource for OnlyAStart {
    fn size(&self) -> u64 {
        self.1
    }

    fn read_at(&self, into: &mut [u8], offset: u64) -> io::Result<usize> {
        let start = format!("{}{}", self.0, " ".repeat(1 << 16)).into_bytes();
        start.read_at(into, offset).and_then(|count| if count > 0 { Ok(count) } else { Err(io::Error::other("gone")) })
    }
}

fn of_start(start: &'static str, size: u64) -> Inputs {
    inputs().parsed(None, formats::file("a.json", Rc::new(OnlyAStart(start, size)), None))
}

#[test]
fn a_read_that_fails_gives_its_reason() {
    of_start("{", 1 << 20).assert_says("unreadable-file", "a.json", &["gone"]);
}

#[test]
fn a_file_past_the_limit_or_of_another_kind_is_refused_unread() {
    of_start("{", (1 << 30) + 1).assert_says("file-too-large", "a.json", &["1 GiB"]);
    of_start("RIFF", 1 << 29).assert_says("unrecognised-file", "a.json", &["neither JSON nor"]);
}

#[test]
fn zeros_that_join_two_long_strings_do_not_hide_the_steps_between() {
    let text = document(&[step(1), step(2), step(3)]).replace("Done", &format!("{0}|{0}", "long ".repeat(50)));
    let (first, last) = (text.find('|').unwrap(), text.rfind('|').unwrap());
    let ledger = inputs().file("a.json", format!("{}{}{}", &text[..first], "\0".repeat(last - first), &text[last..]));
    assert!(ledger.codes().iter().any(|code| *code == "damaged-transcript"), "{:?}", ledger.codes());
}
