//! Music and effects.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    TilePicked,
    TilePlaced,
    Shuffle,
    WordPlayed,
    Refused,
    Paddle,
    Wall,
    Hit,
    Break,
    Explosion,
    Laser,
    PowerUp,
    PowerDown,
    LifeLost,
    LevelCleared,
    GameOver,
    Countdown,
    Launch,
}

#[derive(Default)]
pub struct Sound {
    asked: std::cell::Cell<u8>,
}

impl Sound {
    pub fn play(&self, effect: Effect) {
        self.play_raised(effect, 0);
    }

    /// Plays `effect` some `steps` up a scale, as a combo grows.
    pub fn play_raised(&self, _effect: Effect, _steps: u32) {
        self.asked.set(0);
    }
}
