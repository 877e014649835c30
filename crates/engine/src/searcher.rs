//! One thread's tools for choosing moves by static evaluation.

use tilery_crossword::SeatView;
use tilery_tiles::Rng;

use crate::board::{Action, Choice, Hand, Hooks, Scene, Table};
use crate::engine::Kit;
use crate::generate::{Best, Generator, Sink, Top};
use crate::value::Worths;

pub(crate) struct Searcher<'a> {
    pub kit: &'a Kit,
    pub generator: Generator<'a>,
    pub hooks: Hooks<'a>,
}

impl<'a> Searcher<'a> {
    pub(crate) fn new(kit: &'a Kit) -> Self {
        Self { kit, generator: Generator::new(kit), hooks: Hooks::new(&kit.words) }
    }

    pub(crate) fn scene(&mut self, view: &SeatView) -> (Scene, Hand) {
        Scene::of(view, &self.kit.points, &mut self.hooks)
    }

    /// The move with the most equity.
    pub(crate) fn best(&mut self, scene: &Scene, hand: Hand) -> Choice {
        self.best_by(scene, hand, &Worths::new(self.kit, scene, hand))
    }

    /// The move with the most equity by these `worths`.
    pub(crate) fn best_by(&mut self, scene: &Scene, hand: Hand, worths: &Worths) -> Choice {
        let mut best = Best::new(worths.choice(Action::PASS), |_| true);
        self.offer_all(scene, scene.grid.distinct_lines(), hand, worths, &mut best);
        best.choice
    }

    /// The best `count` moves along `lines`, best first.
    pub(crate) fn top(
        &mut self,
        scene: &Scene,
        lines: u32,
        hand: Hand,
        count: usize,
    ) -> Vec<Choice> {
        let worths = Worths::new(self.kit, scene, hand);
        let mut top = Top::new(count);
        top.offer(worths.choice(Action::PASS));
        self.offer_all(scene, lines, hand, &worths, &mut top);
        top.sorted()
    }

    /// Offers the exchanges, and the plays along `lines`.
    pub(crate) fn offer_all(
        &mut self,
        scene: &Scene,
        lines: u32,
        hand: Hand,
        worths: &Worths,
        sink: &mut impl Sink,
    ) {
        let most = scene.most_exchanged();
        if most > 0 {
            for used in hand.subsets() {
                let wanted = worths.leave[usize::from(used)] >= sink.floor();
                if wanted && used.count_ones() as usize <= most {
                    sink.offer(worths.choice(Action::exchange(used)));
                }
            }
        }
        self.generator.take(hand, &worths.play);
        self.generator.search(&scene.grid, lines, hand.all(), scene.rules.bingo_bonus, sink);
    }

    #[inline]
    pub(crate) fn apply(&mut self, table: &mut Table, action: &Action, rng: &mut Rng) {
        table.apply(action, &self.kit.points, &mut self.hooks, rng);
    }
}
