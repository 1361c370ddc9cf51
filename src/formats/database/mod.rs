//! `sessions.db`, read with no lock and at any size.

mod chunk;
mod column;
mod head;
mod nodes;
mod scan;

pub use chunk::Chunk;
use head::read_head;
pub use scan::{Scan, ScanHelper, scan_from_the_end};

use super::ConversationRequest;
use crate::{
    model::{ParsedInput, Severity},
    source::sqlite::{Database, Failure, Reader, columns_of},
};

/// How much of a database to read.
#[derive(Clone, Copy)]
pub enum Scope<'a> {
    /// Every session and every message.
    Everything(Scan<'a>),
    /// The `sessions` table.
    Sessions,
    /// One row of `sessions`.
    Session(&'a str),
    /// One session's messages, with their text.
    Conversation(&'a ConversationRequest),
}

/// Reads the database in parts. The first says what it is, and has all its diagnostics.
pub fn read(path: &str, database: &dyn Database, scope: Scope) -> Vec<ParsedInput> {
    let reader = &mut Reader::new(database);
    let read = match scope {
        Scope::Everything(scan) => return Contents::read(path, reader, Vec::new(), scan, &mut |_| {}).into_parts(),
        Scope::Sessions => read_head(path, reader, None).map(|head| vec![head]),
        Scope::Session(id) => read_head(path, reader, Some(id)).map(|head| vec![head]),
        Scope::Conversation(request) => nodes::read_session(path, reader, request),
    };
    let mut parts = read.unwrap_or_else(|failure| vec![unreadable(path, &failure)]);
    parts.iter_mut().take(1).for_each(|head| warn_if_unsteady(head, reader));
    parts
}

/// Reads one conversation after another, as [`Scope::Conversation`] does, and opens the database only once.
pub(crate) fn conversation_reader(
    path: &str,
    database: &dyn Database,
) -> impl FnMut(&ConversationRequest) -> Vec<ParsedInput> {
    let mut reader = Reader::new(database);
    move |request| nodes::read_session(path, &mut reader, request).unwrap_or_else(|it| vec![unreadable(path, &it)])
}

/// Whether a database found in a folder is another program's. False if it is unreadable, since it may be Devin's.
pub fn is_other(database: &dyn Database) -> bool {
    let columns = Reader::new(database).steady(|connection| columns_of(connection, "message_nodes"));
    columns.is_ok_and(|columns| columns.is_empty())
}

/// All of a database, in the chunks that a later read can reuse.
#[derive(Default)]
pub(crate) struct Contents {
    pub head: ParsedInput,
    pub chunks: Vec<Chunk>,
    /// The sessions and messages that Devin wrote during the read.
    pub late_parts: Vec<ParsedInput>,
    /// Whether the files did not change and every row was reached, so that `chunks` has all the messages.
    pub is_complete: bool,
}

impl Contents {
    /// Of the `known` chunks, those whose pages have not changed are not parsed again. `on_read` is shown each
    /// other chunk as it comes, while the helper is still at work.
    pub fn read(
        path: &str,
        reader: &mut Reader,
        known: Vec<Chunk>,
        scan: Scan,
        on_read: &mut dyn FnMut(&mut Chunk),
    ) -> Self {
        let helper = scan.helper.filter(|helper| known.is_empty() && helper.start(reader.size()));
        let head = read_head(path, reader, None).unwrap_or_else(|failure| unreadable(path, &failure));
        let (mut contents, openings) = (Self { head, ..Self::default() }, reader.openings());
        if contents.head.format.kind.is_none() {
            return contents;
        }
        let scanned = scan::scan(path, reader, known, Scan { helper, ..scan }, &mut contents, on_read);
        if let Err(failure) = &scanned {
            let message = format!(
                "message_nodes could not be read to its end ({failure}), so calls are missing. Run this again, or restore the database from a backup."
            );
            contents.head.warn("damaged-database", message);
        }
        let has_changed = reader.openings() > openings;
        if has_changed {
            // The messages may be of sessions that began after the first look.
            contents.late_parts.extend(read_head(path, reader, None));
        }
        warn_if_unsteady(&mut contents.head, reader);
        contents.is_complete = scanned.is_ok() && !has_changed && !reader.gave_up();
        contents
    }

    /// All but the messages, or `None` if the database cannot be read.
    pub fn head(path: &str, reader: &mut Reader) -> Option<Self> {
        Some(Self { head: read_head(path, reader, None).ok()?, ..Self::default() })
    }

    pub fn into_parts(mut self) -> Vec<ParsedInput> {
        let mut parts: Vec<_> = self.chunks.into_iter().map(|chunk| chunk.parsed).chain(self.late_parts).collect();
        parts.iter_mut().for_each(|part| self.head.take_diagnostics(part));
        parts.insert(0, self.head);
        parts
    }
}

fn warn_if_unsteady(head: &mut ParsedInput, reader: &Reader) {
    if reader.gave_up() {
        let message = "Devin kept rewriting the database during the read, so calls may be missing. Run this again when it is less busy.";
        head.warn("unstable-database", message);
    }
}

fn unreadable(path: &str, failure: &Failure) -> ParsedInput {
    let message = format!(
        "The database could not be read ({failure}). Transcripts still count, but hidden sessions could not be filtered, and calls and projects that only the database has are missing. Check that you may read it, or restore it from a backup."
    );
    let mut parsed = ParsedInput::failure(path, Severity::Warning, "unreadable-database", message);
    parsed.conversation = Some(Err(failure.to_string()));
    parsed
}
