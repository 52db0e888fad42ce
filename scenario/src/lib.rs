//! Scenarios: their format, their proofs, and how a reader moves through one.
