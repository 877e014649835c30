//! The coach in the window: its front page, and the panels that other screens show.

mod analysis;
mod notes;
mod position;
mod practice;
mod progress;
mod recorder;
mod review;

use egui::{Rect, Ui, vec2};
use tilery_session::coach::backlog;
use tilery_session::coach::practice::{PracticeScore, tally};
use tilery_session::crossword::GameId;
use tilery_session::study::Deck;
use tilery_session::wording::count;

pub use analysis::Analysis;
pub use notes::NoteDialog;
pub use position::PositionScreen;
pub use practice::PracticeScreen;
pub use recorder::{NewSheetDialog, RecorderScreen};
pub use review::ReviewPanel;

use super::games::{GamesScreen, Tab};
use super::viewer::ViewerScreen;
use crate::card::Opener;
use crate::study::{JudgeScreen, StudyScreen};
use crate::theme::{self, BUTTON_HEIGHT, GAP};
use crate::widgets::tile::{self, Look};
use crate::widgets::{Button, FilePicker, header, label, layout};
use crate::{Reviews, Screen, Shell, words};
use progress::ProgressScreen;

const NARROW_CARD_HEIGHT: f32 = 184.0;
/// The tiles of all titles are as large as this many can be.
const LONGEST_TITLE: usize = 8;

#[derive(Default)]
pub struct CoachScreen {
    last_game: Option<GameId>,
    puzzles: PracticeScore,
    deck: Deck,
    /// That of the background reviews, which add cards and puzzles, when those were counted.
    revision: u64,
    picker: Option<FilePicker>,
    /// While the player is asked who plays the game to be recorded.
    new_sheet: Option<NewSheetDialog>,
}

impl CoachScreen {
    pub fn open(shell: &mut Shell) {
        let mut screen = Self::default();
        screen.uncovered(shell);
        shell.open(screen);
    }

    fn practice_blurb(&self) -> String {
        let blurb = "Plays that you missed come back until you find them. Or try a new puzzle.";
        match self.puzzles {
            PracticeScore { waiting: 0, solved: 0 } => blurb.to_owned(),
            PracticeScore { waiting, solved } => {
                format!("{blurb} {} waiting, {solved} solved.", count(waiting, "puzzle"))
            }
        }
    }
}

/// A card with a word in tiles, and buttons along its foot. Returns which of those were clicked.
fn card<const N: usize>(
    ui: &mut Ui,
    mut rect: Rect,
    word: &str,
    blurb: &str,
    buttons: [Button; N],
) -> [bool; N] {
    ui.painter().rect_filled(rect, theme::CARD_RADIUS, theme::colors(ui.ctx()).card);
    rect = rect.shrink(layout::padding(ui.ctx()));
    let (side, gap) = if layout::is_narrow(ui.ctx()) { (30.0, 6.0) } else { (38.0, 10.0) };
    let mut row = layout::cut_bottom(&mut rect, BUTTON_HEIGHT, 10.0);
    let widths = buttons.each_ref().map(|button| button.natural_width(ui));
    let scale = (row.width() - (N - 1) as f32 * 6.0) / widths.iter().sum::<f32>();
    let mut places = widths.into_iter().map(|width| layout::cut_left(&mut row, width * scale, 6.0));
    let side = tile::side_within(rect, LONGEST_TITLE).min(side);
    let title = layout::cut_top(&mut rect, side, gap + 4.0);
    let half_width = title.height() * (1.11 * word.len() as f32 - 0.11) / 2.0;
    let middle = title.left_center() + vec2(half_width, 0.0);
    tile::paint_word(ui.painter(), middle, title.height(), word, Look::plain);
    layout::within(ui, rect, |ui| label::quiet(ui, blurb));
    buttons.map(|button| places.next().is_some_and(|place| button.at(ui, place).clicked()))
}

