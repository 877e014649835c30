//! What a new score sheet needs to know: who plays, and with which words and tiles.

use std::sync::Arc;

use anyhow::{Result, ensure};
use egui::Ui;
use jiff::Timestamp;
use tilery_crossword::{MAX_PLAYERS, Player, Position, Record, Seat, Style};
use tilery_session::crossword::{fresh_position, remember_list};
use tilery_session::wording::sentence;
use tilery_store::crossword::SavedSheet;
use tilery_tiles::TileSet;

use super::RecorderScreen;
use crate::Shell;
use crate::widgets::{Answer, Button, dialog, input, label};

const MENU_WIDTH: f32 = 240.0;

pub struct Players {
    names: Vec<String>,
    lists: Vec<String>,
    list: String,
    /// The tiles of that list.
    list_tiles: TileSet,
    /// The language whose tiles are used in their place.
    language: Option<&'static str>,
    style: Style,
    problem: Option<String>,
}

impl Players {
    /// Starts with the word list that was used last.
    pub fn new(shell: &Shell) -> Result<Self> {
        let Position { words, tiles, .. } = fresh_position(&shell.env)?;
        Ok(Self {
            names: vec![String::new(); 2],
            lists: shell.store.word_lists()?.into_iter().map(|list| list.name).collect(),
            list: words.unwrap_or_default(),
            list_tiles: Arc::unwrap_or_clone(tiles),
            language: None,
            style: Style::Tournament,
            problem: None,
        })
    }

    /// Shows the question in `slot`, if there is one, and opens the sheet once it is answered.
    pub fn ask(slot: &mut Option<Self>, ui: &Ui, shell: &mut Shell) {
        let Some(players) = slot else { return };
        let mut answer = None;
        let dismissed =
            dialog::show(ui, "Who plays?", 440.0, |ui| answer = players.contents(ui, shell));
        match answer {
            Some(Answer::Accept) => match players.start(shell) {
                Ok(saved) => RecorderScreen::open(saved, shell),
                Err(problem) => return players.problem = Some(sentence(problem)),
            },
            None if !dismissed => return,
            _ => {}
        }
        *slot = None;
    }

    fn contents(&mut self, ui: &mut Ui, shell: &Shell) -> Option<Answer> {
        ui.spacing_mut().item_spacing.y = 7.0;
        label::quiet(ui, "In playing order, starting with whoever moves first.");
        let mut entered = false;
        for (number, name) in (1..).zip(&mut self.names) {
            let field = input::text(ui, &format!("Player {number}"), name, Seat::LONGEST_NAME);
            entered |= input::entered(&field);
        }
        if self.names.len() < MAX_PLAYERS && Button::link("Add a player").show(ui).clicked() {
            self.names.push(String::new());
        }
        self.show_words_and_tiles(ui, shell);
        let styles = [(Style::Home, "Home"), (Style::Tournament, "Tournament")];
        input::choice(ui, &mut self.style, &styles);
        if let Some(problem) = &self.problem {
            label::error(ui, problem);
        }
        dialog::buttons(ui, "Start the sheet", Some("Cancel")).or(entered.then_some(Answer::Accept))
    }

    fn show_words_and_tiles(&mut self, ui: &mut Ui, shell: &Shell) {
        let lists: Vec<_> = self.lists.iter().map(|name| (name.clone(), sentence(name))).collect();
        let menu = |ui: &mut Ui| input::menu(ui, "Word list", MENU_WIDTH, &mut self.list, &lists);
        if input::setting(ui, "Words", menu) {
            match shell.env.word_lists.tiles_of(&self.list) {
                Ok(tiles) => (self.list_tiles, self.language, self.problem) = (tiles, None, None),
                Err(problem) => self.problem = Some(sentence(problem)),
            }
        }
        let others = TileSet::languages().filter(|&language| language != self.list_tiles.name());
        let mut sets = vec![(None, sentence(self.list_tiles.name()))];
        sets.extend(others.map(|language| (Some(language), sentence(language))));
        input::setting(ui, "Tiles", |ui| {
            input::menu(ui, "Tile set", MENU_WIDTH, &mut self.language, &sets)
        });
    }

    fn start(&self, shell: &Shell) -> Result<SavedSheet> {
        let mut players: Vec<Player> = Vec::new();
        for (number, name) in (1..).zip(&self.names) {
            let name = Some(Seat::person(name).name).filter(|name| !name.is_empty());
            let player = Player::new(&name.unwrap_or(format!("Player {number}")));
            let is_new = players.iter().all(|other| other.nickname != player.nickname);
            ensure!(is_new, "two players are called {}", player.name());
            players.push(player);
        }
        let other_tiles = self.language.and_then(TileSet::built_in);
        let mut start =
            Position::new(Arc::new(other_tiles.unwrap_or(self.list_tiles.clone())), players.len());
        start.rules.style = self.style;
        // With the tiles of another language, the sheet is left to find a list that suits them.
        if self.language.is_none() {
            remember_list(&self.list, &shell.env)?;
            start.words = Some(self.list.clone());
        }
        Ok(shell.store.start_crossword_sheet(Record::new(players, start), Timestamp::now())?)
    }
}
