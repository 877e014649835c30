//! Learning words: the cards that are due, study lists, the search, quizzes and the word judge.

mod cards;
mod judge;
mod quiz;
mod search;
#[cfg(test)]
mod tests;

use egui::{Rect, Ui};
use tilery_session::coach::ListChoice;
use tilery_session::study::quiz::Quiz;
use tilery_session::study::{CardKind, Search};
use tilery_session::words::OpenList;

pub(crate) use judge::JudgeScreen;

use crate::crossword::list_menu;
use crate::widgets::{header, layout};
use crate::{Reviews, Screen, Shell};
use cards::CardsTab;
use quiz::{QuizScreen, Subject};
use search::SearchTab;

pub(crate) struct StudyScreen {
    tab: Tab,
    words: ChosenWords,
    cards: CardsTab,
    search: SearchTab,
}

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Cards,
    Search,
}

/// What a tab asks of the screen.
enum Command {
    QuizDue,
    Quiz(Search, CardKind),
    ShowWords(Search),
    /// A list was saved or deleted, or a word hidden.
    Reload,
}

/// The word list that is studied or judged by: the one that was used last, until another is picked.
struct ChosenWords {
    choice: ListChoice,
    list: OpenList,
}

/// Opens a quiz that has been set up elsewhere.
pub fn open_quiz(shell: &mut Shell, quiz: Quiz) {
    shell.open(QuizScreen::new(quiz, None));
}

/// What the buttons for the two kinds of quiz say.
fn quiz_texts(ui: &Ui) -> [&'static str; 2] {
    if layout::is_narrow(ui.ctx()) { ["Anagrams", "Hooks"] } else { ["Anagram quiz", "Hook quiz"] }
}

impl ChosenWords {
    fn load(shell: &mut Shell) -> Self {
        let choice = shell.report(ListChoice::last_used(&shell.services.coach));
        Self::of(choice.unwrap_or_default(), shell)
    }

    fn of(choice: ListChoice, shell: &mut Shell) -> Self {
        let list = choice.name().and_then(|name| shell.report(shell.services.words.open(name)));
        Self { choice, list: list.unwrap_or_else(OpenList::built_in) }
    }

    /// Takes its strip off the top of `body`. Returns true if another list was picked.
    fn show(&mut self, ui: &mut Ui, body: &mut Rect, shell: &mut Shell) -> bool {
        let Some(name) = list_menu::show(ui, body, &self.choice, shell) else { return false };
        let remembered = self.choice.pick(&shell.services.coach, &name);
        shell.report(remembered);
        *self = Self::of(self.choice.clone(), shell);
        true
    }
}

impl StudyScreen {
    pub fn open(shell: &mut Shell) {
        let (words, cards, search) =
            (ChosenWords::load(shell), CardsTab::default(), SearchTab::default());
        let mut screen = Self { tab: Tab::Cards, words, cards, search };
        screen.cards.load(shell, &screen.words.list);
        shell.open(screen);
    }

    fn handle(&mut self, command: Command, shell: &mut Shell) {
        match command {
            Command::QuizDue => QuizScreen::open(Subject::Due, shell),
            Command::Quiz(search, kind) => {
                QuizScreen::open(
                    Subject::Search { list: self.words.list.clone(), search, kind },
                    shell,
                );
            }
            Command::ShowWords(search) => {
                (self.tab, self.search) = (Tab::Search, SearchTab::of(&search));
                self.search.search(shell, &self.words.list);
            }
            Command::Reload => {
                self.words = ChosenWords::of(self.words.choice.clone(), shell);
                self.follow_list(shell);
            }
        }
    }

    fn follow_list(&mut self, shell: &mut Shell) {
        self.cards.load(shell, &self.words.list);
        self.search.search(shell, &self.words.list);
    }
}

impl Screen for StudyScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let mut page = header(ui, shell, "Back", "Study", "");
        page.tabs(ui, &mut self.tab, &[(Tab::Cards, "Cards"), (Tab::Search, "Search")]);
        let mut body = layout::narrowed(page.body, 900.0);
        // With only one list there is no choice, and a phone needs the room.
        if self.words.choice.offered().len() > 1 && self.words.show(ui, &mut body, shell) {
            self.follow_list(shell);
        }
        let command = match self.tab {
            Tab::Cards => self.cards.show(ui, body, shell),
            Tab::Search => {
                ui.push_id("search", |ui| self.search.show(ui, body, shell, &self.words.list)).inner
            }
        };
        if let Some(command) = command {
            self.handle(command, shell);
        } else if page.back {
            shell.back();
        }
    }

    fn uncovered(&mut self, shell: &mut Shell) {
        self.words = ChosenWords::load(shell);
        self.follow_list(shell);
    }

    fn reviews(&self) -> Reviews {
        Reviews::GoOn
    }
}
