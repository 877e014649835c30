//! Turning a file's bytes into text: `chardetng` names the encoding, and `encoding_rs` decodes.

use anyhow::{Context, Result, bail, ensure};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use tilery_tiles::Alphabet;

/// How many bytes of accented lines the detector is given. It takes 0.1 s a megabyte.
const SAMPLE: usize = 64 * 1024;

/// The detector takes a language as a country's domain. Each letter stands for the languages whose
/// old encodings are that country's.
const COUNTRIES: [(&str, &str); 10] = [
    ("Ł", "pl"),
    ("Č", "cz"),
    ("Ő", "hu"),
    ("Ă", "ro"),
    ("Ğ", "tr"),
    ("Ā", "lv"),
    ("Ė", "lt"),
    ("Ж", "ru"),
    ("Ω", "gr"),
    ("א", "il"),
];
const WESTERN_EUROPE: &str = "uk";

/// What is known of a file beside its bytes.
#[derive(Clone, Copy)]
pub enum Clue<'a> {
    Nothing,
    /// Its words are spelled in these letters, which tell the language.
    Letters(&'a Alphabet),
    /// It says that this is its encoding.
    Declared(&'a str),
}

/// The encoding of that name, in any of its usual spellings.
pub fn named(name: &str) -> Result<&'static Encoding> {
    let spellings = [name.to_owned(), name.replace([' ', '_'], "-"), name.replace(['-', ' '], "")];
    let found =
        spellings.iter().find_map(|name| Encoding::for_label_no_replacement(name.as_bytes()));
    found.with_context(|| {
        format!("there is no encoding called {name:?}: try utf-8, utf-16le or windows-1252")
    })
}

/// The text, with no byte-order mark. Such a mark settles the encoding; then comes `chosen`.
pub fn decode(bytes: &[u8], chosen: Option<&'static Encoding>, clue: Clue) -> Result<String> {
    let encoding = match (chosen, clue) {
        (Some(encoding), _) => encoding,
        (None, Clue::Letters(letters)) => detect(bytes, country_of(letters)),
        (None, Clue::Declared(name)) => match detect(bytes, WESTERN_EUROPE) {
            // An editor that saves a file in or out of UTF-8 leaves its declaration as it was.
            detected if detected == UTF_8 || named(name)?.output_encoding() == UTF_8 => detected,
            _ => named(name)?,
        },
        (None, Clue::Nothing) => detect(bytes, WESTERN_EUROPE),
    };
    let (text, used, is_damaged) = encoding.decode(bytes);
    ensure!(
        !text.chars().take(4096).any(|character| character == '\0'),
        "this is not a text file, unless it is UTF-16 with no byte-order mark: for that, use \
         --encoding utf-16le or utf-16be"
    );
    if is_damaged {
        let before = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        let line = 1 + before.matches('\n').count().max(before.matches('\r').count());
        bail!(
            "line {line} is not valid {}: mend it, or name the file's encoding with --encoding",
            used.name()
        );
    }
    Ok(text.into_owned())
}

/// The old encoding that [`decode`] would take a word list to be in, with nothing to go by but its
/// words. On a few words it can be wrong.
pub fn guessed(bytes: &[u8], letters: &Alphabet) -> Option<&'static Encoding> {
    let detected = detect(bytes, country_of(letters));
    (detected != UTF_8 && Encoding::for_bom(bytes).is_none()).then_some(detected)
}

fn detect(bytes: &[u8], country: &str) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample(bytes), false);
    detector.guess(Some(country.as_bytes()), Utf8Detection::Allow)
}

/// The first lines that are not plain ASCII, since the others tell nothing.
fn sample(bytes: &[u8]) -> Vec<u8> {
    let lines = bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
    let accented = lines.filter(|line| !line.is_ascii());
    let sample: Vec<u8> = accented.flatten().copied().take(SAMPLE).collect();
    // One stray byte would make the detector rule out UTF-8, and every accent would be misread in
    // silence. So a few are kept from it, and decoding then names the first.
    let valid: String = sample.utf8_chunks().map(|chunk| chunk.valid()).collect();
    let accents = valid.chars().filter(|character| !character.is_ascii()).count();
    if 2 * (sample.len() - valid.len()) < accents { valid.into_bytes() } else { sample }
}

fn country_of(letters: &Alphabet) -> &'static str {
    // The Baltic languages have Č too, so the last that fits is the one.
    let fitting = COUNTRIES.iter().rfind(|(letter, _)| letters.letter(letter).is_some());
    fitting.map_or(WESTERN_EUROPE, |(_, country)| country)
}
