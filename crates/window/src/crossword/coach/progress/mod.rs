//! A player's progress: their rating, charts over time, and what they lose points to.

mod chart;
mod import;
mod losses;

use std::path::Path;

use egui::{Align2, Rect, Ui, vec2};
use tilery_session::coach::backlog::{self, Status};
use tilery_session::coach::progress::{self, GameLine, Progress};
use tilery_session::wording::{count, thousands};

use crate::crossword::panels;
use crate::widgets::{Button, dialog, header, input, label, layout};
use crate::{Reviews, Screen, Shell, theme};
use chart::Measure;
use import::ImportDialog;

/// While thousands of games are being reviewed, the charts follow this often, in seconds.
const RELOAD_EVERY: f64 = 1.0;
/// A menu lists no more of the players, who can be thousands after an import.
const MOST_PLAYERS: usize = 60;

#[derive(Default)]
pub struct ProgressScreen {
    progress: Progress,
    /// The player who was chosen in the place of whoever is playing.
    player: Option<String>,
    shows_kept_apart: bool,
    measure: Measure,
    /// That of the background reviews when the games were loaded, and the time of that.
    loaded: (Status, f64),
    import: ImportDialog,
    shows_names: bool,
}

#[derive(Clone, Copy)]
enum Link {
    Import,
    OtherNames,
}

impl ProgressScreen {
    pub fn open(shell: &mut Shell) {
        let mut screen = Self::default();
        screen.uncovered(shell);
        shell.open(screen);
    }

    fn games(&self) -> &[GameLine] {
        if self.shows_kept_apart { &self.progress.kept_apart } else { &self.progress.games }
    }

    /// Who it is, their rating, and which games are shown. Returns true if another player was chosen.
    fn show_player(&mut self, ui: &mut Ui) -> bool {
        let Progress { name, players, games, kept_apart, .. } = &self.progress;
        let mut chosen = name.clone();
        if players.len() > 1 {
            let options: Vec<_> = players
                .iter()
                .take(MOST_PLAYERS)
                .map(|name| (name.clone(), name.clone()))
                .collect();
            input::menu(ui, "Player", ui.available_width(), &mut chosen, &options);
        }
        let (colors, mut row) =
            (theme::colors(ui.ctx()), ui.allocate_space(vec2(ui.available_width(), 52.0)).1);
        let rating = self.progress.rating().map_or("–".to_owned(), |rating| rating.to_string());
        row.min.x =
            label::fitted(ui, row, Align2::LEFT_CENTER, &rating, theme::bold(42.0), colors.accent)
                .right()
                + 14.0;
        let upper = layout::cut_top(&mut row, 26.0, 0.0);
        label::fitted(ui, upper, Align2::LEFT_BOTTOM, "Rating", theme::semibold(16.0), colors.text);
        let won = games.iter().filter(|game| game.is_won).count();
        let record = format!("{}, {} won", count(games.len(), "game"), thousands(won));
        label::fitted(ui, row, Align2::LEFT_TOP, &record, theme::regular(15.0), colors.quiet);
        if !kept_apart.is_empty() {
            let name = format!("Helped or set-up games ({})", thousands(kept_apart.len()));
            input::switch(ui, &name, &mut self.shows_kept_apart);
        }
        if chosen != *name {
            self.player = Some(chosen);
            return true;
        }
        false
    }

    fn show_cards(&mut self, ui: &mut Ui, mut body: Rect, shell: &mut Shell) {
        let (gap, mut is_changed) = (layout::gap(ui.ctx()), false);
        let mut summary = |screen: &mut Self, ui: &mut Ui, shell: &mut Shell| {
            is_changed = layout::next_card(ui, |ui| screen.show_player(ui));
            layout::next_card(ui, |ui| {
                losses::show(ui, progress::recent_losses(screen.games()), shell)
            });
        };
        if layout::is_narrow(ui.ctx()) {
            layout::stack(ui, body, "progress", |ui| {
                summary(self, ui, shell);
                let (_, card) = ui.allocate_space(vec2(ui.available_width(), 380.0));
                self.measure = chart::show(ui, card, self.games(), self.measure);
            });
        } else {
            let side = layout::cut_left(&mut body, 350.0, gap);
            layout::stack(ui, side, "progress", |ui| {
                ui.spacing_mut().item_spacing.y = 10.0;
                summary(self, ui, shell);
            });
            self.measure = chart::show(ui, body, self.games(), self.measure);
        }
        if is_changed {
            self.shows_kept_apart = false;
            self.uncovered(shell);
        }
    }

