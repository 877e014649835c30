//! Lists of a game's turns. Each returns the word that was clicked, whose meaning is wanted.

use egui::Ui;
use tilery_session::solo::{ComparedTurn, Turn};

use crate::theme;
use crate::widgets::{Cell, Column, Table, label};

fn played(turn: &Turn) -> Cell {
    if turn.is_swap {
        Cell::Quiet(format!("swapped {}", turn.letters.len()))
    } else {
        Cell::Strong(turn.letters.clone())
    }
}

/// The turns so far, the latest first.
pub fn so_far(ui: &mut Ui, turns: &[Turn]) -> Option<String> {
    label::caption(ui, "This game");
    if turns.is_empty() {
        label::quiet(ui, "Your words will appear here. Click one to see what it means.");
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

/// Each turn beside the best word that was available. A click asks for the best word's meaning.
pub fn compared(ui: &mut Ui, turns: &[ComparedTurn]) -> Option<String> {
    if turns.is_empty() {
        label::empty(ui, "No turns", "This game ended before its first turn.");
        return None;
    }
    let valid = theme::colors(ui.ctx()).valid;
    let columns = [
        Column::left("Turn", 1.0),
        Column::left("You played", 2.4),
        Column::right("Points", 1.3),
        Column::left("", 0.4),
        Column::left("Best word", 2.4),
        Column::right("Points", 1.3),
    ];
    let pointed = Table::new("compared", columns).selectable(None).show(ui, turns.len(), |row| {
        let turn = &turns[row];
        let best = match &turn.best {
            None => Cell::Quiet("none".to_owned()),
            Some(_) if turn.missed().is_none() => Cell::Colored("✓ yours".to_owned(), valid),
            Some(best) => Cell::Plain(best.word.clone()),
        };
        let (points, available) = (turn.played.points.to_string(), turn.available.to_string());
        let gap = Cell::Quiet(String::new());
        [
            Cell::Quiet((row + 1).to_string()),
            played(&turn.played),
            Cell::Plain(points),
            gap,
            best,
            Cell::Quiet(available),
        ]
    });
    let turn = &turns[pointed.clicked?];
    match turn.missed() {
        Some(best) => Some(best.word.clone()),
        None => turn.played.word().map(str::to_owned),
    }
}
