//! Solo, played through the window.

mod dragging;
mod keeping;
mod touch;

use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::{NodeT, Queryable};
use tilery_lexicon::Lexicon;
use tilery_solo::{Ending, Game, Settings};
use tilery_tiles::TileSet;

use crate::testing::Window;

/// Deals the board EOES and the rack AVLOTSL.
const SEED: u64 = 7;

fn playing() -> Window {
    let mut window = Window::new(SEED);
    window.click("Solo: Play");
    window.click("No limit");
    window
}

fn game(window: &Window) -> Option<Game> {
    window.saved().solo_game_in_progress().unwrap().map(|(_, game)| game)
}

fn enter(window: &mut Window, word: &str) {
    window.type_text(word);
    window.press(Key::Enter);
    window.settle();
}

fn click_first(window: &mut Window, name: &str) {
    let tile = window.harness.get_all_by_label(name).next().unwrap().rect();
    window.click_at(tile.center());
}

fn rack(window: &Window) -> String {
    letters(window, "Rack ")
}

fn word(window: &Window) -> String {
    letters(window, "Word ")
}

/// The letters of the tiles in a `place`, from the left.
fn letters(window: &Window, place: &str) -> String {
    let mut tiles: Vec<_> = window.harness.query_all_by_label_contains(place).collect();
    tiles.sort_by(|a, b| a.rect().left().total_cmp(&b.rect().left()));
    tiles.iter().map(|tile| tile.accesskit_node().label().unwrap().replace(place, "")).collect()
}

/// Opens a game whose pool holds only `letters`.
fn playing_with(letters: &[(&str, u32)]) -> Window {
    let mut kinds = TileSet::english().kinds();
    for kind in &mut kinds {
        kind.count = letters
            .iter()
            .find(|(letter, _)| *letter == kind.letter)
            .map_or(0, |&(_, count)| count);
    }
    let mut window = Window::opened(SEED, |shell| {
        shell.services.solo.set_settings(&Settings::new(None, true, &kinds).unwrap()).unwrap();
        super::open(shell);
    });
    window.settle();
    window.press(Key::Enter);
    window
}

#[test]
fn a_whole_game_by_keyboard_ends_with_the_bonus_and_then_the_menu() {
    let mut window = Window::new(SEED);
    window.press(Key::Tab);
    window.press(Key::Enter);
    assert!(window.shows("exactly one board letter"));
    window.click("No limit");

    while let Some(game) = game(&window) {
        match game.best_word(&Lexicon::english()) {
            Some(best) => enter(&mut window, &best.word.to_lowercase()),
            None => enter(&mut window, &format!("-{}", game.alphabet().notation(game.rack()[0]))),
        }
        assert_ne!(self::game(&window), Some(game), "the turn was played");
    }
    let saved = window.saved();
    let finished = saved.solo_game(saved.solo_scores().unwrap()[0].id).unwrap();
    assert_eq!(finished.ending(), Some(Ending::PoolRanOut));
    window.settle();
    assert!(
        window.shows("10 more points") && !window.shows("You found"),
        "points were not the aim"
    );

    window.press(Key::Enter);
    assert!(window.shows(&format!("Best {}", finished.score())) && window.shows("Solo: Play"));
}

#[test]
fn clicked_tiles_are_previewed_and_the_clicked_board_letter_is_the_one_replaced() {
    let mut window = playing();
    for tile in ["Rack L", "Rack O", "Rack T", "Board S"] {
        click_first(&mut window, tile);
    }
    assert!(window.shows("LOTS scores 4") && window.shows("Another board letter fits too"));
    assert_eq!(rack(&window), "AVSL");
    window.click("Play");

    let game = game(&window).unwrap();
    let board = game.alphabet().word(game.board());
    assert!(["EOEL", "EOEO", "EOET"].contains(&board.as_str()), "{board}");
    assert!(window.shows("goes to the board"));
}

#[test]
fn a_number_names_the_board_letter() {
    let mut window = playing();
    enter(&mut window, "lots4");
    let game = game(&window).unwrap();
    assert!(game.alphabet().word(game.board()).starts_with("EOE"));
}

#[test]
fn escape_straight_after_a_letter_takes_it_back_and_stays_in_the_game() {
    let mut window = playing();
    window.type_and_press("s", Key::Escape);
    assert_eq!((word(&window), rack(&window)), (String::new(), "AVLOTSL".to_owned()));
}

#[test]
fn a_refused_word_says_why_and_an_unknown_one_can_be_added() {
    let mut window = playing();
    for (word, why) in
        [("zoo", "Z is missing"), ("vat", "No board letter"), ("leet", "Two board letters")]
    {
        enter(&mut window, word);
        assert!(window.shows(why), "{word}");
        window.press(Key::Escape);
    }
    enter(&mut window, "vle");
    assert!(window.shows("VLE is not in the word list"));
    assert!(game(&window).unwrap().turns().is_empty());

    window.click("Add it to my words and play it");
    assert_eq!(game(&window).unwrap().score(), 6);
    assert!(window.saved().lexicon("english").unwrap().contains_text("vle"));
}

