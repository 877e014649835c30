//! A game of Solo in progress: what the player can ask for, and what follows.

use egui::{Context, Ui};
use tilery_session::solo::{Failure, Table};
use tilery_solo::{Action, Fit, Game, Hint, Refusal};
use tilery_sound::Effect;
use tilery_store::Store;
use tilery_tiles::Letter;

use super::draft::{Draft, Source};
use super::flight::Flight;
use super::rack_order::RackOrder;
use super::result::Outcome;
use super::rules;
use crate::widgets::motion::Shake;
use crate::widgets::rack::{Piece, RackView};
use crate::widgets::{Answer, dialog};
use crate::words::Meaning;
use crate::{Screen, Shell};

/// What a key or a click asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Ask {
    Type(Letter),
    ClickRack(Piece),
    ClickBoard(usize),
    NameBoard(usize),
    /// A tile was dragged to this index in the word.
    Insert(Source, usize),
    /// A letter of the word was dragged from one index to another.
    Shift(usize, usize),
    TakeBack(usize),
    Backspace,
    /// Clear the word, or stop choosing a swap.
    Cancel,
    Shuffle,
    StartSwap,
    PickAll,
    Hint,
    /// Play the word, or make the swap.
    Submit,
    AddAndPlay,
    Define(String),
    Open(Dialog),
    Finish,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialog {
    Rules,
    Finish,
}

pub struct Play {
    pub table: Table,
    pub rack: RackView,
    /// The rack's order as the store was last given it.
    kept_order: RackOrder,
    pub draft: Draft,
    /// The tiles chosen so far, while the player is choosing a swap.
    pub swap: Option<Vec<Piece>>,
    /// Why the last attempt failed, until the player changes something.
    pub failure: Option<Failure>,
    /// What the word list says of this turn, looked up once.
    pub hint: Option<Hint>,
    pub stuck: bool,
    pub flight: Option<Flight>,
    pub shake: Shake,
    dialog: Option<Dialog>,
    meaning: Option<Meaning>,
}

impl Play {
    pub fn new(table: Table, store: &Store) -> Self {
        let rack = RackOrder::restore(store, table.game());
        let mut play = Self {
            dialog: table.is_first_sitting().then_some(Dialog::Rules),
            kept_order: RackOrder::of(table.game(), &rack),
            table,
            rack,
            draft: Draft::default(),
            swap: None,
            failure: None,
            hint: None,
            stuck: false,
            flight: None,
            shake: Shake::default(),
            meaning: None,
        };
        play.follow_game(&[]);
        play
    }

    pub fn game(&self) -> &Game {
        self.table.game()
    }

    pub fn preview(&self) -> Result<Fit, Refusal> {
        self.draft.check(self.game(), self.table.words())
    }

    pub fn sources(&self) -> Vec<Source> {
        self.draft.sources(self.game(), self.rack.pieces(), self.preview().ok().map(|fit| fit.slot))
    }

    pub fn was_unknown_word(&self) -> bool {
        matches!(self.failure, Some(Failure::Refused(Refusal::UnknownWord(_))))
    }

    fn follow_game(&mut self, spent: &[Piece]) {
        let (game, words) = (self.table.game(), self.table.words());
        self.rack.follow(game.rack(), spent);
        (self.hint, self.stuck) = (game.hint(words), game.is_stuck(words));
    }

    /// Keeps the rack's order whenever it has changed, so that no way of closing loses it.
    fn keep_order(&mut self, shell: &mut Shell) {
        let order = RackOrder::of(self.game(), &self.rack);
        if order != self.kept_order {
            shell.report(order.keep(&shell.store, self.game()));
            self.kept_order = order;
        }
    }

    /// Starts afresh on the game that another copy of the program, or an import, has saved in place
    /// of the one on the screen.
    fn follow_replacement(&mut self, shell: &mut Shell) {
        (self.draft, self.swap, self.flight) = Default::default();
        self.rack = RackOrder::restore(&shell.store, self.game());
        self.kept_order = RackOrder::of(self.game(), &self.rack);
        // If that game is over, this screen is about to close, and its message with it.
        if let Some(failure) = self.failure.as_ref().filter(|_| self.game().ending().is_some()) {
            shell.warn(failure);
        }
    }

    fn obey(&mut self, ask: Ask, ctx: &Context, shell: &mut Shell) {
        let was_unknown = self.was_unknown_word();
        self.failure = None;
        match ask {
            Ask::Shuffle => {
                self.rack.shuffle(shell.env.next_seed());
                shell.sound.play(Effect::Shuffle);
            }
            Ask::Cancel => (self.draft, self.swap) = Default::default(),
            Ask::StartSwap => (self.draft, self.swap) = (Draft::default(), Some(Vec::new())),
            Ask::Hint if matches!(self.hint, Some(Hint::Word(_) | Hint::NoWord)) => {}
            Ask::Hint => self.attempt(ctx, shell, |table| table.act(&Action::Hint)),
            Ask::Finish => self.attempt(ctx, shell, |table| table.act(&Action::Finish)),
            Ask::Submit => self.submit(ctx, shell),
            Ask::AddAndPlay if was_unknown => {
                let (word, slot) = (self.draft.text(self.game()), self.draft.slot());
                self.attempt(ctx, shell, |table| table.add_and_play(&word, slot));
            }
            Ask::AddAndPlay => {}
            Ask::Define(word) => self.meaning = Some(Meaning::of(shell, self.table.words(), &word)),
            Ask::Open(dialog) => self.dialog = Some(dialog),
            edit => {
                shell.sound.play(Effect::TilePicked);
                if self.swap.is_some() { self.pick(&edit) } else { self.compose(&edit) }
            }
        }
        ctx.request_repaint();
    }

