//! What the window and the terminal both say about a game.

use tilery_crossword::{ChallengeRule, Clock, Record, Rules, Style};
use tilery_engine::Engine;
use tilery_store::Error;
use tilery_store::crossword::{GameSummary, ListedSheet, PlayerRecord, SheetSummary};
use tilery_tiles::{Bag, TileSet};

use super::command::Failure;
use super::finished::{End, GameResult};
use super::seat::YOU;
use super::snapshot::Snapshot;
use crate::wording::{count, date, sentence};

pub(crate) const CHANGED_OUTSIDE: &str = "the game has changed outside this copy of Tilery";
pub const MARKED_BY_UNDO: &str = "That undo marks the game as played with help";
pub const NO_LOOKING_UP_YET: &str =
    "That play can still be challenged, so its words can't be looked up yet";

/// What is lost by leaving a game that could not be saved.
pub fn left_unsaved(failure: &Failure) -> String {
    match failure {
        Failure::NotSaved(Error::NotSaved(reason)) => {
            format!(
                "the game's latest turns are not saved, and last only until Tilery ends: {reason}"
            )
        }
        // That is the first write to fail, so every turn is on the disk.
        Failure::NotSaved(Error::Unwritable(reason)) => {
            format!("the time of this turn is not saved: {reason}")
        }
        Failure::Changed => {
            format!("{CHANGED_OUTSIDE}, and that is what is kept")
        }
        other => other.to_string(),
    }
}

/// Names the word list and the tiles that `engine` judges by.
pub fn list_caption(engine: &Engine) -> String {
    format!("Word list: {}, with {} tiles.", engine.words().name(), engine.tiles().name())
}

/// `1st` to `4th`.
pub fn ordinal(rank: usize) -> String {
    format!("{rank}{}", ["st", "nd", "rd"].get(rank.wrapping_sub(1)).unwrap_or(&"th"))
}

/// `18:42`, or `-0:07` in overtime.
pub fn clock(millis_left: i64) -> String {
    // Only whole seconds of use count, so time left is rounded up and overtime down.
    let seconds = -(-millis_left).div_euclid(1000);
    format!(
        "{}{}:{:02}",
        if seconds < 0 { "-" } else { "" },
        seconds.abs() / 60,
        seconds.abs() % 60
    )
}

/// `Ann's turn`, or `Your turn`.
pub fn turn_of(name: &str) -> String {
    if name == YOU { "Your turn".to_owned() } else { format!("{name}'s turn") }
}

/// Who won.
pub fn verdict(result: &GameResult) -> String {
    if let [alone] = result.ranking.as_slice() {
        return count(alone.score, "point");
    }
    let firsts = result.ranking.iter().filter(|placing| placing.rank == 1);
    let winners: Vec<&str> = firsts.map(|placing| placing.name.as_str()).collect();
    match winners.as_slice() {
        [YOU] => "You win".to_owned(),
        [winner] => format!("{winner} wins"),
        tied => format!("A draw between {}", tied.join(" and ")),
    }
}

/// How a game came to its end.
pub fn ending(result: &GameResult) -> String {
    let mut how = match &result.end {
        End::WentOut(name) => format!("{name} went out."),
        End::Resigned(name) => format!("{name} resigned."),
        End::OutOfTime(name) => format!("{name} ran out of time."),
        End::Scoreless(turns) => {
            format!("{} in a row ended the game.", count(turns, "scoreless turn"))
        }
    };
    if result.is_tie_broken() {
        how += " The score before the racks were counted breaks the tie.";
    }
    how
}

/// Tiles grouped by letter: `AAA B CC ??`.
pub fn grouped(tiles: &Bag, set: &TileSet) -> String {
    let group = |tile| set.alphabet().notation(tile).repeat(tiles.count(tile));
    set.tiles().map(group).filter(|group| !group.is_empty()).collect::<Vec<_>>().join(" ")
}

