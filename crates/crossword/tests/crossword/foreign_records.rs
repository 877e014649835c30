//! Records as other programs and people write them: nothing is dropped or guessed in silence.

use tilery_crossword::{DoubtKind, Named, Record};
use tilery_tiles::TileSet;

use crate::gcg::{PLAYERS, read, warnings};

fn refusal(lines: &str) -> String {
    Record::from_gcg(&format!("{PLAYERS}{lines}"), None).expect_err("a refusal").to_string()
}

#[test]
fn a_record_without_totals_is_added_up() {
    let imported = read(">Ann: ACEHSTU 8G CAT +10\n>Ben: DGOOQVV -QVV\n>Ann: EEHIRSU 8G ...S +6\n");
    assert_eq!((imported.record.scores(), imported.record.entries.len()), (vec![16, 0], 3));
    assert_eq!(imported.warnings, []);
}

#[test]
fn one_missing_total_is_reported_and_a_lone_number_needs_its_sign() {
    assert_eq!(warnings(">Ann: 8G CAT +10\n>Ben: 8G ...S +6 6"), [(3, DoubtKind::Total)]);
    assert_eq!(refusal(">Ann: ACT - 10"), "line 3: the line ends before its total");
}

#[test]
fn a_line_that_is_not_used_is_named() {
    for line in [
        " >Ben: DGOOQVS 8G ...S +6 6",
        "Ben: DGOOQVS 8G ...S +6 6",
        "  #rack2 DOG",
        "#lexion CSW24",
        "#rack3 DOG",
        "#tilery-conceded Cleo",
    ] {
        let found = warnings(&format!(">Ann: ACEHSTU 8G CAT +10 10\n#note hi\n{line}\n"));
        assert_eq!(found, [(5, DoubtKind::Unused)], "{line}");
    }
    assert_eq!(warnings("#rack1 AB3"), [(3, DoubtKind::Rack)]);
    assert_eq!(warnings("#board-layout Mine"), [(3, DoubtKind::Unused)]);
    assert_eq!(
        warnings("# a comment\n#tile QU qu\n#note Ann: a fine play\nBen: thanks\n #1 choice"),
        []
    );
}

#[test]
fn a_variant_board_or_tile_set_that_tilery_lacks_is_named() {
    assert!(
        refusal("#game-type wordsmog").contains("line 3: Tilery lacks the variant \"wordsmog\"")
    );
    let large =
        "#game-type classic_super\n#board-layout SuperCrosswordGame\n>Ann: 11K TEACH +20 20";
    assert!(refusal(large).contains("\"SuperCrosswordGame\" is 21 by 21"));
    let swedish = "#tile-distribution swedish\n>Ann: ÅÄÖRSNT 8G RÖN +12 12";
    assert!(refusal(swedish).contains("line 3: no tile set is called \"swedish\""));
    assert_eq!(warnings("#game-type classic\n#board-layout CrosswordGame"), []);

    let (text, tiles) =
        (format!("{PLAYERS}{swedish}"), "Å 2 4\nÄ 2 3\nÖ 2 4\nR 8 1\nS 8 1\nN 6 1\nT 8 1");
    assert_eq!(Named::in_gcg(&text).tiles.as_deref(), Some("swedish"));
    let tiles = TileSet::parse("swedish", tiles).unwrap();
    assert_eq!(Record::from_gcg(&text, Some(&tiles)).unwrap().warnings, []);
}

#[test]
fn macondos_note_marks_a_lost_challenge() {
    let events = ">Ann: ACT 8G CAT +10 10\n>Ben: DOG - +0 0\n#note #unsuccessful-challenge\n";
    let descriptions = read(events).record.descriptions();
    assert_eq!(descriptions[1].text, "lost the challenge and the turn");
}
