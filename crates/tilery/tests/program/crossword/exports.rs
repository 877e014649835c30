//! `crossword export` and `replay --export`.

use super::{CAT, EMPTY, play_on, scores};
use crate::computer::Computer;

/// Exports the latest game, and returns the file and what was said about it.
fn export(computer: &Computer) -> (String, String) {
    let run = computer.run(&["crossword", "export", "game.gcg"], "");
    assert_eq!(run.status, 0, "{}", run.stderr);
    (std::fs::read_to_string(computer.path("game.gcg")).expect("an export"), run.stderr)
}

#[test]
fn a_tournament_game_has_only_lines_that_other_programs_know() {
    let computer = Computer::new();
    let options = ["--rules", "tournament", "--clock", "25", "--challenge", "5pt-word"];
    play_on(
        &computer,
        &format!("{EMPTY} ACTVVWW/HOQIIUU 0/0 0"),
        &options,
        &["8G CAT", "9H HO", "/challenge"],
    );
    let (text, said) = export(&computer);
    let pragmas = text.lines().filter_map(|line| line.strip_prefix('#')?.split(' ').next());
    let expected =
        ["character-encoding", "player1", "player2", "tile-distribution", "description", "rack1"];
    assert_eq!((pragmas.collect::<Vec<_>>(), said.as_str()), (expected.to_vec(), ""));
    assert!(text.contains(" (challenge) +15 "), "{text}");

    computer.json(&["crossword", "replay", "game.gcg", "--export", "again.gcg"], "");
    assert_eq!(std::fs::read_to_string(computer.path("again.gcg")).unwrap(), text);
}

#[test]
fn the_player_is_told_what_only_tilery_reads() {
    let computer = Computer::new();
    play_on(&computer, &format!("{CAT} S/ 0/10 0"), &[], &["8G CATS"]);
    assert!(
        export(&computer).1.contains("Only Tilery reads a game that begins at a set-up position")
    );
    assert_eq!(scores(&computer.json(&["crossword", "replay", "game.gcg"], "")[0]), [6, 10]);
}
