//! One card as it is asked: its answers, and what a guess comes to.

use std::sync::Arc;

use tilery_crossword::{Play, Position, Record, Word};
use tilery_store::study::{CardKey, CardKind, Origin};
use tilery_tiles::{Letter, TileSet};

use crate::words::OpenList;

const YES: &str = "yes";
const NO: &str = "no";

/// A card as the player sees it. Nothing here gives an answer away.
#[derive(Clone)]
pub struct Question {
    pub kind: CardKind,
    /// The name of its word list.
    pub list: String,
    pub tiles: Arc<TileSet>,
    pub letters: Vec<Letter>,
    /// The same as text.
    pub text: String,
    /// How many answers it has.
    pub answers: usize,
    pub found: Vec<String>,
    pub wrong: Vec<String>,
    pub scene: Option<Scene>,
}

/// The turn that a card came from.
#[derive(Clone)]
pub struct Scene {
    pub position: Position,
    pub game: String,
}

/// The question with what is kept from the player until it is answered.
pub(super) struct Asked {
    pub key: CardKey,
    pub question: Question,
    pub answers: Vec<String>,
    /// The words to show afterwards.
    pub words: Vec<Vec<Letter>>,
    /// The play of the scene, and what happened there.
    pub story: Option<(Play, String)>,
}

/// What one guess comes to.
pub(super) enum Guess {
    Right(String),
    Wrong(String),
    /// It is no slip, and this says why it doesn't count.
    Void(String),
}

impl Asked {
    /// There is none if the word list, as it is now, leaves nothing to ask.
    pub fn new(
        key: CardKey,
        origin: Option<Origin>,
        list: &OpenList,
        tiles: &Arc<TileSet>,
    ) -> Option<Self> {
        let rack = list.alphabet().read_tiles(&key.question).ok()?;
        let letters: Vec<Letter> = rack.iter().filter_map(|tile| tile.letter()).collect();
        let text = list.spelled(&letters);
        let words = match key.kind {
            CardKind::Hooks => list.hooked(&letters),
            CardKind::Anagrams | CardKind::Validity => list.words.offered().anagrams(&rack),
        };
        let answers: Vec<String> = match key.kind {
            CardKind::Validity => vec![if words.contains(&letters) { YES } else { NO }.to_owned()],
            CardKind::Anagrams | CardKind::Hooks => {
                words.iter().map(|word| list.spelled(word)).collect()
            }
        };
        if answers.is_empty() || key.kind != CardKind::Anagrams && list.words.withholds(&text) {
            return None;
        }
        let (scene, story) = origin.and_then(|origin| scene(origin, list)).unzip();
        let question = Question {
            kind: key.kind,
            list: list.name().to_owned(),
            tiles: tiles.clone(),
            letters,
            text,
            answers: answers.len(),
            found: Vec::new(),
            wrong: Vec::new(),
            scene,
        };
        Some(Self { key, question, answers, words, story })
    }

    pub fn judge(&self, typed: &str, list: &OpenList) -> Guess {
        let Question { kind, letters, text, found, .. } = &self.question;
        if *kind == CardKind::Validity {
            return match typed.to_lowercase().as_str() {
                "y" | YES => self.among_answers(YES.to_owned()),
                "n" | NO => self.among_answers(NO.to_owned()),
                _ => Guess::Void("answer yes or no".to_owned()),
            };
        }
        // A hook may be given alone, with a dash for the word.
        let whole =
            if *kind == CardKind::Hooks { typed.replace('-', text) } else { typed.to_owned() };
        let mut tried = match list.alphabet().spell(&whole) {
            Ok(tried) => tried,
            Err(unknown) => return Guess::Void(unknown.to_string()),
        };
        let (word, is_accepted) = (list.spelled(&tried), list.words.accepted().contains(&tried));
        if found.contains(&word) {
            return Guess::Void(format!("you have found {word} already"));
        } else if self.answers.contains(&word) {
            return Guess::Right(word);
        }
        let is_hooked = tried.len() == letters.len() + 1
            && (tried.starts_with(letters) || tried.ends_with(letters));
        tried.sort();
        match kind {
            CardKind::Hooks if !is_hooked => {
                Guess::Void(format!("{word} is not {text} with a letter before or after it"))
            }
            CardKind::Anagrams if tried != *letters => {
                Guess::Void(format!("{word} doesn't use exactly the letters {text}"))
            }
            _ if is_accepted => {
                Guess::Void("that word counts in a game, but is not asked for".to_owned())
            }
            _ => Guess::Wrong(word),
        }
    }

    /// Whether there is nothing more to try.
    pub fn is_over(&self) -> bool {
        let Question { kind, answers, found, wrong, .. } = &self.question;
        found.len() == *answers || *kind == CardKind::Validity && !wrong.is_empty()
    }

    /// What to say once it is over.
    pub fn verdict(&self) -> String {
        let Question { kind, text, answers, found, wrong, .. } = &self.question;
        if *kind == CardKind::Validity {
            let is = if self.answers == [YES] { "is a word" } else { "is not a word" };
            format!("{}{text} {is}.", if found.is_empty() { "" } else { "Right: " })
        } else if found.len() < *answers {
            match (found.len(), answers) {
                (0, 1) => "Here is the answer.".to_owned(),
                (found, _) => format!("You found {found} of {answers}."),
            }
        } else if wrong.is_empty() {
            "Right!".to_owned()
        } else {
            format!("All found, but you also tried {}.", wrong.join(" and "))
        }
    }

    fn among_answers(&self, guess: String) -> Guess {
        if self.answers.contains(&guess) { Guess::Right(guess) } else { Guess::Wrong(guess) }
    }
}

/// What is shown of `origin` with the question, and what with the answer. There is nothing if family
/// words, which may have been off in that game, withhold a word of its play.
fn scene(
    Origin { position, play, game, story }: Origin,
    list: &OpenList,
) -> Option<(Scene, (Play, String))> {
    let position = Record::from_gcg(&position, None).ok()?.record.start;
    let is_withheld =
        |word: &Word| list.words.withholds(&position.tiles.alphabet().word(&word.letters()));
    let is_fit = !position.board.words(&play).iter().any(is_withheld);
    is_fit.then_some((Scene { position, game }, (play, story)))
}

impl Question {
    /// What is asked, in a few words.
    pub fn prompt(&self) -> String {
        match (self.kind, self.answers) {
            (_, answers) if !self.found.is_empty() => {
                format!("Find {} more", answers - self.found.len())
            }
            (CardKind::Anagrams, 1) => "Find the word".to_owned(),
            (CardKind::Anagrams, answers) => format!("Find {answers} words"),
            (CardKind::Hooks, 1) => "Find the hook".to_owned(),
            (CardKind::Hooks, answers) => format!("Find {answers} hooks"),
            (CardKind::Validity, _) => "Is it a word?".to_owned(),
        }
    }
}
