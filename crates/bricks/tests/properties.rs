//! What holds for every level, seed and way of playing.
#![allow(clippy::unwrap_used, reason = "a failed unwrap is a failed test")]

use std::sync::Arc;
use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use tilery_bricks::field::{FLOOR, HEIGHT, PADDLE_TOP, STEPS_PER_SECOND, WIDTH};
use tilery_bricks::*;
use tilery_tiles::Rng;

fn level() -> impl Strategy<Value = Level> {
    (1..=MAX_SIDE, 1..=MAX_SIDE, 0.05..0.9, any::<u64>()).prop_map(|(columns, rows, full, seed)| {
        filled(columns, rows, full, &mut Rng::from_seed(seed))
    })
}

fn filled(columns: usize, rows: usize, full: f64, rng: &mut Rng) -> Level {
    let mut level = Level::empty(columns, rows);
    for cell in (0..columns * rows).map(|index| Cell::new(index % columns, index / columns)) {
        let slot = &mut level.grid[cell];
        if cell == Cell::new(0, 0) || rng.fraction() < full {
            slot.brick = rng.pick(BrickKind::ALL).copied();
            slot.power_up = rng.pick(PowerUp::ALL).copied().filter(|_| rng.below(3) == 0);
        }
    }
    level
}

/// A thinner level in any world or none, with things of every kind anywhere in it.
fn level_with_things() -> impl Strategy<Value = Level> {
    (2..=24usize, 2..=24usize, 0.05..0.5, any::<u64>()).prop_map(|(columns, rows, full, seed)| {
        let mut rng = Rng::from_seed(seed);
        let mut draft = Draft::new(filled(columns, rows, full, &mut rng));
        draft.set_world(World::ALL.get(rng.below(6)).copied());
        for _ in 0..=rng.below(10) {
            let [from, to] = [(); 2].map(|()| Cell::new(rng.below(columns), rng.below(rows)));
            let kind = *rng.pick(ThingKind::ALL).unwrap();
            assert!(draft.place(&Thing::new(kind, from, to, rng.below(19) as i8 - 9)));
        }
        let speed = format!("Ball speed: {}\nBricks:", 50 + rng.below(151));
        draft.level().to_string().replace("Bricks:", &speed).parse().unwrap()
    })
}

fn any_level() -> impl Strategy<Value = Level> {
    prop_oneof![level(), level_with_things()]
}

fn game() -> impl Strategy<Value = Game> {
    game_in(any_level())
}

fn game_in(level: impl Strategy<Value = Level>) -> impl Strategy<Value = Game> {
    let gifts = prop::collection::vec(select(PowerUp::ALL), 0..8);
    (level, select(Difficulty::ALL), select(PaddleKind::ALL), gifts, any::<u64>()).prop_map(
        |(level, difficulty, paddle, gifts, seed)| {
            let mut options = Options::default();
            (options.difficulty, options.paddle) = (difficulty, paddle);
            let mut game = Game::new(Arc::new(level.into()), 0, options, seed);
            gifts.into_iter().for_each(|gift| game.grant(gift));
            game
        },
    )
}

/// Plays well enough to keep the ball going, with fits of flailing.
#[derive(Clone)]
struct Player(Autopilot, Rng);

impl Player {
    fn new(seed: u64) -> Self {
        Self(Autopilot::default(), Rng::from_seed(seed))
    }

    fn play(&mut self, game: &mut Game, steps: u32) {
        for _ in 0..steps {
            let mut input = self.0.input(game);
            if self.1.below(3) == 0 {
                let anywhere = Steer::To(self.1.fraction() as f32 * 2000.0 - 500.0);
                input.steer = *self.1.pick(&[Steer::Left, Steer::Right, anywhere]).unwrap();
            }
            input.hurry = self.1.below(2) == 0;
            game.step(input);
        }
    }
}

fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { rng_seed, failure_persistence: None, ..ProptestConfig::with_cases(cases) }
}

