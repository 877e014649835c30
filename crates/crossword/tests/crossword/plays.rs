//! Where tiles may go, what they score, and how they are written.

use tilery_crossword::{Draft, Face, Move, Square, Typed};
use tilery_tiles::Tile;

use crate::{CAT, EMPTY, play, position, start, typed};

#[test]
fn plays_score_as_the_rules_say() {
    for (board, rack, line, points) in [
        (EMPTY, "ABEIRTZ", "8D ZEBRA", 52),
        (EMPTY, "ABEIRTZ", "H4 ZEBRA", 52),
        (EMPTY, "AEINRST", "8B RETAINS", 66),
        (EMPTY, "C?TVVWW", "8G CAT", 8),
        (CAT, "OVVWWUU", "I9 O", 3),
        (CAT, "SOVVWWU", "J8 SO", 8),
        (CAT, "SOVVWWU", "8G CATS", 6),
        (CAT, "AHVVWWU", "9H HA", 14),
    ] {
        let mut game = start(&position(board, &format!("{rack}/ 0/0 0")));
        play(&mut game, line).unwrap();
        assert_eq!(game.scores()[0], points, "{line}");
    }
}

#[test]
fn two_triple_words_multiply_and_the_sum_is_explained() {
    let board = "4R10/15/15/15/15/15/15/15/15/15/15/15/15/15/15";
    let game = start(&position(board, "QUATETS/ 0/0 0"));
    let score = game.view().score(&typed(&game, "1A QUATRETS"));
    assert_eq!(score.total(), 18 * 9 + 50);
    assert_eq!(
        score.words[0].working(game.setup().tiles().alphabet()),
        "(Q 10 + U 1 + A 1 + T 1×2 + R 1 + E 1 + T 1 + S 1) × 3 × 3"
    );
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() {
    for (board, line, cause) in [
        (EMPTY, "7G DOG", "the first play must cover the centre square, H8"),
        (EMPTY, "H8 O", "the first play needs at least two tiles"),
        (CAT, "1A DOG", "a play must touch a tile that is already on the board"),
        (CAT, "8G CAT", "a play needs at least one new tile"),
        (CAT, "I8 TIN", "the rack has no I"),
        (CAT, "I8 TOO", "the rack has only 1 O"),
        (CAT, "9G DG", "DG and CD are not in the word list"),
    ] {
        let before = start(&position(board, "DOGVVWW/ 0/0 0"));
        let mut game = before.clone();
        assert_eq!(play(&mut game, line).unwrap_err().to_string(), cause);
        assert_eq!(game, before);
    }
}

#[test]
fn scattered_tiles_are_refused_by_square() {
    let view = position(CAT, "DOGS/ 0/0 0").view();
    let refusal = |squares: &[&str]| {
        let mut draft = Draft::default();
        for (square, &tile) in squares.iter().zip(view.rack.iter()) {
            draft.lay(square.parse().unwrap(), tile, &view).unwrap();
        }
        view.check(&Move::Play(draft.play()), None).unwrap_err().to_string()
    };
    assert_eq!(refusal(&["J8", "L8"]), "the tiles leave a gap at K8");
    assert_eq!(refusal(&["J8", "K9"]), "K9 is not in one row or column with the other tiles");
}

#[test]
fn every_way_to_type_a_play_means_the_same() {
    let game = start(&position(CAT, "OPSVVW?/ 0/0 0"));
    let written = |line| game.view().notation(&Move::Play(typed(&game, line)));
    for line in ["I8 TOP", "i8 .op", "I8 (T)OP", "top i8 vertically", ".OP 8I down", "Top I8 v"] {
        assert_eq!(written(line), "I8 .OP", "{line}");
    }
    assert_eq!(written("cats g8 across"), "8G ...S");
    assert_eq!(written("I8 TIP"), "I8 .iP");
    assert_eq!(written("I8 .OPs"), "I8 .OPs");
    assert_eq!(written("i8 top?s"), "I8 .OPs");
    assert_eq!(written("i8 tops"), "I8 .OPS");
}

#[test]
fn a_needed_blank_goes_where_it_costs_least() {
    let game = start(&position(EMPTY, "PUS?VVW/ 0/0 0"));
    let written = |line| game.view().notation(&Move::Play(typed(&game, line)));
    assert_eq!(written("8H SSUPP").matches(char::is_lowercase).count(), 0, "two are lacking");
    assert_eq!(written("8H PUSVP"), "8H pUSVP");
    assert_eq!(written("8D PUSVP"), "8D PUSVp");
}

#[test]
fn unreadable_lines_say_what_is_wrong() {
    let view = position(CAT, "OPS/ 0/0 0").view();
    for (line, cause) in [
        ("hello", "is not a move"),
        ("P1 SO", "\"P1\" is not a square"),
        ("A16 SO", "\"A16\" is not a square"),
        ("SO A1 sideways", "is not a move"),
        ("8N SOP", "from N8 the word runs off the board"),
        ("1A S.P", "B1 is empty"),
        ("8G COT", "H8 already has A, not O"),
        ("H9 ?", "say which letter the blank is"),
        ("H9 S!", "there is no \"!\" tile"),
    ] {
        let error = Typed::parse(line, &view).unwrap_err().to_string();
        assert!(error.contains(cause), "{line}: {error}");
    }
}

#[test]
fn separate_tiles_are_never_written_as_a_digraph() {
    let view = position(EMPTY, "CHOO[CH]/ 0/0 0 ld spanish;").view();
    for text in ["8G O[CH]O", "8G [O][C][H][O]", "8G O[ch]O", "-CH", "-[CH]", "-"] {
        let mv = Move::parse(text, &view.board, view.tiles.alphabet()).unwrap();
        assert_eq!(view.notation(&mv), text);
    }
}

#[test]
fn a_blank_scores_the_same_before_it_has_a_letter_and_comes_back_without_one() {
    let view = position(EMPTY, "C?T/ 0/0 0").view();
    let mut draft = Draft::default();
    for (square, &tile) in ["G8", "H8", "I8"].into_iter().zip(view.rack.iter()) {
        draft.lay(square.parse().unwrap(), tile, &view).unwrap();
    }
    assert_eq!(
        (draft.unnamed_blank(), view.score(&draft.play()).total()),
        (Some(Square::CENTRE), 8)
    );
    let a = view.tiles.alphabet().letter("A").unwrap();
    draft.name_blank(Square::CENTRE, a);
    assert_eq!(
        (draft.play().get(Square::CENTRE), view.score(&draft.play()).total()),
        (Some(Face::blank(a)), 8)
    );
    assert_eq!(draft.take_back(Square::CENTRE).unwrap().tile, Tile::Blank);
}
