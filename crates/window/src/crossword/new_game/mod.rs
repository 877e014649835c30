//! Choosing the players, the words and the rules of a new game.

mod details;
mod level;
mod seat_choice;
mod tile_editor;

use egui::{Align2, Key, Rect, Ui, vec2};
use tilery_crossword::{Level, MAX_PLAYERS, Seat, Style};
use tilery_session::crossword::{self, NewGame, phrases};
use tilery_session::wording::{count, sentence};
use tilery_tiles::TileSet;

use super::{PlayScreen, panels, sharing};
use crate::theme::{self, GAP, TEXT_SIZE};
use crate::widgets::{Button, FilePicker, header, input, keys, label, layout};
use crate::{Screen, Shell};
use seat_choice::SeatChoice;
use tile_editor::TileEditor;

/// Wide enough for each of the [`seat_kinds`].
pub const MENU_WIDTH: f32 = 220.0;
/// A person's menu is narrower, to leave room for their name.
const PERSON_MENU_WIDTH: f32 = 112.0;
const PHONE_MENU_WIDTH: f32 = 142.0;

pub struct NewGameScreen {
    form: NewGame,
    /// The people of the household who have names, if there are several people.
    household: Vec<String>,
    can_host: bool,
    shows_details: bool,
    layout_picker: Option<FilePicker>,
    /// Takes the whole screen while it is open.
    tile_editor: Option<TileEditor>,
}

/// Who can take a seat: a person, or a computer of some level.
pub fn seat_kinds() -> Vec<(Option<Level>, String)> {
    let computers = Level::ALL.iter().map(|&level| (Some(level), Seat::computer(level).name));
    std::iter::once((None, "Person".to_owned())).chain(computers).collect()
}

impl NewGameScreen {
    /// Offers the last choices again, but for `tiles` and a word list named on the command line.
    pub fn open(shell: &mut Shell, tiles: Option<TileSet>) {
        let last = shell.report(shell.services.crossword.last_choices()).flatten();
        let form = shell.services.crossword.new_game(last.unwrap_or_default(), tiles);
        if let Some(form) = shell.report(form) {
            let mut people = shell.report(shell.services.people.all()).unwrap_or_default();
            let is_alone = people.len() == 1;
            people.retain(|person| person.is_named && !is_alone);
            let household = people.into_iter().map(|person| person.name).collect();
            shell.open(Self {
                form,
                household,
                can_host: sharing::is_possible(shell),
                shows_details: false,
                layout_picker: None,
                tile_editor: None,
            });
        }
    }

    /// Returns the place for the primary button, and whether Enter was pressed in a name.
    fn show_wide(&mut self, ui: &mut Ui, body: Rect, shell: &mut Shell) -> (Rect, bool) {
        let mut body = layout::centered(body, vec2(1040.0, 640.0));
        let mut footer = layout::cut_bottom(&mut body, 50.0, GAP);
        let half = (body.width() - GAP) / 2.0;
        let entered = layout::card(ui, layout::cut_left(&mut body, half, GAP), |ui| {
            layout::scrolling(ui, "players", |ui| {
                let entered = self.show_players(ui);
                ui.add_space(10.0);
                self.show_words(ui, shell);
                entered
            })
        });
        layout::card(ui, body, |ui| layout::scrolling(ui, "rules", |ui| self.show_rules(ui)));
        (layout::cut_right(&mut footer, 220.0, GAP), entered)
    }

    /// The same in one column.
    fn show_upright(&mut self, ui: &mut Ui, mut body: Rect, shell: &mut Shell) -> (Rect, bool) {
        let footer = layout::cut_bottom(&mut body, 52.0, panels::GAP);
        let entered = layout::stack(ui, body, "choices", |ui| {
            let entered = layout::next_card(ui, |ui| self.show_players(ui));
            layout::next_card(ui, |ui| self.show_words(ui, shell));
            layout::next_card(ui, |ui| self.show_rules(ui));
            entered
        });
        (footer, entered)
    }

