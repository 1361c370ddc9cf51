//! Follows one run of Devin: which stored calls are its own, and whether it must be stopped.
//!
//! `devin -p` does not say which session it started, so we look for a new one with the run's folder and prompt.

use std::rc::Rc;

use itertools::Itertools;
use jiff::ToSpan;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::{Activity, OtherRun, Refusal, Spend, Verdict, verdict::lost_usage};
use crate::{
    config::{Config, Measure},
    formats::{
        self, ConversationRequest,
        database::{self, Scope},
    },
    ledger::{Call, Ledger, Session},
    model::{Amount, MessageRole, ParsedInput, Result, Time, folder_identity},
    report::{CountingOptions, Meter, ReportOptions, Selection, Usage, no_bound},
    source::{ByteSource, sqlite::Database},
};

/// How many days of calls are checked to learn which figures Devin records on this account.
const RECENT_DAYS: i32 = 7;
/// After this long with no session that has the run's prompt, Devin is taken to have reworded it.
const PATIENCE_SECONDS: f64 = 20.0;

/// A run that is about to start.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "internal/", optional_fields = nullable))]
pub struct RunOrder {
    /// Decides which budgets apply to it.
    pub activity: Activity,
    /// The folder that Devin will record for the session. `null` over ACP, where Devin reports its session and calls.
    pub directory: Option<String>,
    /// The full prompt sent to Devin.
    pub prompt: String,
    /// Whether it carries on the newest session of its folder.
    pub continues: bool,
    /// Its cap in dollars.
    pub max_usd: Option<Amount>,
    /// Its cap in ACUs.
    pub max_acu: Option<Amount>,
    /// Its cap in tokens.
    pub max_tokens: Option<Amount>,
}

/// Where a run stands.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "internal/"))]
pub struct RunState {
    /// The run's session, or every candidate if that is unsure. Limits apply to the one that has used most.
    pub session_ids: Vec<String>,
    /// Whether the search for its session is over.
    pub is_found: bool,
    /// The usage of its stored calls. `null` if it has none, or if `sessionIds` does not have exactly one id.
    pub usage: Option<Usage>,
    /// Why it must be stopped, or not be started.
    pub refusal: Option<Refusal>,
    /// Whether it should wait to start until an earlier run has made a call.
    pub should_wait: bool,
}

/// Follows one run.
pub struct RunGuard {
    order: RunOrder,
    started_at: Time,
    earlier_sessions: FxHashSet<String>,
    earlier_calls: FxHashSet<String>,
    /// Empty until its session is found.
    found: Vec<String>,
    /// Candidates for the run's session, each with whether it has the run's prompt (`None` if it has no prompt yet).
    candidate_sessions: FxHashMap<String, Option<bool>>,
    reported: Option<Spend>,
}

impl RunGuard {
    /// Notes the sessions and calls that exist before the run. Call it before Devin starts.
    pub fn new(ledger: &Ledger, config: &Config, order: RunOrder, counting: &CountingOptions) -> Result<Self> {
        let started_at = counting.now()?;
        let selection = calls_since(ledger, config, started_at, 1, counting)?;
        Ok(Self {
            earlier_sessions: selection.table.sessions.iter().map(|session| session.record.id.clone()).collect(),
            earlier_calls: selection.calls().map(|call| call.id()).collect(),
            found: order.activity.session_id.iter().cloned().collect(),
            candidate_sessions: FxHashMap::default(),
            reported: None,
            started_at,
            order,
        })
    }

