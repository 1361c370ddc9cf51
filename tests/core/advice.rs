//! What to change. The savings are worked out by hand, at $10 a million for input, $1 for a read and $50 for output.

use devin_ledger::config::Config;

use crate::support::{played::*, *};

fn sessions(count: usize, play: impl Fn(&mut Played) -> &mut Played) -> Vec<Played> {
    (0..count).map(|number| play(&mut Played::new(&format!("s{number}"))).clone()).collect()
}

fn advice_on(sessions: &[Played]) -> Vec<Value> {
    measured(sessions).advice(&priced())
}

#[track_caller]
fn only(mut advice: Vec<Value>) -> Value {
    assert_eq!(advice.len(), 1, "{advice:#?}");
    advice.remove(0)
}

fn failing(command: &str) -> Use {
    Use("exec", json!({ "command": command }), 500, 1)
}

#[test]
fn a_lean_history_gets_none() {
    let lean = sessions(5, |it| it.reply(&[failing("make")]).reply(&[read("a.rs", 3000), exec("make", 900)]).work(20));
    assert_eq!(advice_on(&lean), [] as [Value; 0]);
    assert_eq!(
        advice_on(&sessions(1, |it| it.reply(&[exec("make", 30_000)]).work(9))),
        [] as [Value; 0],
        "once is no pattern"
    );
}

#[test]
fn a_large_output_is_one_advice_across_sessions_with_the_step_of_each() {
    let all = sessions(3, |it| it.work(1).reply(&[read("a.rs", 50), exec("npm test -- x", 21_000)]).work(6));
    let advice = only(advice_on(&all));
    let expected = json!({ "kind": "large-output", "subject": "npm test", "savingUsd": 0.9, "savingTokens": 360_000 });
    assert_has(advice.clone(), expected.with(json!({ "sessions": ["s0", "s1", "s2"] })));
    assert_has(advice["occurrences"][0].clone(), json!({ "call": 1, "toolCall": 1, "usd": 0.3 }));
    assert_has(only(measured(&all).advice(&Config::default())), json!({ "savingUsd": null, "savingTokens": 360_000 }));
}

#[test]
fn a_file_is_a_repeat_only_while_the_context_holds_it_unchanged() {
    let file = || read("a.rs", 3000);
    let repeated = sessions(2, |it| it.reply(&[file(), file()]).reply(&[file()]).work(5));
    assert_has(only(advice_on(&repeated)), json!({ "kind": "repeated-read", "subject": "a.rs", "savingUsd": 0.174 }));
    let part = Use("read", json!({ "file_path": "a.rs", "offset": 10 }), 3000, 0);
    let needed = sessions(3, |it| {
        it.reply(&[file()])
            .reply(&[read("a.rs", 3001), part.clone()])
            .work(60)
            .subagent(1)
            .compact()
            .reply(&[file()])
            .work(5)
    });
    assert_eq!(advice_on(&needed), [] as [Value; 0]);
}

#[test]
fn rules_and_skills_that_ride_in_every_call_are_named() {
    let rules = format!("<rules><rule name=\"AGENTS\" path=\"/w/AGENTS.md\">{}</rule>", text(6000));
    let skills =
        format!("<available_skills>\n- **pdf**: {}\n- **sql**: {}\n- **git**: {}", text(900), text(800), text(700));
    let padded = |text: &str| format!("{text}{}", " ".repeat(4 - text.len() % 4));
    let mut all: Vec<_> = (0..3)
        .map(|number| {
            let setup = vec![("setup:rules", padded(&rules)), ("setup:skills", padded(&skills))];
            Played::with_setup(&format!("s{number}"), setup).work(30).clone()
        })
        .collect();
    all[0].reply(&[Use("skill", json!({ "skill": "sql" }), 10, 0)]).work(1);
    let advice = advice_on(&all);
    assert_has(advice[0].clone(), json!({ "kind": "large-rules", "subject": "/w/AGENTS.md" }));
    assert_has(advice[1].clone(), json!({ "kind": "unused-skills", "subject": "pdf, git", "names": ["pdf", "git"] }));
    assert_eq!(
        only(advice_on(&all[1..]))["kind"],
        "large-rules",
        "two sessions do not show that a skill is never used"
    );
}

