//! Lists of a game's turns. Each returns what was clicked, whose meaning is wanted.

use egui::{Color32, Ui};
use tilery_session::solo::{ComparedTurn, Turn};
use tilery_solo::{Grade, ScoredWord};

use crate::Shell;
use crate::theme::{self, Colors};
use crate::widgets::{Cell, Column, Table, keys, label};
use crate::words::Meaning;

fn played(turn: &Turn) -> Cell {
    if turn.is_swap {
        Cell::Quiet(format!("swapped {}", turn.letters.len()))
    } else {
        Cell::Strong(turn.letters.clone())
    }
}

/// The turns so far, the latest first.
pub fn so_far(ui: &mut Ui, turns: &[Turn]) -> Option<String> {
    if turns.is_empty() {
        let click = keys::click_or_tap(ui.ctx());
        label::quiet(ui, format!("Your words will appear here. {click} one to see what it means."));
        return None;
    }
    let number = |row: usize| turns.len() - row;
    let columns = [Column::left("", 1.1), Column::left("", 4.2), Column::right("", 1.4)];
    let pointed = Table::new("so far", columns).selectable(None).row_height(38.0).show(
        ui,
        turns.len(),
        |row| {
            let turn = &turns[number(row) - 1];
            [
                Cell::Quiet(number(row).to_string()),
                played(turn),
                Cell::Plain(turn.points.to_string()),
            ]
        },
    );
    turns[number(pointed.clicked?) - 1].word().map(str::to_owned)
}

/// Each turn beside the best word that was available. Returns the words of a turn that was clicked.
pub fn compared(ui: &mut Ui, turns: &[ComparedTurn]) -> Option<Vec<String>> {
    if turns.is_empty() {
        label::empty(ui, "No turns", "This game ended before its first turn.");
        return None;
    }
    let valid = theme::colors(ui.ctx()).valid;
    let has_beyond = turns.iter().any(|turn| turn.beyond.is_some());
    let columns = [
        Column::left("Turn", 1.1).wide_only(),
        Column::left("You played", 2.8),
        Column::left("Best word", 2.8),
        if has_beyond { Column::left("Whole list", 2.8) } else { Column::left("", 0.0) },
    ];
    let scored = |word: &ScoredWord| format!("{} {}", word.word, word.points);
    let pointed = Table::new("compared", columns).selectable(None).show(ui, turns.len(), |row| {
        let turn = &turns[row];
        let own = match turn.played.word() {
            Some(word) => Cell::Strong(format!("{word} {}", turn.played.points)),
            None => played(&turn.played),
        };
        let best = match turn.missed() {
            Some(best) => Cell::Plain(scored(best)),
            None if turn.played.is_swap => Cell::Quiet("none".to_owned()),
            None => Cell::Colored("✓ yours".to_owned(), valid),
        };
        let beyond = turn.beyond.as_ref().map(scored).unwrap_or_default();
        [Cell::Quiet((row + 1).to_string()), own, best, Cell::Quiet(beyond)]
    });
    let turn = &turns[pointed.clicked?];
    let offered = turn.missed().into_iter().chain(&turn.beyond).map(|it| it.word.as_str());
    Some(offered.chain(turn.played.word()).map(str::to_owned).collect())
}

/// The dialog for the `words` of one turn, in the word list called `list`.
pub fn meaning(shell: &Shell, list: &str, words: Vec<String>) -> Option<Meaning> {
    Meaning::of_several(shell, list, words, "The words of this turn")
}

/// A swap has no grade.
pub fn grade_color(grade: Option<Grade>, colors: &Colors) -> Color32 {
    match grade {
        Some(Grade::Perfect) => colors.valid,
        Some(Grade::Great) => theme::TILE_GOLD,
        Some(Grade::Good) => theme::ACCENT_FILL,
        _ => colors.line,
    }
}
