//! What the player on turn can see, and which moves that allows.

use std::sync::Arc;

use tilery_lexicon::Lexicon;
use tilery_tiles::{Bag, Rack, Tile, TileSet};

use crate::{Board, Layout, Misplaced, Move, Play, Rules, Score};

/// All that the player on turn knows, and nothing more. It is what the computer plays from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SeatView {
    /// The tiles played so far.
    pub board: Board,
    /// The premium squares.
    pub layout: Layout,
    /// The game's tile set.
    pub tiles: Arc<TileSet>,
    /// The game's options.
    pub rules: Rules,
    /// The player's own tiles.
    pub rack: Rack,
    /// The tiles in the bag and on the other racks, together.
    pub unseen: Bag,
    /// How many of those are in the bag.
    pub bag: usize,
    /// The player's own score.
    pub score: i32,
    /// The other players, from the next to move to the last.
    pub opponents: Vec<Opponent>,
    /// For each of those, the tiles that they are known to hold. These still count as unseen.
    pub known: Vec<Rack>,
    /// How many scoreless turns have just been played in a row.
    pub scoreless_turns: u32,
    /// The turn before this one, if there was one and it is known.
    pub previous: Option<Previous>,
    /// The milliseconds on the player's clock, if there is one; negative in overtime.
    pub millis_left: Option<i64>,
}

/// What one player knows of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Opponent {
    /// Their score.
    pub score: i32,
    /// How many tiles they hold.
    pub tiles: usize,
}

/// A turn as the other players saw it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Previous {
    /// This play, which is on the board; [`Board::lift`] gives the board before it.
    Play(Play),
    /// An exchange of this many tiles.
    Exchange(usize),
    /// A pass, or a turn that was lost.
    Pass,
}

/// Why a move is against the rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    /// The tiles can't go there.
    #[error(transparent)]
    Misplaced(#[from] Misplaced),
    /// The rack has too few of a tile.
    #[error("the rack has {} {tile}", if *.held == 0 { "no".to_owned() } else { format!("only {}", .held) })]
    NotOnRack {
        /// Its letter, or `blank`.
        tile: String,
        /// How many of it the rack has.
        held: usize,
    },
    /// These words are not in the list.
    #[error("{} {} not in the word list", .0.join(" and "), if .0.len() == 1 { "is" } else { "are" })]
    NotWords(Vec<String>),
    /// An exchange names no tiles.
    #[error("an exchange needs at least one tile")]
    EmptyExchange,
    /// The bag is too low for the exchange.
    #[error("this exchange needs {needed} in the bag, and it has {bag}")]
    BagTooLow {
        /// The fewest tiles that would do.
        needed: usize,
        /// How many there are.
        bag: usize,
    },
}

impl SeatView {
    /// Checks a move against every rule, and scores it. Without `words`, any word will do.
    pub fn check(&self, mv: &Move, words: Option<&Lexicon>) -> Result<Score, Illegal> {
        self.leave(&mv.tiles())?;
        match mv {
            Move::Play(play) => {
                self.board.check(play)?;
                let score = self.score(play);
                let invalid = words.map(|words| score.invalid_words(words)).unwrap_or_default();
                if invalid.is_empty() { Ok(score) } else { Err(Illegal::NotWords(invalid)) }
            }
            Move::Exchange(tiles) if tiles.is_empty() => Err(Illegal::EmptyExchange),
            Move::Exchange(tiles) if tiles.len() > self.rules.most_exchanged(self.true_bag()) => {
                let needed = tiles.len().max(self.rules.exchange_minimum.into());
                Err(Illegal::BagTooLow { needed, bag: self.true_bag() })
            }
            Move::Exchange(_) | Move::Pass => Ok(Score::default()),
        }
    }

    /// What a play would score, legal or not.
    pub fn score(&self, play: &Play) -> Score {
        Score::of(play, &self.board, &self.layout, &self.tiles, self.rules.bingo_bonus)
    }

    /// What stays on the rack without `tiles`.
    pub fn leave(&self, tiles: &[Tile]) -> Result<Rack, Illegal> {
        self.rack.without(tiles).map_err(|missing| Illegal::NotOnRack {
            tile: crate::tile_name(missing, &self.tiles).to_owned(),
            held: self.rack.count(missing),
        })
    }

    /// How many of the player's own tiles are not known, and so count as unseen. In a game it is 0.
    pub fn unknown_tiles(&self) -> usize {
        let elsewhere = self.bag + self.opponents.iter().map(|other| other.tiles).sum::<usize>();
        self.unseen.len().saturating_sub(elsewhere)
    }

    /// How many tiles the bag really holds. Where a position gives only a part of the rack,
    /// [`bag`](Self::bag) also counts the rest of it.
    fn true_bag(&self) -> usize {
        self.bag.saturating_sub(self.rack.room().saturating_sub(self.unknown_tiles()))
    }

    /// Whether one more scoreless turn ends the game.
    pub fn is_last_chance(&self) -> bool {
        self.scoreless_turns + 1 >= self.rules.scoreless_turns_to_end(self.opponents.len() + 1)
    }

    /// A move in words: `H4 JOINTLY`, `exchange QV` or `pass`.
    pub fn describe(&self, mv: &Move) -> String {
        let alphabet = self.tiles.alphabet();
        match mv {
            Move::Play(play) => {
                let (coordinate, word) = play.spelled_out(&self.board, alphabet);
                format!("{coordinate} {word}")
            }
            Move::Exchange(tiles) => format!("exchange {}", alphabet.write_tiles(tiles)),
            Move::Pass => "pass".to_owned(),
        }
    }

    /// A move as GCG writes it.
    pub fn notation(&self, mv: &Move) -> String {
        mv.notation(&self.board, self.tiles.alphabet())
    }
}