/// What a challenge rule means.
pub fn challenge_rule(rule: ChallengeRule) -> String {
    let cost = match rule {
        ChallengeRule::Void => return "Invalid words are refused, and you try again.".to_owned(),
        ChallengeRule::Single => "costs nothing".to_owned(),
        ChallengeRule::Double => "costs the turn".to_owned(),
        ChallengeRule::FivePointPerWord => {
            format!("gives the other player {} points for each word of the play", rule.bonus())
        }
        _ => format!("gives the other player {} points", rule.bonus()),
    };
    format!("Words stand unless challenged. A wrong challenge {cost}.")
}

/// The options of a game, a sentence each.
pub fn rules(rules: &Rules) -> [String; 3] {
    let going_out = match rules.style {
        Style::Home => "Whoever goes out takes the points left on the other racks.",
        Style::Tournament => "With two players, going out gains twice the other's rack.",
    };
    let clock = match rules.clock {
        Some(clock) => {
            let limit = clock.overtime_limit.map(|limit| format!(", and {limit} over loses"));
            let time = count(clock.minutes, "minute");
            format!(
                "{time} each. Each minute over costs {}{}.",
                Clock::PENALTY,
                limit.unwrap_or_default()
            )
        }
        None => "There are no clocks.".to_owned(),
    };
    [challenge_rule(rules.challenge), going_out.to_owned(), clock]
}

/// All that was chosen for a game in play, a sentence each.
pub fn game_rules(snapshot: &Snapshot, has_family_words: bool) -> Vec<String> {
    let (tiles, words) = (sentence(snapshot.view.tiles.name()), &snapshot.words);
    let mut sentences = vec![format!("{tiles} tiles, and the word list “{words}”.")];
    sentences.extend(rules(&snapshot.view.rules));
    sentences.push(format!("Family words are {}.", if has_family_words { "on" } else { "off" }));
    if snapshot.is_helped {
        sentences.push("This game is marked as played with help.".to_owned());
    }
    sentences
}

/// A listed game: its players with their scores, how it stands, and when it was played.
pub fn summary(game: &GameSummary) -> [String; 3] {
    let scores: Vec<_> = game.seats.iter().map(|s| format!("{} {}", s.name, s.score)).collect();
    let help = if game.assisted { ", with help" } else { "" };
    [scores.join(" · "), state(game) + help, date(game.played_at)]
}

/// Whose turn it is, or who won.
pub fn state(game: &GameSummary) -> String {
    let firsts: Vec<_> = game.seats.iter().filter(|seat| seat.rank == 1).collect();
    match (game.on_turn.and_then(|seat| game.seats.get(seat)), firsts.as_slice()) {
        (Some(seat), _) => turn_of(&seat.name),
        (None, _) if game.seats.len() == 1 => "Finished".to_owned(),
        (None, [winner]) => format!("{} won", winner.name),
        (None, _) => "A draw".to_owned(),
    }
}

/// The same for the score sheet of a game on a real board.
pub fn sheet(ListedSheet { played_at, summary, .. }: &ListedSheet) -> [String; 3] {
    let state = if summary.is_over {
        "Finished".to_owned()
    } else {
        format!("{} so far", count(summary.turns, "turn"))
    };
    [named_scores(summary), state, date(*played_at)]
}

/// `Ann 412 · Ben 388`.
pub fn scores(record: &Record) -> String {
    named_scores(&SheetSummary::of(record))
}

fn named_scores(summary: &SheetSummary) -> String {
    let scores = summary.scores.iter().map(|(name, score)| format!("{name} {score}"));
    scores.collect::<Vec<_>>().join(" · ")
}

/// A player's name, games, wins, draws, losses, average and best play.
pub fn record(record: &PlayerRecord) -> [String; 7] {
    let best = record.best_play.as_ref().map(|(word, points)| format!("{word} {points}"));
    [
        record.name.clone(),
        record.games.to_string(),
        record.wins.to_string(),
        record.draws.to_string(),
        record.losses.to_string(),
        format!("{:.1}", record.average),
        best.unwrap_or_default(),
    ]
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_clock_shows_overtime_only_once_it_costs() {
        let shown = [1_500_000, 1_499_001, 1, 0, -999, -1000, -61_000].map(super::clock);
        assert_eq!(shown, ["25:00", "25:00", "0:01", "0:00", "0:00", "-0:01", "-1:01"]);
    }
}
