//! `tilery crossword`.
