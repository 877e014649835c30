//! A tune for each world, and one for the way home.

/// A shanty at dusk, in D major.
pub mod harbour {
    use crate::tunes::*;

    const VERSE: Bars = &[
        ("D", "A4 - - D5 F#5 - E5 D5"),
        ("G", "B4 - - D5 G5 - - ."),
        ("D", "F#5 - - A5 F#5 - D5 -"),
        ("A", "E5 - - C#5 A4 - - ."),
        ("Bm", "B4 - - D5 F#5 - E5 D5"),
        ("G", "G5 - - F#5 E5 - D5 -"),
        ("A", "C#5 - E5 - A5 - G5 E5"),
        ("D", "D5 - - - - - . ."),
    ];
    const LIFT: Bars = &[
        ("G", "D5 - G5 - B5 - - A5"),
        ("D", "A5 - - F#5 D5 - - ."),
        ("Em", "E5 - G5 - B5 - A5 G5"),
        ("Bm", "F#5 - - - - - D5 E5"),
        ("G", "G5 - - B5 D6 - B5 -"),
        ("D", "A5 - - F#5 D5 - F#5 -"),
        ("Em", "G5 - E5 - B4 - D5 -"),
        ("A", "C#5 - - E5 A4 - - ."),
    ];
    const LIGHT: [&str; 3] = ["1 - - . 5 - - .", ". . 3 5 . . 3 5", "k . . h . . h ."];
    const FULL: [&str; 3] = ["1 - . 5 8 - . 5", ". 3 5 . . 5 8 5", "kh . h k sh . h o"];

    pub const TUNE: Tune = Tune {
        beats_per_minute: 108.0,
        sections: &[
            section(VERSE, Marimba, LIGHT),
            section(VERSE, Reed, FULL),
            section(LIFT, Reed, FULL),
            section(LIFT, Bell, LIGHT),
            section(VERSE, Flute, FULL),
        ],
    };
}

/// Light on its feet, in D Dorian.
pub mod greenwood {
    use crate::tunes::*;

    const VERSE: Bars = &[
        ("Dm", "D5 E5 F5 - A5 - G5 F5"),
        ("C", "E5 - C5 - G5 - - ."),
        ("Dm", "D5 E5 F5 - A5 - C6 A5"),
        ("G", "B5 - G5 - D5 - - ."),
        ("F", "A5 - F5 A5 C6 - A5 -"),
        ("C", "G5 - E5 G5 C5 - D5 E5"),
        ("G", "D5 - B4 - G4 - B4 C5"),
        ("Dm", "D5 - - - . . A4 ."),
    ];
    const GLADE: Bars = &[
        ("F", "C5 - - F5 - - A5 -"),
        ("G", "B5 - - - - - G5 -"),
        ("Am", "A5 - - E5 - - C5 -"),
        ("Em", "B4 - - - . . E5 -"),
        ("F", "F5 - - A5 - - C6 -"),
        ("G", "D6 - - B5 - - G5 -"),
        ("Am", "E5 - A5 - G5 - E5 -"),
        ("Am", "A4 - - - . . . ."),
    ];
    const LIGHT: [&str; 3] = ["1 - . . 5 . 1 .", "1 5 8 5 . 5 8 .", "k . . h . h . ."];
    const FULL: [&str; 3] = ["1 . 5 . 8 . 5 1", "8 5 3 5 8 5 3 5", "k h h k s h . o"];

    pub const TUNE: Tune = Tune {
        beats_per_minute: 116.0,
        sections: &[
            section(VERSE, Flute, LIGHT),
            section(VERSE, Flute, FULL),
            section(GLADE, Bell, LIGHT),
            section(GLADE, Flute, FULL),
            section(VERSE, Marimba, FULL),
        ],
    };
}

/// Hammers on a shift, in G minor.
pub mod foundry {
    use crate::tunes::*;

