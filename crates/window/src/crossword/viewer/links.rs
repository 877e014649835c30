//! What the header of a record leads to.

use std::path::Path;

use egui::Ui;
use tilery_session::coach::viewing::Command;

use super::{Tab, ViewerScreen};
use crate::Shell;
use crate::crossword::coach::{NoteDialog, PositionScreen};
use crate::crossword::export::{self, Export};
use crate::crossword::panels;
use crate::widgets::{FilePicker, Page};

#[derive(Clone, Copy)]
enum Link {
    Export,
    CopyPosition,
    WebPage,
    EditPosition,
    /// Of the best move in the review's turn.
    HideWord,
    /// On the turn that is analysed or reviewed.
    Note,
    Variation,
    KeepVariation,
}

impl ViewerScreen {
    pub(super) fn show_links(
        &mut self,
        ui: &mut Ui,
        page: &mut Page,
        is_board_page: bool,
        shell: &mut Shell,
    ) {
        let links = self.links(is_board_page);
        let links: Vec<_> = links.iter().map(|(link, text)| (*link, text.as_str())).collect();
        if let Some(link) = page.links(ui, &links) {
            self.follow_link(link, shell);
        }
    }

    fn links(&self, is_board_page: bool) -> Vec<(Link, String)> {
        let snapshot = self.session.snapshot();
        let mut links =
            vec![(Link::Export, "Export".into()), (Link::CopyPosition, "Copy position".into())];
        if let (Tab::Review, Some(Ok(review))) = (self.tab, &self.review) {
            links.push((Link::WebPage, "Web page".into()));
            if is_board_page && let Some(word) = review.best_word(snapshot.step) {
                links.push((Link::HideWord, format!("Hide {word}")));
            }
        } else {
            links.push((Link::EditPosition, "Edit position".into()));
        }
        match snapshot.branch {
            Some(_) if self.session.can_keep_variation() => {
                links.push((Link::KeepVariation, "Keep as a note".into()))
            }
            None if !snapshot.is_over() => links.push((Link::Variation, "Try a variation".into())),
            _ => {}
        }
        if snapshot.branch.is_none()
            && self.tab != Tab::Moves
            && snapshot.step < snapshot.record.entries.len()
        {
            links.push((Link::Note, "Note…".into()));
        }
        links
    }

    fn follow_link(&mut self, link: Link, shell: &mut Shell) {
        let snapshot = self.session.snapshot();
        match link {
            Link::Export => {
                let own_file = self
                    .file
                    .as_deref()
                    .filter(|_| self.session.has_sheet() && !self.is_in_variation());
                self.export = match own_file {
                    Some(file) => Export::to(snapshot.record.clone(), file),
                    None => Export::of(snapshot.record.clone(), shell),
                };
            }
            Link::CopyPosition => panels::copy_position(&snapshot.position, shell),
            Link::WebPage => {
                let file = export::file_name(&snapshot.record, "html", shell);
                self.page_picker =
                    Some(FilePicker::to_write("Save the review as a web page", file));
            }
            // It has just been set up, on the screen below.
            Link::EditPosition if self.moves.is_empty() && self.tab == Tab::Analysis => {
                shell.back()
            }
            Link::EditPosition => PositionScreen::open(shell, snapshot.position_to_edit()),
            Link::HideWord => {
                if let Some(Ok(review)) = &mut self.review {
                    review.hide_best_word(snapshot.step, shell);
                }
            }
            Link::Note => self.note = NoteDialog::for_entry(&snapshot.record, snapshot.step),
            Link::Variation => self.begin_variation(shell),
            Link::KeepVariation => {
                if self.act(Command::KeepVariation, shell) {
                    self.tab = Tab::Moves;
                    self.go_to(self.session.snapshot().step + 1, shell);
                }
            }
        }
    }

    /// With the move that is chosen in the analysis, if one is.
    fn begin_variation(&mut self, shell: &mut Shell) {
        let analysis = self.analysis.as_ref().and_then(|it| it.as_ref().ok());
        let chosen = analysis.and_then(|it| it.chosen()).cloned();
        if self.act(Command::BeginVariation, shell) {
            (self.tab, self.is_at_board) = (Tab::Analysis, false);
            if let Some(mv) = chosen {
                self.act(Command::Vary(mv), shell);
            }
        }
    }

    pub(super) fn ask_where_the_page_goes(&mut self, ui: &Ui, shell: &mut Shell) {
        let (Some(Ok(review)), record) = (&mut self.review, &self.session.snapshot().record) else {
            return;
        };
        let write =
            |path: &Path| review.write_page(path, record).map(|()| path.display().to_string());
        if let Some(path) = FilePicker::show(&mut self.page_picker, ui, write) {
            shell.tell(format!("Wrote {path}"));
        }
    }
}
