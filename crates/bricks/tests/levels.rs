//! Reading level files, and editing levels.
#![allow(clippy::unwrap_used, reason = "a failed unwrap is a failed test")]

use tilery_bricks::*;

/// The first level's rows in Tilery's codes, with a space between them.
fn rows(text: &str) -> String {
    rows_of(&LevelSet::read("file", text).unwrap().set.levels()[0])
}

fn rows_of(level: &Level) -> String {
    level.to_string().split_once("Bricks:\n").unwrap().1.trim().replace('\n', " ")
}

fn warnings(text: &str) -> Vec<String> {
    LevelSet::read("file", text).unwrap().warnings
}

fn refusal(text: &str) -> String {
    LevelSet::read("file", text).unwrap_err().to_string()
}

#[test]
fn a_number_grid_reads_the_same_however_it_was_typed() {
    for text in [
        "0 4 1\n2 0 3",
        "\u{feff}0 4 1\r\n\r\n2 0 3\r\n\r\n",
        "0 4 1\r2 0 3\r",
        "  0\t4  1 \n2 0 3",
        "0,4,1\n\n2, 0, 3,",
        "0,4,1,,\n2,0,3,,\n,,,,",
        "Title,,\n,,\n0,4,1\n2,0,3",
        "2,3,\n0,4,1\n2,0,3",
        "\"0,4,1\"\n\"2,,3\"",
        "0,4,1;\n2,0,3;",
        "\t,4,1\n\t2,,3",
        "0,\t4,\t1\n2,\t,\t3",
        "0,0;4,0;1,0\n2,0;0,0;3,0",
        "\"0,0\",\"4,0\",1\n\"2,0\",,3",
        "\t4\t1\n2\t\t3",
        "\t0\t\t4\t\t1\n\t\n\t2\t\t0\t\t3",
        "\t041\n\t203",
        "\"0\";\"4\";\"1\"\n2;0;3",
        "041\n203",
        "2 3\n0 4 1\n2 0 3",
        "3 2\n041\n203",
        "My first level\n\n0 4 1\n2 0 3",
        "Level 1\n0 4 1\n2 0 3",
        ",4,1\n2,,3",
        "0.0,4.0,1.0\n2.0,0.0,3.0",
        "```text\n0 4 1\n2 0 3\n```",
    ] {
        assert_eq!((rows(text).as_str(), warnings(text)), (".41 2.3", vec![]), "{text:?}");
    }
    assert_eq!(rows("10 1\n2 2"), "t1 22");
    assert_eq!(rows("1 1 1\n2"), "111 2..");
}

#[test]
fn a_spreadsheets_empty_cells_and_rows_keep_their_places() {
    for (text, expected) in [
        ("1,1,1\n,,\n1,1,1", "111 ... 111"),
        (",,\n,,\n1,2,3", "... ... 123"),
        ("1,,1\n,1,", "1.1 .1."),
        (",1,\n,2,", ".1. .2."),
        ("1,,\n,1,\n,,1", "1.. .1. ..1"),
        ("1,,1\n1,,1", "1.1 1.1"),
        ("1,,1,\n,1,,", "1.1 .1."),
        ("1,1,\n1,1,1", "11. 111"),
    ] {
        for separator in [",", ";", "\t"] {
            let text = text.replace(',', separator);
            assert_eq!((rows(&text).as_str(), warnings(&text)), (expected, vec![]), "{text:?}");
        }
    }
}

#[test]
fn a_line_that_is_left_out_or_squeezed_is_named() {
    let level = lbreakout_level("aaaaaaaaaaaaaa");
    for (text, start) in [
        ("Title\nred green\n1 1", "line 2, column 1: `red green` is not part of a level"),
        ("Nmae: a\nBricks:\nr", "line 1, column 1: `Nmae: a` is not part"),
        ("rrr\nBricks:\nr", "line 1, column 1: `rrr` is not part"),
        ("Bricks:\nrrr\nr\t\tr", "line 3, column 1: this row is short"),
        ("Author: a\nBricks:\nr\nAuthor: b\nBricks:\nr", "line 4, column 1: this level has an"),
        (&format!("{level}Thanks for playing"), "line 42, column 1: `Thanks for playing` is not"),
        (&format!("{level}Part two\n{level}"), "line 42, column 1: `Part two` is not"),
    ] {
        let warnings = warnings(text);
        assert!(warnings.len() == 1 && warnings[0].starts_with(start), "{warnings:?}");
    }
}

