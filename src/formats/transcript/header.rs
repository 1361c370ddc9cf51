//! The top level of a transcript. Its steps are handed on as they are parsed, so that only calls take memory.

use std::fmt;

use serde::{
    Deserialize, Deserializer,
    de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor},
};

use crate::{
    formats::{file_stem, record::Record},
    source::json::{Cursor, Fields, MAX_LIST_ITEMS, Object, Quick, Scalar, quick_object},
};

/// Takes each step, with its position from 1.
pub type OnStep<'f> = &'f mut dyn FnMut(&Object<Record>, u64);

pub enum Refusal {
    /// It is not valid JSON, or not an object with a list of steps.
    NotATranscript,
    TooManySteps,
}

#[derive(Default)]
pub struct Header<'a> {
    pub(super) schema_version: Scalar<'a>,
    pub(super) session_id: Scalar<'a>,
    pub(super) agent: Object<Agent<'a>>,
    pub(super) final_metrics: Object<FinalMetrics<'a>>,
    pub(super) trajectory_id: Scalar<'a>,
    pub(super) continued_trajectory_ref: Scalar<'a>,
    /// A list of whole transcripts, which is left as text. In a damaged file it need not be valid JSON.
    pub(super) subagent_trajectories: Scalar<'a>,
    pub(super) step_count: u64,
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
pub struct Agent<'a> {
    pub name: Scalar<'a>,
    pub version: Scalar<'a>,
    model_name: Scalar<'a>,
    pub tool_definitions: Scalar<'a>,
}
quick_object!(Agent { name, version, model_name, tool_definitions });

impl<'a> Header<'a> {
    /// Parses undamaged JSON. It may hand on some steps before it refuses.
    pub fn parse(text: &'a str, on_step: OnStep) -> Result<Self, Refusal> {
        let mut steps = Steps { on_step, count: 0 };
        let mut json = serde_json::Deserializer::from_str(text);
        let header = json.deserialize_map(TopLevel(&mut steps)).and_then(|header| json.end().map(|()| header));
        header.map_err(|_| if steps.count > MAX_LIST_ITEMS { Refusal::TooManySteps } else { Refusal::NotATranscript })
    }

    /// Like `parse`, but with the quick JSON reader, which may give up after it has handed on some steps.
    pub fn parse_quickly(text: &'a str, on_step: OnStep) -> Option<Self> {
        let (mut header, mut has_steps) = (Self::default(), false);
        let mut member = |json: &mut Cursor<'a>| match json {
            _ if json.key_is("schema_version") => header.schema_version.fill(json),
            _ if json.key_is("session_id") => header.session_id.fill(json),
            _ if json.key_is("trajectory_id") => header.trajectory_id.fill(json),
            _ if json.key_is("continued_trajectory_ref") => header.continued_trajectory_ref.fill(json),
            _ if json.key_is("subagent_trajectories") => header.subagent_trajectories.fill(json),
            _ if json.key_is("agent") => (!header.agent.present).then(|| header.agent.fill(json))?,
            _ if json.key_is("final_metrics") => {
                (!header.final_metrics.present).then(|| header.final_metrics.fill(json))?
            }
            _ if !json.key_is("steps") => json.skip().map(drop),
            _ if std::mem::replace(&mut has_steps, true) => None,
            _ => json.items(&mut |json| {
                let mut step = Object::<Record>::default();
                step.fill(json)?;
                header.step_count += 1;
                (header.step_count <= MAX_LIST_ITEMS).then(|| on_step(&step, header.step_count))
            }),
        };
        Cursor::whole(text, |json| {
            let mut opening = b'{';
            while json.has_member(std::mem::replace(&mut opening, b','))? {
                member(json)?;
            }
            Some(())
        })?;
        has_steps.then_some(header)
    }

    pub fn session_id(&self, path: &str, fields: &mut Fields) -> String {
        fields.text("session_id", self.session_id).unwrap_or(file_stem(path).into()).into_owned()
    }

    pub fn agent_model(&self, fields: &mut Fields) -> Option<String> {
        fields.text("agent.model_name", self.agent.model_name).map(Into::into)
    }
}

#[derive(Deserialize)]
#[serde(field_identifier, rename_all = "snake_case")]
enum Key {
    SchemaVersion,
    SessionId,
    Agent,
    Steps,
    FinalMetrics,
    TrajectoryId,
    ContinuedTrajectoryRef,
    SubagentTrajectories,
    #[serde(other)]
    Other,
}

struct TopLevel<'s, 'f>(&'s mut Steps<'f>);

impl<'de> Visitor<'de> for TopLevel<'_, '_> {
    type Value = Header<'de>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<Header<'de>, A::Error> {
        let (mut header, mut step_count) = (Header::default(), None);
        while let Some(key) = members.next_key()? {
            match key {
                Key::SchemaVersion => header.schema_version = members.next_value()?,
                Key::SessionId => header.session_id = members.next_value()?,
                Key::Agent => header.agent = members.next_value()?,
                Key::Steps => step_count = Some(members.next_value_seed(&mut *self.0)?),
                Key::FinalMetrics => header.final_metrics = members.next_value()?,
                Key::TrajectoryId => header.trajectory_id = members.next_value()?,
                Key::ContinuedTrajectoryRef => header.continued_trajectory_ref = members.next_value()?,
                Key::SubagentTrajectories => header.subagent_trajectories = members.next_value()?,
                Key::Other => members.next_value().map(|IgnoredAny| ())?,
            }
        }
        Ok(Header { step_count: step_count.ok_or_else(|| de::Error::missing_field("steps"))?, ..header })
    }
}

struct Steps<'f> {
    on_step: OnStep<'f>,
    count: u64,
}

impl<'de> DeserializeSeed<'de> for &mut Steps<'_> {
    type Value = u64;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<u64, D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for &mut Steps<'_> {
    type Value = u64;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<u64, A::Error> {
        while let Some(step) = list.next_element()? {
            self.count += 1;
            if self.count > MAX_LIST_ITEMS {
                return Err(de::Error::custom("too many steps"));
            }
            (self.on_step)(&step, self.count);
        }
        Ok(self.count)
    }
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
pub struct FinalMetrics<'a> {
    pub total_prompt_tokens: Scalar<'a>,
    pub total_completion_tokens: Scalar<'a>,
    pub total_cached_tokens: Scalar<'a>,
    pub total_steps: Scalar<'a>,
}
quick_object!(FinalMetrics { total_prompt_tokens, total_completion_tokens, total_cached_tokens, total_steps });