#[test]
fn a_server_that_is_never_called_is_named_and_devins_own_tools_are_not() {
    let names = ["mcp__idle__a", "mcp__idle__b", "mcp__busy__a", "mcp__busy__b", "grep"];
    let definitions: Value =
        names.iter().map(|name| json!({ "function": { "name": name, "description": text(1500) } })).collect();
    let inputs = (0..3).fold(inputs(), |inputs, number| {
        let made = Call {
            id: format!("r{number}"),
            model: "one",
            tokens: [7500, 9, 0, 0],
            tools: vec!["mcp__busy__a"],
            ..call(number)
        };
        let document = transcript(&format!("s{number}"), [json!({ "source": "user", "message": "Go." }), made.v17()]);
        inputs.measured_file(
            &format!("s{number}.json"),
            document.with(json!({ "agent": { "tool_definitions": definitions } })),
        )
    });
    let dear = config_of(json!({ "prices": { "one": { "input": 100, "output": 100 } } }));
    assert_has(only(inputs.advice(&dear)), json!({ "kind": "unused-tools", "subject": "idle" }));
}

#[test]
fn a_miss_saves_what_it_cost_beyond_a_read_and_goes_by_what_came_before_it() {
    type Event = fn(&mut Played) -> &mut Played;
    let after = |event: Event| advice_on(&sessions(1, |it| event(it.prompt(46_990).reply(&[])).work(2)));
    let cases: [(Event, _, _); 3] = [
        (|it| it.pause(300), "miss-after-pause", "one"),
        (Played::resume, "miss-after-resume", "one"),
        (|it| it.switch_to("two"), "miss-after-model-switch", "two"),
    ];
    for (event, kind, model) in cases {
        assert_has(
            only(after(event)),
            json!({ "kind": kind, "subject": model, "savingUsd": 0.45, "savingTokens": 50_000 }),
        );
    }
    assert_eq!(after(|it| it.pause(10)), [] as [Value; 0], "nothing that a user did explains it");
}

#[test]
fn a_long_context_is_advised_against_only_where_a_new_session_would_have_been_cheaper() {
    let long = |calls| advice_on(&sessions(1, |it| it.prompt(160_000).reply(&[]).work(calls)));
    // Each call reads 140,010 tokens less, and the handover is 20,000 of input and 2,000 of output.
    assert_has(only(long(20)), json!({ "kind": "long-context", "savingUsd": 2.5002 }));
    assert_eq!(long(2), [] as [Value; 0]);
    let tiered = only(advice_on(&sessions(1, |it| it.switch_to("two").prompt(70_000).reply(&[]).work(20))));
    assert!(tiered["message"].as_str().unwrap().contains("higher price of a long prompt applied to 20 calls"));
    assert!(tiered["savingUsd"].as_f64().unwrap() > 20.0 * 0.1 - 0.6 + 0.4, "it lacks the surcharge: {tiered:#}");
}

#[test]
fn what_other_advice_claims_is_not_a_long_context_too() {
    let all = sessions(1, |it| it.reply(&[exec("make", 90_000)]).reply(&[exec("make", 90_000)]).work(30));
    assert_eq!(only(advice_on(&all))["kind"], "large-output");
}

#[test]
fn a_loop_goes_by_exit_codes_and_ends_at_a_success_or_a_prompt() {
    let fail = |it: &mut Played, times| (0..times).for_each(|_| _ = it.reply(&[failing("make all")]));
    let looped = sessions(3, |it| {
        fail(it, 6);
        it.work(2)
    });
    let advice = only(advice_on(&looped));
    assert_has(advice.clone(), json!({ "kind": "failing-loop", "subject": "make all" }));
    assert!(advice["message"].as_str().unwrap().contains("12 times after"), "{advice:#}");
    let broken_up = sessions(3, |it| {
        fail(it, 3);
        fail(it.reply(&[exec("make all", 9)]), 3);
        fail(it.prompt(5), 3);
        it.work(2)
    });
    assert_eq!(advice_on(&broken_up), [] as [Value; 0]);
    let searching = sessions(3, |it| (0..6).fold(it, |it, _| it.reply(&[failing("grep -r name src")])).work(2));
    assert_eq!(advice_on(&searching), [] as [Value; 0], "finding nothing is no failure");
}

#[test]
fn reverted_calls_are_claimed_whole_and_once() {
    let all = sessions(2, |it| {
        it.work(1).aside(|it| it.prompt(10).reply(&[exec("make", 20_000)]).work(2)).prompt(10).work(1)
    });
    // Of the three calls: 20,350 tokens fresh, 29,390 read and 300 written.
    assert_has(only(advice_on(&all)), json!({ "kind": "reverted-work", "savingUsd": 0.49578 }));
}