#[test]
fn doubtful_number_grids_are_read_with_a_warning() {
    assert_eq!(rows("1 4500 1"), "1t1");
    assert_eq!(warnings("1 45 1"), ["line 1, column 3: `45` is read as 10 hits"]);
    assert!(warnings("9 3\n1 1 1")[0].contains("says 9 by 3, but the grid has 1 rows of 3"));
}

#[test]
fn a_refusal_names_the_line_the_column_and_the_cause() {
    for (text, start) in [
        ("1 1\n\n1  X", "line 3, column 4: `X` is not a number"),
        ("1 2:1", "line 1, column 3: `2:1` is not"),
        ("1,,2.5", "line 1, column 4: `2.5` is not"),
        ("#VALUE!,1,1\n1,1,1", "line 1, column 1: `#VALUE!` is not"),
        ("1;2,5;1", "line 1, column 3: `2,5` is not"),
        (&(",\n".repeat(99) + "1,1"), "line 65, column 1: a level has at most 64 rows"),
        ("-1 5", "line 1, column 1: `-1` is not"),
        ("XXOO\n1111", "line 1, column 1: `X` is not"),
        ("1 \u{1b}[2J", "line 1, column 3: `\\u{1b}[2J` is not"),
        ("ROWS 2\n1 1", "line 1, column 1: `ROWS 2` looks like a setting"),
        (&"1 ".repeat(17), "line 1, column 1: 17 cells on one line"),
        (&"1".repeat(65), "line 1, column 65: a level has at most 64 columns"),
        (&"1 1 1\n".repeat(99), "line 65, column 1: a level has at most 64 rows"),
        (&"Bricks:\n1\n".repeat(10_001), "line 20002, column 1: a set has at most 10000 levels"),
        ("000", "line 1, column 1: there are no bricks"),
        ("", "line 1, column 1: there are no bricks"),
        ("Bricks:\nrr\nrZ", "line 3, column 2: `Z` is not a brick"),
        ("Bricks:\nr\nPower-ups:\nZ", "line 4, column 1: `Z` is not a power-up"),
        ("Bricks:\nr\nPower-ups:\n.l", "line 4, column 2: this power-up is outside"),
        ("Name: a\nColour: red\nBricks:\nr", "line 2, column 1: expected `Name:`"),
        ("Name: a\nName: b\nBricks:\nr", "line 2, column 1: the level that ends here has no rows"),
    ] {
        assert!(refusal(text).starts_with(start), "{}", refusal(text));
    }
}

#[test]
fn a_file_in_our_format_holds_a_set() {
    let text = "My set\n// A comment\nNAME: Secret\nhidden: Yes\nBricks:\nR 2\n\n\
                Name: Open\nAuthor: Zoë\nBricks:\n.t\n*\nPower-ups:\n.l";
    let set = LevelSet::read("mine", text).unwrap().set;
    let [open, secret] = set.levels() else { panic!("two levels") };
    assert_eq!((&*open.author, &*rows_of(open)), ("Zoë", ".t *. Power-ups: .l .."));
    assert_eq!((&*secret.name, secret.hidden, &*rows_of(secret)), ("Secret", true, "r2"));
}

fn lbreakout_level(first_row: &str) -> String {
    let rest = "..............\n".repeat(17);
    format!("Level:\n\n\nBricks:\n{first_row}\n{rest}Bonus:\nl5............\n{rest}")
}

