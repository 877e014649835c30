//! No text is cut short or runs into another, in the smallest window and with the longest names.

use std::time::Duration;

use egui::{Key, Rect, Shape, Vec2, vec2};
use jiff::Timestamp;
use tilery_crossword::{Action, ChallengeRule, Clock, Game, Level};
use tilery_lexicon::Lexicon;

use super::{EMPTY, position, setup};
use crate::crossword::open_game;
use crate::testing::Window;

const LONG: &str = "Alexandra Montgomery-Fotheringham Smythe";
/// The smallest window, and the one with the narrowest column beside the board.
const SIZES: [Vec2; 3] = [vec2(900.0, 600.0), vec2(900.0, 900.0), vec2(1280.0, 800.0)];

impl Window {
    /// Checks the screen at each size. Under a dialog, only the dialog's own text can collide.
    #[track_caller]
    fn assert_fits(&mut self, what: &str) {
        for size in SIZES {
            self.resize(size);
            self.harness.run_steps(3);
            let mut texts: Vec<(Rect, &str)> = Vec::new();
            for clipped in &self.harness.output().shapes {
                let text = match &clipped.shape {
                    Shape::Text(text) if !text.galley.text().is_empty() => text,
                    Shape::Rect(cover) if cover.fill.a() > 100 => {
                        texts.retain(|(rect, _)| !cover.rect.intersects(*rect));
                        continue;
                    }
                    _ => continue,
                };
                let (rect, words) = (text.visual_bounding_rect(), text.galley.text());
                let room = clipped.clip_rect.x_range().expand(1.0);
                let is_whole = room.contains(rect.left()) && room.contains(rect.right());
                assert!(is_whole && !text.galley.elided, "{what} at {size}: {words:?} is cut");

                // A tile's letter and its points share a corner.
                let seen = rect.intersect(clipped.clip_rect).shrink(1.0);
                if seen.is_positive() && words.chars().count() > 2 {
                    let hit = texts.iter().find(|(other, _)| other.intersects(seen));
                    assert!(hit.is_none(), "{what} at {size}: {words:?} runs into {hit:?}");
                    texts.push((seen, words));
                }
            }
        }
    }
}

/// A game with clocks, in which a challenge is lost and then `turns` more are played.
fn saved_game(names: &[&str], turns: usize) -> Window {
    let hands =
        format!("ACEJKST{} {} 0", "/".repeat(names.len() - 1), vec!["0"; names.len()].join("/"));
    let mut start = position(EMPTY, &hands);
    (start.rules.challenge, start.rules.clock) = (ChallengeRule::Double, Some(Clock::new(120)));
    Window::opened(1, |shell| {
        let (words, mut game) = (Lexicon::english(), Game::new(setup(names, &start)).unwrap());
        let engine = shell.env.engine(&words, game.setup().tiles());
        let is_due = |game: &Game| game.events().len() < turns || game.on_turn() > 0;
        while !game.is_over() && is_due(&game) {
            let action = match game.events().len() {
                1 => Action::Challenge,
                _ if game.awaits_acceptance() => Action::Accept,
                _ => engine.top_moves(&game.view(), 1).remove(0).mv.into(),
            };
            game.act(action, Duration::from_secs(9), &words).unwrap();
        }
        let id = shell.store.start_crossword_game(game, Timestamp::now()).unwrap().id();
        open_game(shell, id);
    })
}

fn tables() -> [Vec<&'static str>; 2] {
    let champion = Level::Champion.name();
    [vec!["You", champion], vec![LONG, "Bartholomew Featherstonehaugh", champion, champion]]
}

#[test]
fn a_game_in_progress() {
    for names in tables() {
        let mut window = saved_game(&names, 3);
        window.assert_fits("the board");
        assert!(window.shows("lost the challenge and the turn"));
        window.press(Key::Enter);
        window.click("Rules");
        window.assert_fits("the rules");
        window.click("Analysis");
        window.assert_fits("the offer of help");
        window.click("Show the best plays");
        window.wait_for("Equity is");
        window.click("Simulate");
        window.wait_for("± holds");
        window.assert_fits("the analysis");
        window.press(Key::Escape);
        window.assert_fits("the home screen");
        window.click("Crossword: Games");
        window.assert_fits("the games");
    }
}

#[test]
fn a_finished_game_and_its_record() {
    for names in tables() {
        let mut window = saved_game(&names, usize::MAX);
        window.assert_fits("the end");
        window.click("Step through");
        for _ in 0..5 {
            window.assert_fits("the record");
            window.press(Key::ArrowRight);
        }
        window.click("Play on");
        window.assert_fits("playing on");
        window.press(Key::Escape);
        window.click("Analysis");
        window.wait_for("Equity is");
        window.assert_fits("its analysis");
        window.click("Review");
        window.wait_for("WIN CHANCE");
        window.assert_fits("its review");
        window.click("All turns");
        for _ in 0..8 {
            window.press(Key::ArrowRight);
            window.assert_fits("its turns");
        }
        window.press(Key::End);
        window.assert_fits("its summary");
        (0..2).for_each(|_| window.press(Key::Escape));
        window.click("Crossword: Games");
        window.assert_fits("the finished games");
        window.click("Players");
        window.assert_fits("the players");
    }
}

#[test]
fn a_new_game() {
    let mut window = Window::new(1);
    window.click("Crossword: New game");
    window.fill("Player 1", LONG);
    window.click("Player 2 is");
    window.click("Computer (champion)");
    (0..2).for_each(|_| window.click("Add a player"));
    window.click("Tournament");
    window.click("Details…");
    window.fill("Player 1", "Alexandra Montgomery");
    window.assert_fits("the choices");
}

#[test]
fn the_coach() {
    let mut window = Window::new(1);
    window.click("Crossword: Coach");
    window.assert_fits("the coach");
    window.click("Set up a position");
    window.assert_fits("a position");
    window.press(Key::Escape);
    window.click("Practise");
    window.wait_for("Find the bingo");
    window.click("Answer");
    window.assert_fits("a puzzle");
    window.press(Key::Escape);

    window.click("Record a game");
    (0..2).for_each(|_| window.click("Add a player"));
    window.fill("Player 1", LONG);
    window.assert_fits("the players of a sheet");
    window.click("Start the sheet");
    window.assert_fits("an empty sheet");
    window.enter("8B JACKETS");
    window.click("Challenge…");
    window.assert_fits("a challenge");
    window.click("It stood, and the challenger lost the turn");
    window.assert_fits("a sheet");
    for dialog in ["Overtime…", "End game…"] {
        window.click(dialog);
        window.assert_fits(dialog);
        window.click("Cancel");
    }
    window.click("Back to Back");
    window.click("Recorded games");
    window.assert_fits("the sheets");
}
