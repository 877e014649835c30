//! A game of Solo, a typed line at a time.

use anyhow::{Context, Result, anyhow, bail};
use serde::Serialize;
use tilery_session::solo::{Command, Failure, Session, Snapshot, Summary};
use tilery_session::wording::{self, plain, sentence};
use tilery_solo::{DAILY_TURNS, Grade};
use tilery_tiles::{Rng, Tile, TileSet};

use super::tables;
use crate::text::{Console, bold};

const COMMANDS: &str = "\
WORD            play it; `jackets c` names the board letter to use
/swap LETTERS   trade those rack letters for new ones
/hint           the best score, then the first letter, then the word
/add            add the word just refused to your own words, and play it
/define [WORD]  what a word means; without one, the last word played
/hide [WORD]    never offer that word again; without one, the hint's
/shuffle        show the rack in another order
/words          the words so far
/finish         end the game now, with no bonus
/leave          go; the game waits for you";

/// The state after a line, for `--json`.
#[derive(Serialize)]
struct State {
    board: String,
    rack: String,
    pool: usize,
    turns: usize,
    score: u32,
    over: bool,
    error: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    grade: Option<Grade>,
}

/// What a line led to, besides any change to the game.
enum Reply {
    /// The letters have changed, or were asked for.
    Letters,
    Hint,
    Message(String),
    Left,
    /// The player has left a game whose last turns are not on the disk, for this reason.
    LeftUnsaved(String),
}

struct TypedGame<'a> {
    session: &'a mut Session,
    snapshot: Snapshot,
    /// What a bare `/add` does, just after the list has refused a word.
    add_refused: Option<Command>,
    /// The seed of the rack's order, once the player has shuffled it.
    shuffle: Option<u64>,
}

pub fn how_to_play() -> String {
    let rules = wording::solo::RULES.map(|rule| crate::text::wrap(rule, "- ")).join("\n");
    format!("\n{}\n{rules}\n\n{COMMANDS}", bold("How to play"))
}

/// Plays until the game ends, the player leaves, or input runs out.
pub fn play(console: &mut Console, session: &mut Session) -> Result<()> {
    if !console.out.is_json() && console.services.solo.is_newcomer() {
        console.services.solo.note_rules_shown();
        console.out.say(how_to_play())?;
    }
    let snapshot = session.snapshot();
    let mut game = TypedGame { session, snapshot, add_refused: None, shuffle: None };
    let mut reply = Ok(Reply::Letters);
    loop {
        game.show(console, &reply)?;
        if let Some(summary) = &game.snapshot.summary {
            return console.out.say(game.ending(summary, console)?);
        }
        if matches!(reply, Ok(Reply::Left | Reply::LeftUnsaved(_))) {
            return Ok(());
        }
        let Some(line) = console.read_line("> ")? else { return Ok(()) };
        reply = game.handle(&line, console);
        game.snapshot = game.session.snapshot();
    }
}

