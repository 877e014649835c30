//! The window around the games: the home screen, help and preferences.

use std::path::PathBuf;
use std::sync::Arc;

use egui::os::OperatingSystem;
use egui::{Event, ImeEvent, Key, Modifiers, PointerButton, Popup, Rect, Theme, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use super::testing::Window;
use super::widgets::FilePicker;
use super::{FileAnswer, FileChooser, FileRequest};

const FROM_HOME: [&str; 8] = [
    "Solo: Play",
    "Solo: Statistics",
    "Solo: Settings",
    "Word finder",
    "Word lists",
    "Level editor",
    "Sound and appearance",
    "Help",
];

#[test]
fn screens_fit_the_smallest_window_come_to_rest_and_close_with_esc() {
    let size = vec2(900.0, 600.0);
    let mut window = Window::opened(1, |shell| {
        shell.services.database.set_preference("solo.rules_shown", &true).unwrap()
    });
    window.resize(size);
    for screen in FROM_HOME {
        window.click(screen);
        // This fails if frames keep being asked for.
        window.harness.run();
        let whole = Rect::from_min_size([0.0, 0.0].into(), size);
        for button in window.harness.query_all_by_role(egui::Role::Button) {
            assert!(
                whole.contains_rect(button.rect()),
                "{:?} in {screen}",
                button.accesskit_node().label()
            );
        }
        window.press(Key::Escape);
        assert!(window.shows("Solo: Daily"), "Esc leaves {screen}");
    }
}

#[test]
fn the_frame_that_takes_a_click_or_a_key_shows_its_answer() {
    let mut window = Window::new(1);
    let pos = window.harness.get_by_label("Solo: Play").rect().center();
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    window.harness.hover_at(pos);
    for pressed in [true, false] {
        window.harness.event(Event::PointerButton { pos, button, pressed, modifiers });
    }
    window.harness.step();
    assert!(window.shows("No limit"));

    window.click("No limit");
    let (key, physical_key) = (Key::Escape, None);
    window.harness.event(Event::Key { key, physical_key, pressed: true, repeat: false, modifiers });
    window.harness.step();
    assert!(window.shows("Solo: Continue"));
}

#[test]
fn a_button_that_is_held_for_a_while_is_still_clicked() {
    let mut window = Window::new(1);
    let pos = window.harness.get_by_label("Solo: Play").rect().center();
    window.harness.hover_at(pos);
    window.harness.drag_at(pos);
    window.harness.run_steps(30);
    window.harness.drop_at(pos);
    window.settle();
    assert!(window.shows("No limit"));
}

#[test]
fn preferences_are_remembered_and_a_missing_sound_device_is_mentioned() {
    let mut window = Window::new(1);
    window.click("Sound and appearance");
    assert!(window.shows("No sound device was found"));
    for choice in ["Light", "Large", "Reduce motion", "Music volume"] {
        window.click(choice);
    }
    window.harness.key_press_modifiers(Modifiers::COMMAND, Key::M);
    window.settle();
    assert_eq!(window.harness.ctx.theme(), Theme::Light);

    let mut window = window.restart();
    let preferences = window.shell().preferences;
    assert_eq!(preferences.theme, super::preferences::Theme::Light);
    assert_eq!((preferences.text_percent, preferences.volumes.music), (115, 50));
    assert!(preferences.reduce_motion && preferences.volumes.muted);
}

#[test]
fn help_has_a_page_for_each_game() {
    let mut window = Window::new(1);
    window.click("Help");
    for (tab, text) in
        [("Solo", "board letter"), ("Crossword", "blank"), ("Bricks", "paddle"), ("About", "MIT")]
    {
        window.click(tab);
        assert!(window.shows(text), "{tab}");
    }
}

#[test]
fn a_damaged_database_is_set_aside_and_its_backup_offered() {
    let mut window = Window::new(7);
    window.click("Solo: Play");
    window.click("15 turns");
    let today = window.shell().services.clock.today();
    window.saved().back_up(today).unwrap();

    let mut window =
        window.restart_after(|folder| std::fs::write(folder.join("tilery.db"), [7; 9000]).unwrap());
    window.settle();
    assert!(window.shows("tilery-damaged-1.db") && window.shows("Solo: Play"));
    window.click("Restore the backup");
    assert!(window.shows("Solo: Continue"));
}

#[test]
fn the_choices_in_a_database_of_format_1_are_remembered() {
    let old = include_bytes!("../../tilery/tests/formats/1.db");
    let mut window = Window::new(1).restart_after(|folder| {
        std::fs::write(folder.join("tilery.db"), old).unwrap();
    });
    let preferences = window.shell().preferences;
    assert!(preferences.theme == super::preferences::Theme::Light && preferences.volumes.muted);
    window.click("Crossword: New game");
    assert!(window.shows("25 minutes each"));
}

#[test]
fn esc_closes_an_open_list_and_only_then_the_screen() {
    let mut window = Window::new(1);
    window.click("Crossword: New game");
    let list = window.harness.query_all_by_role(egui::Role::ComboBox).next().unwrap().rect();
    window.click_at(list.center());
    assert!(Popup::is_any_open(&window.harness.ctx));
    window.press(Key::Escape);
    assert!(!Popup::is_any_open(&window.harness.ctx) && window.shows("Start game"));
    window.press(Key::Escape);
    assert!(window.shows("Solo: Daily"));
}

#[test]
fn a_held_key_acts_once() {
    let mut window = Window::new(7);
    window.click("Solo: Daily");
    window.hold(Modifiers::NONE, Key::Escape);
    assert!(!window.shows("Got it") && !window.shows("Solo: Daily"), "only the dialog closes");

    window.hold(Modifiers::COMMAND, Key::H);
    window.hold(Modifiers::COMMAND, Key::M);
    let today = window.shell().services.clock.today();
    assert_eq!(window.saved().solo_daily_game(today).unwrap().unwrap().1.events().len(), 1);
    assert!(window.shell().preferences.volumes.muted);
}

#[test]
fn a_mac_has_a_key_for_a_hint_and_takes_composed_letters() {
    let mut window = Window::new(7);
    window.harness.ctx.set_os(OperatingSystem::Mac);
    window.click("Solo: Play");
    window.click("No limit");
    assert!(window.harness.output().platform_output.ime.is_some());
    window.hold(Modifiers::CTRL, Key::H);
    window.harness.event(Event::Ime(ImeEvent::Commit("lóts".to_owned())));
    window.press(Key::Enter);
    let (_, game) = window.saved().solo_game_in_progress().unwrap().unwrap();
    assert_eq!((game.used_hints(), game.score()), (true, 4));
}

#[test]
fn closing_asks_first_if_it_would_lose_turns_and_saves_them_if_it_can() {
    let mut blocked = None;
    let mut window = Window::new(7).restart_after(|folder| {
        // With a folder in its place, the lock that every start takes can't be written.
        let lock = blocked.insert(folder.join("tilery.lock"));
        std::fs::remove_file(&lock).and_then(|()| std::fs::create_dir(&lock)).unwrap();
    });
    window.click("Solo: Play");
    window.click("No limit");
    assert!(window.shows("Not saving"));
    window.ask_to_close();
    assert!(window.shows("Close without saving?"));
    window.click("Stay");

    std::fs::remove_dir(blocked.unwrap()).unwrap();
    window.ask_to_close();
    assert!(!window.shows("Close without saving?") && !window.shows("Not saving"));
    assert!(window.saved().solo_game_in_progress().unwrap().is_some());
}

/// A chooser in which the player always picks this file.
struct Picks(PathBuf);

impl FileChooser for Picks {
    fn browse(&self, _request: FileRequest, answer: Box<dyn FnOnce(FileAnswer) + Send>) {
        answer(FileAnswer::Chosen(self.0.clone()));
    }

    fn takes_dropped_files(&self) -> bool {
        false
    }
}

#[test]
fn browsing_opens_the_file_that_the_platform_chose_or_says_that_it_has_no_chooser() {
    let mut window = Window::new(1);
    for button in ["Bricks: Levels", "Open a file…", "Browse…"] {
        window.click(button);
    }
    assert!(window.shows("no file chooser") && window.shows("or drop it here"));

    let files = window.shell().services.files.clone();
    let level = files.data_folder().join("level.txt");
    std::fs::write(&level, "1 1 1").unwrap();
    FilePicker::install(&window.harness.ctx, files, Arc::new(Picks(level)));
    window.settle();
    assert!(!window.shows("or drop it here"));
    window.click("Browse…");
    assert!(window.shows("3 bricks left"));
}

#[test]
fn an_export_is_imported_on_another_computer_and_the_import_can_be_undone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("all.tilery").display().to_string();
    let mut here = Window::new(7);
    here.click("Solo: Play");
    here.click("15 turns");
    here.press(Key::Escape);
    here.click("Your data");
    here.click("Export everything…");
    here.fill("Path of the file", &file);
    here.click("Save");
    assert!(here.shows("Everything is in"));

    let mut there = Window::new(8);
    there.click("Your data");
    there.click("Import…");
    there.enter(&file);
    there.click("Replace");
    assert!(there.shows("Solo: Continue"));

    there.click("Your data");
    there.click_first("Go back to");
    there.click("Replace");
    assert!(there.shows("Solo: Play"));
}

#[test]
fn a_file_that_is_no_export_replaces_nothing() {
    let mut window = Window::new(7);
    window.click("Your data");
    window.click("Import…");
    window.pick_file("notes.tilery", "not a database");
    window.click("Replace");
    assert!(window.shows("is not Tilery's data") && !window.shows("Go back to"));
}
