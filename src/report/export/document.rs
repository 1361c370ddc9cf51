//! Makes the document of an export out of a table's calls.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::Omission;
use crate::{
    context::{
        self,
        combining::{self, Candidate},
    },
    formats::export::{
        DocumentBuilder, contexts,
        format::{self, Document},
    },
    ledger::{CallTable, ExportedCopy, Session},
    model::{LOCAL_PERSON, Repo, Symbol, Time},
};

/// Whose document it is, and what it leaves out.
#[derive(Clone, Copy)]
pub struct Author<'a> {
    /// The user's own archive is by [`LOCAL_PERSON`]. It stays on this machine, so it keeps paths and names.
    pub name: &'a str,
    pub omit: &'a [Omission],
}

impl Author<'_> {
    pub fn writes(self, what: Omission) -> bool {
        !self.omit.contains(&what)
    }
}

/// Builds the document. Sessions and calls are sorted by content alone, so the order of inputs cannot matter.
pub fn document<'a>(table: &'a CallTable, mut copies: Vec<ExportedCopy>, author: Author) -> Document<'a> {
    copies.sort_by_cached_key(|&ExportedCopy { session, copy, .. }| {
        let text = |name: Option<Symbol>| name.map(|name| table.names().text(name));
        let ids = (text(copy.request_id), copy.message_id);
        let rest = (text(copy.model), copy.credits, text(copy.tools), copy.tool_call_ids);
        (session, copy.known_time(), copy.source, copy.place, ids, copy.tokens, copy.acu, copy.lookalike, rest)
    });
    let mut builder = DocumentBuilder::new(table.names());
    let branch = |it: &ExportedCopy| table.call(it.call).filter(|_| author.writes(Omission::Branch))?.branch();
    let sessions = copies.chunk_by(|one, next| one.session == next.session).filter_map(|copies| {
        let index = copies.first()?.session;
        let calls = copies.iter().map(|it| builder.call(&it.copy, branch(it))).collect();
        let contexts = author.writes(Omission::Causes).then(|| contexts_of(table, index, copies, author)).flatten();
        Some(format::Session { contexts, ..exported_session(table.sessions.get(index as usize)?, author, calls) })
    });
    let sessions = sessions.collect();
    builder.finish(sessions)
}

fn exported_session<Calls>(session: &Session, author: Author, calls: Calls) -> format::Session<Calls> {
    let (record, is_archive) = (&session.record, author.name == LOCAL_PERSON);
    // Never export a title or a full path as the label. With no folder, omit it; for a path, use its last folder.
    let is_path = session.project_label.starts_with('/') || session.project_label.contains(['\\', ':']);
    let label = || record.folders().last().map(|&folder| if is_path { folder } else { &session.project_label }.into());
    format::Session {
        person: session.exported_as.as_deref().unwrap_or(author.name).into(),
        id: record.id.clone(),
        project: if is_archive {
            record.working_directory.clone()
        } else {
            session.exported_label.clone().or_else(label)
        },
        repo: session
            .repo
            .as_ref()
            .filter(|_| author.writes(Omission::Repo))
            .map(if is_archive { Repo::key } else { Repo::shareable })
            .map(Into::into),
        hidden: record.hidden,
        model: record.model.clone(),
        created_at: record.created_at.map(Time::micros),
        last_activity_at: record.last_activity_at.map(Time::micros),
        digest: record.digest.filter(|_| is_archive).map(format::Hex),
        calls: Some(calls),
        contexts: None,
    }
}

/// The session's contexts, or `None` if no call has messages: a reader can compute those from the counts.
fn contexts_of(table: &CallTable, session: u32, copies: &[ExportedCopy], author: Author) -> Option<contexts::Contexts> {
    let calls = context::calls_in_order(table, session);
    let all = context::contexts_of(table, session, &calls)?;
    let first_rows: FxHashMap<_, _> = copies.iter().enumerate().rev().map(|(row, it)| (it.call, row)).collect();
    let rows = calls.iter().map(|call| first_rows.get(&call.index).copied()).collect_vec();
    let mut unused = 0..;
    let positions = rows.iter().map(|row| row.and_then(|_| unused.next())).collect();
    let rows = rows.into_iter().flatten().collect_vec();
    let chosen = combining::combined(&[Candidate { contexts: all, positions }], rows.len());
    let has_messages = chosen.calls.iter().any(|call| call.has_messages);
    has_messages.then(|| contexts::write(&chosen, &rows, author.name == LOCAL_PERSON))
}
