//! The word finder and the word lists, through the window.

use egui::Key;

use crate::testing::Window;

#[test]
fn the_finder_checks_hooks_anagrams_and_patterns() {
    let mut window = Window::new(1);
    window.click("Word finder");
    window.type_text("jacket");
    assert!(window.shows("JACKET is in the list") && window.shows("Back hooks: S."));
    window.type_text("?");
    assert!(window.shows("choose Anagrams or Pattern"));
    window.click("Anagrams");
    assert!(window.shows("JACKETs") && window.shows("JACKEr"));
    window.click("Pattern");
    assert!(window.shows("1 word") && !window.shows("JACKEr"));
    window.click("Two-letter words");
    assert!(window.shows("QI"));
}

/// Opens the word lists, and has a file of this name read.
fn reading(name: &str, bytes: impl AsRef<[u8]>) -> Window {
    let mut window = Window::new(1);
    window.click("Word lists");
    read(&mut window, name, bytes);
    window
}

fn read(window: &mut Window, name: &str, bytes: impl AsRef<[u8]>) {
    window.click("Import a list…");
    pick(window, name, bytes);
}

fn pick(window: &mut Window, name: &str, bytes: impl AsRef<[u8]>) {
    let file = window.shell().services.files.data_folder().join(name);
    std::fs::write(&file, bytes).unwrap();
    window.type_text(file.to_str().unwrap());
    window.press(Key::Enter);
    wait(window);
}

fn wait(window: &mut Window) {
    while window.shows("Reading the words") {
        window.settle();
    }
    window.settle();
}

fn choose(window: &mut Window, menu: &str, option: &str) {
    window.click(menu);
    window.click(option);
    wait(window);
}

fn has(window: &Window, list: &str, word: &str) -> bool {
    window.saved().lexicon(list).is_ok_and(|list| list.contains_text(word))
}

#[test]
fn a_list_is_shown_before_it_replaces_another() {
    let mut window = reading("club.txt", "cat\ndog\n");
    assert!(window.shows("CAT  DOG") && !has(&window, "club", "cat"));
    window.click("Import list");
    assert!(has(&window, "club", "cat"));

    read(&mut window, "club.txt", "emu\nx-ray\nyo-yo\n");
    assert!(window.shows("This replaces the list club, of 2 words.") && window.shows("EMU"));
    assert!(window.shows("most of the file was skipped") && window.shows("line 2: \"x-ray\""));
    window.click("Cancel");
    assert!(has(&window, "club", "cat") && !has(&window, "club", "emu"));
}

#[test]
fn of_two_columns_of_words_the_player_must_choose() {
    let mut window = reading("pairs.csv", "dog,hund\ncat,katze\n");
    window.click("Import list");
    assert!(window.shows("choose where they are") && !has(&window, "pairs", "dog"));
    choose(&mut window, "Column", "Column 2 (hund, katze)");
    assert!(window.shows("HUND  KATZE") && !window.shows("choose where they are"));
    window.click("Import list");
    assert!(has(&window, "pairs", "hund") && !has(&window, "pairs", "dog"));
}

#[test]
fn the_encoding_and_a_file_of_tiles_can_be_chosen() {
    let mut window = reading("old.txt", b"b\0i\0r\0\n\0");
    assert!(window.shows("not a text file"));
    choose(&mut window, "Encoding", "Unicode (UTF-16LE)");
    assert!(window.shows("BIR"));
    window.click("Language");
    window.click("Tiles from a file…");
    pick(&mut window, "turkish.tiles", "B 2 3\nI 4 2\nİ 7 1\nR 6 1\n");
    assert!(window.shows("BİR"));
    window.click("Import list");
    assert_eq!(window.saved().word_list_tiles("old").unwrap().unwrap().total(), 19);
}

#[test]
fn a_change_that_cannot_reach_the_disk_is_not_claimed() {
    let mut window = reading("club.txt", "cat\ndog\n");
    window.click("Import list");
    // A folder in the place of its log leaves the database readable, and takes no writes.
    let mut window =
        window.restart_after(|data| std::fs::create_dir(data.join("tilery.db-wal")).unwrap());
    window.click("Word lists");
    read(&mut window, "other.txt", "emu\n");
    for _ in 0..3 {
        window.click("Import list");
        assert!(window.shows("Not saved") && !window.shows("Kept"));
    }
    window.click("Cancel");
    window.click("My words");
    window.click("A word");
    window.type_text("zzqa");
    for _ in 0..3 {
        window.click("Add");
        assert!(window.shows("No words of your own yet") && !window.shows("ZZQA counts"));
    }
}

#[test]
fn a_list_is_imported_with_its_report_and_its_definitions() {
    let mut window = reading("spanish club.txt", "ocho\tel número 8\nkilo\tmil\n");
    assert!(window.shows("Found 1 word") && window.shows("a letter that these tiles lack"));
    window.press(Key::Enter);
    assert!(window.shows("Kept 1 word as spanish club"));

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

#[test]
fn the_tile_editor_keeps_the_rules_of_a_set() {
    let mut window = Window::new(1);
    window.click("Crossword: New game");
    window.click("Edit…");
    window.click("Open a file…");
    pick(&mut window, "mine.txt", "A 9 1\nCH 9 5\nspellings: CH Č\nexchange-minimum: 2\n");
    window.click("Raise points of A");
    window.click("Done");
    window.click("Start game");
    let store = window.saved();
    let saved = store.crossword_game(store.crossword_games().unwrap()[0].id).unwrap();
    let tiles = saved.game().setup().tiles();
    assert_eq!((tiles.name(), tiles.exchange_minimum()), ("mine (edited)", 2));
    assert_eq!(tiles.alphabet().letter("č"), tiles.alphabet().letter("CH"));
}
