//! Word lists as the player manages them, and what words mean.

pub mod import;
pub mod meanings;
