//! A quiz: one card at a time, and its answers once it is over.

mod anagram;
mod answers;
mod hooks;
mod tiles;

use anyhow::Result;
use egui::{Align2, Key, Rect, Ui, vec2};
use tilery_session::study::quiz::{Answered, Command, Question, Quiz, Scene};
use tilery_session::study::{CardKind, Round, Search};
use tilery_session::wording::{sentence, thousands};
use tilery_session::words::OpenList;

use crate::crossword::board::{BoardView, Places};
use crate::crossword::panels;
use crate::theme::{self, BUTTON_HEIGHT};
use crate::widgets::keys::{self, Typed};
use crate::widgets::{Button, header, label, layout};
use crate::words::WordRows;
use crate::{Reviews, Screen, Shell};
use anagram::AnagramPad;
use hooks::HookPad;

/// How many cards a round has. Another is one click away.
const ROUND: u32 = 50;

pub struct QuizScreen {
    quiz: Quiz,
    /// What another round would be on.
    subject: Option<Subject>,
    anagram: AnagramPad,
    hooks: HookPad,
    /// The card whose answers are showing.
    answered: Option<Answered>,
    rows: WordRows,
    /// Why the last guess was no answer.
    problem: Option<String>,
    /// In a narrow window, the position that the card came from covers it.
    shows_board: bool,
}

#[derive(Clone)]
pub enum Subject {
    Due,
    Search { list: OpenList, search: Search, kind: CardKind },
}

#[derive(Clone, Copy)]
enum Link {
    Position,
    Remove,
}

impl Subject {
    fn start(&self, shell: &Shell) -> Result<Quiz> {
        let study = &shell.services.study;
        let Self::Search { list, search, kind } = self else { return study.quiz_on_due(ROUND) };
        let round = Round { kind: *kind, skips_known: true, most_questions: ROUND };
        study.quiz_on(list, search, round)
    }
}

impl QuizScreen {
    pub(super) fn open(subject: Subject, shell: &mut Shell) {
        if let Some(quiz) = shell.report(subject.start(shell)) {
            shell.open(Self::new(quiz, Some(subject)));
        }
    }

    pub(super) fn new(quiz: Quiz, subject: Option<Subject>) -> Self {
        Self {
            quiz,
            subject,
            anagram: Default::default(),
            hooks: Default::default(),
            answered: Default::default(),
            rows: Default::default(),
            problem: Default::default(),
            shows_board: false,
        }
    }

    /// The card on the screen, answered or not.
    fn question(&self) -> Option<&Question> {
        self.answered.as_ref().map(|it| &it.question).or(self.quiz.snapshot().question)
    }

    fn act(&mut self, command: Command) {
        let is_removal = matches!(command, Command::Remove);
        self.problem = self.quiz.act(command).err().map(sentence);
        self.answered = self.quiz.snapshot().last.cloned();
        if self.answered.is_some() || is_removal {
            (self.anagram, self.hooks) = Default::default();
            // A hook makes a word one longer.
            self.rows =
                WordRows::for_words_of(self.question().map_or(0, |it| it.letters.len() + 1));
        }
    }

    fn show_card(&mut self, ui: &mut Ui, card: Rect, shell: &mut Shell) {
        ui.painter().rect_filled(card, theme::CARD_RADIUS, theme::colors(ui.ctx()).card);
        let room = card.shrink(layout::padding(ui.ctx()));
        if let Some(answered) = &self.answered {
            let list = self.quiz.list_of(&answered.question);
            if ui
                .push_id("answers", |ui| {
                    answers::show(ui, room, answered, list, &mut self.rows, shell)
                })
                .inner
            {
                (self.answered, self.problem) = (None, None);
            }
        } else if let Some(question) = self.quiz.snapshot().question.cloned() {
            if let Some(command) =
                ui.push_id("question", |ui| self.ask(ui, room, &question, shell)).inner
            {
                self.act(command);
            }
        } else {
            self.show_end(ui, room, shell);
        }
    }

    fn ask(
        &mut self,
        ui: &mut Ui,
        mut room: Rect,
        question: &Question,
        shell: &Shell,
    ) -> Option<Command> {
        let colors = theme::colors(ui.ctx());
        let title = layout::cut_top(&mut room, 30.0, 0.0);
        label::fitted(
            ui,
            title,
            Align2::CENTER_CENTER,
            &question.prompt(),
            theme::bold(22.0),
            colors.text,
        );
        let (said, color) = match &self.problem {
            Some(problem) => (format!("{problem}."), colors.invalid),
            None if question.found.is_empty() => (how_to_answer(ui, question.kind), colors.quiet),
            None => (question.found.join(", "), colors.valid),
        };
        panels::passage(
            ui,
            layout::cut_top(&mut room, 44.0, 6.0),
            &said,
            theme::regular(15.0),
            color,
        );
        let typed = keys::typed(ui);
        if !typed.is_empty() {
            self.problem = None;
        }
        if typed.contains(&Typed::Character('?')) {
            return Some(Command::GiveUp);
        }
        match question.kind {
            CardKind::Anagrams => self.anagram.show(ui, room, question, &typed, shell),
            CardKind::Hooks => self.hooks.show(ui, room, question, &typed),
            CardKind::Validity => ask_validity(ui, room, question, &typed),
        }
    }