    const VERSE: Bars = &[
        ("Gm", "G4 . G4 Bb4 . G4 D5 ."),
        ("Gm", "C5 Bb4 G4 . F4 G4 . ."),
        ("D#", "G4 . G4 Bb4 . G4 D#5 ."),
        ("F", "C5 . A4 F4 . A4 C5 ."),
        ("Gm", "D5 . D5 G5 . D5 Bb4 ."),
        ("Cm", "C5 D#5 G5 . F5 D#5 C5 ."),
        ("D#", "Bb4 . D#5 . G5 - F5 D#5"),
        ("D", "D5 - . A4 F#4 - A4 ."),
    ];
    const POUR: Bars = &[
        ("Cm", "G5 - - - D#5 - C5 -"),
        ("Gm", "D5 - - - Bb4 - D5 -"),
        ("D#", "D#5 - - G5 - - Bb5 -"),
        ("Bb", "F5 - - - D5 - - ."),
        ("Cm", "D#5 - G5 - C6 - Bb5 -"),
        ("Gm", "G5 - - D5 - - Bb4 -"),
        ("D", "A4 - D5 - F#5 - A5 -"),
        ("D", "F#5 - - - D5 . D5 ."),
    ];
    const LIGHT: [&str; 3] = ["1 1 . 1 . 1 8 .", SILENT, "k . s . k k s ."];
    const FULL: [&str; 3] = ["1 1 8 1 1 8 5 8", ". 8 . 5 . 8 . 5", "kh h ks h kh k ks o"];

    pub const TUNE: Tune = Tune {
        beats_per_minute: 126.0,
        sections: &[
            section(VERSE, Bell, LIGHT),
            section(VERSE, Reed, FULL),
            section(POUR, Lead, FULL),
            section(POUR, Bell, LIGHT),
            section(VERSE, Reed, FULL),
        ],
    };
}

/// Wide and weightless, in B minor.
pub mod orbit {
    use crate::tunes::*;

    const VERSE: Bars = &[
        ("Bm", "F#5 - - - - - B5 -"),
        ("G", "D6 - - B5 - - G5 -"),
        ("D", "A5 - - - - - F#5 -"),
        ("A", "E5 - - - C#5 - E5 -"),
        ("Bm", "D5 - - F#5 - - B5 -"),
        ("G", "B5 - - A5 - - G5 -"),
        ("Em", "E5 - - G5 - - B5 -"),
        ("F#m", "A5 - - - F#5 - - ."),
    ];
    const BURN: Bars = &[
        ("G", "B4 D5 G5 - D5 G5 B5 -"),
        ("A", "C#5 E5 A5 - E5 A5 C#6 -"),
        ("Bm", "D6 - - B5 - - F#5 -"),
        ("D", "A5 - F#5 - D5 - - ."),
        ("G", "B4 D5 G5 - D5 G5 B5 -"),
        ("E", "B4 E5 G#5 - E5 G#5 B5 -"),
        ("A", "C#6 - - A5 - - E5 -"),
        ("F#", "F#5 - - - C#5 - Bb4 -"),
    ];
    const DRIFT: [&str; 3] = ["1 - - - - - - -", "1 5 8 5 3 8 5 8", "k . . h . . h ."];
    const FULL: [&str; 3] = ["1 1 1 8 1 1 5 8", "8 5 3 5 8 3 5 8", "k h kh h ks h kh o"];

    pub const TUNE: Tune = Tune {
        beats_per_minute: 132.0,
        sections: &[
            section(VERSE, Bell, DRIFT),
            section(VERSE, Lead, FULL),
            section(BURN, Lead, FULL),
            section(VERSE, Flute, DRIFT),
            section(BURN, Bell, FULL),
        ],
    };
}

/// A slow march for a campaign that is won, in F major.
pub mod homecoming {
    use crate::tunes::*;

    const MARCH: Bars = &[
        ("F", "C5 - F5 - A5 - - G5"),
        ("C", "G5 - - E5 C5 - - ."),
        ("Dm", "D5 - F5 - A5 - C6 -"),
        ("Bb", "Bb5 - - - - - A5 G5"),
        ("F", "A5 - - C6 - - A5 -"),
        ("Gm", "Bb5 - - G5 D5 - G5 -"),
        ("C", "E5 - G5 - C6 - Bb5 G5"),
        ("F", "F5 - - - - - A4 Bb4"),
    ];
    const LIGHT: [&str; 3] = ["1 - - - 5 - - -", "1 3 5 8 5 3 5 8", "k . . . h . . ."];
    const FULL: [&str; 3] = ["1 - . 1 5 - 8 5", ". 5 8 5 . 5 8 5", "kh . s s kh . s o"];

    pub const TUNE: Tune = Tune {
        beats_per_minute: 92.0,
        sections: &[
            section(MARCH, Lead, FULL),
            section(MARCH, Bell, LIGHT),
            section(MARCH, Flute, FULL),
        ],
    };
}
