//! The table of power-ups.

use tilery_tiles::Rng;

use crate::table::table;

/// Whether a power-up is worth catching.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luck {
    /// It helps.
    Good,
    /// It hinders.
    Bad,
    /// It may do either.
    Mixed,
}

/// A row of the table of power-ups.
#[derive(Debug)]
#[non_exhaustive]
pub struct PowerUpSpec {
    /// The characters that stand for it in a level file or an LBreakout set.
    pub(crate) codes: &'static str,
    /// A few characters that stand for it where there is only text.
    pub symbol: &'static str,
    /// What the player calls it.
    pub name: &'static str,
    /// Its line in the help.
    pub help: &'static str,
    /// Whether it is worth catching.
    pub luck: Luck,
    /// The seconds of play that it lasts; 0 if it acts once.
    pub seconds: u32,
    /// How often it hides in a random brick, beside the others.
    weight: usize,
    /// What it does at the moment it is caught.
    pub(crate) on_catch: OnCatch,
}

/// What a power-up does at once, beside starting to run if it lasts. `Game::catch` carries it out.
#[derive(Clone, Copy, Debug)]
pub(crate) enum OnCatch {
    Nothing,
    AddLife,
    /// Scores this many points.
    Award(u64),
    /// Ends the effect of its opposite.
    End(PowerUp),
    EndAllEffects,
    /// Adds this many seconds to the running effects.
    ExtendEffects(u32),
    OpenMystery,
    PlayJoker,
    Soften,
    SplitBalls,
}

type Text = &'static str;

const fn good(codes: Text, symbol: Text, name: Text, weight: usize, help: Text) -> PowerUpSpec {
    PowerUpSpec {
        codes,
        symbol,
        name,
        help,
        luck: Luck::Good,
        seconds: 0,
        weight,
        on_catch: OnCatch::Nothing,
    }
}

const fn bad(codes: Text, symbol: Text, name: Text, weight: usize, help: Text) -> PowerUpSpec {
    PowerUpSpec { luck: Luck::Bad, ..good(codes, symbol, name, weight, help) }
}

const fn mixed(codes: Text, symbol: Text, name: Text, weight: usize, help: Text) -> PowerUpSpec {
    PowerUpSpec { luck: Luck::Mixed, ..good(codes, symbol, name, weight, help) }
}

impl PowerUpSpec {
    const fn lasts(self, seconds: u32) -> Self {
        Self { seconds, ..self }
    }

    const fn does(self, on_catch: OnCatch) -> Self {
        Self { on_catch, ..self }
    }
}

table! {
    /// Something that falls from a broken brick.
    PowerUp: PowerUpSpec {
        ExtraLife => good("l", "♥", "Extra life", 3, "One more life").does(OnCatch::AddLife),
        Long => good("+", "← →", "Long paddle", 12, "The paddle grows by half")
            .lasts(20).does(OnCatch::End(PowerUp::Short)),
        Soften => good("o", "=1", "Soften", 4, "Every brick drops to one hit")
            .does(OnCatch::Soften),
        MultiBall => good("b", "×3", "Multi-ball", 12, "Every ball splits in three")
            .does(OnCatch::SplitBalls),
        Sticky => good("s", "U", "Sticky", 6, "The paddle holds the ball until you launch")
            .lasts(20),
        Laser => good("p", "↑↑", "Laser", 8, "The paddle fires from both ends").lasts(7),
        Fireball => good("m", "☀", "Fireball", 5, "The ball burns through all but steel").lasts(7),
        Blast => good("*", "(●)", "Blast ball", 5, "Each hit also strikes the bricks around")
            .lasts(10),
        Slow => good("<", "◀◀", "Slow ball", 7, "The ball slows by a third")
            .lasts(15).does(OnCatch::End(PowerUp::Fast)),
        Floor => good("w", "___", "Safety floor", 7, "The ball bounces off the bottom").lasts(12),
        Guide => good("i", "···", "Guide", 5, "Shows where the ball is going").lasts(20),
        Magnet => good("}", "→●", "Magnet", 4, "Good power-ups drift to the paddle")
            .lasts(20).does(OnCatch::End(PowerUp::Jinx)),
        Joker => good("j", "★", "Joker", 2, "Takes falling good ones twice, removes bad")
            .does(OnCatch::PlayJoker),
        Overtime => good("&", "+7s", "Overtime", 2, "Running effects gain 7 seconds")
            .does(OnCatch::ExtendEffects(7)),
        GoldRush => good("g", "$$$", "Gold rush", 3, "Every broken brick drops a coin").lasts(12),
        Coin => good("102", "$", "Coin", 5, "500 points").does(OnCatch::Award(500)),
        Gem => good("435", "◆", "Gem", 2, "3,000 points").does(OnCatch::Award(3000)),
        Mystery => mixed("?", "?", "Mystery", 4, "Any other power-up")
            .does(OnCatch::OpenMystery),
        Reset => mixed("!", "Ø", "Reset", 1, "Ends every effect, good or bad")
            .does(OnCatch::EndAllEffects),
        Short => bad("-", "→←", "Short paddle", 8, "The paddle shrinks by a third")
            .lasts(15).does(OnCatch::End(PowerUp::Long)),
        Fast => bad(">", "▶▶", "Fast ball", 7, "The ball speeds up by a third")
            .lasts(12).does(OnCatch::End(PowerUp::Slow)),
        Freeze => bad("f", "II", "Freeze", 2, "The paddle can't move").lasts(1),
        Darkness => bad("d", "●", "Darkness", 2, "Only bricks near a ball are lit").lasts(12),
        Chaos => bad("c", "≈", "Chaos", 3, "The ball leaves bricks at random angles").lasts(10),
        Ghost => bad("~", "○", "Ghost", 2, "The paddle is gone while it stands still").lasts(12),
        Weak => bad("W", "½", "Weak ball", 3, "Four hits in ten do no damage").lasts(10),
        Jinx => bad("{", "→×", "Jinx", 1, "Bad power-ups drift to the paddle")
            .lasts(15).does(OnCatch::End(PowerUp::Magnet)),
    }
}

impl PowerUp {
    /// The character that a saved level has for it.
    pub(crate) fn code(self) -> char {
        self.spec().codes.chars().next().unwrap_or('.')
    }

    pub(crate) fn from_code(code: char) -> Option<Self> {
        Self::ALL.iter().copied().find(|power_up| power_up.spec().codes.contains(code))
    }

    /// A weighted random choice, in which the bad ones have `bad_percent` of their usual weight.
    pub(crate) fn random(rng: &mut Rng, bad_percent: usize) -> Self {
        let weight = |power_up: &Self| {
            let spec = power_up.spec();
            spec.weight * if spec.luck == Luck::Bad { bad_percent } else { 100 }
        };
        let mut ticket = rng.below(Self::ALL.iter().map(weight).sum());
        for power_up in Self::ALL {
            match ticket.checked_sub(weight(power_up)) {
                Some(rest) => ticket = rest,
                None => return *power_up,
            }
        }
        Self::Coin
    }
}
