//! What every reader of players' files shares. This is for Tilery's own crates, and may change.

/// What spreadsheets put between cells. Where two are as common, the later one is taken.
const SEPARATORS: [u8; 3] = *b",;\t";
/// How many lines are looked at to find the separator.
const SAMPLE_LINES: usize = 200;

/// `text` without a byte-order mark, which `std::fs::read_to_string` leaves in.
pub fn unmarked(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}

/// The tab, semicolon or comma that stands on the most lines, if any does.
pub fn separator(text: &str) -> Option<u8> {
    let lines_with = |&separator: &u8| {
        text.lines().take(SAMPLE_LINES).filter(|line| line.as_bytes().contains(&separator)).count()
    };
    SEPARATORS.into_iter().max_by_key(lines_with).filter(|best| lines_with(best) > 0)
}

/// The cells of one line of CSV, trimmed and without their quotes. Empty cells keep their places.
pub fn cells(line: &str, separator: u8) -> Vec<String> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(separator)
        .trim(csv::Trim::All)
        .from_reader(line.as_bytes());
    let row = reader.records().flatten().next();
    row.iter().flatten().map(str::to_owned).collect()
}
