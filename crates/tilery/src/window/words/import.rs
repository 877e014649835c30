//! The dialog that imports a word list, off the window's thread.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};

use anyhow::Result;
use eframe::egui::{ProgressBar, Ui};
use tilery_lexicon::Import;
use tilery_store::words::WordList;
use tilery_tiles::TileSet;

use crate::background;
use crate::window::widgets::{dialog, input, label};
use crate::window::{Shell, theme};
use crate::wording::sentence;
use crate::{files, word_lists};

pub struct Importer {
    path: PathBuf,
    name: String,
    language: &'static str,
    stage: Stage,
}

enum Stage {
    Choosing { problem: Option<String> },
    Reading { done: f32, news: Receiver<News> },
    Finished { report: Vec<String> },
}

enum News {
    Progress(f32),
    Read(Result<Import>),
}

impl Importer {
    pub fn new(path: &Path) -> Self {
        let name: String = files::stem(path).chars().take(word_lists::LONGEST_NAME).collect();
        let language = TileSet::languages().find(|language| name.to_lowercase().contains(language));
        let stage = Stage::Choosing { problem: None };
        Self { path: path.to_owned(), name, language: language.unwrap_or("english"), stage }
    }

    /// Returns true once the dialog is closed.
    pub fn show(&mut self, ui: &Ui, shell: &Shell, lists: &[WordList]) -> bool {
        self.hear_news(shell);
        let mut closed = false;
        let dismissed = dialog::show(ui, "Import", 480.0, |ui| match &self.stage {
            Stage::Choosing { .. } => match self.show_choices(ui, lists) {
                Some(true) => self.start(shell),
                answer => closed = answer.is_some(),
            },
            Stage::Reading { done, .. } => {
                ui.add(ProgressBar::new(*done).fill(theme::ACCENT_FILL).desired_height(10.0))
                    .accessible_name("Importing");
                label::quiet(ui, format!("Reading the words: {:.0}%. Esc cancels.", done * 100.0));
            }
            Stage::Finished { report } => {
                for line in report {
                    label::body(ui, line);
                }
                closed = dialog::buttons(ui, "Done", None).is_some();
            }
        });
        closed || dismissed
    }

    fn show_choices(&mut self, ui: &mut Ui, lists: &[WordList]) -> Option<bool> {
        label::quiet(ui, self.path.display().to_string());
        let entered = input::entered(&input::text(
            ui,
            "Name of the list",
            &mut self.name,
            word_lists::LONGEST_NAME,
        ));
        let languages: Vec<_> =
            TileSet::languages().map(|language| (language, sentence(language))).collect();
        input::setting(ui, "Its language", |ui| {
            input::menu(ui, "Language", 200.0, &mut self.language, &languages)
        });
        if let Stage::Choosing { problem: Some(problem) } = &self.stage {
            label::error(ui, problem);
        } else if lists.iter().skip(1).any(|list| list.name.eq_ignore_ascii_case(self.name.trim()))
        {
            label::quiet(ui, "This will replace the list that has that name.");
        }
        dialog::buttons(ui, "Import", Some("Cancel")).or(entered.then_some(true))
    }

    fn start(&mut self, shell: &Shell) {
        let (sender, news) = mpsc::channel();
        let (path, name, language, ctx) =
            (self.path.clone(), self.name.clone(), self.language, shell.ctx.clone());
        let files = shell.env.files.clone();
        background::spawn(move || {
            // Nobody listens after a cancel, and then nothing is saved.
            let tell = |news| {
                if sender.send(news).is_ok() {
                    ctx.request_repaint_after_secs(0.05);
                }
            };
            let read = |tiles| {
                word_lists::read(&files, &path, &name, &tiles, |done| tell(News::Progress(done)))
            };
            tell(News::Read(files.tile_set(language).and_then(read)));
        });
        self.stage = Stage::Reading { done: 0.0, news };
    }

    fn hear_news(&mut self, shell: &Shell) {
        while let Stage::Reading { done, news } = &mut self.stage
            && let Ok(news) = news.try_recv()
        {
            match news {
                News::Progress(now) => *done = now,
                News::Read(read) => {
                    let save = |import: Import| {
                        shell.store.save_word_list(
                            &import.lexicon,
                            self.language,
                            &import.definitions,
                        )?;
                        Ok(Stage::Finished { report: word_lists::report(&import) })
                    };
                    let retry = |error| Stage::Choosing { problem: Some(sentence(error)) };
                    self.stage = read.and_then(save).unwrap_or_else(retry);
                }
            }
        }
    }
}
