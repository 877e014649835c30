//! Making a level.

use egui_kittest::kittest::Queryable;

use super::*;

fn in_editor() -> Window {
    Window::opened(1, super::super::open_editor)
}

fn cell(window: &Window, column: u8, row: u8) -> eframe::egui::Pos2 {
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
    let path = window.shell().env.data_dir().join("levels/My levels/Fuse-1.txt");
    let text = std::fs::read_to_string(path).unwrap();
    assert!(text.starts_with("Name: Fuse/1\nBricks:\n..............\n**************\n"));
    assert!(text.contains("\n..1...........\n") && text.lines().count() == 3 + 2 * 13);

    for button in ["Back to Bricks", "Bricks: Levels", "My levels 1"] {
        window.click(button);
    }
    assert!(window.shows("Level 1: Fuse/1"));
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

    let viewport = window.harness.input_mut().viewports.values_mut().next().unwrap();
    viewport.events.push(eframe::egui::ViewportEvent::Close);
    window.settle();
    window.click("Keep editing");

    window.click("Back to Bricks");
    window.click("Discard the changes");
    assert!(window.shows("Bricks: Play"));
}
