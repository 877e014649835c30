-- The people of a household. What format 1 held is the first one's, who has no name until they need one.
CREATE TABLE profiles (
    id   INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE
) STRICT;
INSERT INTO profiles VALUES (1, '');
