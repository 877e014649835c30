//! The rules and records of Crossword, Tilery's 15x15 tile game.
