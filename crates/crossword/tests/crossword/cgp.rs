//! Reading and writing positions.

use tilery_crossword::{ImportedPosition, Position, Record};
use tilery_tiles::TileSet;

use crate::{CAT, EMPTY, position};

#[test]
fn a_position_is_written_as_it_was_read() {
    for cgp in [
        "15/15/15/15/15/15/15/6CaT6/15/15/15/15/15/15/15 DEGINO?/ 0/8 0",
        "15/15/15/15/15/15/15/7[CH]A[ll]5/15/15/15/15/15/15/15 AEIO[RR]ST/ 0/14 0 ld spanish;",
        &format!("{CAT} A/B/C -1/2/3 4 lex nwl; cr 5pt; bb 35; etl 1; mcnz 4; tmr 9000/-500/0;"),
        &format!("{CAT} - 5 0"),
    ] {
        assert_eq!(Position::from_cgp(cgp, None).unwrap().to_string(), cgp);
    }
}

#[test]
fn unknown_options_and_a_missing_semicolon_are_accepted() {
    let position = position(CAT, "A/ 0/0 0 gid x1; oru; lm 8G CAT;  bb 35\r\n");
    assert_eq!(position.rules.bingo_bonus, 35);
}

#[test]
fn the_view_hides_the_other_rack() {
    let view = position(CAT, "DOG/QUIZ 3/10 2").view();
    assert_eq!((view.unseen.len(), view.bag, view.opponents[0].tiles), (94, 87, 7));
    assert_eq!(view, position(CAT, "DOG/ 3/10 2").view());
}

#[test]
fn a_broken_position_is_refused_with_its_cause() {
    for (cgp, cause) in [
        (String::new(), "a position needs a board"),
        (format!("{} A/ 0/0 0", &EMPTY[3..]), "the board has 14 rows, not 15"),
        (format!("14/{} A/ 0/0 0", &EMPTY[3..]), "row 1: it adds up to 14 squares"),
        (format!("99999999999999999999A/{} A/ 0/0 0", &EMPTY[3..]), "row 1: it adds up to"),
        (format!("7*7/{} A/ 0/0 0", &EMPTY[3..]), "row 1: '*' is neither"),
        (format!("{CAT} ZZ/ 0/0 0"), "have 2 of Z, and the tile set has only 1"),
        (format!("{CAT} ABCDEFGH/ 0/0 0"), "a rack holds at most 7 tiles, not 8"),
        (format!("{CAT} A1/ 0/0 0"), "racks: there is no \"1\" tile"),
        (format!("{CAT} A/ 0 0"), "scores: there are 1 for 2 racks"),
        (format!("{CAT} A/ 0/x 0"), "scores: \"x\" is not a whole number"),
        (format!("{CAT} //// 0/0/0/0/0 0"), "1 to 4 players, not 5"),
        (format!("{CAT} A/ 0/0 -1"), "scoreless turns"),
        (format!("{CAT} A/ 0/0 0 ld klingon;"), "no tile set is called \"klingon\""),
        (format!("{CAT} A/ 0/0 0 cr never;"), "option cr"),
    ] {
        let error = Position::from_cgp(&cgp, None).unwrap_err().to_string();
        assert!(error.contains(cause), "{cgp}: {error}");
    }
}

#[test]
fn a_board_that_no_game_could_leave_is_explained() {
    let flaw =
        |board: &str| position(board, "/ 0/0 0").board.check_shape().map_err(|e| e.to_string());
    assert_eq!(flaw(CAT), Ok(()));
    for (board, cause) in [
        (CAT.replacen("15", "2Q12", 1), "C1 is cut off"),
        (CAT.replace("6CAT6", "CAT12"), "H8, is empty"),
        (CAT.replace("6CAT6", "7A7"), "one tile is no play"),
    ] {
        assert!(flaw(&board).unwrap_err().contains(cause), "{cause}");
    }
}

