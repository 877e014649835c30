//! From the home screen to the end screen, with one kind of input only.

use egui::{Key, Modifiers};
use tilery_crossword::{Direction, Ending, Game, Move, Play, Square};
use tilery_tiles::Tile;

use crate::testing::{PHONE, Window};

fn name(tile: Tile, game: &Game) -> String {
    game.setup().tiles().alphabet().notation(tile).replace('?', "blank")
}

/// Makes the best move with `take_turn` until the game is over, and checks that each was saved.
fn play_to_the_end(window: &mut Window, mut take_turn: impl FnMut(&mut Window, &Move, &Game)) {
    while !window.crossword().is_over() {
        let (game, best) = (window.crossword(), window.best_move());
        take_turn(window, &best, &game);
        window.wait_for_computer();
        let made = window.crossword().entries()[game.entries().len()].clone();
        assert_eq!(made.kind, tilery_crossword::EntryKind::Move(best));
    }
    let game = window.crossword();
    assert!(matches!(game.ending(), Some(Ending::WentOut(_))));
    assert!(window.shows("You win") && window.shows("went out"));
    assert!(window.shows(&format!("{:+}", game.rack_adjustment(1))));
}

#[test]
fn by_mouse_alone() {
    let mut window = Window::new(3);
    window.click("Crossword: New game");
    window.click("Start game");
    play_to_the_end(&mut window, |window, best, game| match best {
        Move::Play(play) => {
            for (index, &(square, face)) in play.placed().iter().enumerate() {
                let from = window.spot(&format!("Rack {}", name(face.tile(), game)));
                let to = window.spot(&format!("{square},"));
                if index % 2 == 0 {
                    window.drag(from, to);
                } else {
                    window.click_at(from);
                    window.click_at(to);
                }
                if face.blank {
                    window.click(&format!("Blank as {}", name(face.letter.into(), game)));
                }
            }
            window.click(&format!("Play {}", game.view().score(play).total()));
        }
        Move::Exchange(tiles) => {
            window.click("Exchange");
            tiles
                .iter()
                .for_each(|&tile| window.click_first(&format!("Keep {}", name(tile, game))));
            window.click_first(&format!("Exchange {}", tiles.len()));
        }
        Move::Pass => window.click("Pass"),
    });
    window.click("Back to Menu");
    window.click("Crossword: Games");
    assert!(window.shows("You won"));
    window.click("Players");
    assert!(window.shows(&format!("{}.0", window.crossword().scores()[0])));
}

#[test]
fn by_touch_alone() {
    let mut window = Window::new(3);
    window.resize(PHONE);
    window.tap("Crossword: New game");
    window.tap("Start game");
    play_to_the_end(&mut window, |window, best, game| match best {
        Move::Play(play) => {
            for (index, &(square, face)) in play.placed().iter().enumerate() {
                let (tile, square) = (name(face.tile(), game), square.to_string());
                if index % 2 == 0 {
                    window.lay_by_touch(&tile, &square);
                } else {
                    window.pan_to(&square);
                    let from = window.spot(&format!("Rack {tile}"));
                    window.swipe(from, window.square(&square).center());
                }
                if face.blank {
                    window.tap(&format!("Blank as {}", name(face.letter.into(), game)));
                }
            }
            window.tap(&format!("Play {}", game.view().score(play).total()));
        }
        Move::Exchange(tiles) => {
            window.tap("Exchange");
            for &tile in tiles {
                window.tap_first(&format!("Keep {}", name(tile, game)));
            }
            window.tap_first(&format!("Exchange {}", tiles.len()));
        }
        Move::Pass => window.tap("Pass"),
    });
    window.tap("Back to Menu");
    window.tap("Crossword: Games");
    assert!(window.shows("You won"));
    window.tap("Players");
    assert!(window.shows("1 game: 1 won, 0 drawn, 0 lost"));
}

#[test]
fn by_keyboard_alone() {
    let mut window = Window::new(4);
    window.tab_to_and_enter("Crossword: New game");
    window.press(Key::Enter);
    play_to_the_end(&mut window, |window, best, game| {
        let alphabet = game.setup().tiles().alphabet();
        match best {
            Move::Play(play) => type_play(window, play, game),
            Move::Exchange(tiles) => {
                window.harness.key_press_modifiers(Modifiers::COMMAND, Key::E);
                window.settle();
                window.type_text(&alphabet.write_tiles(tiles));
            }
            Move::Pass => return window.tab_to_and_enter("Pass"),
        }
        window.press(Key::Enter);
    });
    window.press(Key::Escape);
    assert!(window.shows("Crossword: New game"));
}

fn type_play(window: &mut Window, play: &Play, game: &Game) {
    let (start, centre) = (play.placed()[0].0, Square::CENTRE);
    window.press(Key::ArrowUp);
    for (key, presses) in [
        (Key::ArrowLeft, centre.column().saturating_sub(start.column())),
        (Key::ArrowRight, start.column().saturating_sub(centre.column())),
        (Key::ArrowUp, centre.row().saturating_sub(start.row())),
        (Key::ArrowDown, start.row().saturating_sub(centre.row())),
    ] {
        (0..presses).for_each(|_| window.harness.key_press(key));
    }
    if game.board().direction(play) == Direction::Down {
        window.type_text(" ");
    }
    for (_, face) in play.placed() {
        let letter = name(face.letter.into(), game).to_lowercase();
        window.type_text(&format!("{}{letter}", if face.blank { "?" } else { "" }));
    }
}
