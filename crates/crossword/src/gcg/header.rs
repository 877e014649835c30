//! What a record says before its first event: the game, the tiles, the players and the start.

use std::sync::Arc;

use tilery_tiles::TileSet;

use super::lines::{Content, Line, find, numbered};
use super::{GcgError, Warning};
use crate::named::{check_board, check_variant, no_such_tiles};
use crate::{Clock, DoubtKind, MAX_PLAYERS, Player, Position, Rules, cgp};

/// Refuses a game that Tilery doesn't have. A board that it doesn't know gives a warning.
pub(super) fn check_game(lines: &[Line]) -> Result<Option<Warning>, GcgError> {
    let mut warning = None;
    if let Some((line, name)) = find(lines, "board-layout")
        && let Some(lack) = check_board(name).map_err(|cause| line.refuse(cause))?
    {
        warning =
            Some(line.warn(DoubtKind::Unused, format!("{lack}, so the standard one is used")));
    }
    if let Some((line, name)) = find(lines, "game-type") {
        check_variant(name).map_err(|cause| line.refuse(cause))?;
    }
    Ok(warning)
}

/// The tile set that the record carries or names, if it does.
pub(super) fn tiles(lines: &[Line]) -> Result<Option<TileSet>, GcgError> {
    match (find(lines, "tilery-tiles"), find(lines, "tile-distribution")) {
        (Some((line, rows)), named) => {
            let set = TileSet::from_line(named.map_or("custom", |(_, name)| name), rows);
            set.map(Some).map_err(|error| line.refuse(format!("in the tile set, {error}")))
        }
        (None, None | Some((_, ""))) => Ok(None),
        (None, Some((line, name))) => {
            TileSet::built_in(name).map(Some).ok_or_else(|| line.refuse(no_such_tiles(name)))
        }
    }
}

/// The players that the record declares, or failing that, those who have events.
pub(super) fn players(lines: &[Line]) -> Result<Vec<Player>, GcgError> {
    let too_many = format!("a game has at most {MAX_PLAYERS} players");
    let mut declared: Vec<(usize, &Line, Player)> = Vec::new();
    for line in lines {
        let Content::Pragma { name, text } = &line.content else { continue };
        let Some(number) = numbered(name, "player") else { continue };
        let (nickname, full_name) = text.split_once(char::is_whitespace).unwrap_or((text, text));
        // As `Player::new` has it, so that the nickname can be written again.
        let nickname = nickname.replace(char::is_control, "_");
        if nickname.is_empty() {
            return Err(line.refuse("the player has no name"));
        }
        if number >= MAX_PLAYERS {
            return Err(line.refuse(too_many));
        }
        if declared.iter().any(|(other, _, player)| *other == number || player.nickname == nickname)
        {
            return Err(line.refuse("this player's number or nickname is already taken"));
        }
        let full_name = full_name.split_whitespace().collect::<Vec<_>>().join(" ");
        let player = Player { nickname, full_name };
        declared.push((number, line, player));
    }
    declared.sort_by_key(|&(number, ..)| number);
    if let Some((missing, (_, line, _))) = declared.iter().enumerate().find(|(at, d)| d.0 != *at) {
        return Err(line.refuse(format!("there is no #player{}", missing + 1)));
    }
    let mut players: Vec<Player> = declared.into_iter().map(|(.., player)| player).collect();
    for line in if players.is_empty() { lines } else { &[] } {
        let Content::Event(text) = &line.content else { continue };
        let player = Player::new(text.split(':').next().unwrap_or_default().trim());
        if text.contains(':') && !player.nickname.is_empty() && !players.contains(&player) {
            if players.len() == MAX_PLAYERS {
                return Err(line.refuse(too_many));
            }
            players.push(player);
        }
    }
    let no_game = "this is not a game record: it has no #player line and no event";
    if players.is_empty() { Err(GcgError { line: 1, cause: no_game.into() }) } else { Ok(players) }
}

pub(super) fn start(lines: &[Line], tiles: TileSet) -> Result<Position, GcgError> {
    let mut start = match find(lines, "tilery-start") {
        Some((line, text)) => cgp::read(text, Some(&tiles)).map_err(|e| line.refuse(e))?.position,
        None => Position::new(Arc::new(tiles), 0),
    };
    if let Some((line, rows)) = find(lines, "tilery-board") {
        let layout = rows.replace('/', "\n").parse();
        start.layout = layout.map_err(|error| line.refuse(format!("on the board, {error}")))?;
    }
    if let Some((line, text)) = find(lines, "tilery-rules") {
        read_rules(text, &mut start.rules).map_err(|cause| line.refuse(cause))?;
    }
    start.words = find(lines, "lexicon").map(|(_, name)| name.to_owned());
    Ok(start)
}

/// Reads `STYLE [MINUTES [OVERTIME]]`: the rules that CGP has no option for.
fn read_rules(text: &str, rules: &mut Rules) -> Result<(), String> {
    let mut fields = text.split_whitespace();
    rules.style = fields.next().unwrap_or_default().parse().map_err(|error| format!("{error}"))?;
    let mut minutes = || {
        let minutes = fields.next().map(str::parse).transpose();
        minutes.map_err(|_| "a clock is a whole number of minutes")
    };
    let (minutes, overtime_limit) = (minutes()?, minutes()?);
    rules.clock = minutes.map(|minutes| Clock { minutes, overtime_limit });
    Ok(())
}