#[test]
fn an_lbreakout_set_is_read_by_position() {
    let level = lbreakout_level("abcvxyz*!E#@d a");
    let text = format!("Version: 1.00\n{level}{level}\n\n").replace('\n', "\r\n");
    let Reading { set, warnings, .. } = LevelSet::read("set", &text).unwrap();
    assert_eq!((set.levels().len(), warnings.len()), (2, 0));
    assert!(rows_of(&set.levels()[1]).starts_with("123?uvw*!=#@r. ."));
    assert_eq!(set.levels()[0].grid[Cell::new(1, 0)].power_up, Some(PowerUp::Gem));
}

#[test]
fn lbreakouts_grown_bricks_look_like_the_small_letters() {
    assert_eq!(rows(&lbreakout_level("FGHIJK........")), rows(&lbreakout_level("fghijk........")));
}

#[test]
fn a_faulty_lbreakout_set_is_never_cut_short_in_silence() {
    let good = lbreakout_level("aaaaaaaaaaaaaa");
    let short = refusal(&(good.clone() + &lbreakout_level("aaa")));
    assert_eq!(short, "line 46, column 4: row 1 has 3 of its 14 cells");
    assert!(refusal(&good.replace("Bonus:", "Bonsu:")).contains("line 23, column 1: expected"));
    let unheaded = good.clone() + &good.replace("Level:", "Levle:");
    assert!(refusal(&unheaded).starts_with("line 45, column 1: expected `Level:`"));
    assert!(refusal(&good[..good.len() - 15]).contains("ends in the middle"));
    assert!(warnings(&lbreakout_level("aQ............"))[0].starts_with("line 5, column 2: `Q`"));
}

#[test]
fn reach_follows_the_ball_the_fireball_and_the_blast() {
    let top_left = |rows: &str| {
        let set = LevelSet::read("file", &format!("Bricks:\n{rows}")).unwrap().set;
        set.levels()[0].reach()[Cell::new(0, 0)].unwrap()
    };
    assert_eq!(top_left("1=\nt="), Reach::Open);
    assert_eq!(top_left("1=\n#."), Reach::BehindStone);
    assert_eq!(top_left("1=\n=."), Reach::Sealed);
    assert_eq!(top_left("1=\n=*"), Reach::Open);
}

#[test]
fn every_edit_is_undone_and_redone_as_one_step() {
    let red = Brush::Brick(BrickKind::Red);
    let mut draft = Draft::new(Level::empty(4, 2));
    let mut history = vec![rows_of(draft.level())];
    let mut expect = |draft: &mut Draft, rows: &str| {
        draft.end_stroke();
        assert_eq!(rows_of(draft.level()), rows);
        history.push(rows.to_owned());
    };
    draft.paint([Cell::new(1, 0), Cell::new(9, 9)], red);
    draft.paint([Cell::new(1, 1)], red);
    expect(&mut draft, ".r.. .r..");
    draft.fill(Cell::new(0, 0), Brush::Brick(BrickKind::Two));
    expect(&mut draft, "2r.. 2r..");
    draft.paint([Cell::new(0, 1)], Brush::Eraser);
    expect(&mut draft, "2r.. .r..");
    draft.mirror();
    expect(&mut draft, "2rr2 .rr.");
    draft.resize(1, 1);
    expect(&mut draft, "2");
    draft.resize(2, 3);
    expect(&mut draft, "2r .r ..");
    draft.paint([Cell::new(0, 0), Cell::new(0, 1)], Brush::PowerUp(Some(PowerUp::Laser)));
    expect(&mut draft, "2r .r .. Power-ups: p. .. ..");

    for rows in history.iter().rev().skip(1) {
        assert!(draft.is_unsaved());
        draft.undo();
        assert_eq!(&rows_of(draft.level()), rows);
    }
    assert!(!draft.can_undo() && !draft.is_unsaved());
    for rows in &history[1..] {
        draft.redo();
        assert_eq!(&rows_of(draft.level()), rows);
    }
}
