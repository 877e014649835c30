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
