//! The rules of the ACP transport: what an agent is permitted, and what its turn cost.

use serde::Deserialize;
use serde_json::Value;

use super::usage::usage_of;
use crate::{
    config::Config,
    guard::Spend,
    model::{Amount, CallRecord, InputKind, ParsedInput, Place, Result, Source, Tokens},
    report::{CountingOptions, Usage},
    source::json::{MAX_AMOUNT, MAX_COUNT},
};

/// Words in the ids of options that outlast one call. The kind can mislead: plan mode offers bypass as `allow_once`.
const LASTING_OPTIONS: [&str; 7] = ["bypass", "always", "session", "switch", "plan_", "dangerous", "yolo"];

/// An agent's request to use a tool, with what the configuration allows.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PermissionQuestion {
    /// Every kind that the agent has given this tool call, in the request and before it.
    pub kinds: Vec<String>,
    /// The answers that the agent offers.
    pub options: Vec<PermissionOption>,
    /// Whether it may edit, delete and move files.
    pub allow_write: bool,
    /// Whether it may run commands.
    pub allow_terminal: bool,
}

/// One answer that an agent offers, such as to allow once or always.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PermissionOption {
    option_id: String,
    kind: String,
}

impl PermissionQuestion {
    /// The option that grants this one call, or `None` to deny it.
    pub fn grant(&self) -> Option<&str> {
        let is_allowed = |kind: &String| match kind.as_str() {
            "read" | "search" | "think" => true,
            "edit" | "delete" | "move" => self.allow_write,
            "execute" => self.allow_terminal,
            _ => false,
        };
        let is_once = |option: &&PermissionOption| {
            let id = option.option_id.to_ascii_lowercase();
            option.kind == "allow_once" && !LASTING_OPTIONS.iter().any(|word| id.contains(word))
        };
        let option = self.options.iter().filter(is_once).min_by_key(|option| option.option_id != "allow_once")?;
        (!self.kinds.is_empty() && self.kinds.iter().all(is_allowed)).then_some(&option.option_id)
    }

    /// The option that denies this one call, if the agent offers one. A lasting denial would change its settings.
    pub fn denial(&self) -> Option<&str> {
        self.options.iter().find(|option| option.kind == "reject_once").map(|option| option.option_id.as_str())
    }
}

/// All that an agent said about the usage of one turn.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct TurnReports {
    model: Option<String>,
    is_new_session: bool,
    /// The `_meta` of the last `usage_update` before the turn, and of each one during it.
    before: Value,
    updates: Vec<Value>,
    /// The parameters of `_cognition.ai/agent_stopped`.
    stopped: Value,
    /// The `usage` of the prompt's result, which covers only the last model call.
    result: Value,
}

impl TurnReports {
    /// The turn's usage, priced like any report's, or `None` if the agent reported none.
    pub fn usage(&self, config: &Config) -> Result<Option<Usage>> {
        let calls = self.calls();
        let count = self.dimension("agent_messages").filter(|&count| count > 0).unwrap_or(calls.len().max(1) as u64);
        let sum = |field| calls.iter().filter_map(|call| field_of(call, field).as_u64()).fold(0, u64::saturating_add);
        let (cache_read, cache_write) = (sum("cachedReadTokens"), sum("cachedWriteTokens"));
        // The turn's totals count fresh input alone, where a single call's input includes the cache.
        let fresh = sum("inputTokens").saturating_sub(cache_read.saturating_add(cache_write));
        let believable = |count: u64| if count as f64 <= MAX_COUNT { count } else { 0 };
        let cost = |of_turn, of_session| self.cost(of_turn, of_session).filter(|amount| amount.is_within(MAX_AMOUNT));
        let mut run = ParsedInput::new("", InputKind::Transcript);
        let turn = CallRecord {
            model: self.model.as_deref().filter(|model| !model.trim().is_empty()).map(|model| run.names.add(model)),
            tokens: Tokens {
                input: believable(self.dimension("input_tokens").unwrap_or(fresh)),
                output: believable(self.dimension("output_tokens").unwrap_or(sum("outputTokens"))),
                cache_read: believable(self.dimension("cached_input_tokens").unwrap_or(cache_read)),
                cache_creation: believable(cache_write),
            },
            acu: cost("acuCost", "totalAcuCost").unwrap_or_default(),
            credits: cost("creditCost", "totalCreditCost").unwrap_or_default(),
            ..CallRecord::new(run.names.add(""), Source::Transcript, Place::Position(1))
        };
        run.records.extend(Some(turn).filter(CallRecord::has_usage));
        let as_many_calls = |one: Usage| Usage { calls: count, unpriced_calls: one.unpriced_calls * count, ..one };
        Ok(usage_of(run, config)?.map(as_many_calls))
    }

