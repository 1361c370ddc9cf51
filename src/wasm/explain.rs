//! The explain functions of the core.
