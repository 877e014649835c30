//! The computer player of Crossword, Tilery's 15x15 tile game.
