-- What format 2 changes for Solo: each person has their own games, and a game notes its best words.
ALTER TABLE solo_games ADD COLUMN profile INTEGER NOT NULL DEFAULT 1 REFERENCES profiles ON DELETE CASCADE;
ALTER TABLE solo_games ADD COLUMN best_word TEXT;
ALTER TABLE solo_games ADD COLUMN best_points INTEGER;
ALTER TABLE solo_games ADD COLUMN longest_word TEXT;

-- An event has a word as numbers, and the settings have [letter, count, points] for each number.
CREATE TEMP TABLE played AS
    SELECT game, number, group_concat(settings ->> format('$.tiles.letters[%d][0]', value), '' ORDER BY key) AS word,
        sum(settings ->> format('$.tiles.letters[%d][2]', value)) AS points
    FROM solo_games JOIN solo_events ON game = solo_games.id,
        json_each(iif(json_valid(event) AND json_valid(settings), event, '{}'), '$.word')
    WHERE type = 'integer' AND value >= 0
    GROUP BY game, number;
CREATE INDEX temp.played_by_game ON played (game);
UPDATE solo_games SET
    (best_word, best_points) =
        (SELECT word, points FROM played WHERE game = id AND typeof(points) = 'integer' ORDER BY points DESC, number),
    longest_word = (SELECT word FROM played WHERE game = id ORDER BY length(word) DESC, number);
DROP TABLE played;

DROP INDEX solo_games_by_score;
CREATE INDEX solo_games_by_score ON solo_games (
    profile, state, score DESC, id, daily, turns, hinted, ended_at, best_word, best_points, longest_word
);
DROP INDEX solo_games_by_date;
CREATE UNIQUE INDEX solo_games_by_date ON solo_games (profile, daily) WHERE daily IS NOT NULL;

ALTER TABLE solo_letters RENAME TO old_letters;
CREATE TABLE solo_letters (
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    letter  TEXT NOT NULL,
    played  INTEGER NOT NULL,
    traded  INTEGER NOT NULL,
    drawn   INTEGER NOT NULL,
    PRIMARY KEY (profile, letter)
) STRICT, WITHOUT ROWID;
INSERT INTO solo_letters SELECT 1, * FROM old_letters;
DROP TABLE old_letters;

ALTER TABLE solo_words RENAME TO old_words;
CREATE TABLE solo_words (
    recency INTEGER PRIMARY KEY, -- the word played last has the highest
    word    TEXT NOT NULL,
    times   INTEGER NOT NULL,
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    UNIQUE (word, profile)
) STRICT;
INSERT INTO solo_words SELECT *, 1 FROM old_words;
DROP TABLE old_words;
