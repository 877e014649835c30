//! The last turns before an endgame: scoreless ones, the last tiles in the bag, and tiles that are known.

use proptest::prelude::*;
use tilery_crossword::{Level, Move, Position, SeatView, Strength};
use tilery_engine::{Estimate, Limits};
use tilery_tiles::Rack;

use crate::worlds::World;
use crate::{ENGLISH, on_threads, seeded, view};

const CAT: &str = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15";
/// With one tile in the bag. Only the 120th move by equity wins with seven of the eight draws.
const HIDDEN_WIN: &str = "E1B12/N1O12/E1I12/M1T12/AGE8QI1Z/1A5GRACIOSO/1L9N2U/CLIFT2TABID2K/1OWE1FLEX2A3/\
    SPINNY1LEU1R1Y1/TE9k1D1/OR1REVIEW2A1R1/T7HORSTE1/I4JAVA4D1/N4O9 ?EPHUDS/ 349/369 0";

fn effort(samples: u64) -> Limits {
    Limits::seeded(1).with_samples(samples)
}

fn best(view: &SeatView, count: usize, samples: u64) -> Vec<Estimate> {
    let mut simulation = tilery_engine::Simulation::default();
    simulation.best = count;
    ENGLISH.simulate_with(view, &simulation, &effort(samples), |_| {}).unwrap()
}

fn choices(cgp: &str) -> impl Iterator<Item = (Strength, Move)> {
    let view = view(cgp);
    Strength::all()
        .map(move |strength| (strength, ENGLISH.choose_at(&view, strength, &effort(1000))))
}

#[test]
fn no_level_exchanges_where_that_loses_or_lets_the_opponent_pass_and_win() {
    // With fewer scoreless turns before it, this rack is one to exchange.
    let harmless = view(&format!("{CAT} IIUUVVW/ 10/60 3"));
    assert!(matches!(ENGLISH.choose(&harmless, Level::Expert, &effort(0)), Move::Exchange(_)));
    for scoreless in [4, 5] {
        for (strength, mv) in choices(&format!("{CAT} IIUUVVW/ 10/60 {scoreless}")) {
            let sees_no_word = strength < Level::Casual.into() && matches!(mv, Move::Exchange(_));
            assert!(mv.play().is_some() || sees_no_word, "level {strength} after {scoreless}");
        }
    }
}

#[test]
fn a_pass_that_wins_for_certain_is_taken_and_listed_first() {
    let cgp = format!("{CAT} AEINRST/ 60/10 5");
    for (strength, mv) in choices(&cgp) {
        assert_eq!(mv, Move::Pass, "level {strength}");
    }
    let listed = best(&view(&cgp), 10, 2000);
    assert_eq!((listed.len(), &listed[0].mv, listed[0].win_chance), (10, &Move::Pass, 1.0));
}

#[test]
fn a_pass_is_certain_only_against_the_cheapest_rack_that_the_opponent_can_hold() {
    // Two blanks and five single points could be held, which would make this a tie.
    let mut position = Position::from_cgp(&format!("{CAT} AEINRST/ 12/10 5"), None).unwrap();
    assert!(ENGLISH.choose(&position.view(), Level::Expert, &effort(0)).play().is_some());
    position.show_next_rack(&position.tiles.alphabet().read_tiles("Q").unwrap()).unwrap();
    assert_eq!(ENGLISH.choose(&position.view(), Level::Expert, &effort(0)), Move::Pass);
}

#[test]
fn the_move_that_wins_most_is_found_however_low_its_equity() {
    let view = view(HIDDEN_WIN);
    let found = best(&view, 3, 20_000).remove(0);
    let rank = ENGLISH.all_moves(&view).iter().position(|ranked| ranked.mv == found.mv).unwrap();
    assert!(rank > 100 && (found.win_chance, found.margin) == (0.875, 0.0), "{rank}: {found:?}");
    assert_eq!(ENGLISH.choose(&view, Level::Champion, &effort(20_000)), found.mv);
}

#[test]
fn every_move_gets_the_same_hearing_on_any_number_of_threads() {
    for bag in [1, 3] {
        let view = World::english().with_bag(bag).next().unwrap().view();
        let [one, three] = [1, 3].map(|threads| on_threads(threads, || best(&view, 5, 1500)));
        assert_eq!((one.len(), &one), (5, &three), "with {bag} in the bag");
    }
}

#[test]
fn the_draws_are_listed_with_one_or_two_tiles_in_the_bag_and_add_up() {
    for (bag, all_ways) in [(1, 8), (2, 36), (3, 0)] {
        let view = World::english().with_bag(bag).next().unwrap().view();
        for estimate in best(&view, 3, 3000) {
            assert_eq!(estimate.draws.iter().map(|draw| draw.ways).sum::<u32>(), all_ways);
            assert!(estimate.draws.iter().all(|draw| draw.tiles.len() == bag));
            let won: f32 =
                estimate.draws.iter().map(|draw| draw.ways as f32 * draw.win_chance).sum();
            assert!((won - all_ways as f32 * estimate.win_chance).abs() < 1e-3, "{estimate:?}");
        }
    }
}

#[test]
fn tiles_that_are_known_are_not_in_the_bag() {
    let mut position = World::english().with_bag(1).next().unwrap();
    let held = position.hands[1].rack.clone();
    position.show_next_rack(&held).unwrap();
    let last = Rack::from(Vec::from_iter(position.view().unseen.tiles())).without(&held).unwrap();
    let draws = best(&position.view(), 1, 500).remove(0).draws;
    assert_eq!(Vec::from_iter(draws.into_iter().map(|draw| (draw.tiles, draw.ways))), [(last, 1)]);
}

#[test]
fn a_known_bingo_counts_against_every_move() {
    let mut position = Position::from_cgp(&format!("{CAT} DGOOUVW/ 0/10 0"), None).unwrap();
    let unknown = best(&position.view(), 3, 600)[0].lead;
    position.show_next_rack(&position.tiles.alphabet().read_tiles("AEINRST").unwrap()).unwrap();
    assert!(best(&position.view(), 3, 600)[0].lead < unknown - 15.0);
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn who_wins_an_endgame_follows_from_its_value(seed: u64, off_by in -2..=2_i32) {
        let positions = World::english().positions(seed);
        let mut view = positions[positions.len() - 2].view();
        prop_assume!(view.bag == 0);
        let solution = ENGLISH.solve(&view, &effort(20_000)).unwrap();
        prop_assume!(solution.proven);
        view.score = view.opponents[0].score - solution.spread + off_by;
        prop_assert_eq!(ENGLISH.decide(&view, &Limits::default()), Ok(Some(off_by.cmp(&0))));
    }
}
