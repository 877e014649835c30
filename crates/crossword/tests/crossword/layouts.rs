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

/// The standard board, with each square as `cell` writes it and `between` between them.
fn drawn(cell: impl Fn(Option<Premium>) -> String, between: &str) -> Vec<String> {
    let squares: Vec<_> = Square::all().map(|at| cell(Layout::default().premium(at))).collect();
    squares.chunks(15).map(|row| row.join(between)).collect()
}

fn sheet(between: &str) -> Vec<String> {
    let label = |premium: Premium| premium.to_string().replace('2', "D").replace('3', "T");
    drawn(|square| square.map(label).unwrap_or_default(), between)
}

fn in_signs(plain: &str) -> String {
    let signs = [('d', "'"), ('t', "\""), ('D', "-"), ('T', "="), ('.', plain)];
    signs.iter().fold(Layout::default().to_string(), |text, (mark, sign)| text.replace(*mark, sign))
}

#[test]
fn a_spreadsheet_may_leave_plain_squares_empty() {
    let each = |between, row: &dyn Fn(usize, &String) -> String| -> String {
        (1..).zip(&sheet(between)).map(|(number, cells)| row(number, cells) + "\n").collect()
    };
    let letters = ",A,B,C,D,E,F,G,H,I,J,K,L,M,N,O\n";
    let gap = ",".repeat(14) + "\n";
    for text in [
        sheet(",").join("\n"),
        sheet(";").join("\r\n").to_lowercase(),
        sheet("\t").iter().map(|row| format!("{}\n", row.trim_end())).collect(),
        each("\",\"", &|_, cells| format!("\"{cells}\"")),
        each(",", &|_, cells| format!(",{cells},,")),
        format!("Our board{gap}{gap}{}{gap}", each(",", &|_, cells| cells.clone())),
        format!("{letters}{}", each(",", &|number, cells| format!("{number},{cells}"))),
        sheet(",")[..8]
            .iter()
            .map(|row| row.split(',').take(8).collect::<Vec<_>>().join(",") + "\n")
            .collect(),
    ] {
        assert_eq!(text.parse(), Ok(Layout::default()), "{text}");
    }
}

#[test]
fn an_empty_row_or_column_of_a_spreadsheet_keeps_its_place() {
    let mut rows = vec![",".repeat(14); 15];
    rows[2] = format!(",TW{}", ",".repeat(13));
    let layout: Layout = rows.join("\n").parse().unwrap();
    let premiums: Vec<_> = Square::all().filter(|&at| layout.premium(at).is_some()).collect();
    assert_eq!(premiums, ["B3".parse().unwrap()]);
}

#[test]
fn magpies_and_macondos_layouts_are_read() {
    let trimmed: String =
        in_signs(" ").lines().map(|row| format!("{}\n", row.trim_end())).collect();
    for text in [
        format!("7, 7\n{}", in_signs(" ")),
        format!("7,7\n{trimmed}\n"),
        in_signs(" "),
        format!("My board\n```\n7, 7\n{trimmed}```\n"),
        in_signs("."),
    ] {
        assert_eq!(text.parse(), Ok(Layout::default()), "{text}");
    }
}

#[test]
fn a_dash_among_letters_is_a_plain_square() {
    let dashes = Layout::default().to_string().replace('.', "-");
    for text in [QUARTER.replace('.', "-"), format!("Mr. T's board\n{dashes}"), dashes] {
        assert_eq!(text.parse(), Ok(Layout::default()), "{text}");
    }
}

#[test]
fn what_is_ambiguous_or_not_offered_is_refused_by_name() {
    for (text, cause) in [
        (QUARTER.replacen('.', "-", 1), "line 3: '-' could be a plain square or a double word"),
        (in_signs("-"), "line 1: '-' could be"),
        (
            format!("7, 7\n{}", in_signs(" ").replacen(' ', "#", 1)),
            "line 2: '#' is a blocked square",
        ),
        (format!("3, 2\n{}", in_signs(" ")), "line 1: the first play always covers the centre"),
        (format!("10, 10\n{}", "~  '   =     =   '  ~\n".repeat(21)), "15 squares, not 21"),
        (sheet(",").join("\n").replacen("DW", "XW", 1), "line 2: \"XW\" is no kind of square"),
        (sheet(",")[1..].join("\n"), "found 14"),
    ] {
        let error = text.parse::<Layout>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
