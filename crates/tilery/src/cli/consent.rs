//! Asking before a command deletes something.

use anyhow::{Result, ensure};
use tilery_session::Services;
use tilery_session::wording::plain;

use crate::text::{Console, Output};

#[derive(clap::Args, Clone, Copy)]
pub struct Consent {
    /// Don't ask first
    #[arg(long)]
    yes: bool,
}

impl Consent {
    /// Fails with `refusal` unless `--yes` was given or `question` is agreed to. `--json` never asks.
    pub fn insist(
        self,
        question: &str,
        refusal: &str,
        services: &Services,
        out: &mut Output,
    ) -> Result<()> {
        let agreed =
            self.yes || !out.is_json() && Console::new(services, out).confirm(&plain(question))?;
        ensure!(agreed, "{refusal}: answer yes, or pass --yes");
        Ok(())
    }
}
