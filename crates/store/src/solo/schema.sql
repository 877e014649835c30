-- A game is its settings, deal and events. The other columns repeat what those imply, so that
-- lists need not replay anything. Ids are never reused, so a stale copy can't write to a new game.
CREATE TABLE solo_games (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    state    TEXT NOT NULL CHECK (state IN ('playing', 'finished', 'abandoned')),
    daily    TEXT, -- the date of a daily game
    score    INTEGER NOT NULL DEFAULT 0,
    turns    INTEGER NOT NULL DEFAULT 0,
    hinted   INTEGER NOT NULL DEFAULT 0,
    ended_at INTEGER, -- seconds since 1970
    settings TEXT NOT NULL, -- JSON
    deal     TEXT NOT NULL -- JSON
) STRICT;
CREATE INDEX solo_games_by_score ON solo_games (state, score DESC, id, daily, turns, hinted, ended_at);
CREATE UNIQUE INDEX solo_games_by_date ON solo_games (daily) WHERE daily IS NOT NULL;

CREATE TABLE solo_events (
    game   INTEGER NOT NULL REFERENCES solo_games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    event  TEXT NOT NULL, -- JSON
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE solo_letters (
    letter TEXT PRIMARY KEY,
    played INTEGER NOT NULL,
    traded INTEGER NOT NULL,
    drawn  INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE solo_words (
    recency INTEGER PRIMARY KEY, -- the word played last has the highest
    word    TEXT NOT NULL UNIQUE,
    times   INTEGER NOT NULL
) STRICT;
