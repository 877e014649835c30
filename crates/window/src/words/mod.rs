//! The word finder, the word lists and the player's own words.

mod finder;
mod hiding;
mod import;
mod lists;
mod meaning;
mod own;
mod rows;
#[cfg(test)]
mod tests;

use std::path::Path;

use egui::Ui;
use tilery_lexicon::Lexicon;
use tilery_session::words::{OpenList, WordList};

pub use hiding::{hide_link, hide_word, tell_hidden};
pub use meaning::Meaning;
pub(crate) use rows::{Row, WordRows};

use super::widgets::{header, input, layout};
use super::{Screen, Shell};
use finder::FinderTab;
use lists::ListsTab;
use own::OwnWordsTab;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Lists,
    Finder,
    OwnWords,
}

struct WordsScreen {
    tab: Tab,
    all_lists: Vec<WordList>,
    /// The list that the finder searches and that own words go to.
    list: OpenList,
    lists: ListsTab,
    finder: FinderTab,
    own_words: OwnWordsTab,
}

/// Opens the word lists, where one can be imported.
pub fn open(shell: &mut Shell) {
    open_at(shell, Tab::Lists);
}

pub fn open_finder(shell: &mut Shell) {
    open_at(shell, Tab::Finder);
}

fn open_at(shell: &mut Shell, tab: Tab) {
    let list = OpenList::built_in();
    let mut screen = WordsScreen {
        tab,
        all_lists: Default::default(),
        list,
        lists: Default::default(),
        finder: Default::default(),
        own_words: Default::default(),
    };
    let name = shell.services.words.usual_name().to_owned();
    screen.load(shell, &name);
    shell.open(screen);
}

impl WordsScreen {
    /// Reads the lists again, and turns to the one called `name` if it is still there.
    fn load(&mut self, shell: &mut Shell, name: &str) {
        let words = shell.services.words.clone();
        self.all_lists = shell.report(words.lists()).unwrap_or_default();
        let is_there = self.all_lists.iter().any(|list| list.name.eq_ignore_ascii_case(name));
        let name = if is_there { name } else { Lexicon::BUILT_IN };
        self.list = shell.report(words.open(name)).unwrap_or_else(OpenList::built_in);
        self.own_words.load(shell, &self.list);
        self.finder.search(&self.list);
    }
}

impl Screen for WordsScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let mut page = header(ui, shell, "Back", "Words", "");
        if page.back {
            shell.back();
        }
        let tabs = [(Tab::Finder, "Finder"), (Tab::OwnWords, "My words"), (Tab::Lists, "Lists")];
        let mut name = self.list.name().to_owned();
        let mut is_stale = page.tabs(ui, &mut self.tab, &tabs);
        if self.tab != Tab::Lists && self.all_lists.len() > 1 {
            let options: Vec<_> =
                self.all_lists.iter().map(|list| (list.name.clone(), list.name.clone())).collect();
            let place = layout::cut_right(&mut page.bar, 200.0, 0.0);
            is_stale |= layout::within(ui, place, |ui| {
                input::menu(ui, "Word list", 200.0, &mut name, &options)
            });
        }
        layout::card(ui, layout::narrowed(page.body, 900.0), |ui| match self.tab {
            Tab::Lists => is_stale |= self.lists.show(ui, shell, &self.all_lists),
            Tab::Finder => is_stale |= self.finder.show(ui, shell, &self.list),
            Tab::OwnWords => is_stale |= self.own_words.show(ui, shell, &mut self.list),
        });
        if is_stale {
            self.load(shell, &name);
        }
    }

    fn take_dropped(&mut self, shell: &mut Shell, path: &Path) -> bool {
        self.tab = Tab::Lists;
        self.lists.import(path, shell);
        true
    }
}
