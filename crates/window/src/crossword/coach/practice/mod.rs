//! Practice: the plays that were missed, and new puzzles from the computer's own games.

mod puzzle;

use egui::{Rect, Ui, vec2};
use tilery_session::coach::SearchState;
use tilery_session::coach::practice::{Command, PracticeError, PuzzleSource, Session, Snapshot};

use crate::crossword::board::Places;
use crate::crossword::{list_menu, panels};
use crate::widgets::{header, label, layout};
use crate::{Reviews, Screen, Shell};
use puzzle::PuzzleBoard;

pub struct PracticeScreen {
    session: Session,
    /// There is one whenever the session has a puzzle.
    board: Option<PuzzleBoard>,
    /// In a narrow window, the page with the scores and the unseen tiles covers the board.
    shows_details: bool,
}

impl PracticeScreen {
    pub fn open(shell: &mut Shell) {
        Self::open_with(Command::Next, shell);
    }

    pub fn open_at(source: PuzzleSource, shell: &mut Shell) {
        Self::open_with(Command::ChooseSource(source), shell);
    }

    fn open_with(first: Command, shell: &mut Shell) {
        if let Some(session) = shell.report(Session::new(&shell.services.coach)) {
            let mut screen = Self { session, board: None, shows_details: false };
            screen.act(first, shell);
            shell.open(screen);
        }
    }

    fn act(&mut self, command: Command, shell: &mut Shell) {
        if let Command::Hide(word) = &command {
            crate::words::tell_hidden(shell, word);
        }
        let result = self.session.act(command);
        self.follow(result, shell);
        shell.ctx.request_repaint();
    }

    /// Brings the board up to the session, and says what went wrong, if anything did.
    fn follow(&mut self, result: Result<(), PracticeError>, shell: &mut Shell) {
        match (self.session.snapshot().puzzle, &mut self.board) {
            (Some(puzzle), Some(board)) if board.is_for(puzzle) => board.follow(puzzle, shell),
            (puzzle, board) => *board = puzzle.map(PuzzleBoard::new),
        }
        match (result, &mut self.board) {
            (Ok(()), _) => {}
            (Err(PracticeError::WrongPlay(why)), Some(board)) => board.refuse(&why, shell),
            (Err(problem), _) => shell.warn(problem),
        }
    }
}

impl Screen for PracticeScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let polled = self.session.poll();
        self.follow(polled, shell);
        // Esc takes tiles back before it leaves, so the board has the keys before the header does.
        let keyed = self.board.as_ref().map(|board| board.read_keys(ui)).unwrap_or_default();
        let Snapshot { mut source, tally, .. } = self.session.snapshot();
        let status = format!("{} waiting · {} solved", tally.waiting, tally.solved);
        let is_narrow = layout::is_narrow(ui.ctx());
        self.shows_details &= is_narrow && self.board.is_some();
        let back_to = if self.shows_details { "Board" } else { "Back" };
        let mut page = header(ui, shell, back_to, "Practice", &status);
        let sources = [
            (PuzzleSource::Missed, "Missed"),
            (PuzzleSource::Bingos, "Bingos"),
            (PuzzleSource::Leaves, "Leaves"),
            (PuzzleSource::Spots, "Spots"),
            (PuzzleSource::Endgames, "Endgames"),
        ];
        if page.tabs(ui, &mut source, &sources) {
            ui.memory_mut(egui::Memory::stop_text_input);
            self.act(Command::ChooseSource(source), shell);
        }

        let snapshot = self.session.snapshot();
        let (mut commands, mut picked) = (Vec::new(), None);
        let is_leaving = page.back && !self.shows_details;
        if let Some(puzzle) = snapshot.puzzle
            && let Some(words) = self.session.words()
            && let Some(board) = &mut self.board
        {
            if self.shows_details {
                self.shows_details = !panels::way_to_board(ui, &mut page.body) && !page.back;
                picked = list_menu::show(ui, &mut page.body, snapshot.list, shell);
                puzzle::show_scores(ui, &mut page.body, puzzle);
                commands.extend(puzzle::show_details(ui, page.body, puzzle));
            } else if is_narrow {
                self.shows_details = page.link(ui, "Details").clicked();
                commands = board.show_upright(ui, page.body, puzzle, words, keyed, shell);
                if puzzle.end.is_none() && page.link(ui, "Skip").clicked() {
                    commands.push(Command::Next);
                }
            } else {
                let mut places = Places::within(ui, page.body);
                picked = list_menu::show(ui, &mut places.side, snapshot.list, shell);
                commands = board.show_wide(ui, &places, puzzle, words, keyed, shell);
            }
        } else {
            let mut body = layout::centered(page.body, vec2(560.0, 320.0));
            picked = list_menu::show(ui, &mut body, snapshot.list, shell);
            show_absence(ui, body, &snapshot);
        }
        commands.extend(picked.map(Command::PickList));
        for command in commands {
            self.act(command, shell);
        }
        if is_leaving {
            shell.back();
        }
    }

    /// A list may have been imported, which is then on offer.
    fn uncovered(&mut self, shell: &mut Shell) {
        self.act(Command::RefreshList, shell);
    }

    fn reviews(&self) -> Reviews {
        Reviews::GoOn
    }
}

/// Says why there is no puzzle.
fn show_absence(ui: &mut Ui, place: Rect, snapshot: &Snapshot) {
    let (title, how) = match (snapshot.source, snapshot.search) {
        (PuzzleSource::Missed, SearchState::Running) => {
            ("Reviewing your last games…", "The best plays that you missed will come here.")
        }
        (PuzzleSource::Missed, _) => (
            "No missed plays are waiting",
            "Finish a game, and the best plays that you missed come here until you find them.",
        ),
        (_, SearchState::Failed) => {
            ("The search failed", "Go back and open Practice again for another try.")
        }
        (_, SearchState::Running) => ("Finding a puzzle…", "The computer is playing itself."),
        (_, SearchState::Idle) => {
            ("No puzzle was found", "The word list may be too small for one.")
        }
    };
    layout::card(ui, place, |ui| label::empty(ui, title, how));
}
