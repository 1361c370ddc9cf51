use serde::Serialize;

use super::{PersonDetail, SessionOccurrence, Usage};
use crate::{
    ledger::Call,
    model::{Source, Subject, Time},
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
    /// Further fields, for a session, a tool, a call, a cause or a subject.
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    pub detail: Option<Detail>,
    /// The total usage of its calls.
    #[serde(flatten)]
    pub usage: Usage,
    /// The further fields of a person. They come after the usage, so that its columns keep their places in a CSV.
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    pub person: Option<PersonDetail>,
    /// For a part of a cause's or subject's row that is not itself a cause or subject: its share of the report.
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    pub of_cause: Option<CauseDetail>,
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
    Cause(CauseDetail),
    Subject(SubjectDetail),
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
    /// The project's folder, with enough of its path to make it unique.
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
    /// Its current name, or `null` if the branch is not known.
    pub branch: Option<String>,
}

/// The further fields of a tool's row.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct ToolDetail {
    /// How often the tool was called.
    pub uses: u64,
}

/// The further fields of a cause's row.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct CauseDetail {
    /// Its share of the report's dollars, or else of its ACUs or tokens, from 0 to 1.
    pub share: f64,
}

/// The further fields of a subject's row.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct SubjectDetail {
    /// The key of its cause's row.
    pub cause: String,
    /// The label of that row.
    pub cause_label: String,
    /// A command, file, rule, skill, tool or model, or when the cache was missed. `null` is the rest of the cause.
    pub subject: Option<String>,
    /// How many of its results entered a context, or `null` if the subject is not a tool's result.
    pub uses: Option<u64>,
    /// Its share of the report's dollars, or else of its ACUs or tokens, from 0 to 1.
    pub share: f64,
    /// The ten sessions in which it cost the most, costliest first.
    pub occurrences: Vec<SessionOccurrence>,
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
    /// The project's folder, with enough of its path to make it unique.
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

    /// Gives each cause and subject its share, and each of their parts too.
    pub(crate) fn set_share(&mut self, totals: &Usage, is_part_of_cause: bool) {
        let own = self.usage.share_in(totals.main_measure(), totals).unwrap_or(0.0);
        let is_cause = match &mut self.detail {
            Some(Detail::Cause(CauseDetail { share }) | Detail::Subject(SubjectDetail { share, .. })) => {
                *share = own;
                true
            }
            _ => false,
        };
        self.of_cause = (is_part_of_cause && !is_cause).then_some(CauseDetail { share: own });
        self.parts.iter_mut().flatten().for_each(|part| part.set_share(totals, is_cause));
    }

    pub(crate) fn of_subject(subject: &Subject, usage: Usage, uses: u64, occurrences: Vec<SessionOccurrence>) -> Self {
        let (cause, cause_label, name) = (subject.cause.key(), subject.cause.label(), subject.name.as_deref());
        let key = name.map_or_else(|| cause.clone(), |name| format!("{cause}/{name}"));
        let label = name.unwrap_or(&cause_label).into();
        let uses = subject.cause.kind.is_result().then_some(uses);
        let detail = SubjectDetail { cause, cause_label, subject: name.map(Into::into), uses, share: 0.0, occurrences };
        Self { key, label, detail: Some(Detail::Subject(detail)), usage, person: None, of_cause: None, parts: None }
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
        Self {
            label: key.clone(),
            key,
            detail: Some(Detail::Call(detail)),
            usage,
            person: None,
            of_cause: None,
            parts: None,
        }
    }
}
