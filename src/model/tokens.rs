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

    /// One of `parts` equal shares, and the first share, which takes the remainder too.
    pub fn split(self, parts: u64) -> (Self, Self) {
        let parts = parts.max(1);
        (self.map(|count| count / parts), self.map(|count| count / parts + count % parts))
    }

    fn map(self, change: impl Fn(u64) -> u64) -> Self {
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
