//! Choosing a set, and a level in it.

use std::path::Path;
use std::sync::Arc;

use egui::{Align2, Rect, ScrollArea, Ui, vec2};
use tilery_bricks::LevelSet;
use tilery_session::bricks::{ListedSet, Loaded, OpenLevels, Origin};
use tilery_session::wording::{count, sentence, thousands};

use super::came_from::CameFrom;
use super::editor::Editor;
use super::play::Play;
use super::start::Start;
use super::waiting::{self, Waiting};
use super::{level_title, wall};
use crate::theme::{self, GAP};
use crate::widgets::{
    Button, Cell, Column, FilePicker, Table, dialog, header, input, label, layout,
};
use crate::{Screen, Shell};

const TILE_WIDTH: f32 = 195.0;
const TILE_HEIGHT: f32 = 156.0;
const TILE_GAP: f32 = 10.0;

pub struct Chooser {
    came_from: CameFrom,
    entries: Vec<ListedSet>,
    search: String,
    chosen: usize,
    open_levels: OpenLevels,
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
            entries: Vec::new(),
            search: String::new(),
            chosen: 0,
            open_levels: OpenLevels::default(),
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
        let run = shell.report(shell.services.bricks.saved_run(Some(name))).flatten();
        self.waiting = run.as_ref().map(Waiting::of);
    }

    fn sets(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let mut rect = ui.max_rect();
        let foot = layout::cut_bottom(&mut rect, 40.0, 10.0);
        layout::within(ui, rect, |ui| {
            input::text(ui, "Find a set", &mut self.search, 60);
            let search = self.search.to_lowercase();
            let matches =
                |&index: &usize| self.entries[index].name.to_lowercase().contains(&search);
            let found: Vec<usize> = (0..self.entries.len()).filter(matches).collect();
            let selected = found.iter().position(|&index| index == self.chosen);
            let table = Table::new("Sets", [Column::left("", 3.0), Column::right("", 1.0)]);
            let pointed = table.selectable(selected).show(ui, found.len(), |row| {
                let entry = &self.entries[found[row]];
                let name =
                    if entry.origin == Origin::LBreakout { Cell::Plain } else { Cell::Strong };
                let size = entry.loaded().as_ref().map(|loaded| loaded.set.levels().len());
                [name(entry.name.clone()), Cell::Quiet(size.map_or("⚠".to_owned(), thousands))]
            });
            if let Some(row) = pointed.clicked {
                self.choose(shell, found[row]);
            }
        });
        if Button::new("Open a file…").at(ui, foot).clicked() {
            self.picker = Some(FilePicker::to_open("Play a level file"));
        }
    }

    fn levels(&mut self, ui: &mut Ui, shell: &mut Shell, mut rect: Rect) -> Option<Start> {
        let colors = theme::colors(ui.ctx());
        let entry = &self.entries[self.chosen];
        let folder = shell.services.bricks.library.folder();
        let hint = format!("Your own levels go in {}", folder.display());
        let font = theme::regular(14.0);
        let wrapped = ui.painter().layout(hint.clone(), font.clone(), colors.quiet, rect.width());
        let foot = layout::cut_bottom(&mut rect, wrapped.size().y, 10.0);
        layout::within(ui, foot, |ui| label::styled(ui, hint, font, colors.quiet));
        let Loaded { set, warnings } = match entry.loaded() {
            Ok(loaded) => loaded,
            Err(error) => {
                layout::within(ui, rect, |ui| {
                    label::empty(ui, "This can't be read", &sentence(error))
                });
                return None;
            }
        };

        let mut top = layout::cut_top(&mut rect, 52.0, 12.0);
        let place = layout::cut_right(&mut top, 200.0, 12.0);
        let mut wanted = None;
        if let Some(waiting) = &self.waiting {
            if waiting.button(ui, place) {
                Play::resume(shell, CameFrom::Chooser, Some(set.name()));
            }
        } else if Button::primary("Play from the start").at(ui, place).clicked() {
            wanted = Some(0);
        }
        let name = layout::cut_top(&mut top, 28.0, 2.0);
        label::fitted(ui, name, Align2::LEFT_CENTER, set.name(), theme::bold(22.0), colors.text);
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

        let across = ((rect.width() / (TILE_WIDTH + TILE_GAP)) as usize).max(1);
        layout::within(ui, rect, |ui| {
            let (area, total) = (ScrollArea::vertical().id_salt(set.name()), set.levels().len());
            area.auto_shrink(false).show_rows(
                ui,
                TILE_HEIGHT,
                total.div_ceil(across),
                |ui, rows| {
                    for row in rows {
                        let (_, strip) = ui.allocate_space(vec2(ui.available_width(), TILE_HEIGHT));
                        let tiles =
                            (row * across..total).zip(layout::columns(strip, across, TILE_GAP));
                        for (index, tile) in tiles {
                            let id = egui::UiBuilder::new().id_salt(index).max_rect(tile);
                            if level_tile(
                                &mut ui.new_child(id),
                                shell,
                                set,
                                index,
                                &self.open_levels,
                            ) {
                                wanted = Some(index);
                            }
                        }
                    }
                },
            );
        });
        Start::request(shell, CameFrom::Chooser, Arc::clone(set), wanted?)
    }
}

