//! The tunes of the menus and the classic levels. Each has a verse, a lift and a calm middle.

/// Bright, in C major.
pub mod first_serve {
    use crate::tunes::*;

    const VERSE: Bars = &[
        ("C", "E5 - G5 E5 - C5 D5 E5"),
        ("G", "D5 - - B4 - G4 A4 B4"),
        ("Am", "C5 - E5 C5 - A4 B4 C5"),
        ("F", "A4 - - - . F4 G4 A4"),
        ("C", "G4 - C5 E5 - G5 - E5"),
        ("G", "D5 - G5 - F5 E5 D5 -"),
        ("F", "C5 - A4 C5 - F5 E5 D5"),
        ("G", "D5 - - - . . G4 B4"),
    ];
    const LIFT: Bars = &[
        ("F", "A5 - - G5 F5 - C5 -"),
        ("G", "B4 - D5 - G5 - - F5"),
        ("Em", "E5 - - G5 B5 - G5 -"),
        ("Am", "A5 - E5 - C5 - - ."),
        ("Dm", "D5 E5 F5 - A5 - F5 -"),
        ("Em", "G5 - E5 - B4 - E5 -"),
        ("F", "F5 - A5 - C6 - A5 G5"),
        ("G", "G5 - - - D5 - B4 -"),
    ];
    const MIDDLE: Bars = &[
        ("Am", "E5 - - - - - C5 -"),
        ("Em", "B4 - - - . . . ."),
        ("F", "C5 - - - - - A4 -"),
        ("C", "G4 - - - . . . ."),
        ("Dm", "A4 - - - D5 - F5 -"),
        ("Am", "E5 - - - . . C5 -"),
        ("F", "F5 - - - E5 - C5 -"),
        ("G", "D5 - - - - - . ."),
    ];
    const LIGHT: [&str; 3] = ["1 - . 1 5 - . 5", SILENT, "k . h . ks . h ."];
    const FULL: [&str; 3] = ["1 . 1 8 . 1 5 8", ". 3 5 . 8 . 5 3", "kh h sh h kh k sh o"];
    const CALM: [&str; 3] = ["1 - - - - - 5 -", "1 5 8 5 3 5 8 5", "k . . . h . . h"];

    pub const TUNE: Tune = Tune {
        beats_per_minute: 120.0,
        sections: &[
            section(VERSE, Marimba, LIGHT),
            section(VERSE, Lead, FULL),
            section(LIFT, Lead, FULL),
            section(MIDDLE, Lead, CALM),
            section(LIFT, Marimba, LIGHT),
            section(VERSE, Lead, FULL),
        ],
    };
}

/// Unhurried, in A minor.
pub mod night_shift {
    use crate::tunes::*;

    const VERSE: Bars = &[
        ("Am", ". E4 A4 B4 C5 - A4 -"),
        ("Am", "E5 - - D5 C5 - . ."),
        ("Dm", ". F4 A4 C5 D5 - A4 -"),
        ("Dm", "F5 - - E5 D5 - . ."),
        ("F", "C5 - F5 - E5 C5 - A4"),
        ("C", "G4 - C5 - E5 - - D5"),
        ("G", "D5 - B4 G4 - A4 B4 -"),
        ("Em", "G4 - - E4 - - . ."),
    ];
    const LIFT: Bars = &[
        ("F", "A5 - - F5 - - C5 -"),
        ("C", "G5 - - E5 - - C5 D5"),
        ("Dm", "F5 - E5 D5 - A4 - D5"),
        ("Am", "E5 - - - . C5 D5 E5"),
        ("F", "F5 - - A5 - - G5 F5"),
        ("C", "E5 - - G5 - - E5 C5"),
        ("G", "D5 - - G5 - D5 B4 -"),
        ("Em", "B4 - - - - - . ."),
    ];
    const MIDDLE: Bars = &[
        ("Dm", ". . A4 - D5 - - -"),
        ("Em", ". . B4 - E5 - - -"),
        ("F", ". . C5 - F5 - E5 -"),
        ("G", "D5 - - - - - . ."),
        ("Dm", ". . F5 - D5 - - -"),
        ("Em", ". . G5 - E5 - - -"),
        ("F", "A5 - - - F5 - C5 -"),
        ("G", "B4 - - - D5 - - -"),
    ];
    const LIGHT: [&str; 3] = ["1 - - 1 - - 5 -", SILENT, "k . h k s . h ."];
    const FULL: [&str; 3] = ["1 - . 1 . 5 8 5", "5 . 8 5 . 3 . 5", "kh h h k sh h k o"];
    const CALM: [&str; 3] = ["1 - - - - - - .", "1 3 5 8 5 3 5 3", "k . h . . . h ."];

    pub const TUNE: Tune = Tune {
        beats_per_minute: 102.0,
        sections: &[
            section(VERSE, Lead, LIGHT),
            section(VERSE, Marimba, FULL),
            section(LIFT, Lead, FULL),
            section(MIDDLE, Marimba, CALM),
            section(LIFT, Lead, FULL),
        ],
    };
}

/// Driving, in E minor.
pub mod ricochet {
    use crate::tunes::*;

    const VERSE: Bars = &[
        ("Em", "E5 . B4 E5 . G5 E5 ."),
        ("Em", "B5 - A5 G5 - E5 D5 E5"),
        ("C", "E5 . C5 E5 . G5 E5 ."),
        ("D", "A5 - G5 F#5 - D5 - ."),
        ("Em", "E5 . B4 E5 . G5 A5 B5"),
        ("G", "D6 - B5 G5 - A5 B5 -"),
        ("Am", "A5 - E5 C5 - E5 A5 G5"),
        ("D", "F#5 - - D5 - - A4 ."),
    ];
    const LIFT: Bars = &[
        ("C", "G5 - - E5 - - C5 -"),
        ("D", "A5 - - F#5 - - D5 -"),
        ("G", "B5 - - G5 - D5 G5 A5"),
        ("Em", "B5 - - - G5 - E5 -"),
        ("C", "C6 - - B5 - - G5 -"),
        ("Am", "A5 - - E5 - - C5 E5"),
        ("D", "F#5 - A5 - D6 - A5 -"),
        ("Bm", "B5 - - - F#5 - D5 -"),
    ];
    const MIDDLE: Bars = &[
        ("Am", "A4 - - - C5 - E5 -"),
        ("Em", "B4 - - - - - . ."),
        ("Am", "A4 - - - C5 - E5 -"),
        ("G", "D5 - - - - - . ."),
        ("C", "C5 - - - E5 - G5 -"),
        ("G", "D5 - - - B4 - - -"),
        ("D", "A4 - D5 - F#5 - A5 -"),
        ("D", "A5 - - - . . . ."),
    ];
    const LIGHT: [&str; 3] = ["1 . 1 . 1 . 1 5", SILENT, "k h k h k h k h"];
    const FULL: [&str; 3] = ["1 8 1 8 1 8 5 8", "8 5 3 8 5 3 8 5", "k h ks h k h ks o"];
    const CALM: [&str; 3] = ["1 - - 1 - - 1 -", "1 5 8 1 5 8 5 3", "k . h . s . h h"];

    pub const TUNE: Tune = Tune {
        beats_per_minute: 136.0,
        sections: &[
            section(VERSE, Marimba, LIGHT),
            section(VERSE, Lead, FULL),
            section(LIFT, Lead, FULL),
            section(MIDDLE, Lead, CALM),
            section(VERSE, Marimba, FULL),
            section(LIFT, Lead, FULL),
        ],
    };
}
