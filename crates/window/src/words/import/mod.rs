//! The dialog that imports a word list. It reads off the window's thread, and shows what it found
//! before anything is saved.

mod choices;

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};

use anyhow::{Result, bail, ensure};
use egui::{ProgressBar, ScrollArea, Ui, vec2};
use tilery_lexicon::{ColumnSample, Doubt, Import};
use tilery_session::background;
use tilery_session::files;
use tilery_session::wording::sentence;
use tilery_session::words::import::{self as word_lists, Source, report};
use tilery_store::words::WordList;

use crate::widgets::{Answer, dialog, input, label, layout};
use crate::{Shell, theme};
use choices::Choices;

/// The findings keep this height, so that the controls stay put while the file is read again.
const FINDINGS_HEIGHT: f32 = 180.0;
const WHICH_COLUMN: &str = "More than one column could hold the words: choose where they are.";

pub struct Importer {
    path: PathBuf,
    name: String,
    choices: Choices,
    columns: Vec<ColumnSample>,
    stage: Stage,
    /// Why the list was not saved when that was last tried.
    problem: Option<String>,
}

enum Stage {
    Reading { done: f32, news: Receiver<News> },
    Unreadable(String),
    Read { import: Box<Import>, sample: String, note: Option<String> },
}

enum News {
    Columns(Vec<ColumnSample>),
    Progress(f32),
    Finished(Stage),
}

impl Importer {
    pub fn new(path: &Path, shell: &Shell) -> Self {
        let choices = Choices::new(path, &shell.env.files);
        Self {
            path: path.to_owned(),
            name: files::stem(path).chars().take(word_lists::LONGEST_NAME).collect(),
            stage: start_reading(path, &choices, shell),
            choices,
            columns: Vec::new(),
            problem: None,
        }
    }

    /// Returns true once the dialog is closed.
    pub fn show(&mut self, ui: &Ui, shell: &mut Shell, lists: &[WordList]) -> bool {
        self.hear_news();
        let (mut changed, mut answer) = (false, None);
        if self.choices.is_picking() {
            changed = self.choices.show_picker(ui, &shell.env.files);
        } else if dialog::show(ui, "Import", 640.0, |ui| {
            label::quiet(ui, self.path.file_name().unwrap_or_default().to_string_lossy());
            let field = input::setting(ui, "Call the list", |ui| {
                let (_, place) = ui.allocate_space(vec2(choices::WIDTH, input::HEIGHT));
                layout::within(ui, place, |ui| {
                    input::text(ui, "Name of the list", &mut self.name, word_lists::LONGEST_NAME)
                })
            });
            changed = self.choices.show(ui, &self.columns);
            ui.separator();
            let replaced = word_lists::replaced(lists, &self.name);
            ScrollArea::vertical()
                .min_scrolled_height(FINDINGS_HEIGHT)
                .max_height(FINDINGS_HEIGHT)
                .auto_shrink(false)
                .show(ui, |ui| self.show_findings(ui, replaced));
            let action = if replaced.is_some() { "Replace" } else { "Import list" };
            answer = dialog::buttons(ui, action, Some("Cancel"))
                .or(input::entered(&field).then_some(Answer::Accept));
        }) {
            return true;
        }
        if changed {
            self.stage = start_reading(&self.path, &self.choices, shell);
            self.problem = None;
        } else if answer == Some(Answer::Accept) && matches!(self.stage, Stage::Read { .. }) {
            self.problem = self.save(shell).err().map(|error| sentence(error) + ".");
            return self.problem.is_none();
        }
        answer == Some(Answer::Decline)
    }

    fn show_findings(&self, ui: &mut Ui, replaced: Option<&WordList>) {
        ui.spacing_mut().item_spacing.y = 4.0;
        if let Some(problem) = &self.problem {
            label::error(ui, problem);
        }
        match &self.stage {
            Stage::Reading { done, .. } => {
                ui.add(ProgressBar::new(*done).fill(theme::ACCENT_FILL).desired_height(10.0))
                    .accessible_name("Importing");
                label::quiet(ui, format!("Reading the words: {:.0}%.", done * 100.0));
            }
            Stage::Unreadable(why) => {
                label::error(ui, why);
            }
            Stage::Read { import, sample, note } => {
                for doubt in &import.doubts {
                    match doubt {
                        Doubt::Columns(_) => label::error(ui, WHICH_COLUMN),
                        doubt => label::error(ui, format!("Check the words: {doubt}.")),
                    };
                }
                if let Some(old) = replaced {
                    label::body(ui, report::replaces(old));
                }
                label::body(ui, report::found(import, self.choices.tiles.name()));
                label::strong(ui, sample);
                for line in report::details(import).iter().chain(note) {
                    label::quiet(ui, line);
                }
            }
        }
    }

    fn save(&mut self, shell: &mut Shell) -> Result<()> {
        let Stage::Read { import, .. } = &mut self.stage else { bail!("nothing has been read") };
        ensure!(word_lists::rival_columns(import).is_none(), "nothing was imported yet");
        import.lexicon = import.lexicon.renamed(word_lists::checked_name(&self.name)?);
        let store = word_lists::store_beside_games(&shell.store)?;
        store.save_word_list_with_tiles(
            &import.lexicon,
            &self.choices.tiles,
            &import.definitions,
        )?;
        shell.tell(report::kept(import));
        Ok(())
    }

    fn hear_news(&mut self) {
        while let Stage::Reading { done, news } = &mut self.stage
            && let Ok(news) = news.try_recv()
        {
            match news {
                News::Columns(columns) => self.columns = columns,
                News::Progress(now) => *done = now,
                News::Finished(stage) => self.stage = stage,
            }
        }
    }
}

fn start_reading(path: &Path, choices: &Choices, shell: &Shell) -> Stage {
    let (sender, news) = mpsc::channel();
    let (path, tiles, column) = (path.to_owned(), choices.tiles.clone(), choices.column.clone());
    let (mut files, ctx) = (shell.env.files.clone(), shell.ctx.clone());
    files.encoding = choices.encoding;
    background::spawn(move || {
        // Nobody listens once the dialog is closed or a choice has changed.
        let tell = |news| {
            if sender.send(news).is_ok() {
                ctx.request_repaint_after_secs(0.05);
            }
        };
        let read = Source::open(&files, &path, &tiles).and_then(|source| {
            tell(News::Columns(source.columns()));
            let import = source.read("", column.as_ref(), |done| tell(News::Progress(done)))?;
            Ok((import, source.note_on_encoding()))
        });
        tell(News::Finished(match read {
            Ok((import, note)) => Stage::Read {
                sample: report::sample(&import).join("  "),
                import: import.into(),
                note,
            },
            Err(error) => Stage::Unreadable(format!("{error:#}.")),
        }));
    });
    Stage::Reading { done: 0.0, news }
}
