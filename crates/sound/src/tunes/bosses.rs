//! A tune for the boss of each world. All stalk and then charge.

use super::{Bars, SILENT, Section, Voice, section};

const fn fight(stalk: Bars, charge: Bars, [first, second]: [Voice; 2]) -> [Section; 5] {
    const TENSE: [&str; 3] = ["1 1 . 1 1 . 1 8", SILENT, "k . k . s . k h"];
    const FIERCE: [&str; 3] = ["1 8 1 1 8 1 5 8", "8 . 5 8 . 5 8 5", "kh h ks k kh h ks so"];
    [
        section(stalk, first, TENSE),
        section(stalk, second, FIERCE),
        section(charge, second, FIERCE),
        section(charge, first, TENSE),
        section(charge, second, FIERCE),
    ]
}

/// A sideways scuttle, in D minor.
pub mod hermit {
    use crate::tunes::*;

    const STALK: Bars = &[
        ("Dm", "D5 . A4 . D5 E5 F5 ."),
        ("Dm", "E5 D5 C#5 D5 A4 - . ."),
        ("Gm", "G5 . D5 . G5 A5 Bb5 ."),
        ("A", "A5 G5 F5 E5 C#5 - . ."),
        ("Dm", "F5 . D5 . A4 D5 F5 ."),
        ("Bb", "F5 . D5 . Bb4 D5 F5 ."),
        ("A", "E5 . C#5 . A4 C#5 E5 G5"),
        ("Dm", "F5 E5 D5 - . . A4 ."),
    ];
    const CHARGE: Bars = &[
        ("Bb", "Bb5 - - F5 - - D5 F5"),
        ("F", "A5 - - F5 - - C5 F5"),
        ("Gm", "G5 - Bb5 - A5 G5 F5 -"),
        ("Dm", "A5 - - - D5 - - ."),
        ("Bb", "D5 F5 Bb5 - D5 F5 Bb5 -"),
        ("C", "E5 G5 C6 - E5 G5 C6 -"),
        ("A", "C#6 - A5 - E5 - G5 -"),
        ("A", "A5 - . A4 . A4 C#5 ."),
    ];

    pub const TUNE: Tune =
        Tune { beats_per_minute: 140.0, sections: &super::fight(STALK, CHARGE, [Marimba, Reed]) };
}

/// A flutter of wings, in F sharp minor.
pub mod moth_queen {
    use crate::tunes::*;

    const STALK: Bars = &[
        ("F#m", "C#5 D5 C#5 D5 C#5 - F#5 -"),
        ("F#m", "A5 G#5 A5 G#5 F#5 - - ."),
        ("D", "A4 B4 A4 B4 A4 - D5 -"),
        ("C#", "F5 F#5 F5 F#5 G#5 - - ."),
        ("Bm", "F#5 G#5 F#5 G#5 F#5 - B5 -"),
        ("F#m", "A5 - F#5 - C#5 - A4 -"),
        ("D", "D5 - F#5 - A5 G#5 F#5 -"),
        ("C#", "G#5 - F5 - C#5 - - ."),
    ];
    const CHARGE: Bars = &[
        ("Bm", "B5 - F#5 D5 B4 D5 F#5 B5"),
        ("F#m", "A5 - F#5 C#5 A4 C#5 F#5 A5"),
        ("E", "G#5 - E5 B4 G#4 B4 E5 G#5"),
        ("A", "A5 - - C#6 - - . ."),
        ("D", "D6 - A5 F#5 D5 F#5 A5 -"),
        ("Bm", "B5 - F#5 D5 B4 D5 F#5 -"),
        ("C#", "F5 G#5 C#6 - B5 - G#5 -"),
        ("C#", "F5 - - - C#5 - . ."),
    ];

    pub const TUNE: Tune =
        Tune { beats_per_minute: 148.0, sections: &super::fight(STALK, CHARGE, [Bell, Flute]) };
}

/// Heavy iron, in C minor.
pub mod furnace {
    use crate::tunes::*;

    const STALK: Bars = &[
        ("Cm", "C4 - . C4 D#4 - C4 ."),
        ("Cm", "G4 - F#4 G4 . . D#4 ."),
        ("C#", "C#4 - . C#4 F4 - C#4 ."),
        ("Cm", "G4 - D#4 C4 - - . ."),
        ("Fm", "F4 - . F4 G#4 - F4 ."),
        ("Cm", "C5 - G4 D#4 . . G4 ."),
        ("G#", "G#4 - C5 - D#5 - C5 -"),
        ("G", "B4 - G4 - D4 . G4 ."),
    ];
    const CHARGE: Bars = &[
        ("G#", "D#5 - - C5 - - G#4 -"),
        ("Bb", "F5 - - D5 - - Bb4 -"),
        ("Cm", "G5 - G5 . G5 F5 D#5 D5"),
        ("Cm", "C5 - - - . . G4 ."),
        ("Fm", "G#5 - - F5 - - C5 -"),
        ("C#", "G#5 - - F5 - - C#5 -"),
        ("G", "G5 . G5 . F5 . D5 ."),
        ("G", "B4 - - - G4 . G4 ."),
    ];

    pub const TUNE: Tune =
        Tune { beats_per_minute: 134.0, sections: &super::fight(STALK, CHARGE, [Lead, Reed]) };
}

/// An alarm that becomes a chase, in E minor.
pub mod warden {
    use crate::tunes::*;

    const STALK: Bars = &[
        ("Em", "B5 - E5 - B5 - E5 -"),
        ("F", "C6 - F5 - C6 - F5 -"),
        ("Em", "B5 - E5 - G5 F#5 E5 -"),
        ("Dm", "A5 - F5 - D5 - - ."),
        ("Em", "E5 G5 B5 - E5 G5 B5 -"),
        ("C", "E5 G5 C6 - E5 G5 C6 -"),
        ("Am", "A5 - E5 - C5 - E5 -"),
        ("B", "D#5 - F#5 - B5 - - ."),
    ];
    const CHARGE: Bars = &[
        ("Am", "A4 C5 E5 A5 - G5 E5 -"),
        ("D", "A4 D5 F#5 A5 - F#5 D5 -"),
        ("G", "B4 D5 G5 B5 - A5 G5 -"),
        ("C", "C6 - - G5 - - E5 -"),
        ("F", "F5 A5 C6 - A5 - F5 -"),
        ("Em", "E5 G5 B5 - G5 - E5 -"),
        ("B", "F#5 . F#5 . A5 . B5 ."),
        ("B", "B5 - F#5 - D#5 - B4 -"),
    ];

    pub const TUNE: Tune =
        Tune { beats_per_minute: 156.0, sections: &super::fight(STALK, CHARGE, [Bell, Lead]) };
}
