//! Writing down a game from a real board.

use egui::Key;
use tilery_crossword::Record;

use crate::testing::Window;

const TURN: &str = "8H WORD or -ABC";

fn recording() -> Window {
    let mut window = Window::new(1);
    window.click("Crossword: Coach");
    window.click("Record a game");
    window.fill("Player 1", "Ann");
    window.fill("Player 2", "Ben");
    window.click("Start the sheet");
    window
}

fn events(window: &Window) -> Vec<String> {
    let gcg = window.saved().crossword_sheets().unwrap()[0].record().to_string();
    gcg.lines().filter(|line| line.starts_with('>')).map(str::to_owned).collect()
}

#[test]
fn slips_challenges_and_penalties_are_kept_as_written() {
    let mut window = recording();
    window.enter("8g cat");
    window.fill("Rack", "opx");
    window.fill("Score", "7");
    window.click_first("I8,");
    window.click_first("I8,");
    window.type_text("tpo");
    assert!(window.shows("+7 is recorded, but the board gives +8"));
    window.press(Key::Enter);
    window.fill(TURN, "8G CATz");
    window.click("Add");
    window.click("Challenge…");
    window.click("The play came off");
    window.enter("-3");
    window.click("Overtime…");
    window.click("Deduct 10");
    window.click("End game…");
    window.fill("Tiles left to Ann", "qi");
    window.press(Key::Enter);
    let expected = [
        ">Ann: 8G CAT +10 10",
        ">Ben: OPX I8 .PO +7 7",
        ">Ann: 8G ...z +5 15",
        ">Ann: -- -5 10",
        ">Ben: -3 +0 7",
        ">Ben: (QI) +22 29",
        ">Ann: (time) -10 0",
    ];
    assert_eq!(events(&window), expected);

    let read_back = Record::from_gcg(&window.exported(), None).unwrap().record;
    assert!(read_back.to_string().contains(&expected.join("\n")));
}

#[test]
fn a_play_that_stands_gains_any_number_of_points() {
    let mut window = recording();
    window.enter("8G CAT");
    window.enter("9G OX");
    window.click("Challenge…");
    assert!(window.shows("At 5 for each word, its 3 words gain 15."));
    window.fill("points gained", "15");
    window.click("It stood, and gained 15");
    assert!(events(&window)[2].contains("(challenge) +15"));
}

#[test]
fn a_sheet_that_was_changed_or_deleted_elsewhere_says_so() {
    let mut window = recording();
    window.enter("8G CAT");
    let other = window.saved();
    let mut theirs = other.crossword_sheets().unwrap().remove(0);
    let three = "#player1 Eva\n#player2 Luis\n#player3 Sol\n>Eva: 8G DOG +10 10";
    other.save_crossword_sheet(&mut theirs, Record::from_gcg(three, None).unwrap().record).unwrap();
    window.enter("I8 TOP");
    assert!(window.shows("The game has changed") && window.shows("Luis's turn"));
    window.enter("I8 GO");
    assert_eq!(events(&window), [">Eva: 8G DOG +10 10", ">Luis: I8 .O +4 4"]);

    other.delete_crossword_sheet(theirs.id()).unwrap();
    window.click("Pass");
    assert!(window.shows("its score sheet is no longer there") && window.shows("Recorded games"));
}

#[test]
fn an_earlier_turn_is_corrected_after_a_restart_and_that_can_be_undone() {
    let mut window = recording();
    window.enter("8G CAT");
    window.enter("I8 TOP");
    let mut window = window.restart();
    window.click("Crossword: Coach");
    window.click("Recorded games");
    window.press(Key::Enter);

    window.click("Ann 8G CAT +10 10");
    window.fill(TURN, "I7 CAT");
    assert!(window.shows("Line 2 would no longer fit"));
    window.fill(TURN, "8G HAT");
    window.click("Change");
    assert_eq!(events(&window), [">Ann: 8G HAT +12 12", ">Ben: I8 .OP +6 6"]);
    window.click("Undo");
    assert_eq!(events(&window)[0], ">Ann: 8G CAT +10 10");
}
