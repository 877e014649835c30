//! What each kind of thing does, and how level files write it.
#![allow(clippy::unwrap_used, reason = "a failed unwrap is a failed test")]

use std::sync::Arc;

use tilery_bricks::field::{STEPS_PER_SECOND, WIDTH};
use tilery_bricks::*;

/// A level in a world, of 15 columns. Its one power-up stops any from being hidden at random.
fn game_of(rows: &str, things: &str) -> Game {
    let rows = rows.replace(' ', "\n");
    let text =
        format!("World: Orbit\nBricks:\n=..............\n{rows}\nPower-ups:\n0\nThings:\n{things}");
    Game::new(Arc::new(LevelSet::read("test", &text).unwrap().set), 0, Options::default(), 1)
}

fn wait(game: &mut Game, seconds: u32, mut watch: impl FnMut(&Game)) {
    for _ in 0..seconds * STEPS_PER_SECOND {
        game.step(Input::default());
        watch(game);
    }
}

/// Lets the autopilot play until an event is `wanted`. Returns all of them.
fn play_until(game: &mut Game, wanted: impl Fn(&Event) -> bool) -> Vec<Event> {
    let (mut pilot, mut events) = (Autopilot::default(), Vec::new());
    while !game.is_over() {
        game.step(pilot.input(game));
        let known = events.len();
        events.extend(game.take_events());
        if events[known..].iter().any(&wanted) {
            return events;
        }
    }
    panic!("the game ended first");
}

fn shapes(game: &Game, figure: Figure) -> Vec<Shape> {
    game.parts().filter(|part| part.figure == figure).map(|part| part.shape).collect()
}

#[test]
fn a_slide_and_a_lift_set_off_from_where_they_are_drawn_and_reach_both_ends() {
    let mut game = game_of("...r . .....g . . .", "Slide 1,2 to 15,2\nLift 6,3 to 6,7");
    let (red, green, layout) = (Cell::new(3, 1), Cell::new(5, 3), game.layout());
    let place = |game: &Game| Vec2::new(game.place_of(red).centre.x, game.place_of(green).centre.y);
    let start = Vec2::new(layout.centre(red).x, layout.centre(green).y);
    assert!(place(&game).distance(start) < 0.01);
    let (mut least, mut most) = (start, start);
    wait(&mut game, 40, |game| (least, most) = (least.min(place(game)), most.max(place(game))));
    assert!(least.distance(layout.centre(Cell::new(0, 2))) < 0.1, "{least}");
    assert!(most.distance(layout.centre(Cell::new(14, 6))) < 0.1, "{most}");
}

#[test]
fn a_wheel_rolls_each_row_into_a_ring_and_neighbours_turn_opposite_ways() {
    let mut game = game_of(". . . . ..gggggg.gggg ....rrrrrr", "Wheel 2,6 to 14,7");
    let hub = Vec2::new(WIDTH / 2.0, game.layout().corner(Cell::new(0, 6)).y);
    let arms = |game: &Game| {
        [Cell::new(2, 5), Cell::new(4, 6)].map(|cell| game.place_of(cell).centre - hub)
    };
    let before = arms(&game);
    wait(&mut game, 1, |_| {});
    let [outer, inner] = arms(&game);
    assert!(
        (outer.length() - before[0].length()).abs() < 0.01
            && outer.length() > inner.length() + 24.0
    );
    assert!(before[0].perp_dot(outer) * before[1].perp_dot(inner) < 0.0);
}

#[test]
fn a_blast_takes_no_brick_that_has_moved_away() {
    let mut game = game_of("......rrr ......***", "Slide 1,3 to 15,3");
    let events = play_until(&mut game, |event| matches!(event, Event::Explosion(_)));
    let broken_with_it = events
        .iter()
        .rev()
        .take_while(|it| matches!(it, Event::Explosion(_) | Event::BrickBroken { .. }));
    assert_eq!(broken_with_it.filter(|it| matches!(it, Event::BrickBroken { .. })).count(), 3);
}

#[test]
fn a_creature_comes_back_and_scores_only_once() {
    let mut game = game_of("ttttttttttttttt . . . . .", "Creature 7,5 to 9,7");
    let points = [(); 2].map(|()| {
        let events = play_until(&mut game, |event| matches!(event, Event::ThingHit { .. }));
        assert_eq!(shapes(&game, Figure::Creature), []);
        events.iter().find_map(|event| match event {
            Event::ThingHit { points, .. } => Some(*points),
            _ => None,
        })
    });
    assert_eq!(points, [Some(250), Some(0)]);
}

#[test]
fn a_portal_leads_into_steel_and_counts_as_a_way_in() {
    let rows = ".....r... ......... =============== . . .";
    assert_eq!(game_of(rows, "").blocked(), Some(Reach::Sealed));
    let mut game = game_of(rows, "Portal 8,7 to 6,3\nPortal 4,7 to 7,2\nPortal 12,7 to 5,2");
    assert_eq!(game.blocked(), None);
    play_until(&mut game, |event| matches!(event, Event::Warped { .. }));
    assert!(
        game.balls().iter().any(|ball| ball.position.y < game.layout().corner(Cell::new(0, 3)).y)
    );
}

