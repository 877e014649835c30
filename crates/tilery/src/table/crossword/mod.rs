//! A game of Crossword being played.
