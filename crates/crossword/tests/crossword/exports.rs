//! What is written for other programs, and that Tilery gets all of it back. The engine's tests run
//! MAGPIE itself.

use proptest::prelude::*;
use tilery_crossword::{DoubtKind, EntryKind, Move, Player, Position, Record};
use tilery_tiles::TileSet;

use crate::gcg::{GAME, read};
use crate::random_games::{play_out, seeded, setups};
use crate::{CAT, EMPTY, act, play, position, start};

/// The lines of an export between the players and the end, once it is known to read back whole.
fn exported(record: &Record) -> Vec<String> {
    let text = record.export().text;
    assert_eq!(&Record::from_gcg(&text, None).expect("it reads back").record, record, "{text}");
    let is_usual = |line: &&str| line.starts_with("#player") || line.starts_with("#tile-");
    text.lines().skip(1).filter(|line| !is_usual(line)).map(str::to_owned).collect()
}

fn events(record: &Record) -> Vec<String> {
    exported(record).into_iter().filter(|line| !line.starts_with("#description")).collect()
}

#[test]
fn only_a_published_word_list_is_named() {
    let named = |list: &str| exported(&read(&format!("#lexicon {list}")).record).remove(0);
    assert_eq!(named("english"), "#description Created with Tilery | lexicon english");
    assert_eq!(named("CSW24"), "#lexicon CSW24");
    assert_eq!(named("nwl23"), "#lexicon NWL23");
}

#[test]
fn the_rules_travel_in_a_description() {
    let record = read("#tilery-rules tournament 25 10\n>Ann: ACT 8G CAT +10 10").record;
    let description = "#description Created with Tilery | rules tournament 25 10";
    assert_eq!(exported(&record), [description, ">Ann: ACT 8G CAT +10 10"]);
}

#[test]
fn a_challenge_has_its_rack_where_that_is_known_and_else_two_spaces() {
    let challenge = ">Ann: ACT 8G CAT +10 10\n>Ann: (challenge) +5 15\n>Ben: S 8G ...S +6 6\n";
    let record = read(challenge).record;
    assert_eq!(events(&record)[1], ">Ann:  (challenge) +5 15");
    assert!(record.export().caveats[0].starts_with("Quackle"));
    let record = read(&format!("{challenge}>Ann: DEGOOVV -VV +0 15")).record;
    assert_eq!(events(&record)[1], ">Ann: DEGOOVV (challenge) +5 15");
    assert!(record.export().caveats.is_empty());
}

#[test]
fn an_unfinished_game_gives_only_the_rack_on_turn() {
    let mut game = start(&position(EMPTY, "ACEHSTU/DGOOQVV 0/0 0"));
    play(&mut game, "8G CAT").unwrap();
    assert_eq!(events(&game.record()), [">Ann: ACEHSTU 8G CAT +10 10", "#rack2 DGOOQVV"]);
}

#[test]
fn the_home_ending_is_twice_the_rack_and_a_time_line_each() {
    let ending = ">Ann: (EN) +2 12\n>Ben: EN (EN) -2 -2\n#note Oops\n>Ben: EN (time) -10 -12";
    let record = read(&format!(">Ann: ACT 8G CAT +10 10\n{ending}")).record;
    let expected =
        [">Ann:  (EN) +4 14", "#note Oops", ">Ann: EN (time) -2 12", ">Ben: EN (time) -12 -12"];
    assert_eq!(events(&record)[1..], expected);
}

#[test]
fn with_three_players_a_lost_rack_is_a_time_line() {
    let ending = "#player3 Cleo Cleo\n>Ann: (EN) +2 2\n>Ben: E (E) -1 -1\n>Cleo: N (N) -1 -1";
    let expected = [">Ann:  (EN) +2 2", ">Ben: E (time) -1 -1", ">Cleo: N (time) -1 -1"];
    assert_eq!(events(&read(ending).record), expected);
}

#[test]
fn every_turn_has_a_rack_that_holds_its_move() {
    let lines = ">Ann: 8G CaT +8 8\n>Ann: -- -8 0\n>Ben: - +0 0\n>Ann: -2 +0 0\n>Ben: QUIZZES 8G DOG +10 10";
    let record = read(lines).record;
    let expected = [">Ann: C?T 8G CaT +8 8", ">Ann: C?T -- -8 0"];
    assert_eq!(events(&record)[..2], expected);
    assert_eq!(events(&record)[3..], [">Ann: EE -EE +0 0", ">Ben: DOG 8G DOG +10 10"]);
    assert!(record.export().caveats.iter().any(|caveat| caveat.contains("made-up")));
}

#[test]
fn a_withdrawal_takes_back_its_plays_points_even_if_those_are_none() {
    let withdrawal = |lines| events(&read(lines).record).remove(1);
    assert_eq!(withdrawal(">Ann: ACT 8G CAT +10 10\n>Ann: ACT -- +0 0"), ">Ann: ACT -- -10 0");
    assert_eq!(withdrawal(">Ann: ?? 8G zz +0 0\n>Ann: ?? -- +0 0"), ">Ann: ?? -- -0 0");
}

#[test]
fn tiles_of_several_letters_have_brackets_and_single_ones_never() {
    let lines = "#tile-distribution spanish\n>Ann: CHOO[CH] 8G O[C][H]O[CH] +28 28";
    assert_eq!(events(&read(lines).record), [">Ann: CHOO[CH] 8G OCHO[CH] +28 28"]);
}

