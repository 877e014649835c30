//! Tilery's saved games, settings and statistics, in one SQLite database.