    fn compose(&mut self, edit: &Ask) {
        match *edit {
            Ask::Type(letter) => self.draft.push(letter, None),
            Ask::ClickRack(piece) => {
                if let Some(letter) = piece.tile.letter() {
                    self.draft.push(letter, Some(Source::Rack(piece)));
                }
            }
            Ask::ClickBoard(slot) if self.draft.slot() == Some(slot) => {
                let used = self.sources().iter().position(|&source| source == Source::Board(slot));
                self.draft.remove(used.unwrap_or(usize::MAX));
            }
            Ask::ClickBoard(slot) => {
                self.draft.push(self.game().board()[slot], Some(Source::Board(slot)))
            }
            Ask::Insert(source, index) => {
                if let Some(letter) = source.letter(self.game()) {
                    self.draft.insert(index, letter, Some(source));
                }
            }
            Ask::Shift(from, to) => self.draft.shift(from, to),
            Ask::NameBoard(slot) if !self.draft.is_empty() => self.draft.toggle_slot(slot),
            Ask::TakeBack(index) => self.draft.remove(index),
            Ask::Backspace => self.draft.pop(),
            _ => {}
        }
    }

    fn pick(&mut self, edit: &Ask) {
        let (Some(picked), rack) = (&mut self.swap, self.rack.pieces()) else { return };
        match *edit {
            Ask::Type(letter) => {
                let mut showing = rack.iter().filter(|piece| piece.tile == letter.into());
                match showing.find(|piece| !picked.contains(piece)) {
                    Some(&piece) => picked.push(piece),
                    None => picked.retain(|piece| piece.tile != letter.into()),
                }
            }
            Ask::ClickRack(piece) if picked.contains(&piece) => {
                picked.retain(|&other| other != piece)
            }
            Ask::ClickRack(piece) => picked.push(piece),
            Ask::Insert(Source::Rack(piece), _) if !picked.contains(&piece) => picked.push(piece),
            Ask::PickAll => *picked = rack.to_vec(),
            Ask::Backspace => picked.truncate(picked.len().saturating_sub(1)),
            _ => {}
        }
    }

    fn submit(&mut self, ctx: &Context, shell: &mut Shell) {
        let action = match &self.swap {
            Some(picked) => {
                let tiles: Vec<_> = picked.iter().map(|piece| piece.tile).collect();
                Action::Swap(self.game().alphabet().write_tiles(&tiles))
            }
            None if self.draft.is_empty() && self.stuck => {
                return self.obey(Ask::StartSwap, ctx, shell);
            }
            None if self.draft.is_empty() => return,
            None => Action::Word { word: self.draft.text(self.game()), slot: self.draft.slot() },
        };
        self.attempt(ctx, shell, |table| table.act(&action));
    }

    /// Asks the table for something, and shows what came of it.
    fn attempt(
        &mut self,
        ctx: &Context,
        shell: &mut Shell,
        act: impl FnOnce(&mut Table) -> Result<(), Failure>,
    ) {
        let before = self.game().clone();
        self.failure = act(&mut self.table).err();
        let mut spent = Vec::new();
        if let Some(lost @ Failure::Lost(_)) = &self.failure {
            // The game on the screen is no longer saved, and there is no other to show.
            shell.warn(lost);
            shell.back();
        } else if self.failure.is_some() && *self.game() != before {
            self.follow_replacement(shell);
        } else if self.game().turns() != before.turns() {
            let slot = match self.game().events().last() {
                Some(tilery_solo::Event::Word { slot, .. }) => Some(*slot),
                _ => None,
            };
            let sources =
                std::mem::take(&mut self.draft).sources(&before, self.rack.pieces(), slot);
            spent = self.swap.take().unwrap_or_default();
            spent.extend(
                self.rack.pieces().iter().filter(|&&piece| sources.contains(&Source::Rack(piece))),
            );
            self.flight = Flight::after(self.game(), &sources, ctx.time());
            shell.sound.play(if slot.is_some() { Effect::WordPlayed } else { Effect::Shuffle });
        }
        if self.failure.is_some() {
            self.shake.start(ctx);
            shell.sound.play(Effect::Refused);
        }
        self.follow_game(&spent);
    }

    fn show_dialog(&mut self, ui: &Ui) -> Option<Ask> {
        Meaning::show(&mut self.meaning, ui);
        let finishing = self.dialog? == Dialog::Finish;
        let agreed = match self.dialog? {
            Dialog::Rules => rules::dialog(ui).then_some(true)?,
            Dialog::Finish => {
                let consequence = "The game ends now with the score that you have, and no bonus.";
                dialog::confirm(ui, "Finish this game?", consequence, "Finish")? == Answer::Accept
            }
        };
        self.dialog = None;
        (finishing && agreed).then_some(Ask::Finish)
    }
}

impl Screen for Play {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let ctx = ui.ctx().clone();
        for ask in self.keyboard(ui) {
            self.obey(ask, &ctx, shell);
        }
        let mut asks = self.view(ui, shell);
        asks.extend(self.show_dialog(ui));
        for ask in asks {
            self.obey(ask, &ctx, shell);
        }
        if ctx.dragged_id().is_none() {
            self.keep_order(shell);
        }
        self.flight.take_if(|flight| flight.has_landed(&ctx));
        if self.game().ending().is_some() && self.flight.is_none() {
            let outcome = Outcome::new(&self.table, shell);
            shell.replace(outcome);
        }
    }

    fn hidden(&mut self, shell: &mut Shell) {
        self.keep_order(shell);
        shell.report(shell.store.save_now());
    }
}
