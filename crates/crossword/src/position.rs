//! One moment of a game, as far as it is known.

use std::sync::Arc;

use tilery_tiles::{Bag, Rack, Tile, TileSet};

use crate::{Board, Layout, MAX_PLAYERS, Opponent, Play, Previous, Rules, SeatView, Square};

/// A board with racks and scores. [`Position::from_cgp`] reads one, and `Display` writes it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// The tiles played so far.
    pub board: Board,
    /// The premium squares.
    pub layout: Layout,
    /// The tile set.
    pub tiles: Arc<TileSet>,
    /// The options of the game.
    pub rules: Rules,
    /// The player on turn, then the others in playing order.
    pub hands: Vec<Hand>,
    /// How many scoreless turns have just been played in a row.
    pub scoreless_turns: u32,
    /// The turn before this one, if it is known.
    pub previous: Option<Previous>,
    /// The name of the word list, if it is known.
    pub words: Option<String>,
}

/// One player's part of a [`Position`].
#[derive(Clone, Debug, Default, Eq)]
#[non_exhaustive]
pub struct Hand {
    /// Those of their tiles that are known.
    pub rack: Rack,
    /// Those of `rack` that the other players know of too, such as the tiles of a play that came off.
    pub shown: Rack,
    /// Their score, before any time penalty.
    pub score: i32,
    /// The milliseconds on their clock, if there is one; negative in overtime.
    pub millis_left: Option<i64>,
}

/// What was shown is left out, since CGP doesn't hold it, and a hand equals the one read back from that.
impl PartialEq for Hand {
    fn eq(&self, other: &Self) -> bool {
        (&self.rack, self.score, self.millis_left) == (&other.rack, other.score, other.millis_left)
    }
}

impl Hand {
    /// The shown tiles that are on the rack.
    pub(crate) fn still_shown(&self) -> Rack {
        less(&self.shown, &less(&self.shown, &self.rack))
    }
}

/// `rack` without as many of `tiles` as it has.
pub(crate) fn less(rack: &Rack, tiles: &[Tile]) -> Rack {
    tiles.iter().fold(rack.clone(), |rest, &tile| rest.without(&[tile]).unwrap_or(rest))
}

/// Why no game could reach a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Impossible {
    /// There are no players, or too many.
    #[error("a game has 1 to {MAX_PLAYERS} players, not {0}")]
    Players(usize),
    /// A rack has this many tiles.
    #[error("a rack holds at most {limit} tiles, not {0}", limit = Rack::SIZE)]
    LongRack(usize),
    /// The board and the racks have more of a tile than the set.
    #[error("the board and racks have {used} of {tile}, and the tile set has only {count}")]
    TooMany {
        /// Its letter, or `blank`.
        tile: String,
        /// How many are in use.
        used: usize,
        /// How many the set has.
        count: u32,
    },
    /// The board has tiles, but not on the centre.
    #[error("the centre, {}, is empty, and every game's first play covers it", Square::CENTRE)]
    EmptyCentre,
    /// No chain of tiles joins the one on this square to the centre.
    #[error("the tile on {0} is cut off from the rest")]
    CutOff(Square),
    /// The board has a single tile.
    #[error("one tile is no play: a game starts with two or more")]
    LoneTile,
    /// Tiles are known of the next player, and there is only one.
    #[error("the position has no opponent to hold those tiles")]
    NoOpponent,
}

impl Position {
    /// An empty board under the usual rules, for that many players whose racks are unknown.
    pub fn new(tiles: Arc<TileSet>, players: usize) -> Self {
        Self {
            board: Board::default(),
            layout: Layout::default(),
            rules: Rules::new(crate::Style::Home, &tiles),
            tiles,
            hands: vec![Hand::default(); players],
            scoreless_turns: 0,
            previous: None,
            words: None,
        }
    }

