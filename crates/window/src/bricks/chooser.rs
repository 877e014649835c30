//! Choosing a set, and a level in it.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use egui::{Align2, Rect, Ui, vec2};
use tilery_bricks::LevelSet;
use tilery_session::bricks::{Best, ListedSet, Loaded, OpenLevels, Origin, OwnLevels, set_title};
use tilery_session::wording::{count, sentence, thousands};
use tilery_sound::Music;

use super::came_from::CameFrom;
use super::level_tiles;
use super::my_levels::MyLevels;
use super::play::Play;
use super::start::Start;
use super::waiting::{self, Waiting};
use crate::theme::{self, GAP};
use crate::widgets::{
    Button, Cell, Column, FilePicker, Table, dialog, header, input, label, layout,
};
use crate::{FileStyle, Screen, Shell};

/// What a narrow layout shows. A wide one has both.
#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Levels,
    Sets,
}

pub struct Chooser {
    came_from: CameFrom,
    tab: Tab,
    entries: Vec<ListedSet>,
    search: String,
    chosen: usize,
    open_levels: OpenLevels,
    bests: BTreeMap<usize, Best>,
    /// The chosen set's run in progress.
    waiting: Option<Waiting>,
    shows_warnings: bool,
    status: String,
    start: Option<Start>,
    picker: Option<FilePicker>,
}

impl Chooser {
    pub fn open(shell: &mut Shell, came_from: CameFrom) {
        let mut chooser = Self {
            came_from,
            tab: Tab::Levels,
            entries: Vec::new(),
            search: String::new(),
            chosen: 0,
            open_levels: OpenLevels::default(),
            bests: BTreeMap::new(),
            waiting: None,
            shows_warnings: false,
            status: String::new(),
            start: None,
            picker: None,
        };
        chooser.refresh(shell);
        shell.open(chooser);
    }

    fn refresh(&mut self, shell: &mut Shell) {
        let name = self.entries.get(self.chosen).map(|entry| entry.name.clone());
        // So that the player finds the folder that the screen names. Play doesn't need it.
        shell.services.bricks.library.make_folder().ok();
        self.entries = shell.services.bricks.library.sets();
        let same = self.entries.iter().position(|entry| Some(&entry.name) == name.as_ref());
        self.choose(shell, same.unwrap_or(0));
        let options = shell.services.bricks.options().unwrap_or_default();
        self.status = format!("New games: {}", waiting::describe(options));
    }

    fn choose(&mut self, shell: &mut Shell, index: usize) {
        self.chosen = index;
        let name = &self.entries[index].name;
        self.open_levels =
            shell.report(shell.services.bricks.open_levels(name)).unwrap_or_default();
        let difficulty = shell.services.bricks.options().unwrap_or_default().difficulty;
        self.bests = shell.services.bricks.high_scores.bests(name, difficulty).unwrap_or_default();
        let run = shell.report(shell.services.bricks.saved_run(Some(name))).flatten();
        self.waiting = run.as_ref().map(Waiting::of);
    }

    fn sets(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let mut rect = ui.max_rect();
        let foot = layout::cut_bottom(&mut rect, layout::touchable(ui.ctx(), 40.0), 10.0);
        if layout::is_narrow(ui.ctx()) {
            show_where_levels_go(ui, &mut rect, shell);
        }
        layout::within(ui, rect, |ui| {
            input::text(ui, "Find a set", &mut self.search, 60);
            let search = self.search.to_lowercase();
            let matches = |&index: &usize| {
                set_title(&self.entries[index].name).to_lowercase().contains(&search)
            };
            let found: Vec<usize> = (0..self.entries.len()).filter(matches).collect();
            let selected = found.iter().position(|&index| index == self.chosen);
            let table = Table::new("Sets", [Column::left("", 3.0), Column::right("", 1.0)]);
            let pointed = table.selectable(selected).show(ui, found.len(), |row| {
                let entry = &self.entries[found[row]];
                let name =
                    if entry.origin == Origin::LBreakout { Cell::Plain } else { Cell::Strong };
                let size = entry.loaded().as_ref().map(|loaded| loaded.set.levels().len());
                [
                    name(set_title(&entry.name).to_owned()),
                    Cell::Quiet(size.map_or("⚠".to_owned(), thousands)),
                ]
            });
            if let Some(row) = pointed.clicked {
                self.choose(shell, found[row]);
                self.tab = Tab::Levels;
            }
        });
        if Button::new("Open a file…").at(ui, foot).clicked() {
            self.picker = Some(FilePicker::to_open("Play a level file"));
        }
    }

