//! The request functions of the core.
