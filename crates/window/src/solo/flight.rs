//! After a word: its tiles fade, and one flies to the board in place of the letter that was used.

use egui::emath::easing::cubic_in_out;
use egui::{Context, Painter, Rect, vec2};
use tilery_solo::{Event, Game};
use tilery_tiles::Letter;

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
    pub fn after(game: &Game, sources: &[Source], start: f64) -> Option<Self> {
        let Event::Word { word, slot, replacement, .. } = game.events().last()? else {
            return None;
        };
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
        motion::progress(ctx, self.start, SECONDS) == 1.0
    }

    /// Paints the word at `places`, unless the next one is already there, and the flight to `landing`.
    pub fn paint(
        &self,
        painter: &Painter,
        game: &Game,
        places: &[Rect],
        landing: Rect,
        tray_is_free: bool,
    ) {
        let done = motion::progress(painter.ctx(), self.start, SECONDS);
        let look = |letter| Look::of(game.settings().tiles(), letter);
        let faded = |from, to| {
            let mut painter = painter.clone();
            painter.set_opacity(1.0 - fraction(done, from, to));
            painter
        };
        tile::paint_gap(painter, landing);
        for (index, (&(letter, source), &place)) in self.word.iter().zip(places).enumerate() {
            let from_board = matches!(source, Source::Board(_));
            if from_board {
                tile::paint(&faded(0.1, 0.45), landing, look(letter).mint());
            }
            if index != self.flier && tray_is_free {
                tile::paint(
                    &faded(0.05, 0.4),
                    place,
                    if from_board { look(letter).mint() } else { look(letter) },
                );
            }
        }
        let flown = cubic_in_out(fraction(done, 0.25, 0.9));
        let arc = vec2(0.0, -40.0 * (flown * std::f32::consts::PI).sin());
        let rect = places[self.flier].lerp_towards(&landing, flown).translate(arc);
        let flier = look(self.word[self.flier].0);
        tile::paint(painter, rect, flier.mint());
        tile::paint(&faded(0.7, 1.0), rect, flier);
    }
}
