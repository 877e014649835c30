//! `tilery crossword review`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use serde::Serialize;
use tilery_crossword::Record;
use tilery_session::Services;
use tilery_session::coach::percent;
use tilery_session::coach::recorder;
use tilery_session::coach::review::{Report, ReviewPage, ReviewedTurn, Reviewer, Verdict};
use tilery_session::crossword::GameId;
use tilery_session::crossword::phrases::list_caption;
use tilery_session::records::read_record;
use tilery_session::wording::plain;
use tilery_tiles::TileSet;

use crate::text::{self, Output, bold};

#[derive(clap::Args)]
pub struct Arguments {
    /// The record, in GCG, unless --game or --sheet names a saved one
    #[arg(required_unless_present_any = ["game", "sheet"])]
    file: Option<PathBuf>,
    /// Review this game of `crossword games` in place of a file
    #[arg(long, value_name = "ID", conflicts_with = "file")]
    game: Option<i64>,
    /// Review this recorded or imported game of `crossword sheets`
    #[arg(long, value_name = "N", conflicts_with_all = ["file", "game"])]
    sheet: Option<i64>,
    /// Also write the review as one web page, with boards and a chart
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    /// Judge by static equity alone, at once
    #[arg(long = "static")]
    is_static: bool,
    /// Pick the costliest turns from this player's only
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
}

#[derive(Serialize)]
struct Row<'a> {
    turn: usize,
    player: &'a str,
    played: &'a str,
    best: Option<&'a str>,
    equity_lost: Option<f64>,
    win_before: f64,
    win_after: f64,
    rack: &'a str,
    score: i32,
    best_score: Option<i32>,
    endgame_lost: Option<i32>,
    verdict: Option<&'a str>,
    cause: Option<&'a str>,
    reason: Option<&'a str>,
    invalid_words: &'a [String],
}

pub fn run(
    arguments: &Arguments,
    tiles: Option<&TileSet>,
    services: &Services,
    out: &Output,
) -> Result<()> {
    let record = match (&arguments.file, arguments.game) {
        (Some(path), _) => {
            let imported = read_record(&services.files, &services.word_lists, path, tiles)?;
            super::print_warnings(path, &imported.warnings);
            imported.record
        }
        (None, None) if let Some(number) = arguments.sheet => {
            let listed = recorder::listed_as(&services.coach, number)?;
            recorder::sheet(&services.coach, listed.id)?.record().clone()
        }
        (None, id) => services.all_seeing.saved_record(GameId(id.unwrap_or_default()))?,
    };
    let player = arguments.player.as_ref().map(|name| find_player(&record, name)).transpose()?;
    let mut reviewer = Reviewer::new(&services.coach, &record)?;
    if let Some(warning) = services.word_lists.choose_for(&record.start)?.warning() {
        text::warn(&warning);
    }
    out.say(format!("{}\n", plain(&list_caption(reviewer.engine()))))?;

    let bar = text::progress_bar("Reviewing", reviewer.turn_count() as u64);
    for at in 0..reviewer.turn_count() {
        if !out.is_read() && arguments.html.is_none() {
            return Ok(());
        }
        if !arguments.is_static {
            reviewer.deepen(at);
        }
        let turn = reviewer.turn(at);
        bar.suspend(|| {
            if out.is_json() {
                out.answer(&Row::of(&turn), String::new)
            } else {
                out.say(for_people(&turn, &record))
            }
        })?;
        bar.inc(1);
    }
    drop(bar);

    let report = reviewer.report();
    out.say(conclusion(&report, player))?;
    if let Some(path) = &arguments.html {
        let word_list = reviewer.engine().words().name();
        let page = ReviewPage { record: &record, report: &report, word_list, player };
        page.write(&services.files, path)?;
        out.say(format!("Wrote {}.", plain(&path.display().to_string())))?;
    }
    Ok(())
}

fn find_player(record: &Record, name: &str) -> Result<usize> {
    let is_it = |other: &str| other.to_lowercase() == name.to_lowercase();
    let found = record.players.iter().position(|p| is_it(&p.nickname) || is_it(&p.full_name));
    found.with_context(|| format!("no player of this game is called {name:?}"))
}

impl<'a> Row<'a> {
    fn of(turn: &'a ReviewedTurn) -> Self {
        let comparison = turn.comparison();
        let rounded = |value: f32| crate::cli::rounded(value, 3);
        Self {
            turn: turn.number,
            player: &turn.name,
            played: &turn.notation,
            best: comparison.map(|it| it.best.notation.as_str()),
            equity_lost: comparison.map(|it| rounded(it.equity_lost)),
            win_before: rounded(turn.win_before),
            win_after: rounded(turn.win_after),
            rack: &turn.rack,
            score: turn.score,
            best_score: comparison.map(|it| it.best.score),
            endgame_lost: comparison.and_then(|it| it.endgame_lost),
            verdict: turn.verdict().map(Verdict::name),
            cause: turn.reason.as_ref().map(|reason| reason.cause.as_str()),
            reason: turn.reason.as_ref().map(|reason| reason.text.as_str()),
            invalid_words: &turn.invalid_words,
        }
    }
}

/// A turn as a row of a table whose rows are printed as they come, with any better move beneath it,
/// so that it fits 80 columns. The first turn has the headings.
fn for_people(turn: &ReviewedTurn, record: &Record) -> String {
    let names = record.players.iter().map(|player| player.name().chars().count().clamp(6, 19));
    let width = names.max().unwrap_or_default();
    let row = |[turn, player, rack, played, chance, verdict]: [&str; 6]| {
        let who = format!("{turn:>4}  {player:width$.width$}  {rack:7}");
        plain(format!("{who}  {played:20} {chance:>11}  {verdict}").trim_end())
    };
    let mut lines = Vec::new();
    if turn.number == 1 {
        lines.push(bold(row(["Turn", "Player", "Rack", "Played", "Win chance", "Verdict"])));
    }
    let flag = if turn.invalid_words.is_empty() { "" } else { "*" };
    lines.push(row([
        &turn.number.to_string(),
        &turn.name,
        &turn.rack,
        &format!("{}{flag} {}", turn.played, turn.score),
        &format!("{} → {:>4}", percent(turn.win_before), percent(turn.win_after)),
        &turn.verdict_name(),
    ]));
    if let Some(best) = turn.better() {
        let lost = turn.points_lost().filter(|points| points != "0.0");
        let lost = lost.map(|points| format!("−{points} pts")).unwrap_or_default();
        lines.push(row(["", "", "   best", &format!("{} {}", best.name, best.score), "", &lost]));
    }
    lines.join("\n")
}

/// What follows the table: the invalid words, the costliest turns, and each player's summary.
fn conclusion(report: &Report, player: Option<usize>) -> String {
    let mut lines = Vec::new();
    for turn in &report.turns {
        if let Some(flag) = turn.flag() {
            lines.push(format!("* Turn {}: {flag}", turn.number));
        }
    }
    for turn in report.costliest(player) {
        let comment = text::wrap(&plain(&turn.comment()), "");
        lines.push(format!("\n{}\n{comment}", bold(plain(&turn.heading()))));
    }
    lines.push(String::new());
    lines.extend(report.summaries().iter().map(|it| text::wrap(&plain(&it.sentence()), "")));
    lines.join("\n")
}
