//! The champion's move with one tile in the bag, against a plain search of every move and draw.
//!
//! That search shares only the endgame solver with the champion. A move is the best if no other wins
//! more of the draws.

use std::cmp::Ordering;
use std::time::Duration;

use anyhow::Result;
use tilery_crossword::{Level, Move, Position};
use tilery_engine::{Engine, Limits};
use tilery_tiles::{Rack, Tile};

use crate::ours::Ours;

const TIME: Duration = Duration::from_secs(3);
/// The work that the plain search may put into one endgame.
const SAMPLES: u64 = 50_000;

pub fn run(ours: &Ours, count: usize) -> Result<()> {
    let mut judge = Judge { engine: &ours.engine, endgames: 0, unproven: 0 };
    let (mut best, mut times) = ([0; 2], Vec::new());
    for position in ours.close_with_one_in_the_bag(count)? {
        let (view, limits) = (position.view(), Limits::default().with_time(TIME));
        let (chosen, took) = ours.timed(|engine| engine.choose(&view, Level::Champion, &limits));
        times.push(took);
        let own = judge.losses(&position, &chosen, u32::MAX)?;
        let mut least = own;
        for ranked in ours.engine.all_moves(&view) {
            least = least.min(judge.losses(&position, &ranked.mv, least)?);
        }
        if least < own {
            println!(
                "  {} loses {own} halves of 16, and the best {least}: {position}",
                view.notation(&chosen)
            );
        }
        let by_equity = ours.engine.choose(&view, Level::Expert, &limits);
        best[0] += usize::from(own == least);
        best[1] += usize::from(judge.losses(&position, &by_equity, least + 1)? <= least);
    }
    let (mean, longest) = (times.iter().sum::<Duration>() / count as u32, times.iter().max());
    println!("{count} close positions with one tile in the bag");
    println!("  The champion's move is the best in {}, and the expert's in {}", best[0], best[1]);
    println!(
        "  The champion takes {mean:.2?} a move, and {:.2?} at most",
        longest.unwrap_or(&mean)
    );
    println!(
        "  {} of the search's {} endgames were estimated, not proven",
        judge.unproven, judge.endgames
    );
    Ok(())
}

struct Judge<'a> {
    engine: &'a Engine,
    endgames: u64,
    unproven: u64,
}

impl Judge<'_> {
    /// How many draws `mv` loses, in halves, so that a tie counts 1. It stops once that reaches `enough`.
    fn losses(&mut self, position: &Position, mv: &Move, enough: u32) -> Result<u32> {
        let unseen: Vec<Tile> = position.view().unseen.tiles().collect();
        let mut lost = 0;
        for copies in unseen.chunk_by(Tile::eq) {
            if lost >= enough {
                break;
            }
            let mut dealt = position.clone();
            dealt.hands[1].rack =
                Rack::from(unseen.clone()).without(&copies[..1]).unwrap_or_default();
            lost += copies.len() as u32 * self.loss(&dealt, mv, copies[0])?;
        }
        Ok(lost)
    }

    /// 0 if the player on turn wins by `mv` with `last` in the bag, 1 for a tie and 2 for a loss. After a
    /// pass, the other finds their best play.
    fn loss(&mut self, position: &Position, mv: &Move, last: Tile) -> Result<u32> {
        let (view, mut next) = (position.view(), position.clone());
        next.hands.swap(0, 1);
        let Move::Play(play) = mv else {
            let (mut worst, replies) = (0, self.engine.all_moves(&next.view()));
            for reply in replies.iter().filter(|reply| reply.mv != Move::Pass) {
                worst = worst.max(2 - self.loss(&next, &reply.mv, last)?);
                if worst == 2 {
                    break;
                }
            }
            return Ok(worst);
        };
        next.board.put(play);
        next.hands[1].score += view.score(play).total();
        next.hands[1].rack = view.leave(&play.tiles())?;
        next.hands[1].rack.add(&[last]);
        let (endgame, limits) = (next.view(), Limits::default().with_samples(SAMPLES));
        self.endgames += 1;
        let outcome = match self.engine.decide(&endgame, &limits)? {
            Some(outcome) => outcome,
            None => {
                self.unproven += 1;
                let gain = self.engine.solve(&endgame, &limits)?.spread;
                (next.hands[0].score + gain).cmp(&next.hands[1].score)
            }
        };
        Ok(match outcome {
            Ordering::Less => 0,
            Ordering::Equal => 1,
            Ordering::Greater => 2,
        })
    }
}
