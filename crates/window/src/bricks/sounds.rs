//! What a frame of play sounds like.

use tilery_bricks::{Event, Figure, Game, Luck, Phase};
use tilery_sound::{Effect, Music, Sound};

use super::scenery;

/// A world's own music, or its boss's. Other levels take turns with three tunes.
pub fn music(game: &Game) -> Music {
    let scenery = scenery::of(scenery::world_of(game));
    match game.level() {
        level if level.has_boss() => scenery.boss_music,
        level if level.world.is_some() => scenery.music,
        _ => [Music::NightShift, Music::Ricochet, Music::FirstServe][game.level_index() / 3 % 3],
    }
}

/// Plays each effect once however many events call for it, at the highest pitch among them.
pub fn play(sound: &Sound, game: &Game, events: &[Event]) {
    let mut played = Vec::new();
    for (effect, steps) in events.iter().rev().filter_map(|&event| effect(game, event)) {
        if !played.contains(&effect) {
            played.push(effect);
            sound.play_raised(effect, steps);
        }
    }
}

fn effect(game: &Game, event: Event) -> Option<(Effect, u32)> {
    let effect = match event {
        Event::BrickBroken { combo, .. } => return Some((Effect::Break, combo.saturating_sub(1))),
        Event::Launched => Effect::Launch,
        Event::PaddleHit(_) => Effect::Paddle,
        Event::WallHit => Effect::Wall,
        Event::BrickHit(_) => Effect::Hit,
        Event::Explosion(_) | Event::Lightning(_) | Event::FloorStruck { .. } => Effect::Explosion,
        Event::Fired => Effect::Laser,
        Event::Caught(power_up) if power_up.spec().luck == Luck::Bad => Effect::PowerDown,
        Event::Caught(_) => Effect::PowerUp,
        Event::LifeLost if game.phase() == Phase::Lost => Effect::GameOver,
        Event::LifeLost => Effect::LifeLost,
        Event::LevelCleared => Effect::LevelCleared,
        Event::ThingHit { figure: Figure::Creature, .. } => Effect::Creature,
        Event::ThingHit { figure: Figure::Switch { .. }, .. } => Effect::Switch,
        Event::ThingHit { figure: Figure::Boss { .. }, .. } => Effect::BossHit,
        Event::ThingHit { .. } => Effect::Bumper,
        Event::Warped { .. } => Effect::Warp,
        Event::Warned => Effect::Warning,
        Event::BossEnraged(_) => Effect::BossEnraged,
        Event::BossBeaten(_) => Effect::BossBeaten,
        _ => return None,
    };
    Some((effect, 0))
}
