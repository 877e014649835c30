//! A quiz: cards that are asked one after another. Each answer is saved before it is shown.

use std::collections::VecDeque;
use std::sync::Arc;

use anyhow::Result;
use jiff::ToSpan;
use tilery_crossword::Play;
use tilery_store::study::{Attempt, Card, CardKey};
use tilery_tiles::TileSet;

use super::question::{Asked, Guess};
pub use super::question::{Question, Scene};
pub use super::schedule::Grade;
use super::{CardKind, Study, days_between, schedule};
use crate::wording::count;
use crate::words::{Entry, OpenList};

/// How long a card rests whose words have been hidden or taken out, and may yet come back.
const UNASKABLE_DAYS: i32 = 30;

pub struct Quiz {
    study: Study,
    /// The word lists of the cards so far, each with its tiles.
    lists: Vec<(OpenList, Arc<TileSet>)>,
    asked: Option<Asked>,
    waiting: VecDeque<CardKey>,
    last: Option<Answered>,
    grades: Vec<Grade>,
}

pub struct Snapshot<'a> {
    /// There is none once the quiz is over.
    pub question: Option<&'a Question>,
    /// How many come after it.
    pub left: usize,
    /// The card that the latest command finished.
    pub last: Option<&'a Answered>,
    pub known: usize,
    pub missed: usize,
}

/// A card that is over.
#[derive(Clone)]
pub struct Answered {
    pub question: Question,
    pub grade: Grade,
    pub verdict: String,
    /// Its answers. For a question of validity, the words that have its letters.
    pub words: Vec<Entry>,
    /// The play of its scene, and what happened there.
    pub story: Option<(Play, String)>,
    pub due_in_days: i32,
}

pub enum Command {
    /// One answer, or several with spaces or commas between them.
    Guess(String),
    GiveUp,
    /// Deletes the card, so that it doesn't come back.
    Remove,
}

#[derive(Debug, thiserror::Error)]
pub enum QuizError {
    /// Why a guess is no answer.
    #[error("{0}")]
    Guess(String),
    #[error(transparent)]
    Other(#[from] anyhow::Error),
}

impl Quiz {
    /// `open` is the word list of the cards, if that is at hand.
    pub(super) fn start(
        study: &Study,
        cards: Vec<CardKey>,
        open: Option<&OpenList>,
    ) -> Result<Self> {
        let mut quiz = Self {
            study: study.clone(),
            lists: Default::default(),
            asked: Default::default(),
            waiting: cards.into(),
            last: Default::default(),
            grades: Default::default(),
        };
        if let Some(list) = open {
            quiz.add_list(list.clone())?;
        }
        quiz.ask_next()?;
        Ok(quiz)
    }

    pub fn snapshot(&self) -> Snapshot<'_> {
        let known = self.grades.iter().filter(|&&grade| grade == Grade::Known).count();
        Snapshot {
            question: self.asked.as_ref().map(|asked| &asked.question),
            left: self.waiting.len(),
            last: self.last.as_ref(),
            known,
            missed: self.grades.len() - known,
        }
    }

    /// The word list of a question of this quiz.
    pub fn list_of(&self, question: &Question) -> Option<&OpenList> {
        self.lists.iter().map(|(list, _)| list).find(|list| list.name() == question.list)
    }

    /// A command that can't be saved changes nothing.
    pub fn act(&mut self, command: Command) -> Result<(), QuizError> {
        self.last = None;
        let Some(asked) = &self.asked else { return Ok(()) };
        match command {
            Command::Guess(typed) => self.guess(&typed),
            Command::GiveUp => Ok(self.finish()?),
            Command::Remove => {
                let store = self.study.database.store()?;
                store.delete_card(&asked.key).map_err(anyhow::Error::from)?;
                Ok(self.ask_next()?)
            }
        }
    }

    fn guess(&mut self, typed: &str) -> Result<(), QuizError> {
        let mut problem = None;
        for word in typed.split([' ', '\t', ',']).filter(|word| !word.is_empty()) {
            let Some(asked) = self.asked.as_ref().filter(|_| self.last.is_none()) else { break };
            let Some(list) = self.list_of(&asked.question) else { break };
            let mut question = asked.question.clone();
            match asked.judge(word, list) {
                Guess::Right(word) => question.found.push(word),
                Guess::Wrong(word) => {
                    if question.kind != CardKind::Validity {
                        problem = Some(format!("{word} is not in the word list"));
                    }
                    if !question.wrong.contains(&word) {
                        question.wrong.push(word);
                    }
                }
                Guess::Void(why) => {
                    problem = Some(why);
                    continue;
                }
            }
            self.go_on_with(question)?;
        }
        problem.map_or(Ok(()), |problem| Err(QuizError::Guess(problem)))
    }

