//! Win chances from looking ahead.

use tilery_crossword::{Illegal, Move, Position, Previous, SeatView};
use tilery_engine::{Estimate, Limits};
use tilery_tiles::{Rack, Tile};

use crate::worlds::World;
use crate::{EMPTY_BOARD, ENGLISH, on_threads, plain, view};

fn top(view: &SeatView, count: usize) -> Vec<Move> {
    ENGLISH.top_moves(view, count).into_iter().map(|ranked| ranked.mv).collect()
}

fn parse(view: &SeatView, written: &str) -> Move {
    Move::parse(written, &view.board, view.tiles.alphabet()).unwrap()
}

fn simulate(view: &SeatView, candidates: &[Move], samples: u64) -> Vec<Estimate> {
    ENGLISH.simulate(view, candidates, &Limits::seeded(7).with_samples(samples), |_| {}).unwrap()
}

#[test]
fn the_number_of_threads_makes_no_difference() {
    let world = World::english();
    for bag in [60, 9, 3, 1, 0] {
        let view = world.with_bag(bag).next().unwrap().view();
        let [one, three] = [1, 3].map(|n| on_threads(n, || simulate(&view, &top(&view, 5), 800)));
        assert!(one[0].samples > 0);
        assert_eq!(one, three, "with {bag} in the bag");
    }
}

#[test]
fn samples_go_to_the_candidates_in_doubt() {
    let view = view(&format!("{EMPTY_BOARD} AEINRST/ 0/0 0"));
    let candidates = ["8G AT", "8D RETAINS", "8D RETINAS"].map(|written| parse(&view, written));
    let estimates = simulate(&view, &candidates, 2000);
    let (best, worst) = (&estimates[0], &estimates[2]);
    assert_eq!((&worst.mv, worst.in_doubt), (&candidates[0], false));
    assert!(best.samples > 4 * worst.samples && best.margin < worst.margin);
    assert!(best.win_chance > worst.win_chance + 0.05);
    assert!(estimates.iter().map(|estimate| estimate.samples).sum::<u64>() <= 2000);
}

#[test]
fn beaten_candidates_are_in_the_order_of_their_chances() {
    let view = World::english().with_bag(60).next().unwrap().view();
    let estimates = simulate(&view, &top(&view, 15), 3000);
    let beaten = estimates[1..].iter().filter(|estimate| !estimate.in_doubt);
    let chances: Vec<_> = beaten.map(|estimate| estimate.win_chance).collect();
    assert!(chances.len() > 5 && chances.is_sorted_by(|a, b| a >= b), "{chances:?}");
}

#[test]
fn chances_sharpen_until_the_search_is_stopped() {
    let view = view(&format!("{EMPTY_BOARD} AEINRST/ 0/0 0"));
    let (limits, mut margins) = (Limits::default(), Vec::new());
    let last = ENGLISH.simulate(&view, &top(&view, 3), &limits, |estimates| {
        margins.push(estimates[0].margin);
        if margins.len() == 10 {
            limits.stop.raise();
        }
    });
    assert_eq!((margins.len(), last.unwrap()[0].margin), (10, margins[9]));
    assert!(margins[9] < margins[0] / 2.0);
}

#[test]
fn static_evaluation_stands_in_until_there_are_samples() {
    let view = view(&format!("{EMPTY_BOARD} AEINRST/ 0/0 0"));
    let [before, after] =
        [0, 1000].map(|samples| simulate(&view, &top(&view, 1), samples).remove(0));
    assert_eq!((before.samples, before.margin), (0, 1.0));
    assert!((before.win_chance - after.win_chance).abs() < 0.05);
}

#[test]
fn a_candidate_may_be_a_phony_but_not_impossible() {
    let view = view(&format!("{EMPTY_BOARD} AEINRST/ 0/0 0"));
    assert!(simulate(&view, &[parse(&view, "8H TSRNIEA")], 100)[0].win_chance > 0.5);
    let refused = ENGLISH.simulate(&view, &[parse(&view, "8H QI")], &Limits::default(), |_| {});
    assert!(matches!(refused, Err(Illegal::NotOnRack { .. })));
}

