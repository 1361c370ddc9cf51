//! Finds the outlines of each session among the parts of the inputs.

use std::rc::Rc;

use super::{Inputs, Session, UsageSource, inputs::Part};
use crate::model::{Error, Outline, Result, Source};

/// The outlines of all inputs.
pub struct Outlines {
    /// Each with the number of its input, sorted by session and path, and then in the order of reading.
    all: Vec<(u32, Rc<Outline>)>,
    /// The path of an input that has calls, and was read without measuring its text.
    unmeasured: Option<String>,
}

impl Outlines {
    pub(super) fn of(inputs: &Inputs, source: UsageSource) -> Self {
        let mut parts: Vec<_> = inputs.parts.iter().filter(|part| !part.outlines.is_empty()).collect();
        parts.sort_by_key(|part| (&part.path, part.origin()));
        let mut all = Vec::new();
        for part in parts {
            all.extend(part.outlines.iter().filter(|it| source.includes(it.source)).map(|it| (part.input, it.clone())));
        }
        all.sort_by(|(_, one), (_, other)| one.session.cmp(&other.session));
        let is_unmeasured = |part: &&Part| {
            let has_calls = part.records.first().is_some_and(|record| source.includes(record.source));
            has_calls && part.outlines.is_empty() && part.exported_by.as_ref().is_none_or(|by| by.has_unread_contexts)
        };
        Self { all, unmeasured: inputs.parts.iter().find(is_unmeasured).map(|part| part.path.clone()) }
    }

    /// Fails with the code `not-measured` if an input that has text was read without measuring it.
    pub fn check_measured(&self) -> Result<()> {
        let refusal = |path| {
            let message = format!("{path} was read without measuring its text. Create the ledger with causes: true.");
            Err(Error::new("not-measured", message))
        };
        self.unmeasured.as_ref().map_or(Ok(()), refusal)
    }

    /// A session's outlines, grouped by conversation. All the chunks of a database make one conversation.
    pub fn of_session(&self, session: &Session) -> Vec<Vec<&Outline>> {
        let start = self.all.partition_point(|(_, outline)| outline.session < session.record.id);
        let with_id = self.all.iter().skip(start).take_while(|(_, outline)| outline.session == session.record.id);
        let own: Vec<_> = with_id.filter(|(input, _)| session.inputs.contains(input)).collect();
        let conversations = own.chunk_by(|(input, one), (its_input, next)| {
            input == its_input && one.source == Source::Database && next.source == Source::Database
        });
        conversations.map(|outlines| outlines.iter().map(|(_, outline)| &**outline).collect()).collect()
    }
}
