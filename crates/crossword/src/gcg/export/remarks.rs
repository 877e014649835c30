//! Names, labels and notes that other programs take as text. MAGPIE looks for a pragma or an event
//! anywhere in a line, and so does Macondo for an event.

use crate::gcg::lines::{looks_like_more_than_text, starts_pragma};
use crate::gcg::originals::MARK;
use crate::{Player, Record};

/// The most characters of a title or a description that other programs are given.
const LONGEST_LABEL: usize = 1000;
/// The same for a nickname, which has to leave room on its line for a rack.
const LONGEST_NICKNAME: usize = 100;

pub(super) fn make_plain(record: &mut Record) {
    record.players = players(&record.players);
    record.labels = labels(&record.labels);
    for entry in &mut record.entries {
        entry.notes = entry.notes.iter().map(|text| note(text)).filter(|n| !n.is_empty()).collect();
    }
}

/// MAGPIE also refuses two players with one full name.
fn players(players: &[Player]) -> Vec<Player> {
    let mut plain: Vec<Player> = Vec::new();
    for player in players {
        let mut nickname =
            without_pragmas(&shortened(&player.nickname, LONGEST_NICKNAME)).replace(' ', "_");
        while plain.iter().any(|other| other.nickname == nickname) {
            nickname.push('_');
        }
        let mut full_name = one_line(&player.full_name);
        while full_name.is_empty() || plain.iter().any(|other| other.full_name == full_name) {
            full_name.push('_');
        }
        plain.push(Player { nickname, full_name });
    }
    plain
}

/// At most one title, one `#id SITE NUMBER` and one description, each on one line. A note may only
/// follow an event, so those on the whole game join the description.
fn labels(labels: &[(String, String)]) -> Vec<(String, String)> {
    let mut plain: Vec<(String, String)> = Vec::new();
    for (name, text) in labels {
        let text = plain_line(&one_line(text));
        let name = match name.as_str() {
            _ if text.is_empty() => continue,
            "id" if text.split(' ').count() == 2 && !plain.iter().any(|(n, _)| n == "id") => "id",
            "title" => "title",
            _ => "description",
        };
        match plain.iter_mut().find(|(other, _)| other == name) {
            Some((_, so_far)) => so_far.extend([" ", &text]),
            None => plain.push((name.to_owned(), text)),
        }
    }
    for (_, text) in &mut plain {
        *text = shortened(text, LONGEST_LABEL);
        if text.starts_with(MARK) {
            *text = format!("({text})");
        }
    }
    plain
}

/// A note keeps its lines, except that one which would start a pragma or an event joins the last.
fn note(text: &str) -> String {
    let mut plain = String::new();
    for line in text.lines().map(|line| plain_line(line.replace(char::is_control, " ").trim())) {
        if !plain.is_empty() && !line.is_empty() {
            let is_marked = line.starts_with(['#', '>']) || looks_like_more_than_text(&line);
            plain.push(if is_marked { ' ' } else { '\n' });
        }
        plain += &line;
    }
    plain
}

fn shortened(text: &str, most: usize) -> String {
    text.chars().take(most).collect::<String>().trim_end().to_owned()
}

fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ").split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The line with a space after each `#` or `>` that would be acted on.
fn plain_line(line: &str) -> String {
    let word = |word: &str| {
        if word.trim_end().ends_with(':') { word.replace('>', "> ") } else { word.to_owned() }
    };
    without_pragmas(&line.split_inclusive(char::is_whitespace).map(word).collect::<String>())
}

fn without_pragmas(text: &str) -> String {
    let mut parts = text.split('#');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        plain.extend([if starts_pragma(part) { "# " } else { "#" }, part]);
    }
    plain
}