#[test]
fn labels_are_one_line_each_and_no_note_comes_before_an_event() {
    let labels = "#title Club\n#title night\n#description Round 3,\nboard 1\n#note Windy\n#id 17\n";
    let lines = exported(&read(&format!("{labels}>Ann: ACT 8G CAT +10 10")).record);
    assert_eq!(lines[1..3], ["#title Club night", "#description Round 3, board 1 Windy 17"]);
    assert_eq!(lines.len(), 4);
}

#[test]
fn names_and_notes_are_nothing_but_text_to_any_reader() {
    let mut record = read(">Ann: ACT 8G CAT +10 10").record;
    record.players = vec![Player::new("#title"), Player::new("Ben | 100%")];
    record.entries[0].notes = vec!["See #rack1 QI\n>Ben: A - +0 9\nand #tactics".to_owned()];
    let expected =
        [">#_title: ACT 8G CAT +10 10", "#note See # rack1 QI > Ben: A - +0 9", "and #tactics"];
    assert_eq!(events(&record), expected);
}

#[test]
fn a_very_long_label_comes_back_in_lines_that_any_reader_takes() {
    let record = read(&format!("#note {}", "é wind\n".repeat(20_000))).record;
    assert!(exported(&record).iter().all(|line| line.len() < 40_000));
}

#[test]
fn an_export_that_was_edited_is_read_as_it_stands() {
    let record = read("#tilery-rules tournament\n>Ann: 8G CAT +10 10").record;
    let text = record.export().text;
    assert_eq!(Record::from_gcg(&text.replace('\n', "  \r\n"), None).unwrap().record, record);
    let edited = Record::from_gcg(&text.replace("CAT 8G", "ACEHSTU 8G"), None).unwrap();
    assert_eq!((edited.record.entries[0].rack.len(), edited.record.start), (7, record.start));
    assert_eq!(edited.warnings[0].kind, DoubtKind::Unused);
}

#[test]
fn what_no_other_program_can_read_is_said() {
    let caveats = |lines: &str| read(lines).record.export().caveats.join(" ");
    for (lines, caveat) in [
        ("#player3 Cleo Cleo", "only games of two players"),
        (&format!("#tilery-start {CAT} / 0/10 0"), "set-up position"),
        (&format!("#tilery-board {}", "T......./".repeat(8)), "your own board"),
        ("#tilery-tiles A 50 1/B 50 3", "the same tiles"),
        ("#tile-distribution italian", "no italian tiles"),
        ("#tilery-conceded Ann", "as unfinished"),
        (">Ann: ACT 8G CAT +12 12", "in event 1, +12 is recorded"),
        (">Ben: ACT 8G CAT +10 10", "event 1 is out of turn"),
    ] {
        assert!(caveats(lines).contains(caveat), "{lines}: {}", caveats(lines));
    }
    assert_eq!(caveats(">Ann: ACT 8G CAT +10 10"), "");
}

#[test]
fn a_seat_knows_its_own_tiles_and_no_others() {
    let mut game = start(&position(EMPTY, "ACEHSTU/DGOOQVV 0/0 0"));
    play(&mut game, "8G CAT").unwrap();
    let tiles = game.racks()[1][4..].to_vec();
    act(&mut game, Move::Exchange(tiles)).unwrap();
    let anns = game.record_seen_by(Some(0));
    assert_eq!(anns.entries[0], game.record().entries[0]);
    assert_eq!(
        (&anns.entries[1].kind, anns.entries[1].rack.len()),
        (&EntryKind::HiddenExchange(3), 0)
    );
    assert_eq!((&anns.last_racks[0], anns.last_racks[1].len()), (&game.racks()[0], 0));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_game_comes_back_whole_at_any_turn_and_from_any_seat(setup in setups()) {
        let check = |record: Record| {
            let imported = Record::from_gcg(&record.export().text, None).unwrap();
            assert_eq!((imported.record, imported.warnings), (record, vec![]));
        };
        let game = play_out(setup, |_, game, _, _, _| {
            if game.events().len() % 7 == 0 {
                let seen = game.record_seen_by(Some(game.on_turn()));
                let name = &game.seats()[game.on_turn()].name;
                let is_own = |player: usize| seen.players[player].full_name == *name;
                assert!(seen.entries.iter().all(|e| is_own(e.player) || e.is_adjustment() || e.rack.is_empty()));
                check(seen);
                check(game.record());
            }
        });
        check(game.record_seen_by(None));
        check(game.record());
    }

    #[test]
    fn any_names_labels_and_notes_come_back_whole(
        texts in prop::collection::vec("(#title|#id|#player1|Created with Tilery \\||[#>:|% \na-cé]|\\+1 1){0,12}", 6),
    ) {
        let mut record = read(GAME).record;
        record.players[0] = Player::new(&format!("a{}z", texts[0].replace('\n', "").replace(' ', "-")));
        let texts: Vec<String> = texts.iter().map(|text| text.trim().to_owned()).collect();
        record.labels = ["title", "description", "id"].map(str::to_owned).into_iter().zip(texts[1..].to_vec()).collect();
        record.entries[0].notes = vec![texts[4].clone()];
        record.entries[10].notes = vec![texts[5].clone()];
        let text = record.export().text;
        prop_assert_eq!(Record::from_gcg(&text, None).unwrap().record, record, "{}", text);
    }
}

#[test]
fn a_tile_set_keeps_the_rules_of_its_language_whatever_its_name() {
    let tiles =
        TileSet::parse("mine", "A 50 1\nB 50 3\nexchange-minimum: 2\nspellings: A Ъ").unwrap();
    let record = Record::of_position(Position::new(tiles.into(), 2));
    assert_eq!(record.start.rules.exchange_minimum, 2);
    for text in [record.to_string(), record.export().text] {
        assert_eq!(Record::from_gcg(&text, None).unwrap().record, record);
    }
}
