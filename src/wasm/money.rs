//! The money functions of the core.
