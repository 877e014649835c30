CREATE TABLE word_lists (
    id       INTEGER PRIMARY KEY,
    name     TEXT NOT NULL UNIQUE COLLATE NOCASE,
    tiles    TEXT NOT NULL, -- the name of the tile set that it was imported for
    words    INTEGER NOT NULL,
    compiled BLOB NOT NULL
) STRICT;

CREATE TABLE definitions (
    list    INTEGER NOT NULL REFERENCES word_lists ON DELETE CASCADE,
    word    TEXT NOT NULL,
    meaning TEXT NOT NULL,
    PRIMARY KEY (list, word)
) STRICT, WITHOUT ROWID;

-- Words that the player added to a list or took out. They go by the list's name, so that they
-- outlast a new import of it.
CREATE TABLE own_words (
    list    TEXT NOT NULL COLLATE NOCASE,
    word    TEXT NOT NULL,
    present INTEGER NOT NULL,
    PRIMARY KEY (list, word)
) STRICT, WITHOUT ROWID;
