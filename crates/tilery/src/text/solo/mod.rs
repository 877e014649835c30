//! Solo, played by typing.

use anyhow::Result;

use super::Console;

/// Solo's part of the text menu.
pub fn menu(_console: &mut Console) -> Result<()> {
    Ok(())
}
