//! Unicode normalisation: bringing typed text to the form in which tiles are spelled.
//!
//! An É can arrive as one character, or as an E and a combining accent. Tiles use the first, which
//! is the form NFC.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{decompose_compatible, is_combining_mark};

/// Composes accents, and gives L·L its dot and the apostrophe its plain form, however they were typed.
pub(crate) fn compose(text: &str) -> String {
    if text.is_ascii() {
        return text.to_owned();
    }
    let mut composed = String::with_capacity(text.len());
    for character in text.nfc() {
        match character {
            'ŀ' => composed.push_str("l·"),
            'Ŀ' => composed.push_str("L·"),
            '•' | '∙' | '‧' => composed.push('·'),
            '’' => composed.push('\''),
            other => composed.push(other),
        }
    }
    composed
}

/// Appends an upper-case character without its mark: É as E, Œ as OE.
pub(crate) fn push_plain(upper: char, text: &mut String) {
    match upper {
        // Unicode doesn't decompose these.
        'Œ' => text.push_str("OE"),
        'Æ' => text.push_str("AE"),
        'ẞ' => text.push_str("SS"),
        'Ø' => text.push('O'),
        'Ł' => text.push('L'),
        'Đ' => text.push('D'),
        letter if letter.is_alphabetic() => decompose_compatible(letter, |part| {
            if !is_combining_mark(part) {
                text.extend(part.to_uppercase());
            }
        }),
        other => text.push(other),
    }
}
