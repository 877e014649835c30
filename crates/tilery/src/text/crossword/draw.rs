//! The board, the scores and the rack, drawn in characters.

use anstyle::{Ansi256Color, Style};
use tilery_crossword::{Draft, Face, Premium, SeatView, Square};
use tilery_session::crossword::phrases;
use tilery_session::crossword::{
    GameId, GameResult, Phase, Placing, PlayerState, ScoreSheet, SheetLine, Snapshot,
};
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

/// The board, the score sheet from the line `news_from` on, and what happens next.
pub fn game(id: GameId, snapshot: &Snapshot, draft: &Draft, news_from: usize) -> String {
    let mut lines = vec![String::new(), board(snapshot, draft), String::new()];
    lines.extend(moves(&snapshot.sheet, news_from));
    if let Phase::Over(result) = &snapshot.phase {
        let review = format!("To review it: tilery crossword review --game {}", id.0);
        lines.extend([String::new(), ranking(result), review]);
        return lines.join("\n");
    }
    lines.push(scoreboard(&snapshot.players));
    let turn = bold(plain(&phrases::turn_of(&snapshot.player_on_turn().name)));
    if snapshot.phase == Phase::HandOver {
        lines.push(format!("{turn}. Press Enter when nobody else is looking."));
    } else {
        let (rack, bag, words) =
            (rack(&snapshot.view, draft), snapshot.bag, plain(&snapshot.words));
        lines.push(format!("{turn}:  {rack}   {bag} in the bag · {words}"));
        lines.push(advice(snapshot, draft));
    }
    lines.join("\n")
}

fn board(snapshot: &Snapshot, draft: &Draft) -> String {
    let Snapshot { view, last_play, .. } = snapshot;
    let (alphabet, tentative) = (view.tiles.alphabet(), draft.play());
    let widest = alphabet.letters().map(|letter| alphabet.spelling(letter).width()).max();
    let width = widest.unwrap_or(1) + 2;
    let written = |face: Face| face.notation(alphabet).replace(['[', ']'], "");
    let cell = |square: Square| {
        let is_last = last_play.as_ref().is_some_and(|play| play.get(square).is_some());
        let premium = view.layout.premium(square);
        let (text, style) = match (view.board.get(square), tentative.get(square), premium) {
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
pub fn moves(sheet: &ScoreSheet, first: usize) -> Vec<String> {
    let written = |line: &SheetLine| {
        let at = line.coordinate.as_ref().map(|at| format!("{at} ")).unwrap_or_default();
        format!("{}: {at}{} {:+}", plain(sheet.name(line.seat)), line.text, line.points)
    };
    sheet.lines.iter().skip(first).map(written).collect()
}

fn scoreboard(players: &[PlayerState]) -> String {
    let is_level = players.iter().all(|player| player.rank == 1);
    let standing = |player: &PlayerState| {
        let clock = player.millis_left.map(|left| format!(" [{}]", phrases::clock(left)));
        let (name, score) = (plain(&player.name), bold(player.score));
        let rank = if is_level { String::new() } else { phrases::ordinal(player.rank) + " " };
        format!("{rank}{name} {score}{}", clock.unwrap_or_default())
    };
    players.iter().map(standing).collect::<Vec<_>>().join("    ")
}

fn rack(view: &SeatView, draft: &Draft) -> String {
    let set = &view.tiles;
    let left = view.rack.without(&draft.tiles()).unwrap_or_default();
    let tile = |&tile: &Tile| match tile.letter() {
        Some(letter) => {
            format!("{TILE} {} {TILE:#}{}", set.alphabet().spelling(letter), set.points(letter))
        }
        None => format!("{TILE} ? {TILE:#}0"),
    };
    left.sorted().iter().map(tile).collect::<Vec<_>>().join(" ")
}

fn advice(snapshot: &Snapshot, draft: &Draft) -> String {
    let view = &snapshot.view;
    if snapshot.phase == Phase::Acceptance {
        return "That was the last play. Type /accept or /challenge.".to_owned();
    }
    if !draft.is_empty() {
        let play = draft.play();
        let so_far = view.board.check(&play).map(|()| view.score(&play).total());
        let so_far = so_far.map(|points| format!("{points} so far. ")).unwrap_or_default();
        return format!("{so_far}Type the next tile, an empty line to submit, or /recall.");
    }
    let challenge = if snapshot.is_open_to_challenge { "/challenge, " } else { "" };
    let warning =
        if view.is_last_chance() { "One more scoreless turn ends the game. " } else { "" };
    format!("{warning}Type 8H WORD to go across, H8 WORD to go down, {challenge}or /help.")
}

fn ranking(result: &GameResult) -> String {
    let has_overtime = result.ranking.iter().any(|placing| placing.time != 0);
    let row = |placing: &Placing| {
        [
            phrases::ordinal(placing.rank),
            placing.name.clone(),
            format!("{:+}", placing.racks),
            if has_overtime { placing.time.to_string() } else { String::new() },
            placing.score.to_string(),
        ]
    };
    let (left, right) = (Align::Left, Align::Right);
    let headings = [
        ("Rank", left),
        ("Player", left),
        ("Racks", right),
        (if has_overtime { "Time" } else { "" }, right),
        ("Score", right),
    ];
    let (verdict, ending) =
        (bold(plain(&phrases::verdict(result))), plain(&phrases::ending(result)));
    let table = Columns::new(headings, result.ranking.iter().map(row));
    format!("Game over. {ending} {verdict}.\n{table}")
}
