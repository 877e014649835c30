//! A game of Solo, a typed line at a time.

use anyhow::{Context, Result, bail};
use serde::Serialize;
use tilery_session::env;
use tilery_session::solo::{Failure, Table};
use tilery_session::wording::{self, plain, sentence};
use tilery_session::words::meanings;
use tilery_solo::{Action, Game, Refusal};
use tilery_tiles::{Rng, Tile};

use super::tables;
use crate::text::{Console, bold};

const COMMANDS: &str = "\
WORD            play it; `jackets c` names the board letter to use
/swap LETTERS   trade those rack letters for new ones
/hint           the best score, then the first letter, then the word
/add            add the word just refused to your own words, and play it
/define [WORD]  what a word means; without one, the last word played
/shuffle        show the rack in another order
/words          the words so far
/finish         end the game now, with no bonus
/leave          go; the game waits for you";

/// The state after a line, for `--json`.
#[derive(Serialize)]
struct State<'a> {
    board: String,
    rack: String,
    pool: usize,
    turns: usize,
    score: u32,
    over: bool,
    error: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<&'a str>,
}

/// What a line led to, besides any change to the game.
enum Reply {
    /// The letters have changed, or were asked for.
    Letters,
    Message(String),
    /// With why the game is not on the disk, if it isn't.
    Leave(Option<tilery_store::Error>),
}

struct Player<'a> {
    table: &'a mut Table,
    /// The word that the list just refused, with its board letter, for `/add`.
    unknown: Option<(String, Option<usize>)>,
    /// The seed of the rack's order, once the player has shuffled it.
    shuffle: Option<u64>,
}

pub fn how_to_play() -> String {
    let rules = wording::solo::RULES.map(|rule| crate::text::wrap(rule, "- ")).join("\n");
    format!("\n{}\n{rules}\n\n{COMMANDS}", bold("How to play"))
}

/// Plays until the game ends, the player leaves, or input runs out.
pub fn play(console: &mut Console, table: &mut Table) -> Result<()> {
    if !console.out.is_json() && table.is_first_sitting() {
        console.out.say(how_to_play())?;
    }
    let mut player = Player { table, unknown: None, shuffle: None };
    let mut reply = Ok(Reply::Letters);
    loop {
        player.show(console, &reply)?;
        if player.game().ending().is_some() {
            return console.out.say(player.summary(console)?);
        }
        if matches!(reply, Ok(Reply::Leave(_))) {
            return Ok(());
        }
        let Some(line) = console.read_line("> ")? else { return Ok(()) };
        reply = player.obey(&line, console);
    }
}

