//! Editing the counts and points of a tile set, and reading or writing it as a file.

use std::path::Path;

use egui::{Align2, Rect, Ui, Vec2, vec2};
use tilery_session::platform::FileKind;
use tilery_session::wording::{count, sentence};
use tilery_tiles::{Tile, TileKind, TileSet};

use crate::Shell;
use crate::crossword::panels;
use crate::theme::{self, BUTTON_HEIGHT};
use crate::widgets::tile::{self, Look};
use crate::widgets::{Button, FilePicker, header, input, label, layout};

const EDITED: &str = " (edited)";
const CELL: Vec2 = vec2(236.0, 42.0);

pub struct TileEditor {
    set: TileSet,
    opening: Option<FilePicker>,
    writing: Option<FilePicker>,
}

impl TileEditor {
    pub fn new(set: TileSet) -> Self {
        Self { set, opening: None, writing: None }
    }

    /// Returns the set once the player is done with it.
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<TileSet> {
        let status = format!("{} · {}", sentence(self.set.name()), count(self.set.total(), "tile"));
        let page = header(ui, shell, "New game", "Tile set", &status);
        let is_narrow = layout::is_narrow(ui.ctx());
        let mut body =
            if is_narrow { page.body } else { layout::centered(page.body, vec2(1120.0, 640.0)) };
        let mut row = layout::cut_bottom(&mut body, BUTTON_HEIGHT, layout::gap(ui.ctx()));
        let done = if is_narrow {
            std::mem::replace(&mut row, layout::cut_bottom(&mut body, BUTTON_HEIGHT, panels::GAP))
        } else {
            let done = layout::cut_right(&mut row, 160.0, 0.0);
            row.set_width(480.0);
            done
        };
        ui.painter().rect_filled(body, theme::CARD_RADIUS, theme::colors(ui.ctx()).card);
        // Two numbers that a finger can change leave a phone no room for the usual padding.
        let padding = if is_narrow { vec2(5.0, 12.0) } else { Vec2::splat(theme::PADDING) };
        layout::within(ui, body.shrink2(padding), |ui| {
            layout::scrolling(ui, "tiles", |ui| self.show_tiles(ui))
        });

        let done = Button::primary("Done").at(ui, done).clicked();
        let original = TileSet::built_in(self.set.name().trim_end_matches(EDITED))
            .filter(|set| *set != self.set);
        let buttons =
            [("Open a file…", true), ("Save as a file…", true), ("Reset", original.is_some())];
        let [open, save, reset] = panels::button_row(ui, row, buttons);
        if open {
            self.opening = Some(FilePicker::to_open("Open a tile set"));
        } else if save {
            self.writing = Some(FilePicker::to_write("Save the tile set", "tiles.txt"));
        }
        let files = &shell.services.files;
        let opened = FilePicker::show(&mut self.opening, ui, |path| files.read_tile_set(path));
        if let Some(set) = opened {
            self.set = set;
        } else if reset && let Some(original) = original {
            self.set = original;
        }
        let write =
            |path: &Path| files.write(path, FileKind::TileSet, self.set.to_string().as_bytes());
        if FilePicker::show(&mut self.writing, ui, write).is_some() {
            shell.tell("Saved the tile set");
        }
        (done || page.back).then(|| self.set.clone())
    }

    fn show_tiles(&mut self, ui: &mut Ui) {
        const BETWEEN: f32 = 24.0;
        let across = (((ui.available_width() + BETWEEN) / (CELL.x + BETWEEN)) as usize).max(1);
        let next_row = |ui: &mut Ui, height| {
            layout::columns(
                ui.allocate_space(vec2(ui.available_width(), height)).1,
                across,
                BETWEEN,
            )
        };
        for cell in next_row(ui, 16.0) {
            let [_, count, points] = parts(ui, cell);
            for (heading, place) in [("COUNT", count), ("POINTS", points)] {
                let quiet = theme::colors(ui.ctx()).quiet;
                label::fitted(
                    ui,
                    place,
                    Align2::CENTER_CENTER,
                    heading,
                    theme::semibold(12.0),
                    quiet,
                );
            }
        }
        let (mut kinds, mut blanks) = (self.set.kinds(), self.set.count(Tile::Blank));
        let mut changed = false;
        for row in self.set.tiles().collect::<Vec<_>>().chunks(across) {
            for (&kind, cell) in row.iter().zip(next_row(ui, layout::touchable(ui.ctx(), CELL.y))) {
                let [picture, count_place, points_place] = parts(ui, cell);
                tile::paint(ui.painter(), picture, Look::of(&self.set, kind));
                let counts = 0..=TileSet::MAX_COUNT;
                changed |= match kind.letter().map(|letter| &mut kinds[letter.index()]) {
                    Some(TileKind { letter, count, points }) => {
                        input::number_at(
                            ui,
                            count_place,
                            &format!("count of {letter}"),
                            count,
                            counts,
                        ) | input::number_at(
                            ui,
                            points_place,
                            &format!("points of {letter}"),
                            points,
                            0..=TileSet::MAX_POINTS,
                        )
                    }
                    None => {
                        input::number_at(ui, count_place, "count of blanks", &mut blanks, counts)
                    }
                };
            }
        }
        if changed {
            let name = format!("{}{EDITED}", self.set.name().trim_end_matches(EDITED));
            self.set =
                self.set.edited(&name, &kinds, blanks).expect("the fields keep to the limits");
            ui.ctx().request_repaint();
        }
    }
}

/// The places of a tile, its count and its points.
fn parts(ui: &Ui, mut cell: Rect) -> [Rect; 3] {
    let (side, gap) = if layout::is_narrow(ui.ctx()) { (34.0, 4.0) } else { (CELL.y, 7.0) };
    let picture = layout::centered(layout::cut_left(&mut cell, side, gap), Vec2::splat(side));
    let mut points = layout::centered(cell, vec2(cell.width(), layout::touchable(ui.ctx(), 32.0)));
    let count = layout::cut_left(&mut points, (cell.width() - gap) / 2.0, gap);
    [picture, count, points]
}
