//! Importing a folder of GCG files as score sheets. It goes in short steps, each saved whole, so a screen
//! stays alive and an import that was cut off goes on when it is made again.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use jiff::Timestamp;
use jiff::civil::Date;
use tilery_crossword::Record;
use tilery_store::Store;
use tilery_store::crossword::reviews::Version;

use super::tally::Tally;
use crate::coach::annotation::Occasion;
use crate::coach::{Coach, backlog, digest};
use crate::files::{Files, stem};
use crate::household::{Household, name_key};
use crate::records::read_record;
use crate::wording::{self, count, thousands};

/// The most files and folders that are looked through, and how many folders deep.
const MOST_ENTRIES: usize = 100_000;
const DEEPEST: usize = 6;
const STEP: Duration = Duration::from_millis(40);
const MOST_NAMED: usize = 5;
const MOST_IN_A_STEP: usize = 200;

pub struct Import {
    coach: Coach,
    store: Rc<Store>,
    /// The games that are here already and whose digests are still to be found.
    untallied: Vec<Version>,
    digests: BTreeSet<i64>,
    /// The next is last.
    waiting: Vec<PathBuf>,
    /// Each player's name and number of records, by the name's key.
    players: BTreeMap<String, (String, usize)>,
    /// The keys of each two who played each other, both ways round.
    met: BTreeSet<(String, String)>,
    report: Report,
}

#[derive(Default)]
pub struct Report {
    pub files: usize,
    pub imported: usize,
    /// Those of the imported that stop before the end, and so don't count in progress.
    pub unfinished: usize,
    pub duplicates: usize,
    /// Why each bad file was left out. It names the file.
    pub refused: Vec<String>,
}

impl Import {
    /// Finds the records in `folder` and the folders within it. A file is taken by itself.
    pub fn start(coach: &Coach, folder: &Path) -> Result<Self> {
        let mut waiting =
            records_in(&coach.files, folder).with_context(|| folder.display().to_string())?;
        waiting.sort_by(|a, b| b.cmp(a));
        let store = coach.database.strict_store()?;
        // What is tallied now would have to be tallied again for the cards of whoever claims these games.
        backlog::pause(coach);
        let tallies = store.crossword_tallies::<Tally>()?;
        Ok(Self {
            coach: coach.clone(),
            untallied: store.crossword_games_without_tally()?,
            digests: tallies.iter().map(|game| game.tally.digest).collect(),
            players: BTreeMap::new(),
            met: BTreeSet::new(),
            report: Report { files: waiting.len(), ..Report::default() },
            waiting,
            store,
        })
    }

