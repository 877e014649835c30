-- What format 2 changes for Bricks.
ALTER TABLE bricks_scores ADD COLUMN first_level INTEGER; -- from 1; NULL in those of format 1

-- Levels that were changed in the editor, and are in no file yet.
CREATE TABLE bricks_drafts (
    number INTEGER PRIMARY KEY, -- the highest was changed last
    id     INTEGER NOT NULL UNIQUE, -- random
    level  TEXT NOT NULL -- a level file
) STRICT;
