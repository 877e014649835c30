//! After a word: its tiles fade, and one flies to the board in place of the letter that was used.

use egui::emath::easing::cubic_in_out;
use egui::{Context, Painter, Rect, vec2};
use tilery_session::solo::PlayedOnBoard;
use tilery_tiles::{Letter, TileSet};

use super::draft::Source;
use crate::widgets::layout::fraction;
use crate::widgets::motion;
use crate::widgets::tile::{self, Look};

const SECONDS: f32 = 0.95;

pub struct Flight {
    start: f64,
    word: Vec<(Letter, Source)>,
    /// The place in the word of the tile that flies.
    flier: usize,
    /// The place on the board where it lands.
    pub slot: usize,
}

impl Flight {
    /// The flight for the word that was just played from `sources`.
    pub fn after(played: &PlayedOnBoard, sources: &[Source], start: f64) -> Option<Self> {
        let PlayedOnBoard { word, slot, replacement } = played;
        let word: Vec<_> = word.iter().copied().zip(sources.iter().copied()).collect();
        let flies = |&(letter, source): &(Letter, Source)| {
            letter == *replacement && matches!(source, Source::Rack(_))
        };
        Some(Self { start, flier: word.iter().position(flies)?, word, slot: *slot })
    }

    pub fn length(&self) -> usize {
        self.word.len()
    }

    pub fn has_landed(&self, ctx: &Context) -> bool {
        self.progress(ctx) == 1.0
    }

    /// Paints the tiles that stay behind at their `places`.
    pub fn paint_fading_word(&self, painter: &Painter, tiles: &TileSet, places: &[Rect]) {
        let fading = self.fading(painter, 0.05, 0.4);
        for (index, (&(letter, source), &place)) in self.word.iter().zip(places).enumerate() {
            let look = Look::of(tiles, letter);
            match source {
                _ if index == self.flier => {}
                Source::Board(_) => tile::paint(&fading, place, look.mint()),
                _ => tile::paint(&fading, place, look),
            }
        }
    }

    /// Paints the old board letter fading at `landing`, and the new one on its way from the word.
    pub fn paint(&self, painter: &Painter, tiles: &TileSet, places: &[Rect], landing: Rect) {
        tile::paint_gap(painter, landing);
        for &(letter, source) in &self.word {
            if matches!(source, Source::Board(_)) {
                tile::paint(
                    &self.fading(painter, 0.1, 0.45),
                    landing,
                    Look::of(tiles, letter).mint(),
                );
            }
        }
        let flown = cubic_in_out(fraction(self.progress(painter.ctx()), 0.25, 0.9));
        let arc = vec2(0.0, -40.0 * (flown * std::f32::consts::PI).sin());
        let rect = places[self.flier].lerp_towards(&landing, flown).translate(arc);
        // It turns the board's colour as the plain tile on top fades.
        let flier = Look::of(tiles, self.word[self.flier].0);
        tile::paint(painter, rect, flier.mint());
        tile::paint(&self.fading(painter, 0.7, 1.0), rect, flier);
    }

    /// From 0 to 1.
    fn progress(&self, ctx: &Context) -> f32 {
        motion::progress(ctx, self.start, SECONDS)
    }

    /// A painter whose work fades away between these two points of the flight's progress.
    fn fading(&self, painter: &Painter, from: f32, to: f32) -> Painter {
        let mut fading = painter.clone();
        fading.set_opacity(1.0 - fraction(self.progress(painter.ctx()), from, to));
        fading
    }
}
