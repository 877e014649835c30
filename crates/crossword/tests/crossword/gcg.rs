//! Reading and writing game records.

use proptest::prelude::*;
use tilery_crossword::{DoubtKind, EntryKind, Game, Imported, Record, Seat, Setup};
use tilery_tiles::TileSet;

pub const PLAYERS: &str = "#player1 Ann Ann Lee\n#player2 Ben Ben Gray\n";
pub const GAME: &str = "\
>Ann: ACEHSTU 8G CAT +10 10
#note A quiet start,
and a second line.
#note Another.
>Ben: DGOOQVV -QVV +0 0
>Ann: EHIOSUX I8 .XE +18 28
>Ann: EHIOSUX -- -18 10
>Ben: DGOO?EE I8 .Oo +3 3
>Ben: ADEEGOR (challenge) +5 8
>Ann: UNKNOWN -2 +0 10
>Ben: - +0 8
>Ann: S 8G C(A)TS +6 16
>Ann: (QI) +22 38
>Ben: QI (time) +-10 -2
";

pub fn read(events: &str) -> Imported {
    Record::from_gcg(&format!("{PLAYERS}{events}"), None).expect("a readable record")
}

pub fn warnings(events: &str) -> Vec<(usize, DoubtKind)> {
    read(events).warnings.iter().map(|warning| (warning.line, warning.kind)).collect()
}

#[test]
fn every_kind_of_event_is_read_and_written_back() {
    let Imported { record, warnings, .. } = read(GAME);
    assert_eq!((record.scores(), record.entries.len(), warnings), (vec![38, -2], 11, vec![]));
    assert_eq!(record.entries[0].notes, ["A quiet start,\nand a second line.", "Another."]);
    assert_eq!(record.entries[6].kind, EntryKind::HiddenExchange(2));
    let written = record.to_string();
    assert!(written.contains(">Ann: S 8G ...S +6 16\n>Ann: (QI) +22 38\n>Ben: QI (time) -10 -2\n"));
    assert_eq!(Record::from_gcg(&written, None).unwrap().record, record);
}

/// Saved sheets are this text, and puzzles are keyed by it.
#[test]
fn the_stored_form_stays_as_release_1_wrote_it() {
    let stored = "\
#character-encoding UTF-8
#player1 Ann Ann Lee
#player2 Ben Ben
#lexicon english
#tile-distribution spanish-mine
#tilery-tiles A 40 1/C 9 3/CH 9 5/H 9 4/? 2
#tilery-rules tournament 25 10
#tilery-start 15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 / 0/0 0 ld spanish-mine; cr 5pt;
#description Round 3,
board 1
#note Windy
>Ann: 8G [C][H][A] +16 16
#note A note
 >Ben: that runs on
>Ann: (challenge) +5 21
>Ben: -2 +0 0
#rack1 A[CH]
#rack2 CH?
#tilery-conceded Ann
";
    let record = Record::from_gcg(stored, None).unwrap().record;
    assert_eq!((record.start.rules.exchange_minimum, record.entries.len()), (1, 3));
    assert_eq!(record.to_string(), stored);
    assert_eq!(Record::from_gcg(&record.export().text, None).unwrap().record, record);
}

#[test]
fn a_record_reads_the_same_however_it_was_saved() {
    let clean = format!("{PLAYERS}{GAME}");
    for text in [
        format!("\u{feff}{}", clean.replace('\n', "\r\n\r\n")),
        clean.replace('\n', "\r"),
        format!("Club night, round 3\n{}", clean.trim_end()),
        clean.replace("8G", "8g").replace(" +", " \t +").replace(" 3\n", " 3  TO, OO\n"),
        clean.replace("#player", "#style x\n#-\n#PLAYER"),
        clean.lines().map(|line| format!("  {line}\n")).collect(),
    ] {
        assert_eq!(Record::from_gcg(&text, None).unwrap().record, read(GAME).record, "{text}");
    }
}

#[test]
fn a_name_is_found_however_its_accent_is_encoded() {
    let text = "#player1 Zoe\u{308} Zoë\u{a0}Lee\n>Zoë: 8G CAT +10 10";
    let record = Record::from_gcg(text, None).unwrap().record;
    assert_eq!((record.scores(), record.players[0].full_name.as_str()), (vec![10], "Zoë Lee"));
}

