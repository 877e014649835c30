-- What format 2 changes for Crossword.
ALTER TABLE crossword_games ADD COLUMN family_words INTEGER; -- NULL unless it was chosen for this game

-- A game that has links is shared. Each lets one device in.
CREATE TABLE crossword_links (
    secret  TEXT PRIMARY KEY,
    game    INTEGER NOT NULL REFERENCES crossword_games ON DELETE CASCADE,
    seat    INTEGER, -- NULL for the watchers
    taken   INTEGER NOT NULL, -- a device has opened it
    rematch TEXT -- the secret that the same guest was given for the rematch
) STRICT, WITHOUT ROWID;
CREATE INDEX crossword_links_by_game ON crossword_links (game);

ALTER TABLE crossword_sheets ADD COLUMN summary TEXT; -- JSON of what a list shows; NULL from format 1
ALTER TABLE crossword_sheets ADD COLUMN copy_of INTEGER; -- the digest of the played game that it annotates
ALTER TABLE crossword_sheets ADD COLUMN practised INTEGER NOT NULL DEFAULT 0;
CREATE INDEX crossword_sheets_by_original ON crossword_sheets (copy_of);

-- What has been worked out from a game or a sheet. All of it can be worked out again.
CREATE TABLE crossword_reviews (
    game        INTEGER UNIQUE REFERENCES crossword_games ON DELETE CASCADE,
    sheet       INTEGER UNIQUE REFERENCES crossword_sheets ON DELETE CASCADE,
    revision    INTEGER, -- that of the game or sheet, or NULL to have it tallied again
    lacks_list  INTEGER NOT NULL, -- its own word list was not there
    basis       INTEGER, -- a digest of all that its report depends on; NULL if it can have none
    tally       TEXT, -- JSON; NULL if it is unfinished or can't be read
    report      BLOB -- deflated JSON
) STRICT;
CREATE INDEX crossword_reviews_by_basis ON crossword_reviews (basis);

-- What a person is called in the records that they have imported.
CREATE TABLE other_names (
    name    TEXT PRIMARY KEY,
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
