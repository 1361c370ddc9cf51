use std::ops;

use serde::{Deserialize, Serialize};

/// The four token counts of a call. They do not overlap: `input` is fresh input only.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Tokens {
    /// Input that no cache served or stored.
    pub input: u64,
    /// What the model wrote.
    pub output: u64,
    /// Input that the cache served.
    pub cache_read: u64,
    /// Input that was written to the cache.
    pub cache_creation: u64,
}

impl Tokens {
    /// The four counts, added.
    pub fn total(self) -> u64 {
        self.prompt() + self.output
    }

    /// Everything that the model was sent: the size of its context.
    pub fn prompt(self) -> u64 {
        self.input + self.cache_read + self.cache_creation
    }

    /// The tokens at some positions of the prompt, by kind. A cache serves a prefix, so the oldest are cache reads, the
    /// next are cache writes, and the newest are fresh input.
    pub fn part_of_prompt(self, positions: ops::Range<u64>) -> Self {
        let within = |start: u64, end: u64| positions.end.min(end).saturating_sub(positions.start.max(start));
        let cached = self.cache_read + self.cache_creation;
        Self {
            cache_read: within(0, self.cache_read),
            cache_creation: within(self.cache_read, cached),
            input: within(cached, self.prompt()),
            output: 0,
        }
    }

    /// One of `parts` equal shares, and the first share, which takes the remainder too.
    pub fn split(self, parts: u64) -> (Self, Self) {
        let parts = parts.max(1);
        (self.map(|count| count / parts), self.map(|count| count / parts + count % parts))
    }

    /// Each count less the other's, and at least 0.
    pub fn saturating_sub(self, other: Self) -> Self {
        Self {
            input: self.input.saturating_sub(other.input),
            output: self.output.saturating_sub(other.output),
            cache_read: self.cache_read.saturating_sub(other.cache_read),
            cache_creation: self.cache_creation.saturating_sub(other.cache_creation),
        }
    }

    pub(crate) fn map(self, change: impl Fn(u64) -> u64) -> Self {
        Self {
            input: change(self.input),
            output: change(self.output),
            cache_read: change(self.cache_read),
            cache_creation: change(self.cache_creation),
        }
    }
}

impl ops::AddAssign for Tokens {
    fn add_assign(&mut self, other: Self) {
        self.input += other.input;
        self.output += other.output;
        self.cache_read += other.cache_read;
        self.cache_creation += other.cache_creation;
    }
}
