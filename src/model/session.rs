use serde::{Deserialize, Serialize};

use super::{Amount, Branches, Fingerprint, Repo, Time};

/// What one input says about a session, apart from its calls.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SessionRecord {
    pub id: String,
    pub working_directory: Option<String>,
    /// The directory in a transcript's `<system_info>`. It is the working directory unless a session row has one.
    pub transcript_directory: Option<String>,
    pub title: Option<String>,
    pub model: Option<String>,
    pub created_at: Option<Time>,
    pub last_activity_at: Option<Time>,
    pub hidden: bool,
    /// The newest node of the live conversation.
    pub main_chain_tip: Option<i64>,
    pub totals: RecordedTotals,
    /// What an export says of its repository, and of the branches of its calls.
    pub repo: Option<Repo>,
    pub branches: Branches,
    /// In the archive: a hash of what Devin's files said of the session when it was last archived.
    pub digest: Option<Fingerprint>,
}

/// Devin's own running totals for a session. They are only used to check ours, and are never counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RecordedTotals {
    pub acu: Option<Amount>,
    pub credits: Option<Amount>,
    pub input_tokens: Option<u64>,
    pub output_tokens: Option<u64>,
}

impl SessionRecord {
    /// The key of the session's project.
    pub fn project(&self) -> &str {
        self.working_directory.as_deref().or(self.title.as_deref()).unwrap_or("devin")
    }

    /// The parts of the working directory, on any system's separators.
    pub fn folders(&self) -> Vec<&str> {
        let path = self.working_directory.as_deref().unwrap_or_default();
        path.split(['/', '\\']).filter(|part| !part.is_empty()).collect()
    }

    /// The time of a call that has none of its own.
    pub fn fallback_time(&self) -> Option<Time> {
        self.last_activity_at.or(self.created_at)
    }

    /// The model of a call that names none.
    pub fn fallback_model(&self) -> &str {
        self.model.as_deref().unwrap_or("devin")
    }

    /// Merges the records of one session. The most recently active wins, since a store can be stale.
    pub fn merged(mut records: Vec<&Self>) -> Self {
        records.sort_by(|a, b| b.last_activity_at.cmp(&a.last_activity_at).then_with(|| a.cmp(b)));
        let each = || records.iter().copied();
        let transcript_directory = each().find_map(|record| record.transcript_directory.clone());
        Self {
            id: each().map(|record| record.id.clone()).next().unwrap_or_default(),
            working_directory: each()
                .find_map(|record| record.working_directory.clone())
                .or(transcript_directory.clone()),
            transcript_directory,
            title: each().find_map(|record| record.title.clone()),
            model: each().find_map(|record| record.model.clone()),
            created_at: each().filter_map(|record| record.created_at).min(),
            last_activity_at: each().find_map(|record| record.last_activity_at),
            hidden: each().any(|record| record.hidden),
            digest: each().find_map(|record| record.digest),
            main_chain_tip: each().find_map(|record| record.main_chain_tip),
            totals: each().map(|record| record.totals).find(|&totals| totals != Default::default()).unwrap_or_default(),
            repo: each().find_map(|record| record.repo.clone()),
            branches: Branches::of(each().flat_map(|record| record.branches.spans()).cloned()),
        }
    }
}