#[test]
fn the_rack_is_reordered_and_swapped_by_mouse_and_by_key() {
    let mut window = playing();
    let place = |window: &Window, name| window.harness.get_by_label(name).rect().center();
    window.drag(place(&window, "Rack A"), place(&window, "Rack T"));
    assert_eq!(rack(&window), "VLOTASL");
    window.harness.get_by_label("Rack V").focus();
    window.settle();
    window.harness.key_press_modifiers(Modifiers::SHIFT, Key::ArrowRight);
    window.settle();
    assert_eq!(rack(&window), "LVOTASL");
    window.click("Shuffle");
    assert_ne!(rack(&window), "LVOTASL");

    window.click("Swap…");
    window.click("Rack V");
    window.type_text("t");
    window.click("Swap");
    assert_eq!(game(&window).unwrap().turns()[0].letters, "VT");
}

#[test]
fn a_hint_comes_in_steps_and_the_game_waits_through_a_restart() {
    let mut window = Window::new(SEED);
    for control in ["Family", "The whole list", "Back to Back", "Solo: Play", "15 turns"] {
        window.click(control);
    }
    enter(&mut window, "lots");
    assert!(window.shows("Fair. The best word scored 10"));
    let best = game(&window).unwrap().best_word(&Lexicon::english()).unwrap();
    window.click("Hint");
    assert!(window.shows(&format!("scores {}", best.points)) && !window.shows("starts with"));
    window.click("Hint");

    let mut window = window.restart();
    window.click("Solo: Continue · turn 2, 4 points");
    assert!(window.shows(&format!("starts with {}", &best.word[..1])) && !window.shows("Got it"));
    window.click("Hint");
    assert!(window.shows(&best.word) && window.shows("SCORE · HINTS"));
    enter(&mut window, &best.word);
    assert!(window.shows("Perfect!"));
}

#[test]
fn a_held_question_mark_takes_one_step_of_the_hint() {
    let mut window = playing();
    for _ in 0..3 {
        let (key, modifiers) = (Key::Questionmark, Modifiers::SHIFT);
        let down = Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
        window.harness.input_mut().events.extend([down, Event::Text("?".to_owned())]);
        window.settle();
    }
    assert!(window.shows("Hint ·") && !window.shows("starts with"));
}

#[test]
fn with_no_word_to_make_the_game_offers_a_swap_or_the_end() {
    let mut window = playing_with(&[("V", 20)]);
    assert!(window.shows("No word can be made") && window.shows("Swap…"));
    window.click("Finish");
    window.press(Key::Enter);
    assert_eq!(window.saved().solo_scores().unwrap()[0].score, 0);
}

#[test]
fn the_daily_game_leaves_the_game_in_progress_alone_and_counts_a_streak() {
    let mut window = playing();
    enter(&mut window, "lots");
    window.press(Key::Escape);
    window.click("Solo: Daily");
    assert!(window.shows("Turn 1 of 10"));
    window.follow_hints();
    assert!(window.shows("Genius") && window.shows("Your daily streak is 1 day"));
    assert!(!window.shows("Game over"));
    window.click("Menu");
    assert!(window.shows("Continue · turn 2, 4 points") && window.shows("streak 1"));
    assert!(window.shows("Solo: Daily ✓"));
}

#[test]
fn settings_show_the_pool_refuse_nonsense_and_spare_the_game_in_progress() {
    let mut window = playing();
    window.press(Key::Escape);
    window.click("Solo: Settings");
    assert!(window.shows("98 letters") && window.shows("keeps its own"));
    window.click("Raise count of Q");
    assert!(window.shows("99 letters"));

    window.click("Limit the turns");
    window.click("maximum turns");
    window.type_text("0");
    window.click("Save");
    assert!(window.shows("must be from 1 to"));
    assert_eq!(window.saved().solo_settings().unwrap(), Settings::default());

    window.click("Raise maximum turns");
    window.click("Save");
    let saved = window.saved().solo_settings().unwrap();
    assert_eq!((saved.max_turns(), saved.tiles().total()), (Some(1), 99));
    assert_eq!(game(&window).unwrap().settings(), &Settings::default());
}

#[test]
fn statistics_list_export_and_clear_only_after_asking() {
    let mut window = playing();
    enter(&mut window, "lots");
    window.click("Finish game");
    window.click("Finish");
    window.click("Menu");
    window.click("Solo: Statistics");
    let row = window.harness.get_by_label_contains("4 1 4.00").rect();
    window.click_at(row.center());
    assert!(window.shows("No limit on turns") && window.shows("×12") && window.shows("LOTS"));
    window.click("Letters");
    assert!(window.shows("Chart of letters") && window.shows("–"));

    window.click("Word bank");
    let file = window.shell().services.files.data_folder().join("words.csv");
    window.click("Export CSV…");
    window.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
    enter(&mut window, file.to_str().unwrap());
    assert_eq!(std::fs::read_to_string(file).unwrap(), "word,times\nLOTS,1\n");
    window.click("Search the words");
    window.type_text("x");
    assert!(!window.shows("LOTS"));

    for (answer, left) in [("Cancel", 1), ("Clear", 0)] {
        window.click("Clear…");
        window.click(answer);
        assert_eq!(window.saved().solo_scores().unwrap().len(), left);
    }
}
