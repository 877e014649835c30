-- What format 2 changes for word lists.

-- The whole tile set that the list was imported for, as JSON. Format 1 kept only its name.
ALTER TABLE word_lists ADD COLUMN tile_set TEXT;

-- A row for each word took longer to write than the rest of an import, so a row holds a run of them.
CREATE TABLE definition_pages (
    list    INTEGER NOT NULL REFERENCES word_lists ON DELETE CASCADE,
    first   TEXT NOT NULL, -- the first of its words; the next page begins after its last
    entries TEXT NOT NULL, -- JSON: [word, meaning] for each sense
    PRIMARY KEY (list, first)
) STRICT;

INSERT INTO definition_pages SELECT list, word, json_array(json_array(word, meaning)) FROM definitions;
DROP TABLE definitions;

-- Words that a household does not want to be offered.
CREATE TABLE hidden_words (
    language TEXT NOT NULL COLLATE NOCASE, -- the name of a tile set
    word     TEXT NOT NULL,
    PRIMARY KEY (language, word)
) STRICT, WITHOUT ROWID;