impl CoachScreen {
    /// Shows the six cards in those `places`, and opens what is chosen on them.
    fn show_cards(&mut self, ui: &mut Ui, places: &[Rect], shell: &mut Shell) {
        let blurb =
            "See what each turn of a game could have been, and why the worst three cost so much.";
        let last = Button::primary("Last game").enabled(self.last_game.is_some());
        let buttons = [
            last,
            Button::new("Others").named("Other games"),
            Button::new("A file…").named("A GCG file…"),
        ];
        let [last, games, file] = card(ui, places[0], "REVIEW", blurb, buttons);
        let buttons = [Button::new("Practise")];
        let [practise] = card(ui, places[1], "PRACTICE", &self.practice_blurb(), buttons);
        let blurb = format!(
            "Learn words with cards, and those that you miss in your games. {}",
            self.deck.sentence()
        );
        let [study] = card(ui, places[2], "STUDY", &blurb, [Button::new("Study words")]);
        let blurb = "Your rating and scores over time, and what you lose the most points to.";
        let [progress] = card(ui, places[3], "PROGRESS", blurb, [Button::new("See your progress")]);
        let blurb =
            "Type any position or paste it as CGP, and see its best plays and their win chances.";
        let [set_up] = card(ui, places[4], "ANALYSIS", blurb, [Button::new("Set up a position")]);
        let blurb = "Write down a game from a real board, with or without the racks, and review or export it.";
        let buttons =
            [Button::new("Record a game"), Button::new("Recorded").named("Recorded games")];
        let [record, recorded] = card(ui, places[5], "RECORD", blurb, buttons);

        if last && let Some(id) = self.last_game {
            super::review_game(shell, id);
        } else if games {
            GamesScreen::open_at(shell, Tab::Finished);
        } else if file {
            self.picker = Some(FilePicker::to_open("Review a GCG record"));
        } else if practise {
            PracticeScreen::open(shell);
        } else if study {
            StudyScreen::open(shell);
        } else if progress {
            ProgressScreen::open(shell);
        } else if set_up {
            PositionScreen::open_kept(shell);
        } else if record {
            self.new_sheet = shell.report(NewSheetDialog::new(shell));
        } else if recorded {
            GamesScreen::open_at(shell, Tab::Recorded);
        }
    }
}

impl Screen for CoachScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if backlog::status(&shell.services.coach).revision != self.revision {
            self.uncovered(shell);
        }
        let mut page = header(ui, shell, "Menu", "Coach", "");
        if layout::is_narrow(ui.ctx()) {
            layout::stack(ui, page.body, "cards", |ui| {
                let size = vec2(ui.available_width(), NARROW_CARD_HEIGHT);
                let places = [size; 6].map(|size| ui.allocate_space(size).1);
                self.show_cards(ui, &places, shell);
            });
        } else {
            let rows = layout::rows(layout::centered(page.body, vec2(1160.0, 500.0)), 2, GAP);
            let places: Vec<Rect> = rows.flat_map(|row| layout::columns(row, 3, GAP)).collect();
            self.show_cards(ui, &places, shell);
        }
        let links: [(Opener, &str); 2] =
            [(words::open_finder, "Word finder"), (JudgeScreen::open, "Word judge")];
        if let Some(open) = page.links(ui, &links) {
            open(shell);
        } else if page.back {
            shell.back();
        }
        if let Some(viewer) =
            FilePicker::show(&mut self.picker, ui, |path| ViewerScreen::of_file(path, shell))
        {
            viewer.reviewing().open(shell);
        }
        NewSheetDialog::show(&mut self.new_sheet, ui, shell);
    }

    fn uncovered(&mut self, shell: &mut Shell) {
        (_, self.last_game) =
            shell.report(shell.services.crossword.finished_games()).unwrap_or_default();
        self.deck = shell.report(shell.services.study.deck()).unwrap_or_default();
        self.revision = backlog::status(&shell.services.coach).revision;
        self.puzzles = shell.report(tally(&shell.services.coach)).unwrap_or_default();
    }

    fn reviews(&self) -> Reviews {
        Reviews::Begin
    }
}
