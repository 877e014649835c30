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
