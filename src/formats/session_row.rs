//! A session's columns, which the database, its rows and the file store all have.

use serde::Deserialize;

use crate::{
    model::{ParsedInput, RecordedTotals, SessionRecord},
    source::json::{Fields, List, Object, Scalar},
};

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

    pub fn add_to(&self, parsed: &mut ParsedInput, fallback_id: Option<&str>) {
        let mut fields = Fields::default();
        let Some(id) = fields.text("id", self.id).or(fallback_id.map(Into::into)) else {
            parsed.warn("bad-row", "A session has no id, and is skipped. Its calls count, without a project.");
            return;
        };
        let hidden = self.hidden.string_or_json();
        let session = SessionRecord {
            id: id.to_string(),
            working_directory: fields.path("working_directory", self.working_directory).map(Into::into),
            transcript_directory: None,
            title: fields.text("title", self.title).map(Into::into),
            model: fields.text("model", self.model).map(Into::into),
            created_at: fields.time("created_at", self.created_at),
            last_activity_at: fields.time("last_activity_at", self.last_activity_at),
            hidden: hidden.is_some_and(|flag| flag == "true" || flag.parse().is_ok_and(|number: f64| number != 0.0)),
            main_chain_tip: self.main_chain_id.json().and_then(|digits| digits.parse().ok()),
            totals: self.totals().unwrap_or_default(),
            ..SessionRecord::default()
        };
        fields.report(parsed, || format!("Session {id}"));
        parsed.sessions.push(session);
    }

    /// Devin's own totals. They are only for cross-checks, so invalid ones are silently ignored.
    fn totals(&self) -> Option<RecordedTotals> {
        let json = self.metadata.string_or_json()?;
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