impl Player<'_> {
    fn game(&self) -> &Game {
        self.table.game()
    }

    fn obey(&mut self, line: &str, console: &Console) -> Result<Reply> {
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let rest = rest.trim();
        let refused = self.unknown.take();
        match first.to_lowercase().as_str() {
            "" => {}
            "/swap" => self.table.act(&Action::Swap(rest.to_owned()))?,
            "/finish" => self.table.act(&Action::Finish)?,
            "/hint" => {
                self.table.act(&Action::Hint)?;
                return Ok(Reply::Message(format!("{}.", self.hint().unwrap_or_default())));
            }
            "/add" => {
                let named = (!rest.is_empty()).then(|| (rest.to_owned(), None));
                let (word, slot) =
                    named.or(refused).context("no word was just refused: type /add WORD")?;
                self.table.add_and_play(&word, slot)?;
            }
            "/define" => {
                let played = self.game().turns().iter().rfind(|turn| !turn.swapped);
                let word =
                    Some(rest).filter(|rest| !rest.is_empty()).or(played.map(|t| &*t.letters));
                let word = word.context("name a word: /define WORD")?;
                let meaning = meanings::describe(console.env, self.table.words().name(), word)?;
                return Ok(Reply::Message(meaning.join("\n")));
            }
            "/shuffle" => self.shuffle = Some(console.env.next_seed()),
            "/words" => return Ok(Reply::Message(tables::words_so_far(self.game()))),
            "/help" if console.out.is_json() => return Ok(Reply::Message(COMMANDS.to_owned())),
            "/help" => return Ok(Reply::Message(how_to_play())),
            "/leave" => return Ok(Reply::Leave(console.env.store()?.save_now().err())),
            command if command.starts_with('/') => {
                bail!("there is no {command}: /help lists the commands")
            }
            _ => self.play_word(first, rest)?,
        }
        Ok(Reply::Letters)
    }

    fn play_word(&mut self, word: &str, board_letter: &str) -> Result<()> {
        if board_letter.chars().count() > 1 {
            bail!("type one word, and after it at most the board letter to use");
        }
        let slot = Some(board_letter).filter(|letter| !letter.is_empty());
        let slot = slot.map(|letter| self.game().slot_of(letter)).transpose()?;
        let outcome = self.table.act(&Action::Word { word: word.to_owned(), slot });
        if matches!(outcome, Err(Failure::Refused(Refusal::UnknownWord(_)))) {
            self.unknown = Some((word.to_owned(), slot));
        }
        Ok(outcome?)
    }

    fn hint(&self) -> Option<String> {
        self.game().hint(self.table.words()).map(|hint| hint.to_string())
    }

    fn show(&self, console: &Console, reply: &Result<Reply>) -> Result<()> {
        let game = self.game();
        let error = match reply {
            Ok(Reply::Leave(Some(loss))) => Some(loss.to_string()),
            _ => reply.as_ref().err().map(|error| format!("{error:#}")),
        };
        let stuck = game.is_stuck(self.table.words()).then_some(wording::solo::STUCK);
        let state = State {
            board: game.alphabet().word(game.board()),
            rack: game.alphabet().write_tiles(&self.rack()),
            pool: game.pool().len(),
            turns: game.turns().len(),
            score: game.score(),
            over: game.ending().is_some(),
            error: error.as_deref(),
            hint: self.hint(),
            message: if let Ok(Reply::Message(text)) = reply { Some(text) } else { stuck },
        };
        console.out.answer(&state, || match reply {
            Ok(Reply::Letters) => self.picture(stuck),
            Ok(Reply::Message(text)) => text.clone(),
            Ok(Reply::Leave(None)) => "The game will wait for you.".to_owned(),
            Ok(Reply::Leave(Some(loss))) => plain(&format!("The last turns are {loss}.")),
            Err(error) if self.unknown.is_some() => {
                format!("{}. Type /add to add it to your own words and play it.", sentence(error))
            }
            Err(error) if shows_another_state(error) => {
                format!("{}.\n{}", plain(&sentence(error)), self.picture(stuck))
            }
            Err(error) => format!("{}.", plain(&sentence(error))),
        })
    }

    fn rack(&self) -> Vec<Tile> {
        let mut rack = self.game().rack().to_vec();
        if let Some(seed) = self.shuffle {
            Rng::from_seed(seed).shuffle(&mut rack);
        }
        rack
    }

    fn picture(&self, stuck: Option<&str>) -> String {
        let game = self.game();
        let last =
            wording::solo::last_turn(game).map(|turn| format!("{turn}.\n")).unwrap_or_default();
        if game.ending().is_some() {
            return last;
        }
        let turn = wording::solo::turn(game);
        let (score, pool) = (bold(game.score()), game.pool().len());
        let advice = match stuck {
            Some(stuck) => format!("{stuck}: /swap LETTERS or /finish."),
            None => {
                "Type a word with exactly one board letter, or /swap LETTERS, /hint, /leave, /help."
                    .into()
            }
        };
        let board = tiles(game, "Board", &game.board().map(Tile::from));
        let rack = tiles(game, "Rack", &self.rack());
        format!("{last}\n{turn} · Score {score} · {pool} in the pool\n{board}\n{rack}\n{advice}")
    }

    fn summary(&self, console: &Console) -> Result<String> {
        let game = self.game();
        let mut lines = vec![bold(format!("Final score: {}", game.score()))];
        lines.extend(wording::solo::outcome(game));
        if game.deal().daily.is_some() {
            lines.push(wording::solo::streak(console.env.store()?.solo_streak(env::today())?));
        }
        Ok(format!("{}\n\n{}", tables::comparison(game), lines.join("\n")))
    }
}

/// Whether the table has caught up with another copy, so that the letters have changed.
fn shows_another_state(error: &anyhow::Error) -> bool {
    matches!(
        error.downcast_ref(),
        Some(Failure::Replaced | Failure::NotSaved(tilery_store::Error::Conflict))
    )
}

/// A row of boxed letters, with each one's points in its lower edge.
fn tiles(game: &Game, name: &str, tiles: &[Tile]) -> String {
    let each =
        |draw: &dyn Fn(Tile) -> String| tiles.iter().map(|&tile| draw(tile)).collect::<String>();
    let tops = each(&|_| "┌───┐".to_owned());
    let faces = each(&|tile| format!("│ {} │", bold(game.alphabet().notation(tile))));
    let points = each(&|tile| format!("└{:─>3}┘", game.settings().tiles().points(tile)));
    format!("       {tops}\n{name:<7}{faces}\n       {points}")
}
