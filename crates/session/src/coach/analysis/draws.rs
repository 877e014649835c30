//! Which of the last tiles a move wins with, in words.

use tilery_engine::Draw;
use tilery_tiles::Alphabet;

/// A longer list is given as "anything else", if no other is longer.
const MOST_LISTED: usize = 8;

/// `wins with A or E in the bag, and loses with Q`, unless there are no `draws`.
pub fn phrase(draws: &[Draw], alphabet: &Alphabet) -> Option<String> {
    let mut groups: Vec<(&str, Vec<String>)> = Vec::new();
    for verb in ["wins", "may win", "loses"] {
        let own = draws.iter().filter(|draw| verb_for(draw.win_chance) == verb);
        groups.push((verb, own.map(|draw| alphabet.write_tiles(&draw.tiles)).collect()));
    }
    groups.retain(|(_, tiles)| !tiles.is_empty());
    if let [(verb, _)] = groups[..] {
        return Some(format!("{verb} whatever is in the bag"));
    }
    let longest = (0..groups.len()).max_by_key(|&at| groups[at].1.len())?;
    if groups[longest].1.len() > MOST_LISTED {
        let (verb, _) = groups.remove(longest);
        groups.push((verb, vec!["anything else".to_owned()]));
    }
    let mut clauses: Vec<String> = groups
        .iter()
        .map(|(verb, tiles)| format!("{verb} with {}", listed(tiles, " or ")))
        .collect();
    clauses[0] += " in the bag";
    Some(listed(&clauses, ", and "))
}

/// Between the two lie ties, searches that have not settled, and draws that depend on their order.
fn verb_for(chance: f32) -> &'static str {
    match chance {
        0.9.. => "wins",
        ..0.1 => "loses",
        _ => "may win",
    }
}

fn listed(items: &[String], before_last: &str) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => format!("{}{before_last}{last}", rest.join(", ")),
        _ => items.concat(),
    }
}
