//! The options that a game is played under, and the computer's levels.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tilery_tiles::{Rack, TileSet};

/// A name that is not among the choices.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{name:?} is not one of {choices}")]
pub struct UnknownChoice {
    name: String,
    choices: String,
}

impl UnknownChoice {
    pub(crate) fn new(name: &str, choices: String) -> Self {
        Self { name: crate::excerpt(name), choices }
    }
}

/// Declares an enum whose values are listed, written, read and stored by name.
macro_rules! choices {
    ($(#[$meta:meta])* $choice:ident { $($(#[$value_meta:meta])* $value:ident = $name:literal,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize)]
        pub enum $choice {
            $($(#[$value_meta])* #[serde(rename = $name)] $value,)+
        }

        impl $choice {
            /// Every value, in order.
            pub const ALL: &[Self] = &[$(Self::$value),+];

            /// The name on the command line and in files.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$value => $name,)+
                }
            }
        }

        impl std::fmt::Display for $choice {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $choice {
            type Err = UnknownChoice;

            fn from_str(name: &str) -> Result<Self, UnknownChoice> {
                let found = Self::ALL.iter().find(|value| value.name().eq_ignore_ascii_case(name));
                found.copied().ok_or_else(|| UnknownChoice::new(name, [$($name),+].join(", ")))
            }
        }
    };
}

choices! {
    /// How well the computer plays, by name. [`Strength`](crate::Strength) has the steps between.
    Level {
        /// For a first game.
        Beginner = "beginner",
        /// For a family game.
        #[default]
        Casual = "casual",
        /// For a club player.
        Club = "club",
        /// The best move by static evaluation.
        Expert = "expert",
        /// Simulation, and exact endgames.
        Champion = "champion",
    }
}

choices! {
    /// How the racks are counted at the end, and how a tie is settled.
    Style {
        /// The others' racks move from their scores to that of the player who went out. A tie goes
        /// to whoever led before that.
        #[default]
        Home = "home",
        /// Of two players, the one who went out gains twice the other's rack. A tie is a draw.
        Tournament = "tournament",
    }
}

choices! {
    /// What follows the challenge of a valid play. An invalid one always comes off.
    #[non_exhaustive]
    ChallengeRule {
        /// There are no challenges: an invalid play is refused.
        #[default]
        Void = "void",
        /// Nothing.
        Single = "single",
        /// The challenger loses the turn.
        Double = "double",
        /// The player who was challenged gains 5.
        FivePoint = "5pt",
        /// The player who was challenged gains 10.
        TenPoint = "10pt",
        /// The player who was challenged gains 5 for each word of the play, as under WESPA's rules.
        FivePointPerWord = "5pt-word",
    }
}

impl ChallengeRule {
    /// What a player gains when their play of one word survives a challenge.
    pub const fn bonus(self) -> i32 {
        match self {
            Self::FivePoint | Self::FivePointPerWord => 5,
            Self::TenPoint => 10,
            Self::Void | Self::Single | Self::Double => 0,
        }
    }

    /// What a player gains when a play that formed that many `words` survives a challenge. A
    /// challenge is of every word.
    pub fn bonus_for(self, words: usize) -> i32 {
        let times = if self == Self::FivePointPerWord { words } else { 1 };
        i32::try_from(times).unwrap_or(i32::MAX).saturating_mul(self.bonus())
    }
}

/// The time that each player has for the whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Clock {
    /// Minutes that cost nothing.
    pub minutes: u16,
    /// Minutes of overtime past which a player loses, if there is a limit.
    #[serde(default)]
    pub overtime_limit: Option<u16>,
}

impl Clock {
    /// What each started minute of overtime costs.
    pub const PENALTY: i32 = 10;

    /// That many minutes each, with no limit on overtime.
    pub const fn new(minutes: u16) -> Self {
        Self { minutes, overtime_limit: None }
    }

    /// The milliseconds left after `used`; negative in overtime.
    pub fn millis_left(self, used: Duration) -> i64 {
        i64::from(self.minutes) * 60_000 - i64::try_from(used.as_millis()).unwrap_or(i64::MAX)
    }

    /// The points lost for taking `used`. As on a clock's face, only whole seconds count.
    pub fn penalty(self, used: Duration) -> i32 {
        let minutes_over = used.as_secs().saturating_sub(u64::from(self.minutes) * 60).div_ceil(60);
        i32::try_from(minutes_over).unwrap_or(i32::MAX).saturating_mul(Self::PENALTY)
    }

    /// Whether `used` is past the limit on overtime.
    pub(crate) fn is_forfeit(self, used: Duration) -> bool {
        let allowed = |limit| (u64::from(self.minutes) + u64::from(limit)) * 60;
        self.overtime_limit.is_some_and(|limit| used.as_secs() > allowed(limit))
    }
}

/// The options of a game. The default is a game at home, with no challenges and no clocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Rules {
    /// How the end is counted.
    pub style: Style,
    /// What becomes of invalid words.
    pub challenge: ChallengeRule,
    /// The players' time, if it is limited.
    pub clock: Option<Clock>,
    /// The reward for playing seven tiles.
    pub bingo_bonus: u16,
    /// The fewest tiles in the bag that allow an exchange.
    pub exchange_minimum: u8,
    /// How many scoreless turns in a row end the game, if not three for each player.
    pub scoreless_limit: Option<u8>,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            style: Style::Home,
            challenge: ChallengeRule::Void,
            clock: None,
            bingo_bonus: 50,
            exchange_minimum: Rack::SIZE as u8,
            scoreless_limit: None,
        }
    }
}

impl Rules {
    /// The usual rules for `tiles`: in Spanish, one tile in the bag allows an exchange.
    pub fn new(style: Style, tiles: &TileSet) -> Self {
        Self { style, exchange_minimum: tiles.exchange_minimum(), ..Self::default() }
    }

    /// How many scoreless turns in a row end a game of that many players.
    pub fn scoreless_turns_to_end(&self, players: usize) -> u32 {
        self.scoreless_limit.map_or(3 * players as u32, u32::from).max(1)
    }

    /// The most tiles that may be exchanged with that many in the bag.
    pub fn most_exchanged(&self, bag: usize) -> usize {
        if bag < self.exchange_minimum.into() { 0 } else { bag.min(Rack::SIZE) }
    }
}