    /// Returns true if Enter was pressed in a name.
    fn show_players(&mut self, ui: &mut Ui) -> bool {
        label::caption(ui, "Players");
        let matched = self.form.matching_level();
        let choices = &mut self.form.choices;
        let (mut removed, mut entered) = (None, false);
        let (is_alone, is_narrow) = (choices.seats.len() == 1, layout::is_narrow(ui.ctx()));
        for (seat, (name, level)) in choices.seats.iter_mut().enumerate() {
            let player = format!("Player {}", seat + 1);
            let is_on_device = self.can_host && choices.on_devices.contains(&seat);
            let mut row = input::row(ui);
            let remove = layout::cut_right(&mut row, input::height(ui.ctx()), 4.0);
            let width = match level {
                Some(_) if is_narrow => row.width(),
                Some(_) => MENU_WIDTH,
                None if is_on_device => PHONE_MENU_WIDTH,
                None => PERSON_MENU_WIDTH,
            };
            let kind = layout::cut_left(&mut row, width, 8.0);
            if is_narrow && level.is_some() {
                let (_, below) = ui.allocate_space(vec2(ui.available_width(), 12.0));
                row = below.expand2(vec2(-12.0, 4.0)).translate(vec2(0.0, -4.0));
            }
            layout::within(ui, kind, |ui| {
                let (title, now) = (format!("{player} is"), SeatChoice::of(*level, is_on_device));
                if let Some(sitter) = now.show_menu(ui, &title, &self.household, self.can_host) {
                    choices.on_devices.retain(|&other| other != seat);
                    if sitter == SeatChoice::OnDevice {
                        choices.on_devices.push(seat);
                    }
                    sitter.take_seat(name, level);
                }
            });
            layout::within(ui, row, |ui| {
                if let Some(level) = *level {
                    let (font, quiet) = (theme::regular(14.0), theme::colors(ui.ctx()).quiet);
                    label::fitted(
                        ui,
                        row,
                        Align2::LEFT_CENTER,
                        level::description(level),
                        font,
                        quiet,
                    );
                } else {
                    entered |= input::entered(&input::text(ui, &player, name, Seat::LONGEST_NAME));
                }
            });
            if Button::link("×")
                .named(format!("Remove {player}"))
                .enabled(!is_alone)
                .at(ui, remove)
                .clicked()
            {
                removed = Some(seat);
            }
            if let Some(computer) = level {
                let row = input::row(ui);
                level::show_slider(ui, row, &player, computer, matched);
            }
        }
        if let Some(seat) = removed {
            choices.remove_seat(seat);
        }
        if choices.seats.len() < MAX_PLAYERS
            && Button::new("Add a player").height(input::HEIGHT).show(ui).clicked()
        {
            choices.seats.push((String::new(), None));
        }
        ui.add_space(4.0);
        let names: Vec<_> = choices.sitters().iter().map(crossword::Sitter::name).collect();
        let names = names.iter().map(String::as_str);
        let names = panels::names_within(ui, names, &theme::regular(TEXT_SIZE), MENU_WIDTH - 48.0);
        let seats = names.into_iter().enumerate().map(|(seat, name)| (Some(seat), name));
        let starters: Vec<_> = seats.chain([(None, "Draw tiles for it".to_owned())]).collect();
        input::setting(ui, "Who starts", |ui| {
            input::menu(
                ui,
                "First player",
                MENU_WIDTH.min(ui.available_width()),
                &mut choices.first,
                &starters,
            )
        });
        entered
    }

