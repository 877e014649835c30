//! `tilery crossword delete`.

use anyhow::{Context, Result};
use serde_json::json;
use tilery_session::Services;
use tilery_session::coach::recorder;
use tilery_session::crossword::phrases;

use crate::cli::consent::Consent;
use crate::text::Output;

#[derive(clap::Args)]
pub struct Arguments {
    /// This game of `crossword games`
    #[arg(long, value_name = "ID", required_unless_present = "sheet")]
    game: Option<i64>,
    /// This sheet of `crossword sheets`
    #[arg(long, value_name = "N", conflicts_with = "game")]
    sheet: Option<i64>,
    #[command(flatten)]
    consent: Consent,
}

pub fn run(
    &Arguments { game, sheet, consent }: &Arguments,
    services: &Services,
    out: &mut Output,
) -> Result<()> {
    services.database.insist_on_disk()?;
    let mut insist_on_yes = |summary: [String; 3]| {
        let question = format!("{}. Delete it for good?", summary.join(", "));
        consent.insist(&question, "nothing was deleted", services, out)
    };
    if let Some(number) = game {
        let listed = services.crossword.games()?.into_iter().find(|game| game.id.0 == number);
        let listed = listed.with_context(|| format!("there is no game {number} of Crossword"))?;
        insist_on_yes(phrases::summary(&listed))?;
        services.crossword.delete(listed.id)?;
    }
    if let Some(number) = sheet {
        let listed = recorder::listed_as(&services.coach, number)?;
        insist_on_yes(phrases::sheet(&listed))?;
        recorder::delete_sheet(&services.coach, listed.id)?;
    }
    out.answer(&json!({ "game": game, "sheet": sheet }), || "Deleted.".to_owned())
}
