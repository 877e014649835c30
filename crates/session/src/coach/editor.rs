//! Setting up a position by hand or from CGP. The last one is kept for the next time.

use anyhow::{Context, Result};
use serde::Serialize;
use tilery_crossword::{Board, Face, Hand, MAX_SCORE, Named, Position, Square};
use tilery_lexicon::Lexicon;
use tilery_tiles::{Rack, Tile};

use super::Coach;
use super::list_choice::{ListChoice, empty_position, fresh_position};
use crate::word_lists::PositionReader;

/// The preference that holds the last position, as CGP.
const KEY: &str = "crossword.set_up";

pub struct Session {
    coach: Coach,
    /// There are none while no list suits the tiles.
    words: Option<Lexicon>,
    snapshot: Snapshot,
}

#[derive(Serialize)]
pub struct Snapshot {
    /// All but the racks and scores, which are in `hands`.
    #[serde(serialize_with = "crate::portable::serialize_position")]
    pub position: Position,
    /// The player on turn comes first.
    pub hands: Vec<TypedHand>,
    pub list: ListChoice,
    /// The words on the board that the list lacks. They are allowed.
    pub invalid_words: Vec<String>,
}

/// A rack and a score as they are typed, which need not make sense yet.
#[derive(Clone, PartialEq, Serialize)]
pub struct TypedHand {
    pub rack: String,
    pub score: String,
}

pub enum Command {
    SetSquare(Square, Option<Face>),
    ClearBoard,
    SetHands(Vec<TypedHand>),
    /// Puts the next player on turn.
    NextPlayer,
    /// Takes another list, and with it the tiles that it is for, if those can spell the position.
    PickList(String),
    /// Settles the word list: at the start, and after lists may have been imported or deleted.
    RefreshList,
}

/// The position that was set up last, unless its board is empty and the tiles are others by now. It
/// takes the list that was last used, wherever that was.
pub fn kept_position(coach: &Coach) -> Result<Position> {
    let (fresh, cgp) = (fresh_position(coach)?, coach.database.preference::<String>(KEY)?);
    let kept = cgp.and_then(|cgp| PositionReader::new(None, &coach.word_lists).read(&cgp).ok());
    let Some(mut kept) = kept.map(|imported| imported.position) else { return Ok(fresh) };
    if kept.tiles == fresh.tiles {
        kept.words = fresh.words;
    } else if kept.board.is_empty() {
        return Ok(fresh);
    }
    Ok(kept)
}

impl Session {
    /// It has no word list until the first [`Command::RefreshList`].
    pub fn new(coach: &Coach, position: Position) -> Self {
        let typed = |hand: &Hand| TypedHand {
            rack: position.tiles.alphabet().write_tiles(&hand.rack),
            score: hand.score.to_string(),
        };
        let hands = position.hands.iter().map(typed).collect();
        let snapshot = Snapshot {
            position,
            hands,
            list: Default::default(),
            invalid_words: Default::default(),
        };
        Self { coach: coach.clone(), words: None, snapshot }
    }

    pub fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    pub fn act(&mut self, command: Command) -> Result<()> {
        let Snapshot { position, hands, .. } = &mut self.snapshot;
        match command {
            Command::SetSquare(square, face) => position.board.set(square, face),
            Command::ClearBoard => position.board = Board::default(),
            Command::SetHands(typed) => *hands = typed,
            Command::NextPlayer => hands.rotate_left(1),
            Command::PickList(list) => return self.pick_list(&list),
            Command::RefreshList => return self.refresh_list(),
        }
        self.check_words();
        Ok(())
    }

    /// Starts over from CGP. Unless that names others, the words and tiles stay as they are. Returns
    /// what the reader could not use.
    pub fn load(&mut self, cgp: &str) -> Result<Vec<String>> {
        let (named, current) = (Named::in_cgp(cgp), &self.snapshot.position);
        let names_neither = named.words.is_none() && named.tiles.is_none();
        let tiles = names_neither.then_some(&*current.tiles);
        let mut imported = PositionReader::new(tiles, &self.coach.word_lists).read(cgp)?;
        if names_neither {
            imported.position.words.clone_from(&current.words);
        }
        self.start_over(imported.position)?;
        Ok(imported.warnings)
    }

