//! What the window and the terminal both say about Solo.

use tilery_solo::{Event, Game, Grade, LetterUse, Settings};
use tilery_store::solo::Score;

use super::count;

pub const RULES: [&str; 4] = [
    "Make a word from your rack letters and exactly one board letter. It scores the points of all \
     its letters.",
    "One of the rack letters that you played takes the board letter's place, and your rack refills \
     from the pool.",
    "Instead of a word you can swap 1 to 7 letters, which takes the turn.",
    "The game ends after its last turn, or with 10 more points when the pool can't refill your rack. \
     You can leave at any time: the game waits for you.",
];

pub const STUCK: &str = "No word can be made. Swap some letters, or finish the game";
pub const NO_SCORES: &str = "Finish a game of Solo, and its score will appear here.";
pub const NO_WORDS: &str = "Every word that you play in Solo will appear here.";
pub const DRAWS: &str =
    "A letter counts as drawn each time that it comes to your rack or to the board.";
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

/// How good a word of that many `points` was, where the best scored `most`. `before` is the game
/// as it stood.
pub(crate) fn verdict(grade: Grade, points: u32, most: u32, before: &Game) -> String {
    let name = grade_name(grade);
    match grade {
        Grade::Perfect => format!("{name}!"),
        _ if before.are_letters_scarce() && most <= points => {
            format!("{name}. Another word would have made the pool last longer")
        }
        _ => format!("{name}. The best word scored {most}"),
    }
}

pub fn grade_name(grade: Grade) -> &'static str {
    match grade {
        Grade::Perfect => "Perfect",
        Grade::Great => "Great",
        Grade::Good => "Good",
        _ => "Fair",
    }
}

/// One of the lengths that a first game offers, and what it is like.
pub fn length(max_turns: Option<u32>) -> (String, &'static str) {
    match max_turns {
        Some(turns @ ..=15) => (count(turns, "turn"), "Recommended. The big words win."),
        Some(turns) => (count(turns, "turn"), "Longer. Mind the pool."),
        None => ("No limit".to_owned(), "Until the pool ends. Short words win."),
    }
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
