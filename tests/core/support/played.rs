//! Plays sessions whose counts follow from their text, at four characters a token, and keeps a naive account of what
//! each cause was sent.

use std::{collections::BTreeMap, rc::Rc};

use devin_ledger::{
    config::{Config, ConfigFile},
    explain::AdviceReport,
    formats::{self, ConversationRequest, database, rows},
};

use super::*;

pub const OUTPUT: u64 = 100;
const SUMMARY: &str = "You are continuing work from a previous conversation thread.";

/// A tool call: its name, its arguments, the tokens of its result and its exit code.
#[derive(Clone, Debug)]
pub struct Use(pub &'static str, pub Value, pub u64, pub i64);

pub fn exec(command: &str, tokens: u64) -> Use {
    Use("exec", json!({ "command": command }), tokens, 0)
}

pub fn read(path: &str, tokens: u64) -> Use {
    Use("read", json!({ "file_path": path }), tokens, 0)
}

pub fn text(tokens: u64) -> String {
    "word".repeat(tokens as usize)
}

/// Where a conversation stands.
#[derive(Clone, Default)]
struct Tip {
    node: Option<usize>,
    /// The cause and the tokens of each message.
    held: Vec<(String, u64)>,
    /// The tokens that the last call was sent, and how many of those the cache has.
    sent: u64,
    cached: u64,
}

#[derive(Clone)]
pub struct Played {
    pub id: String,
    pub model: &'static str,
    pub acu: Option<f64>,
    /// Whether new input is written to the cache.
    pub writes_cache: bool,
    /// The four counts of each cause, of the session's own calls.
    pub expected: BTreeMap<String, [u64; 4]>,
    now: i64,
    tip: Tip,
    /// Each message with its parent's position.
    nodes: Vec<(Option<usize>, Value)>,
    setup: Vec<(&'static str, String)>,
    created_at: i64,
}

impl Played {
    pub fn new(id: &str) -> Self {
        Self::with_setup(id, vec![("setup:system", text(3000))])
    }

    /// Each system message comes with its cause, and its length is a multiple of four.
    pub fn with_setup(id: &str, setup: Vec<(&'static str, String)>) -> Self {
        let (expected, tip, nodes) = Default::default();
        let (id, model, now) = (id.into(), "one", NOON);
        let mut played =
            Self { id, model, acu: None, writes_cache: false, expected, now, tip, nodes, setup, created_at: now };
        played.new_root().prompt(10);
        played
    }

    pub fn prompt(&mut self, tokens: u64) -> &mut Self {
        self.say("user", "prompts", text(tokens), json!({ "metadata": { "is_user_input": true } }))
    }

    pub fn reply(&mut self, uses: &[Use]) -> &mut Self {
        let id = self.call(uses, OUTPUT, None);
        for (slot, Use(name, _, tokens, code)) in uses.iter().enumerate() {
            let cause = name
                .strip_prefix("mcp__")
                .map_or(format!("result:{name}"), |rest| format!("result:mcp:{}", rest.split("__").next().unwrap()));
            let extensions = json!({ "chisel/terminal_output": { "exit": { "exit_code": code } }, "chisel/tool_result_meta": { "success": true } });
            let fields = json!({ "tool_call_id": format!("{id}-{slot}"), "metadata": { "extensions": extensions } });
            self.say("tool", &cause, text(*tokens), fields);
        }
        self
    }

    /// Calls that each have a small result.
    pub fn work(&mut self, calls: u64) -> &mut Self {
        (0..calls).fold(self, |played, _| played.reply(&[Use("edit", json!({}), 20, 0)]))
    }

    pub fn pause(&mut self, seconds: i64) -> &mut Self {
        (self.now, self.tip.cached) = (self.now + seconds, 0);
        self
    }

    pub fn switch_to(&mut self, model: &'static str) -> &mut Self {
        self.model = model;
        self.pause(0)
    }

    /// The cache serves only whole blocks of this many tokens.
    pub fn round_cache(&mut self, block: u64) -> &mut Self {
        self.tip.cached -= self.tip.cached % block;
        self
    }

    /// Stores the conversation again under a new root, a day later.
    pub fn resume(&mut self) -> &mut Self {
        let chain: Vec<_> = std::iter::successors(self.tip.node.take(), |&node| self.nodes[node].0).collect();
        chain.into_iter().rev().for_each(|node| self.append(self.nodes[node].1.clone()));
        self.pause(86_400)
    }

    /// Plays something, and goes back to before it.
    pub fn aside(&mut self, play: impl FnOnce(&mut Self) -> &mut Self) -> &mut Self {
        let tip = self.tip.clone();
        play(self).tip = tip;
        self
    }

    pub fn subagent(&mut self, calls: u64) -> &mut Self {
        self.aside(|played| played.new_root().prompt(50).work(calls))
    }

    pub fn keep_alive(&mut self) -> &mut Self {
        self.aside(|played| {
            played.say(
                "user",
                "prompts",
                text(1),
                json!({ "metadata": { "telemetry": { "source": "cache_keepalive" } } }),
            );
            played.call(&[], 1, Some("keep-alive"));
            played
        })
    }

    pub fn compact(&mut self) -> &mut Self {
        let model = self.model;
        self.aside(|played| played.switch_to("compactor").reply(&[])).model = model;
        self.new_root().say("system", "summaries", format!("{SUMMARY}{}", text(485)), json!({}))
    }

    /// A new session that has copies of all the messages, and no calls of its own yet.
    pub fn fork(&self, id: &str) -> Self {
        Self { id: id.into(), expected: BTreeMap::new(), created_at: self.now + 1, ..self.clone() }
    }

    fn new_root(&mut self) -> &mut Self {
        self.tip = Tip::default();
        self.setup.clone().into_iter().fold(self, |played, (cause, text)| played.say("system", cause, text, json!({})))
    }

    fn say(&mut self, role: &str, cause: &str, content: String, fields: Value) -> &mut Self {
        self.tip.held.push((cause.into(), content.len() as u64 / 4));
        let (id, time) = (format!("{}-{}", self.id, self.nodes.len()), time(self.now));
        self.append(
            json!({ "message_id": id, "role": role, "content": content, "metadata": { "created_at": time } })
                .with(fields),
        );
        self
    }

    /// With `only`, all of the call counts under that cause.
    fn call(&mut self, uses: &[Use], output: u64, only: Option<&str>) -> String {
        self.now += 5;
        let (Tip { held, sent, cached, .. }, new_kind) = (&self.tip, if self.writes_cache { 3 } else { 0 });
        let (mut tokens, mut start) = ([0; 4], 0);
        let mut count = |cause: &str, kind: usize, number: u64| {
            tokens[kind] += number;
            if number > 0 {
                self.expected.entry(only.unwrap_or(cause).into()).or_default()[kind] += number;
            }
        };
        for (cause, size) in held {
            let before = |limit: u64| limit.saturating_sub(start).min(*size);
            count(cause, 2, before(*cached));
            count("cache-miss", new_kind, before(*sent) - before(*cached));
            count(cause, new_kind, size - before(*sent));
            start += size;
        }
        count("output", 1, output);
        let (id, tools) = (format!("{}-{}", self.id, self.nodes.len()), uses.iter().map(|it| it.0).collect());
        let mut reply = Call { id: id.clone(), at: self.now, model: self.model, tokens, acu: self.acu, tools }.reply();
        uses.iter().enumerate().for_each(|(slot, it)| reply["tool_calls"][slot]["arguments"] = it.1.clone());
        // Devin stores a reply twice, and goes on from the second.
        self.nodes.push((self.tip.node, reply.clone()));
        self.append(reply);
        (self.tip.sent, self.tip.cached) = (start, start);
        self.tip.held.push(("replies".into(), output));
        id
    }

    fn append(&mut self, message: Value) {
        self.nodes.push((self.tip.node.replace(self.nodes.len()), message));
    }

    pub fn session_row(&self) -> Value {
        let (id, created_at) = (&self.id, self.created_at);
        json!({ "id": id, "working_directory": "/work/api", "created_at": created_at, "last_activity_at": self.now, "main_chain_id": self.tip.node })
    }

    pub fn rows(&self) -> impl Iterator<Item = Value> {
        self.nodes.iter().enumerate().map(|(node, (parent, message))| {
            json!({ "session_id": self.id, "node_id": node, "parent_node_id": parent, "chat_message": message, "created_at": NOON })
        })
    }

    pub fn log(&self) -> String {
        let line = |(id, (parent, message)): (usize, &(Option<usize>, Value))| {
            format!(
                "{}\n",
                json!({ "kind": "node", "at": NOON, "node": { "id": id, "parent_id": parent, "message": message } })
            )
        };
        self.nodes.iter().enumerate().map(line).collect()
    }
}

pub fn config_of(settings: Value) -> Config {
    Config::read(Some(ConfigFile::new("own.json", &json!({ "devin": settings }).to_string())), None)
}

/// `one` costs $10, $50, $1 and $12.50 a million, and `two` twice that past 60,000 tokens. Other models have no prices.
pub fn priced() -> Config {
    let base = json!({ "input": 10, "output": 50, "cacheRead": 1, "cacheWrite": 12.5 });
    let tier = json!({ "above": 60_000, "input": 20, "output": 100, "cacheRead": 2, "cacheWrite": 25 });
    config_of(
        json!({ "acuUsdRate": 2.25, "prices": { "one": base, "two": base.clone().with(json!({ "tiers": [tier] })) } }),
    )
}

/// A ledger of the sessions' rows, with their text measured.
pub fn measured<'a>(sessions: impl IntoIterator<Item = &'a Played>) -> Inputs {
    sessions.into_iter().fold(inputs(), |inputs, played| {
        let messages =
            rows::messages(played.rows().map(|row| row.to_string()), Some(&ConversationRequest::for_outlines()));
        inputs.parsed(None, vec![rows::sessions([played.session_row().to_string()].into_iter()), messages])
    })
}

impl Inputs {
    pub fn measured_file(self, path: &str, content: impl Content) -> Self {
        self.parsed(None, formats::file(path, Rc::new(content.bytes()), Some(&ConversationRequest::for_outlines())))
    }

    pub fn measured_store(self, store: &Store) -> Self {
        let scope = database::Scope::Everything(database::Scan { helper: None, measures: true });
        self.parsed(None, database::read("sessions.db", &store.files(), scope))
    }

    pub fn priced_report(&self, options: Value) -> Value {
        self.try_report(&priced(), options).unwrap()
    }

    /// The four counts of each row of `causes` that has any.
    pub fn tokens_by_cause(&self, options: Value) -> BTreeMap<String, [u64; 4]> {
        let report = self.priced_report(json!({ "by": "cause" }).with(options));
        let counts = |row: &Value| {
            ["inputTokens", "outputTokens", "cacheReadTokens", "cacheCreationTokens"]
                .map(|key| row[key].as_u64().unwrap())
        };
        list(&report["rows"]).iter().map(|row| (row["key"].as_str().unwrap().into(), counts(row))).collect()
    }

    pub fn advice(&self, config: &Config) -> Vec<Value> {
        list(&json!(AdviceReport::new(&self.ledger, config, &Default::default()).unwrap().advice)).to_vec()
    }
}