fn describe(origin: Origin, set: &LevelSet) -> String {
    let origin = match (origin, set.levels()[0].author.as_str()) {
        (Origin::BuiltIn, _) => "reach a level to open it".to_owned(),
        (Origin::Own, _) => "from your levels folder".to_owned(),
        (Origin::LBreakout, "") => "from LBreakout".to_owned(),
        (Origin::LBreakout, author) => format!("from LBreakout, by {author}"),
    };
    format!("{} · {origin}", count(set.levels().len(), "level"))
}

/// Fills `ui` with a level's picture and name, and returns whether it was chosen.
fn level_tile(
    ui: &mut Ui,
    shell: &mut Shell,
    set: &LevelSet,
    index: usize,
    open: &OpenLevels,
) -> bool {
    let is_open = open.contains(index);
    let (colors, level, tile) = (theme::colors(ui.ctx()), &set.levels()[index], ui.max_rect());
    let is_secret = level.hidden && !is_open;
    let name = if is_secret { "Hidden".to_owned() } else { level_title(set, index) };
    let button = Button::new("").named(format!("Level {}: {name}", index + 1)).enabled(is_open);
    let chosen = button.at(ui, tile).clicked();

    let mut picture = tile.shrink(6.0);
    let mut caption = layout::cut_bottom(&mut picture, 26.0, 4.0).shrink2(vec2(4.0, 0.0));
    ui.painter().rect_filled(picture, 6.0, colors.well);
    if !is_secret {
        wall::preview(ui.painter(), picture.shrink(5.0), level, if is_open { 1.0 } else { 0.25 });
    }
    if is_open {
        let edit = Button::link("Edit").named(format!("Edit level {}", index + 1));
        let corner = Align2::RIGHT_BOTTOM.align_size_within_rect(vec2(44.0, 26.0), caption);
        caption.max.x = corner.left();
        if edit.at(ui, corner.translate(vec2(4.0, 0.0))).clicked() {
            shell.open(Editor::of(shell, CameFrom::Chooser, level.clone()));
        }
    } else {
        let (middle, font) = (Align2::CENTER_BOTTOM, theme::semibold(13.0));
        let why = if is_secret { "Win to open" } else { "Not reached" };
        label::fitted(ui, picture.shrink(6.0), middle, why, font, colors.quiet);
    }
    let (text, ink) =
        (format!("{}  {name}", index + 1), if is_open { colors.text } else { colors.quiet });
    label::fitted(ui, caption, Align2::LEFT_CENTER, &text, theme::semibold(14.0), ink);
    chosen
}

impl Screen for Chooser {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let regained_focus = egui::Event::WindowFocused(true);
        if ui.input(|input| input.events.contains(&regained_focus)) {
            self.refresh(shell);
        }
        let page = header(ui, shell, self.came_from.name(), "Levels", &self.status);
        let mut body = page.body;
        layout::card(ui, layout::cut_left(&mut body, 260.0, GAP), |ui| self.sets(ui, shell));
        let start = layout::card(ui, body, |ui| self.levels(ui, shell, ui.max_rect()));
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

    fn tune(&self) -> Option<usize> {
        Some(0)
    }
}
