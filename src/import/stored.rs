//! What the database, its rows and the file store have in common: a session's columns, and a stored message.

use serde::Deserialize;

use super::{
    json::{self, Fields, List, Object, Scalar},
    record::{Record, Whereabouts},
};
use crate::model::{Facts, Place, RecordedTotals, SessionRecord, Sighting, Source, Time};

/// The columns of `sessions` that matter. Every one but `id` is optional.
pub const SESSION_COLUMNS: [&str; 9] = [
    "id",
    "working_directory",
    "title",
    "model",
    "created_at",
    "last_activity_at",
    "hidden",
    "main_chain_id",
    "metadata",
];

/// A row of `sessions` as a JSON object, which is also what `meta.json` holds.
#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
pub struct SessionRow<'a> {
    pub id: Scalar<'a>,
    pub working_directory: Scalar<'a>,
    title: Scalar<'a>,
    model: Scalar<'a>,
    created_at: Scalar<'a>,
    pub last_activity_at: Scalar<'a>,
    hidden: Scalar<'a>,
    main_chain_id: Scalar<'a>,
    metadata: Scalar<'a>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct SessionMetadata<'a> {
    total_acu_cost: Scalar<'a>,
    total_credit_cost: Scalar<'a>,
    response_dimensions: List<Dimension<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Dimension<'a> {
    uid: Scalar<'a>,
    kind: Object<DimensionKind<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct DimensionKind<'a> {
    #[serde(rename = "CumulativeMetric")]
    cumulative: Object<Metric<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Metric<'a> {
    value: Scalar<'a>,
}

impl<'a> SessionRow<'a> {
    /// In the order of [`SESSION_COLUMNS`].
    pub fn of_columns(columns: [Scalar<'a>; 9]) -> Self {
        let [id, working_directory, title, model, created_at, last_activity_at, hidden, main_chain_id, metadata] =
            columns;
        Self { id, working_directory, title, model, created_at, last_activity_at, hidden, main_chain_id, metadata }
    }

    pub fn add_to(&self, facts: &mut Facts, fallback_id: Option<&str>) {
        let mut fields = Fields::default();
        let Some(id) = fields.text("id", self.id).or(fallback_id.map(Into::into)) else {
            facts.warn("bad-row", "A session has no id, and is skipped. Its calls count, without a project.");
            return;
        };
        let hidden = self.hidden.string().or(self.hidden.json().map(Into::into));
        let session = SessionRecord {
            id: id.to_string(),
            working_directory: fields.path("working_directory", self.working_directory).map(Into::into),
            title: fields.text("title", self.title).map(Into::into),
            model: fields.text("model", self.model).map(Into::into),
            created_at: fields.time("created_at", self.created_at),
            last_activity_at: fields.time("last_activity_at", self.last_activity_at),
            hidden: hidden.is_some_and(|flag| flag == "true" || flag.parse().is_ok_and(|number: f64| number != 0.0)),
            main_chain_tip: self.main_chain_id.json().and_then(|digits| digits.parse().ok()),
            totals: self.totals().unwrap_or_default(),
        };
        fields.report(facts, || format!("Session {id}"));
        facts.sessions.push(session);
    }

    /// No figure depends on these, so odd ones are simply not checked against.
    fn totals(&self) -> Option<RecordedTotals> {
        // The column holds JSON as text; `meta.json` may hold the object itself.
        let json = self.metadata.string().or(self.metadata.json().map(Into::into))?;
        let metadata: SessionMetadata = serde_json::from_str(&json).ok()?;
        let counter = |uid: &str| {
            let dimension = metadata.response_dimensions.iter().find(|it| it.uid.string().as_deref() == Some(uid))?;
            Fields::default().count(uid, dimension.kind.cumulative.value)
        };
        let amount = |value| Fields::default().amount("", value)?.recorded();
        Some(RecordedTotals {
            acu: amount(metadata.total_acu_cost),
            credits: amount(metadata.total_credit_cost),
            input_tokens: counter("input_tokens"),
            output_tokens: counter("output_tokens"),
        })
    }
}

/// Where a message is stored.
pub struct Node<'a> {
    pub session: &'a str,
    pub source: Source,
    pub place: Place,
    pub saved_at: Option<Time>,
}

/// What is kept from one row to the next, for as long as they go into the same facts.
#[derive(Default)]
pub struct Scratch {
    skimmed: Vec<u8>,
    /// The last call and its JSON. Devin stores most replies twice, and the twin need not be parsed.
    last_call: Option<Sighting>,
    last_message: Vec<u8>,
}

impl Node<'_> {
    /// Adds the message to `facts` if it is a call, and returns that call.
    pub fn add(&self, message: &Record, facts: &mut Facts, fields: &mut Fields) -> Option<Sighting> {
        let at = Whereabouts { session: self.session, source: self.source, place: self.place };
        // A skimmed message with a complaint is read again in full, and added then.
        let call = message.call(&at, &mut facts.names, fields).filter(|_| !fields.calls_for_full_parse())?;
        facts.push_stored(Sighting { saved_at: self.saved_at, ..call });
        Some(call)
    }

    /// Adds a `chat_message` column.
    pub fn add_json(&self, message: &[u8], facts: &mut Facts, scratch: &mut Scratch) {
        if let Some(twin) = scratch.last_call.as_ref().filter(|_| message == scratch.last_message) {
            let session = facts.names.add_common(self.session);
            return facts.push_stored(Sighting { session, place: self.place, saved_at: self.saved_at, ..*twin });
        }
        json::skim_into(message, &mut scratch.skimmed);
        let mut call = None;
        let read = json::skimmed_then_whole(message, &scratch.skimmed, |text, fields| {
            let mut record = Object::<Record>::default();
            json::parse(text, &mut record).map_err(|error| error.to_string())?;
            call = self.add(&record, facts, fields).filter(|_| fields.is_skimmed());
            record.present.then_some(()).ok_or_else(|| "it is not an object".into())
        });
        if call.is_some() {
            scratch.last_call = call;
            message.clone_into(&mut scratch.last_message);
        }
        match read {
            Ok(fields) => fields.report(facts, || self.describe()),
            Err(reason) => facts.warn(
                "bad-row",
                format!("{}: chat_message cannot be read ({reason}), and is skipped. If it was a call, it is missing unless another copy exists. Restore the database from a backup to get it back.", self.describe()),
            ),
        }
    }

    fn describe(&self) -> String {
        match self.place {
            Place::Number(node) => format!("Session {}, node {node}", self.session),
            _ => format!("A message of session {}", self.session),
        }
    }
}
