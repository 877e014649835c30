//! Making a level.

use egui_kittest::kittest::Queryable;

use super::*;

fn in_editor() -> Window {
    Window::opened(1, super::super::open_editor)
}

fn cell(window: &Window, column: u8, row: u8) -> egui::Pos2 {
    let cells = window.harness.get_by_label("The level's cells").rect();
    cells.lerp_inside([(f32::from(column) + 0.5) / 14.0, (f32::from(row) + 0.5) / 14.0])
}

#[test]
fn a_level_is_painted_tested_saved_and_then_found_in_the_chooser() {
    let mut window = in_editor();
    window.click("Explosive");
    window.drag(cell(&window, 0, 1), cell(&window, 6, 1));
    assert!(window.shows("7 bricks to break"));
    window.click("Mirror");
    window.click("Erase");
    window.click_at(cell(&window, 0, 1));
    assert!(window.shows("13 bricks to break"));
    window.click("Undo");
    window.click("Undo");
    window.click("Redo");
    for button in ["Power-ups", "Coin"] {
        window.click(button);
    }
    window.click_at(cell(&window, 2, 1));
    window.click("Lower Rows");

    window.click("Play-test");
    play_until(&mut window, "You win!", under_the_ball);
    window.click("Edit");
    assert!(window.saved().bricks_scores().unwrap().is_empty());

    window.click("Name of the level");
    window.type_text("Fuse/1");
    window.click("Save");
    window.press(Key::Enter);
    let path = window.shell().services.files.data_folder().join("levels/My levels/Fuse-1.txt");
    let text = std::fs::read_to_string(path).unwrap();
    assert!(text.starts_with("Name: Fuse/1\nBricks:\n..............\n**************\n"));
    assert!(text.contains("\n..1...........\n") && text.lines().count() == 3 + 2 * 13);

    for button in ["Back to Menu", "Bricks: Levels", "My levels 1"] {
        window.click(button);
    }
    assert!(window.shows("Level 1: Fuse/1") && kept(&window).is_empty());
}

#[test]
fn the_keyboard_paints_and_sealed_bricks_are_pointed_out() {
    let mut window = in_editor();
    for key in [Key::ArrowDown, Key::Space] {
        window.press(key);
    }
    assert!(window.shows("Row 1, column 1: Red"));
    window.click("Steel");
    for key in [Key::ArrowDown, Key::F, Key::Space] {
        window.press(key);
    }
    assert!(window.shows("1 brick can't be reached: steel is in the way"));
}

#[test]
fn unsaved_work_is_not_left_without_a_warning() {
    let mut window = in_editor();
    window.click_at(cell(&window, 3, 3));
    window.press(Key::Escape);
    window.click("Keep editing");
    assert!(window.shows("1 brick to break"));

    window.ask_to_close();
    window.click("Keep editing");

    window.click("Back to Menu");
    window.click("Discard the changes");
    assert!(window.shows("Bricks: Play") && kept(&window).is_empty());
}

/// The number of bricks in each draft that is on the disk.
fn kept(window: &Window) -> Vec<usize> {
    window
        .saved()
        .bricks_drafts()
        .unwrap()
        .iter()
        .map(|(_, level)| level.bricks().count())
        .collect()
}

#[test]
fn unsaved_work_is_on_the_disk_after_each_change_and_is_offered_back() {
    let mut window = in_editor();
    window.drag(cell(&window, 0, 1), cell(&window, 4, 1));
    assert_eq!(kept(&window), [5]);
    window.click("Undo");
    assert!(kept(&window).is_empty());
    window.click("Redo");
    window.click("Name of the level");
    window.type_text("Half done");
    assert_eq!(window.saved().bricks_drafts().unwrap()[0].1.name, "Half done");

    let mut window = window.restart();
    assert!(window.shows("Your unsaved level is waiting"));
    window.click("Level editor");
    assert!(window.shows("Half done · 5 bricks"));
    window.click("Carry on");
    assert!(window.shows("5 bricks to break") && window.shows("Unsaved changes"));
    window.click("Mirror");
    assert_eq!(kept(&window), [10]);
    window.click("Save");
    window.press(Key::Enter);
    assert!(window.shows("Half done.txt") && kept(&window).is_empty());
}

#[test]
fn a_draft_that_is_put_off_stays_beside_the_next_until_it_is_discarded() {
    let mut window = in_editor();
    window.click_at(cell(&window, 3, 3));
    let mut window = window.restart();
    window.click("Level editor");
    window.press(Key::Escape);
    window.drag(cell(&window, 0, 1), cell(&window, 1, 1));
    assert_eq!(kept(&window), [2, 1]);

    let mut window = window.restart();
    window.click("Level editor");
    window.click("Discard it");
    assert!(window.shows("Untitled · 1 brick") && kept(&window) == [1]);
}