    fn show_end(&mut self, ui: &mut Ui, mut room: Rect, shell: &mut Shell) {
        let (snapshot, row) =
            (self.quiz.snapshot(), layout::cut_bottom(&mut room, BUTTON_HEIGHT, 8.0));
        let has_asked = snapshot.known + snapshot.missed > 0;
        let how = match snapshot.missed {
            0 if has_asked => "Each comes back when you are about to forget it.",
            0 => "Those that you know come back when they are due.",
            _ => "Those that you missed stay due until you know them.",
        };
        layout::within(ui, room, |ui| label::empty(ui, &snapshot.result_sentence(), how));
        let subject = self.subject.clone().filter(|_| has_asked);
        let mut places = layout::columns(row, 1 + usize::from(subject.is_some()), 8.0);
        let done = if subject.is_some() { Button::new("Done") } else { Button::primary("Done") };
        let [done, again] = [done, Button::primary("Another round")]
            .map(|button| places.next().is_some_and(|place| button.at(ui, place).clicked()));
        let is_entered = keys::pressed(ui, Key::Enter);
        match subject.filter(|_| again || is_entered) {
            Some(subject) => {
                if let Some(quiz) = shell.report(subject.start(shell)) {
                    *self = Self::new(quiz, Some(subject));
                }
            }
            None if done || is_entered => shell.back(),
            None => {}
        }
    }

    /// The position that the card came from, with the play once the card is over.
    fn show_scene(&self, ui: &mut Ui, places: &Places, Scene { position, game }: &Scene) {
        let colors = theme::colors(ui.ctx());
        let play = self
            .answered
            .as_ref()
            .and_then(|it| it.story.as_ref())
            .map(|(play, _)| (play, colors.accent));
        BoardView::new(&position.board, &position.layout, &position.tiles)
            .ghost(play)
            .show(ui, places.grid);
        panels::line(ui, places.line, &format!("{game}."), theme::regular(14.0), colors.quiet);
        let rack = position.hands.first().map(|hand| &hand.rack[..]).unwrap_or_default();
        panels::paint_rack(ui, places.rack, rack, &position.tiles);
    }
}

fn how_to_answer(ui: &Ui, kind: CardKind) -> String {
    let [with_keys, by_touch] = match kind {
        CardKind::Anagrams => {
            ["Type a word or click its tiles, and press Enter.", "Tap the tiles in their order."]
        }
        CardKind::Hooks => [
            "Type or click each letter. The arrow keys change the side.",
            "Choose a side, and tap each letter that goes there.",
        ],
        CardKind::Validity => ["Press Y or N.", ""],
    };
    keys::or_touch(ui.ctx(), with_keys, by_touch).to_owned()
}

fn ask_validity(
    ui: &mut Ui,
    mut room: Rect,
    question: &Question,
    typed: &[Typed],
) -> Option<Command> {
    let row = layout::cut_bottom(&mut room, 52.0, 8.0);
    tiles::paint_word(ui, room, question);
    let [yes, no] = panels::button_row(ui, row, [("Yes", true), ("No", true)]);
    let is_typed = |key: char| {
        typed.iter().any(|it| matches!(it, Typed::Character(it) if it.eq_ignore_ascii_case(&key)))
    };
    let answer = [(yes || is_typed('y'), "yes"), (no || is_typed('n'), "no")]
        .into_iter()
        .find(|&(is_given, _)| is_given)?;
    Some(Command::Guess(answer.1.to_owned()))
}

impl Screen for QuizScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (snapshot, is_narrow) = (self.quiz.snapshot(), layout::is_narrow(ui.ctx()));
        let left = snapshot.left + usize::from(snapshot.question.is_some());
        let status = format!(
            "{} left · {} known · {} missed",
            thousands(left),
            snapshot.known,
            snapshot.missed
        );
        let scene = self.question().and_then(|question| question.scene.clone());
        self.shows_board &= is_narrow && scene.is_some();
        let mut page =
            header(ui, shell, if self.shows_board { "Card" } else { "Back" }, "Quiz", &status);
        let mut links = Vec::from_iter(
            (is_narrow && scene.is_some() && !self.shows_board)
                .then_some((Link::Position, "Show the position")),
        );
        if self.answered.is_none() && snapshot.question.is_some() {
            links.push((Link::Remove, "Remove this card"));
        }
        match &scene {
            Some(scene) if self.shows_board => {
                self.show_scene(ui, &Places::upright(page.body, [0.0; 2]).0, scene)
            }
            Some(scene) if !is_narrow => {
                let places = Places::within(ui, page.body);
                ui.push_id("board", |ui| self.show_scene(ui, &places, scene));
                self.show_card(ui, places.side, shell);
            }
            _ => self.show_card(
                ui,
                layout::centered(page.body, vec2(820.0, if is_narrow { 720.0 } else { 500.0 })),
                shell,
            ),
        }
        match (!links.is_empty()).then(|| page.links(ui, &links)).flatten() {
            Some(Link::Position) => self.shows_board = true,
            Some(Link::Remove) => self.act(Command::Remove),
            None if page.back && self.shows_board => self.shows_board = false,
            None if page.back => shell.back(),
            None => {}
        }
    }

    fn reviews(&self) -> Reviews {
        Reviews::GoOn
    }
}