impl TypedGame<'_> {
    fn handle(&mut self, line: &str, console: &mut Console) -> Result<Reply> {
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let rest = rest.trim();
        let add_refused = self.add_refused.take();
        match first.to_lowercase().as_str() {
            "" => {}
            "/swap" => self.session.act(Command::Swap(rest.to_owned()))?,
            "/finish" => {
                if console.is_sure("End this game for good? /leave would keep it for later.")? {
                    self.session.act(Command::Finish)?;
                }
            }
            "/hint" => {
                self.session.act(Command::Hint)?;
                return Ok(Reply::Hint);
            }
            "/add" if rest.is_empty() => {
                let command = add_refused
                    .context("the word list has not just refused a word: type /add WORD")?;
                self.session.act(command)?;
            }
            "/add" => {
                self.session.act(Command::AddAndPlay { word: rest.to_owned(), slot: None })?
            }
            "/define" => return self.define(rest, console).map(Reply::Message),
            "/hide" => return self.hide(rest, console).map(Reply::Message),
            "/shuffle" => self.shuffle = Some(console.services.seeds.draw()),
            "/words" => return Ok(Reply::Message(tables::words_so_far(&self.snapshot.turns))),
            "/help" | "/?" if console.out.is_json() => {
                return Ok(Reply::Message(COMMANDS.to_owned()));
            }
            "/help" | "/?" => return Ok(Reply::Message(how_to_play())),
            "/leave" | "/quit" => {
                return Ok(match console.services.database.save_now() {
                    Ok(()) => Reply::Left,
                    Err(loss) => Reply::LeftUnsaved(loss.to_string()),
                });
            }
            command if command.starts_with('/') => {
                bail!("there is no {command}: /help lists the commands")
            }
            // These are words too, if the letters are there.
            word @ ("help" | "hint" | "quit" | "leave" | "swap") if console.is_interactive() => {
                let tip = |why| anyhow!("{why}. The command is /{word}");
                self.play_word(first, rest).map_err(tip)?;
            }
            _ => self.play_word(first, rest)?,
        }
        Ok(Reply::Letters)
    }

    fn play_word(&mut self, word: &str, board_letter: &str) -> Result<()> {
        let slot = match board_letter.chars().count() {
            0 => None,
            1 => Some(self.session.slot_of(board_letter)?),
            _ => bail!("type one word, and after it at most the board letter to use"),
        };
        let played = self.session.act(Command::Play { word: word.to_owned(), slot });
        if played.as_ref().is_err_and(Failure::is_unknown_word) {
            self.add_refused = Some(Command::AddAndPlay { word: word.to_owned(), slot });
        }
        Ok(played?)
    }

    fn define(&self, typed: &str, console: &Console) -> Result<String> {
        let last_played = self.snapshot.turns.iter().rev().find_map(|turn| turn.word());
        let word = match typed {
            "" => last_played.context("name a word: /define WORD")?,
            word => word,
        };
        Ok(console.services.words.meaning(&self.snapshot.word_list, word)?.join("\n"))
    }

    fn hide(&mut self, typed: &str, console: &Console) -> Result<String> {
        let word = match typed {
            "" => self.snapshot.hinted_words.first().context("name a word: /hide WORD")?,
            word => word,
        };
        let word = console.services.words.hide(&self.snapshot.word_list, word)?;
        self.session.reload_words()?;
        Ok(console.services.words.hidden_note(&word) + ".")
    }

    fn show(&self, console: &Console, reply: &Result<Reply>) -> Result<()> {
        let game = &self.snapshot;
        let error = match reply {
            Ok(Reply::LeftUnsaved(loss)) => Some(loss.clone()),
            Ok(_) => None,
            Err(error) => Some(format!("{error:#}")),
        };
        let message = match reply {
            Ok(Reply::Hint | Reply::Message(_)) => Some(self.for_people(reply)),
            _ => game.is_stuck.then(|| wording::solo::STUCK.to_owned()),
        };
        let state = State {
            board: game.alphabet().word(&game.board),
            rack: game.alphabet().write_tiles(&self.rack()),
            pool: game.pool,
            turns: game.turns.len(),
            score: game.score,
            over: game.is_over(),
            error,
            hint: game.hint.clone(),
            message,
            grade: game.verdict.as_ref().map(|verdict| verdict.grade),
        };
        console.out.answer(&state, || console.fitted(&self.for_people(reply)))
    }

    fn for_people(&self, reply: &Result<Reply>) -> String {
        match reply {
            Ok(Reply::Letters) => self.picture(),
            Ok(Reply::Hint) => format!("{}.", self.snapshot.hint.as_deref().unwrap_or_default()),
            Ok(Reply::Message(text)) => text.clone(),
            Ok(Reply::Left) => "The game will wait for you.".to_owned(),
            Ok(Reply::LeftUnsaved(loss)) => plain(&format!("The last turns are {loss}.")),
            Err(error) if self.add_refused.is_some() => {
                format!("{}. Type /add to add it to your own words and play it.", sentence(error))
            }
            Err(error) if error.downcast_ref().is_some_and(Failure::has_caught_up) => {
                format!("{}.\n{}", plain(&sentence(error)), self.picture())
            }
            Err(error) => format!("{}.", plain(&sentence(error))),
        }
    }

    fn rack(&self) -> Vec<Tile> {
        let mut rack = self.snapshot.rack.to_vec();
        if let Some(seed) = self.shuffle {
            Rng::from_seed(seed).shuffle(&mut rack);
        }
        rack
    }

    fn picture(&self) -> String {
        let game = &self.snapshot;
        let mut last = game.last_turn.as_ref().map(|turn| format!("{turn}.\n")).unwrap_or_default();
        match &game.verdict {
            Some(verdict) if verdict.grade == Grade::Perfect => {
                last += &format!("{}\n", bold(format!("★ {}", verdict.text)));
            }
            Some(verdict) => last += &format!("{}.\n", verdict.text),
            None => {}
        }
        if game.is_over() {
            return last;
        }
        let (turn, score, pool) = (game.turn_title(), bold(game.score), game.pool);
        let advice = if game.is_stuck {
            format!("{}: /swap LETTERS or /finish.", wording::solo::STUCK)
        } else {
            "Type a word with one board letter, or /swap LETTERS, /hint, /leave, /help.".to_owned()
        };
        let board = boxed(game.tiles(), "Board", &game.board.map(Tile::from));
        let rack = boxed(game.tiles(), "Rack", &self.rack());
        let par = game.daily.map(|daily| format!(" · Par {}", daily.par)).unwrap_or_default();
        format!(
            "{last}\n{turn} · Score {score}{par} · {pool} in the pool\n{board}\n{rack}\n{advice}"
        )
    }

    fn ending(&self, summary: &Summary, console: &Console) -> Result<String> {
        let mut lines = vec![bold(format!("Final score: {}", self.snapshot.score))];
        lines.extend_from_slice(&summary.sentences);
        let statistics = console.services.solo.statistics();
        lines.extend(
            statistics.records_held_by(self.session.id())?.iter().map(|it| format!("{it}!")),
        );
        if let Some(daily) = self.snapshot.daily {
            lines.push(bold(format!(
                "{}: {}.",
                daily.rank(summary.score),
                daily.against_par(summary.score)
            )));
            if summary.turns.len() < DAILY_TURNS as usize {
                lines.push(format!("A streak needs all {DAILY_TURNS} turns."));
            }
            lines.push(statistics.streak()?.sentence());
            lines.push(format!("\nTo share:\n{}", daily.to_share(summary)));
        }
        Ok(format!("{}\n\n{}", tables::comparison(&summary.turns), lines.join("\n")))
    }
}

/// A row of boxed letters, with each one's points in its lower edge.
fn boxed(set: &TileSet, name: &str, tiles: &[Tile]) -> String {
    let each =
        |draw: &dyn Fn(Tile) -> String| tiles.iter().map(|&tile| draw(tile)).collect::<String>();
    let tops = each(&|_| "┌───┐".to_owned());
    let faces = each(&|tile| format!("│ {} │", bold(set.alphabet().notation(tile))));
    let points = each(&|tile| format!("└{:─>3}┘", set.points(tile)));
    format!("       {tops}\n{name:<7}{faces}\n       {points}")
}
