//! The cards that are due, and the lists that new ones come from.

use egui::{Align2, Key, Rect, Ui, vec2};
use tilery_session::coach::backlog;
use tilery_session::study::{CardKind, Deck, StudyList};
use tilery_session::wording::{count, sentence};
use tilery_session::words::OpenList;

use super::{Command, quiz_texts};
use crate::Shell;
use crate::crossword::panels;
use crate::theme::{self, BUTTON_HEIGHT};
use crate::widgets::{Answer, Button, Cell, Column, Table, dialog, keys, label, layout};

#[derive(Default)]
pub struct CardsTab {
    deck: Deck,
    /// That of the background reviews, which add cards, when the deck was counted.
    revision: u64,
    lists: Vec<StudyList>,
    chosen: usize,
    is_deleting: bool,
}

impl CardsTab {
    pub fn load(&mut self, shell: &mut Shell, list: &OpenList) {
        self.count_cards(shell);
        self.lists = shell.report(shell.services.study.lists(list)).unwrap_or_default();
        self.chosen = self.chosen.min(self.lists.len().saturating_sub(1));
    }

    fn count_cards(&mut self, shell: &mut Shell) {
        self.deck = shell.report(shell.services.study.deck()).unwrap_or_default();
        self.revision = backlog::status(&shell.services.coach).revision;
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        mut body: Rect,
        shell: &mut Shell,
    ) -> Option<Command> {
        if backlog::status(&shell.services.coach).revision != self.revision {
            self.count_cards(shell);
        }
        let height = if layout::is_narrow(ui.ctx()) { 136.0 } else { 96.0 };
        let due = self.show_deck(ui, layout::cut_top(&mut body, height, layout::gap(ui.ctx())));
        let listed = layout::card(ui, body, |ui| self.show_lists(ui));
        let deleted = self.confirm_deletion(ui, shell);
        let primary = || match self.deck.due {
            0 => {
                Some(Command::Quiz(self.lists.get(self.chosen)?.search.clone(), CardKind::Anagrams))
            }
            _ => Some(Command::QuizDue),
        };
        due.or(listed).or(deleted).or_else(|| keys::pressed(ui, Key::Enter).then(primary)?)
    }

    fn show_deck(&self, ui: &mut Ui, card: Rect) -> Option<Command> {
        let colors = theme::colors(ui.ctx());
        ui.painter().rect_filled(card, theme::CARD_RADIUS, colors.card);
        let mut room = card.shrink2(vec2(layout::padding(ui.ctx()), 14.0));
        let button = if layout::is_narrow(ui.ctx()) {
            layout::cut_bottom(&mut room, BUTTON_HEIGHT, 4.0)
        } else {
            layout::centered(layout::cut_right(&mut room, 200.0, 12.0), vec2(200.0, 48.0))
        };
        let title = layout::cut_top(&mut room, 28.0, 0.0);
        label::fitted(
            ui,
            title,
            Align2::LEFT_CENTER,
            &self.deck.sentence(),
            theme::bold(21.0),
            colors.text,
        );
        let how = match self.deck.cards {
            0 => "Cards come from the lists below, and from the words that you miss in your games."
                .to_owned(),
            cards => format!(
                "You have {}. One that you know stays away for longer each time.",
                count(cards, "card")
            ),
        };
        label::fitted(ui, room, Align2::LEFT_CENTER, &how, theme::regular(15.0), colors.quiet);
        let study = Button::primary("Study due cards").enabled(self.deck.due > 0);
        study.at(ui, button).clicked().then_some(Command::QuizDue)
    }

    fn show_lists(&mut self, ui: &mut Ui) -> Option<Command> {
        label::caption(ui, "Study lists");
        let mut room = ui.available_rect_before_wrap();
        let row = layout::cut_bottom(&mut room, BUTTON_HEIGHT, 8.0);
        let description = |at: usize| sentence(self.lists[at].search.description());
        let table =
            Table::new("study lists", [Column::left("", 2.0), Column::left("", 3.0).wide_only()]);
        let table = table.row_height(38.0).selectable(Some(self.chosen)).narrow_note(&description);
        let cells =
            |at: usize| [Cell::Strong(self.lists[at].name.clone()), Cell::Quiet(description(at))];
        let clicked =
            layout::within(ui, room, |ui| table.show(ui, self.lists.len(), cells)).clicked;
        self.chosen = clicked.unwrap_or(self.chosen);

        let StudyList { search, is_own, .. } = self.lists.get(self.chosen)?;
        let [anagrams, hooks] = quiz_texts(ui);
        let texts = [anagrams, hooks, "Words", "Delete"];
        let mut places = panels::button_places(ui, row, &texts).into_iter();
        let anagrams =
            if self.deck.due == 0 { Button::primary(texts[0]) } else { Button::new(texts[0]) };
        let [anagrams, hooks, words, delete] = [
            anagrams.named("Anagram quiz"),
            Button::new(texts[1]).named("Hook quiz"),
            Button::new(texts[2]).named("Show the words"),
            Button::new(texts[3]).enabled(*is_own),
        ]
        .map(|button| places.next().is_some_and(|place| button.at(ui, place).clicked()));
        self.is_deleting |= delete;
        if anagrams || hooks {
            return Some(Command::Quiz(
                search.clone(),
                if hooks { CardKind::Hooks } else { CardKind::Anagrams },
            ));
        }
        words.then(|| Command::ShowWords(search.clone()))
    }

    fn confirm_deletion(&mut self, ui: &Ui, shell: &mut Shell) -> Option<Command> {
        let list = self.lists.get(self.chosen).filter(|_| self.is_deleting)?;
        let answer = dialog::confirm(
            ui,
            "Delete this study list?",
            "The cards that you have from it stay.",
            "Delete it",
        );
        self.is_deleting = answer.is_none();
        (answer == Some(Answer::Accept)).then(|| {
            shell.report(shell.services.study.delete_list(list));
            Command::Reload
        })
    }
}
