//! `tilery crossword review`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use serde::Serialize;
use tilery_crossword::Record;
use tilery_engine::{Judgement, Review};
use tilery_session::coach::{self, COSTLIEST, Line, Summary, percent};
use tilery_session::crossword::phrases::list_caption;
use tilery_session::env::Env;
use tilery_session::records::read_record;
use tilery_session::wording::plain;
use tilery_store::crossword::GameId;
use tilery_tiles::TileSet;

use crate::text::{self, Output, bold};

#[derive(clap::Args)]
pub struct Arguments {
    /// The record, in GCG
    #[arg(required_unless_present = "game")]
    file: Option<PathBuf>,
    /// Review this game of `crossword games` in place of a file
    #[arg(long, value_name = "ID", conflicts_with = "file")]
    game: Option<i64>,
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
    played: String,
    best: Option<String>,
    equity_lost: Option<f64>,
    win_before: f64,
    win_after: f64,
    rack: &'a str,
    score: i32,
    best_score: Option<i32>,
    endgame_lost: Option<i32>,
    verdict: Option<String>,
    cause: Option<&'a str>,
    reason: Option<&'a str>,
    invalid_words: &'a [String],
}

pub fn run(arguments: &Arguments, tiles: Option<&TileSet>, env: &Env, out: &Output) -> Result<()> {
    let record = match (&arguments.file, arguments.game) {
        (Some(path), _) => {
            let imported = read_record(&env.files, &env.word_lists, path, tiles)?;
            super::print_warnings(path, &imported.warnings);
            imported.record
        }
        (None, id) => env.store()?.crossword_game(GameId(id.unwrap_or_default()))?.game().record(),
    };
    let player = arguments.player.as_ref().map(|name| find_player(&record, name)).transpose()?;
    let (engine, limits) = (coach::reviewer_for(&record, env)?, coach::turn_limits(env));
    if let Some(warning) = env.word_lists.choose_for(&record.start)?.warning() {
        text::warn(&warning);
    }
    out.say(format!("{}\n", plain(&list_caption(&engine))))?;
    let mut review = engine.review(&record);

    let bar = text::progress_bar("Reviewing", review.turns.len() as u64);
    let mut lines = Vec::new();
    for turn in &mut review.turns {
        if !out.is_read() && arguments.html.is_none() {
            return Ok(());
        }
        if !arguments.is_static {
            engine.deepen(turn, &limits);
        }
        let line = lines.push_mut(Line::of(turn, &record, &engine));
        bar.suspend(|| match out.is_json() {
            true => out.answer(&Row::of(line, &record), String::new),
            false => out.say(for_people(line, &record)),
        })?;
        bar.inc(1);
    }
    drop(bar);
    out.say(conclusion(&review, &lines, &record, player))?;
    if let Some(path) = &arguments.html {
        coach::write_page(&env.files, path, (&record, &review), player, &engine)?;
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
    fn of(line: &'a Line, record: &Record) -> Self {
        let (turn, judgement) = (&line.turn, line.turn.judgement.as_ref().ok());
        let rounded = |value: f32| (f64::from(value) * 1000.0).round() / 1000.0;
        Self {
            turn: turn.number,
            player: &line.player,
            played: match (&turn.played, &record.entries[turn.entry].kind) {
                (Some(mv), _) => turn.view.notation(mv),
                (None, tilery_crossword::EntryKind::HiddenExchange(tiles)) => format!("-{tiles}"),
                (None, _) => "-".to_owned(),
            },
            best: judgement.map(|judgement| turn.view.notation(&judgement.best.mv)),
            equity_lost: judgement.map(|judgement| rounded(judgement.equity_lost())),
            win_before: rounded(turn.win_before()),
            win_after: rounded(turn.win_after()),
            rack: &line.rack,
            score: line.score,
            best_score: judgement.map(|judgement| judgement.best.score),
            endgame_lost: judgement.and_then(Judgement::endgame_lost),
            verdict: line.verdict.map(|verdict| verdict.to_string()),
            cause: line.reason.as_ref().map(|reason| reason.cause.name()),
            reason: line.reason.as_ref().map(|reason| reason.text.as_str()),
            invalid_words: &turn.invalid_words,
        }
    }
}

/// A turn as one row of a table whose rows are printed as they come. The first has the headings.
fn for_people(line: &Line, record: &Record) -> String {
    let names = record.players.iter().map(|player| player.name().chars().count().clamp(6, 18));
    let width = names.max().unwrap_or_default();
    let row = |[turn, player, rack, played, best, lost, chance, verdict]: [&str; 8]| {
        let moves = format!("{rack:7}  {played:20} {best:20}");
        plain(&format!(
            "{turn:>4}  {player:width$.width$}  {moves} {lost:>5}  {chance:>11}  {verdict}"
        ))
    };
    let flag = if line.turn.invalid_words.is_empty() { "" } else { "*" };
    let best = line.turn.judgement.as_ref().ok().zip(line.best.as_ref());
    let best = best.map(|(judgement, name)| format!("{name} {}", judgement.best.score));
    let shown = row([
        &line.turn.number.to_string(),
        &line.player,
        &line.rack,
        &format!("{}{flag} {}", line.played, line.score),
        &best.unwrap_or_default(),
        &line.points_lost().unwrap_or_default(),
        &format!("{} → {:>4}", percent(line.turn.win_before()), percent(line.turn.win_after())),
        &line.verdict_name(),
    ]);
    let headings = ["Turn", "Player", "Rack", "Played", "Best", "Lost", "Win chance", "Verdict"];
    if line.turn.number == 1 { format!("{}\n{shown}", bold(row(headings))) } else { shown }
}

fn conclusion(review: &Review, lines: &[Line], record: &Record, player: Option<usize>) -> String {
    let flags = lines.iter().filter_map(|line| Some((line.turn.number, line.flag()?)));
    let mut text: Vec<String> =
        flags.map(|(turn, flag)| format!("* Turn {turn}: {flag}")).collect();
    for (turn, _) in review.costliest(player).into_iter().take(COSTLIEST) {
        let line = &lines[turn.number - 1];
        text.push(format!("\n{}\n{}", bold(plain(&line.heading())), plain(&line.comment())));
    }
    text.push(String::new());
    let summaries = (0..record.players.len()).map(|player| Summary::of(review, record, player));
    text.extend(
        summaries.map(|summary| plain(&format!("{}: {}.", summary.player, summary.text()))),
    );
    text.join("\n")
}