#[test]
fn an_opponent_who_swaps_one_tile_is_thought_to_hold_a_good_rack() {
    let mut view = view(&format!("{EMPTY_BOARD} DGOOUVW/ 0/0 1"));
    let mut lead_after = |previous| {
        view.previous = Some(previous);
        simulate(&view, &[parse(&view, "8G DOG")], 3000)[0].lead
    };
    assert!(lead_after(Previous::Exchange(1)) < lead_after(Previous::Pass) - 3.0);
}

/// The lead at the end of perfect play, after `play` has drawn `last` from the bag.
fn final_lead(position: &Position, mv: &Move, last: Tile) -> i32 {
    let (view, mut next) = (position.view(), position.clone());
    let Move::Play(play) = mv else { panic!("only a play empties the bag") };
    next.board.put(play);
    next.hands[0].rack = plain::without(&view.rack, &play.tiles());
    next.hands[0].rack.add(&[last]);
    next.hands[1].rack = plain::without(&Rack::from(Vec::from_iter(view.unseen.tiles())), &[last]);
    next.hands.swap(0, 1);
    let reply = ENGLISH.solve(&next.view(), &Limits::default()).unwrap().spread;
    view.score - view.opponents[0].score + view.score(play).total() - reply
}

#[test]
fn with_one_tile_in_the_bag_every_draw_is_solved() {
    // A stuck tile can take too long to prove, so this takes a position without one.
    let is_easy = |position: &Position| {
        let (view, best) = (position.view(), top(&position.view(), 1));
        best[0].tiles().len() >= 6 && !simulate(&view, &best, 2000)[0].in_doubt
    };
    let mut position = World::english().with_bag(1).find(is_easy).unwrap();
    let candidates = top(&position.view(), 1);
    let leads = |position: &Position| -> Vec<i32> {
        position
            .view()
            .unseen
            .tiles()
            .map(|last| final_lead(position, &candidates[0], last))
            .collect()
    };
    // With this score, some draws win and some lose.
    position.hands[0].score -= leads(&position).iter().sum::<i32>() / 8;
    let chance = leads(&position).iter().map(|lead| (lead.signum() + 1) as f32 / 16.0).sum::<f32>();
    assert!(0.0 < chance && chance < 1.0);

    let found =
        ENGLISH.simulate(&position.view(), &candidates, &Limits::default(), |_| {}).unwrap();
    assert_eq!((found[0].win_chance, found[0].margin, found[0].in_doubt), (chance, 0.0, false));
}

#[test]
fn a_rack_that_is_known_has_one_reply_and_a_deeper_sample_counts_more_turns() {
    let mut position = Position::from_cgp(&format!("{EMPTY_BOARD} ACEIRST/ 0/0 0"), None).unwrap();
    position.show_next_rack(&position.tiles.alphabet().read_tiles("AEINRST").unwrap()).unwrap();
    let view = position.view();
    let with_plies = |plies| {
        let mut simulation = tilery_engine::Simulation::default();
        (simulation.moves, simulation.is_even) = (vec![parse(&view, "8G CAT"), Move::Pass], true);
        simulation.plies = Some(plies);
        let mut estimates = ENGLISH
            .simulate_with(&view, &simulation, &Limits::seeded(1).with_samples(400), |_| {})
            .unwrap();
        assert!(estimates.iter().all(|estimate| estimate.samples == 200));
        estimates.retain(|estimate| estimate.mv != Move::Pass);
        estimates.remove(0)
    };
    let (shallow, deep) = (with_plies(1), with_plies(2));
    let replies = shallow.replies.unwrap();
    assert_eq!(
        (replies.bingos, replies.likeliest.len(), replies.likeliest[0].share),
        (1.0, 1, 1.0)
    );
    assert_eq!(replies.score, replies.likeliest[0].score as f32);
    let equity = ENGLISH.evaluate(&view, &shallow.mv).unwrap().equity;
    assert!(equity > 20.0 && (shallow.lead - (equity - replies.score)).abs() < 3.0);
    assert!(deep.lead > shallow.lead + 10.0);
}
