//! What is kept of Crossword.