#[test]
fn slips_are_kept_and_reported() {
    use DoubtKind::{Placement, Rack, Score, Tiles, Total};
    assert_eq!(warnings(">Ann: ACT 8G CAT +12 12\n>Ann: ACT -- -12 0"), [(3, Score), (4, Score)]);
    assert_eq!(warnings(">Ann: ACT 8G CAT +10 10\n>Ann: ACT -- +0 0"), [(4, Score)]);
    assert_eq!(warnings(">Ann: ACT 8G CAT +10 11"), [(3, Total)]);
    assert_eq!(warnings(">Ann: ABCDEFG 8G CAT +10 10"), [(3, Rack)]);
    assert_eq!(warnings(">Ann: ABCDEFGT 8G CAT +10 10"), [(3, Rack)]);
    assert_eq!(warnings(">Ann: A 8G CAT +10 10"), []);
    assert_eq!(warnings(">Ann: 5F CAT +5 5"), [(3, Placement)]);
    assert_eq!(warnings(">Ann: 8G ZZ +40 40"), [(3, Tiles)]);
    assert_eq!(read(">Ann: ACT 8G CAT +12 12").record.scores(), [12, 0]);
}

#[test]
fn the_tile_set_is_given_named_or_inferred() {
    let tiles = |events| read(events).record.start.tiles.name().to_owned();
    assert_eq!(tiles(">Ann: 8G ŻÓŁW +28 28"), "polish");
    assert_eq!(tiles(">Ann: OO[CH] 8G O|CH|O +14 14"), "spanish");
    assert_eq!(tiles(">Ann: 8G COL·LA +30 30"), "catalan");
    assert_eq!(tiles(">Ann: 8G WOK +42 42\n>Ben: H7 Y.N +12 12"), "french");
    assert_eq!(tiles("#tile-distribution German\n>Ann: 8G CAT +10 10"), "german");
    let dutch = TileSet::built_in("dutch").unwrap();
    let record = Record::from_gcg("#tile-distribution german\n>A: - +0 0", Some(&dutch));
    assert_eq!(*record.unwrap().record.start.tiles, dutch);
}

#[test]
fn a_broken_record_is_refused_with_its_line_and_cause() {
    for (event, cause) in [
        (">Cleo: A 9G DOG +1 1", "no player is called \"Cleo\""),
        (">Ben 9G DOG +1 1", "an event starts with"),
        ("Ben: DOG 9G DOG +1 1", "starts with neither # nor >"),
        (">Ben: DOG 9G DOG +1", "the line ends before its total"),
        (">Ben: DOG 9G DOG +1 99999999999", "is not a score"),
        (">Ben: DOG 16G DOG +1 1", "is not a square"),
        (">Ben: DOG 9N DOG +1 1", "runs off the board"),
        (">Ben: DOG 8G DOG +1 1", "G8 already has C, not D"),
        (">Ben: DOG 9G D.G +1 1", "H9 is empty"),
        (">Ben: DOG 9G DOGGEDLY +1 1", "at most 7 new tiles"),
        (">Ben: DOG -9 +0 0", "at most 7 tiles"),
        (">Ben: DOG -- -10 0", "not this player's to withdraw"),
        ("#player5 Eve", "at most 4 players"),
        ("#player4 Dev", "there is no #player3"),
        ("#player3 Ann", "already taken"),
    ] {
        let text = format!("{PLAYERS}>Ann: 8G CAT +10 10\n{event}\n");
        let error = Record::from_gcg(&text, None).unwrap_err();
        assert!(error.line == 4 && error.cause.contains(cause), "{event}: {error}");
    }
    assert!(Record::from_gcg("Dear Ann,", None).unwrap_err().cause.contains("not a game record"));
}

#[test]
fn names_and_notes_stay_text() {
    let mut record = read(GAME).record;
    record.players[0] = tilery_crossword::Player::new("Mary Ann: #1 >");
    record.entries[0].notes = vec!["first\n>Ben: - +0 99\n#player3 Eve".to_owned()];
    let again = Record::from_gcg(&record.to_string(), None).unwrap().record;
    assert_eq!((again.players[0].name(), &again), ("Mary Ann: #1 >", &record));

    let record = Record::from_gcg("#player1 a\u{1b}b\n>a\u{1b}b: - +0 0", None).unwrap().record;
    let again = Record::from_gcg(&record.to_string(), None).unwrap().record;
    assert_eq!((&*again.players[0].nickname, again.entries.len()), ("a_b", 1));
}

