//! The quick look that every finished game gets: what each turn lost and why, and which words were got wrong.
//!
//! It goes by equity, with a short search of the endgame. That is cheap enough for thousands of games, so all
//! are measured alike.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use tilery_crossword::{EntryKind, Move, Play, Record};
use tilery_engine::{Engine, Judgement, Limits, Stop, Turn};
use tilery_lexicon::{FamiliarWords, Familiarity};
use tilery_store::study::{CardKey, CardKind};
use tilery_tiles::{Letter, Rack};

use crate::coach::progress::{Cause, Losses};
use crate::engine_cache::EngineKey;
use crate::jobs::{Task, Tools};
use crate::study::card_key;
use crate::vocabulary::is_modern;

/// The work for each turn of an endgame.
const ENDGAME_SAMPLES: u64 = 200;
/// A word that would have gained this many points becomes a card.
const WORTH_A_CARD: f32 = 10.0;
/// A word of up to this many letters is learned by sight, and a longer one from its letters.
const SHORT: usize = 3;

#[derive(Serialize, Deserialize)]
pub(crate) struct AssessGames {
    /// With none, since no word list suits them, no turn is judged.
    pub(super) engine: Option<EngineKey>,
    pub(super) games: Vec<GameToAssess>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct GameToAssess {
    #[serde(with = "crate::portable::record")]
    pub record: Record,
    /// The players whose turns are judged.
    pub people: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Assessment {
    /// For each player.
    pub(super) losses: Vec<Losses>,
    pub(super) slips: Vec<WordSlip>,
}

/// A word that a player missed, played though it is none, let stand or challenged in vain.
#[derive(Serialize, Deserialize)]
pub(super) struct WordSlip {
    pub player: usize,
    pub key: CardKey,
    /// Where in the record.
    pub entry: usize,
    pub play: Play,
    pub story: String,
}

impl Task for AssessGames {
    const NAME: &str = "assess games";
    type Reply = Vec<Assessment>;

    fn run(self, tools: &Tools, stop: Stop, reply: &dyn Fn(Self::Reply)) -> Result<()> {
        let Some(engine) = &self.engine else {
            reply(Vec::new());
            return Ok(());
        };
        let engine = tools.engine(engine)?;
        let assessor = Assessor { familiar: FamiliarWords::of(engine.words()), engine };
        let games = self.games.iter().take_while(|_| !stop.is_raised());
        reply(games.map(|game| assessor.assess(game)).collect());
        Ok(())
    }
}

struct Assessor {
    engine: Engine,
    /// Only English has them.
    familiar: Option<FamiliarWords>,
}

impl Assessor {
    fn assess(&self, GameToAssess { record, people }: &GameToAssess) -> Assessment {
        let mut losses = vec![Losses::default(); record.players.len()];
        let mut slips = Vec::new();
        for mut turn in self.engine.review(record).turns {
            slips.extend(self.doubted_words(&turn, record));
            if !people.contains(&turn.player) {
                continue;
            }
            if turn.view.bag == 0 && turn.view.opponents.len() == 1 {
                self.engine.deepen(&mut turn, &Limits::default().with_samples(ENDGAME_SAMPLES));
            }
            if let Ok(judgement) = &turn.judgement {
                losses[turn.player].add_turn(self.cause(&turn, judgement), judgement.points_lost());
                slips.extend(self.missed_words(&turn, judgement));
            }
        }
        Assessment { losses, slips }
    }

    fn cause(&self, turn: &Turn, judgement: &Judgement) -> Cause {
        let Judgement { played, best, .. } = judgement;
        let points = (best.score - played.score) as f32;
        let is_the_leave = best.equity - played.equity - points > points && played.mv != Move::Pass;
        if turn.came_off || is_bingo(&best.mv) && !is_bingo(&played.mv) {
            Cause::Words
        } else if turn.view.bag == 0 {
            Cause::Endgame
        } else if is_the_leave {
            Cause::Leave
        } else if best.mv.play().is_some_and(|play| !self.rare_words(turn, play).is_empty()) {
            Cause::Words
        } else {
            Cause::Board
        }
    }

    /// The bingo that was missed, or else the rare words of a play that was far better.
    fn missed_words(&self, turn: &Turn, judgement: &Judgement) -> Vec<WordSlip> {
        let (view, Judgement { played, best, .. }) = (&turn.view, judgement);
        let is_costly =
            judgement.points_lost() >= WORTH_A_CARD && self.cause(turn, judgement) == Cause::Words;
        let Some(play) = best.mv.play().filter(|_| is_costly) else { return Vec::new() };
        let mut words = self.rare_words(turn, play);
        if is_bingo(&best.mv) {
            words = words_of(turn, play).into_iter().take(1).collect();
        }
        let known = played.mv.play().map(|play| words_of(turn, play)).unwrap_or_default();
        words.retain(|word| !known.contains(word));
        let made = match &turn.played {
            Some(Move::Pass) | None => "passed".to_owned(),
            Some(Move::Exchange(_)) => "exchanged".to_owned(),
            Some(_) if turn.came_off => "lost the turn".to_owned(),
            Some(mv) => format!("played {} for {}", view.describe(mv), played.score),
        };
        let story = format!("You {made}, where {} scores {}.", view.describe(&best.mv), best.score);
        let slip = |word: Vec<Letter>| {
            let kind = if word.len() <= SHORT { CardKind::Validity } else { CardKind::Anagrams };
            self.slip(turn, turn.player, kind, &word, play, story.clone())
        };
        words.into_iter().map(slip).collect()
    }

    /// Each phony, for its player and for whoever let it stand, and the words of a valid play for whoever
    /// challenged it.
    fn doubted_words(&self, turn: &Turn, record: &Record) -> Vec<WordSlip> {
        let Some((mv, play)) = turn.played.as_ref().and_then(|mv| Some((mv, mv.play()?))) else {
            return Vec::new();
        };
        let (name, made) = (record.players[turn.player].name(), turn.view.describe(mv));
        let mut slips = Vec::new();
        let mut add = |player, word: &[Letter], story: String| {
            slips.push(self.slip(turn, player, CardKind::Validity, word, play, story));
        };
        // Whether these are words is a setting, which the card would be asked under.
        for phony in turn.invalid_words.iter().filter(|phony| !is_modern(phony)) {
            let Ok(word) = turn.view.tiles.alphabet().spell(phony) else { continue };
            let fate = if turn.came_off { "it came off" } else { "got away with it" };
            add(turn.player, &word, format!("You played {made}, and {fate}."));
            for other in
                (0..record.players.len()).filter(|&other| other != turn.player && !turn.came_off)
            {
                add(other, &word, format!("{name} played {made}, and you let it stand."));
            }
        }
        let next = record.entries.get(turn.entry + 1);
        let was_challenged =
            next.is_some_and(|next| next.kind == EntryKind::ChallengeBonus || next.is_lost_turn());
        if was_challenged && turn.invalid_words.is_empty() {
            let mut words = self.rare_words(turn, play);
            if words.is_empty() {
                words.extend(words_of(turn, play).into_iter().take(1));
            }
            for word in words {
                add(
                    (turn.player + 1) % record.players.len(),
                    &word,
                    format!("{name} played {made}, and you challenged it."),
                );
            }
        }
        slips
    }

    fn slip(
        &self,
        turn: &Turn,
        player: usize,
        kind: CardKind,
        word: &[Letter],
        play: &Play,
        story: String,
    ) -> WordSlip {
        let key = card_key(self.engine.words().name(), kind, word, turn.view.tiles.alphabet());
        WordSlip { player, key, entry: turn.entry, play: play.clone(), story }
    }

    /// The words of `play` that an ordinary adult doesn't know.
    fn rare_words(&self, turn: &Turn, play: &Play) -> Vec<Vec<Letter>> {
        let Some(familiar) = &self.familiar else { return Vec::new() };
        let mut words = words_of(turn, play);
        words.retain(|word| familiar.familiarity(word.iter().copied()) > Familiarity::Common);
        words
    }
}

/// The word along `play`, and then those that cross it.
fn words_of(turn: &Turn, play: &Play) -> Vec<Vec<Letter>> {
    turn.view.board.words(play).iter().map(tilery_crossword::Word::letters).collect()
}

fn is_bingo(mv: &Move) -> bool {
    mv.play().is_some_and(|play| play.placed().len() == Rack::SIZE)
}