#[test]
fn a_gate_opens_once_all_its_switches_are_hit_and_one_with_none_by_itself() {
    let gap = |game: &Game| {
        WIDTH - shapes(game, Figure::Gate).iter().map(|leaf| leaf.size().x).sum::<f32>()
    };
    let rows = "ttttttttttttttt . . . . . .";
    let mut game = game_of(rows, "Gate 1,4 to 15,4\nSwitch 4,7 to 4,4\nSwitch 12,7 to 9,4");
    for _ in 0..2 {
        play_until(&mut game, |event| matches!(event, Event::ThingHit { .. }));
        assert_eq!(gap(&game), 0.0);
    }
    play_until(&mut game, |event| matches!(event, Event::BrickHit(_)));
    assert!(gap(&game) > 0.0);

    let (mut game, mut gaps) = (game_of(rows, "Gate 1,4 to 15,4"), Vec::new());
    wait(&mut game, 11, |game| gaps.push(gap(game)));
    assert_eq!([1, 7, 10].map(|second| gaps[second * 120]), [0.0, 830.0, 0.0]);
}

#[test]
fn a_descending_wall_waits_for_the_serve_costs_a_life_and_goes_back_up() {
    let mut game = game_of("=ttttttttttttt=", "Descent 1,2 to 15,2 pace 9");
    let height = |game: &Game| game.place_of(Cell::new(0, 1)).centre.y;
    let top = height(&game);
    wait(&mut game, 5, |_| {});
    assert_eq!(height(&game), top);
    let events = play_until(&mut game, |&event| event == Event::Overrun);
    assert_eq!(events.last(), Some(&Event::LifeLost));
    wait(&mut game, 1, |_| {});
    assert_eq!(height(&game), top);
}

const BOSS: &str = "Boss 3,2 to 13,6\nPhase 2 hits, pace 1, aimed\nPhase 1 hit, pace 2, rain";

#[test]
fn a_boss_mends_its_shield_at_each_phase_and_its_fall_clears_the_level() {
    let mut game = game_of("..............t . . . ......rrr", BOSS);
    play_until(&mut game, |event| matches!(event, Event::BossEnraged(_)));
    assert!(game.bricks_left() >= 3);
    let events = play_until(&mut game, |&event| event == Event::LevelCleared);
    assert_eq!(events.iter().filter(|it| matches!(it, Event::ThingHit { .. })).count(), 1);
    assert!(events.iter().any(|it| matches!(it, Event::BossBeaten(_))) && game.bricks_left() == 1);
}

#[test]
fn a_boss_strikes_only_where_it_has_warned_for_over_a_second_and_a_half() {
    let mut game = game_of(". . . . . ===============", BOSS);
    let (mut pilot, mut warned, mut strikes) = (Autopilot::default(), Vec::new(), 0);
    for _ in 0..20 * STEPS_PER_SECOND {
        game.step(pilot.input(&game));
        for event in game.take_events().collect::<Vec<_>>() {
            if let Event::FloorStruck { at, hits_paddle } = event {
                assert!(warned.len() > 180 && warned.drain(..).all(|place| place == at));
                assert!(!hits_paddle || game.is_active(PowerUp::Freeze));
                strikes += 1;
            }
        }
        let warnings = game.parts().filter(|part| matches!(part.figure, Figure::Warning(_)));
        warned.extend(warnings.map(|part| part.shape.centre));
    }
    assert!(strikes >= 3);
}

#[test]
fn things_read_the_same_however_they_are_typed_and_mistakes_are_named() {
    let read = |rest: &str| format!("Bricks:\nrrr\n...\n{rest}").parse::<Level>();
    let clean = read("World: Orbit\nBall speed: 90%\nThings:\nSlide 1,1 to 3,2 pace -2").unwrap();
    let typed =
        "WORLD:orbit\nball speed: 90\nthings:\n\n// moves\n\tslide (1; 1) TO 3 2, Pace -2,,";
    assert_eq!(read(typed).unwrap(), clean);
    for (rest, refusal) in [
        ("Things:\nSlid 1,1", "line 5, column 1: expected one of `Slide`, `Lift`"),
        ("Things:\nSlide 1", "line 5, column 8: expected a row, from 1 to 64"),
        ("Things:\nSlide 1,1 3,1", "line 5, column 11: expected `to`, `pace` or the end"),
        (
            "Things:\nSlide 1,1 pace 2.5",
            "line 5, column 16: expected a pace, from -9 to 9, found `2.5`",
        ),
        ("Things:\nSlide 1,1 to 4,1", "line 5, column 1: this is outside the level's 3 columns"),
        ("Things:\nLift 1,1\nPhase 3 rain", "line 6, column 1: a phase belongs under a boss"),
        (
            &format!("Things:{}", "\nBumper 1,1".repeat(33)),
            "line 37, column 1: a level has at most 32",
        ),
        ("World: Mars", "line 4, column 1: `Mars` is not a world: they are Harbour, "),
        ("Ball speed: 20", "line 4, column 1: a ball's speed is 50% to 200%"),
    ] {
        let error = read(rest).unwrap_err().to_string();
        assert!(error.starts_with(refusal), "{error}");
    }
    assert_eq!("World: my first\nBricks:\nr".parse::<Level>().unwrap().world, None);
}

#[test]
fn the_editor_places_removes_crops_and_undoes_things() {
    let mut draft = Draft::new(Level::empty(6, 6));
    let thing = |to| Thing::new(ThingKind::Portal, Cell::new(0, 0), Cell::new(to, to), 3);
    assert!(draft.place(&thing(5)) && !draft.place(&thing(6)));
    draft.remove_thing(Cell::new(2, 2));
    draft.resize(5, 6);
    assert_eq!(draft.level().things(), []);
    draft.resize(6, 6);
    draft.remove_thing(Cell::new(5, 5));
    assert_eq!(draft.level().things(), []);
    draft.rename("Kept");
    draft.undo();
    assert_eq!((draft.level().things(), &*draft.level().name), (&[thing(5)][..], "Kept"));
}
