//! What a player has lost points to lately, and the way to practise the worst of it.

use egui::{Align2, Ui, vec2};
use tilery_session::coach::points;
use tilery_session::coach::practice::PuzzleSource;
use tilery_session::coach::progress::{Cause, Losses};
use tilery_session::wording::sentence;

use crate::crossword::coach::PracticeScreen;
use crate::study::StudyScreen;
use crate::widgets::{Button, label, layout};
use crate::{Shell, theme};

pub fn show(ui: &mut Ui, losses: Losses, shell: &mut Shell) {
    label::caption(ui, "Points lost a turn");
    let (Some(largest), Some(verdict)) = (losses.largest(), losses.sentence()) else {
        label::quiet(
            ui,
            "What your turns lose will be split by cause here. That takes games whose racks are known.",
        );
        return;
    };
    let (colors, font) = (theme::colors(ui.ctx()), theme::regular(15.0));
    let lost = |cause| losses.lost_to(cause).unwrap_or_default() / losses.turns as f32;
    for cause in Cause::ALL {
        let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), 20.0));
        let name = layout::cut_left(&mut row, 124.0, 4.0);
        label::fitted(
            ui,
            name,
            Align2::LEFT_CENTER,
            &sentence(cause.name()),
            font.clone(),
            colors.text,
        );
        let figure = layout::cut_right(&mut row, 40.0, 4.0);
        label::fitted(
            ui,
            figure,
            Align2::RIGHT_CENTER,
            &points(lost(cause)),
            font.clone(),
            colors.text,
        );
        let mut bar = row.shrink2(vec2(0.0, 4.0));
        bar.set_width((bar.width() * lost(cause) / lost(largest)).max(2.0));
        ui.painter().rect_filled(
            bar,
            4.0,
            if cause == largest { theme::ACCENT_FILL } else { colors.hovered(colors.line) },
        );
    }
    label::quiet(ui, verdict);
    let (text, source) = match largest {
        Cause::Words => ("Study words", None),
        Cause::Leave => ("Practise leaves", Some(PuzzleSource::Leaves)),
        Cause::Board => ("Practise finding spots", Some(PuzzleSource::Spots)),
        Cause::Endgame => ("Practise endgames", Some(PuzzleSource::Endgames)),
    };
    if Button::primary(text).wide(ui).clicked() {
        match source {
            Some(source) => PracticeScreen::open_at(source, shell),
            None => StudyScreen::open(shell),
        }
    }
}