    /// Saves `question`, which is the present one after a guess, or else keeps it as it was.
    fn go_on_with(&mut self, question: Question) -> Result<()> {
        let Some(asked) = &mut self.asked else { return Ok(()) };
        let before = std::mem::replace(&mut asked.question, question);
        let (is_over, cards_before) = (asked.is_over(), self.grades.len());
        let saved = if is_over { self.finish() } else { self.save_attempt() };
        if saved.is_err()
            && self.grades.len() == cards_before
            && let Some(asked) = &mut self.asked
        {
            asked.question = before;
        }
        saved
    }

    fn save_attempt(&self) -> Result<()> {
        let Some(Asked { key, question, .. }) = &self.asked else { return Ok(()) };
        let (found, wrong) = (question.found.clone(), question.wrong.clone());
        let attempt = Some(Attempt { day: self.study.clock.today(), found, wrong });
        Ok(self.study.database.store()?.save_card(key, &Card { attempt, ..self.card(key)? })?)
    }

    fn finish(&mut self) -> Result<()> {
        let Some(asked @ Asked { key, question, .. }) = &self.asked else { return Ok(()) };
        let is_known = question.found.len() == question.answers && question.wrong.is_empty();
        let (grade, today) =
            (if is_known { Grade::Known } else { Grade::Missed }, self.study.clock.today());
        let (memory, due) = schedule::after(self.card(key)?.memory, grade, today);
        let card = Card { due, memory: Some(memory), attempt: None, origin: None };
        self.study.database.store()?.save_card(key, &card)?;
        let entries = |list: &OpenList| asked.words.iter().map(|word| list.entry(word)).collect();
        self.last = Some(Answered {
            question: question.clone(),
            grade,
            verdict: asked.verdict(),
            words: self.list_of(question).map(entries).unwrap_or_default(),
            story: asked.story.clone(),
            due_in_days: days_between(today, due),
        });
        self.grades.push(grade);
        self.ask_next()
    }

    fn ask_next(&mut self) -> Result<()> {
        self.asked = None;
        while let Some(key) = self.waiting.pop_front() {
            let (card, at) = (self.card(&key)?, self.open(&key.list)?);
            let (list, tiles) = &self.lists[at];
            let Some(mut asked) = Asked::new(key.clone(), card.origin.clone(), list, tiles) else {
                let due = self.study.clock.today().saturating_add(UNASKABLE_DAYS.days());
                self.study.database.store()?.save_card(&key, &Card { due, ..card })?;
                continue;
            };
            if let Some(mut attempt) = card.attempt.filter(|it| it.day == self.study.clock.today())
            {
                attempt.found.retain(|word| asked.answers.contains(word));
                attempt.found.truncate(asked.answers.len() - 1);
                (asked.question.found, asked.question.wrong) = (attempt.found, attempt.wrong);
            }
            self.asked = Some(asked);
            break;
        }
        Ok(())
    }

    /// That card as it is stored, or else a new one.
    fn card(&self, key: &CardKey) -> Result<Card> {
        let new = Card { due: self.study.clock.today(), memory: None, attempt: None, origin: None };
        Ok(self.study.database.store()?.card(key)?.unwrap_or(new))
    }

    /// The place of the word list called `name` among those that are open.
    fn open(&mut self, name: &str) -> Result<usize> {
        if let Some(at) =
            self.lists.iter().position(|(list, _)| list.name().eq_ignore_ascii_case(name))
        {
            return Ok(at);
        }
        self.add_list(self.study.words.open(name)?)
    }

    fn add_list(&mut self, list: OpenList) -> Result<usize> {
        let tiles = Arc::new(self.study.tiles_of(&list)?);
        self.lists.push((list, tiles));
        Ok(self.lists.len() - 1)
    }
}

impl Answered {
    /// `It comes back in 3 days.`
    pub fn return_sentence(&self) -> String {
        match self.due_in_days {
            0 => "It stays due until you know it.".to_owned(),
            1 => "It comes back tomorrow.".to_owned(),
            days => format!("It comes back in {}.", count(days, "day")),
        }
    }
}

impl Snapshot<'_> {
    /// `You knew 8 of 10 cards.`
    pub fn result_sentence(&self) -> String {
        match self.known + self.missed {
            0 => "There is nothing to ask.".to_owned(),
            asked => format!("You knew {} of {}.", self.known, count(asked, "card")),
        }
    }
}
