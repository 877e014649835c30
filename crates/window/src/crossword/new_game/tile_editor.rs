//! Editing the counts and points of a tile set, and reading or writing it as a file.

use std::path::Path;

use egui::{Align2, Rect, Ui, Vec2, vec2};
use tilery_session::platform::FileKind;
use tilery_session::wording::{count, sentence};
use tilery_tiles::{Tile, TileKind, TileSet};

use crate::Shell;
use crate::theme::{self, BUTTON_HEIGHT, GAP};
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
        let mut body = layout::centered(page.body, vec2(1120.0, 640.0));
        let mut row = layout::cut_bottom(&mut body, BUTTON_HEIGHT, GAP);
        layout::card(ui, body, |ui| layout::scrolling(ui, "tiles", |ui| self.show_tiles(ui)));

        let done =
            Button::primary("Done").at(ui, layout::cut_right(&mut row, 160.0, 0.0)).clicked();
        let original = TileSet::built_in(self.set.name().trim_end_matches(EDITED))
            .filter(|set| *set != self.set);
        let buttons = [
            Button::new("Open a file…"),
            Button::new("Save as a file…"),
            Button::new("Reset").enabled(original.is_some()),
        ];
        let [open, save, reset] = buttons.map(|button| {
            let place = layout::cut_left(&mut row, button.natural_width(ui), 10.0);
            button.at(ui, place).clicked()
        });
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
            let [_, count, points] = parts(cell);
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
            for (&kind, cell) in row.iter().zip(next_row(ui, CELL.y)) {
                let [picture, count_place, points_place] = parts(cell);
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
fn parts(mut cell: Rect) -> [Rect; 3] {
    let picture = layout::cut_left(&mut cell, CELL.y, 8.0);
    let mut points = layout::centered(cell, vec2(cell.width(), 32.0));
    let count = layout::cut_left(&mut points, cell.width() / 2.0 - 3.0, 6.0);
    [picture, count, points]
}
