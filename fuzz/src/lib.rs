//! What the fuzz targets share: ways to use what was read, and ways to damage a save.

pub mod bricks;
pub mod crossword;
pub mod damage;
pub mod graphs;
pub mod words;

/// The value, or nothing once the refusal has been put into words.
pub fn accepted<T>(outcome: Result<T, impl ToString>) -> Option<T> {
    outcome.map_err(|error| assert!(!error.to_string().is_empty())).ok()
}