    /// Whether the run may start. It is refused if the account's latest call cannot be measured in a cap's unit.
    pub fn admit(
        &self,
        ledger: &Ledger,
        config: &Config,
        others: &[OtherRun],
        counting: &CountingOptions,
    ) -> Result<RunState> {
        let Verdict { mut refusal, should_wait } =
            Verdict::new(ledger, config, &self.order.activity, others, counting)?;
        for (measure, limit) in self.caps() {
            let recent = calls_since(ledger, config, self.started_at, RECENT_DAYS, counting)?;
            let (meter, latest) = (Meter::new(&recent, measure), recent.calls().max_by_key(Call::time).into_iter());
            let bound = meter.explain(latest.clone()).filter(|_| meter.read(latest).at_most.is_none());
            refusal = refusal.or(bound.is_some().then_some(Refusal::Capped { measure, limit, at_most: None, bound }));
            refusal = refusal.or_else(|| self.refuse_if_unmeasurable(ledger, &self.order.activity, &recent));
        }
        Ok(RunState { refusal, should_wait, ..RunState::default() })
    }

    /// Records the session and the spend that an ACP agent reported.
    pub fn report(&mut self, session_id: &str, spend: Spend) {
        (self.found, self.reported) = (vec![session_id.into()], Some(spend));
    }

    /// The inputs that mention a session which may be the run's. Add them, and then [`check`](Self::check).
    pub fn paths_to_search(
        &mut self,
        ledger: &Ledger,
        config: &Config,
        counting: &CountingOptions,
    ) -> Result<Vec<String>> {
        let Some(directory) = self.order.directory.as_deref().filter(|_| self.found.is_empty()) else {
            return Ok(Vec::new());
        };
        let (selection, here) =
            (calls_since(ledger, config, self.started_at, 1, counting)?, folder_identity(directory));
        let is_suspect = |session: &&Session| {
            let record = &session.record;
            let is_active = || self.own_calls(&selection, &record.id).next().is_some();
            record.working_directory.as_deref().is_some_and(|folder| folder_identity(folder) == here)
                && !record.hidden
                && (!self.earlier_sessions.contains(&record.id) || self.order.continues && is_active())
        };
        let sessions = selection.table.sessions.iter().filter(is_suspect).collect_vec();
        self.candidate_sessions = sessions.iter().map(|session| (session.record.id.clone(), None)).collect();
        Ok(sessions.iter().flat_map(|session| &session.paths).unique().cloned().collect())
    }

    /// Reads the prompts in a file of any kind.
    pub fn add_file(&mut self, path: &str, source: &Rc<dyn ByteSource>) {
        self.read_prompts(&|request| formats::file(path, source.clone(), Some(request)));
    }

    /// Reads the prompts in a database.
    pub fn add_database(&mut self, path: &str, files: &dyn Database) {
        self.read_prompts(&|request| database::read(path, files, Scope::Conversation(request)));
    }

    /// Where the run stands now.
    pub fn check(
        &mut self,
        ledger: &Ledger,
        config: &Config,
        others: &[OtherRun],
        counting: &CountingOptions,
    ) -> Result<RunState> {
        let selection = calls_since(ledger, config, self.started_at, 1, counting)?;
        let session_ids = self.sessions(&selection, counting.now()?);
        let mut refusal = None;
        let possible = session_ids.iter().map(Some).chain(session_ids.is_empty().then_some(None));
        for id in possible {
            let is_in_turn = id.is_some_and(|id| self.own_calls(&selection, id).next().is_some());
            let activity = Activity { session_id: id.cloned(), is_in_turn, ..self.order.activity.clone() };
            let (started_at, reported) = (self.started_at, self.reported);
            let runs =
                [others, &[OtherRun { activity: activity.clone(), started_at, is_ahead: false, reported }]].concat();
            refusal = (refusal.or_else(|| self.cap_reached(&selection, id?)))
                .or(Verdict::new(ledger, config, &activity, &runs, counting)?.refusal)
                .or_else(|| self.refuse_if_unmeasurable(ledger, &activity, &selection));
        }
        let usage = session_ids.iter().exactly_one().ok().map(|id| selection.usage_of(self.own_calls(&selection, id)));
        let usage = usage.filter(|usage| usage.calls > 0);
        Ok(RunState { session_ids, is_found: !self.found.is_empty(), usage, refusal, should_wait: false })
    }

