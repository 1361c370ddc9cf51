use serde::{Deserialize, Serialize};

use super::{Amount, Fingerprint, Symbol, Time, Tokens};

/// Where Devin wrote a call down, most trusted first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub enum Source {
    /// `sessions.db`.
    #[default]
    Database,
    /// A session's `log.jsonl`.
    FileStore,
    /// An ATIF transcript.
    Transcript,
}

impl Source {
    /// Whether it is the database or the file store.
    pub fn is_store(self) -> bool {
        self != Self::Transcript
    }
}

/// The field that named a call's model, most trusted first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ModelField {
    Generation,
    Step,
    /// The transcript's `agent.model_name`: the model at the time of export, not of the call.
    Agent,
}

/// A call's `node_id` or `step_id` within its session, or its position if it has neither.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Place {
    Number(i64),
    Text(Fingerprint),
    Position(u64),
}

impl Place {
    pub fn of(id: &str) -> Self {
        id.parse().map_or_else(|_| Self::Text(Fingerprint::of(id)), Self::Number)
    }
}

/// One copy of a model call, as one input recorded it. It holds usage and identities, and no message text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CallRecord {
    pub session: Symbol,
    pub source: Source,
    pub place: Place,
    pub request_id: Option<Symbol>,
    pub message_id: Option<Fingerprint>,
    /// Tells apart the steps of one transcript that have the same time, model and usage.
    pub lookalike: u32,
    /// How many further copies were folded into this one.
    pub duplicates: u32,
    /// The call's own time.
    pub time: Option<Time>,
    /// When its row was saved, which can be days later.
    pub saved_at: Option<Time>,
    pub model: Option<Symbol>,
    pub model_field: ModelField,
    pub tokens: Tokens,
    /// Zero when not recorded, like `credits`.
    pub acu: Amount,
    pub credits: Amount,
    /// The names of the tools that it called, as a list.
    pub tools: Option<Symbol>,
    pub tool_call_ids: Option<Fingerprint>,
}

impl CallRecord {
    /// A record with only its location set.
    pub fn new(session: Symbol, source: Source, place: Place) -> Self {
        let (request_id, message_id, lookalike, duplicates, time, saved_at) = Default::default();
        let (model, tokens, acu, credits, tools, tool_call_ids) = Default::default();
        let model_field = ModelField::Agent;
        Self {
            session,
            source,
            place,
            request_id,
            message_id,
            lookalike,
            duplicates,
            time,
            saved_at,
            model,
            model_field,
            tokens,
            acu,
            credits,
            tools,
            tool_call_ids,
        }
    }

    /// Whether it has any tokens, ACUs or credits. A record that has none is no call.
    pub fn has_usage(&self) -> bool {
        self.tokens.total() > 0 || self.acu != Amount::ZERO || self.credits != Amount::ZERO
    }

    /// The best time that the copy itself offers.
    pub fn known_time(&self) -> Option<Time> {
        self.time.or(self.saved_at)
    }

    /// The model, if the call itself named one.
    pub fn own_model(&self) -> Option<Symbol> {
        self.model.filter(|_| self.model_field != ModelField::Agent)
    }

    /// The time, model and usage that identify a step with no request id. `None` if it has no time.
    pub fn signature(&self) -> Option<(Time, Option<Symbol>, Tokens, Amount)> {
        let acu = if self.tokens.total() == 0 { self.acu } else { Amount::ZERO };
        Some((self.time?, self.own_model(), self.tokens, acu))
    }

    #[inline]
    pub fn rename(&mut self, mut new_symbol: impl FnMut(Symbol) -> Symbol) {
        self.session = new_symbol(self.session);
        self.request_id = self.request_id.map(&mut new_symbol);
        self.model = self.model.map(&mut new_symbol);
        self.tools = self.tools.map(new_symbol);
    }
}
