//! The word finder, the word lists and the player's own words.

mod finder;
mod import;
mod lists;
mod meaning;
mod own;
#[cfg(test)]
mod tests;

use std::path::Path;

use egui::Ui;
use tilery_lexicon::Lexicon;
use tilery_store::words::WordList;

pub use meaning::Meaning;

use super::widgets::{header, input, layout};
use super::{Screen, Shell};

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Lists,
    Finder,
    Own,
}

struct Words {
    tab: Tab,
    all_lists: Vec<WordList>,
    /// The list that the finder searches and that own words go to.
    lexicon: Lexicon,
    lists: lists::Lists,
    finder: finder::Finder,
    own: own::Own,
}

/// Opens the word lists, where one can be imported.
pub fn open(shell: &mut Shell) {
    open_at(shell, Tab::Lists);
}

pub fn open_finder(shell: &mut Shell) {
    open_at(shell, Tab::Finder);
}

fn open_at(shell: &mut Shell, tab: Tab) {
    let (lists, finder, own) = Default::default();
    let mut screen =
        Words { tab, all_lists: Vec::new(), lexicon: Lexicon::english(), lists, finder, own };
    let name = shell.env.word_list().to_owned();
    screen.load(shell, &name);
    shell.open(screen);
}

impl Words {
    /// Reads the lists again, and turns to the one called `name` if it is still there.
    fn load(&mut self, shell: &mut Shell, name: &str) {
        let store = shell.store.clone();
        self.all_lists = shell.report(store.word_lists()).unwrap_or_default();
        let is_there = self.all_lists.iter().any(|list| list.name.eq_ignore_ascii_case(name));
        let name = if is_there { name } else { Lexicon::BUILT_IN };
        self.lexicon = shell.report(store.lexicon(name)).unwrap_or_else(Lexicon::english);
        self.own.load(shell, &self.lexicon);
        self.finder.search(&self.lexicon);
    }
}

impl Screen for Words {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let mut page = header(ui, shell, "Back", "Words", "");
        if page.back {
            shell.back();
        }
        let tabs = [(Tab::Finder, "Finder"), (Tab::Own, "My words"), (Tab::Lists, "Lists")];
        let mut name = self.lexicon.name().to_owned();
        let mut stale = page.tabs(ui, &mut self.tab, &tabs);
        if self.tab != Tab::Lists && self.all_lists.len() > 1 {
            let options: Vec<_> =
                self.all_lists.iter().map(|list| (list.name.clone(), list.name.clone())).collect();
            let place = layout::cut_right(&mut page.bar, 200.0, 0.0);
            stale |= layout::within(ui, place, |ui| {
                input::menu(ui, "Word list", 200.0, &mut name, &options)
            });
        }
        layout::card(ui, layout::narrowed(page.body, 900.0), |ui| match self.tab {
            Tab::Lists => stale |= self.lists.show(ui, shell, &self.all_lists),
            Tab::Finder => self.finder.show(ui, shell, &self.lexicon),
            Tab::Own => stale |= self.own.show(ui, shell, &mut self.lexicon),
        });
        if stale {
            self.load(shell, &name);
        }
    }

    fn take_dropped(&mut self, shell: &mut Shell, path: &Path) -> bool {
        self.tab = Tab::Lists;
        self.lists.import(path, shell);
        true
    }
}
