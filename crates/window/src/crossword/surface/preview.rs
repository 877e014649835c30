//! What the tiles that are down would make and score.

use egui::{Align2, Color32, Grid as Rows, Rect, Response, Sense, Ui, vec2};
use tilery_crossword::{ChallengeRule, Draft, Illegal, Score, SeatView, Word};
use tilery_lexicon::Lexicon;
use tilery_session::wording::sentence;

use crate::crossword::board::Grid;
use crate::theme::{self, Colors};
use crate::widgets::{dialog, label};

pub struct Preview {
    /// The score, or why the tiles don't make a play yet.
    score: Result<Score, String>,
    /// The words formed, with `?` for a blank that has no letter.
    words: Vec<String>,
    /// Those that the list lacks. Under a challenge rule, that is for the players to judge.
    invalid: Option<Vec<String>>,
    sums: Vec<String>,
}

impl Preview {
    pub fn of(draft: &Draft, view: &SeatView, list: &Lexicon) -> Option<Self> {
        let play = Some(draft.play()).filter(|_| !draft.is_empty())?;
        let score = view.board.check(&play).map(|()| view.score(&play)).map_err(sentence);
        let alphabet = view.tiles.alphabet();
        let spelled = |word: &Word| -> String {
            let unnamed = |square| draft.get(square).is_some_and(|laid| laid.letter.is_none());
            let letters = word.placed();
            letters
                .map(|(at, face)| if unnamed(at) { "?" } else { alphabet.spelling(face.letter) })
                .collect()
        };
        let scored = score.iter().flat_map(|score| &score.words);
        let is_judged =
            view.rules.challenge == ChallengeRule::Void && draft.unnamed_blank().is_none();
        Some(Self {
            words: scored.clone().map(|scored| spelled(&scored.word)).collect(),
            sums: scored.map(|scored| scored.working(alphabet)).collect(),
            invalid: score
                .as_ref()
                .ok()
                .filter(|_| is_judged)
                .map(|score| score.invalid_words(list)),
            score,
        })
    }

    pub fn total(&self) -> Option<i32> {
        self.score.as_ref().ok().map(Score::total)
    }

    /// The outline of the tiles.
    pub fn color(&self, colors: &Colors) -> Color32 {
        match self.invalid.as_deref() {
            Some([]) => colors.valid,
            Some(_) => colors.invalid,
            None => colors.accent,
        }
    }

    /// Each word with its points, or what is still wrong.
    pub fn line(&self) -> String {
        let score = match &self.score {
            Ok(score) => score,
            Err(misplaced) => return misplaced.clone(),
        };
        let parts = self
            .words
            .iter()
            .zip(&score.words)
            .map(|(word, scored)| format!("{word} {}", scored.total()));
        let bonus = (score.bonus > 0).then(|| format!("bonus {}", score.bonus));
        let line = parts.chain(bonus).collect::<Vec<_>>().join("  +  ");
        match self.invalid.clone().filter(|invalid| !invalid.is_empty()) {
            Some(invalid) => format!("{line}  ·  {}", Illegal::NotWords(invalid)),
            None => line,
        }
    }

    /// The score in a bubble after the word, or wherever there is room beside its end.
    pub fn show_bubble(&self, ui: &mut Ui, grid: Grid, view: &SeatView) -> Option<Response> {
        let score = self.score.as_ref().ok()?;
        let word = &score.words.first()?.word;
        let (end, _) = word.placed().last()?;
        let across = word.direction.other();
        let beside = [(word.direction, 1), (across, -1), (across, 1)];
        let free = beside.into_iter().filter_map(|(way, steps)| end.step(way, steps));
        let in_view = free.filter(|&square| grid.shows(square));
        let square = in_view.min_by_key(|&square| view.board.get(square).is_some())?;

        let (place, colors) = (grid.place(square), theme::colors(ui.ctx()));
        let (text, font) =
            (score.total().to_string(), theme::bold((place.height() * 0.38).max(12.0).round()));
        let size = vec2(font.size * (0.65 * text.len() as f32 + 1.1), font.size * 1.65);
        let rect = Rect::from_center_size(place.center(), size);
        ui.painter().rect_filled(rect.expand(1.5), size.y, colors.card);
        ui.painter().rect_filled(rect, size.y, self.color(colors));
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, text, font, colors.card);
        Some(ui.interact(rect, ui.unique_id().with("bubble"), Sense::hover()))
    }

    /// The whole sum, for a tooltip.
    pub fn explain(&self, ui: &mut Ui) {
        let colors = theme::colors(ui.ctx());
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        Rows::new("sum").spacing(vec2(16.0, 4.0)).min_col_width(0.0).show(ui, |ui| {
            for (name, working, points) in self.parts() {
                label::styled(ui, name, theme::semibold(15.0), colors.text);
                label::styled(ui, working, theme::regular(14.0), colors.quiet);
                label::styled(ui, points.to_string(), theme::semibold(15.0), colors.text);
                ui.end_row();
            }
        });
    }

    /// The same for a finger, which can't hover. Returns true once it is closed.
    pub fn show_dialog(&self, ui: &Ui) -> bool {
        dialog::note(ui, "How it adds up", |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for (name, working, points) in self.parts() {
                label::strong(ui, format!("{name} {points}"));
                if !working.is_empty() {
                    label::quiet(ui, working);
                    ui.add_space(8.0);
                }
            }
        })
    }

    /// Each word, the bonus and the total, with its working and its points.
    fn parts(&self) -> Vec<(&str, &str, i32)> {
        let Ok(score) = &self.score else { return Vec::new() };
        let mut parts = Vec::new();
        for ((word, sum), scored) in self.words.iter().zip(&self.sums).zip(&score.words) {
            parts.push((word.as_str(), sum.as_str(), scored.total()));
        }
        if score.bonus > 0 {
            parts.push(("Bonus", "all seven tiles", score.bonus));
        }
        if parts.len() > 1 {
            parts.push(("Total", "", score.total()));
        }
        parts
    }
}
