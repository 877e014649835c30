//! Adding, naming, choosing and removing people.

use egui::Ui;
use tilery_session::people::{self, LONGEST_NAME, Person, ProfileId};

use crate::Shell;
use crate::widgets::{Answer, Button, dialog, input, label, layout};

#[derive(Default)]
pub struct PeopleCard {
    /// Each person, with their name as it is being typed.
    rows: Vec<(Person, String)>,
    newcomer: String,
    removing: Option<Person>,
}

impl PeopleCard {
    pub fn new(shell: &mut Shell) -> Self {
        let mut card = Self::default();
        card.load(shell);
        card
    }

    /// Returns true if who is playing, or their name, may have changed.
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> bool {
        label::caption(ui, "Who plays here");
        label::quiet(
            ui,
            "Each person has their own Solo games, daily game, statistics, Bricks run and settings. \
             Word lists, levels and high scores are shared.",
        );
        let (mut is_changed, mut chosen) = (false, None);
        let is_alone = self.rows.len() == 1;
        for (number, (person, typed)) in (1..).zip(&mut self.rows) {
            let mut row = input::row(ui);
            if !is_alone {
                let remove = Button::link("×").named(format!("Remove {}", person.name));
                let place = layout::cut_right(&mut row, input::height(ui.ctx()), 4.0);
                if person.id != ProfileId::FIRST && remove.at(ui, place).clicked() {
                    self.removing = Some(person.clone());
                }
                let choose = Button::new(if person.is_playing { "Playing" } else { "Switch" })
                    .named(format!("Switch to {}", person.name))
                    .selected(person.is_playing);
                if choose.at(ui, layout::cut_right(&mut row, 92.0, 8.0)).clicked() {
                    chosen = Some(person.id);
                }
            }
            let name = if number == 1 { "Your name".to_owned() } else { format!("Name {number}") };
            let field = layout::within(ui, row, |ui| input::text(ui, &name, typed, LONGEST_NAME));
            is_changed |= field.lost_focus();
        }
        if is_changed || chosen.is_some() {
            self.save_names(shell);
        }
        if let Some(person) = chosen {
            super::turn_to(person, shell);
        }
        is_changed |=
            chosen.is_some() | self.show_adding(ui, shell) | self.ask_to_remove(ui, shell);
        if is_changed {
            self.load(shell);
        }
        is_changed
    }

    /// Keeps each name that has been typed over.
    pub fn save_names(&mut self, shell: &mut Shell) {
        for (person, typed) in &self.rows {
            if typed.trim() != own_name(person) {
                shell.report(shell.services.people.rename(person.id, typed));
            }
        }
    }

    fn load(&mut self, shell: &mut Shell) {
        let people = shell.report(shell.services.people.all()).unwrap_or_default();
        self.rows = people.into_iter().map(|it| (it.clone(), own_name(&it).to_owned())).collect();
    }

    /// Returns true if someone was added.
    fn show_adding(&mut self, ui: &mut Ui, shell: &mut Shell) -> bool {
        ui.add_space(8.0);
        let mut row = input::row(ui);
        let place = layout::cut_right(&mut row, 92.0, 8.0);
        let field = ui.push_id("newcomer", |ui| {
            layout::within(ui, row, |ui| {
                input::text(ui, "Another person", &mut self.newcomer, LONGEST_NAME)
            })
        });
        let is_typed = !self.newcomer.trim().is_empty();
        let is_asked = Button::new("Add").enabled(is_typed).at(ui, place).clicked()
            || input::entered(&field.inner) && is_typed;
        if !is_asked {
            return false;
        }
        self.save_names(shell);
        let Some(added) = shell.report(shell.services.people.add(&self.newcomer)) else {
            return false;
        };
        shell.tell(format!("{} can now be chosen on the home screen", added.name));
        self.newcomer.clear();
        true
    }

    /// Returns true if someone was removed.
    fn ask_to_remove(&mut self, ui: &Ui, shell: &mut Shell) -> bool {
        let Some(person) = self.removing.clone() else { return false };
        let consequence = people::removal(&person.name);
        let answer = dialog::confirm(ui, "Remove this person?", &consequence, "Remove");
        if answer.is_some() {
            self.removing = None;
        }
        if answer != Some(Answer::Accept) {
            return false;
        }
        shell.report(shell.services.people.remove(person.id));
        if person.is_playing {
            super::load_preferences(shell);
        }
        true
    }
}

fn own_name(person: &Person) -> &str {
    if person.is_named { &person.name } else { "" }
}
