//! A card that is over: how it went, when it comes back, and its words.

use egui::{Align2, Key, Rect, Ui};
use tilery_session::study::CardKind;
use tilery_session::study::quiz::{Answered, Grade};
use tilery_session::words::OpenList;

use super::tiles;
use crate::crossword::{legible, panels};
use crate::widgets::{Button, Cell, keys, label, layout};
use crate::words::{Row, WordRows};
use crate::{Shell, theme};

/// Fills `room`. Returns true if the player goes on.
pub fn show(
    ui: &mut Ui,
    mut room: Rect,
    answered: &Answered,
    list: Option<&OpenList>,
    rows: &mut WordRows,
    shell: &mut Shell,
) -> bool {
    let (Answered { question, grade, verdict, words, story, .. }, colors) =
        (answered, theme::colors(ui.ctx()));
    let color = if *grade == Grade::Known { colors.valid } else { colors.invalid };
    label::fitted(
        ui,
        layout::cut_top(&mut room, 30.0, 0.0),
        Align2::CENTER_CENTER,
        verdict,
        theme::bold(22.0),
        color,
    );
    let story = story.as_ref().map(|(_, story)| legible::moves(story) + " ").unwrap_or_default();
    let said = story + &answered.return_sentence();
    panels::passage(
        ui,
        layout::cut_top(&mut room, 44.0, 6.0),
        &said,
        theme::regular(15.0),
        colors.quiet,
    );
    tiles::paint_word(ui, layout::cut_top(&mut room, 48.0, 14.0), question);

    let next = layout::cut_bottom(&mut room, 48.0, 8.0);
    if let Some(list) = list {
        let row = |at: usize| {
            let mark = match question.kind {
                CardKind::Validity => Cell::Plain(String::new()),
                _ if question.found.contains(&words[at].word) => {
                    Cell::Colored("✓".to_owned(), colors.valid)
                }
                _ => Cell::Colored("✗".to_owned(), colors.invalid),
            };
            Row::of(words[at].clone(), mark)
        };
        layout::within(ui, room, |ui| {
            if question.kind == CardKind::Validity && !words.is_empty() {
                label::caption(ui, "Words with these letters");
            }
            rows.show(ui, shell, list, words.len(), row)
        });
    }
    let button = Button::primary(keys::with_enter(ui.ctx(), "Next")).named("Next card");
    button.at(ui, next).clicked() || keys::pressed(ui, Key::Enter)
}
