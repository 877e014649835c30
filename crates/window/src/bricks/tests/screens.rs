//! Finding the way between the screens, and reading all that they say.

use egui::{Rect, vec2};
use tilery_bricks::{Difficulty, LevelSet, Options, PaddleKind, PowerUp};

use super::*;

#[test]
fn every_way_back_names_where_it_leads() {
    let (home, title, levels) =
        (("Menu", "Solo: Play"), ("Bricks", "DIFFICULTY"), ("Levels", "Find a set"));
    for (path, (name, sign)) in [
        (&["Bricks: Play"][..], home),
        (&["Bricks: Levels"], home),
        (&["Bricks: Scores"], home),
        (&["Level editor", "New level"], home),
        (&["Bricks: Play", "Play"], title),
        (&["Bricks: Play", "Levels"], title),
        (&["Bricks: Play", "High scores"], title),
        (&["Bricks: Play", "Editor", "New level"], title),
        (&["Bricks: Play", "How to play"], title),
        (&["Bricks: Levels", "Play from the start"], levels),
        (&["Bricks: Levels", "Edit level 1"], levels),
        (&["Bricks: Levels", "Edit level 1", "Play-test"], ("Editor", "Mirror")),
        (&["Bricks: Play", "Play", "Pause (Esc)", "How to play"], ("Game", "Paused")),
        (&["Solo: Statistics"], home),
        (&["Solo: Settings"], home),
        (&["Solo: Daily", "Got it"], home),
    ] {
        let mut window = Window::new(1);
        for button in path {
            window.click(button);
        }
        window.click(&format!("Back to {name}"));
        assert!(window.shows(sign), "{path:?}");
    }
}

/// The texts that end in an ellipsis, or run over the edge of the card that they start in.
fn cut_texts(window: &Window) -> Vec<String> {
    let (mut cards, mut cut) = (Vec::new(), Vec::new());
    for clipped in &window.harness.output().shapes {
        match &clipped.shape {
            Shape::Rect(card) if card.fill == theme::colors(&window.harness.ctx).card => {
                cards.push(card.rect);
            }
            // A dialog's shadow and frame come as one shape, which covers the cards.
            Shape::Vec(_) => cards.clear(),
            Shape::Text(text) => {
                // What is clipped by less than the window scrolls into view.
                let rect = text.visual_bounding_rect().intersect(clipped.clip_rect);
                let overflows = |card: &Rect| card.contains(rect.min) && !card.contains(rect.max);
                if text.galley.elided || rect.is_positive() && cards.iter().any(overflows) {
                    cut.push(text.galley.text().to_owned());
                }
            }
            _ => {}
        }
    }
    cut
}

/// Clicks each of `buttons` in the smallest window, and returns the texts that were cut on the way.
fn cut_along<'a>(window: &mut Window, buttons: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    window.resize(vec2(900.0, 600.0));
    let mut cut = cut_texts(window);
    for button in buttons {
        window.click(button);
        cut.extend(cut_texts(window));
    }
    cut
}

#[test]
fn no_text_of_bricks_is_cut_off_in_the_smallest_window() {
    let mut window = Window::new(1);
    for level in 0..LevelSet::campaign().levels().len() {
        let game = Game::new(LevelSet::campaign(), level, Options::default(), 1);
        window.saved().start_bricks_run(&game).unwrap();
    }
    install(&mut window, "heavy.txt", "1 45 99");
    let mut buttons = vec!["Bricks: Play"];
    buttons.extend(Difficulty::ALL.iter().map(|difficulty| difficulty.spec().name));
    buttons.extend(PaddleKind::ALL.iter().map(|paddle| paddle.spec().name));
    buttons.extend(["How to play", "Back to Bricks", "Editor", "Healing, 1 hit", "Power-ups"]);
    // The first is the one that is chosen already.
    buttons.extend(PowerUp::ALL[1..].iter().map(|power_up| power_up.spec().name));
    buttons.extend(["Back to Bricks", "Levels", "heavy 1", "⚠ Read 2 warnings", "Close"]);
    buttons.extend(["Campaign 27", "Level 4: Short fuse"]);
    let mut cut = cut_along(&mut window, buttons);
    play_until(&mut window, "Game over", |x| if x < 320.0 { 600.0 } else { 40.0 });
    cut.extend(cut_along(&mut window, ["All high scores"]));
    assert_eq!(cut, [""; 0]);
}

#[test]
fn no_text_of_solo_is_cut_off_in_the_smallest_window() {
    let mut window = Window::new(7);
    let first = ["Solo: Settings", "Limit the turns", "Save", "Solo: Play", "Got it", "Hint"];
    let mut cut = cut_along(&mut window, first);
    for word in ["zoo", "vat", "leet", "vle", "lots", "solvate"] {
        window.type_text(word);
        cut.extend(cut_texts(&window));
        window.press(Key::Enter);
        cut.extend(cut_texts(&window));
        if window.shows("Word ") {
            window.click("Clear");
        }
    }
    let end =
        ["Swap…", "Finish game", "Finish", "Menu", "Solo: Statistics", "Letters", "Word bank"];
    cut.extend(cut_along(&mut window, end.into_iter().chain(["Back to Menu", "Solo: Daily"])));
    assert_eq!(cut, [""; 0]);
}