    fn levels(&mut self, ui: &mut Ui, shell: &mut Shell, mut rect: Rect) -> Option<Start> {
        let colors = theme::colors(ui.ctx());
        let entry = &self.entries[self.chosen];
        let is_narrow = layout::is_narrow(ui.ctx());
        if !is_narrow {
            show_where_levels_go(ui, &mut rect, shell);
        }
        if entry.name == OwnLevels::SET {
            let place = layout::cut_bottom(&mut rect, theme::BUTTON_HEIGHT, 10.0);
            if Button::new("Rename, order or delete…")
                .at(ui, layout::narrowed(place, 320.0))
                .clicked()
            {
                MyLevels::open(shell);
            }
        }
        let Loaded { set, warnings } = match entry.loaded() {
            Ok(loaded) => loaded,
            Err(error) => {
                layout::within(ui, rect, |ui| {
                    label::empty(ui, "This can't be read", &sentence(error))
                });
                return None;
            }
        };

        let about_height =
            if warnings.is_empty() { 22.0 } else { layout::touchable(ui.ctx(), 22.0) };
        let mut top = layout::cut_top(&mut rect, 30.0 + about_height, 12.0);
        let place = if is_narrow {
            layout::cut_bottom(&mut rect, 52.0, 10.0)
        } else {
            layout::cut_right(&mut top, 200.0, 12.0)
        };
        let mut wanted = None;
        if let Some(waiting) = &self.waiting {
            if waiting.button(ui, place) {
                Play::resume(shell, CameFrom::Chooser, Some(set.name()));
            }
        } else if Button::primary("Play from the start").at(ui, place).clicked() {
            wanted = Some(0);
        }
        let name = layout::cut_top(&mut top, 28.0, 2.0);
        label::fitted(
            ui,
            name,
            Align2::LEFT_CENTER,
            set_title(set.name()),
            theme::bold(22.0),
            colors.text,
        );
        if warnings.is_empty() {
            let (about, font) = (describe(entry.origin, set), theme::regular(15.0));
            label::fitted(ui, top, Align2::LEFT_CENTER, &about, font, colors.quiet);
        } else {
            let link = Button::link(format!("⚠ Read {}", count(warnings.len(), "warning")));
            let place = layout::cut_left(&mut top, link.natural_width(ui), 0.0);
            self.shows_warnings |= link.at(ui, place.translate(vec2(-8.0, 0.0))).clicked();
        }
        if self.shows_warnings {
            self.shows_warnings = !dialog::note(ui, "Warnings", |ui| {
                for warning in warnings {
                    label::body(ui, warning);
                }
            });
        }

        let chosen = layout::within(ui, rect, |ui| {
            level_tiles::show(ui, shell, set, &self.open_levels, &self.bests)
        });
        Start::request(shell, CameFrom::Chooser, Arc::clone(set), chosen.or(wanted)?)
    }
}

/// Takes a note off the foot of `rect`.
fn show_where_levels_go(ui: &mut Ui, rect: &mut Rect, shell: &Shell) {
    let folder = shell.services.bricks.library.folder();
    let hint = match FilePicker::style(ui.ctx()) {
        FileStyle::Paths => format!("Your own levels go in {}", folder.display()),
        FileStyle::Downloads => "Levels that you save in the editor appear among the sets.".into(),
    };
    let (font, quiet) = (theme::regular(14.0), theme::colors(ui.ctx()).quiet);
    let wrapped = ui.painter().layout(hint.clone(), font.clone(), quiet, rect.width());
    let foot = layout::cut_bottom(rect, wrapped.size().y, 10.0);
    layout::within(ui, foot, |ui| label::styled(ui, hint, font, quiet));
}

fn describe(origin: Origin, set: &LevelSet) -> String {
    let origin = match (origin, set.levels()[0].author.as_str()) {
        (Origin::BuiltIn, _) => "reach a level to open it".to_owned(),
        (Origin::Own, _) => "one of your own sets".to_owned(),
        (Origin::LBreakout, "") => "from LBreakout".to_owned(),
        (Origin::LBreakout, author) => format!("from LBreakout, by {author}"),
    };
    format!("{} · {origin}", count(set.levels().len(), "level"))
}

impl Screen for Chooser {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let regained_focus = egui::Event::WindowFocused(true);
        if ui.input(|input| input.events.contains(&regained_focus)) {
            self.refresh(shell);
        }
        let mut page = header(ui, shell, self.came_from.name(), "Levels", &self.status);
        let (sets, levels) = if layout::is_narrow(ui.ctx()) {
            page.tabs(ui, &mut self.tab, &[(Tab::Levels, "This set"), (Tab::Sets, "All sets")]);
            let place_of = |tab| (self.tab == tab).then_some(page.body);
            (place_of(Tab::Sets), place_of(Tab::Levels))
        } else {
            (Some(layout::cut_left(&mut page.body, 260.0, GAP)), Some(page.body))
        };
        if let Some(place) = sets {
            layout::card(ui, place, |ui| self.sets(ui, shell));
        }
        let start = levels
            .and_then(|place| layout::card(ui, place, |ui| self.levels(ui, shell, ui.max_rect())));
        self.start = start.or(self.start.take());
        Start::confirm(&mut self.start, ui, shell);
        let load = |path: &Path| shell.services.bricks.library.load(path);
        if let Some(file) = FilePicker::show(&mut self.picker, ui, load) {
            super::play_file(shell, CameFrom::Chooser, file);
        }
        if page.back {
            shell.back();
        }
    }

    fn uncovered(&mut self, shell: &mut Shell) {
        self.refresh(shell);
    }

    fn tune(&self) -> Option<Music> {
        Some(Music::FirstServe)
    }
}
