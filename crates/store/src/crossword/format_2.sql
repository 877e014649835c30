-- What format 2 changes for Crossword.
ALTER TABLE crossword_games ADD COLUMN family_words INTEGER; -- NULL unless it was chosen for this game
