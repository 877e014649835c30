//! The word finder and the word lists, through the window.

use eframe::egui::Key;

use crate::window::testing::Window;

#[test]
fn the_finder_checks_hooks_anagrams_and_patterns() {
    let mut window = Window::new(1);
    window.click("Word finder");
    window.type_text("jacket");
    assert!(window.shows("JACKET is in the list") && window.shows("Back hooks: S."));
    window.type_text("?");
    assert!(window.shows("choose Anagrams or Pattern"));
    window.click("Anagrams");
    assert!(window.shows("JACKETS") && window.shows("TACK"));
    window.click("Pattern");
    assert!(window.shows("1 word") && !window.shows("TACK"));
    window.click("Two-letter words");
    assert!(window.shows("QI"));
}

#[test]
fn a_list_is_imported_with_its_report_and_its_definitions() {
    let mut window = Window::new(1);
    let file = window.shell().env.data_dir().join("spanish club.txt");
    std::fs::write(&file, "ocho\tel número 8\nkilo\tmil\n").unwrap();
    window.click("Word lists");
    window.click("Import a list…");
    window.type_text(file.to_str().unwrap());
    window.press(Key::Enter);
    window.press(Key::Enter);
    while window.shows("Reading the words") {
        window.settle();
    }
    window.settle();
    assert!(
        window.shows("Kept 1 word as spanish club")
            && window.shows("a letter that these tiles lack")
    );
    window.click("Done");

    window.click("Finder");
    window.click("Word list");
    window.click("spanish club");
    window.click("A word");
    window.type_text("ocho");
    window.click("OCHO");
    assert!(window.shows("el número 8"));
}

#[test]
fn own_words_are_added_and_undone() {
    let mut window = Window::new(1);
    window.click("Word finder");
    window.click("My words");
    window.click("A word");
    window.type_text("tileryy");
    window.press(Key::Enter);
    let is_valid =
        |window: &Window| window.saved().lexicon("english").unwrap().contains_text("tileryy");
    assert!(is_valid(&window));
    window.click("TILERYY added Click to undo");
    assert!(!is_valid(&window) && window.shows("No words of your own yet"));
}
