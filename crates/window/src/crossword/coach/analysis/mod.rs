//! The analysis panel: the best moves of a position, their win chances, and its endgame.

mod show;

use std::time::Duration;

use tilery_crossword::{Move, Play, SeatView};
use tilery_engine::{Engine, Estimate, Limits, Ranked, Solution};
use tilery_session::old_job::Job;

use super::waker;
use crate::Shell;

const SEARCH_FAILED: &str = "The search failed before its end.";
const LISTED: usize = 15;
/// An endgame gets the first of these times, and the next for as long as it is not proven.
const SOLVING_SECONDS: [f32; 3] = [0.3, 3.0, 30.0];
/// Two moves that are as good would otherwise be simulated for ever.
const SIMULATION_TIME: Duration = Duration::from_secs(120);

pub struct Analysis {
    engine: Engine,
    view: SeatView,
    /// How many tiles of the rack are not known.
    unknown: usize,
    rows: Vec<Row>,
    solution: Option<Solution>,
    search: Job<Found>,
    simulation: Option<Job<Vec<Estimate>>>,
    /// The move under the pointer, and the one that was clicked.
    pointed: Option<Move>,
    chosen: Option<Move>,
    typed: String,
    problem: Option<String>,
}

struct Row {
    ranked: Ranked,
    /// The player added it, or made it in the record.
    is_own: bool,
    is_valid: bool,
    estimate: Option<Estimate>,
}

enum Found {
    Moves(Vec<Ranked>),
    Line(Solution),
}

impl Analysis {
    /// A shorter column has no room for the unseen tiles under the panel.
    pub const ROOM_WITH_UNSEEN: f32 = 360.0;

    /// Starts on what a player sees in a game whose word list is called `list`.
    pub fn for_game(view: SeatView, list: &str, shell: &Shell) -> anyhow::Result<Self> {
        let words = shell.services.word_lists.open_for(list, &view.tiles)?;
        Ok(Self::new(shell.services.engines.get(&words, &view.tiles), view, shell))
    }

    /// Starts on `view`. A partial rack is taken as it is.
    pub fn new(engine: Engine, mut view: SeatView, shell: &Shell) -> Self {
        let unknown = view.unknown_tiles();
        view.bag += unknown;
        let (searcher, seen) = (engine.clone(), view.clone());
        let search = Job::start(waker(shell), move |stop, send| {
            send(Found::Moves(searcher.top_moves(&seen, LISTED)));
            for seconds in SOLVING_SECONDS {
                let limits = Limits::default().with_time(Duration::from_secs_f32(seconds));
                let Ok(solution) = searcher.solve(&seen, &limits.with_stop(stop.clone())) else {
                    return;
                };
                let is_last = solution.proven || stop.is_raised();
                send(Found::Line(solution));
                if is_last {
                    return;
                }
            }
        });
        Self {
            engine,
            view,
            unknown,
            rows: Vec::new(),
            solution: None,
            search,
            simulation: None,
            pointed: None,
            chosen: None,
            typed: String::new(),
            problem: None,
        }
    }

    pub fn view(&self) -> &SeatView {
        &self.view
    }

    /// The play under the pointer.
    pub fn pointed(&self) -> Option<&Play> {
        self.pointed.as_ref()?.play()
    }

    /// That play, or else the one that was clicked.
    pub fn ghost(&self) -> Option<&Play> {
        self.pointed.as_ref().or(self.chosen.as_ref())?.play()
    }

    /// Puts a move of the player's own on the list.
    pub fn add(&mut self, mv: &Move) -> anyhow::Result<()> {
        self.list(self.engine.evaluate(&self.view, mv)?).is_own = true;
        self.sort();
        Ok(())
    }

    fn list(&mut self, ranked: Ranked) -> &mut Row {
        let listed = self.rows.iter().position(|row| row.ranked.mv == ranked.mv);
        match listed {
            Some(at) => &mut self.rows[at],
            None => {
                let is_valid = self.view.check(&ranked.mv, Some(self.engine.words())).is_ok();
                self.rows.push_mut(Row { ranked, is_own: false, is_valid, estimate: None })
            }
        }
    }

    /// By equity, but for the start of the best line. A simulation has its own order.
    fn sort(&mut self) {
        if self.rows.iter().all(|row| row.estimate.is_none()) {
            let first = self.solution.as_ref().and_then(|solution| solution.line.first());
            self.rows.sort_by(|a, b| b.ranked.equity.total_cmp(&a.ranked.equity));
            self.rows.sort_by_key(|row| Some(&row.ranked.mv) != first);
        }
    }

    fn simulate(&mut self, shell: &Shell) {
        let (engine, view) = (self.engine.clone(), self.view.clone());
        let moves: Vec<Move> = self.rows.iter().map(|row| row.ranked.mv.clone()).collect();
        let limits = Limits::seeded(shell.env.next_seed()).with_time(SIMULATION_TIME);
        self.simulation = Some(Job::start(waker(shell), move |stop, send| {
            // Every listed move has been checked, so none is refused.
            engine.simulate(&view, &moves, &limits.with_stop(stop), |now| send(now.to_vec())).ok();
        }));
    }

    fn hear_news(&mut self) {
        while let Some(found) = self.search.poll() {
            let moves = match found {
                Found::Moves(moves) => moves,
                Found::Line(solution) => {
                    let first = self.solution.insert(solution).line.first();
                    first
                        .and_then(|mv| self.engine.evaluate(&self.view, mv).ok())
                        .into_iter()
                        .collect()
                }
            };
            for ranked in moves {
                self.list(ranked);
            }
            self.sort();
        }
        if let Some(estimates) = self.simulation.as_mut().and_then(Job::latest) {
            let place = |row: &Row| estimates.iter().position(|it| it.mv == row.ranked.mv);
            self.rows.sort_by_key(|row| place(row).unwrap_or(usize::MAX));
            for (row, estimate) in self.rows.iter_mut().zip(estimates) {
                row.estimate = Some(estimate).filter(|estimate| estimate.samples > 0);
            }
        }
        if self.simulation.take_if(|it| it.is_done()).is_some_and(|ended| ended.has_died()) {
            self.problem = Some(SEARCH_FAILED.to_owned());
        }
    }
}
