//! `crossword progress` and `crossword import`.

use serde_json::{Value, json};

use super::resume;
use crate::computer::Computer;

const ANN_AND_BEN: &str =
    ">ann_lee: ACEJKST 8D JACKETS +106 106\n>Ben: - +0 0\n>ann_lee: (Q) +20 126\n";

fn progress(computer: &Computer, options: &[&str]) -> Vec<Value> {
    computer.json(&[&["crossword", "progress"], options].concat(), "")
}

#[test]
fn progress_has_a_line_for_each_finished_game_and_keeps_help_apart() {
    let computer = Computer::new();
    let new = ["--new", "--player", "Ann", "--player", "bot:3", "--seed", "1"];
    resume(&computer, &new, &["/pass", "/resign"]);
    resume(&computer, &new, &["/hint", "/resign"]);
    resume(&computer, &new, &["/pass"]);
    let [line] = <[Value; 1]>::try_from(progress(&computer, &["ann"])).unwrap();
    assert_eq!(
        (&line["game"], &line["score"], &line["bingos"], &line["turns"]),
        (&json!(1), &json!(0), &json!(0), &json!(1))
    );
    assert!(line["spread"].as_i64() < Some(0) && line["rating"].as_u64() < Some(700), "{line}");

    let reviewed = computer.json(&["crossword", "review", "--static", "--game", "1"], "");
    let own = reviewed.iter().find(|turn| turn["player"] == "Ann").unwrap();
    assert!(
        (own["equity_lost"].as_f64().unwrap() - line["equity_lost"].as_f64().unwrap()).abs() < 0.06
    );
    assert_eq!(progress(&computer, &["Ann", "--helped"])[0]["game"], 2);
    assert_eq!(computer.run(&["crossword", "progress", "Nobody"], "").status, 1);
}

#[test]
fn an_import_lists_bad_files_and_takes_the_rest() {
    let computer = Computer::new();
    std::fs::create_dir(computer.path("games")).unwrap();
    computer.write("games/1.gcg", ANN_AND_BEN);
    computer.write("games/2.gcg", ANN_AND_BEN.replace("Ben", "Cat"));
    computer.write("games/3.gcg", "what?");
    let run = computer.run(&["crossword", "import", "games", "--json"], "");
    let lines = run.lines();
    assert!(run.status == 1 && lines[0]["error"].as_str().unwrap().contains("3.gcg"));
    assert_eq!(
        lines[1],
        json!({"imported": 2, "unfinished": 0, "duplicates": 0, "refused": 1, "player": "ann_lee"})
    );
    for name in [&[][..], &["Ann Lee"]] {
        let games = progress(&computer, name);
        assert!(
            games.len() == 2
                && games.iter().all(|game| game["bingos"] == 1 && game["game"].is_null())
        );
    }
}

#[test]
fn a_wrong_player_is_put_right_by_importing_again() {
    let computer = Computer::new();
    computer.write("1.gcg", ANN_AND_BEN);
    let import = |player| computer.run(&["crossword", "import", "1.gcg", "--player", player], "");
    assert!(import("Cy").stderr.contains("they have ann_lee (1), Ben (1)"));
    for (player, score) in [("ben", 0), ("ann lee", 126), ("ben", 0)] {
        import(player);
        assert_eq!(progress(&computer, &[])[0]["score"], score);
    }
    let sheet = progress(&computer, &[])[0]["sheet"].to_string();
    let review = computer.json(&["crossword", "review", "--static", "--sheet", &sheet], "");
    assert_eq!(review[0]["played"], "8D JACKETS");
}

#[test]
fn a_person_goes_on_with_their_own_game_and_keeps_it_under_a_new_name() {
    let computer = Computer::new();
    computer.json(&["profiles", "add", "Mia"], "");
    computer.json(&["profiles", "add", "Dad"], "");
    let game_of = |person| resume(&computer, &["--profile", person], &[]).remove(0)["game"].clone();
    assert_eq!(["Mia", "Dad", "Player", "Mia"].map(game_of), [1, 2, 3, 1].map(Value::from));

    resume(&computer, &["--profile", "Mia"], &["/resign"]);
    computer.json(&["profiles", "rename", "Mia", "Amelia"], "");
    let games = progress(&computer, &["Amelia"]);
    assert_eq!((&games[0]["game"], &games[0]["won"]), (&json!(1), &json!(false)));
}

#[test]
fn a_game_or_a_sheet_is_deleted_only_after_a_yes() {
    let computer = Computer::new();
    computer.write("1.gcg", ANN_AND_BEN);
    computer.run(&["crossword", "import", "1.gcg", "--player", "Ben"], "");
    resume(&computer, &["--new"], &["/pass", "/resign"]);
    let listed = |list| computer.json(&["crossword", list], "");
    assert_eq!(listed("sheets")[0]["players"][0], json!({"name": "ann_lee", "score": 126}));

    for (list, flag, games_left) in [("sheets", "--sheet", 1), ("games", "--game", 0)] {
        let delete = |number, answer| computer.run(&["crossword", "delete", flag, number], answer);
        assert!(delete("2", "yes\n").stderr.contains("there is no"));
        assert!(delete("1", "").status == 1 && listed(list).len() == 1);
        assert!(delete("1", "yes\n").status == 0 && listed(list).is_empty());
        assert_eq!(progress(&computer, &[]).len(), games_left);
    }
}
