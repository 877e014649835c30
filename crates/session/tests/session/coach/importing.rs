//! A folder of records as a player's history.

use tilery_session::coach::progress::import::Import;
use tilery_session::coach::progress::{claim_name, give_up_name};
use tilery_session::coach::recorder::sheets;

use super::{FINISHED, MISSED_BINGO, import, progress_of};
use crate::machine::Machine;

fn against(name: &str) -> String {
    FINISHED.replace("Ben", name)
}

#[test]
fn duplicates_are_skipped_bad_files_are_listed_and_the_rest_come_in() {
    let machine = Machine::new();
    let other_file_of_it = format!(
        "#note Seen again\r\n{}",
        FINISHED.replace("OP I7", "OPQ I7").replace("Ann", "ANN")
    );
    let files = [
        ("a.gcg", FINISHED),
        ("copies/a again.GCG", &other_file_of_it),
        ("2028/b.gcg", &against("Cat")),
        ("c.gcg", &against("Dan")),
        ("unfinished.gcg", MISSED_BINGO),
        ("bad.gcg", ">Ann: ACT 8G CAT +10 10\n>Ben: nonsense\n"),
        ("empty.gcg", ""),
        ("._a.gcg", "\0\u{5}"),
        ("notes.txt", "not a record"),
    ];
    let first = import(&machine, &files);
    let report = first.report();
    assert_eq!((report.files, report.imported, report.duplicates, report.unfinished), (7, 4, 1, 1));
    assert!(
        report.refused[0].contains("bad.gcg: line 2") && report.refused[1].contains("empty.gcg"),
        "{:?}",
        report.refused
    );
    assert_eq!(progress_of(&machine, "Ann").games.len(), 3);

    // Tallied or not, none comes in twice.
    assert_eq!(import(&machine, &files).report().duplicates, 5);
    assert_eq!(sheets(&machine.services.coach).unwrap().len(), 4);
}

#[test]
fn whose_history_it_is_is_guessed_only_where_that_is_plain() {
    let likely = |files: &[(&str, &str)]| import(&Machine::new(), files).likely_player();
    assert_eq!(likely(&[("a.gcg", FINISHED), ("b.gcg", &against("Cat"))]).as_deref(), Some("Ann"));
    assert_eq!(
        likely(&[("a.gcg", FINISHED), ("b.gcg", MISSED_BINGO), ("c.gcg", &against("Cat"))]),
        None
    );
}

#[test]
fn a_name_counts_for_one_person_until_they_give_it_up() {
    let machine = Machine::new();
    let coach = &machine.services.coach;
    machine.services.people.add("Ben").unwrap();
    import(&machine, &[("a.gcg", FINISHED)]);
    assert_eq!(
        claim_name(coach, "ben").unwrap_err().to_string(),
        "the games of ben count for Ben already"
    );
    claim_name(coach, "Ann").unwrap();
    assert_eq!(progress_of(&machine, "You").games[0].spread, -17);
    give_up_name(coach, "Ann").unwrap();
    assert_eq!(
        (progress_of(&machine, "You").games.len(), progress_of(&machine, "Ann").games.len()),
        (0, 1)
    );
}

#[test]
fn games_are_in_the_order_of_the_dates_that_they_or_their_files_give() {
    let machine = Machine::new();
    let dated = format!("#description Date: 2020-05-01\n{}", against("Cat"));
    import(
        &machine,
        &[
            ("2021-01-01 final.gcg", FINISHED),
            ("2022-01-01.gcg", &dated),
            ("2019-12-31.gcg", &against("Dan")),
        ],
    );
    let games = progress_of(&machine, "Ann").games;
    let days: Vec<_> =
        games.iter().map(|game| format!("{} {}", game.date, game.opponents[0])).collect();
    assert_eq!(days, ["2019-12-31 Dan", "2020-05-01 Cat", "2021-01-01 Ben"]);
}

#[test]
fn a_folder_with_no_record_is_refused() {
    let (machine, folder) = (Machine::new(), tempfile::tempdir().unwrap());
    let refusal =
        |path| format!("{:#}", Import::start(&machine.services.coach, path).err().unwrap());
    assert!(refusal(folder.path()).ends_with("the folder holds no file that ends in .gcg"));
    assert!(refusal(&folder.path().join("nowhere")).ends_with("there is no such folder"));
}
