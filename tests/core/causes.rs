//! Usage by what was in the context.

use std::{collections::BTreeMap, rc::Rc};

use devin_ledger::{
    cache::{self, Loading},
    explain::{ExplainSettings, Explainer},
    formats::{ConversationRequest, database::Scan},
    report::{ExportOptions, TeamExport},
};
use proptest::{collection::vec, option, prelude::*, sample::select};

use crate::support::{played::*, *};

const FIGURES: [&str; 11] = [
    "calls",
    "unpricedCalls",
    "inputTokens",
    "outputTokens",
    "cacheReadTokens",
    "cacheCreationTokens",
    "totalTokens",
    "acu",
    "credits",
    "costUsd",
    "estimatedUsd",
];

#[derive(Clone, Debug)]
enum Move {
    Reply(Vec<Use>),
    Prompt(u64),
    Pause,
    RoundCache,
    Switch(&'static str),
    RecordAcus(Option<f64>),
    WriteCache(bool),
    Resume,
    Revert(u64),
    Subagent(u64),
    KeepAlive,
    Compact,
    Fork,
}

fn any_move() -> impl Strategy<Value = Move> {
    let tool = (select(vec!["exec", "read", "mcp__docs__find"]), select(vec![1, 37, 900, 4500, 21_000]), 0..2_i64);
    let tool = tool
        .prop_map(|(name, tokens, code)| Use(name, json!({ "command": "make", "file_path": "a.rs" }), tokens, code));
    prop_oneof![
        12 => vec(tool, 0..4).prop_map(Move::Reply),
        2 => (1..300_u64).prop_map(Move::Prompt),
        2 => select(vec![Move::Pause, Move::RoundCache]),
        1 => select(vec!["one", "two", "unpriced"]).prop_map(Move::Switch),
        1 => option::of(select(vec![0.1, 1.0 / 3.0, 0.020_761_499_181_389_81])).prop_map(Move::RecordAcus),
        1 => any::<bool>().prop_map(Move::WriteCache),
        2 => (1..4_u64, any::<bool>()).prop_map(|(calls, which)| if which { Move::Revert(calls) } else { Move::Subagent(calls) }),
        4 => select(vec![Move::Resume, Move::KeepAlive, Move::Compact, Move::Fork]),
    ]
}

fn play(moves: &[Move]) -> Vec<Played> {
    let mut sessions = vec![Played::new("s0")];
    for next in moves {
        let fork = format!("s{}", sessions.len());
        let played = sessions.last_mut().unwrap();
        match next {
            Move::Reply(uses) => _ = played.reply(uses),
            Move::Prompt(tokens) => _ = played.prompt(*tokens),
            Move::Pause => _ = played.pause(50_000),
            Move::RoundCache => _ = played.round_cache(1024),
            Move::Switch(model) => _ = played.switch_to(model),
            Move::RecordAcus(acu) => played.acu = *acu,
            Move::WriteCache(writes) => played.writes_cache = *writes,
            Move::Resume => _ = played.resume(),
            Move::Revert(calls) => _ = played.aside(|it| it.prompt(9).work(*calls)),
            Move::Subagent(calls) => _ = played.subagent(*calls),
            Move::KeepAlive => _ = played.keep_alive(),
            Move::Compact => _ = played.compact(),
            Move::Fork => {
                let fork = played.fork(&fork);
                sessions.push(fork);
            }
        }
    }
    sessions
}

fn expected_of(sessions: &[Played]) -> BTreeMap<String, [u64; 4]> {
    let mut all = BTreeMap::<_, [u64; 4]>::new();
    for (cause, counts) in sessions.iter().flat_map(|played| &played.expected) {
        all.entry(cause.clone()).or_default().iter_mut().zip(counts).for_each(|(sum, count)| *sum += count);
    }
    all
}

/// The core's sums are exact. Those made here, of floats, are right to the last digit or so.
#[track_caller]
fn assert_adds_up(rows: &Value, whole: &Value) {
    for figure in FIGURES {
        let sum = list(rows).iter().filter_map(|row| row[figure].as_f64()).reduce(|sum, each| sum + each);
        let is_equal = sum.zip(whole[figure].as_f64()).is_some_and(|(sum, whole)| (sum - whole).abs() <= whole * 1e-14);
        assert!(
            is_equal || whole[figure].as_f64().unwrap_or(0.0) == 0.0 && sum.unwrap_or(0.0) == 0.0,
            "{figure}: {sum:?} in {whole}"
        );
    }
}

fn assert_all_add_up(inputs: &Inputs, filters: &Value) {
    let totals = inputs.priced_report(filters.clone())["totals"].take();
    for (by, then) in
        [("cause", "subject"), ("subject", "session"), ("day", "cause"), ("call", "cause"), ("cause", "model")]
    {
        let report = inputs.priced_report(json!({ "by": by, "splitBy": then }).with(filters.clone()));
        assert_eq!(report["totals"], totals);
        assert_adds_up(&report["rows"], &totals);
        list(&report["rows"]).iter().for_each(|row| assert_adds_up(&row["parts"], row));
    }
}

fn exported(inputs: &Inputs, omit: &[&str]) -> Inputs {
    let options: ExportOptions =
        serde_json::from_value(json!({ "as": "ada", "now": time(NOON), "omit": omit })).unwrap();
    let export = TeamExport::new(&inputs.ledger, &priced(), &options, None).unwrap();
    crate::support::inputs().measured_file("ada.json", export.text)
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn each_cause_has_what_it_was_sent_and_all_add_up(moves in vec(any_move(), 1..30)) {
        let sessions = play(&moves);
        let inputs = measured(&sessions);
        assert_eq!(inputs.tokens_by_cause(json!({})), expected_of(&sessions));
        for played in &sessions {
            assert_eq!(inputs.tokens_by_cause(json!({ "session": played.id })), played.expected);
        }
        for filters in [json!({}), json!({ "model": "one" }), json!({ "since": "2026-12-21", "asModel": "two" })] {
            assert_all_add_up(&inputs, &filters);
        }
        assert_all_add_up(&exported(&inputs, &[]), &json!({}));
    }

    #[test]
    fn contexts_from_the_cache_follow_every_change(mut moves in vec(any_move(), 1..6)) {
        moves.splice(..0, vec![Move::Reply(vec![read("a.rs", 9)]); 20]);
        let store = Rc::<MemoryStore>::default();
        let through_cache = |sessions: &[Played]| {
            let mut inputs = measured(sessions);
            inputs.ledger.keep_contexts_in(store.shared());
            inputs.tokens_by_cause(json!({}))
        };
        for end in 20..moves.len() {
            let sessions = play(&moves[..end]);
            assert_eq!(through_cache(&sessions), expected_of(&sessions));
        }
        let sessions = play(&moves);
        let (first, writes) = (through_cache(&sessions), store.writes.get());
        assert_eq!([first, through_cache(&sessions)], [expected_of(&sessions), expected_of(&sessions)]);
        assert!(writes > 0 && store.writes.get() == writes, "an unchanged session was worked out again");
    }

    #[test]
    fn no_dollar_is_promised_twice(moves in vec(any_move(), 20..60)) {
        let inputs = measured(&play(&moves));
        let report = inputs.priced_report(json!({ "by": "cause" }));
        let usd = |it: &Value| it["costUsd"].as_f64().unwrap_or(0.0) + it["estimatedUsd"].as_f64().unwrap_or(0.0);
        let advice = inputs.advice(&priced());
        let saved = |kinds: &[&str]| -> f64 {
            let of_kinds = advice.iter().filter(|it| kinds.iter().any(|kind| it["kind"].as_str().unwrap().starts_with(kind)));
            of_kinds.filter_map(|it| it["savingUsd"].as_f64()).sum()
        };
        let spent = |prefix: &str| -> f64 {
            list(&report["rows"]).iter().filter(|row| row["key"].as_str().unwrap().starts_with(prefix)).map(usd).sum()
        };
        assert!(saved(&["miss-"]) <= spent("cache-miss") + 1e-9);
        assert!(saved(&["repeated-read"]) <= spent("result:read") + 1e-9);
        assert!(saved(&["large-output", "repeated-read"]) <= spent("result:") + 1e-9);
        assert!(saved(&[""]) <= usd(&report["totals"]) + 1e-9);
    }

    #[test]
    fn inputs_that_contradict_each_other_still_add_up(all in drawn::any_inputs()) {
        let inputs = all.iter().enumerate().fold(inputs(), |inputs, (number, input)| {
            inputs.parsed(input.origin, input.parsed_for(number, Some(&ConversationRequest::for_outlines())))
        });
        assert_all_add_up(&inputs, &json!({ "includeHidden": true }));
        inputs.advice(&priced());
    }

    #[test]
    fn a_measured_text_has_the_length_of_the_whole(
        pieces in vec(select(vec!["word ", "é", "設", "😀", "\\n", "\\\\", "\\\"", "\\u00e9", "\\ud83d\\ude00", "u"]), 1..300),
    ) {
        // The two results share 1,000,000 tokens by their lengths, so one character more or less would show.
        let (written, mut played) = (pieces.concat(), Played::new("a"));
        let length = serde_json::from_str::<String>(&format!("\"{written}\"")).unwrap().chars().count() as u64;
        played.reply(&[exec("make", 1), read("a.rs", 25)]);
        let last = Call { at: NOON + 60, model: "one", tokens: [1_000_000 + OUTPUT, 1, 3010, 0], ..call(0) }.reply();
        let last = json!({ "kind": "node", "node": { "id": 99, "parent_id": 5, "message": last } });
        let log = played.log().replacen("\"content\":\"word\"", &format!("\"content\":\"{written}\""), 1) + &format!("{last}\n");
        let found = inputs().measured_file("a/log.jsonl", log).tokens_by_cause(json!({}));
        assert_eq!(found["result:exec"][0], 1_000_000 * length / (length + 100));
    }
}

fn eventful() -> Played {
    let mut played = Played::new("a");
    played.reply(&[exec("npm test", 9000), read("a.rs", 700)]).work(3).pause(600).prompt(20).work(2).subagent(2);
    played.aside(|it| it.prompt(5).work(2)).keep_alive().resume().work(2).compact().reply(&[read("a.rs", 700)]).work(2);
    played
}

fn store_of(sessions: &[&Played]) -> Store {
    let store = sessions.iter().fold(Store::new().sql("BEGIN"), |store, it| store.insert("sessions", it.session_row()));
    sessions
        .iter()
        .flat_map(|played| played.rows())
        .fold(store, |store, row| store.insert("message_nodes", row))
        .sql("COMMIT")
}

#[test]
fn a_result_costs_each_call_that_carries_it_at_the_price_of_that_kind_of_token() {
    let mut played = Played::new("a");
    played.reply(&[read("a.rs", 40_000)]).work(3).pause(600).work(1);
    let usd = column(&measured([&played]).priced_report(json!({ "by": "cause" })), "estimatedUsd");
    // Once fresh and twice from the cache. The call after the pause pays for it as a miss.
    assert_has(usd, json!({ "result:read": 0.48, "cache-miss": 0.4335, "output": 0.025, "prompts": 0.00013 }));
}

#[test]
fn acus_go_by_the_models_prices_or_else_by_the_default_ratios() {
    let acus_of_output = |model| {
        let mut played = Played::with_setup("a", vec![("setup:system", text(990))]);
        (played.model, played.acu) = (model, Some(0.3));
        let config = config_of(json!({ "prices": { "flat": { "input": 1, "output": 20 } } }));
        let report = measured([&*played.reply(&[])]).try_report(&config, json!({ "by": "cause" })).unwrap();
        column(&report, "acu")["output"].take()
    };
    assert_eq!([acus_of_output("flat"), acus_of_output("unpriced")], [0.2, 0.1]);
}

#[test]
fn every_store_gives_the_same_though_a_session_spans_chunks_or_was_saved_again() {
    let played = eventful();
    assert_eq!(inputs().measured_file("a/log.jsonl", played.log()).tokens_by_cause(json!({})), played.expected);
    let spread = store_of(&[&played]).sql("UPDATE message_nodes SET row_id = 100000 + node_id * 300");
    assert_eq!(inputs().measured_store(&spread).tokens_by_cause(json!({})), played.expected);
    let reversed = spread.sql("UPDATE message_nodes SET row_id = 900000 - node_id * 700");
    assert_eq!(
        inputs().measured_store(&reversed).measured_store(&reversed).tokens_by_cause(json!({})),
        played.expected
    );
}

#[test]
fn a_period_from_the_cache_loads_the_chunks_that_have_only_its_sessions_text() {
    let (played, mut later) = (eventful(), Played::new("b"));
    later.pause(30 * 86_400).reply(&[exec("make", 500)]).work(2);
    let (store, memory) = (
        store_of(&[&played, &later]).sql("UPDATE message_nodes SET row_id = 5000 + row_id * 1024"),
        Rc::<MemoryStore>::default(),
    );
    for _ in ["cold", "warm"] {
        let scan = Scan { helper: None, measures: true };
        let parts = cache::read_database("sessions.db", &store.files(), scan, &memory.shared(), Loading::Deferred);
        assert_eq!(inputs().parsed(None, parts).tokens_by_cause(json!({ "since": "2027-01-01" })), later.expected);
    }
}

#[test]
fn an_explanation_has_the_same_sizes() {
    let played = eventful();
    let inputs = inputs().measured_file("a/log.jsonl", played.log());
    let mut explainer = Explainer::new(&inputs.ledger, &priced(), "a", ExplainSettings::default()).unwrap();
    explainer.add_file("a/log.jsonl", Rc::new(played.log().into_bytes()));
    let (calls, report) =
        (json!(explainer.finish().calls), inputs.priced_report(json!({ "by": "call", "splitBy": "cause" })));
    for call in list(&calls) {
        let row = list(&report["rows"]).iter().find(|row| row["key"] == call["id"]).unwrap();
        let mut parts = column(&json!({ "rows": row["parts"] }), "totalTokens");
        let held: Value = list(&call["contextByCause"])
            .iter()
            .map(|it| (it["cause"].as_str().unwrap(), it["tokens"].clone()))
            .collect();
        assert_eq!(held.as_object().unwrap().values().filter_map(Value::as_u64).sum::<u64>(), call["contextTokens"]);
        assert_eq!(parts["cache-miss"].as_u64().unwrap_or(0), call["cacheMissTokens"]);
        if call["cacheMissTokens"] == 0 && parts.as_object_mut().unwrap().remove("output").is_some() {
            assert_eq!(parts, held);
        }
    }
    let subjects = inputs.priced_report(json!({ "by": "subject" }));
    let row = list(&subjects["rows"]).iter().find(|row| row["subject"] == "npm test").unwrap();
    assert_has(row.clone(), json!({ "key": "result:exec/npm test", "cause": "result:exec", "uses": 1 }));
    assert_has(
        row["occurrences"][0].clone(),
        json!({ "session": "a", "call": 0, "toolCall": 0, "usd": row["estimatedUsd"] }),
    );
    assert_eq!(calls[0]["toolCalls"][0]["resultTokens"], 9000);
}

#[test]
fn without_text_the_counts_show_results_replies_and_misses_and_the_rest_is_unknown() {
    let mut played = Played::new("a");
    played.reply(&[read("a.rs", 5000)]).reply(&[]).prompt(40).work(1).pause(600).work(1);
    let (found, mut expected) =
        (exported(&measured([&played]), &["causes"]).tokens_by_cause(json!({})), played.expected);
    expected.retain(|cause, _| !matches!(cause.as_str(), "prompts" | "setup:system"));
    expected.extend([("setup".into(), [3010, 0, 6020, 0]), ("unknown".into(), [40, 0, 0, 0])]);
    assert_eq!(found, expected);
}

fn first_call_of(steps: Vec<Value>, definitions: Value, context: u64) -> Value {
    let steps = steps.into_iter().chain([Call { tokens: [context, 1, 0, 0], ..call(0) }.v17()]);
    let document = transcript("a", steps).with(json!({ "agent": { "tool_definitions": definitions } }));
    column(&inputs().measured_file("a.json", document).report(json!({ "by": "subject" })), "inputTokens")
}

#[test]
fn setup_is_split_into_rules_skills_and_definitions_by_name() {
    let system = |message: String| json!({ "source": "system", "message": message });
    let steps = vec![
        system(text(1000)),
        system(format!(
            "<rules type=\"always-on\">\n<rule name=\"AGENTS\" path=\"/w/AGENTS.md\">{}</rule></rules>",
            text(2000)
        )),
        json!({ "source": "user", "message": text(50) }),
        system(format!(
            "<available_skills>\n- **pdf**: {}\n- **not** a skill\n- **pdf**: {}\n- **sql**: x",
            text(200),
            text(300)
        )),
    ];
    let definitions = json!([{ "type": "function", "function": { "name": "exec", "description": text(400) } }]);
    let found = first_call_of(steps.clone(), definitions, 4000);
    let sizes = [
        ("setup:system", 1000),
        ("setup:rules//w/AGENTS.md", 2010),
        ("setup:skills/pdf", 510),
        ("setup:tools/exec", 412),
    ];
    for (key, tokens) in sizes {
        assert!(found[key].as_u64().unwrap().abs_diff(tokens) < 10, "{key} in {found:#}");
    }
    assert!(found["setup:skills/sql"].is_u64() && found["setup"].is_null(), "{found:#}");

    // What the texts cannot account for is not spread over them.
    let found = first_call_of(steps, json!([]), 14_000);
    assert_has(found.clone(), json!({ "setup:system": 1000, "prompts": 50 }));
    assert!(found["setup"].as_u64().unwrap() > 10_000);
}

#[test]
fn a_stored_message_is_known_by_its_extensions() {
    let marked =
        |extensions| json!({ "role": "system", "content": text(300), "metadata": { "extensions": extensions } });
    let messages = [
        marked(json!({ "agent-ext/rules-loaded": { "rule_paths": ["/w/AGENTS.md"] } })),
        marked(json!({ "agent-ext/skills-loaded": { "skills": [{ "name": "pdf" }, { "name": "sql" }] } })),
        marked(json!({ "devin-rs/summary": {} })),
        Call { tokens: [900, 1, 0, 0], ..call(0) }.reply(),
    ];
    let report = inputs().measured_file("a/log.jsonl", log(messages)).report(json!({ "by": "subject" }));
    let expected =
        json!({ "setup:rules//w/AGENTS.md": 300, "setup:skills/pdf": 150, "setup:skills/sql": 150, "summaries": 300 });
    assert_has(column(&report, "inputTokens"), expected);
}

#[test]
fn the_history_that_a_compacted_transcript_has_lost_is_unknown() {
    let summary = "You are continuing work from a previous conversation thread.";
    let steps =
        vec![json!({ "source": "system", "message": text(1000) }), json!({ "source": "system", "message": summary })];
    assert_has(
        first_call_of(steps, json!([]), 90_000),
        json!({ "setup:system": 1000, "summaries": 15, "unknown": 88_985 }),
    );
}

#[test]
fn a_command_is_named_by_its_program_and_subcommand_and_never_by_an_argument() {
    let long = format!("cd /{} && cargo test", text(60));
    let cases = [
        ("npm test -- --token SECRET | tail", "npm test"),
        ("cd web && CI=1 KEY='a SECRET' npm run build SECRET", "npm run build"),
        ("export KEY=\"$(cat a \"b SECRET\")\"; ./gradlew check", "gradlew check"),
        ("KEY=$(pass show secret) timeout 60 /usr/bin/python3 -m pytest -k SECRET", "pytest"),
        ("# use secret\n(uv run ruff check)", "ruff check"),
        ("echo secret", "echo"),
        ("echo 'the secret; diff:' && git --no-pager diff secret", "git diff"),
        ("mysql -psecret", "mysql"),
        ("git -C secret status", "git"),
        ("sudo -u secret make", "sudo"),
        ("cd secret", "cd"),
        ("\"$SECRET\" run", "Results of exec"),
        (&long, "cargo test"),
    ];
    for (command, name) in cases {
        let rows = measured([&*Played::new("a").reply(&[exec(command, 50)]).reply(&[])]).rows("subject");
        assert_eq!(rows.iter().find(|row| row["cause"] == "result:exec").unwrap()["label"], name, "{command}");
    }
}

#[test]
fn an_mcp_result_counts_under_its_server_however_it_was_called() {
    let through_devin =
        Use("mcp_call_tool", json!({ "server_name": "docs", "tool_name": "find", "arguments": {} }), 70, 0);
    let mut played = Played::new("a");
    played.reply(&[through_devin, Use("mcp__docs__find", json!({}), 30, 0)]).reply(&[]);
    assert_eq!(
        column(&measured([&played]).report(json!({ "by": "subject" })), "totalTokens")["result:mcp:docs/find"],
        100
    );
}

#[test]
fn inputs_that_were_not_measured_and_a_split_by_tool_are_refused() {
    let code = |inputs: Inputs, options| inputs.try_report(&priced(), options).unwrap_err().code;
    assert_eq!(code(of_steps(v17(&calls(0..2))), json!({ "by": "cause" })), "not-measured");
    assert_eq!(code(measured([&eventful()]), json!({ "by": "tool", "splitBy": "cause" })), "invalid-option");
}
