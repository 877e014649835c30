//! What a new score sheet needs to know: who plays, and with which words and tiles.

use std::sync::Arc;

use anyhow::{Result, ensure};
use tilery_crossword::{Player, Position, Record, Seat, Style};
use tilery_store::crossword::SavedSheet;
use tilery_tiles::TileSet;

use crate::coach::Coach;
use crate::coach::list_choice::{fresh_position, remember_list};

pub struct NewSheet {
    /// In playing order. An empty one stands for `Player 1` and so on.
    pub names: Vec<String>,
    /// The language whose tiles are used in the place of the list's own.
    pub language: Option<&'static str>,
    pub style: Style,
    offered_lists: Vec<String>,
    list: String,
    list_tiles: Arc<TileSet>,
}

impl NewSheet {
    /// For two players, with the word list that was used last.
    pub fn new(coach: &Coach) -> Result<Self> {
        let Position { words, tiles, .. } = fresh_position(coach)?;
        Ok(Self {
            names: vec![String::new(); 2],
            language: None,
            style: Style::Tournament,
            offered_lists: coach.word_lists.all()?.into_iter().map(|list| list.name).collect(),
            list: words.unwrap_or_default(),
            list_tiles: tiles,
        })
    }

    pub fn offered_lists(&self) -> &[String] {
        &self.offered_lists
    }

    pub fn list(&self) -> &str {
        &self.list
    }

    /// The name of the tile set that the list is for.
    pub fn list_tiles(&self) -> &str {
        self.list_tiles.name()
    }

    /// Takes the list with its tiles. If those aren't known, it takes the list alone and says why.
    pub fn pick_list(&mut self, coach: &Coach, list: String) -> Result<()> {
        self.list = list;
        self.list_tiles = Arc::new(coach.word_lists.tiles_of(&self.list)?);
        self.language = None;
        Ok(())
    }

    /// Saves the empty sheet.
    pub fn start(&self, coach: &Coach) -> Result<SavedSheet> {
        let players = self.players()?;
        let other_tiles = self.language.and_then(TileSet::built_in).map(Arc::new);
        let mut start =
            Position::new(other_tiles.unwrap_or(self.list_tiles.clone()), players.len());
        start.rules.style = self.style;
        // With the tiles of another language, the sheet is left to find a list that suits them.
        if self.language.is_none() {
            remember_list(coach, &self.list)?;
            start.words = Some(self.list.clone());
        }
        let record = Record::new(players, start);
        Ok(coach.database.store()?.start_crossword_sheet(record, coach.clock.timestamp())?)
    }

    fn players(&self) -> Result<Vec<Player>> {
        let mut players: Vec<Player> = Vec::new();
        for (number, typed) in (1..).zip(&self.names) {
            let mut name = Seat::person(typed).name;
            if name.is_empty() {
                name = format!("Player {number}");
            }
            let player = Player::new(&name);
            let is_new = players.iter().all(|other| other.nickname != player.nickname);
            ensure!(is_new, "two players are called {}", player.name());
            players.push(player);
        }
        Ok(players)
    }
}
