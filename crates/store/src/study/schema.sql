-- Days are written as 2026-12-31. A card names its word list, so that it outlasts a new import of it.
CREATE TABLE cards (
    profile     INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    list        TEXT NOT NULL COLLATE NOCASE,
    kind        TEXT NOT NULL, -- JSON
    question    TEXT NOT NULL,
    due         TEXT NOT NULL,
    stability   REAL, -- these three are NULL until it has been answered
    difficulty  REAL,
    answered_on TEXT,
    attempt     TEXT, -- JSON of an answer that is under way
    missed_on   TEXT, -- these two are NULL unless it came from a game
    origin      TEXT, -- JSON
    UNIQUE (profile, list, kind, question)
) STRICT;
CREATE INDEX cards_by_day ON cards (profile, due, list);

CREATE TABLE study_lists (
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    name    TEXT NOT NULL COLLATE NOCASE,
    search  TEXT NOT NULL, -- JSON
    PRIMARY KEY (profile, name)
) STRICT, WITHOUT ROWID;
