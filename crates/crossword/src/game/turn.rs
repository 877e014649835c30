//! Taking a turn, and challenging one.

use std::time::Duration;

use tilery_lexicon::Lexicon;
use tilery_tiles::{Rack, Rng, Tile};

use super::event::Happening;
use crate::{Action, ChallengeRule, Ending, Entry, EntryKind, Event, Game, Move, Refusal, Score};

impl Game {
    /// Does what the player on turn asks after thinking for `elapsed`, and adds one event. If
    /// that is past the limit on overtime, they lose instead.
    pub fn act(
        &mut self,
        action: Action,
        elapsed: Duration,
        words: &Lexicon,
    ) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::Over);
        }
        let what = match action {
            _ if self.is_out_of_time(elapsed) => Happening::OutOfTime,
            Action::Move(Move::Pass) if self.awaits_acceptance() => Happening::Accept,
            Action::Move(made) => {
                self.check_may_move()?;
                let is_void = self.setup.rules.challenge == ChallengeRule::Void;
                self.view().check(&made, is_void.then_some(words))?;
                let mut rng = Rng::stream(self.setup.seed, self.events.len() as u64);
                let drawn = self.bag.clone().draw(made.tiles().len(), &mut rng);
                Happening::Move { made, drawn }
            }
            Action::Challenge => {
                Happening::Challenge { play_was_valid: self.challengeable_words(words).is_empty() }
            }
            Action::Accept => Happening::Accept,
            Action::Resign => Happening::Resign,
        };
        self.add_event(what, elapsed)
    }

    /// Ends the game, with one event, if the player on turn has thought for `elapsed` and is
    /// [out of time](Self::is_out_of_time). Returns whether it did.
    pub fn call_time(&mut self, elapsed: Duration) -> bool {
        self.is_out_of_time(elapsed) && self.add_event(Happening::OutOfTime, elapsed).is_ok()
    }

    fn add_event(&mut self, what: Happening, elapsed: Duration) -> Result<(), Refusal> {
        let timed = self.setup.rules.clock.map(|_| elapsed.as_millis()).unwrap_or_default();
        self.replay(Event { what, millis: timed.try_into().unwrap_or(u32::MAX) })
    }

    /// Applies a saved event. Everything but its words is checked again.
    pub fn replay(&mut self, event: Event) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::Over);
        }
        let seat = self.on_turn();
        let ending = match &event.what {
            Happening::Move { made, drawn } => self.make_move(made, drawn)?,
            Happening::Challenge { play_was_valid } => self.challenge(*play_was_valid)?,
            Happening::Accept => Some(self.going_out().ok_or(Refusal::NothingToAccept)?),
            Happening::Resign => Some(Ending::Resigned(seat)),
            Happening::OutOfTime => Some(Ending::OutOfTime(seat)),
        };
        self.time_used[seat] += Duration::from_millis(event.millis.into());
        if self.seats()[seat].level.is_none() {
            self.undo_point = Some(self.events.len());
        }
        self.events.push(event);
        let limit = self.setup.rules.scoreless_turns_to_end(self.seats().len());
        let stalled = (self.state.scoreless_turns >= limit).then_some(Ending::Scoreless);
        if let Some(ending) = ending.or(stalled) {
            self.finish(ending);
        }
        Ok(())
    }

    /// Whether the player on turn may challenge the latest play.
    pub fn can_challenge(&self) -> bool {
        self.before_play.is_some()
    }

    /// Whether a player went out, and the next must accept that play or challenge it.
    pub fn awaits_acceptance(&self) -> bool {
        self.can_challenge() && self.going_out().is_some()
    }

    /// The words for which a challenge would succeed now.
    pub fn challengeable_words(&self, words: &Lexicon) -> Vec<String> {
        if self.can_challenge() { self.last_words().invalid_words(words) } else { Vec::new() }
    }

    /// The words that the latest play formed.
    fn last_words(&self) -> Score {
        let Some(play) = self.last_play() else { return Score::default() };
        let mut before = self.board().clone();
        before.lift(play);
        Score::of(play, &before, &self.setup.layout, &self.setup.tiles, 0)
    }

    /// Whether the player on turn is past the limit on overtime after thinking for `elapsed`.
    pub fn is_out_of_time(&self, elapsed: Duration) -> bool {
        let used = self.time_used[self.on_turn()].saturating_add(elapsed);
        self.setup.rules.clock.is_some_and(|clock| clock.is_forfeit(used))
    }

    fn going_out(&self) -> Option<Ending> {
        self.racks.iter().position(|rack| rack.is_empty()).map(Ending::WentOut)
    }

    fn check_may_move(&self) -> Result<(), Refusal> {
        match self.going_out() {
            Some(Ending::WentOut(seat)) => {
                Err(Refusal::AcceptOrChallenge(self.seats()[seat].name.clone()))
            }
            _ => Ok(()),
        }
    }

    fn make_move(&mut self, made: &Move, drawn: &[Tile]) -> Result<Option<Ending>, Refusal> {
        self.check_may_move()?;
        let (seat, view, tiles) = (self.on_turn(), self.view(), made.tiles());
        let points = view.check(made, None)?.total();
        let mut rack = view.leave(&tiles)?;
        let mut bag = self.bag.clone();
        if drawn.len() != tiles.len().min(bag.len()) || bag.take(drawn).is_err() {
            return Err(Refusal::BadDraw);
        }
        rack.add(drawn);
        if matches!(made, Move::Exchange(_)) {
            bag.put_back(&tiles);
        }

        self.write(seat, view.rack, EntryKind::Move(made.clone()), points);
        let before =
            (std::mem::replace(&mut self.racks[seat], rack), std::mem::replace(&mut self.bag, bag));
        let open_to_challenge = matches!(made, Move::Play(_))
            && self.setup.rules.challenge != ChallengeRule::Void
            && self.seats().len() > 1;
        self.before_play = open_to_challenge.then_some(before);
        Ok(self.going_out().filter(|_| !open_to_challenge))
    }

    fn challenge(&mut self, play_was_valid: bool) -> Result<Option<Ending>, Refusal> {
        let rule = self.setup.rules.challenge;
        if rule == ChallengeRule::Void {
            return Err(Refusal::NoChallenges);
        }
        let (&Entry { player, points, .. }, (old_rack, old_bag)) =
            self.entries.last().zip(self.before_play.take()).ok_or(Refusal::NothingToChallenge)?;
        if !play_was_valid {
            self.write(player, old_rack.clone(), EntryKind::Withdrawal, -points);
            (self.racks[player], self.bag) = (old_rack, old_bag);
        } else if rule == ChallengeRule::Double && self.going_out().is_none() {
            let challenger = self.on_turn();
            let rack = self.racks[challenger].clone();
            let entry = self.write(challenger, rack, EntryKind::Move(Move::Pass), 0);
            entry.notes.push(Entry::LOST_TURN.to_owned());
        } else {
            let bonus = rule.bonus_for(self.last_words().words.len());
            self.write(player, self.racks[player].clone(), EntryKind::ChallengeBonus, bonus);
        }
        Ok(self.going_out())
    }

    /// Adds a line to the score sheet, which is what changes the board, the scores and the turn.
    pub(super) fn write(
        &mut self,
        seat: usize,
        rack: Rack,
        kind: EntryKind,
        points: i32,
    ) -> &mut Entry {
        let total = self.scores()[seat].saturating_add(points);
        let entry = Entry::new(seat, rack, kind, points, total);
        self.state.advance(&entry);
        self.entries.push_mut(entry)
    }
}
