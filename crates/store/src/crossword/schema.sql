-- A game is its setup and its events. Its seats and the other columns repeat what those imply, so
-- that lists need not replay anything.
CREATE TABLE crossword_games (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    revision    INTEGER NOT NULL DEFAULT 0, -- counts saves; after an undo, events can't tell them apart
    finished    INTEGER NOT NULL DEFAULT 0,
    ranked      INTEGER NOT NULL, -- played from the start, so it counts in the players' records
    assisted    INTEGER NOT NULL DEFAULT 0, -- a player used a hint or the analysis
    practised   INTEGER NOT NULL DEFAULT 0, -- its missed plays have been made into puzzles
    on_turn     INTEGER NOT NULL DEFAULT 0,
    turn_millis INTEGER NOT NULL DEFAULT 0, -- spent so far on the turn in progress
    played_at   INTEGER NOT NULL, -- milliseconds since 1970
    setup       TEXT NOT NULL -- JSON
) STRICT;
CREATE INDEX crossword_games_by_time ON crossword_games (finished, played_at DESC, id DESC);

CREATE TABLE crossword_seats (
    game        INTEGER NOT NULL REFERENCES crossword_games ON DELETE CASCADE,
    seat        INTEGER NOT NULL,
    name        TEXT NOT NULL,
    score       INTEGER NOT NULL,
    rank        INTEGER NOT NULL,
    best_word   TEXT,
    best_points INTEGER,
    PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;

CREATE TABLE crossword_events (
    game   INTEGER NOT NULL REFERENCES crossword_games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    event  TEXT NOT NULL, -- JSON
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

-- A game on a real board, as the player wrote it down.
CREATE TABLE crossword_sheets (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    revision  INTEGER NOT NULL DEFAULT 0,
    played_at INTEGER NOT NULL, -- milliseconds since 1970
    gcg       TEXT NOT NULL
) STRICT;

-- A solved puzzle stays, so that the same turn doesn't become one again.
CREATE TABLE crossword_puzzles (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    position TEXT NOT NULL UNIQUE, -- GCG without events, which unlike CGP has the tiles and layout
    goal     TEXT NOT NULL, -- JSON
    answer   TEXT NOT NULL, -- JSON
    solved   INTEGER NOT NULL DEFAULT 0,
    tried_at INTEGER -- milliseconds since 1970
) STRICT;
