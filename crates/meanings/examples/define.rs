//! Prints the senses of each word on standard input, a word a line, to read them over after a change.
//!
//! ```text
//! echo crane axes | cargo run -p tilery-meanings --example define
//! ```

use std::io::{self, Write};

use tilery_meanings::Dictionary;

fn main() -> io::Result<()> {
    let (dictionary, mut out) = (Dictionary::built_in(), io::stdout().lock());
    for word in io::read_to_string(io::stdin())?.split_whitespace() {
        write!(out, "{word}")?;
        for sense in dictionary.senses(word) {
            write!(out, "\t{}{sense}", if sense.is_offensive { "[offensive] " } else { "" })?;
        }
        writeln!(out)?;
    }
    Ok(())
}