    /// What the turn has used so far, for a cap. A call that both a subagent and its parent report counts once.
    pub fn spend(&self, config: &Config, counting: &CountingOptions) -> Result<Spend> {
        let tokens_of = |meta: &Value| {
            let count = |name| field_of(meta, name).as_u64().unwrap_or(0).min(MAX_COUNT as u64);
            let (cache_read, cache_creation) = (count("cachedReadTokens"), count("cachedWriteTokens"));
            let input = count("inputTokens").saturating_sub(cache_read + cache_creation);
            Tokens { input, output: count("outputTokens"), cache_read, cache_creation }
        };
        let calls = self.updates.iter().map(|meta| (tokens_of(meta), field_of(meta, "subagent_context").is_null()));
        let mut calls: Vec<_> = calls.filter(|(tokens, _)| tokens.total() > 0).collect();
        calls.dedup_by(|(tokens, is_root), (before, was_root)| tokens == before && is_root != was_root);
        calls.resize(calls.len().max(1), Default::default());
        let acu = self.cost("acuCost", "totalAcuCost").filter(|amount| amount.is_within(MAX_AMOUNT));
        let (share, first_share) = acu.unwrap_or_default().split(calls.len() as u64);
        let mut run = ParsedInput::new("", InputKind::Transcript);
        let (session, model) = (run.names.add(""), self.model.as_deref().map(|model| run.names.add(model)));
        let records = (0_u32..).zip(calls).map(|(position, (tokens, _))| CallRecord {
            model,
            tokens,
            acu: if position == 0 { first_share } else { share },
            time: counting.now,
            lookalike: position,
            ..CallRecord::new(session, Source::Transcript, Place::Position(u64::from(position) + 1))
        });
        run.records.extend(records.filter(CallRecord::has_usage));
        Spend::of(run, config, counting)
    }

    /// One report for each model call. An update can come twice, as a subagent's and as its parent's.
    fn calls(&self) -> Vec<&Value> {
        let mut calls: Vec<_> = self.updates.iter().filter(|meta| field_of(meta, "inputTokens").is_number()).collect();
        calls.dedup_by_key(|meta| ["inputTokens", "outputTokens", "cachedReadTokens"].map(|name| field_of(meta, name)));
        if calls.is_empty() && self.result.is_object() {
            calls.push(&self.result);
        }
        calls
    }

    fn dimension(&self, uid: &str) -> Option<u64> {
        let dimensions = self.stopped.pointer("/stats/responseDimensions")?.as_array()?;
        let dimension = dimensions.iter().find(|dimension| field_of(dimension, "uid") == uid)?;
        Some(dimension.pointer("/kind/value")?.as_f64()? as u64)
    }

    /// The turn's own cost, or else the rise in the session's total. A loaded session needs its earlier total for that.
    fn cost(&self, of_turn: &str, of_session: &str) -> Option<Amount> {
        let amount = |holder: &Value, name| Amount::from_f64(field_of(holder, name).as_f64()?);
        let growth = || {
            let is_root = |meta: &&Value| field_of(meta, "subagent_context").is_null();
            let now = self.updates.iter().rev().filter(is_root).find_map(|meta| amount(meta, of_session))?;
            let before = amount(&self.before, of_session).or(self.is_new_session.then_some(Amount::ZERO))?;
            (now >= before).then(|| now - before)
        };
        amount(field_of(&self.stopped, "stats"), of_turn).or_else(|| amount(&self.stopped, of_turn)).or_else(growth)
    }
}

/// Looks up a field with or without Devin's `cognition.ai/` prefix.
fn field_of<'a>(holder: &'a Value, name: &str) -> &'a Value {
    holder.get(name).or_else(|| holder.get(format!("cognition.ai/{name}"))).unwrap_or(&Value::Null)
}
