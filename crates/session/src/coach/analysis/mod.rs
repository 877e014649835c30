//! The analysis of one position: its best moves, their win chances, and its endgame.

mod draws;
mod replies;
mod snapshot;
mod tasks;

use anyhow::{Result, ensure};
use tilery_crossword::{EntryKind, Move, Record, SeatView};

pub use super::figures::BestLine;
pub use draws::phrase as draws_phrase;
pub use replies::phrase as replies_phrase;
pub use snapshot::{Candidate, Outlook, Plan, Snapshot};
pub(crate) use tasks::{FindMoves, Simulate};

use super::Coach;
use super::search::{KeyedEngine, SearchState};
use crate::jobs::Job;
use crate::vocabulary::Vocabulary;
use tasks::Found;

/// Dropping it stops its searches.
pub struct Session {
    coach: Coach,
    keyed: KeyedEngine,
    search: Job<Found>,
    simulation: Option<Job<Vec<Candidate>>>,
    snapshot: Snapshot,
}

pub enum Command {
    /// Puts a move of the player's own on the list. Its words need not be valid. If the others
    /// have been simulated, the simulation begins again with it.
    Add(Move),
    /// Simulates the listed moves, or in an endgame solves each.
    Simulate,
    StopSimulation,
    /// Simulates in this way from now on, and begins.
    SimulateWith(Plan),
    /// Hides this word from now on, and starts over without it.
    Hide(String),
}

impl Session {
    /// Starts on what a player sees in a game that has those `words`.
    pub fn for_game(coach: &Coach, view: SeatView, words: &Vocabulary) -> Self {
        Self::start(coach, KeyedEngine::new(&coach.engines, words.clone(), &view.tiles), view)
    }

    /// Starts on the position after that many entries of `record`, and lists the move made there.
    pub(super) fn for_record(
        coach: &Coach,
        record: &Record,
        entries: usize,
        list: &str,
    ) -> Result<Self> {
        let keyed = coach.engine(list, &record.start)?;
        let mut session = Self::start(coach, keyed, record.view(entries));
        if let Some(EntryKind::Move(made)) = record.entries.get(entries).map(|entry| &entry.kind) {
            // A move against the rules has no worth to list.
            session.add_own(made).ok();
        }
        Ok(session)
    }

    /// A partial rack is taken as it is.
    fn start(coach: &Coach, keyed: KeyedEngine, mut view: SeatView) -> Self {
        let unknown_tiles = view.unknown_tiles();
        view.bag += unknown_tiles;
        let search = coach.jobs.start(&FindMoves { engine: keyed.key.clone(), view: view.clone() });
        let snapshot = Snapshot {
            view,
            unknown_tiles,
            candidates: Vec::new(),
            best_line: None,
            search: SearchState::Running,
            simulation: SearchState::Idle,
            plan: Plan::default(),
        };
        Self { coach: coach.clone(), keyed, search, simulation: None, snapshot }
    }

    pub fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    /// It fails only for a move that is against the rules, or a plan with no move.
    pub fn act(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Add(mv) => {
                self.add_own(&mv)?;
                if self.snapshot.has_outlooks() {
                    self.simulate();
                }
            }
            Command::Simulate => self.simulate(),
            Command::SimulateWith(plan) => {
                let is_in = |candidate: &Candidate| !plan.left_out.contains(&candidate.mv);
                ensure!(self.snapshot.candidates.iter().any(is_in), "choose a move to simulate");
                self.snapshot.plan = plan;
                self.simulate();
            }
            Command::StopSimulation => {
                (self.simulation, self.snapshot.simulation) = (None, SearchState::Idle);
            }
            Command::Hide(word) => {
                let (keyed, mut view) =
                    (self.coach.hide(&word, &self.keyed)?, self.snapshot.view.clone());
                view.bag -= self.snapshot.unknown_tiles;
                *self = Self::start(&self.coach, keyed, view);
            }
        }
        Ok(())
    }

    /// Takes in what the searches have found.
    pub fn poll(&mut self) {
        while let Some(found) = self.search.poll() {
            self.take_found(found);
        }
        self.snapshot.search = SearchState::of(&self.search);

        let Some(simulation) = &mut self.simulation else { return };
        let standings = simulation.latest();
        self.snapshot.simulation = SearchState::of(simulation);
        if let Some(standings) = standings {
            self.take_standings(standings);
        }
    }

    fn take_found(&mut self, found: Found) {
        match found {
            Found::Moves(candidates) => {
                for candidate in candidates {
                    self.list(candidate);
                }
            }
            Found::Line(line) => {
                // The line may begin with a move whose equity is too low to have been listed.
                if let Some(first) = &line.first_move
                    && let Ok(candidate) = self.evaluate(first)
                {
                    self.list(candidate);
                }
                self.snapshot.best_line = Some(line);
            }
        }
        self.sort();
    }

    /// A move of the player's that was listed after the simulation began stays at the end, with no outlook.
    /// So does one that is left out.
    fn take_standings(&mut self, standings: Vec<Candidate>) {
        let before = std::mem::replace(&mut self.snapshot.candidates, standings);
        for old in before {
            let is_own = old.is_own;
            if is_own || self.snapshot.plan.left_out.contains(&old.mv) {
                self.list(Candidate { outlook: None, ..old }).is_own = is_own;
            }
        }
    }

    fn add_own(&mut self, mv: &Move) -> Result<()> {
        self.list(self.evaluate(mv)?).is_own = true;
        self.sort();
        Ok(())
    }

    fn evaluate(&self, mv: &Move) -> Result<Candidate> {
        let (engine, view) = (&self.keyed.engine, &self.snapshot.view);
        Ok(Candidate::of(engine.evaluate(view, mv)?, view, engine))
    }

    /// Puts `candidate` on the list unless its move is there, and gives whichever is listed.
    fn list(&mut self, candidate: Candidate) -> &mut Candidate {
        let candidates = &mut self.snapshot.candidates;
        match candidates.iter().position(|listed| listed.mv == candidate.mv) {
            Some(at) => &mut candidates[at],
            None => candidates.push_mut(candidate),
        }
    }

    /// By equity, but for the start of the best line. A simulation has its own order.
    fn sort(&mut self) {
        if self.snapshot.has_outlooks() {
            return;
        }
        let Snapshot { candidates, best_line, .. } = &mut self.snapshot;
        let first = best_line.as_ref().and_then(|line| line.first_move.as_ref());
        candidates.sort_by(|a, b| b.equity.total_cmp(&a.equity));
        candidates.sort_by_key(|candidate| Some(&candidate.mv) != first);
    }

    /// In an endgame the best move is listed already. Before that, the simulation may bring in moves
    /// whose equity is too low for the list.
    fn simulate(&mut self) {
        let Plan { plies, left_out } = &self.snapshot.plan;
        let has_only_these = self.snapshot.best_line.is_some() || !left_out.is_empty();
        let listed = self.snapshot.candidates.iter();
        let kept = listed.filter(|it| (it.is_own || has_only_these) && !left_out.contains(&it.mv));
        self.simulation = Some(self.coach.jobs.start(&Simulate {
            engine: self.keyed.key.clone(),
            view: self.snapshot.view.clone(),
            moves: kept.map(|it| it.mv.clone()).collect(),
            has_only_these,
            plies: *plies,
            seed: self.coach.seeds.draw(),
        }));
        self.snapshot.simulation = SearchState::Running;
    }
}
