//! `tilery crossword progress` and `import`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde::Serialize;
use serde_json::json;
use tilery_session::Services;
use tilery_session::coach::progress::import::Import;
use tilery_session::coach::progress::{self, Cause, GameLine, Progress, Source};
use tilery_session::coach::{backlog, points};
use tilery_session::wording::{count, plain};

use crate::text::Align::{Left, Right};
use crate::text::{self, Columns, Output};

#[derive(clap::Args)]
pub struct ProgressArguments {
    /// The player [default: whoever is playing]
    name: Option<String>,
    /// List the games that are kept apart: those with help or an undo, or from a position
    #[arg(long)]
    helped: bool,
}

#[derive(clap::Args)]
pub struct ImportArguments {
    /// A folder of GCG files, or one file
    folder: PathBuf,
    /// Who you are in these records [default: the one who is in most of them]
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Count none of their players as you
    #[arg(long, conflicts_with = "player")]
    others: bool,
}

#[derive(Serialize)]
struct Row<'a> {
    game: Option<i64>,
    score: i32,
    spread: i32,
    won: bool,
    bingos: u32,
    equity_lost: Option<f64>,
    rating: Option<u32>,
    sheet: Option<i64>,
    date: String,
    opponents: &'a [String],
    turns: u32,
    lost_to: Option<LostTo>,
}

#[derive(Serialize)]
struct LostTo {
    words: f64,
    leave: f64,
    board: f64,
    endgame: f64,
}

pub fn progress(arguments: &ProgressArguments, services: &Services, out: &Output) -> Result<()> {
    let bar = text::progress_bar("Reviewing", 0);
    backlog::tally_all(&services.coach, |done, all| {
        bar.set_length(all as u64);
        bar.set_position(done as u64);
    })?;
    drop(bar);
    let progress = Progress::of(&services.coach, arguments.name.as_deref())?;
    let Progress { name, games, kept_apart, players, .. } = &progress;
    ensure!(
        players.contains(name) || games.len() + kept_apart.len() > 0,
        "no finished game has a player called {name:?}"
    );
    let shown = if arguments.helped { kept_apart } else { games };
    out.answers(shown.iter().map(Row::of), || for_people(&progress, shown, arguments.helped))
}

impl<'a> Row<'a> {
    fn of(line: &'a GameLine) -> Self {
        let rounded = |points: f32| crate::cli::rounded(points, 1);
        let to = |cause| line.losses.lost_to(cause).map(rounded);
        let lost_to = || {
            Some(LostTo {
                words: to(Cause::Words)?,
                leave: to(Cause::Leave)?,
                board: to(Cause::Board)?,
                endgame: to(Cause::Endgame)?,
            })
        };
        let (game, sheet) = match line.source {
            Source::Game(id) => (Some(id.0), None),
            Source::Sheet(id) => (None, Some(id.number())),
        };
        Self {
            game,
            score: line.score,
            spread: line.spread,
            won: line.is_won,
            bingos: line.bingos,
            equity_lost: line.losses.total().map(rounded),
            rating: line.rating,
            sheet,
            date: line.date.to_string(),
            opponents: &line.opponents,
            turns: line.losses.turns,
            lost_to: lost_to(),
        }
    }
}

fn for_people(progress: &Progress, games: &[GameLine], is_apart: bool) -> String {
    let cells = |game: &GameLine| {
        [
            match game.source {
                Source::Game(id) => id.0.to_string(),
                Source::Sheet(id) => format!("sheet {}", id.number()),
            },
            game.date.to_string(),
            game.opponents.join(", "),
            game.score.to_string(),
            format!("{:+}", game.spread),
            game.bingos.to_string(),
            game.losses.per_turn().map(points).unwrap_or_default(),
            game.rating.map(|rating| rating.to_string()).unwrap_or_default(),
        ]
    };
    let headings = [
        ("Game", Right),
        ("Played", Left),
        ("Against", Left),
        ("Score", Right),
        ("Spread", Right),
        ("Bingos", Right),
        ("Lost a turn", Right),
        ("Rating", Right),
    ];
    let mut lines = vec![match games {
        [] if is_apart => "No finished game is kept apart.".to_owned(),
        [] if progress.is_playing => {
            "None of your finished games counts yet. `progress NAME` shows another player's."
                .to_owned()
        }
        [] => format!("No finished game of {} counts yet.", plain(&progress.name)),
        games => Columns::new(headings, games.iter().map(cells)).to_string(),
    }];
    lines.extend(
        progress::recent_losses(games).sentence().map(|sentence| text::wrap(&sentence, "")),
    );
    if !is_apart && !progress.kept_apart.is_empty() {
        lines.push(format!(
            "--helped lists {} with help or an undo.",
            count(progress.kept_apart.len(), "game")
        ));
    }
    lines.join("\n\n")
}

pub fn import(arguments: &ImportArguments, services: &Services, out: &mut Output) -> Result<()> {
    services.database.insist_on_disk()?;
    let mut import = Import::start(&services.coach, &arguments.folder)?;
    let bar = text::progress_bar("Importing", import.report().files as u64);
    while !import.is_done() {
        import.step()?;
        bar.set_position(import.report().done() as u64);
    }
    drop(bar);
    let report = import.report();
    report.refused.iter().try_for_each(|why| out.refuse(why))?;
    let claim = |name: String| import.claim(&name).map(|()| name);
    let player = match &arguments.player {
        Some(typed) => match import.player_called(typed).and_then(claim) {
            Ok(name) => Some(name),
            Err(why) => out.refuse(why).map(|()| None)?,
        },
        // They may be another person's of the household, and then they count for them.
        None => {
            import.likely_player().filter(|_| !arguments.others).and_then(|name| claim(name).ok())
        }
    };
    let answer = json!({
        "imported": report.imported,
        "unfinished": report.unfinished,
        "duplicates": report.duplicates,
        "refused": report.refused.len(),
        "player": player,
    });
    out.answer(&answer, || match &player {
        Some(name) => {
            format!("{}\nThe games of {} count as yours.", report.sentence(), plain(name))
        }
        None if arguments.others || import.players().is_empty() => report.sentence(),
        None => format!(
            "{}\n--player NAME says which of the players you are: {}.",
            report.sentence(),
            plain(&import.commonest_players())
        ),
    })
}
