//! What the window and the terminal both say about Solo.

use tilery_solo::{Ending, Event, Game, LetterUse, POOL_BONUS, Settings};
use tilery_store::solo::Score;

use super::{count, thousands};

pub const RULES: [&str; 4] = [
    "Make a word from your rack letters and exactly one board letter. It scores the points of all \
     its letters.",
    "One of the rack letters that you played takes the board letter's place, and your rack refills \
     from the pool.",
    "Instead of a word you can swap 1 to 7 letters, which takes the turn.",
    "When the pool can't refill your rack, you get 10 more points and the game ends. You can leave \
     at any time: the game waits for you.",
];

pub const STUCK: &str = "No word can be made. Swap some letters, or finish the game";
pub const NO_SCORES: &str = "Finish a game of Solo, and its score will appear here.";
pub const NO_WORDS: &str = "Every word that you play in Solo will appear here.";
pub const NEXT_GAME: &str =
    "Settings apply from the next game. The game in progress keeps its own.";
pub const CLEARING: &str = "This deletes every finished game, the daily streak, the letter counts \
                            and the word bank. A game in progress stays.";

/// `Turn 6 of 20`.
pub(crate) fn turn(number: usize, settings: &Settings) -> String {
    let limit = settings.max_turns().map(|turns| format!(" of {turns}"));
    format!("Turn {number}{}", limit.unwrap_or_default())
}

/// What the latest event did, if it was a turn.
pub(crate) fn last_turn(game: &Game) -> Option<String> {
    let turn = game.turns().last()?;
    match game.events().last()? {
        Event::Word { replacement, .. } => Some(format!(
            "{} scored {}, and its {} goes to the board",
            turn.letters,
            turn.points,
            game.alphabet().spelling(*replacement)
        )),
        Event::Swap { drawn, .. } => {
            Some(format!("Swapped {} for {}", turn.letters, game.alphabet().word(drawn)))
        }
        _ => None,
    }
}

/// How a finished game went, a sentence each.
pub(crate) fn summary(game: &Game) -> Vec<String> {
    let turns = count(game.turns().len(), "turn");
    let ending = match game.ending() {
        Some(Ending::PoolRanOut) => {
            format!("The pool ran out after {turns}: {POOL_BONUS} more points.")
        }
        Some(Ending::TurnLimit) => format!("The game ended at its limit of {turns}."),
        _ => format!("You ended the game after {turns}."),
    };
    let comparison = game.comparison();
    let share = comparison.percent().map(|percent| {
        let (found, available) = (thousands(comparison.found), thousands(comparison.available));
        format!("You found {percent}% of the points that the best words would score: {found} of {available}.")
    });
    let hints = game.used_hints().then(|| "This game used hints.".to_owned());
    [Some(ending), share, hints].into_iter().flatten().collect()
}

pub fn streak(days: usize) -> String {
    format!("Your daily streak is {}.", count(days, "day"))
}

/// The settings other than the letters.
pub fn rules(settings: &Settings) -> String {
    let turns = settings
        .max_turns()
        .map_or("No limit on turns".into(), |n| format!("At most {}", count(n, "turn")));
    let words = if settings.check_words() { "words checked" } else { "words not checked" };
    format!("{turns}, {words}, {} in the pool", count(settings.tiles().total(), "letter"))
}

/// What sets a game apart in a list of scores.
pub fn marks(game: &Score) -> String {
    let marks = [game.daily.map(|_| "daily"), game.hinted.then_some("hints")];
    marks.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// A letter's plays out of its draws, or a dash if it was never drawn.
pub fn percent(letter: &LetterUse) -> String {
    letter.percent().map_or("–".to_owned(), |percent| format!("{percent:.1}%"))
}
