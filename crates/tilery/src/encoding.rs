//! Turning a file's bytes into text, whichever way it was saved.

use std::cmp::Reverse;

use encoding_rs::{
    Encoding, ISO_8859_2, ISO_8859_13, KOI8_R, UTF_16BE, UTF_16LE, WINDOWS_1250, WINDOWS_1251,
    WINDOWS_1252, WINDOWS_1253, WINDOWS_1254,
};
use tilery_tiles::Alphabet;

/// The encodings of one byte a letter, the most likely first. Windows-1252 is Latin-1 with the gaps
/// filled as people's editors fill them.
const NARROW: [&Encoding; 8] = [
    WINDOWS_1252,
    WINDOWS_1250,
    ISO_8859_2,
    WINDOWS_1251,
    KOI8_R,
    WINDOWS_1253,
    WINDOWS_1254,
    ISO_8859_13,
];

/// The byte order, if this is the start of UTF-16: by its mark, or by where its zeros are.
pub fn utf_16(start: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, 2)) = Encoding::for_bom(start) {
        return Some(encoding);
    }
    let (pairs, _) = start.as_chunks::<2>();
    let mostly = |fits: fn(&&[u8; 2]) -> bool| pairs.iter().filter(fits).count() * 2 > pairs.len();
    if mostly(|pair| matches!(pair, [1..=255, 0])) {
        Some(UTF_16LE)
    } else {
        mostly(|pair| matches!(pair, [0, 1..=255])).then_some(UTF_16BE)
    }
}

/// The text, with no byte-order mark. `wide` is what [`utf_16`] found, and `letters` are those that
/// the text is known to be made of.
pub fn decode(
    bytes: Vec<u8>,
    wide: Option<&'static Encoding>,
    letters: Option<&Alphabet>,
) -> String {
    let mut text = match wide {
        Some(encoding) => encoding.decode(&bytes).0.into_owned(),
        None => {
            String::from_utf8(bytes).unwrap_or_else(|error| not_utf_8(error.as_bytes(), letters))
        }
    };
    if text.starts_with('\u{feff}') {
        text.remove(0);
    }
    text
}

fn not_utf_8(bytes: &[u8], letters: Option<&Alphabet>) -> String {
    let (mut accented, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        accented += chunk.valid().chars().filter(|character| !character.is_ascii()).count();
        broken += chunk.invalid().len();
    }
    // A stray byte or two must not turn every accent of a UTF-8 file into nonsense.
    if accented > 2 * broken {
        return String::from_utf8_lossy(bytes).into_owned();
    }
    let encoding = letters.map_or(WINDOWS_1252, |letters| best_for(bytes, letters));
    encoding.decode(bytes).0.into_owned()
}

/// The narrow encoding in which most of the bytes are `letters`.
fn best_for(bytes: &[u8], letters: &Alphabet) -> &'static Encoding {
    let mut counts = [0_usize; 256];
    bytes.iter().for_each(|&byte| counts[usize::from(byte)] += 1);
    let fitting = |encoding: &'static Encoding| -> usize {
        let is_letter = |&byte: &u8| letters.letter(&encoding.decode(&[byte]).0).is_some();
        (0x80..=0xff).filter(is_letter).map(|byte| counts[usize::from(byte)]).sum()
    };
    NARROW.into_iter().min_by_key(|&encoding| Reverse(fitting(encoding))).unwrap_or(WINDOWS_1252)
}