    fn show_absence(&mut self, ui: &mut Ui, body: Rect) {
        let mut card = layout::centered(body, vec2(560.0, 300.0));
        let import = layout::cut_bottom(&mut card, 48.0, panels::GAP);
        let (title, how) = if self.loaded.0.untallied > 0 {
            ("Reviewing your games…", "Your rating and your charts will appear here.")
        } else {
            (
                "No finished games yet",
                "Finish or record a game, or import a folder of your GCG files, to see your rating and your charts.",
            )
        };
        layout::card(ui, card, |ui| label::empty(ui, title, how));
        if Button::primary("Import a folder…").at(ui, import).clicked() {
            self.import.open();
        }
    }

    fn show_other_names(&mut self, ui: &Ui, shell: &mut Shell) {
        let mut given_up = None;
        let is_closed = dialog::note(ui, "Your other names", |ui| {
            label::quiet(ui, "Games under these names count as yours.");
            for name in &self.progress.other_names {
                let button =
                    Button::new("Not me").named(format!("{name} is not me")).height(input::HEIGHT);
                if input::setting(ui, name, |ui| button.show(ui)).clicked() {
                    given_up = Some(name.clone());
                }
            }
        });
        if let Some(name) = given_up {
            shell.report(progress::give_up_name(&shell.services.coach, &name));
            self.uncovered(shell);
        }
        self.shows_names = !is_closed && !self.progress.other_names.is_empty();
    }
}

impl Screen for ProgressScreen {
    fn advance(&mut self, shell: &mut Shell) {
        shell.report(backlog::poll(&shell.services.coach));
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (now, (then, when)) = (backlog::status(&shell.services.coach), self.loaded);
        if now.untallied != then.untallied
            && (now.untallied == 0 || ui.time() > when + RELOAD_EVERY || then.untallied == 0)
        {
            self.uncovered(shell);
        }
        let status = match now.untallied {
            0 => String::new(),
            waiting => format!("Reviewing {}…", count(waiting, "game")),
        };
        let mut page = header(ui, shell, "Back", "Progress", &status);
        let Progress { games, kept_apart, players, other_names, is_playing, .. } = &self.progress;
        let mut links = vec![(Link::Import, "Import games…")];
        links.extend(
            (*is_playing && !other_names.is_empty()).then_some((Link::OtherNames, "Other names")),
        );
        if games.is_empty() && kept_apart.is_empty() && players.len() < 2 {
            self.show_absence(ui, page.body);
        } else {
            self.show_cards(ui, layout::narrowed(page.body, 1240.0), shell);
        }
        match page.links(ui, &links) {
            Some(Link::Import) => self.import.open(),
            Some(Link::OtherNames) => self.shows_names = true,
            None if page.back => shell.back(),
            None => {}
        }
        if self.import.show(ui, shell) {
            self.player = None;
            self.uncovered(shell);
        }
        if self.shows_names {
            self.show_other_names(ui, shell);
        }
    }

    fn uncovered(&mut self, shell: &mut Shell) {
        let loaded = Progress::of(&shell.services.coach, self.player.as_deref());
        self.progress = shell.report(loaded).unwrap_or_default();
        self.loaded = (backlog::status(&shell.services.coach), shell.ctx.time());
        self.shows_kept_apart &= !self.progress.kept_apart.is_empty();
    }

    fn take_dropped(&mut self, shell: &mut Shell, path: &Path) -> bool {
        let is_folder = shell.services.files.is_folder(path);
        if is_folder {
            self.import.begin(path, shell);
        }
        is_folder
    }

    fn reviews(&self) -> Reviews {
        Reviews::Begin
    }
}
