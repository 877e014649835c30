//! Word lists and games with tile sets from files.

use super::{found, import};
use crate::computer::Computer;

const EMPTY_BOARD: &str = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15";
const TURKISH: &str = "B 2 3\nI 4 2\nİ 7 1\nK 7 1\nR 6 1\n? 2";

fn with_list(tiles: &str, words: &str) -> Computer {
    let computer = Computer::new();
    computer.write("own.tiles", tiles);
    import(&computer, words, "own.tiles");
    computer
}

#[test]
fn a_language_is_spelled_by_the_rules_of_its_tiles() {
    let german = tilery_tiles::TileSet::built_in("german").unwrap().to_string();
    for (tiles, words, expected, typed) in [
        (german.as_str(), "Bier\nBlei\nlaufen\nrot\n", "BIER BLEI LAUFEN ROT", "Bier"),
        (TURKISH, "kir\nkır\nbir\n", "BİR KIR KİR", "bir"),
        ("' 1 10\nМ 4 2\nЧ 1 5\nЯ 2 4", "м'яч\n", "М'ЯЧ", "м’яч"),
        ("י 10 1\nכ 2 5\nל 6 2\nמ 6 2", "מים\nמלך\n", "מימ מלכ", "מלך"),
    ] {
        let computer = with_list(tiles, words);
        assert_eq!(found(&computer, &["pattern", "*", "--words=mine"]).join(" "), expected);
        assert_eq!(computer.run(&["words", "check", typed, "--words=mine"], "").status, 0);
    }
}

#[test]
fn a_file_whose_points_come_first_scores_by_its_points() {
    for tiles in [
        "Letter,Value,Qty\nA,1,9\nQ,10,1\nT,1,6\n",
        "A\ta\t1\t9\t1\nQ\tq\t10\t1\t0\nT\tt\t1\t6\t0\nblank\t0\t2\n",
    ] {
        let computer = with_list(tiles, "qat\n");
        let position = format!("{EMPTY_BOARD} QAT/ 0/0 0");
        let moves = computer
            .json(&["crossword", "moves", &position, "--words=mine", "--tiles=own.tiles"], "");
        assert_eq!(moves[0]["moves"][0]["score"], 24);
    }
}

#[test]
fn a_list_scores_with_its_own_tiles_though_their_file_has_a_languages_name() {
    let computer = Computer::new();
    computer.write("french.txt", "A 9 1\nQ 1 50\nT 6 1\n");
    import(&computer, "QAT\n", "french.txt");
    std::fs::remove_file(computer.path("french.txt")).unwrap();
    let position = format!("{EMPTY_BOARD} QAT/ 0/0 0");
    let moves = computer.json(&["crossword", "moves", &position, "--words=mine"], "");
    assert_eq!(moves[0]["moves"][0]["score"], 104);
}
