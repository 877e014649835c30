//! A whole game, hidden tiles and all, for self-play and simulation. Moves are taken on trust.

use std::collections::VecDeque;

use tilery_crossword::{MAX_PLAYERS, Style};
use tilery_tiles::{Rng, Tile};

use super::{Action, Hand, Hooks, RACK, Scene, Turn};

/// A [`Scene`] with the racks and the order of the bag.
#[derive(Clone, Debug)]
pub(crate) struct Table {
    pub scene: Scene,
    pub hands: [Hand; MAX_PLAYERS],
    /// Neighbours draw from opposite ends, so that what one plays does not change what the other
    /// draws. Two games on one order then differ by skill more than by luck. A short simulation
    /// deals only the ends, and this holds fewer tiles than the scene says.
    pub bag: VecDeque<u8>,
    pub over: bool,
}

impl Table {
    pub(crate) fn new(scene: Scene) -> Self {
        Self { scene, hands: Default::default(), bag: VecDeque::new(), over: false }
    }

    /// A game from `opening`, which has every tile in its bag, with the racks dealt.
    pub(crate) fn dealt(opening: &Scene, rng: &mut Rng) -> Self {
        let mut tiles = opening.unseen(Hand::default());
        rng.shuffle(&mut tiles);
        let mut table = Self { bag: tiles.into(), ..Self::new(opening.clone()) };
        (0..opening.players).for_each(|seat| table.refill(seat));
        table
    }

    /// Makes this a copy of `other`, without allocating.
    #[inline]
    pub(crate) fn copy(&mut self, other: &Self) {
        self.scene.clone_from(&other.scene);
        self.bag.clone_from(&other.bag);
        (self.hands, self.over) = (other.hands, other.over);
    }

    /// The hand of the player on turn.
    #[inline]
    pub(crate) fn hand(&self) -> Hand {
        self.hands[self.scene.mover]
    }

    /// Takes a turn. Tiles that are exchanged go to places in the bag that `rng` picks.
    pub(crate) fn apply(
        &mut self,
        action: &Action,
        points: &[i32; Tile::KINDS],
        hooks: &mut Hooks,
        rng: &mut Rng,
    ) {
        if action.is_play() {
            self.scene.grid.place(action, points, hooks);
        }
        self.apply_unplaced(action, points, rng);
    }

    /// Takes a turn but leaves the board alone, for when that is set already or no longer matters.
    pub(crate) fn apply_unplaced(
        &mut self,
        action: &Action,
        points: &[i32; Tile::KINDS],
        rng: &mut Rng,
    ) {
        let seat = self.scene.mover;
        let spent = self.hands[seat].only(action.used);
        self.hands[seat] = self.hands[seat].without(action.used);
        self.refill(seat);
        let scene = &mut self.scene;
        if action.is_play() {
            spent.iter().for_each(|&tile| scene.unplayed[usize::from(tile)] -= 1);
            scene.previous = Some(Turn::Play(*action));
        } else {
            spent.iter().for_each(|&tile| self.bag.insert(rng.below(self.bag.len() + 1), tile));
            scene.bag += spent.len();
            scene.previous = (!spent.is_empty()).then_some(Turn::Exchange(spent.len()));
        }
        scene.scores[seat] += i64::from(action.score);
        scene.scoreless_turns = if action.is_play() { 0 } else { scene.scoreless_turns + 1 };
        scene.mover = scene.after(seat);
        if action.is_play() && self.hands[seat].is_empty() {
            self.finish(Some(seat), points);
        } else if scene.scoreless_turns >= scene.rules.scoreless_turns_to_end(scene.players) {
            self.finish(None, points);
        }
    }

    #[inline]
    fn refill(&mut self, seat: usize) {
        while self.hands[seat].len() < RACK {
            let drawn = if seat & 1 == 0 { self.bag.pop_front() } else { self.bag.pop_back() };
            let Some(tile) = drawn else { break };
            self.hands[seat].add(tile);
            self.scene.bag -= 1;
        }
        self.scene.held[seat] = self.hands[seat].len();
    }

    fn finish(&mut self, went_out: Option<usize>, points: &[i32; Tile::KINDS]) {
        let scene = &mut self.scene;
        let doubled = scene.rules.style == Style::Tournament && scene.players == 2;
        for (seat, hand) in self.hands.iter().enumerate() {
            let rack = i64::from(hand.points(points));
            match went_out {
                Some(out) if doubled => scene.scores[out] += 2 * rack,
                Some(out) => {
                    scene.scores[out] += rack;
                    scene.scores[seat] -= rack;
                }
                None => scene.scores[seat] -= rack,
            }
        }
        self.over = true;
    }
}
