//! `crossword review`.

use serde_json::{Value, json};

use crate::computer::Computer;

const RECORD: &str = "#player1 Ann Ann\n#player2 Ben Ben\n\
    >Ann: ACEJKST 8G CAT +10 10\n>Ben: OP I8 .OP +6 6\n>Ann: EJKSUVW 10I .EW +8 18\n>Ben: AEHLORZ 11K ZO +1 7\n";

fn with_record(text: &str) -> Computer {
    let computer = Computer::new();
    computer.write("game.gcg", text);
    computer
}

#[test]
fn each_turn_is_a_line_and_a_seed_repeats_them() {
    let computer = with_record(RECORD);
    let review = || computer.json(&["crossword", "review", "game.gcg", "--seed", "1"], "");
    let turns = review();
    let fields =
        |turn: usize| ["turn", "player", "played", "best"].map(|name| turns[turn][name].clone());
    assert_eq!(fields(0), [json!(1), json!("Ann"), json!("8G CAT"), json!("8D JACKETS")]);
    assert!(turns[0]["equity_lost"].as_f64() > Some(70.0));
    assert!(turns[0]["win_before"].as_f64() > turns[0]["win_after"].as_f64());
    assert_eq!(fields(1), [json!(2), json!("Ben"), json!("I8 .OP"), Value::Null]);
    assert_eq!(turns[3]["invalid_words"], json!(["WZ"]));
    assert_eq!(turns, review());
}

#[test]
fn people_get_a_table_and_the_costliest_turns() {
    let run = with_record(RECORD).run(&["crossword", "review", "game.gcg", "--static"], "");
    for expected in
        ["Blunder", "Not judged", "Turn 1 · Ann · Missed bingo", "WZ is not in the word list"]
    {
        assert!(run.stdout.contains(expected), "{expected}: {}{}", run.stdout, run.stderr);
    }
}

#[test]
fn the_table_fits_eighty_columns_beside_the_longest_name_of_a_computer() {
    let record = RECORD.replace("Ben Ben", "Ben Computer (champion)");
    let computer = with_record(&record.replace("Ben", "Computer_(champion)"));
    let shown = computer.run(&["crossword", "review", "game.gcg", "--static"], "").stdout;
    assert!(shown.contains("2  Computer (champion)") && shown.contains("best  8D JACKETS"));
    assert!(shown.lines().all(|line| line.chars().count() <= 80), "{shown}");
}

#[test]
fn the_page_stands_alone_and_names_stay_text() {
    let computer = with_record(&RECORD.replace("Ann", "<script>").replace("Ben", "\"'&"));
    computer.json(&["crossword", "review", "game.gcg", "--static", "--html", "game.html"], "");
    let page = std::fs::read_to_string(computer.path("game.html")).unwrap();
    assert!(page.contains("&#60;script&#62;") && page.contains("&#34;&#39;&#38;"));
    assert!(
        ["<script", "src=", "href=\"http", "url("].iter().all(|outside| !page.contains(outside))
    );
    assert_eq!(page.matches("<section id=\"turn-").count(), 4);
}

#[test]
#[ignore = "needs chromium"]
fn a_browser_shows_a_player_called_script_as_text() {
    let computer = with_record(&RECORD.replace("Ann", "<script>"));
    computer.json(&["crossword", "review", "game.gcg", "--static", "--html", "game.html"], "");
    let browser = std::process::Command::new("chromium")
        .args(["--headless", "--no-sandbox", "--disable-background-networking", "--dump-dom"])
        .arg(format!("--user-data-dir={}", computer.path("browser").display()))
        .arg(computer.path("game.html"))
        .output();
    let parsed = String::from_utf8(browser.unwrap().stdout).unwrap();
    assert!(
        parsed.contains("Turn 1 · &lt;script&gt; · Missed bingo") && !parsed.contains("<script")
    );
    assert!(parsed.contains("class=\"chart\"") && parsed.matches("<figure>").count() >= 4);
}

#[test]
fn a_record_without_turns_or_without_a_word_list_is_answered() {
    let empty = with_record("#player1 Ann Ann\n");
    assert!(empty.json(&["crossword", "review", "game.gcg", "--html", "game.html"], "").is_empty());
    let run =
        with_record(RECORD).run(&["crossword", "review", "game.gcg", "--tiles", "german"], "");
    assert!(run.status == 1 && run.stderr.contains("import a word list for the german tiles"));
}
