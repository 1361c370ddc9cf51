/// An answer, or the [`Error`] that says why there is none.
pub type Result<T> = std::result::Result<T, Error>;

/// A request that cannot be answered. Damaged input is never an error: it is a [`Diagnostic`](super::Diagnostic).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    /// Stable, for programs. docs/library.md lists the codes.
    pub code: &'static str,
    /// The problem and the remedy, for people.
    pub message: String,
}

impl Error {
    /// An error with one of the documented codes.
    pub fn new(code: &'static str, message: impl Into<String>) -> Self {
        Self { code, message: message.into() }
    }
}
