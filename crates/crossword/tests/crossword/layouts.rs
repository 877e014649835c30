//! The standard premium squares, and files of other ones.

use tilery_crossword::{Layout, Premium, Square};

const QUARTER: &str = "
  A B C D E F G H
1 T . . d . . . T
2 . D . . . t . .
3 . . D . . . d .
4 d . . D . . . d
5 . . . . D . . .
6 . t . . . t . .
7 . . d . . . d .
8 T . . d . . . D
";

#[test]
fn the_standard_board_has_the_standard_premiums() {
    let layout = Layout::default();
    let count = |kind| Square::all().filter(|&square| layout.premium(square) == Some(kind)).count();
    let kinds = [Premium::Word(3), Premium::Word(2), Premium::Letter(3), Premium::Letter(2)];
    assert_eq!(kinds.map(count), [8, 17, 12, 24]);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let plain = Layout::default().to_string();
    let spaced = plain.replace('T', "3W,").replace('D', "dw,").replace('.', ".,");
    for text in [
        QUARTER.to_owned(),
        plain.chars().map(|c| if c == '\n' { c.into() } else { format!("\"{c}\",") }).collect(),
        format!("\u{feff}My board\r\n\r\n# a comment\r\n{}", plain.replace('\n', "  \r\n")),
        spaced.replace("t", "TL,").replace("d.", "2l,.").replace("d\n", "2L\n"),
        plain,
    ] {
        assert_eq!(text.parse(), Ok(Layout::default()), "{text}");
    }
}

#[test]
fn a_broken_file_is_refused_with_its_line() {
    let plain = Layout::default().to_string();
    for (text, cause) in [
        (plain.replacen(".D...t", ".D..t", 1), "line 2: a row has 15 squares, not 14"),
        (plain.replacen('T', "X", 1), "line 1: 'X' is no kind of square"),
        (format!("{plain}...............\n"), "line 16: the board already has its 15 rows"),
        (plain[16..].to_owned(), "found 14"),
        (String::new(), "found 0"),
    ] {
        let error = text.parse::<Layout>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
