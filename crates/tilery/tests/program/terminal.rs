//! What holds for everything that is printed: users' text stays text, and a closed pipe loses no work.

use std::process::Stdio;

use crate::computer::Computer;

/// Runs a command whose reader has gone before it prints, and returns its status.
fn run_unread(computer: &Computer, arguments: &str) -> i32 {
    let (reader, writer) = std::io::pipe().expect("a pipe");
    drop(reader);
    let mut command = computer.command();
    command.args(arguments.split(' ')).stdout(writer).stdin(Stdio::null());
    command.output().expect("the program starts").status.code().expect("no signal")
}

#[test]
fn work_is_finished_though_nobody_reads_of_it() {
    let computer = Computer::new();
    assert_eq!(run_unread(&computer, "words add zzqa zzqb zzqc zzqd zzqe"), 0);
    assert_eq!(computer.json(&["words", "own"], "").len(), 5);

    assert_eq!(run_unread(&computer, "manual unread"), 0);
    let pages = computer.json(&["manual", "read"], "").len();
    assert_eq!(computer.path("unread").read_dir().unwrap().count(), pages);

    computer.write("game.gcg", "#player1 A A\n#player2 B B\n>A: ACEHSTU 8G CAT +10 10\n");
    assert_eq!(run_unread(&computer, "crossword review game.gcg --static --html page.html"), 0);
    assert!(std::fs::read_to_string(computer.path("page.html")).unwrap().contains("</html>"));
}

#[test]
fn a_refusal_shows_in_the_status_though_nobody_reads() {
    assert_eq!(run_unread(&Computer::new(), "words check cat dog zzqa"), 1);
}

#[cfg(unix)]
#[test]
fn an_escape_in_any_argument_stays_text() {
    const ESCAPE: &str = "x\u{1b}[5my";
    let computer = Computer::new();
    let named = |text: &str| text.replace('@', ESCAPE);
    computer
        .write(&named("@.gcg"), named("#player1 @ @\n#player2 B B\n>@: ACEHSTU 8G CAT +10 10\n"));
    computer.write(&named("@.txt"), named("cat\t@\ndog\t@\n"));
    computer.write(&named("@.tiles"), tilery_tiles::TileSet::english().to_string());
    computer.write(&named("@.csv"), named("@ and a title\n1,1\n"));
    for command in [
        "data export @.db",
        "data import @.db",
        "data import @.txt",
        "data path --data-dir @",
        "manual @",
        "@",
        "--@",
        "--threads @",
        "--encoding @",
        "--words @ words twos",
        "words check @",
        "words add @",
        "words define @",
        "words hooks @",
        "words anagram @",
        "words delete @",
        "words import @.txt --name mine --tiles @.tiles",
        "words define cat --words mine",
        "words list",
        "solo settings --letter @",
        "solo stats words --search @",
        "crossword play --text --rules @",
        "crossword play --text --player bot:@",
        "crossword play --text --player @ --tiles @.tiles",
        "crossword games",
        "crossword export @.out",
        "crossword replay @.gcg --tiles @.tiles",
        "crossword review @.gcg --static --html @.html",
        "crossword moves @",
        "crossword train --games 1 --out @.tables",
        "bricks check @.csv",
        "bricks autoplay @.csv",
    ] {
        // Off a terminal every escape would be dropped with the styles, ours and the user's alike.
        let mut program = computer.command();
        program.env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR").stdin(Stdio::null());
        let output = program.args(command.split(' ').map(named)).output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(
            !printed.is_empty() && !printed.to_lowercase().contains("\u{1b}[5"),
            "{command}: {printed:?}"
        );
    }
}
