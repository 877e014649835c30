//! Names: which may be given, and how to write them where there is little room.

use anyhow::{Result, ensure};
use tilery_crossword::{Seat, Strength};
use tilery_store::crossword::GameSummary;

use crate::wording::{plain, sentence};

/// A name of up to this many characters is short already.
const SHORT: usize = 9;

/// Each name as briefly as still tells it from the others: `Champion` for `Computer (champion)`,
/// and `Alexandra`, or else `Alexandra M.`, for `Alexandra Montgomery`.
pub fn short_names<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let forms: Vec<[String; 3]> = names.into_iter().map(forms).collect();
    let shortest = |own: &[String; 3]| {
        let is_unique = |form: &&String| forms.iter().filter(|it| it.contains(form)).count() == 1;
        own.iter().find(is_unique).unwrap_or(&own[2]).clone()
    };
    forms.iter().map(shortest).collect()
}

/// `typed` as a name of up to `longest` characters, without the spaces around it.
pub(crate) fn typed_name(typed: &str, longest: usize) -> Result<&str> {
    let name = typed.trim();
    ensure!((1..=longest).contains(&name.chars().count()), "a name has 1 to {longest} characters");
    ensure!(plain(name) == name, "a name can't have control characters");
    Ok(name)
}

/// A listed game with [`short_names`] for its players.
pub fn with_short_names(game: &GameSummary) -> GameSummary {
    let names = short_names(game.seats.iter().map(|seat| seat.name.as_str()));
    let mut game = game.clone();
    for (seat, name) in game.seats.iter_mut().zip(names) {
        seat.name = name;
    }
    game
}

/// The ways to write `name`, from the shortest to the whole.
fn forms(name: &str) -> [String; 3] {
    let as_level = |strength: Strength| {
        let number = name.strip_prefix(&Seat::numbered(strength).name)?;
        Some(strength.level().map_or_else(|| format!("Level {strength}"), sentence) + number)
    };
    if let Some(level) = Strength::all().filter(|_| name.contains('(')).find_map(as_level) {
        return [level.clone(), level, name.to_owned()];
    }
    // A record's nickname has underscores for spaces.
    let mut words = name.split([' ', '_']).filter(|word| !word.is_empty());
    let Some(first) = words.next().filter(|_| name.chars().count() > SHORT) else {
        return [name; 3].map(str::to_owned);
    };
    let initial = words.next_back().and_then(|last| last.chars().next());
    let with_initial = initial.map_or(name.to_owned(), |initial| format!("{first} {initial}."));
    [first.to_owned(), with_initial, name.to_owned()]
}

#[cfg(test)]
mod tests {
    use super::short_names;

    #[test]
    fn names_are_shortened_only_as_far_as_they_stay_apart() {
        assert_eq!(
            short_names(["Computer (club)", "Computer (club) 2", "Player 3", "Mary_Ann_Evans"]),
            ["Club", "Club 2", "Player 3", "Mary"]
        );
        assert_eq!(short_names(["Computer (level 7)"]), ["Level 7"]);
        assert_eq!(
            short_names(["Alexandra Smith", "Alexandra Stone", "Alexandra Jones", "Alexandra"]),
            ["Alexandra Smith", "Alexandra Stone", "Alexandra J.", "Alexandra"]
        );
    }
}
