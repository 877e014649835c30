//! A quiz in the terminal.

use anyhow::Result;
use serde::Serialize;
use tilery_session::study::CardKind;
use tilery_session::study::quiz::{Answered, Command, Grade, Question, Quiz, QuizError, Snapshot};
use tilery_session::wording::{plain, sentence};

use super::{Console, bold, wrap};

const HELP: &str = "Type an answer, or several. An empty line or ? shows them, /remove deletes the card, and /quit stops. \
                    A hook is the longer word, or a letter with a dash: S- or -S.";

/// The state at the start, and after each line.
#[derive(Serialize)]
struct State<'a> {
    question: Option<&'a str>,
    answers: usize,
    found: &'a [String],
    left: usize,
    error: Option<&'a str>,
    kind: Option<CardKind>,
    /// The card that the line finished.
    last: Option<Last<'a>>,
}

#[derive(Serialize)]
struct Last<'a> {
    question: &'a str,
    grade: Grade,
    words: Vec<&'a str>,
    due_in_days: i32,
}

pub fn ask(mut quiz: Quiz, console: &mut Console) -> Result<()> {
    if quiz.snapshot().question.is_some() {
        console.out.say(wrap(HELP, ""))?;
    }
    let mut error = None;
    loop {
        let snapshot = quiz.snapshot();
        console.out.answer(&State::of(&snapshot, error.as_deref()), || {
            let mut lines = Vec::from_iter(error.as_ref().map(|why| plain(&sentence(why)) + "."));
            lines.extend(snapshot.last.map(|last| answers(last, &quiz, console)));
            lines.push(match snapshot.question {
                Some(question) => prompt(question, snapshot.left),
                None => format!("\n{}", snapshot.result_sentence()),
            });
            lines.join("\n")
        })?;
        if snapshot.question.is_none() {
            return Ok(());
        }
        let Some(line) = console.read_line("> ")? else { return Ok(()) };
        let result = match line.to_lowercase().as_str() {
            "/quit" | "/exit" | "/leave" => {
                return console.out.say(quiz.snapshot().result_sentence());
            }
            "" | "?" | "/skip" | "/answer" => quiz.act(Command::GiveUp),
            "/remove" => quiz.act(Command::Remove),
            command if command.starts_with('/') => {
                // An empty guess only forgets the last card, so that it is not shown again.
                let unknown =
                    QuizError::Guess("the commands are /skip, /remove and /quit".to_owned());
                quiz.act(Command::Guess(String::new())).and(Err(unknown))
            }
            _ => quiz.act(Command::Guess(line)),
        };
        error = result.err().map(|problem| format!("{problem:#}"));
    }
}

impl<'a> State<'a> {
    fn of(snapshot: &Snapshot<'a>, error: Option<&'a str>) -> Self {
        let Snapshot { question, left, last, .. } = *snapshot;
        Self {
            question: question.map(|it| it.text.as_str()),
            answers: question.map_or(0, |it| it.answers),
            found: question.map(|it| it.found.as_slice()).unwrap_or_default(),
            left,
            error,
            kind: question.map(|it| it.kind),
            last: last.map(|last| Last {
                question: &last.question.text,
                grade: last.grade,
                words: last.words.iter().map(|entry| entry.word.as_str()).collect(),
                due_in_days: last.due_in_days,
            }),
        }
    }
}

fn prompt(question: &Question, left: usize) -> String {
    let (text, asked) = (bold(plain(&question.text)), question.prompt());
    if !question.found.is_empty() {
        return format!("{text}  {asked}, beside {}", plain(&question.found.join(" ")));
    }
    let game = question.scene.as_ref().map(|scene| format!("{}.\n", plain(&scene.game)));
    format!("\n{}{text}  {asked}  ({left} more)", game.unwrap_or_default())
}

fn answers(last: &Answered, quiz: &Quiz, console: &Console) -> String {
    let mut lines = vec![format!("{} {}", plain(&last.verdict), last.return_sentence())];
    lines.extend(last.story.as_ref().map(|(_, story)| plain(story)));
    for entry in &last.words {
        let list = quiz.list_of(&last.question);
        let meaning = list.and_then(|list| console.services.words.first_meaning(list, &entry.word));
        let [front, back] = [&entry.front, &entry.back].map(|hooks| plain(&hooks.to_lowercase()));
        let line = format!(
            "  {front:>8} {} {back:8} {}",
            bold(plain(&entry.word)),
            meaning.unwrap_or_default()
        );
        lines.push(line.trim_end().to_owned());
    }
    lines.join("\n")
}