#[test]
fn a_record_can_be_played_on_from_any_turn() {
    let record = read(GAME).record;
    let seats = || vec![Seat::person("Ann"), Seat::person("Ben")];
    for entries in 0..=9 {
        let game = Game::new(Setup::from_record(seats(), &record, entries, 1).unwrap()).unwrap();
        let position = record.position(entries);
        assert_eq!((game.board(), game.on_turn()), (&position.board, record.on_turn(entries)));
        assert!(game.view().rack.starts_with(&position.hands[0].rack));
        assert_eq!(game.record().entries, record.entries[..entries]);
    }
    let error = Setup::from_record(seats(), &record, 10, 1).unwrap_err();
    assert_eq!(error.to_string(), "the game is over by then");
}

proptest! {
    #![proptest_config(crate::random_games::seeded(1000))]

    #[test]
    fn a_mangled_record_is_refused_or_read_whole(
        cuts in prop::collection::vec((0..400_usize, 0..4_usize, "[-+>#:().?\\[\\]| 0-9A-Oa-cé\n]{0,3}"), 1..4),
    ) {
        let mut text: Vec<char> = format!("{PLAYERS}{GAME}").chars().collect();
        for (at, length, insert) in cuts {
            let at = at.min(text.len());
            text.splice(at..(at + length).min(text.len()), insert.chars());
        }
        if let Ok(Imported { record, .. }) = Record::from_gcg(&String::from_iter(text), None) {
            let again = Record::from_gcg(&record.to_string(), None).unwrap().record;
            prop_assert_eq!(again.scores(), record.scores());
            prop_assert_eq!(&Record::from_gcg(&record.export().text, None).unwrap().record, &again);
            for entries in 0..=record.entries.len() {
                prop_assert_eq!(again.position(entries).board, record.position(entries).board);
            }
        }
    }
}

/// The folder has GCG files and an `expected.tsv` with a row for each: its name, tile set, final
/// scores, number of events, and the lines whose scores differ from the board's.
#[test]
#[ignore = "needs a folder of other programs' records in TILERY_GCG_DIR"]
fn other_programs_records_replay_to_their_scores() {
    let folder = std::path::PathBuf::from(std::env::var_os("TILERY_GCG_DIR").unwrap());
    let table = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let spaced = |numbers: Vec<String>| numbers.join(" ");
    for row in table.lines().skip(1) {
        let expected: Vec<&str> = row.split('\t').collect();
        let text = String::from_utf8(std::fs::read(folder.join(expected[0])).unwrap())
            .unwrap_or_else(|latin| latin.as_bytes().iter().map(|&b| char::from(b)).collect());
        let Imported { record, warnings, .. } = Record::from_gcg(&text, None).expect(expected[0]);
        let misscored = warnings.iter().filter(|warning| warning.kind == DoubtKind::Score);
        let found = [
            expected[0].to_owned(),
            record.start.tiles.name().to_owned(),
            spaced(record.scores().iter().map(i32::to_string).collect()),
            record.entries.len().to_string(),
            spaced(misscored.map(|warning| warning.line.to_string()).collect()),
        ];
        assert_eq!(found, expected[..5]);
        assert!(warnings.iter().all(|warning| warning.kind != DoubtKind::Unused), "{warnings:?}");
        for text in [record.to_string(), record.export().text] {
            assert_eq!(Record::from_gcg(&text, None).unwrap().record, record, "{text}");
        }
    }
}

#[test]
fn a_play_that_came_off_shows_its_tiles_until_they_are_played_or_any_are_exchanged() {
    let gcg = ">Ann: ABEIRTZ 8D ZERBA +52 52\n>Ann: ABEIRTZ -- -52 0\n>Ben: DOG - +0 0\n\
               >Ann: ABEIRTZ 8G BAT +10 10\n>Ben: DOG - +0 0\n>Ann: EIRZQVV -Q +0 10\n";
    let record = Record::from_gcg(gcg, None).unwrap().record;
    let known = |entries| {
        record.start.tiles.alphabet().write_tiles(&record.view(entries).known[0].sorted())
    };
    assert_eq!([1, 2, 4, 6].map(known), ["", "ABERZ", "ERZ", ""]);
}

#[test]
fn a_sheet_is_led_by_the_best_score_of_those_who_stayed() {
    let leaders = |lines: &str| {
        let text = format!("{PLAYERS}>Ann: ACT 8G CAT +10 10\n{lines}");
        Record::from_gcg(&text, None).unwrap().record.leaders()
    };
    assert_eq!(leaders(""), [0]);
    assert_eq!(leaders(">Ben: S 8G ...S +10 10"), [0, 1]);
    assert_eq!(leaders("#tilery-conceded Ann"), [1]);
}
