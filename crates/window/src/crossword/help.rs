//! The rules, and the keys or gestures, for the Help screen.

use egui::Ui;

use crate::widgets::{keys, label};

pub fn help(ui: &mut Ui) {
    label::body(
        ui,
        "Lay tiles in one row or column to make a word. The first play covers the centre, and \
         every later one touches a tile that is already there. All the words formed count, so \
         they must all be in the word list.",
    );
    label::body(
        ui,
        "A premium square multiplies the letter (2L, 3L) or the word (2W, 3W) on the turn that it \
         is covered. Playing all seven tiles adds 50. A blank is any letter, and is worth nothing.",
    );
    label::body(
        ui,
        "The game ends when the bag is empty and a player uses their last tile, or after three \
         scoreless rounds. The tiles left on the racks are then counted.",
    );
    label::body(
        ui,
        "When Tilery runs on a computer, each player can have their rack on their own phone. In New \
         game, set their seat to On another device, and they scan a code.",
    );
    label::body(
        ui,
        "To improve, open Analysis on your turn, or Review at the end. The plays that you missed \
         come back as puzzles under Coach, which also has word cards and your progress.",
    );
    if keys::are_at_hand(ui.ctx()) { list_keys(ui) } else { list_gestures(ui) }
}

fn list_gestures(ui: &mut Ui) {
    ui.add_space(6.0);
    label::caption(ui, "By touch");
    label::glossary(
        ui,
        &[
            ("To lay a tile", "Drag it to a square, or tap it and then the square"),
            ("To lay a word", "Tap its first square, then each tile. A tap on the arrow turns it"),
            ("To take a tile back", "Tap it, or drag it off the board"),
            ("To order the rack", "Drag a tile along it"),
            ("To zoom", "Pinch a small board, or tap it twice quickly. Drag it to look around"),
            ("To see the sum", "Tap the line under the board"),
            ("To look up a word", "Tap its play under Moves"),
        ],
    );
}

fn list_keys(ui: &mut Ui) {
    label::body(
        ui,
        "Hover over a play in the move list to see it on the board, and click it to look its \
         words up.",
    );
    ui.add_space(6.0);
    label::caption(ui, "Keys");
    let [hint, exchange, pass, shuffle, sort, undo] =
        ["H", "E", "P", "R", "S", "Z"].map(keys::command);
    label::glossary(
        ui,
        &[
            ("Arrows, Space", "Move the arrow on the board, and turn it"),
            ("Letters", "Lay tiles from the arrow on. ? before a letter uses a blank"),
            ("Backspace, Esc", "Take back one tile, or all"),
            ("Enter", "Play"),
            (&format!("{exchange}, {pass}"), "Exchange, pass"),
            (&format!("{shuffle}, {sort}"), "Shuffle the rack, sort it"),
            (
                &format!("{hint}, {undo}"),
                "Hint (where, then the first letter, then the word), undo",
            ),
        ],
    );
}
