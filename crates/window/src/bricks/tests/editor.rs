//! Making a level.

use egui_kittest::kittest::Queryable;

use tilery_bricks::Level;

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
    assert!(window.shows("in My levels") && kept(&window).is_empty());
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

fn own_levels(window: &mut Window) -> Vec<Level> {
    window.shell().services.bricks.own_levels.all().into_iter().flat_map(|own| own.level).collect()
}

#[test]
fn things_are_placed_by_pointer_or_keys_erased_tried_and_saved() {
    let mut window = in_editor();
    window.click_at(cell(&window, 3, 3));
    window.click("Things");
    window.drag(cell(&window, 0, 3), cell(&window, 9, 3));
    for button in ["Bumper", "Raise Pace", "Lower Ball speed, %", "The other way"] {
        window.click(button);
    }
    window.click_at(cell(&window, 5, 8));
    window.click_at(cell(&window, 6, 9));
    window.click("Portal");
    for key in [Key::ArrowDown, Key::Space, Key::ArrowDown, Key::ArrowRight, Key::Space] {
        window.press(key);
    }
    window.click("Erase");
    window.click_at(cell(&window, 6, 9));

    window.click("Play-test");
    play_until(&mut window, "You win!", under_the_ball);
    window.click("Edit");
    window.click("Save");
    window.type_and_press("Moving", Key::Enter);
    let things = "Things:\nSlide 1,4 to 10,4\nBumper 6,9 pace -4\nPortal 1,1 to 2,2 pace -4\n";
    let text = own_levels(&mut window)[0].to_string();
    assert!(text.starts_with("Name: Moving\nBall speed: 99%") && text.ends_with(things), "{text}");
}

#[test]
fn own_levels_are_renamed_put_in_order_edited_and_deleted_without_a_path() {
    let mut window = in_editor();
    for name in ["Zig", "Alp", "Zig"] {
        window.click_at(cell(&window, 3, 3));
        window.fill("Name of the level", name);
        window.click("Save");
        window.click("New level");
    }
    let names =
        |window: &mut Window| Vec::from_iter(own_levels(window).into_iter().map(|it| it.name));
    assert_eq!(names(&mut window), ["Zig", "Alp", "Zig"]);
    for button in ["Back to Menu", "Bricks: Levels", "My levels 3", "Rename, order or delete…"] {
        window.click(button);
    }
    window.click("Move up Alp");
    window.click("Rename Alp");
    window.fill("Its name", "Peak");
    window.click("Save it");
    window.click("Edit Peak");
    window.click_at(cell(&window, 4, 4));
    window.click("Save");
    window.click("Back to My levels");
    window.click_first("Delete Zig");
    window.click("Delete");
    assert_eq!(names(&mut window), ["Peak", "Zig"]);
    window.click("Back to Levels");
    window.click("Play from the start");
    assert_eq!((&*saved_run(&window).level().name, saved_run(&window).bricks_left()), ("Peak", 2));
}
