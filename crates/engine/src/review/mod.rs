//! Reviewing a game: what each turn could have been, and what it cost that it wasn't.

mod judge;
mod reason;
mod triples;

use tilery_crossword::{Entry, EntryKind, Move, Record, SeatView};

use crate::Engine;
use crate::searcher::Searcher;
pub use judge::{Judgement, Verdict, Weighed};
pub use reason::{Cause, Reason};

/// The turns of one game. [`Engine::review`] makes it, and [`Engine::deepen`] sharpens each turn.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// Every play, exchange and pass, in order.
    pub turns: Vec<Turn>,
}

/// One turn of a [`Review`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Turn {
    /// Its place among the turns, from 1.
    pub number: usize,
    /// Its index among the record's entries.
    pub entry: usize,
    /// Whose turn it was.
    pub player: usize,
    /// What they could see.
    pub view: SeatView,
    /// What they did, unless that was an exchange of unknown tiles.
    pub played: Option<Move>,
    /// The words of the play that the list lacks.
    pub invalid_words: Vec<String>,
    /// Whether the play was challenged off.
    pub came_off: bool,
    /// How it compares with the best move, or why that can't be said.
    pub judgement: Result<Judgement, Unjudged>,
    /// Each player's chance of winning by the scores alone, before the turn and after it.
    by_scores: [Vec<f32>; 2],
}

/// Why a [`Turn`] is shown and not judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unjudged {
    /// The record gives only a part of the rack, or none.
    #[error("the rack is not known")]
    UnknownRack,
    /// The record gives only the number of tiles exchanged.
    #[error("the tiles that were exchanged are not known")]
    UnknownExchange,
    /// The turn was lost by a challenge, or another player had gone out.
    #[error("there was no move to choose")]
    NoChoice,
    /// The rules don't allow the move.
    #[error("the move is against the rules")]
    Illegal,
}

impl Engine {
    /// Judges every turn of `record` whose rack is known, at once, by static evaluation.
    pub fn review(&self, record: &Record) -> Review {
        let turns = (0..record.entries.len()).filter(|&index| record.entries[index].is_turn());
        let review_turn = |(number, index)| self.review_turn(record, number, index);
        Review { turns: (1..).zip(turns).map(review_turn).collect() }
    }

    /// The turn with that `number`, which is the entry at `index`.
    fn review_turn(&self, record: &Record, number: usize, index: usize) -> Turn {
        let (entry, view) = (&record.entries[index], record.view(index));
        let played = match &entry.kind {
            EntryKind::Move(mv) => Some(mv.clone()),
            _ => None,
        };
        // Challenges and the like follow a turn as entries of their own.
        let mut corrections =
            record.entries[index + 1..].iter().take_while(|later| !later.is_turn());
        let next = index + 1 + corrections.clone().count();
        let came_off = corrections.any(|later| later.kind == EntryKind::Withdrawal);
        let someone_is_out = view.opponents.iter().any(|other| other.tiles == 0);
        let words = entry.play().map(|play| view.score(play).invalid_words(self.words()));
        let invalid_words = words.unwrap_or_default();
        let judgement = if entry.is_lost_turn() || someone_is_out {
            Err(Unjudged::NoChoice)
        } else if view.rack.is_empty() || view.unknown_tiles() > 0 {
            Err(Unjudged::UnknownRack)
        } else if came_off {
            self.judge(&view, &Move::Pass, Verdict::Inaccuracy)
        } else if let Some(mv) = &played {
            self.judge(
                &view,
                mv,
                if invalid_words.is_empty() { Verdict::Best } else { Verdict::Good },
            )
        } else {
            Err(Unjudged::UnknownExchange)
        };
        Turn {
            number,
            entry: index,
            player: entry.player,
            by_scores: [index, next].map(|entries| self.chances(record, entries)),
            invalid_words,
            view,
            played,
            came_off,
            judgement,
        }
    }

    /// Each player's chance after that many entries, by the scores and the tiles to come.
    fn chances(&self, record: &Record, entries: usize) -> Vec<f32> {
        let players = record.players.len();
        if record.entries.iter().take(entries).any(Entry::is_adjustment) {
            let scores = record.scores();
            let won = |player: usize| scores.iter().max() == scores.get(player);
            let winners = (0..players).filter(|&player| won(player)).count() as f32;
            return (0..players).map(|player| f32::from(won(player)) / winners).collect();
        }
        let (view, mover) = (record.view(entries), record.on_turn(entries));
        let (state, _) = Searcher::new(&self.data).read_view(&view);
        let scores = state.scores.map(|score| score as f32);
        let seat = |player: usize| (player + players - mover) % players;
        (0..players)
            .map(|at| self.data.tables.win_chances.chance_of(seat(at), &state, &scores))
            .collect()
    }
}

impl Review {
    /// The turns that were worse than [`Verdict::Good`], from the costliest down. With `player`,
    /// only theirs.
    pub fn costliest(&self, player: Option<usize>) -> Vec<(&Turn, &Judgement)> {
        let own = self.turns.iter().filter(|turn| player.is_none_or(|own| own == turn.player));
        let judged = own.filter_map(|turn| Some((turn, turn.judgement.as_ref().ok()?)));
        let mut faults: Vec<_> = judged.filter(|(_, it)| it.verdict() > Verdict::Good).collect();
        faults.sort_by(|(_, a), (_, b)| b.cost().total_cmp(&a.cost()));
        faults
    }

    /// The chance that `player` wins: before each turn, and last after the final one.
    pub fn chances(&self, player: usize) -> Vec<f32> {
        let before = self.turns.iter().map(|turn| turn.chance(player, Moment::Before));
        let last = self.turns.last().map(|turn| match turn.by_scores[1].get(player) {
            Some(&decided @ (0.0 | 1.0)) => decided,
            _ => turn.chance(player, Moment::After),
        });
        before.chain(last).collect()
    }
}

#[derive(Clone, Copy)]
enum Moment {
    Before,
    After,
}

impl Turn {
    /// The player's chance of winning as the turn began: with the best move, if it is judged.
    pub fn win_before(&self) -> f32 {
        self.chance(self.player, Moment::Before)
    }

    /// Their chance after what they did.
    pub fn win_after(&self) -> f32 {
        self.chance(self.player, Moment::After)
    }

    /// What the mover's judged chance leaves is shared among the others as their scores suggest.
    fn chance(&self, player: usize, moment: Moment) -> f32 {
        let by_scores =
            |player| self.by_scores[moment as usize].get(player).copied().unwrap_or(0.0);
        let movers = match (&self.judgement, moment) {
            (Ok(judgement), Moment::Before) => judgement.best.win_chance,
            (Ok(judgement), Moment::After) => judgement.played.win_chance,
            (Err(_), _) => return by_scores(player),
        };
        let others = 1.0 - by_scores(self.player);
        if player == self.player {
            movers
        } else if others > 1e-3 {
            (1.0 - movers) * (by_scores(player) / others).min(1.0)
        } else {
            (1.0 - movers) / self.view.opponents.len().max(1) as f32
        }
    }
}
