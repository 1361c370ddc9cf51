use serde::Serialize;

use super::Usage;
use crate::{
    ledger::Call,
    model::{Source, Time},
};

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct Row {
    /// Unique within the report.
    pub key: String,
    /// What to show for it.
    pub label: String,
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    pub detail: Option<Detail>,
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
}

#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct SessionDetail {
    pub session_id: String,
    pub origin: String,
    pub person: String,
    pub title: Option<String>,
    pub project: String,
    pub project_label: String,
    pub hidden: bool,
    pub first_call_at: Option<Time>,
    pub last_call_at: Option<Time>,
    pub models: Vec<String>,
}

#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct ToolDetail {
    /// How often the tool was called.
    pub uses: u64,
}

#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct CallDetail {
    pub time: Option<Time>,
    /// The key of its session's row.
    pub session: String,
    pub session_id: String,
    pub origin: String,
    pub person: String,
    pub project: String,
    pub project_label: String,
    pub model: String,
    pub tools: Vec<String>,
    /// The most trusted place that it was found in.
    pub source: Source,
    pub request_id: Option<String>,
}

impl Row {
    /// The title of a session's row.
    pub fn title(&self) -> Option<&str> {
        if let Some(Detail::Session(session)) = &self.detail { session.title.as_deref() } else { None }
    }

    pub fn of_call(call: &Call, usage: Usage) -> Self {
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
