use serde::Serialize;

use super::Usage;
use crate::{
    ledger::Call,
    model::{Source, Time},
};

/// The usage of one day, session, model or whatever else the report is by.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct Row {
    /// Unique within the report.
    pub key: String,
    /// What to show for it.
    pub label: String,
    /// Further fields, for a session, a tool or a call.
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    pub detail: Option<Detail>,
    /// What its calls came to.
    #[serde(flatten)]
    pub usage: Usage,
    /// With `splitBy`: the row's usage, grouped that way.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub parts: Option<Vec<Row>>,
}

/// The further fields of a row, in the groupings that have some.
#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum Detail {
    Session(SessionDetail),
    Tool(ToolDetail),
    Call(CallDetail),
    Branch(BranchDetail),
}

/// The further fields of a session's row.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct SessionDetail {
    /// Devin's id, which is unique only within its origin.
    pub session_id: String,
    /// The `cli` folder that it is from, or its person if it is only in exports.
    pub origin: String,
    /// The name given at export, or `(local)`.
    pub person: String,
    /// As Devin shows it.
    pub title: Option<String>,
    /// Its project's key: the working directory, or else the title.
    pub project: String,
    /// The project's folder, with as much of its path as tells it from the others.
    pub project_label: String,
    /// Whether Devin hides it.
    pub hidden: bool,
    /// The time of its earliest call in the report.
    pub first_call_at: Option<Time>,
    /// The time of its latest call in the report.
    pub last_call_at: Option<Time>,
    /// The ids of the models that it used, sorted.
    pub models: Vec<String>,
}

/// The further fields of a branch's row.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct BranchDetail {
    /// The key of its repository's row.
    pub repo: String,
    /// Its name today, or `null` if the branch cannot be told.
    pub branch: Option<String>,
}

/// The further fields of a tool's row.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct ToolDetail {
    /// How often the tool was called.
    pub uses: u64,
}

/// The further fields of a call's row.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct CallDetail {
    /// When it was made, or `null` if that is not known.
    pub time: Option<Time>,
    /// The key of its session's row.
    pub session: String,
    /// Devin's id of its session.
    pub session_id: String,
    /// The `cli` folder that it is from, or its person if it is only in exports.
    pub origin: String,
    /// The name given at export, or `(local)`.
    pub person: String,
    /// Its project's key: the working directory, or else the session's title.
    pub project: String,
    /// The project's folder, with as much of its path as tells it from the others.
    pub project_label: String,
    /// The id of the model that answered.
    pub model: String,
    /// The names of the tools that it called, in order.
    pub tools: Vec<String>,
    /// The most trusted place that it was found in.
    pub source: Source,
    /// Devin's id of the request, if any copy has one.
    pub request_id: Option<String>,
}

impl Row {
    /// The title of a session's row.
    pub fn title(&self) -> Option<&str> {
        if let Some(Detail::Session(session)) = &self.detail { session.title.as_deref() } else { None }
    }

    pub(crate) fn of_call(call: &Call, usage: Usage) -> Self {
        let detail = CallDetail {
            time: call.time(),
            session: call.session.key.clone(),
            session_id: call.session.record.id.clone(),
            origin: call.session.origin.clone(),
            person: call.session.person().into(),
            project: call.session.record.project().into(),
            project_label: call.session.project_label.clone(),
            model: call.model().into(),
            tools: call.tools().map(Into::into).collect(),
            source: call.record.source,
            request_id: call.request_id().map(Into::into),
        };
        let key = call.id();
        Self { label: key.clone(), key, detail: Some(Detail::Call(detail)), usage, parts: None }
    }
}