#[test]
fn a_blank_in_a_script_without_case_stays_a_blank() {
    let tiles = TileSet::parse("hebrew", "א 9 1\nב 9 3\n? 2").unwrap();
    let cgp =
        format!("{0}7א?ב6/{0}", "15/".repeat(7)).trim_end_matches('/').to_owned() + " / 0/0 0";
    let position = Position::from_cgp(&cgp, Some(&tiles)).unwrap();
    let blanks = ["H8", "I8"].map(|at| position.board.get(at.parse().unwrap()).unwrap().blank);
    assert_eq!(blanks, [false, true]);
    assert!(position.to_string().starts_with(&cgp));
}

#[test]
fn a_small_letter_without_a_capital_is_no_blank() {
    let tiles = TileSet::parse("greenlandic", "ĸ 9 1\n? 2").unwrap();
    let cgp = format!("{} ĸ/ 0/0 0", CAT.replace("6CAT6", "6ĸ?ĸ7"));
    let board = Position::from_cgp(&cgp, Some(&tiles)).unwrap().board;
    assert_eq!(board.placed().map(|(_, face)| face.blank).collect::<Vec<_>>(), [false, true]);
}

fn imported(rest: &str) -> Result<ImportedPosition, String> {
    Position::import_cgp(&format!("{CAT} {rest}"), None).map_err(|error| error.to_string())
}

#[test]
fn the_limit_on_overtime_and_an_unknown_rack_are_followed() {
    let options = "to 120000; tmr 9000/500; oru; ti 0; gid x; var classic; bdn CrosswordGame;";
    let read = imported(&format!("A/QZ 0/0 0 {options}")).unwrap();
    assert_eq!(read.position.rules.clock.unwrap().overtime_limit, Some(2));
    assert_eq!((read.position.hands[1].rack.len(), read.warnings), (0, vec![]));
}

#[test]
fn an_option_that_is_not_followed_is_named() {
    for (options, name) in [
        ("ti 3000", "ti"),
        ("lm 8G.CAT", "lm"),
        ("to 60000", "to"),
        ("tmr 1/1; to 90000", "to"),
        ("tmr 5000", "tmr"),
        ("cr triple", "cr"),
        ("bdn Mine", "bdn"),
        ("lex", "lex"),
        ("lexicon CSW24", "lexicon"),
    ] {
        let warnings = imported(&format!("A/ 0/0 0 {options};")).unwrap().warnings;
        assert!(warnings.len() == 1 && warnings[0].contains(&format!("{name:?}")), "{warnings:?}");
    }
}

#[test]
fn another_game_or_an_endless_clock_is_refused_by_name() {
    assert!(imported("A/ 0/0 0 var WordSmog;").unwrap_err().contains("variant \"WordSmog\""));
    let large =
        format!("{}21 A/ 0/0 0 bdn SuperCrosswordGame; ld english_super;", "21/".repeat(20));
    let error = Position::from_cgp(&large, None).unwrap_err().to_string();
    assert!(error.contains("\"SuperCrosswordGame\" is 21 by 21"), "{error}");
    assert!(imported("A/ 0/0 0 tmr 59940000/0;").is_ok());
    assert!(imported("A/ 0/0 0 tmr 59940001/0;").unwrap_err().contains("at most 999 minutes"));

    // A stored puzzle may have such a clock, and must still open.
    let stored =
        format!("#player1 a a\n#player2 b b\n#tilery-start {CAT} A/ 0/0 0 tmr 99999999/0;");
    let start = Record::from_gcg(&stored, None).unwrap().record.start;
    assert_eq!(start.hands[0].millis_left, Some(99_999_999));
}

#[test]
fn tiles_after_oru_are_known_and_the_rest_of_the_rack_is_not() {
    let view = position(CAT, "DOG/QUIZ 3/10 2 oru ZE;").view();
    assert_eq!(view.tiles.alphabet().write_tiles(&view.known[0]), "ZE");
    assert_eq!((view.unseen.len(), view.bag), (94, 87));
    assert!(imported("A/ 0/0 0 oru ZZ;").unwrap_err().to_string().contains("option oru"));
}
