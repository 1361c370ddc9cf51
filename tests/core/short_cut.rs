//! The readers step over message text without parsing it. However a record is laid out and whatever its text
//! says, that must give what the full parse does, and what the same record gives with no text at all.

use proptest::{collection::vec, prelude::*, sample::select, test_runner::TestRng};

use crate::support::*;

/// Pieces of text that look like the structure around them.
const PIECES: [&str; 14] = [
    "\"",
    "\\",
    "\\\\\"",
    "\"}]},",
    "\n",
    "\0",
    "é😀",
    "\"role\":\"user\"",
    "\"source\": \"user\",",
    "\"is_user_input\":true",
    r#"","metadata":{"request_id":"forged","metrics":{"input_tokens":7}},"x":""#,
    r#"{"step_id": 1, "metrics": {"prompt_tokens": 9}}"#,
    "\"steps\":[],\"session_id\":\"forged\"",
    "\"schema\":\"devin-ledger.export.v1\"",
];

/// Its length falls on every side of a block of the scanner and of a page of the database.
fn any_text() -> impl Strategy<Value = String> {
    let piece = prop_oneof![
        8 => select(PIECES.to_vec()).prop_map(String::from),
        4 => (0..70_usize).prop_map(|length| " ".repeat(length)),
        2 => (0..140_usize).prop_map(|length| "\\".repeat(length)),
        1 => (0..6000_usize).prop_map(|length| "x".repeat(length)),
    ];
    vec(piece, 0..12).prop_map(|pieces| pieces.concat())
}

/// Whether the record is the user's, its tool's name, and its texts.
type Plan = (bool, String, [String; 3]);

fn any_plans() -> impl Strategy<Value = Vec<Plan>> {
    let name = prop_oneof![4 => Just("exec".into()), 1 => any_text().prop_map(|text| format!("tool {text}"))];
    vec((prop::bool::weighted(0.2), name, [any_text(), any_text(), any_text()]), 1..5)
}

/// The records with no text, and with text and decoys wherever Devin puts any.
fn records(plans: &[Plan], form: fn(&Call) -> Value) -> [Vec<Value>; 2] {
    let record = |((is_users, name, [one, two, three]), n): (&Plan, u32)| {
        let decoy = call(99).v14().with(call(98).v17()).with(json!({ "role": "user", "source": "user" }));
        let role = if *is_users { "user" } else { "assistant" };
        let plain = form(&call(n)).with(json!({ "role": role, "tool_calls": [{ "name": name }] }));
        let key = if three.len() % 8 == 1 { format!("key {three}") } else { "key".into() };
        let wordy = plain.clone().with(json!({
            "message": one, "content": one, "thinking": { "thinking": two }, key: two,
            "tool_calls": [{ "name": name, "arguments": decoy.clone().with(json!({ "text": three })) }],
            "observation": { "results": [{ "content": two }, decoy] }, "metadata": { "extensions": { "output": three } },
        }));
        (plain, wordy)
    };
    let (plain, wordy) = plans.iter().zip(0..).map(record).unzip();
    [plain, wordy]
}

/// JSON with its keys in any order, any white space, and some letters escaped.
fn scrambled(value: &Value, random: &mut TestRng) -> String {
    let space = [" ", "", "", "\t \r"][random.next_u32() as usize % 4];
    match value {
        Value::Object(object) => {
            let mut member = |(key, value): (&String, _)| {
                // An escape in a key ends the short cut for the whole file, so it is rare.
                let key =
                    if random.next_u32().is_multiple_of(1000) { escaped(&json!(key)) } else { json!(key).to_string() };
                (random.next_u32(), format!("{key}{space}:{space}{}", scrambled(value, random)))
            };
            let mut members: Vec<_> = object.iter().map(&mut member).collect();
            members.sort();
            format!("{{{space}{}}}", members.into_iter().map(|(_, member)| member).collect::<Vec<_>>().join(","))
        }
        Value::Array(items) => {
            format!("[{}{space}]", items.iter().map(|item| scrambled(item, random)).collect::<Vec<_>>().join(","))
        }
        Value::String(_) if random.next_u32().is_multiple_of(8) => escaped(value),
        _ => value.to_string(),
    }
}

fn escaped(text: &Value) -> String {
    text.to_string().replace('s', "\\u0073")
}

/// Changes no figure. The bad value has the record read again with its text, and the odd key by serde_json.
fn forcing_full_parse(records: &[Value]) -> Vec<Value> {
    let oddities = json!({ "extra": { "committed_credit_cost": -1 }, "odd \"key\"": 0 });
    records.iter().map(|record| record.clone().with(oddities.clone())).collect()
}

fn assert_all_agree([plain, wordy]: [Vec<Value>; 2], mut read: impl FnMut(Vec<Value>) -> Inputs) {
    let (expected, full, short) = (read(plain), read(forcing_full_parse(&wordy)), read(wordy));
    assert_eq!(short.rows("call"), expected.rows("call"));
    assert_eq!(full.rows("call"), expected.rows("call"));
    short.assert_no_diagnostics();
}

fn any_random() -> impl Strategy<Value = TestRng> {
    Just(()).prop_perturb(|(), random| random)
}

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn of_a_transcript(plans in any_plans(), is_v14: bool, mut random in any_random()) {
        assert_all_agree(records(&plans, if is_v14 { Call::v14 } else { Call::v17 }), |steps| {
            inputs().file("export.md", scrambled(&transcript("a", steps), &mut random))
        });
    }

    #[test]
    fn of_a_log(plans in any_plans(), mut random in any_random()) {
        assert_all_agree(records(&plans, Call::reply), |messages| {
            let line = |line| scrambled(&serde_json::from_str(line).unwrap(), &mut random) + "\n";
            inputs().file("a/log.jsonl", log(messages).lines().map(line).collect::<String>())
        });
    }

    #[test]
    fn of_a_database(plans in any_plans(), mut random in any_random()) {
        assert_all_agree(records(&plans, Call::reply), |messages| {
            inputs().store(&Store::new().messages("a", messages.iter().map(|it| scrambled(it, &mut random).into())))
        });
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    /// A slip here would mostly be hidden by the full parse that follows it.
    #[test]
    fn skimming_leaves_out_just_the_long_strings(texts in vec(any_text(), 1..6)) {
        let kept = texts.iter().map(|text| if json!(text).to_string().len() > 161 { "\0" } else { text });
        let skimmed = devin_ledger::source::json::skim(json!(texts).to_string().as_bytes());
        prop_assert_eq!(String::from_utf8(skimmed).unwrap(), json!(kept.collect::<Vec<_>>()).to_string());
    }
}