    fn show_words(&mut self, ui: &mut Ui, shell: &mut Shell) {
        label::caption(ui, "Words and tiles");
        let lists: Vec<_> = self
            .form
            .lists()
            .iter()
            .map(|list| (list.name.clone(), sentence(&list.name)))
            .collect();
        let mut words = self.form.choices.words.clone();
        input::setting(ui, "Words", |ui| {
            if Button::link("Import…").show(ui).clicked() {
                crate::words::open(shell);
            }
            if input::menu(ui, "Word list", beside_link(ui), &mut words, &lists) {
                self.form.use_words(&words);
            }
        });

        // The player's own set is the one without a language.
        let choices = &mut self.form.choices;
        let built_in = TileSet::languages().map(|language| (Some(language), sentence(language)));
        let sets: Vec<_> = built_in
            .chain(choices.own_tiles.iter().map(|own| (None, sentence(own.name()))))
            .collect();
        let is_own = choices.own_tiles.as_ref() == Some(&choices.tiles);
        let mut language =
            TileSet::languages().find(|&language| !is_own && language == choices.tiles.name());
        input::setting(ui, "Tiles", |ui| {
            let width = Button::link("Import…").natural_width(ui);
            let (_, place) = ui.allocate_space(vec2(width, layout::touchable(ui.ctx(), 30.0)));
            if Button::link("Edit…").at(ui, place).clicked() {
                self.tile_editor = Some(TileEditor::new(choices.tiles.clone()));
            }
            if input::menu(ui, "Tile set", beside_link(ui), &mut language, &sets)
                && let Some(tiles) =
                    language.and_then(TileSet::built_in).or(choices.own_tiles.clone())
            {
                choices.tiles = tiles;
            }
        });
        let Some(list) = self.form.chosen_list() else { return };
        let choices = &self.form.choices;
        let (words, tiles) = (count(list.words, "word"), count(choices.tiles.total(), "tile"));
        if language.is_some_and(|language| language != list.tiles) {
            label::error(ui, format!("This word list is for the {} tiles.", sentence(&list.tiles)));
        } else {
            label::quiet(ui, format!("{words}, {tiles}"));
        }
    }

    fn show_rules(&mut self, ui: &mut Ui) {
        label::caption(ui, "Rules");
        let mut style = self.form.choices.rules.style;
        if input::choice(
            ui,
            &mut style,
            &[(Style::Home, "Home"), (Style::Tournament, "Tournament")],
        ) {
            self.form.use_preset(style);
        }
        for sentence in phrases::rules(&self.form.choices.rules) {
            label::quiet(ui, sentence);
        }
        let mut has_family_words = self.form.has_family_words();
        if input::switch(ui, "Family words", &mut has_family_words) {
            self.form.set_family_words(has_family_words);
        }
        let fold = Button::new(if self.shows_details { "Hide details" } else { "Details…" });
        self.shows_details ^= fold.height(input::HEIGHT).show(ui).clicked();
        if self.shows_details {
            details::show(ui, &mut self.form.choices, &mut self.layout_picker);
        }
    }
}

/// The width of a menu that shares its row with a link.
fn beside_link(ui: &Ui) -> f32 {
    if layout::is_narrow(ui.ctx()) { 150.0 } else { MENU_WIDTH - 30.0 }
}

impl Screen for NewGameScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if let Some(editor) = &mut self.tile_editor {
            if let Some(edited) = ui.push_id("tiles", |ui| editor.show(ui, shell)).inner {
                self.form.choices.use_tiles(edited);
                self.tile_editor = None;
                ui.ctx().request_repaint();
            }
            return;
        }
        let page = header(ui, shell, "Menu", "New game of Crossword", "");
        let (start, entered) = if layout::is_narrow(ui.ctx()) {
            self.show_upright(ui, page.body, shell)
        } else {
            self.show_wide(ui, page.body, shell)
        };
        let start = Button::primary("Start game").at(ui, start);
        details::pick_layout(
            ui,
            &shell.services.files,
            &mut self.form.choices,
            &mut self.layout_picker,
        );

        if start.clicked() || entered || keys::pressed(ui, Key::Enter) {
            if let Some(session) = shell.report(self.form.start()) {
                let on_devices = self.form.seats_on_devices();
                shell.back();
                if self.can_host && !on_devices.is_empty() {
                    sharing::share(shell, session.id(), &on_devices);
                } else {
                    shell.open(PlayScreen::new(session));
                }
            }
        } else if page.back {
            shell.back();
        }
    }

    fn uncovered(&mut self, shell: &mut Shell) {
        shell.report(self.form.refresh_lists());
    }
}
