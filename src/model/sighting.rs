use serde::{Deserialize, Serialize};

use super::{Amount, Fingerprint, Name, Time, Tokens};

/// Where Devin wrote a call down, most trusted first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub enum Source {
    #[default]
    Database,
    FileStore,
    Transcript,
}

impl Source {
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

/// Where in its session a call stands: a `node_id` or `step_id`, or its position for want of one.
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
pub struct Sighting {
    pub session: Name,
    pub source: Source,
    pub place: Place,
    pub request_id: Option<Name>,
    pub message_id: Option<Fingerprint>,
    /// Tells apart the steps of one transcript that have the same time, model and usage.
    pub lookalike: u32,
    /// How many further copies were folded into this one.
    pub duplicates: u32,
    /// The call's own time.
    pub time: Option<Time>,
    /// When its row was saved, which can be days later.
    pub saved_at: Option<Time>,
    pub model: Option<Name>,
    pub model_field: ModelField,
    pub tokens: Tokens,
    /// Zero when not recorded, like `credits`.
    pub acu: Amount,
    pub credits: Amount,
    /// The names of the tools that it called, as a list.
    pub tools: Option<Name>,
    pub tool_call_ids: Option<Fingerprint>,
}

impl Sighting {
    /// The best time that the copy itself offers.
    pub fn known_time(&self) -> Option<Time> {
        self.time.or(self.saved_at)
    }

    /// The model, if the call itself named one.
    pub fn own_model(&self) -> Option<Name> {
        self.model.filter(|_| self.model_field != ModelField::Agent)
    }

    /// What a step with no request id is known by, if it has a time.
    pub fn signature(&self) -> Option<(Time, Option<Name>, Tokens, Amount)> {
        let acu = if self.tokens.total() == 0 { self.acu } else { Amount::ZERO };
        Some((self.time?, self.own_model(), self.tokens, acu))
    }

    pub fn rename(&mut self, new_name: impl Fn(Name) -> Name) {
        self.session = new_name(self.session);
        for name in [&mut self.request_id, &mut self.model, &mut self.tools] {
            *name = name.map(&new_name);
        }
    }
}
