//! No viewer learns anything of another's rack, or of the order of the bag.
//!
//! Each case plays one game twice. All that happens in the open is the same, and so is the first
//! seat's rack; the other racks and the seed differ.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tilery_crossword::Move;

use super::*;

/// What the other seats hold in both games, and the line with which each can play it. The first
/// goes through the centre and the others hang from it. The last is no word.
const IN_BOTH_GAMES: [(&str, &str); 3] = [("CAT", "8G CAT"), ("OD", "G8 COD"), ("VV", "I8 TVV")];

#[derive(Clone, Copy, Debug)]
enum Step {
    Pass,
    /// Of that many tiles, which are others in each game.
    Exchange(usize),
    Play,
    Challenge,
    Undo,
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        1 => Just(Step::Pass),
        2 => (1..=4_usize).prop_map(Step::Exchange),
        5 => Just(Step::Play),
        2 => Just(Step::Challenge),
        1 => Just(Step::Undo),
    ]
}

struct Playthrough {
    session: Session,
    /// Which seats have drawn, so that they may no longer hold their tiles of `IN_BOTH_GAMES`.
    has_drawn: [bool; 4],
}

impl Playthrough {
    fn new(machine: &Machine, seats: usize, challenge: ChallengeRule, seed: u64) -> Self {
        let mut racks = vec!["EEINRS?"];
        racks.extend(IN_BOTH_GAMES.map(|(tiles, _)| tiles));
        let mut position = dealt(&racks[..seats]);
        position.rules.challenge = challenge;
        let setup = Setup::new(people(seats), Some(0), &position, seed).unwrap();
        Self { session: machine.services.crossword.start(setup).unwrap(), has_drawn: [false; 4] }
    }

    /// Returns whether the step was allowed. The first seat never draws, which would change its rack.
    fn take(&mut self, step: Step) -> bool {
        let on_turn = self.session.snapshot(Viewer::Onlooker).on_turn;
        let (viewer, index) = (Viewer::Seat(on_turn), on_turn.index());
        let view = self.session.snapshot(viewer).view;
        let command = match step {
            Step::Challenge => Command::Challenge,
            Step::Undo => Command::Undo,
            Step::Exchange(count) if index > 0 => {
                self.has_drawn[index] = true;
                Command::Move(Move::Exchange(view.rack.iter().take(count).copied().collect()))
            }
            Step::Play if index > 0 && !self.has_drawn[index] => {
                let is_playable = view.board.is_empty() == (index == 1);
                self.has_drawn[index] = is_playable;
                let line = if is_playable { IN_BOTH_GAMES[index - 1].1 } else { "-" };
                Command::Move(view.read_move(line).unwrap())
            }
            _ => Command::Move(Move::Pass),
        };
        self.session.act(viewer, command).is_ok()
    }

    /// All that `viewer` can get of the game.
    fn known_to(&self, viewer: Viewer) -> String {
        let snapshot = serde_json::to_string(&self.session.snapshot(viewer)).unwrap();
        format!("{snapshot} {:?}", self.session.record_for(viewer))
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(12),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_snapshot_depends_on_another_rack_or_on_the_bag(
        seats in 2..=4_usize,
        challenge in prop::sample::select(vec![
            ChallengeRule::Void, ChallengeRule::Single, ChallengeRule::Double,
        ]),
        seeds: [u64; 2],
        steps in prop::collection::vec(step(), 0..12),
    ) {
        let machine = Machine::new();
        let [mut one, mut other] = seeds.map(|seed| Playthrough::new(&machine, seats, challenge, seed));
        let (first, second) = (seat(&one.session, 0), seat(&one.session, 1));
        let rack = |game: &Playthrough| game.session.snapshot(second).view.rack;
        prop_assume!(rack(&one) != rack(&other));
        prop_assert_ne!(one.known_to(second), other.known_to(second));

        for step in steps {
            prop_assert_eq!(one.take(step), other.take(step));
            // The end of a game shows every rack.
            if one.session.finished().is_some() {
                break;
            }
            for viewer in [first, Viewer::Onlooker] {
                prop_assert_eq!(one.known_to(viewer), other.known_to(viewer));
            }
        }
    }
}
