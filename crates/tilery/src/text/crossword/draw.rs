//! The board, the scores and the rack, drawn in characters.

use anstyle::{Ansi256Color, Style};
use tilery_crossword::{Description, Draft, Entry, Face, Game, Premium, Square};
use tilery_session::crossword::Table;
use tilery_session::wording::crossword as phrases;
use tilery_session::wording::plain;
use tilery_tiles::Tile;
use unicode_width::UnicodeWidthStr;

use crate::text::{Align, Columns, bold};

const fn on(ink: u8, ground: u8) -> Style {
    Ansi256Color(ink).on_default().bg_color(Some(anstyle::Color::Ansi256(Ansi256Color(ground))))
}

const TILE: Style = on(16, 223).bold();
const LAST_PLAY: Style = on(16, 220).bold();
const TENTATIVE: Style = on(16, 114).bold();

/// The whole table, with the score sheet from the line `news_from` on.
pub fn table(table: &Table, draft: &Draft, news_from: usize) -> String {
    let game = table.game();
    let mut lines = vec![String::new(), board(game, draft), String::new()];
    lines.extend(moves(game, news_from));
    if game.is_over() {
        let review = format!("To review it: tilery crossword review --game {}", table.id().0);
        lines.extend([String::new(), result(game), review]);
        return lines.join("\n");
    }
    lines.push(scoreboard(table));
    let turn = bold(plain(&phrases::turn_of(&game.seats()[game.on_turn()].name)));
    if table.viewer().is_none() {
        lines.push(format!("{turn}. Press Enter when nobody else is looking."));
    } else {
        let (rack, bag, words) = (rack(game, draft), game.bag().len(), plain(game.setup().words()));
        lines.push(format!("{turn}:  {rack}   {bag} in the bag · {words}"));
        lines.push(advice(game, draft));
    }
    lines.join("\n")
}

fn board(game: &Game, draft: &Draft) -> String {
    let (alphabet, tentative) = (game.setup().tiles().alphabet(), draft.play());
    let widest = alphabet.letters().map(|letter| alphabet.spelling(letter).width()).max();
    let width = widest.unwrap_or(1) + 2;
    let written = |face: Face| face.notation(alphabet).replace(['[', ']'], "");
    let cell = |square: Square| {
        let is_last = game.last_play().is_some_and(|play| play.get(square).is_some());
        let premium = game.setup().layout().premium(square);
        let (text, style) = match (game.board().get(square), tentative.get(square), premium) {
            (Some(face), ..) => (written(face), if is_last { LAST_PLAY } else { TILE }),
            (_, Some(face), _) => (format!("[{}]", written(face)), TENTATIVE),
            (.., Some(premium)) => (premium.to_string(), premium_style(premium)),
            _ => ("·".to_owned(), Style::new().dimmed()),
        };
        let padding = width.saturating_sub(text.width());
        let (left, right) = (" ".repeat(padding.div_ceil(2)), " ".repeat(padding / 2));
        format!("{style}{left}{text}{right}{style:#}")
    };
    let squares: Vec<Square> = Square::all().collect();
    let heading = |square: &Square| format!("{:>1$}", square.column_letter(), width / 2 + 1);
    let headings = squares[..Square::SIDE].iter().map(|s| format!("{:width$}", heading(s)));
    let mut lines = vec![format!("   {}", headings.collect::<String>().trim_end())];
    for (number, row) in (1..).zip(squares.chunks(Square::SIDE)) {
        lines.push(format!("{number:>2} {}", row.iter().copied().map(cell).collect::<String>()));
    }
    lines.join("\n")
}

fn premium_style(premium: Premium) -> Style {
    match premium {
        Premium::Letter(2) => on(231, 24),
        Premium::Letter(_) => on(231, 26),
        Premium::Word(2) => on(231, 95),
        Premium::Word(_) => on(231, 124),
    }
}

/// The lines of the score sheet from `first` on.
pub fn moves(game: &Game, first: usize) -> Vec<String> {
    let line = |(entry, description): (&Entry, Description)| {
        let Description { coordinate, text, .. } = description;
        let what = coordinate.map(|at| format!("{at} ")).unwrap_or_default() + &text;
        format!("{}: {what} {:+}", plain(&game.seats()[entry.player].name), entry.points)
    };
    game.entries().iter().zip(game.record().descriptions()).skip(first).map(line).collect()
}

fn scoreboard(table: &Table) -> String {
    let game = table.game();
    let standing = |(seat, rank): (usize, usize)| {
        let clock = table.millis_left(seat).map(|left| format!(" [{}]", phrases::clock(left)));
        let (name, score) = (plain(&game.seats()[seat].name), bold(game.scores()[seat]));
        format!("{} {name} {score}{}", phrases::ordinal(rank), clock.unwrap_or_default())
    };
    game.ranks().into_iter().enumerate().map(standing).collect::<Vec<_>>().join("    ")
}

fn rack(game: &Game, draft: &Draft) -> String {
    let set = game.setup().tiles();
    let left = game.racks()[game.on_turn()].without(&draft.tiles()).unwrap_or_default();
    let tile = |&tile: &Tile| match tile.letter() {
        Some(letter) => {
            format!("{TILE} {} {TILE:#}{}", set.alphabet().spelling(letter), set.points(letter))
        }
        None => format!("{TILE} ? {TILE:#}0"),
    };
    left.sorted().iter().map(tile).collect::<Vec<_>>().join(" ")
}

fn advice(game: &Game, draft: &Draft) -> String {
    let view = game.view();
    if game.awaits_acceptance() {
        return "That was the last play. Type /accept or /challenge.".to_owned();
    }
    if !draft.is_empty() {
        let play = draft.play();
        let so_far = view.board.check(&play).map(|()| view.score(&play).total());
        let so_far = so_far.map(|points| format!("{points} so far. ")).unwrap_or_default();
        return format!("{so_far}Type the next tile, an empty line to submit, or /recall.");
    }
    let challenge = if game.can_challenge() { "/challenge, " } else { "" };
    let warning =
        if view.is_last_chance() { "One more scoreless turn ends the game. " } else { "" };
    format!("{warning}Type 8H WORD to go across, H8 WORD to go down, {challenge}or /help.")
}

fn result(game: &Game) -> String {
    let ranks = game.ranks();
    let mut seats: Vec<usize> = (0..ranks.len()).collect();
    seats.sort_by_key(|&seat| ranks[seat]);
    let row = |seat: usize| {
        [
            phrases::ordinal(ranks[seat]),
            game.seats()[seat].name.clone(),
            format!("{:+}", game.rack_adjustment(seat)),
            game.time_adjustment(seat).to_string(),
            game.scores()[seat].to_string(),
        ]
    };
    let (left, right) = (Align::Left, Align::Right);
    let headings =
        [("Rank", left), ("Player", left), ("Racks", right), ("Time", right), ("Score", right)];
    let (verdict, ending) = (bold(plain(&phrases::verdict(game))), plain(&phrases::ending(game)));
    format!(
        "Game over. {ending} {verdict}.\n{}",
        Columns::new(headings, seats.into_iter().map(row))
    )
}
