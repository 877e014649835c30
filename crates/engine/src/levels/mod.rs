//! The five levels of play.

mod champion;
mod person;
mod vocabulary;

use tilery_crossword::{Level, Move, SeatView};

use crate::board::{Action, Hand, Scene};
use crate::searcher::Searcher;
use crate::{Engine, Limits};
use person::Person;
pub(crate) use vocabulary::Vocabulary;

impl Engine {
    /// The move that a computer player of `level` makes. It is always legal.
    ///
    /// Only the champion takes noticeable time. Where `limits` set neither time nor samples it takes
    /// three seconds, and on a clock never more than its share of what is left.
    pub fn choose(&self, view: &SeatView, level: Level, limits: &Limits) -> Move {
        let mut searcher = Searcher::new(&self.kit);
        let (scene, hand) = searcher.scene(view);
        let limits = champion::on_the_clock(limits, view);
        choose(&mut searcher, &scene, hand, level, &limits).to_move(hand)
    }
}

pub(crate) fn choose(
    searcher: &mut Searcher,
    scene: &Scene,
    hand: Hand,
    level: Level,
    limits: &Limits,
) -> Action {
    match level {
        Level::Beginner => Person::BEGINNER.choose(searcher, scene, hand, limits.seed),
        Level::Casual => Person::CASUAL.choose(searcher, scene, hand, limits.seed),
        Level::Club => Person::CLUB.choose(searcher, scene, hand, limits.seed),
        Level::Expert => searcher.best(scene, hand).action,
        Level::Champion => champion::choose(searcher, scene, hand, limits),
    }
}