    /// Checks the players and counts the tiles, and returns those on no square and no rack. For
    /// the shape of the board, see [`Board::check_shape`].
    pub fn check(&self) -> Result<Bag, Impossible> {
        if !(1..=MAX_PLAYERS).contains(&self.hands.len()) {
            return Err(Impossible::Players(self.hands.len()));
        }
        if let Some(hand) = self.hands.iter().find(|hand| hand.rack.len() > Rack::SIZE) {
            return Err(Impossible::LongRack(hand.rack.len()));
        }
        let racks = self.hands.iter().flat_map(|hand| hand.rack.iter().copied());
        let used: Vec<Tile> = self.played().chain(racks).collect();
        let mut rest = Bag::full(&self.tiles);
        rest.take(&used).map_err(|tile| Impossible::TooMany {
            tile: crate::tile_name(tile, &self.tiles).to_owned(),
            used: used.iter().filter(|&&other| other == tile).count(),
            count: self.tiles.count(tile),
        })?;
        Ok(rest)
    }

    /// What the player on turn can see. Their rack is taken as given, and all other tiles are
    /// unseen. The other racks count as full for as long as there are tiles to fill them.
    pub fn view(&self) -> SeatView {
        let mover = self.hands.first().cloned().unwrap_or_default();
        let others = self.hands.get(1..).unwrap_or_default();
        let mut unseen = Bag::full(&self.tiles);
        for tile in self.played().chain(mover.rack.iter().copied()) {
            // A record may hold more of a tile than the set has. Then none of it is unseen.
            unseen.take(&[tile]).ok();
        }
        let mut bag = unseen.len().saturating_sub(others.iter().map(|hand| hand.rack.len()).sum());
        let opponent = |hand: &Hand| {
            let unknown = hand.rack.room().min(bag);
            bag -= unknown;
            Opponent { score: hand.score, tiles: hand.rack.len() + unknown }
        };
        SeatView {
            opponents: others.iter().map(opponent).collect(),
            known: others.iter().map(Hand::still_shown).collect(),
            board: self.board.clone(),
            layout: self.layout.clone(),
            tiles: self.tiles.clone(),
            rules: self.rules,
            rack: mover.rack,
            unseen,
            bag,
            score: mover.score,
            scoreless_turns: self.scoreless_turns,
            previous: self.previous.clone(),
            millis_left: mover.millis_left,
        }
    }

    /// Makes it known that the next player holds `tiles`. Whatever else is given of their rack stays, as
    /// far as it can be true too. A refusal changes nothing.
    pub fn show_next_rack(&mut self, tiles: &[Tile]) -> Result<(), Impossible> {
        if tiles.is_empty() {
            return Ok(());
        }
        let mut next = self.clone();
        let hand = next.hands.get_mut(1).ok_or(Impossible::NoOpponent)?;
        hand.shown = tiles.to_vec().into();
        if hand.rack.without(tiles).is_err() {
            hand.rack = hand.shown.clone();
        }
        next.check()?;
        *self = next;
        Ok(())
    }

    /// The play of the turn before this one, if that is known to be one.
    pub fn last_play(&self) -> Option<&Play> {
        if let Some(Previous::Play(play)) = &self.previous { Some(play) } else { None }
    }

    fn played(&self) -> impl Iterator<Item = Tile> + '_ {
        self.board.placed().map(|(_, face)| face.tile())
    }
}

impl Board {
    /// Checks that the tiles lie as a game could have left them: all joined to the centre.
    pub fn check_shape(&self) -> Result<(), Impossible> {
        if self.is_empty() {
            return Ok(());
        }
        if self.get(Square::CENTRE).is_none() {
            return Err(Impossible::EmptyCentre);
        }
        if self.placed().count() == 1 {
            return Err(Impossible::LoneTile);
        }
        match self.stray_tile() {
            Some(square) => Err(Impossible::CutOff(square)),
            None => Ok(()),
        }
    }

    /// A tile that a flood fill from the centre doesn't reach.
    fn stray_tile(&self) -> Option<Square> {
        let mut unreached = self.clone();
        let mut frontier = vec![Square::CENTRE];
        while let Some(square) = frontier.pop() {
            if unreached.get(square).is_some() {
                unreached.set(square, None);
                frontier.extend(square.neighbours());
            }
        }
        unreached.placed().next().map(|(square, _)| square)
    }
}
