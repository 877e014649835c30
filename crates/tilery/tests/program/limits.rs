//! Every command that reads a file refuses one that is past the limits, and says why.

use crate::computer::Computer;

/// Commands that take the file as their last argument.
const READERS: [&str; 6] = [
    "bricks check",
    "bricks autoplay",
    "crossword replay",
    "crossword play --text --board",
    "crossword play --text --tiles",
    "words import --name mine",
];

fn assert_refused(computer: &Computer, reader: &str, file: &str, cause: &str) {
    let run = computer.run(&reader.split(' ').chain([file]).collect::<Vec<_>>(), "");
    let said = run.stdout + &run.stderr;
    assert!(run.status == 1 && said.contains(file) && said.contains(cause), "{reader}: {said}");
}

#[test]
fn a_huge_file_and_a_long_line_are_refused() {
    let computer = Computer::new();
    std::fs::File::create(computer.path("huge")).unwrap().set_len(2 << 30).unwrap();
    computer.write("long", format!("1\r\n{}\r\n", "1".repeat(65_537)));
    for reader in READERS {
        assert_refused(&computer, reader, "huge", "larger than the limit of");
        assert_refused(&computer, reader, "long", "line 2 is longer than the limit of 65536 bytes");
    }
    assert_refused(&computer, "data import", "huge", "Tilery");
}

#[cfg(unix)]
#[test]
fn a_file_without_end_is_refused() {
    let computer = Computer::new();
    for reader in READERS {
        assert_refused(&computer, reader, "/dev/zero", "not a text file");
    }
    assert_refused(&computer, "data import", "/dev/zero", "Tilery");
}
