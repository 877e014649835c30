-- What format 2 changes for Bricks.
ALTER TABLE bricks_scores ADD COLUMN first_level INTEGER; -- from 1; NULL in those of format 1

-- Levels that were changed in the editor, and are in no file yet.
CREATE TABLE bricks_drafts (
    number INTEGER PRIMARY KEY, -- the highest was changed last
    id     INTEGER NOT NULL UNIQUE, -- random
    level  TEXT NOT NULL -- a level file
) STRICT;

-- Each person has their own runs, and the levels that they have reached.
CREATE TABLE new_runs (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    set_name TEXT NOT NULL,
    levels   TEXT NOT NULL, -- a level file
    profile  INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    UNIQUE (profile, set_name)
) STRICT;
INSERT INTO new_runs SELECT *, 1 FROM bricks_runs;
DROP TABLE bricks_runs;
ALTER TABLE new_runs RENAME TO bricks_runs;

ALTER TABLE bricks_reached RENAME TO old_reached;
CREATE TABLE bricks_reached (
    profile  INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    set_name TEXT NOT NULL,
    level    INTEGER NOT NULL, -- from 1
    PRIMARY KEY (profile, set_name, level)
) STRICT, WITHOUT ROWID;
INSERT INTO bricks_reached SELECT 1, * FROM old_reached;
DROP TABLE old_reached;

CREATE TABLE bricks_bests (
    profile    INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    set_name   TEXT NOT NULL,
    difficulty TEXT NOT NULL, -- JSON
    level      INTEGER NOT NULL, -- from 1
    score      INTEGER NOT NULL,
    seconds    REAL NOT NULL,
    stars      INTEGER NOT NULL,
    PRIMARY KEY (profile, set_name, difficulty, level)
) STRICT, WITHOUT ROWID;

-- Built-in sets now have these names, and a player's own set of such a name is listed with a 2.
UPDATE OR IGNORE bricks_runs SET set_name = set_name || ' 2' WHERE set_name IN ('Four Worlds', 'Endless Run');
UPDATE OR IGNORE bricks_reached SET set_name = set_name || ' 2' WHERE set_name IN ('Four Worlds', 'Endless Run');
UPDATE bricks_scores SET set_name = set_name || ' 2' WHERE set_name IN ('Four Worlds', 'Endless Run');
