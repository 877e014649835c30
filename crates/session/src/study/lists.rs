//! Study lists. Each is a search, so it follows whichever word list is studied.

use tilery_tiles::Alphabet;

use super::search::Search;

/// How many alphagrams the lists of bingos have.
const LIKELIEST: usize = 1000;

#[derive(Clone, Debug, PartialEq)]
pub struct StudyList {
    pub name: String,
    pub search: Search,
    /// Whether the person saved it.
    pub is_own: bool,
}

pub(super) fn ready_made(alphabet: &Alphabet) -> Vec<StudyList> {
    let of_length = |length, top| Search { length: Some(length), top, ..Search::default() };
    let has_both = alphabet.letter("Q").is_some() && alphabet.letter("U").is_some();
    let q_without_u = Search { contains: "Q".into(), without: "U".into(), ..Search::default() };
    let lists = [
        Some(("Twos", of_length(2, None))),
        Some(("Threes", of_length(3, None))),
        has_both.then_some(("Q without U", q_without_u)),
        Some(("Likeliest sevens", of_length(7, Some(LIKELIEST)))),
        Some(("Likeliest eights", of_length(8, Some(LIKELIEST)))),
    ];
    let list =
        |(name, search): (&str, _)| StudyList { name: name.to_owned(), search, is_own: false };
    lists.into_iter().flatten().map(list).collect()
}
