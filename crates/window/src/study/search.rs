//! Searching by length, letters, pattern and probability, and saving the search as a study list.

use anyhow::{Context, Result};
use egui::{Rect, Ui};
use tilery_session::study::{CardKind, Hit, LONGEST_NAME, Search};
use tilery_session::wording::{count, sentence, thousands};
use tilery_session::words::OpenList;

use super::{Command, quiz_texts};
use crate::Shell;
use crate::crossword::panels;
use crate::theme::BUTTON_HEIGHT;
use crate::widgets::{Answer, Button, Cell, dialog, input, label, layout};
use crate::words::{Row, WordRows};

const FIELDS: [&str; 6] = ["Length", "With", "Without", "Pattern", "From place", "Up to place"];

#[derive(Default)]
pub struct SearchTab {
    /// In the order of [`FIELDS`].
    typed: [String; 6],
    /// There is none while nothing is typed.
    found: Option<Result<Found>>,
    rows: WordRows,
    naming: Option<Naming>,
}

struct Found {
    search: Search,
    /// Each with its alphagram's place by probability, if it is the first of that alphagram.
    hits: Vec<(Option<usize>, Hit)>,
}

#[derive(Default)]
struct Naming {
    name: String,
    problem: Option<String>,
    has_been_shown: bool,
}

impl SearchTab {
    pub fn of(search: &Search) -> Self {
        let number = |number: Option<usize>| number.map(|it| it.to_string()).unwrap_or_default();
        let Search { length, contains, without, pattern, from, top } = search.clone();
        Self {
            typed: [number(length), contains, without, pattern, number(from), number(top)],
            ..Self::default()
        }
    }

    pub fn search(&mut self, shell: &Shell, list: &OpenList) {
        let is_empty = self.typed.iter().all(|text| text.trim().is_empty());
        self.found = (!is_empty).then(|| self.find(shell, list));
        let hits = self.found.iter().flatten().flat_map(|found| &found.hits);
        self.rows = WordRows::for_words_of(hits.map(|(_, hit)| hit.length()).max().unwrap_or(0));
    }

    fn find(&self, shell: &Shell, list: &OpenList) -> Result<Found> {
        let number = |text: String| match text.trim().replace(',', "").as_str() {
            "" => Ok(None),
            digits => {
                digits.parse().map(Some).ok().with_context(|| format!("{text:?} is not a number"))
            }
        };
        let [length, contains, without, pattern, from, top] = self.typed.clone();
        let search = Search {
            length: number(length)?,
            contains,
            without,
            pattern,
            from: number(from)?,
            top: number(top)?,
        };
        let hits = shell.services.study.search(list, &search)?;
        let places = (search.from.unwrap_or(1).max(1)..).zip(hits.chunk_by(Hit::is_anagram_of));
        let hits = places.flat_map(|(place, same)| {
            same.iter().enumerate().map(move |(at, &hit)| ((at == 0).then_some(place), hit))
        });
        Ok(Found { hits: hits.collect(), search })
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        body: Rect,
        shell: &mut Shell,
        list: &OpenList,
    ) -> Option<Command> {
        let command = layout::card(ui, body, |ui| {
            if self.show_fields(ui) {
                self.search(shell, list);
            }
            self.show_found(ui, shell, list)
        });
        command.or(self.ask_for_name(ui, shell, list))
    }

    /// Returns true if one has changed.
    fn show_fields(&mut self, ui: &mut Ui) -> bool {
        let across = if layout::is_narrow(ui.ctx()) { 2 } else { FIELDS.len() };
        let rows: Vec<Rect> = (0..FIELDS.len() / across).map(|_| input::row(ui)).collect();
        let places = rows.into_iter().flat_map(|row| layout::columns(row, across, 8.0));
        let mut is_changed = false;
        for ((name, text), place) in FIELDS.into_iter().zip(&mut self.typed).zip(places) {
            is_changed |= layout::within(ui, place, |ui| input::text(ui, name, text, 31)).changed();
        }
        is_changed
    }

    fn show_found(&mut self, ui: &mut Ui, shell: &mut Shell, list: &OpenList) -> Option<Command> {
        let Found { search, hits } = match &self.found {
            Some(Ok(found)) => found,
            Some(Err(problem)) => {
                label::error(ui, sentence(problem));
                return None;
            }
            None => {
                let how = "Fill in any field. In a pattern, ? is any letter and * any run of letters. Places are by probability: 1 is the likeliest to be drawn.";
                label::empty(ui, "Words will appear here", how);
                return None;
            }
        };
        let alphagrams = hits.iter().filter(|(place, _)| place.is_some()).count();
        let (words, alphagrams) = (count(hits.len(), "word"), count(alphagrams, "alphagram"));
        label::quiet(ui, format!("{}: {words} in {alphagrams}", sentence(search.description())));
        let mut room = ui.available_rect_before_wrap();
        let buttons = layout::cut_bottom(&mut room, BUTTON_HEIGHT, 8.0);
        let row = |at: usize| {
            let (place, hit) = hits[at];
            Row::of(list.entry(&hit.word()), Cell::Quiet(place.map(thousands).unwrap_or_default()))
        };
        let has_hidden =
            layout::within(ui, room, |ui| self.rows.show(ui, shell, list, hits.len(), row));

        let [anagrams, hooks] = quiz_texts(ui);
        let texts = [anagrams, hooks, "Save as a list…"];
        let mut places = panels::button_places(ui, buttons, &texts).into_iter();
        let [anagrams, hooks, save] = [
            Button::new(texts[0]).named("Anagram quiz"),
            Button::new(texts[1]).named("Hook quiz"),
            Button::primary(texts[2]),
        ]
        .map(|button| {
            places
                .next()
                .is_some_and(|place| button.enabled(!hits.is_empty()).at(ui, place).clicked())
        });
        if save {
            self.naming = Some(Naming::default());
        }
        if anagrams || hooks {
            return Some(Command::Quiz(
                search.clone(),
                if hooks { CardKind::Hooks } else { CardKind::Anagrams },
            ));
        }
        has_hidden.then_some(Command::Reload)
    }

    fn ask_for_name(&mut self, ui: &Ui, shell: &mut Shell, list: &OpenList) -> Option<Command> {
        let (Some(naming), Some(Ok(Found { search, .. }))) = (&mut self.naming, &self.found) else {
            return None;
        };
        let mut answer = None;
        let dismissed = dialog::show(ui, "Save as a study list", 440.0, |ui| {
            label::quiet(ui, sentence(search.description()));
            let field = input::text(ui, "Name of the list", &mut naming.name, LONGEST_NAME);
            let is_entered = input::entered(&field);
            if !std::mem::replace(&mut naming.has_been_shown, true) || is_entered {
                field.request_focus();
            }
            if let Some(problem) = &naming.problem {
                label::error(ui, problem);
            }
            answer = dialog::buttons(ui, "Save", Some("Cancel"))
                .or(is_entered.then_some(Answer::Accept));
        });
        if answer.or(dismissed.then_some(Answer::Decline))? == Answer::Accept {
            match shell.services.study.save_list(&naming.name, search, list) {
                Ok(name) => shell.tell(format!("{name} is among your study lists")),
                Err(problem) => {
                    naming.problem = Some(sentence(problem));
                    return None;
                }
            }
        }
        self.naming = None;
        Some(Command::Reload)
    }
}