fn assert_ball_is_free(game: &Game, at: Vec2) {
    let layout = game.layout();
    let radius = layout.radius - 0.01;
    assert!((radius..WIDTH - radius).contains(&at.x), "outside the walls at {at}");
    assert!(
        (layout.ceiling + radius..=HEIGHT + layout.radius).contains(&at.y),
        "outside the field at {at}"
    );
    let [first, last] = [at - radius, at + radius]
        .map(|end| ((end - Vec2::Y * layout.ceiling) / layout.cell).as_usizevec2());
    for row in first.y..=last.y {
        for cell in (first.x..=last.x).map(|column| Cell::new(column, row)) {
            let is_solid =
                game.bricks().get(cell).is_some_and(Option::is_some) && !game.is_carried(cell);
            let nearest = at.clamp(layout.corner(cell), layout.corner(cell) + layout.cell);
            assert!(!is_solid || at.distance(nearest) > radius, "in {cell:?} at {at}");
        }
    }
    for part in game.parts().filter(|part| part.figure.is_solid()) {
        assert!(part.shape.distance(at) > radius, "in {part:?} at {at}");
    }
    let paddle = game.paddle();
    let in_paddle = (at.x - paddle.x).abs() < paddle.width / 2.0 + radius
        && (PADDLE_TOP - radius..FLOOR + radius).contains(&at.y);
    assert!(!in_paddle || !game.is_paddle_solid(), "in the paddle at {at}");
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn no_ball_is_ever_inside_a_solid_or_outside_the_field(mut game in game(), seed: u64) {
        let mut player = Player::new(seed);
        for _ in 0..3000 {
            player.play(&mut game, 1);
            game.balls().iter().for_each(|ball| assert_ball_is_free(&game, ball.position));
        }
    }

    /// In a step with no bounce a ball flies straight, so no solid may lie on that line.
    #[test]
    fn no_ball_passes_through_a_thing_or_stays_trapped(mut game in game_in(level_with_things()), seed: u64) {
        let (mut player, mut fruitless_steps) = (Player::new(seed), 0);
        for _ in 0..4000 {
            let before = game.balls().to_vec();
            player.play(&mut game, 1);
            let events: Vec<Event> = game.take_events().collect();
            for (old, ball) in before.iter().zip(game.balls()).filter(|_| events.is_empty()) {
                for share in [0.2, 0.4, 0.6, 0.8] {
                    let at = old.position.lerp(ball.position, share);
                    let mut solids = game.parts().filter(|part| part.figure.is_solid());
                    prop_assert!(solids.all(|part| part.shape.distance(at) > 0.0), "at {at}");
                }
            }
            let gets_on = |event: &Event| matches!(event, Event::PaddleHit(_) | Event::Recalled | Event::LifeLost
                | Event::BrickHit(_) | Event::BrickBroken { .. }
                | Event::ThingHit { figure: Figure::Boss { .. } | Figure::Switch { .. }, .. });
            let is_flying = game.phase() == Phase::Playing && !game.is_waiting();
            fruitless_steps = if is_flying && !events.iter().any(gets_on) { fruitless_steps + 1 } else { 0 };
            prop_assert!(fruitless_steps <= 18 * STEPS_PER_SECOND + 1);
        }
    }

    #[test]
    fn a_level_reads_back_as_it_was_written(mut level in any_level(), name in "[a-zé:/]([a-z: ]{0,9}z)?") {
        level.name = name;
        let set = LevelSet::read("file", &level.to_string()).unwrap().set;
        prop_assert_eq!(&level.to_string().parse::<Level>().unwrap(), &level);
        prop_assert_eq!(set.levels(), [level]);
    }

    #[test]
    fn a_spreadsheet_puts_every_brick_where_its_cell_is(
        mut hits in prop::collection::vec(prop::collection::vec(0..3u8, 5), 2..6),
        separator in select(&[",", ";", "\t"][..]),
        empty in select(&["", "0"][..]),
    ) {
        // A corner that is filled shows the grid's size, and that its first line is no header.
        (hits[0][2], *hits.last_mut().unwrap().last_mut().unwrap()) = (1, 1);
        let cell = |&hits: &u8| if hits == 0 { empty.to_owned() } else { hits.to_string() };
        let line = |row: &Vec<u8>| Vec::from_iter(row.iter().map(cell)).join(separator) + "\r\n";
        let set = LevelSet::read("file", &String::from_iter(hits.iter().map(line))).unwrap().set;
        let slots = set.levels()[0].grid.iter();
        let read = slots.map(|(_, slot)| slot.brick.map_or(0, |kind| kind.spec().hits));
        prop_assert_eq!(Vec::from_iter(read), hits.concat());
    }

    #[test]
    fn any_text_is_read_or_refused_at_a_place_in_it(
        text in "((Level:|Bricks:|Bonus:|Name: x|Power-ups:|Things:|(Boss|Phase|Lift)( [0-9]| to| pace| rain){0,5}|[0-9 ,]{0,9}|[.a#é]{14}|.{0,5})\r?\n){0,50}"
    ) {
        if let Err(error) = LevelSet::read("file", &text) {
            prop_assert!((1..=text.split(['\r', '\n']).count()).contains(&error.line));
        }
    }
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn the_frame_rate_does_not_change_the_game(game in game(), seed: u64) {
        let after_ten_seconds_at = |rate: u64| {
            let (mut game, mut player, mut pace) = (game.clone(), Player::new(seed), Pace::default());
            let time = |frame: u64| Duration::from_nanos(frame * 1_000_000_000 / rate);
            for frame in 0..10 * rate {
                player.play(&mut game, pace.advance(time(frame + 1) - time(frame)));
            }
            game.snapshot()
        };
        let expected = after_ten_seconds_at(60);
        prop_assert_ne!(&expected, &game.snapshot());
        for rate in [30, 144, 240] {
            prop_assert_eq!(&after_ten_seconds_at(rate), &expected);
        }
    }

    #[test]
    fn a_restored_game_goes_on_as_the_original_does(mut game in game(), seed: u64) {
        let mut player = Player::new(seed);
        for _ in 0..8 {
            let mut restored = Game::restore(Arc::clone(game.set()), &game.snapshot()).unwrap();
            player.clone().play(&mut restored, 250);
            player.play(&mut game, 250);
            prop_assert_eq!(restored.snapshot(), game.snapshot());
        }
    }
}

