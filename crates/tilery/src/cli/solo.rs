//! `tilery solo`: playing, settings and statistics.

use anyhow::Result;
use serde::Serialize;
use serde_json::json;
use tilery_session::Services;
use tilery_session::solo::export::{self, LetterRow, Row, ScoreRow, SettingsRow, WordRow};
use tilery_session::solo::{ComparedTurn, GameId, Session, Solo};
use tilery_session::wording;
use tilery_window as window;

use super::consent::Consent;
use crate::text::solo::{self as typed, Changes, tables};
use crate::text::{Console, Output};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Return to the game in progress, or start one
    Play(Play),
    /// Show or change the settings for the next game
    Settings(Changes),
    /// Show or clear the statistics
    #[command(subcommand)]
    Stats(Stats),
}

#[derive(clap::Args, Clone, Copy)]
struct Play {
    /// Play by typing
    #[arg(long)]
    text: bool,
    /// Start a new game in place of the one in progress
    #[arg(long)]
    new: bool,
    /// Play today's game, which is the same for everyone
    #[arg(long, conflicts_with = "new")]
    daily: bool,
}

#[derive(clap::Subcommand)]
enum Stats {
    /// The finished games, highest score first
    Scores(Format),
    /// Every letter, fewest plays first
    Letters(Format),
    /// Every word ever played, most recent first
    Words {
        /// Only the words that contain TEXT
        #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
        search: String,
        #[command(flatten)]
        format: Format,
    },
    /// Your best game, turn and word in each kind of game
    Records,
    /// One game's settings and words
    Game {
        /// Its number in `solo stats scores`
        id: i64,
    },
    /// Delete the finished games and all counts
    Clear {
        #[command(flatten)]
        consent: Consent,
    },
}

#[derive(clap::Args, Clone, Copy)]
struct Format {
    /// Print CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

pub fn run(arguments: Arguments, services: &Services, out: &mut Output) -> Result<()> {
    match arguments.command {
        None => super::open_window(services, out, window::solo::open, typed::menu),
        Some(Command::Play(play)) if play.text || out.is_json() => {
            play.by_typing(&mut Console::new(services, out))
        }
        Some(Command::Play(play)) => super::open_window(
            services,
            out,
            |shell| {
                if !play.daily && services.solo.needs_length() {
                    window::solo::open(shell);
                } else {
                    window::solo::open_game(shell, play.open(&services.solo));
                }
            },
            |console| play.by_typing(console),
        ),
        Some(Command::Settings(changes)) => settings(&changes, services, out),
        Some(Command::Stats(stats)) => statistics(stats, services, out),
    }
}

impl Play {
    fn open(self, solo: &Solo) -> Result<Session> {
        if self.daily {
            solo.daily()
        } else if self.new {
            solo.start()
        } else {
            solo.resume_or_start()
        }
    }

    fn by_typing(self, console: &mut Console) -> Result<()> {
        if !self.daily && !typed::settle_length(console)? {
            return Ok(());
        }
        let mut session = self.open(&console.services.solo)?;
        typed::play(console, &mut session)?;
        if console.is_interactive() && session.snapshot().is_over() {
            typed::menu(console)?;
        }
        Ok(())
    }
}

fn settings(changes: &Changes, services: &Services, out: &Output) -> Result<()> {
    if !changes.is_empty() {
        services.database.insist_on_disk()?;
    }
    let settings = changes.save(&services.solo)?;
    out.answer(&SettingsRow::from(&settings), || typed::show_settings(&services.solo, &settings))
}

fn statistics(stats: Stats, services: &Services, out: &mut Output) -> Result<()> {
    services.database.open()?;
    let statistics = services.solo.statistics();
    match stats {
        Stats::Scores(_) if out.is_json() => {
            #[derive(Serialize)]
            struct WithSettings {
                #[serde(flatten)]
                score: ScoreRow,
                settings: Option<SettingsRow>,
            }
            let (scores, settings) = (statistics.scores()?, statistics.settings_by_game()?);
            let rows = scores.iter().map(|game| WithSettings {
                score: game.into(),
                settings: settings.get(&game.id).map(|settings| settings.as_ref().into()),
            });
            out.answers(rows, String::new)
        }
        Stats::Scores(format) => {
            let (scores, records) = (statistics.scores()?, statistics.records()?);
            format
                .print(out, scores.iter().map(ScoreRow::from), || tables::scores(&scores, &records))
        }
        Stats::Letters(format) => {
            let letters = statistics.letters()?;
            format.print(out, letters.iter().map(LetterRow::from), || tables::letters(&letters))
        }
        Stats::Words { search, format } => {
            let words = statistics.words(&search)?;
            format.print(out, words.iter().map(WordRow::from), || tables::words(&words, &search))
        }
        Stats::Records => {
            let (records, streak) = (statistics.records()?, statistics.streak()?);
            let rows = records.iter().map(|records| {
                json!({
                    "kind": records.kind.to_string(),
                    "games": records.games.len(),
                    "best_game": records.best_game().score,
                    "best_turn": records.best_turn().map(|(turn, _)| turn),
                    "longest_word": records.longest_word().map(|(word, _)| word),
                })
            });
            out.answers(rows, || tables::records(&records, streak))
        }
        Stats::Game { id } => {
            let game = statistics.game(GameId(id))?;
            let turns = game.turns.iter().map(|ComparedTurn { played, best, .. }| {
                json!({ "letters": played.letters, "swap": played.is_swap, "points": played.points, "best": best })
            });
            let (settings, turns) = (SettingsRow::from(&game.settings), turns.collect::<Vec<_>>());
            let json =
                json!({ "id": id, "score": game.score, "settings": settings, "turns": turns });
            out.answer(&json, || tables::game(&game))
        }
        Stats::Clear { consent } => {
            let question = format!("{} Clear the statistics?", wording::solo::CLEARING);
            consent.insist(&question, "nothing was cleared", services, out)?;
            services.database.insist_on_disk()?;
            statistics.clear()?;
            out.answer(&json!({ "cleared": true }), || "The statistics are cleared.".to_owned())
        }
    }
}

impl Format {
    fn print<R: Row>(
        self,
        out: &Output,
        rows: impl Iterator<Item = R>,
        for_people: impl FnOnce() -> String,
    ) -> Result<()> {
        if self.csv { out.raw(&export::csv(rows)?) } else { out.answers(rows, for_people) }
    }
}
