-- Each set of levels can have one run in progress. The run keeps its own copy of the levels, so it
-- outlives their file. The snapshot has its own table because it is rewritten every few seconds.
CREATE TABLE bricks_runs (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    set_name TEXT NOT NULL UNIQUE,
    levels   TEXT NOT NULL -- a level file
) STRICT;

CREATE TABLE bricks_snapshots (
    run      INTEGER PRIMARY KEY REFERENCES bricks_runs ON DELETE CASCADE,
    revision INTEGER NOT NULL, -- rises with each save of any run, so the highest was played last
    snapshot TEXT NOT NULL -- JSON, with its own version
) STRICT;

CREATE TABLE bricks_reached (
    set_name TEXT NOT NULL,
    level    INTEGER NOT NULL, -- from 1
    PRIMARY KEY (set_name, level)
) STRICT, WITHOUT ROWID;

CREATE TABLE bricks_scores (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    set_name   TEXT NOT NULL,
    difficulty TEXT NOT NULL, -- JSON
    paddle     TEXT NOT NULL, -- JSON
    name       TEXT NOT NULL,
    score      INTEGER NOT NULL,
    level      INTEGER NOT NULL, -- from 1
    bricks     INTEGER NOT NULL,
    won        INTEGER NOT NULL,
    ended_at   INTEGER NOT NULL -- seconds since 1970
) STRICT;