#[test]
fn a_snapshot_with_any_number_changed_is_refused_or_playable() {
    let set = Arc::new(
        LevelSet::read(
            "file",
            "Bricks:\n3w!\nt.t\nThings:\nBoss 1,1 to 3,1\nGate 2,2\nDescent 1,2",
        )
        .unwrap()
        .set,
    );
    let mut game = Game::new(Arc::clone(&set), 0, Options::default(), 3);
    [PowerUp::Laser, PowerUp::MultiBall].into_iter().for_each(|gift| game.grant(gift));
    game.cheat('u').unwrap();
    Player::new(1).play(&mut game, 100);
    let snapshot = game.snapshot();
    let mut refused = 0;
    for (start, _) in snapshot.match_indices([':', '[', ',']) {
        let (before, rest) = snapshot.split_at(start + 1);
        let after = rest.trim_start_matches(|c: char| c.is_ascii_digit() || "-.".contains(c));
        for number in ["0", "-1", "255", "4294967295", "18446744073709551615", "1e38", "1e99"] {
            match Game::restore(Arc::clone(&set), &format!("{before}{number}{after}")) {
                Ok(mut game) => (0..6).for_each(|_| {
                    Player::new(1).play(&mut game, 100);
                    Game::restore(Arc::clone(&set), &game.snapshot()).unwrap();
                }),
                Err(_) => refused += 1,
            }
        }
    }
    assert!(refused > 0);
    let endless = snapshot.replace(r#""playing""#, r#"{"cleared":{"bonus":0,"steps_left":99999}}"#);
    let refusal = Game::restore(Arc::clone(&set), &endless).unwrap_err();
    assert_eq!(refusal.to_string(), "it is damaged: it has impossible timers");
    let newer = snapshot.replace(r#""version":1"#, r#""version":2"#);
    assert_eq!(Game::restore(set, &newer).unwrap_err(), RestoreError::Newer(2));
}
