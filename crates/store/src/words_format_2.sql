-- What format 2 changes for word lists.

-- The whole tile set that the list was imported for, as JSON. Format 1 kept only its name.
ALTER TABLE word_lists ADD COLUMN tile_set TEXT;