    pub fn is_done(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn report(&self) -> &Report {
        &self.report
    }

    /// The players of the records so far, each with how many they are in, from the most down.
    pub fn players(&self) -> Vec<(String, usize)> {
        let mut players: Vec<_> = self.players.values().cloned().collect();
        players.sort_by_key(|&(_, records)| Reverse(records));
        players
    }

    /// The one whose history this plainly is: in most of the records, and in twice as many as anyone else.
    pub fn likely_player(&self) -> Option<String> {
        let (players, read) = (self.players(), self.report.imported + self.report.duplicates);
        let (name, records) = players.first()?;
        let runner_up = players.get(1).map_or(0, |&(_, records)| records);
        let is_plain = 2 * records > read && *records >= 2 * runner_up;
        (is_plain && self.own_opponents_of(name).ok()?.is_empty()).then(|| name.clone())
    }

    /// Makes the games that are played under `name` those of whoever is playing. Nobody plays themselves,
    /// so a name that they took earlier and that met this one was a mistake, and is given up.
    pub fn claim(&self, name: &str) -> Result<()> {
        let mistaken = self.own_opponents_of(name)?;
        super::claim_name(&self.coach, name)?;
        mistaken.iter().try_for_each(|other| super::give_up_name(&self.coach, other))
    }

    /// The other names of whoever is playing that `name` played against.
    fn own_opponents_of(&self, name: &str) -> Result<Vec<String>> {
        let is_opponent = |other: &String| self.met.contains(&(name_key(name), name_key(other)));
        let names = Household::load(&self.store)?.other_names.into_iter();
        let own = names.filter(|&(_, owner)| owner == self.store.profile()).map(|(name, _)| name);
        Ok(own.filter(is_opponent).collect())
    }

    /// `Ann (12), Ben (3)`: the players of the most records.
    pub fn commonest_players(&self) -> String {
        let players = self.players().into_iter().take(MOST_NAMED);
        players.map(|(name, records)| format!("{name} ({records})")).collect::<Vec<_>>().join(", ")
    }

    /// The name that the records have for `typed`.
    pub fn player_called(&self, typed: &str) -> Result<String> {
        let found = self.players.get(&name_key(typed)).map(|(name, _)| name.clone());
        found.with_context(|| {
            format!(
                "no player of these records is called {typed:?}; they have {}",
                self.commonest_players()
            )
        })
    }

    /// Works for a moment. It fails only if the database does, and the import can't then go on.
    pub fn step(&mut self) -> Result<()> {
        let (clock, began) = (self.coach.clock.clone(), self.coach.clock.now());
        let has_time = || clock.now().since(began) < STEP;
        while has_time()
            && let Some(version) = self.untallied.pop()
        {
            let record = backlog::load(&self.store, version.source).ok();
            self.digests.extend(record.map(|(record, _)| digest::of_game(&record)));
        }
        let mut sheets = Vec::new();
        while has_time()
            && sheets.len() < MOST_IN_A_STEP
            && let Some(path) = self.waiting.pop()
        {
            match self.read(&path) {
                Ok(record) if self.digests.insert(digest::of_game(&record)) => {
                    let when = self.when_played(&record, &path);
                    sheets.push((record, when));
                }
                Ok(_) => self.report.duplicates += 1,
                Err(error) => self.report.refused.push(format!("{error:#}")),
            }
        }
        self.store.add_crossword_sheets(&sheets)?;
        self.report.imported += sheets.len();
        self.report.unfinished += sheets.iter().filter(|(record, _)| !record.is_over()).count();
        Ok(())
    }

    fn read(&mut self, path: &Path) -> Result<Record> {
        let record = read_record(&self.coach.files, &self.coach.word_lists, path, None)?.record;
        ensure!(!record.entries.is_empty(), "{}: the record has no moves", path.display());
        for player in &record.players {
            let entry = self.players.entry(name_key(player.name()));
            entry.or_insert_with(|| (player.name().to_owned(), 0)).1 += 1;
            for other in record.players.iter().filter(|other| other.name() != player.name()) {
                self.met.insert((name_key(player.name()), name_key(other.name())));
            }
        }
        Ok(record)
    }

    /// By the record's own date, or else one that its file's name begins with, or else the file's own.
    fn when_played(&self, record: &Record, path: &Path) -> Timestamp {
        let in_name = || stem(path).get(.."2026-12-31".len())?.parse::<Date>().ok();
        let written = Occasion::of(record).day().or_else(in_name).and_then(wording::noon);
        written
            .or_else(|| self.coach.files.modified(path))
            .unwrap_or_else(|| self.coach.clock.timestamp())
    }
}

impl Report {
    /// How many files have been dealt with.
    pub fn done(&self) -> usize {
        self.imported + self.duplicates + self.refused.len()
    }

    /// `Imported 12 games. Skipped 1 duplicate.`
    pub fn sentence(&self) -> String {
        let mut text = format!("Imported {}.", count(self.imported, "game"));
        if self.duplicates > 0 {
            text += &format!(" Skipped {}.", count(self.duplicates, "duplicate"));
        }
        if !self.refused.is_empty() {
            text += &format!(" {} could not be read.", count(self.refused.len(), "file"));
        }
        if self.unfinished > 0 {
            text += &format!(
                " {} will count once the end is recorded, under Games.",
                count(self.unfinished, "unfinished game")
            );
        }
        text
    }
}

fn records_in(files: &Files, top: &Path) -> Result<Vec<PathBuf>> {
    ensure!(files.exists(top), "there is no such folder");
    if !files.is_folder(top) {
        return Ok(vec![top.to_owned()]);
    }
    let (mut records, mut folders, mut seen) = (Vec::new(), vec![(top.to_owned(), 0)], 0);
    while let Some((folder, depth)) = folders.pop() {
        let entries =
            files.list(&folder).with_context(|| format!("{} can't be listed", folder.display()))?;
        seen += entries.len();
        ensure!(
            seen <= MOST_ENTRIES,
            "the folder holds more than the limit of {} files",
            thousands(MOST_ENTRIES)
        );
        // A Mac leaves a hidden twin beside each file that it copies to another system's disk.
        for path in entries.into_iter().filter(|path| !stem(path).starts_with('.')) {
            if files.is_folder(&path) {
                ensure!(
                    depth < DEEPEST,
                    "{} is more than the limit of {DEEPEST} folders deep",
                    path.display()
                );
                folders.push((path, depth + 1));
            } else if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("gcg"))
                && files.is_file(&path)
            {
                records.push(path);
            }
        }
    }
    ensure!(!records.is_empty(), "the folder holds no file that ends in .gcg");
    Ok(records)
}
