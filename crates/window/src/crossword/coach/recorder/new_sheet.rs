//! The dialog that begins a score sheet: who plays, and with which words and tiles.

use anyhow::Result;
use egui::Ui;
use tilery_crossword::{MAX_PLAYERS, Seat, Style};
use tilery_session::coach::Coach;
use tilery_session::coach::recorder::NewSheet;
use tilery_session::wording::sentence;
use tilery_tiles::TileSet;

use super::RecorderScreen;
use crate::Shell;
use crate::widgets::{Answer, Button, dialog, input, label};

const MENU_WIDTH: f32 = 220.0;

pub struct NewSheetDialog {
    sheet: NewSheet,
    problem: Option<String>,
}

impl NewSheetDialog {
    pub fn new(shell: &Shell) -> Result<Self> {
        Ok(Self { sheet: NewSheet::new(&shell.services.coach)?, problem: None })
    }

    /// Shows the dialog in `slot`, if there is one, and opens the sheet once it is answered.
    pub fn show(slot: &mut Option<Self>, ui: &Ui, shell: &mut Shell) {
        let Some(shown) = slot else { return };
        let (coach, mut answer) = (&shell.services.coach, None);
        let dismissed =
            dialog::show(ui, "Who plays?", 440.0, |ui| answer = shown.contents(ui, coach));
        match answer.or(dismissed.then_some(Answer::Decline)) {
            Some(Answer::Accept) => match shown.sheet.start(coach) {
                Ok(saved) => {
                    *slot = None;
                    RecorderScreen::open(saved, shell);
                }
                Err(problem) => shown.problem = Some(sentence(problem)),
            },
            Some(Answer::Decline) => *slot = None,
            None => {}
        }
    }

    fn contents(&mut self, ui: &mut Ui, coach: &Coach) -> Option<Answer> {
        ui.spacing_mut().item_spacing.y = 7.0;
        label::quiet(ui, "In playing order, starting with whoever moves first.");
        let (names, mut entered) = (&mut self.sheet.names, false);
        for (number, name) in (1..).zip(&mut *names) {
            let field = input::text(ui, &format!("Player {number}"), name, Seat::LONGEST_NAME);
            entered |= input::entered(&field);
        }
        if names.len() < MAX_PLAYERS && Button::link("Add a player").show(ui).clicked() {
            names.push(String::new());
        }
        self.show_list_menu(ui, coach);
        self.show_tiles_menu(ui);
        let styles = [(Style::Home, "Home"), (Style::Tournament, "Tournament")];
        input::choice(ui, &mut self.sheet.style, &styles);
        if let Some(problem) = &self.problem {
            label::error(ui, problem);
        }
        dialog::buttons(ui, "Start the sheet", Some("Cancel")).or(entered.then_some(Answer::Accept))
    }

    fn show_list_menu(&mut self, ui: &mut Ui, coach: &Coach) {
        let offered = self.sheet.offered_lists().iter();
        let lists: Vec<_> = offered.map(|name| (name.clone(), sentence(name))).collect();
        let mut list = self.sheet.list().to_owned();
        let menu = |ui: &mut Ui| input::menu(ui, "Word list", MENU_WIDTH, &mut list, &lists);
        if input::setting(ui, "Words", menu) {
            self.problem = self.sheet.pick_list(coach, list).err().map(sentence);
        }
    }

    /// The list's own tiles come first.
    fn show_tiles_menu(&mut self, ui: &mut Ui) {
        let own = self.sheet.list_tiles();
        let mut sets = vec![(None, sentence(own))];
        for language in TileSet::languages().filter(|&language| language != own) {
            sets.push((Some(language), sentence(language)));
        }
        input::setting(ui, "Tiles", |ui| {
            input::menu(ui, "Tile set", MENU_WIDTH, &mut self.sheet.language, &sets)
        });
    }
}
