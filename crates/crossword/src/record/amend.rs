//! Writing a score sheet by hand, for a game on a real board, and correcting it.

use std::ops::Range;

use tilery_tiles::{Rack, UnknownLetter};

use super::SheetState;
use crate::typed::{self, RackKnown};
use crate::{
    Clock, DoubtKind, Entry, EntryKind, Impossible, Misplaced, Move, NotationError, Record,
};

/// Why a line can't go on a score sheet. The sheet is then as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unrecordable {
    /// The move can't be read.
    #[error(transparent)]
    Notation(#[from] NotationError),
    /// The rack or the exchange has something that is no tile.
    #[error(transparent)]
    Letter(#[from] UnknownLetter),
    /// The rack or the exchange is too long.
    #[error(transparent)]
    Impossible(#[from] Impossible),
    /// The tiles can't lie so.
    #[error(transparent)]
    Misplaced(#[from] Misplaced),
    /// A challenge follows something other than a play.
    #[error("a challenge comes straight after a play")]
    NothingToChallenge,
    /// The change leaves a later line without its footing.
    #[error("line {line} would no longer fit, as {cause}: change or remove it first")]
    Later {
        /// Its number before the change, from 1.
        line: usize,
        /// What would be wrong with it.
        cause: Box<Self>,
    },
}

/// What came of a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ruling {
    /// The play came off the board.
    CameOff,
    /// The play stood, and its player gained these points.
    Stood(i32),
    /// The play stood, and the challenger lost the turn.
    TurnLost,
}

impl Entry {
    /// The penalty for that many started minutes of overtime, for [`Record::amend`].
    pub fn overtime(player: usize, minutes: u16) -> Self {
        let points = -Clock::PENALTY * i32::from(minutes);
        Self::new(player, Rack::default(), EntryKind::TimePenalty, points, 0)
    }
}

impl Record {
    /// Reads the turn that follows `at` entries, and scores it by the board. The `rack` may be
    /// partial or empty. The `turn` is a play as it is typed in a game, `-ABC`, `-3` or `-`.
    pub fn read_turn(&self, at: usize, rack: &str, turn: &str) -> Result<Entry, Unrecordable> {
        let mut view = self.view(at);
        let tiles = |text: &str| match self.start.tiles.alphabet().read_tiles(text.trim())? {
            tiles if tiles.len() > Rack::SIZE => Err(Impossible::LongRack(tiles.len()).into()),
            tiles => Ok::<_, Unrecordable>(tiles),
        };
        view.rack = tiles(rack)?.into();
        let (kind, points) = match turn.trim().strip_prefix('-').map(|rest| (rest, rest.parse())) {
            Some(("", _) | (_, Ok(0))) => (EntryKind::Move(Move::Pass), 0),
            Some((_, Ok(count @ ..=Rack::SIZE))) => (EntryKind::HiddenExchange(count), 0),
            Some((_, Ok(count))) => return Err(Impossible::LongRack(count).into()),
            Some((letters, Err(_))) => (EntryKind::Move(Move::Exchange(tiles(letters)?)), 0),
            None => {
                let known =
                    if view.rack.room() == 0 { RackKnown::Wholly } else { RackKnown::Partly };
                let play = typed::whole_play(turn, &view, known)?;
                view.board.check_line(&play)?;
                let points = view.score(&play).total();
                (EntryKind::Move(Move::Play(play)), points)
            }
        };
        Ok(Entry::new(self.on_turn(at), view.rack, kind, points, 0))
    }

    /// The line for a challenge of the play that is the last of `at` entries.
    pub fn challenge(&self, at: usize, ruling: Ruling) -> Result<Entry, Unrecordable> {
        let last = at.checked_sub(1).and_then(|last| self.entries.get(last));
        let play = last.filter(|last| last.play().is_some());
        let play = play.ok_or(Unrecordable::NothingToChallenge)?;
        Ok(match ruling {
            Ruling::CameOff => {
                Entry::new(play.player, play.rack.clone(), EntryKind::Withdrawal, -play.points, 0)
            }
            Ruling::Stood(bonus) => {
                Entry::new(play.player, Rack::default(), EntryKind::ChallengeBonus, bonus, 0)
            }
            Ruling::TurnLost => {
                let challenger = (play.player + 1) % self.players.len();
                let pass =
                    Entry::new(challenger, Rack::default(), EntryKind::Move(Move::Pass), 0, 0);
                Entry { notes: vec![Entry::LOST_TURN.to_owned()], ..pass }
            }
        })
    }

    /// How many words were formed by the play that is the last of `at` entries, for
    /// [`ChallengeRule::bonus_for`](crate::ChallengeRule::bonus_for). It is 0 for any other line.
    #[doc(hidden)]
    pub fn words_formed(&self, at: usize) -> usize {
        let Some(last) = at.checked_sub(1) else { return 0 };
        let play = self.entries.get(last).and_then(Entry::play);
        play.map_or(0, |play| self.state_after(last).board.words(play).len())
    }

    /// Puts `lines` in the place of the entries in `range`, and adds the totals up again. Later plays
    /// are scored anew, unless their scores were wrong before: those are kept as written. If a turn
    /// comes or goes, the later ones go round the players in order.
    pub fn amend(&mut self, range: Range<usize>, lines: Vec<Entry>) -> Result<(), Unrecordable> {
        let end = range.end.min(self.entries.len());
        let start = range.start.min(end);
        let turns = |entries: &[Entry]| entries.iter().filter(|entry| entry.is_turn()).count();
        let order_shifts = turns(&lines) != turns(&self.entries[start..end]);
        let mut misscored = self.doubts();
        misscored.retain(|doubt| doubt.kind == DoubtKind::Score);

        let mut state = self.state_after(start);
        let mut entries = self.entries[..start].to_vec();
        let later = self.entries.iter().cloned().enumerate().skip(end);
        let later = later.map(|(index, entry)| (Some(index), entry));
        for (old_index, mut entry) in lines.into_iter().map(|line| (None, line)).chain(later) {
            if old_index.is_some() && order_shifts && !entry.is_adjustment() {
                let challenged = entries.last().filter(|_| !entry.is_turn());
                entry.player = challenged.map_or(state.on_turn, |last| last.player);
            }
            let due = self.points_due(&entry, entries.last(), &state);
            let due = due.map_err(|cause| match old_index {
                Some(index) => Unrecordable::Later { line: index + 1, cause: cause.into() },
                None => cause,
            })?;
            let is_kept = old_index.is_none_or(|index| misscored.iter().any(|d| d.entry == index));
            if !is_kept || entry.kind == EntryKind::Withdrawal {
                entry.points = due;
            }
            let before = state.scores.get(entry.player).copied().unwrap_or_default();
            entry.total = before.saturating_add(entry.points);
            state.advance(&entry);
            entries.push(entry);
        }
        self.entries = entries;
        Ok(())
    }

    /// What the board gives for `entry`, or why it can't follow `previous`.
    fn points_due(
        &self,
        entry: &Entry,
        previous: Option<&Entry>,
        state: &SheetState,
    ) -> Result<i32, Unrecordable> {
        let challenged = previous.filter(|previous| previous.play().is_some());
        match (&entry.kind, challenged) {
            (EntryKind::Move(Move::Play(play)), _) => {
                state.board.check_line(play)?;
                Ok(self.score(play, state))
            }
            (EntryKind::Withdrawal, Some(play)) => Ok(-play.points),
            (EntryKind::Withdrawal | EntryKind::ChallengeBonus, None) => {
                Err(Unrecordable::NothingToChallenge)
            }
            _ => Ok(entry.points),
        }
    }
}
