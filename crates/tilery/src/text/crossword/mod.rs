//! Crossword, played by typing.

use anyhow::Result;

use super::Console;

/// Crossword's part of the text menu.
pub fn menu(_console: &mut Console) -> Result<()> {
    Ok(())
}
