//! Crossword through the whole window.