    /// Keeps the position for [the next time](kept_position), if its tiles and scores are possible.
    pub fn leave(&self) -> Result<()> {
        match self.snapshot.as_typed() {
            Ok(position) if position.check().is_ok() => {
                self.coach.database.set_preference(KEY, &position.to_string())
            }
            _ => Ok(()),
        }
    }

    fn start_over(&mut self, position: Position) -> Result<()> {
        *self = Self::new(&self.coach, position);
        self.refresh_list()
    }

    fn pick_list(&mut self, list: &str) -> Result<()> {
        let tiles = empty_position(&self.coach, list)?.tiles;
        if !self.snapshot.position.tiles.name().starts_with(tiles.name()) {
            let mut typed = self.snapshot.as_typed()?;
            typed.words = None;
            let mut position = Position::from_cgp(&typed.to_string(), Some(&tiles))
                .with_context(|| format!("{list} is for the {} tiles", tiles.name()))?;
            position.layout = typed.layout;
            self.start_over(position)?;
        }
        let remembered = self.snapshot.list.pick(&self.coach, list);
        self.follow_list();
        remembered
    }

    fn refresh_list(&mut self) -> Result<()> {
        let refreshed = self.snapshot.list.refresh(&self.coach, &self.snapshot.position);
        self.follow_list();
        refreshed
    }

    /// Makes the chosen list the position's own. Its words come from the engine, which is thus
    /// ready by the time that the position is analysed.
    fn follow_list(&mut self) {
        let Snapshot { position, list, .. } = &mut self.snapshot;
        position.words = list.name().map(str::to_owned);
        let keyed = list.name().and_then(|list| self.coach.engine(list, position).ok());
        self.words = keyed.map(|keyed| keyed.engine.words().clone());
        self.check_words();
    }

    fn check_words(&mut self) {
        self.snapshot.invalid_words.clear();
        let Some(words) = &self.words else { return };
        for word in self.snapshot.position.board.all_words() {
            let letters = word.letters();
            if !words.contains(&letters) {
                self.snapshot.invalid_words.push(words.alphabet().word(&letters));
            }
        }
    }
}

impl Snapshot {
    /// The position with its racks and scores, whether or not a game could reach it.
    pub fn as_typed(&self) -> Result<Position> {
        let mut position = self.position.clone();
        for (hand, typed) in position.hands.iter_mut().zip(&self.hands) {
            hand.rack = self.position.tiles.alphabet().read_tiles(typed.rack.trim())?.into();
            hand.score = read_score(&typed.score)?;
        }
        position.previous = None;
        Ok(position)
    }

    /// The same, if a game could reach it.
    pub fn checked(&self) -> Result<Position> {
        let mut position = self.as_typed()?;
        position.check()?;
        position.board.check_shape()?;
        // Whoever sets up another's tiles knows of them.
        for hand in &mut position.hands {
            hand.shown = hand.rack.clone();
        }
        position.hands[0].shown = Rack::default();
        Ok(position)
    }

    /// Each kind of tile, and how many are on neither the board nor a rack. Too many used leave
    /// fewer than none.
    pub fn tiles_left(&self) -> Vec<(Tile, i64)> {
        let position = self.as_typed().unwrap_or_else(|_| self.position.clone());
        let mut used: Vec<Tile> = position.board.placed().map(|(_, face)| face.tile()).collect();
        used.extend(position.hands.iter().flat_map(|hand| hand.rack.to_vec()));
        let left = |kind| {
            let taken = used.iter().filter(|&&tile| tile == kind).count();
            (kind, i64::from(position.tiles.count(kind)) - taken as i64)
        };
        position.tiles.tiles().map(left).collect()
    }
}

/// An empty field is no points.
fn read_score(typed: &str) -> Result<i32> {
    if typed.trim().is_empty() {
        return Ok(0);
    }
    let score = typed.trim().parse().ok().filter(|score| (-MAX_SCORE..=MAX_SCORE).contains(score));
    score.with_context(|| format!("{typed:?} is not a score"))
}
