//! The commands of `tilery crossword` that ask the engine.