    fn caps(&self) -> impl Iterator<Item = (Measure, Amount)> + use<> {
        let RunOrder { max_usd, max_acu, max_tokens, .. } = self.order;
        let caps = [(Measure::Usd, max_usd), (Measure::Acu, max_acu), (Measure::Tokens, max_tokens)];
        caps.into_iter().filter_map(|(measure, limit)| Some((measure, limit?)))
    }

    fn refuse_if_unmeasurable(&self, ledger: &Ledger, activity: &Activity, selection: &Selection) -> Option<Refusal> {
        self.order.directory.as_ref().and(self.caps().next())?;
        Some(Refusal::Unreadable { problem: lost_usage(ledger, activity, selection)?, is_for_cap: true })
    }

    fn cap_reached(&self, selection: &Selection, id: &str) -> Option<Refusal> {
        self.caps().find_map(|(measure, limit)| {
            let (meter, calls) = (Meter::new(selection, measure), self.own_calls(selection, id));
            let stored = meter.read(calls.clone());
            let unstored = self.reported.unwrap_or_default().unstored(measure, stored.usage.calls);
            let at_most = stored.at_most.zip(unstored).map(|(stored, unstored)| stored + unstored);
            let has_acus = self.reported.and_then(|it| it.acu).is_some();
            let bound =
                || meter.explain(calls).or_else(|| at_most.is_none().then(|| no_bound(measure, has_acus).into()));
            at_most.is_none_or(|most| most >= limit).then(|| Refusal::Capped {
                measure,
                limit,
                at_most,
                bound: bound(),
            })
        })
    }

    fn own_calls<'a>(&'a self, selection: &'a Selection, id: &'a str) -> impl Iterator<Item = Call<'a>> + Clone {
        selection.calls().filter(move |call| call.session.record.id == id && !self.earlier_calls.contains(&call.id()))
    }

    /// The run's possible sessions. The search ends once one has the run's prompt, or has calls and no prompt at all.
    fn sessions(&mut self, selection: &Selection, now: Time) -> Vec<String> {
        let those = |fits: &dyn Fn(&str, Option<bool>) -> bool| {
            self.candidate_sessions
                .iter()
                .filter(|(id, is_same)| fits(id, **is_same))
                .map(|(id, _)| id.clone())
                .sorted()
                .collect_vec()
        };
        let same = those(&|_, is_same| is_same == Some(true));
        let silent = those(&|id, is_same| is_same.is_none() && self.own_calls(selection, id).next().is_some());
        // A prompt that starts with a slash can call a skill, which takes its place.
        let may_differ = self.order.prompt.starts_with('/') || now.seconds_from(self.started_at) > PATIENCE_SECONDS;
        let differing = those(&|_, is_same| may_differ && is_same == Some(false));
        if self.found.is_empty() {
            self.found = if same.is_empty() { silent } else { same };
        }
        if self.found.is_empty() { differing } else { self.found.clone() }
    }

    fn read_prompts(&mut self, read: &dyn Fn(&ConversationRequest) -> Vec<ParsedInput>) {
        for (id, is_same) in &mut self.candidate_sessions {
            let parts = read(&ConversationRequest::for_prompts(id));
            let nodes =
                parts.iter().filter_map(|part| part.conversation.as_ref()?.as_ref().ok()).flat_map(|it| &it.nodes);
            let prompts = nodes.map(|node| &node.message).filter(|message| message.role == MessageRole::User);
            *is_same =
                prompts.map(|it| it.text.start(usize::MAX).trim() == self.order.prompt.trim()).max().max(*is_same);
        }
    }
}

/// Includes hidden sessions, since hiding a run's session must not lift its cap.
fn calls_since(
    ledger: &Ledger,
    config: &Config,
    time: Time,
    days_before: i32,
    counting: &CountingOptions,
) -> Result<Selection> {
    let since = time.date_in(&counting.zone()?).saturating_sub(days_before.days());
    let (since, timezone) = (Some(since.to_string()), counting.timezone.clone());
    Selection::new(ledger, config, &ReportOptions { since, timezone, include_hidden: true, ..ReportOptions::default() })
}
