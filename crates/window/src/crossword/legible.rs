//! Club notation writes a blank as a small letter, and in the window's typeface a small L is the
//! same stroke as a capital I. So a blank L is shown as ℓ.

use tilery_crossword::Square;
use tilery_session::crossword::SheetLine;

/// The word of a play.
pub fn word(word: &str) -> String {
    word.replace('l', "ℓ")
}

/// Tells of a line of the score sheet, whose player has that `name`.
pub fn turn(name: &str, line: &SheetLine) -> String {
    match line.play {
        Some(_) => format!("{name} played {} for {}", word(&line.text), line.points),
        None => format!("{name}: {}", line.text),
    }
}

/// A text in which each play is a coordinate and then a word, as in `8D JACKETs`.
pub fn moves(text: &str) -> String {
    let mut follows_coordinate = false;
    let part = |part: &str| {
        let shown = if follows_coordinate { word(part) } else { part.to_owned() };
        let bare = part.trim_end().trim_start_matches('(');
        follows_coordinate = bare == bare.to_uppercase() && Square::from_coordinate(bare).is_ok();
        shown
    };
    text.split_inclusive(char::is_whitespace).map(part).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_words_of_plays_change() {
        assert_eq!(
            super::moves("Al played 8D FIlLIP, while H10\u{a0}Al was well worth 12 less."),
            "Al played 8D FIℓLIP, while H10\u{a0}Aℓ was well worth 12 less."
        );
    }
}
